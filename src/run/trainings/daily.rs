//! The question of the day, which is the same for everybody.

use rand::rngs::StdRng;

use super::{Emblem, TrainingOffer};
use crate::coach::Day;
use crate::i18n::Words;
use crate::practice::{Order, Outlook};
use crate::run::{AfterLastRound, PupilHistory, RunRecord, Training};
use crate::view::{Place, seconds, verdict_heading};

pub const OFFER: TrainingOffer = TrainingOffer {
    emblem: Emblem::Star,
    title: Words::daily_title,
    detail: Words::daily_detail,
    status,
    start: || Box::new(Daily(None)),
};

#[derive(Clone, Copy)]
struct Daily(Option<Day>);

fn status(outlook: &Outlook, words: Words) -> Option<String> {
    let (outcome, millis) = outlook.daily?;
    Some(words.daily_done(verdict_heading(words, outcome).1, seconds(words, Some(millis))))
}

impl Training for Daily {
    fn order(&mut self, _: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::Daily(run.options.level, self.0?))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn prepare(&mut self, _: &RunRecord, _: &PupilHistory, today: Day) {
        self.0 = Some(today);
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
