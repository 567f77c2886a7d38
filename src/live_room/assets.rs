//! The page's files. They are part of the program, and nothing else is ever served.

use std::borrow::Cow;

use serde_json::{Map, json};

use crate::classroom::RoomCode;
use crate::fonts::{Weight, faces};
use crate::i18n::{Language, Words};

const SCRIPT: &str = "text/javascript; charset=utf-8";
const PAGE: &str = include_str!("../../assets/room/index.html");

/// The texts that the page shows without asking, by the name that it knows them by.
type PageText = (&'static str, fn(Words) -> String);
const TEXTS: [PageText; 25] = [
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
    ("lastSeconds", Words::device_last_seconds),
];

fn words(of_the_teacher: Language) -> String {
    let texts =
        |language| Map::from_iter(TEXTS.map(|(name, text)| (name.to_owned(), text(Words::plain(language)).into())));
    let words = json!({ "English": texts(Language::English), "Thai": texts(Language::Thai) });
    format!("export const WORDS = {words};\nexport const TEACHERS_LANGUAGE = {};\n", json!(of_the_teacher))
}

/// With its media type. A path of digits is a code, which the page reads by itself.
pub fn file(name: &str, language: Language) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let [latin, thai, maths, _, ..] = faces(Weight::Medium);
    let [bold_latin, bold_thai, ..] = faces(Weight::Bold);
    let (kind, bytes): (_, &[u8]) = match name {
        "words.js" => return Some((SCRIPT, words(language).into_bytes().into())),
        "page.js" => (SCRIPT, include_bytes!("../../assets/room/page.js")),
        "link.js" => (SCRIPT, include_bytes!("../../assets/room/link.js")),
        "screens.js" => (SCRIPT, include_bytes!("../../assets/room/screens.js")),
        "keyboard.js" => (SCRIPT, include_bytes!("../../assets/room/keyboard.js")),
        "taps.js" => (SCRIPT, include_bytes!("../../assets/room/taps.js")),
        "page.css" => ("text/css; charset=utf-8", include_bytes!("../../assets/room/page.css")),
        "icon.svg" => ("image/svg+xml", include_bytes!("../../assets/icon.svg")),
        "latin.ttf" => ("font/ttf", latin),
        "thai.ttf" => ("font/ttf", thai),
        "bold-latin.ttf" => ("font/ttf", bold_latin),
        "bold-thai.ttf" => ("font/ttf", bold_thai),
        "maths.otf" => ("font/otf", maths),
        _ if RoomCode::is_meant_by(name) => ("text/html; charset=utf-8", PAGE.as_bytes()),
        _ => return None,
    };
    Some((kind, bytes.into()))
}
