//! As many questions as the pupil can solve on one clock, ever harder.

use std::time::Duration;

use rand::rngs::StdRng;

use super::{Emblem, TrainingOffer, unaided};
use crate::coach::{RunScore, Source};
use crate::games::Size;
use crate::i18n::Words;
use crate::practice::{Conditions, Options, Order, Targets};
use crate::run::{Cheer, Prize, PupilHistory, RunRecord, Training, summary};
use crate::solver::Band;
use crate::view::{BestView, ChoiceRow, EndView, Introduction};

const SECONDS: u16 = 180;
/// How many questions are easy, and then medium. The rest are hard.
const QUESTIONS_PER_BAND: usize = 8;
const SIZES: [Size; 2] = [Size::Four, Size::Five];
const BESTS_SHOWN: usize = 5;

pub const OFFER: TrainingOffer = TrainingOffer {
    emblem: Emblem::Clock,
    title: Words::sprint_title,
    detail: Words::sprint_detail,
    status: |outlook, words| Some(words.best_is(outlook.best_sprint?.scored)),
    start: || Box::new(Sprint(Size::Four)),
};

#[derive(Clone, Copy)]
struct Sprint(Size);

impl Sprint {
    fn is_the_best(self, run: &RunRecord, history: &PupilHistory) -> bool {
        history.review.best_sprints(run.game, self.0).next().is_some_and(|best| best.id == run.id)
    }
}

impl Training for Sprint {
    fn order(&mut self, index: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        let band = Band::ALL[(index / QUESTIONS_PER_BAND).min(Band::ALL.len() - 1)];
        Some(Order::Drawn(Options { band: Some(band), ..run.options }, Some(Source::Sprint(run.id))))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn options(&self, chosen: Options) -> Options {
        Options { digits: self.0.into(), limit_seconds: Some(SECONDS), targets: Targets::Solvable, ..unaided(chosen) }
    }

    fn conditions(&self, run: &RunRecord) -> Conditions {
        let spent = run.attempts.iter().map(|reviewed| Duration::from_millis(reviewed.attempt.millis));
        Conditions::Sprint { spent: spent.sum() }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        None
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.sprint_title())
    }

    fn introduction(&self, _: usize, _: &RunRecord, words: Words) -> Introduction {
        Introduction {
            title: words.sprint_title(),
            detail: words.sprint_conditions(),
            choices: vec![ChoiceRow::new(SIZES.map(|size| (size, words.digits(size.into()))), self.0)],
            start: words.start(),
            past_mocks: None,
        }
    }

    fn choose(&mut self, _: usize, choice: usize) {
        self.0 = SIZES.get(choice).copied().unwrap_or(self.0);
    }

    fn prize(&self, run: &RunRecord, history: &PupilHistory) -> Prize {
        Prize { cheer: self.is_the_best(run, history).then_some(Cheer::Best), ..Prize::default() }
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, _: Prize, words: Words) -> EndView {
        let row = |best: &RunScore| {
            let is_this_run = best.id == run.id;
            let when = if is_this_run { words.sprint_this() } else { words.short_date(best.day.date()) };
            BestView { when, scored: best.scored, is_this_run }
        };
        let bests = history.review.best_sprints(run.game, self.0).take(BESTS_SHOWN).map(row).collect();
        EndView {
            detail: None,
            remark: run.has_slept().then(|| words.run_slept()),
            honour: self.is_the_best(run, history).then(|| words.sprint_new_best()),
            bests: Some((words.sprint_bests(), bests)),
            ..summary::of_practice(run, words)
        }
    }
}
