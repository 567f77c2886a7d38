//! Today's practice, as the coach deals it from the pupil's history.

use rand::rngs::StdRng;

use super::{Emblem, TrainingOffer};
use crate::coach::{Day, Reviewed};
use crate::i18n::Words;
use crate::practice::{Dealt, Order, Outlook, Today};
use crate::run::{Prize, PupilHistory, RunRecord, Training, summary};
use crate::view::EndView;

pub const OFFER: TrainingOffer = TrainingOffer {
    emblem: Emblem::Sun,
    title: Words::today_title,
    detail: |words| words.today_detail(Today::QUESTIONS),
    status,
    start: || Box::new(TodaysPractice { plan: None }),
};

struct TodaysPractice {
    plan: Option<Today>,
}

fn status(outlook: &Outlook, words: Words) -> Option<String> {
    let parts = [
        outlook.rating.map(|rating| format!("{} {rating}", words.figure_rating())),
        outlook.weakest.map(|weak| format!("{}: {}", words.today_leaning(), words.technique(weak))),
        (outlook.brought_back > 0).then(|| format!("{}: {}", words.today_brought_back(), outlook.brought_back)),
    ];
    parts.into_iter().flatten().reduce(|line, part| format!("{line} · {part}"))
}

impl Training for TodaysPractice {
    fn order(&mut self, index: usize, _: &RunRecord, rng: &mut StdRng) -> Option<Order> {
        Some(Order::Today(self.plan.as_mut()?.wanted_question(index, rng)))
    }

    fn again(&self) -> Box<dyn Training> {
        (OFFER.start)()
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(Today::QUESTIONS)
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn prepare(&mut self, run: &RunRecord, history: &PupilHistory, today: Day) {
        self.plan = Some(Today::new(run.game, history.review.learner(run.game), &history.progress, today));
    }

    fn note_dealt(&mut self, dealt: &Dealt) {
        if let Some(plan) = &mut self.plan {
            plan.note_dealt(dealt);
        }
    }

    fn note_attempt(&mut self, reviewed: &Reviewed) {
        if let Some(plan) = &mut self.plan {
            plan.observe(reviewed);
        }
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.today_title())
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, _: Prize, words: Words) -> EndView {
        let mut view = summary::of_practice(run, words);
        if let Some(rating) = history.review.learner(run.game).and_then(|learner| learner.skill.rating()) {
            view.figures.push((words.figure_rating(), rating.to_string()));
        }
        view
    }
}
