//! All that a device is ever sent, as JSON. It is words and pictures for one pupil. Only [`PupilView::Outcome`] has a
//! place for a solution, and nothing has one for a seed, a set code, a later question or another pupil's answer.

use serde::{Deserialize, Serialize};

use crate::classroom::{EntrantId, SeatToken};
use crate::view::{ButtonView, EndView, ResultView, RoundView};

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
        round: Box<RoundView>,
        delivery: DeliveryState,
    },
    Outcome {
        heading: Heading,
        paper: SheetView,
        result: Box<ResultView>,
        next: Option<ButtonView>,
    },
    End {
        heading: Heading,
        end: Box<EndView>,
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

/// Which question it is, and how many of the actions on it have been taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetView {
    pub sheet: u32,
    pub applied: usize,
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

impl PupilView {
    /// Whether the connection ends after it.
    pub fn is_last(&self) -> bool {
        matches!(self, Self::Code { .. } | Self::Moved | Self::Refused | Self::Closed)
    }

    pub fn is_seated(&self) -> bool {
        matches!(self, Self::Wait { .. } | Self::Play { .. } | Self::Outcome { .. } | Self::End { .. })
    }
}
