//! Mixed practice, as the coach deals it from the pupil's history.

use rand::rngs::StdRng;

use crate::coach::{Day, Reviewed};
use crate::i18n::Words;
use crate::practice::{Dealt, Mix, Order, Today};
use crate::run::{PupilHistory, RunRecord, Training};

#[derive(Default)]
pub struct MixedPractice(Option<Mix>);

impl Training for MixedPractice {
    fn order(&mut self, index: usize, _: &RunRecord, rng: &mut StdRng) -> Option<Order> {
        Some(Order::Mixed(self.0.as_mut()?.wanted_question(index, rng)))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self::default())
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(Mix::QUESTIONS)
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn prepare(&mut self, run: &RunRecord, PupilHistory { review, progress }: &PupilHistory, today: Day) {
        let plan = Today::plan(review, progress, run.game, today);
        let mut mix = Mix::new(run.game, review.learner(run.game), progress, today);
        mix.weakness = plan.weakness();
        mix.has_contest_draws = plan.days_to_contest.is_some();
        self.0 = Some(mix);
    }

    fn note_dealt(&mut self, dealt: &Dealt) {
        if let Some(mix) = &mut self.0 {
            mix.note_dealt(dealt);
        }
    }

    fn note_attempt(&mut self, reviewed: &Reviewed) {
        if let Some(mix) = &mut self.0 {
            mix.observe(reviewed);
        }
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.mix_title())
    }
}
