//! The ways of training, each in a file of its own.

mod cure;
mod daily;
mod drill;
mod facts;
mod free;
mod given;
mod homework;
mod lesson;
mod misses;
mod mix;
mod mock;
mod placement;
mod puzzles;
mod room_work;
mod sprint;

pub use cure::{Cure, Retest};
pub use daily::Daily;
pub use drill::drills;
pub use facts::FactDrill;
pub use free::{Classic, DrawnQuestions};
pub use given::{CodedSet, OwnQuestion, TargetList};
pub use homework::HomeworkRun;
pub use lesson::LessonRun;
pub use misses::Misses;
pub use mix::MixedPractice;
pub use mock::Mock;
pub use placement::PlacementRun;
pub use puzzles::{Campaign, EndlessPuzzles};
pub use room_work::RoomWork;

use super::Training;
use crate::coach::{Entry, FactSet};
use crate::editor::Building;
use crate::games::Game;
use crate::i18n::Words;
use crate::practice::{Options, Outlook, QuizKind, TodayPart};

/// Those that stand beside free practice, in the order in which they are offered.
pub const OFFERS: &[TrainingOffer] = &[mock::OFFER, sprint::OFFER];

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
    Clock,
    Podium,
}

pub fn of_part(part: &TodayPart, game: Game) -> Box<dyn Training> {
    match part {
        TodayPart::Retest(cause, _) => Box::new(Retest::new(*cause)),
        TodayPart::Facts(_) => Box::new(FactDrill::new(FactSet::first(game), QuizKind::Due)),
        TodayPart::Lesson(lesson) => Box::new(LessonRun::new(lesson)),
        TodayPart::Mock(_) => Box::new(Mock::WHOLE),
        TodayPart::Cure(finding) => Box::new(Cure::new(finding, game)),
        TodayPart::Mix(_) => Box::new(MixedPractice::default()),
        TodayPart::Daily => Box::new(Daily::default()),
    }
}

/// Copying from paper is off the clock, and tiles show the value of each step.
fn unaided(chosen: Options) -> Options {
    Options { entry: Entry::Screen, live_value: false, building: Building::Formula, ..chosen }
}
