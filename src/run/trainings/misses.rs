//! The misses of a run, once more and with no clock.

use rand::rngs::StdRng;

use super::lesson::dots;
use crate::coach::{Entry, Source};
use crate::games::Game;
use crate::i18n::Words;
use crate::practice::{Options, Order, Racer};
use crate::rules::Question;
use crate::run::{RunRecord, Training};
use crate::view::Place;

/// More dots than this would not fit the header.
const MOST_DOTS: usize = 10;

#[derive(Clone)]
pub struct Misses(Vec<(Question, Source)>);

impl Misses {
    /// `None` where there is none. A lesson's questions need their lesson.
    pub fn of(run: &RunRecord) -> Option<Self> {
        let attempts = run.first_tries().map(|reviewed| &reviewed.attempt);
        let missed = attempts.filter(|one| !one.is_found_alone() && !one.has_moves() && !one.source.is_of_the_course());
        let source = |source| if matches!(source, Source::Drill(_)) { source } else { Source::BroughtBack };
        let misses: Vec<_> = missed.map(|attempt| (attempt.question.clone(), source(attempt.source))).collect();
        (!misses.is_empty()).then_some(Self(misses))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Training for Misses {
    fn order(&mut self, index: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        let (question, source) = self.0.get(index)?.clone();
        Some(Order::Known(question, source))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(self.clone())
    }

    fn game(&self) -> Option<Game> {
        self.0.first().map(|(question, _)| question.game())
    }

    fn options(&self, chosen: Options) -> Options {
        Options { limit_seconds: None, entry: Entry::Screen, ..chosen }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.0.len())
    }

    fn racers(&self, _: &RunRecord) -> Vec<Racer> {
        Vec::new()
    }

    fn is_reviewed(&self) -> bool {
        false
    }

    fn place(&self, index: usize, run: &RunRecord, words: Words) -> Option<Place> {
        let count = self.0.len();
        Some(if count <= MOST_DOTS {
            dots(index, count, run, words)
        } else {
            Place::Text(words.play_progress(index + 1, count))
        })
    }
}
