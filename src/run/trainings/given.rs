//! Questions that somebody has chosen: the pupil's own, a set by its code, or the targets of a board.

use rand::rngs::StdRng;

use crate::coach::Source;
use crate::games::{Game, Level};
use crate::i18n::Words;
use crate::practice::{Options, Order, SetCode};
use crate::rules::Question;
use crate::run::{AfterLastRound, RunRecord, Training};
use crate::solver::split::is_lost;
use crate::view::Place;

#[derive(Clone)]
pub struct OwnQuestion(Question);

#[derive(Clone, Copy)]
pub struct CodedSet(pub SetCode);

/// These, one after another, for as long as the pupil likes.
#[derive(Clone)]
pub struct TargetList(pub Vec<Question>);

impl OwnQuestion {
    /// `None` for a puzzle that is won or lost at its start.
    pub fn new(question: &Question) -> Option<Self> {
        let is_decided = question.game().has_moves()
            && (question.board().is_won(question.goal()) || is_lost(&question.board(), question.goal()));
        (!is_decided).then(|| Self(question.clone()))
    }
}

impl Training for OwnQuestion {
    fn order(&mut self, _: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::Known(self.0.clone(), Source::Own))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(self.clone())
    }

    fn game(&self) -> Option<Game> {
        Some(self.0.game())
    }

    fn options(&self, chosen: Options) -> Options {
        Options { level: Level::of(self.0.game()).unwrap_or(chosen.level), ..chosen }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(1)
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        let game = self.0.game();
        (!game.has_fixed_digits() && !game.has_moves()).then(|| words.play_own())
    }

    fn place(&self, _: usize, _: &RunRecord, _: Words) -> Option<Place> {
        None
    }

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::Back
    }
}

impl Training for CodedSet {
    fn order(&mut self, index: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::OfSet(self.0, index, Source::Set))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn options(&self, chosen: Options) -> Options {
        Options { level: self.0.recipe().level, ..chosen }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.0.recipe().count.into())
    }
}

impl Training for TargetList {
    fn order(&mut self, index: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::Known(self.0.get(index)?.clone(), Source::Own))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(self.clone())
    }

    fn game(&self) -> Option<Game> {
        self.0.first().map(Question::game)
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.0.len())
    }

    fn place(&self, _: usize, _: &RunRecord, _: Words) -> Option<Place> {
        None
    }

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::Back
    }
}
