//! Help with a formula: the ladder of hints, and the move that is pointed at.

use super::{FormulaRound, RoundPhase};
use crate::coach::{Guide, Hint, HintRequest, Lead, Rung};
use crate::course::{Help, Lesson, NextMove, is_whole_throughout, next_move};
use crate::editor::{Building, Workings};

/// After so many, an early lesson shows the way without being asked.
const MOST_WRONG_TRIES: u8 = 2;

impl FormulaRound {
    /// Homework is marked, so there too the whole answer is for those who give up.
    fn last_hint(&self) -> Option<Rung> {
        if self.source.is_homework() { Some(Rung::Shape) } else { self.conditions.last_hint() }
    }

    pub fn can_hint(&self) -> bool {
        let Some(last) = self.last_hint() else { return false };
        let is_to_come = |hint: &Hint| Some(hint.rung()) > self.draft.rung && hint.rung() <= last;
        self.phase == RoundPhase::Playing
            && !self.is_pointing()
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
            draft: if self.table == self.question { self.draft.workings.draft() } else { None },
        })
    }

    /// Shows one more rung.
    pub(super) fn take_guide(&mut self, guide: Guide) {
        if let Some(next) = guide.next_rung(self.guide(), self.draft.rung)
            && Some(next) <= self.last_hint()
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
        let can_be_built = |lead: &&Lead| !self.hints_by_pointing() || is_whole_throughout(lead.formula());
        self.guide().map(|guide| &guide.lead).filter(can_be_built).or(self.model.as_ref())
    }

    pub fn guide(&self) -> Option<&Guide> {
        self.draft.guide.as_ref()
    }

    /// The hints that have been asked for, and no further ones.
    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.draft.guide.iter().flat_map(|guide| &guide.ladder).filter(|hint| Some(hint.rung()) <= self.draft.rung)
    }

    /// Whether a hint points at the next move, as it does for a pupil who may not read yet. In a room, a formula's
    /// whole answer is for those who give up.
    pub fn hints_by_pointing(&self) -> bool {
        let may_be_shown = |lesson: &Lesson| lesson.building == Building::Steps || !self.conditions.is_in_a_room();
        self.lesson.is_some_and(|lesson| lesson.is_early() && may_be_shown(lesson))
    }

    /// Whether every move is pointed at.
    fn is_pointing(&self) -> bool {
        self.help == Help::Guided
            || self.hints_by_pointing() && (self.guide().is_some() || self.wrong_tries >= MOST_WRONG_TRIES)
    }

    pub(super) fn move_after(&self, workings: &Workings) -> Option<NextMove> {
        Some(next_move(&self.question, workings, &self.lead()?.solution().formula))
    }

    /// The move to point at: in a guided example, after a hint in an early lesson, and when its last tile is a miss.
    pub fn pointed_move(&self) -> Option<NextMove> {
        if self.phase != RoundPhase::Playing || !self.conditions.is_for_learning() {
            return None;
        }
        if self.has_missed_on_tiles() {
            return Some(NextMove::Undo);
        }
        let next = if self.is_pointing() { self.move_after(&self.draft.workings)? } else { return None };
        match self.stated().zip(self.last_result()) {
            Some((stated, result)) if next != NextMove::Undo => {
                let digit = result.strip_prefix(stated).and_then(|rest| rest.chars().next());
                Some(digit.map_or(NextMove::Undo, NextMove::State))
            }
            _ => Some(next),
        }
    }
}
