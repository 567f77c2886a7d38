//! What a pupil chooses before a run. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use crate::coach::Entry;
use crate::editor::Building;
use crate::games::Level;
use crate::games::Size;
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
}

impl Options {
    pub const CONTEST_SECONDS: u16 = 30;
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
        }
    }
}
