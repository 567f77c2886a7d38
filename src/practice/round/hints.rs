//! Help with a formula: the ladder of hints, and the move that is pointed at.

use super::{FormulaRound, RoundPhase};
use crate::coach::{Guide, Hint, HintRequest, Lead};
use crate::course::{Help, NextMove, next_move};
use crate::editor::{Building, Workings};

impl FormulaRound {
    pub fn can_hint(&self) -> bool {
        let Some(last) = self.conditions.last_hint() else { return false };
        let is_pointed = self.help == Help::Guided || self.hints_by_pointing() && self.guide().is_some();
        let is_to_come = |hint: &Hint| Some(hint.rung()) > self.draft.rung && hint.rung() <= last;
        self.phase == RoundPhase::Playing
            && !is_pointed
            && self.guide().is_none_or(|guide| guide.ladder.iter().any(is_to_come))
    }

    /// `None` while the solver is at work, and where no further hint is allowed.
    pub fn hint_request(&self) -> Option<HintRequest> {
        if !self.can_hint() {
            return None;
        }
        let analysis = self.analysis.as_ref()?;
        Some(HintRequest {
            question: self.question.clone(),
            source: self.source,
            best: analysis.best()?.clone(),
            coverage: analysis.coverage(),
            followed: self.lead().cloned(),
            draft: self.draft.workings.draft(),
        })
    }

    /// Shows one more rung.
    pub(super) fn take_guide(&mut self, guide: Guide) {
        if let Some(next) = guide.next_rung(self.guide(), self.draft.rung)
            && Some(next) <= self.conditions.last_hint()
        {
            self.draft.rung = Some(next);
            self.note_hint(next);
        }
        self.draft.guide = Some(guide);
        self.draft.times_helped = self.draft.times_helped.saturating_add(1);
    }

    /// A rung that is told again, about other work, counts again.
    pub fn times_helped(&self) -> u8 {
        self.draft.times_helped
    }

    /// The answer that help leads to.
    fn lead(&self) -> Option<&Lead> {
        self.guide().map(|guide| &guide.lead).or(self.model.as_ref())
    }

    pub fn guide(&self) -> Option<&Guide> {
        self.draft.guide.as_ref()
    }

    /// The hints that have been asked for, and no further ones.
    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.draft.guide.iter().flat_map(|guide| &guide.ladder).filter(|hint| Some(hint.rung()) <= self.draft.rung)
    }

    /// Whether a hint points at the next move, as it does for a pupil who may not read yet.
    pub fn hints_by_pointing(&self) -> bool {
        self.lesson.is_some_and(|lesson| lesson.building == Building::Steps) && self.draft.workings.steps().is_some()
    }

    pub(super) fn move_after(&self, workings: &Workings) -> Option<NextMove> {
        Some(next_move(&self.question, workings, &self.lead()?.solution().formula))
    }

    /// The move to point at: in a guided example, after a hint on tiles, and when the last tile is a miss.
    pub fn pointed_move(&self) -> Option<NextMove> {
        let is_stuck = self.draft.workings.steps().is_some_and(|steps| steps.tiles().len() == 1);
        let is_helped = self.hints_by_pointing() && (self.guide().is_some() || is_stuck);
        let is_shown = self.help == Help::Guided || is_helped && self.conditions.last_hint().is_some();
        if is_shown && self.phase == RoundPhase::Playing { self.move_after(&self.draft.workings) } else { None }
    }
}
