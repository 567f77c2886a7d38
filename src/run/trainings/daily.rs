//! The question of the day. It is the same for everybody who has been taught the whole of a level.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::coach::{Day, Source};
use crate::course::{Lesson, lessons};
use crate::games::Level;
use crate::i18n::Words;
use crate::practice::{ExerciseOrder, Order};
use crate::run::{AfterLastRound, PupilHistory, RunRecord, Training};
use crate::view::Place;

#[derive(Clone, Default)]
pub struct Daily {
    shared: Option<(Level, Day)>,
    /// For a beginner, it comes from one of these.
    lessons: Vec<&'static Lesson>,
}

impl Training for Daily {
    fn order(&mut self, index: usize, _: &RunRecord, rng: &mut StdRng) -> Option<Order> {
        let own = |lesson| ExerciseOrder::new(lesson, index, Source::Daily, Vec::new());
        let shared = self.shared.map(|(level, day)| Order::Daily(level, day));
        self.lessons.choose(rng).copied().map(own).map(Order::Exercise).or(shared)
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self::default())
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn prepare(&mut self, run: &RunRecord, PupilHistory { review, progress }: &PupilHistory, today: Day) {
        let level = run.options.level;
        let below = Level::ALL.into_iter().rfind(|lower| lower.game() < level.game());
        self.shared =
            Some((if progress.newest_taught(level).is_some() { below.unwrap_or(level) } else { level }, today));
        if progress.is_beginner() || review.attempts.is_empty() && level == Level::One {
            self.lessons = progress.to_revise().into_iter().take(3).collect();
            if self.lessons.is_empty() {
                self.lessons.extend(lessons().next());
            }
        }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(1)
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.daily_title())
    }

    fn place(&self, _: usize, _: &RunRecord, _: Words) -> Option<Place> {
        None
    }

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::Back
    }
}
