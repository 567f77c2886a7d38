//! The ways of training, each in a file of its own.

mod daily;
mod facts;
mod free;
mod given;
mod lesson;
mod mock;
mod placement;
mod puzzles;
mod room_work;
mod sprint;
mod today;

pub use facts::FactDrill;
pub use free::{Classic, DrawnQuestions};
pub use given::{CodedSet, OwnQuestion, TargetList};
pub use lesson::LessonRun;
pub use mock::Mock;
pub use placement::PlacementRun;
pub use puzzles::{Campaign, EndlessPuzzles};
pub use room_work::RoomWork;

use super::Training;
use crate::coach::Entry;
use crate::editor::Building;
use crate::i18n::Words;
use crate::practice::{Options, Outlook};

/// Those that stand beside free practice, in the order in which they are offered.
pub const OFFERS: &[TrainingOffer] = &[today::OFFER, daily::OFFER, sprint::OFFER, mock::OFFER];
pub const TODAY: TrainingOffer = today::OFFER;

/// A way of training, as a pupil is offered it.
pub struct TrainingOffer {
    pub emblem: Emblem,
    pub title: fn(Words) -> String,
    pub detail: fn(Words) -> String,
    /// How the pupil stands in it.
    pub status: fn(&Outlook, Words) -> Option<String>,
    pub start: fn() -> Box<dyn Training>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Sun,
    Star,
    Clock,
    Podium,
}

/// Copying from paper is off the clock, and tiles show the value of each step.
fn unaided(chosen: Options) -> Options {
    Options { entry: Entry::Screen, live_value: false, building: Building::Formula, ..chosen }
}
