//! A piece of homework as the pupil sees it: who they are, how far they have come, and what to send.

use crate::coach::Day;
use crate::homework::{Numbering, OwnHomework};
use crate::i18n::Words;

pub struct HomeworkView {
    pub title: String,
    /// How much it is, and when it is due.
    pub terms: String,
    pub asks_for_number: String,
    /// Once it has been given.
    pub number: Option<String>,
    pub standing: String,
    /// Where a question is open today.
    pub start: Option<String>,
    pub result: Option<ResultToSend>,
}

pub struct ResultToSend {
    pub line: String,
    /// The line, with words for whoever reads the chat.
    pub message: String,
    pub is_whole: bool,
}

impl HomeworkView {
    pub fn of(own: &OwnHomework, today: Day, words: Words) -> Self {
        let homework = &own.homework;
        let (done, count) = (own.attempts.len(), homework.count());
        let is_open = own.open_until(today) > done;
        let plain = words.without_breaks();
        let to_send = |(line, number): (String, u32)| ResultToSend {
            message: format!("{} · {} · {line}", homework.title, plain.homework_number(number)),
            line,
            is_whole: own.is_done(),
        };
        Self {
            title: homework.title.clone(),
            terms: words.homework_terms(count, homework.days, homework.due),
            asks_for_number: match homework.numbering {
                Numbering::Class => words.homework_class_number(),
                Numbering::List => words.homework_list_number(),
            },
            number: own.number.map(|number| words.homework_number(number)),
            standing: match done {
                _ if own.is_done() => words.homework_finished(own.solved(), count),
                0 => words.homework_how(),
                _ if is_open => words.homework_so_far(done, count),
                _ => words.homework_tomorrow(done, count),
            },
            start: is_open.then(|| if done == 0 { words.start() } else { words.play_resume() }),
            result: own.result().zip(own.number).map(to_send),
        }
    }
}
