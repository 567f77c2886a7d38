//! The kinds of work that a teacher gives, and what each kind has. This is a stored format: see `docs/storage.md`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Listed;
use crate::homework::Numbering;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// Questions on the stage, with no title and no list of names.
    WarmUp(Answering),
    /// One round on the stage, in which ties stand.
    Quiz,
    /// The questions are handed out on paper, so there is only marking to do.
    Worksheet,
    /// Each pupil works through the questions on a device, with hints.
    OwnPace,
    /// The same, and of two with equal points the first to finish is ahead.
    Race,
    /// Rounds on the stage, and tie-breaks after them.
    Contest,
    /// A set that goes home in a link, and comes back in results. Its questions are shared out among so many days.
    Homework { due: Date, days: u8, numbering: Numbering },
}

/// How the class answers in a warm-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answering {
    /// Everyone has until the bell.
    OnPaper,
    /// A call stops the clock. The first right one wins the question, and a wrong one puts its team out of it.
    FirstToCall,
    /// After the bell, the teacher gives a point to any of the teams.
    InTeams,
}

impl Answering {
    /// How many teams may call. Each has a number key.
    pub const TEAMS: RangeInclusive<u32> = 2..=6;
}

impl Activity {
    /// It cannot take more days than it has questions.
    pub fn homework(due: Date, days: u8, questions: usize, pupils: &[Listed]) -> Self {
        let numbers = BTreeSet::from_iter(pupils.iter().filter_map(|pupil| pupil.number).filter(|number| number.0 > 0));
        let numbering = if numbers.len() == pupils.len() { Numbering::Class } else { Numbering::List };
        Self::Homework { due, days: u8::try_from(questions).map_or(days, |questions| days.min(questions)), numbering }
    }

    pub fn is_warm_up(self) -> bool {
        matches!(self, Self::WarmUp(_))
    }

    pub fn is_at_own_pace(self) -> bool {
        matches!(self, Self::OwnPace | Self::Race)
    }

    pub fn is_homework(self) -> bool {
        matches!(self, Self::Homework { .. })
    }

    /// Whether each pupil works alone with the solver's hints, so that the key and not the room says what is near enough.
    pub fn is_against_the_key(self) -> bool {
        self.is_at_own_pace() || self.is_homework()
    }

    pub fn is_first_to_call(self) -> bool {
        self == Self::WarmUp(Answering::FirstToCall)
    }

    pub fn has_teams(self) -> bool {
        matches!(self, Self::WarmUp(Answering::FirstToCall | Answering::InTeams))
    }

    /// Whether it has a list of those who take part. A warm-up has only its teams, and those who join on a device.
    pub fn has_entrants(self) -> bool {
        match self {
            Self::Quiz | Self::Worksheet | Self::OwnPace | Self::Race | Self::Contest | Self::Homework { .. } => true,
            Self::WarmUp(_) => false,
        }
    }

    /// Whether the class plays each question together until its bell. A round may leave the bell to the teacher.
    pub fn has_clock(self) -> bool {
        match self {
            Self::WarmUp(_) | Self::Quiz | Self::Contest => true,
            Self::Worksheet | Self::OwnPace | Self::Race | Self::Homework { .. } => false,
        }
    }

    /// Whether every entrant's paper is marked, and its points go into their results.
    pub fn has_points(self) -> bool {
        match self {
            Self::Quiz | Self::Worksheet | Self::OwnPace | Self::Race | Self::Contest | Self::Homework { .. } => true,
            Self::WarmUp(_) => false,
        }
    }

    pub fn has_medals(self) -> bool {
        self == Self::Contest
    }

    /// Whether those who take part are put in order. A class's own work has only marks.
    pub fn has_places(self) -> bool {
        match self {
            Self::WarmUp(_) | Self::Race | Self::Contest => true,
            Self::Quiz | Self::Worksheet | Self::OwnPace | Self::Homework { .. } => false,
        }
    }
}
