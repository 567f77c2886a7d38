//! What a pupil sends back. It holds no verdict, since the teacher's computer judges again.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::envelope::{Envelope, seal};
use super::{Damage, Homework};
use crate::coach::RunId;

const MARKER: &str = "LKR";
pub const MAX_CHAT_MEGABYTES: u64 = 8;
pub const MAX_RESULTS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomeworkResult {
    pub id: RunId,
    /// From the id of the first attempt. It tells one piece of work under two numbers from two that only agree.
    pub work: u32,
    /// That of the last answer, on the pupil's own calendar.
    pub day: Date,
    /// From the first question on. There are fewer than questions until the pupil is done.
    pub answers: Vec<SentAnswer>,
}

/// The formula, which is empty where there is none, the seconds, and the hints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentAnswer(pub String, pub u16, pub u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundResult {
    /// Of the chat, counted from 1.
    pub line: usize,
    /// The pupil's.
    pub number: Option<u32>,
    pub result: Result<HomeworkResult, Damage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchChat;

impl SentAnswer {
    /// So a whole result fits one line of a contest's file.
    pub fn can_travel(text: &str) -> bool {
        const MAX_LENGTH: usize = 300;
        text.len() <= MAX_LENGTH
            && text.chars().all(|sign| sign.is_ascii_alphanumeric() || "+-*/^!(),. ".contains(sign))
    }
}

impl HomeworkResult {
    pub fn line(&self, number: u32) -> String {
        seal(MARKER, Some(number), self)
    }

    fn checked(self) -> Result<Self, Damage> {
        let is_in_range = (1..=Homework::MAX_QUESTIONS).contains(&self.answers.len())
            && self.answers.iter().all(|answer| SentAnswer::can_travel(&answer.0));
        if is_in_range { Ok(self) } else { Err(Damage::Changed) }
    }
}

/// Quick, so that a pasted chat can be told from a text for a field.
pub fn may_hold_results(text: &str) -> bool {
    text.contains(MARKER)
}

/// Whatever else the text holds.
pub fn results_in(chat: &str) -> Result<Vec<FoundResult>, TooMuchChat> {
    if chat.len() as u64 > MAX_CHAT_MEGABYTES << 20 || Envelope::all_in(chat, MARKER).nth(MAX_RESULTS).is_some() {
        return Err(TooMuchChat);
    }
    let mut line = 1;
    let mut counted = 0;
    let found = Envelope::all_in(chat, MARKER).map(|envelope| {
        line += chat[counted..envelope.start].matches('\n').count();
        counted = envelope.start;
        FoundResult { line, number: envelope.number, result: envelope.open().and_then(HomeworkResult::checked) }
    });
    Ok(found.collect())
}
