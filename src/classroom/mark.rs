//! What the teacher enters for one entrant's answer to one question. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::Cautions;
use crate::coach::Outcome;
use crate::expr::characters::plain_text;
use crate::rules::{FoulCode, Limit, Question, Verdict, judge};

/// A part that has its default is not written. Most marks have only an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub answer: Answer,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
    /// Why it was overruled. May be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// How many hints a pupil took at their own pace.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hints: u8,
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Exact,
    /// What a legal answer makes.
    Value(i64),
    /// Against the rules, or left blank.
    Wrong,
    /// A miss on a paper that was marked as a whole. What it makes is not known, so it may yet be the closest.
    Missed,
    /// As it was typed, with the referee's verdict.
    Formula {
        text: String,
        outcome: Outcome,
        cautioned: bool,
    },
}

/// The teacher's word against the referee and the room rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Award,
    Deny,
}

impl Answer {
    /// A bare number is a value, and anything else a formula. One that cannot be read is likelier the teacher's slip
    /// than the pupil's, so it is handed back with its verdict.
    pub fn read(question: &Question, text: &str) -> Result<Self, Verdict> {
        let text = text.trim();
        let number = plain_text(text);
        if let Ok(value) = number.trim_start_matches(['=', ' ']).parse() {
            return Ok(if i64::try_from(question.goal()) == Ok(value) { Self::Exact } else { Self::Value(value) });
        }
        let verdict = judge(question, text).verdict;
        if Outcome::from(&verdict) == Outcome::Foul(FoulCode::Syntax) || verdict == Verdict::TooLarge(Limit::Length) {
            return Err(verdict);
        }
        Ok(Self::judged(text, &verdict))
    }

    /// A pupil's own text is never [read](Self::read), which would take the bare target as exact.
    pub fn judged(text: &str, verdict: &Verdict) -> Self {
        Self::Formula { text: text.to_owned(), outcome: verdict.into(), cautioned: Cautions::Reject.rejects(verdict) }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Formula { text, .. } = self { Some(text) } else { None }
    }

    /// How far a legal answer is from the target.
    pub fn distance(&self, question: &Question) -> Option<u64> {
        match self {
            Self::Exact | Self::Formula { outcome: Outcome::Exact, .. } => Some(0),
            Self::Value(value) => Some(value.abs_diff(question.goal().cast_signed())),
            Self::Formula { outcome: Outcome::Close { distance }, .. } => Some(*distance),
            Self::Wrong | Self::Missed | Self::Formula { .. } => None,
        }
    }

    pub fn is_rejected(&self, cautions: Cautions) -> bool {
        cautions == Cautions::Reject && matches!(self, Self::Formula { cautioned: true, .. })
    }
}

impl From<Answer> for Mark {
    fn from(answer: Answer) -> Self {
        Self { answer, ruling: None, reason: String::new(), hints: 0 }
    }
}

impl Mark {
    /// Whether it would take part in the room rule if its value were known.
    pub(super) fn lacks_value(&self) -> bool {
        self.answer == Answer::Missed && self.ruling.is_none()
    }

    /// The distance with which it takes part in the room rule.
    pub(super) fn standing_distance(&self, question: &Question, cautions: Cautions) -> Option<u64> {
        let stands = self.ruling.map_or(!self.answer.is_rejected(cautions), |ruling| ruling == Ruling::Award);
        if stands { self.answer.distance(question) } else { None }
    }
}
