//! Digit splitting: the campaign, and puzzles without end.

use rand::rngs::StdRng;

use crate::coach::{Review, Source};
use crate::games::{DrawOptions, Game};
use crate::i18n::Words;
use crate::practice::{Options, Order};
use crate::run::{AfterLastRound, RunRecord, Training};
use crate::solver::Band;
use crate::solver::split::{ChapterTopic, Puzzle};
use crate::view::Place;

/// From this place on.
#[derive(Clone, Copy)]
pub struct Campaign(pub usize);

#[derive(Clone, Copy)]
pub struct EndlessPuzzles(pub Game, pub Band);

impl Campaign {
    /// From the puzzle that was left half way, or else the first with no star.
    pub fn next(review: &Review) -> Option<Self> {
        let questions = || Puzzle::all().map(|(_, puzzle)| &puzzle.question);
        let begun = questions().position(|question| review.unfinished(question).is_some());
        begun.or(questions().position(|question| review.stars(question).is_none())).map(Self)
    }
}

impl Training for Campaign {
    fn order(&mut self, index: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        let (_, puzzle) = self.puzzle(index)?;
        Some(Order::Known(puzzle.question.clone(), Source::Campaign))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn game(&self) -> Option<Game> {
        self.puzzle(0).map(|(_, puzzle)| puzzle.question.game())
    }

    /// A puzzle may be tried many times, so only the end of the campaign ends the run.
    fn length(&self, _: &RunRecord) -> Option<usize> {
        None
    }

    fn name(&self, index: usize, words: Words) -> Option<String> {
        let [name, _] = words.chapter(self.puzzle(index)?.0);
        Some(name)
    }

    fn place(&self, index: usize, _: &RunRecord, words: Words) -> Option<Place> {
        Some(Place::Text(words.campaign_place(self.0 + index + 1, Puzzle::all().count())))
    }

    fn puzzle(&self, index: usize) -> Option<(ChapterTopic, &'static Puzzle)> {
        Puzzle::at(self.0 + index)
    }

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::Back
    }
}

impl Training for EndlessPuzzles {
    fn order(&mut self, _: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::OfGame(self.0, DrawOptions::default(), run.options))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn game(&self) -> Option<Game> {
        Some(self.0)
    }

    fn options(&self, chosen: Options) -> Options {
        Options { band: Some(self.1), ..chosen }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        None
    }

    fn place(&self, _: usize, _: &RunRecord, words: Words) -> Option<Place> {
        Some(Place::Text(words.band(Some(self.1))))
    }

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::Back
    }
}
