//! All that a device is ever sent, as JSON. It is words and pictures for one pupil. Only [`PupilView::Outcome`] has a
//! place for a solution, and nothing has one for a seed, a set code, a later question or another pupil's answer.

use serde::{Deserialize, Serialize};

use super::messages::SheetAction;
use crate::classroom::{EntrantId, SeatToken};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "screen", rename_all = "snake_case")]
pub enum PupilView {
    /// With the time after which a code that was not looked at may be sent again.
    Code {
        problem: Option<String>,
        retry_millis: Option<u64>,
    },
    /// `token` becomes the seat's, so a device that misses the answer to its claim still has the seat.
    Names {
        token: SeatToken,
        free: Vec<(EntrantId, String)>,
        takes_guests: bool,
        problem: Option<String>,
    },
    Wait {
        heading: Heading,
        title: String,
        detail: String,
    },
    Play {
        heading: Heading,
        paper: SheetView,
        board: Box<BoardView>,
    },
    Outcome {
        heading: Heading,
        paper: SheetView,
        outcome: Box<OutcomeView>,
    },
    /// Another tab has taken this seat's connection.
    Moved,
    /// It broke a limit, or sent something that is no message.
    Refused,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub name: String,
    pub detail: String,
    /// Whether the page offers "This is not me".
    pub may_leave: bool,
}

/// The question, and how many of the actions on it have been taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetView {
    pub sheet: u32,
    pub applied: usize,
    pub numbers: Vec<u32>,
    pub target: u32,
    pub spoken: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardView {
    pub clock: Option<ClockView>,
    pub draft: Drawing,
    pub tiles: Vec<KeyView>,
    pub signs: Vec<KeyView>,
    pub has_caret: bool,
    /// Small keys under the draft: out of a sum or a root, or over to the other way of building.
    pub aside: Option<KeyView>,
    pub note: Option<Remark>,
    pub delivery: DeliveryState,
    /// `None` where there are none to be had.
    pub hints: Option<Vec<Remark>>,
    pub can_hint: bool,
    /// The key to press next.
    pub pointed: Option<SheetAction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryState {
    /// The draft is not what was handed in, if anything was.
    Open,
    Sending,
    /// The draft is on the teacher's disk.
    HandedIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockView {
    pub left_millis: u64,
    pub limit_millis: u64,
    pub runs: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyView {
    pub action: SheetAction,
    pub name: String,
    pub face: Face,
    pub state: KeyState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Text(String),
    Svg(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyState {
    Free,
    Picked,
    Spent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub svg: String,
    pub spoken: String,
    /// Canonical text, for tools that drive the page.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Plain,
    Good,
    Near,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub mood: Mood,
    pub text: String,
    pub formula: Option<Drawing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutcomeView {
    pub title: String,
    pub verdict: Remark,
    pub repair: Option<Remark>,
    pub route: Option<Remark>,
    /// The name of the button that leads on.
    pub next: Option<String>,
}

impl PupilView {
    /// Whether the connection ends after it.
    pub fn is_last(&self) -> bool {
        matches!(self, Self::Code { .. } | Self::Moved | Self::Refused | Self::Closed)
    }

    pub fn is_seated(&self) -> bool {
        matches!(self, Self::Wait { .. } | Self::Play { .. } | Self::Outcome { .. })
    }
}

impl Remark {
    pub fn new(mood: Mood, text: String) -> Self {
        Self { mood, text, formula: None }
    }

    pub fn over(self, formula: Drawing) -> Self {
        Self { formula: Some(formula), ..self }
    }
}
