//! A way of training is one value. [`Run`](super::Run) reads it, and never asks which one it has.

use rand::rngs::StdRng;

use super::{Cheer, PupilHistory, RunRecord, summary};
use crate::coach::{Day, Reviewed, RunId};
use crate::course::{Lesson, Outfit};
use crate::games::{Game, Level};
use crate::i18n::Words;
use crate::practice::{Conditions, Dealt, DigitCount, Opponent, Options, Order, QuizKind, Racer, Seed};
use crate::solver::routes::Fact;
use crate::solver::split::{ChapterTopic, Puzzle};
use crate::view::{EndView, Introduction, Opening, Place};

/// Only the first two must be written. The rest give ordinary practice. An `index` counts the questions from 0.
pub trait Training: Send {
    /// `None` where there is no such question.
    fn order(&mut self, index: usize, run: &RunRecord, rng: &mut StdRng) -> Option<Order>;

    /// A new run of the same kind.
    fn again(&self) -> Box<dyn Training>;

    /// `None` for Fastmath at the level of the options.
    fn game(&self) -> Option<Game> {
        None
    }

    /// The pupil's options, some of which it may overrule.
    fn options(&self, chosen: Options) -> Options {
        chosen
    }

    /// For the next round.
    fn conditions(&self, _: &RunRecord) -> Conditions {
        Conditions::Practice
    }

    /// How many questions it has, as far as is known now. `None` where only the pupil or the clock ends it.
    fn length(&self, run: &RunRecord) -> Option<usize> {
        run.options.length.rounds()
    }

    /// Whether a question is dealt while the one before it is played. Otherwise its order may depend on how that went.
    fn deals_ahead(&self) -> bool {
        true
    }

    /// The chance in the next question, where leaving and coming back must not change it.
    fn seed(&self, _: &RunRecord) -> Option<Seed> {
        None
    }

    /// Whom the pupil races.
    fn racers(&self, run: &RunRecord) -> Vec<Racer> {
        let is_a_race = self.after_last_round() != AfterLastRound::Back && !run.game.has_moves();
        if is_a_race { Vec::from_iter(run.options.opponent.map(Opponent::racer)) } else { Vec::new() }
    }

    // What it learns from.

    /// Whether [`Self::prepare`] or [`Self::sitting`] must wait for the pupil's history.
    fn needs_history(&self) -> bool {
        false
    }

    fn prepare(&mut self, _: &RunRecord, _: &PupilHistory, _today: Day) {}

    /// The run that it carries on, with that run's attempts.
    fn carried_on(&self, _: &PupilHistory) -> Option<(RunId, Vec<Reviewed>)> {
        None
    }

    fn note_dealt(&mut self, _: &Dealt) {}

    fn note_attempt(&mut self, _: &Reviewed) {}

    /// The facts that are asked, card by card, before any question.
    fn sitting(&self, _: &PupilHistory) -> Option<(QuizKind, Vec<Fact>)> {
        None
    }

    fn note_new_facts(&mut self, _: &[Fact]) {}

    // What it shows.

    fn name(&self, _index: usize, _: Words) -> Option<String> {
        None
    }

    fn place(&self, index: usize, run: &RunRecord, words: Words) -> Option<Place> {
        Some(Place::Text(match self.length(run) {
            Some(length) => words.play_progress(index + 1, length),
            None => words.play_progress_endless(index + 1),
        }))
    }

    /// The campaign's puzzle, with the idea that it teaches.
    fn puzzle(&self, _index: usize) -> Option<(ChapterTopic, &'static Puzzle)> {
        None
    }

    /// The lesson whose diagrams come before the next question, and what is said over them.
    fn idea(&self, _: &RunRecord) -> Option<(&'static Lesson, Opening)> {
        None
    }

    /// Whether it waits for the pupil before this question. Outside practice it always does before the first.
    fn has_a_break_before(&self, _index: usize) -> bool {
        false
    }

    /// What is shown while it waits.
    fn introduction(&self, index: usize, _: &RunRecord, words: Words) -> Introduction {
        Introduction { title: self.name(index, words).unwrap_or_default(), start: words.start(), ..Default::default() }
    }

    /// Takes a choice of its introduction.
    fn choose(&mut self, _row: usize, _choice: usize) {}

    // How it ends.

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::Summary
    }

    /// What the last button says, where no summary follows.
    fn way_back(&self, words: Words) -> String {
        words.go_back()
    }

    /// Whether it ends in a review by cause. One that is about one thing has no need to.
    fn is_reviewed(&self) -> bool {
        true
    }

    /// `history` has this run in it.
    fn prize(&self, _: &RunRecord, _history: &PupilHistory) -> Prize {
        Prize::default()
    }

    fn summary(&self, run: &RunRecord, _: &PupilHistory, _: Prize, words: Words) -> EndView {
        summary::of_practice(run, words)
    }

    /// The run that comes after it.
    fn following(&self, _: &PupilHistory) -> Option<Box<dyn Training>> {
        None
    }
}

/// What follows the last result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterLastRound {
    Summary,
    /// One that is left half way has nothing to sum up.
    SummaryIfFinished,
    /// The pupil goes back to the page that it was started from.
    Back,
}

/// What a run has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prize {
    pub cheer: Option<Cheer>,
    /// Free practice rises to this level.
    pub level: Option<Level>,
    /// It then deals these digits, of medium difficulty.
    pub digits: Option<DigitCount>,
    /// The profile's animal puts it on.
    pub outfit: Option<Outfit>,
    /// Whether playing it again comes before going on.
    pub is_to_be_repeated: bool,
}
