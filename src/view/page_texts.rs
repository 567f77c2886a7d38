//! The few texts that the page shows without a view.

use serde_json::{Map, Value};

use crate::i18n::Words;

/// The texts that the page shows without asking, by the name that it knows them by.
type PageText = (&'static str, fn(Words) -> String);
const TEXTS: [PageText; 29] = [
    ("code", Words::join_code),
    ("codeDetail", Words::join_code_detail),
    ("name", Words::join_name),
    ("pick", Words::join_pick),
    ("find", Words::join_find),
    ("join", Words::join_button),
    ("connecting", Words::join_connecting),
    ("offline", Words::join_offline),
    ("closed", Words::join_closed),
    ("closedDetail", Words::join_closed_detail),
    ("moved", Words::join_moved),
    ("useHere", Words::join_use_here),
    ("notMe", Words::join_not_me),
    ("sending", Words::device_sending),
    ("handedIn", Words::device_handed_in),
    ("hint", Words::hints_first),
    ("reallyGiveUp", Words::device_really),
    ("left", Words::key_left),
    ("right", Words::key_right),
    ("backspace", Words::key_backspace),
    ("undo", Words::key_undo),
    ("clear", Words::key_clear),
    ("yours", Words::result_yours),
    ("clock", |words| words.play_clock_label("")),
    ("copied", Words::homework_result_copied),
    ("copyByHand", Words::phone_copy_by_hand),
    ("crashed", Words::phone_crashed),
    ("reload", Words::phone_reload),
    ("lastSeconds", Words::device_last_seconds),
];

pub fn page_texts(words: Words) -> Map<String, Value> {
    Map::from_iter(TEXTS.map(|(name, text)| (name.to_owned(), text(words).into())))
}
