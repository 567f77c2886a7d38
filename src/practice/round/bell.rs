//! A round against a room's clock: the answer that is handed in, and what the bell takes in its place.

use super::{FormulaRound, Notice};
use crate::coach::Outcome;
use crate::games::Usage;
use crate::practice::Conditions;
use crate::rules::{Judgement, unused_numbers};

#[derive(Clone, Debug, Default)]
pub struct Handed {
    /// The last answer that the pupil handed in.
    by_pupil: Option<String>,
    /// The draft, where the bell took it in place of that.
    by_bell: Option<String>,
}

impl FormulaRound {
    /// It gets no verdict. In a warm-up, the pupil is reminded of digits that are left over.
    pub(super) fn keep_for_the_bell(&mut self) {
        self.keep_answer();
        self.draft.notice = None;
        if self.conditions == Conditions::WarmUp
            && self.question.rules().usage != Usage::Any
            && let Some(formula) = self.draft.workings.formula()
            && let Ok(unused) = unused_numbers(&self.question, &formula)
            && !unused.is_empty()
        {
            self.draft.notice = Some(Notice::Unused(unused));
        }
    }

    pub(super) fn keep_answer(&mut self) {
        self.draft.handed = Handed { by_pupil: Some(self.draft.workings.text()), by_bell: None };
    }

    pub fn handed_in(&self) -> Option<&str> {
        self.draft.handed.by_pupil.as_deref()
    }

    /// The answer that counts.
    pub fn answer_for_the_room(&self) -> Option<&str> {
        self.draft.handed.by_bell.as_deref().or(self.handed_in())
    }

    /// For an answer that was handed in before a crash.
    pub fn recall_handed_in(&mut self, text: &str) {
        self.draft.handed.by_pupil.get_or_insert_with(|| text.to_owned());
    }

    /// The draft, if it has a sign and no empty box.
    pub fn whole_draft(&self) -> Option<String> {
        self.draft.workings.formula()?.children().next()?;
        Some(self.draft.workings.text())
    }

    /// A draft takes the place of an answer that was handed in only if it is nearer. With nothing handed in any formula
    /// will do, since its foul says more than a blank. But a pupil who was cut off could not finish, and gets no foul.
    pub fn ring_for_the_room(&mut self, is_connected: bool) {
        let Some(draft) = self.whole_draft() else { return };
        let is_taken = match self.draft.handed.by_pupil.clone() {
            Some(earlier) if earlier == draft => false,
            Some(earlier) => match self.judge_at_once(&earlier) {
                Some(judgement) => {
                    let to_beat = self.standing_distance(&judgement).unwrap_or(u64::MAX);
                    self.distance_of(&draft).is_some_and(|distance| distance < to_beat)
                }
                // Nobody waits for the referee here, so a heavy answer gives way only to an exact one.
                None => self.distance_of(&draft) == Some(0),
            },
            None => is_connected || self.distance_of(&draft).is_some(),
        };
        self.draft.handed.by_bell = is_taken.then_some(draft);
    }

    pub(super) fn forget_the_bell(&mut self) {
        self.draft.handed.by_bell = None;
    }

    fn distance_of(&mut self, text: &str) -> Option<u64> {
        let judgement = self.judge_at_once(text)?;
        self.standing_distance(&judgement)
    }

    /// `None` for an answer that cannot score.
    pub(super) fn standing_distance(&self, judgement: &Judgement) -> Option<u64> {
        match Outcome::from(&judgement.verdict) {
            _ if self.cautions.rejects(&judgement.verdict) => None,
            Outcome::Exact => Some(0),
            Outcome::Close { distance } => Some(distance),
            _ => None,
        }
    }
}
