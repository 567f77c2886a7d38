//! The conditions that a round is played under, and what each allows.

use std::time::Duration;

use crate::coach::Rung;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conditions {
    /// Alone, with hints, pauses and late tries.
    Practice,
    /// Alone. A finished answer stands as it is handed in, foul or not.
    Contest,
    /// The limit is the whole run's, and earlier rounds have spent some of it.
    Sprint { spent: Duration },
    /// Against a room's clock. Nothing is worked out for the pupil.
    RoomContest,
    /// Against a room's clock, with tiles.
    WarmUp,
    /// In a room, with no clock. Only an answer as near as the key's ends the question.
    OwnPace,
    /// The same, and no answer is shown while others are working.
    Race,
}

impl Conditions {
    /// In a room the whole answer is for those who give up.
    pub fn last_hint(self) -> Option<Rung> {
        match self {
            Self::Practice => Some(Rung::Answer),
            Self::OwnPace | Self::Race => Some(Rung::Shape),
            Self::Contest | Self::Sprint { .. } | Self::RoomContest | Self::WarmUp => None,
        }
    }

    /// Whether there are hints, and so a cost for a wrong try.
    pub fn is_for_learning(self) -> bool {
        self.last_hint().is_some()
    }

    /// Tiles show the value of each step.
    pub fn has_tiles(self) -> bool {
        matches!(self, Self::Practice | Self::WarmUp | Self::OwnPace | Self::Race)
    }

    /// Whether an answer gets no verdict, and may be changed, until the room's bell.
    pub fn waits_for_the_bell(self) -> bool {
        matches!(self, Self::RoomContest | Self::WarmUp)
    }

    pub fn is_at_own_pace(self) -> bool {
        matches!(self, Self::OwnPace | Self::Race)
    }

    pub fn is_in_a_room(self) -> bool {
        self.waits_for_the_bell() || self.is_at_own_pace()
    }
}
