//! What a pupil chooses before a run. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::Opponent;
use crate::coach::{Cause, Drill, Entry, Review, Source};
use crate::course::Progress;
use crate::editor::Building;
use crate::games::{Game, Level, Size};
use crate::rules::Question;
use crate::solver::Band;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DigitCount {
    Four,
    Five,
    Mixed,
}

impl From<Size> for DigitCount {
    fn from(size: Size) -> Self {
        if size == Size::Four { Self::Four } else { Self::Five }
    }
}

impl DigitCount {
    /// Mixed stands for the sizes that no contest draws.
    pub fn of(question: &Question) -> Self {
        match question.numbers().len() {
            4 => Self::Four,
            5 => Self::Five,
            _ => Self::Mixed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targets {
    /// Only those that the solver makes exactly, without a caution.
    Solvable,
    Contest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunLength {
    Ten,
    Twenty,
    Endless,
}

impl RunLength {
    pub fn rounds(self) -> Option<usize> {
        match self {
            Self::Ten => Some(10),
            Self::Twenty => Some(20),
            Self::Endless => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub level: Level,
    pub digits: DigitCount,
    pub limit_seconds: Option<u16>,
    pub targets: Targets,
    /// `None` for any difficulty.
    pub band: Option<Band>,
    pub length: RunLength,
    pub entry: Entry,
    pub live_value: bool,
    pub building: Building,
    pub opponent: Option<Opponent>,
}

/// What a run changes of the pupil's options, for later runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionChange {
    Level(Level),
    Difficulty(DigitCount, Band),
    Building(Game, Building),
}

impl Options {
    pub const CONTEST_SECONDS: u16 = Size::CONTEST_SECONDS;

    /// A pupil who takes over the computer finds the level that they last played, and a beginner no one else's difficulty.
    pub fn hand_over(&mut self, review: &Review, progress: &Progress) {
        if progress.is_beginner() || review.attempts.is_empty() {
            self.digits = Self::default().digits;
            self.band = Self::default().band;
        }
        self.level = review.last_game().and_then(Level::of).unwrap_or(self.level);
    }

    /// A drill and the work on a cause have their own clock, and a retest has a contest's conditions.
    pub fn for_source(self, source: Source) -> Self {
        let own = Self { entry: Entry::Screen, limit_seconds: None, ..self };
        let in_a_contest =
            Self { limit_seconds: Some(Self::CONTEST_SECONDS), live_value: false, building: Building::Formula, ..own };
        match source {
            Source::Drill(Drill::GetNear) => Self { limit_seconds: Some(Drill::NEAR_SECONDS), ..own },
            Source::Drill(Drill::LaterStart) | Source::Cure(Cause::Sum | Cause::Fact(_)) => {
                Self { building: Building::Formula, ..own }
            }
            Source::Cure(cause) if cause.is_a_habit() => in_a_contest,
            Source::Drill(_) | Source::Cure(_) => own,
            Source::Retest(_) => in_a_contest,
            _ => self,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::One,
            digits: DigitCount::Four,
            limit_seconds: Some(Self::CONTEST_SECONDS),
            targets: Targets::Solvable,
            band: None,
            length: RunLength::Ten,
            entry: Entry::Screen,
            live_value: true,
            building: Building::Formula,
            opponent: None,
        }
    }
}
