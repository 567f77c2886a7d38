//! Mixed practice, as the coach deals it from the pupil's history.

use std::sync::Arc;

use rand::rngs::StdRng;

use crate::coach::{Day, Reviewed};
use crate::course::{Lesson, Progress, lessons};
use crate::i18n::Words;
use crate::practice::{Dealt, Mix, Order, Today};
use crate::run::{Cheer, Prize, PupilHistory, RunRecord, Training, summary};
use crate::view::{Drawing, EndView};

#[derive(Default)]
pub struct MixedPractice {
    mix: Option<Mix>,
    /// The pupil's progress before this run.
    before: Arc<Progress>,
}

impl MixedPractice {
    fn newly_mastered(&self, history: &PupilHistory) -> Vec<&'static Lesson> {
        lessons().filter(|lesson| history.progress.is_mastered(lesson) && !self.before.is_mastered(lesson)).collect()
    }
}

impl Training for MixedPractice {
    fn order(&mut self, index: usize, _: &RunRecord, rng: &mut StdRng) -> Option<Order> {
        Some(Order::Mixed(self.mix.as_mut()?.wanted_question(index, rng)))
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
        self.mix = Some(mix);
        self.before = progress.clone();
    }

    fn note_dealt(&mut self, dealt: &Dealt) {
        if let Some(mix) = &mut self.mix {
            mix.note_dealt(dealt);
        }
    }

    fn note_attempt(&mut self, reviewed: &Reviewed) {
        if let Some(mix) = &mut self.mix {
            mix.observe(reviewed);
        }
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.mix_title())
    }

    fn prize(&self, _: &RunRecord, history: &PupilHistory) -> Prize {
        Prize { cheer: (!self.newly_mastered(history).is_empty()).then_some(Cheer::Best), ..Prize::default() }
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, _: Prize, words: Words) -> EndView {
        let view = summary::of_practice(run, words);
        let names = Vec::from_iter(self.newly_mastered(history).into_iter().map(|lesson| words.lesson(lesson)));
        if names.is_empty() {
            return view;
        }
        EndView {
            mascot: Some(Drawing::named("crown")),
            title: words.course_mastered(names.len()),
            detail: Some(names.join(" · ")),
            remark: Some(view.title),
            ..EndView::default()
        }
    }
}
