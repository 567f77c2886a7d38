//! Entering marks, overruling them, and taking either back.

use super::Room;
use crate::classroom::{Answer, ContestChange, EntrantId, Mark, Ruling};
use crate::coach::Reachability;

/// The marks that stood in some cells before, for putting back.
type Edit = Vec<(u16, EntrantId, Option<Mark>)>;

#[derive(Clone, Default)]
pub struct EarlierMarks {
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

impl Room {
    /// `None` takes the mark away.
    pub(in crate::classroom) fn mark(&mut self, place: u16, entrant: EntrantId, answer: Option<Answer>) {
        self.edit(vec![(place, entrant, answer.map(Mark::from))]);
    }

    /// Gives one answer to those of `cells` that have no mark, as one step to undo.
    pub(in crate::classroom) fn mark_rest(
        &mut self,
        cells: impl IntoIterator<Item = (u16, EntrantId)>,
        answer: &Answer,
    ) {
        let unmarked = cells.into_iter().filter(|(place, entrant)| self.contest.mark(*place, *entrant).is_none());
        self.edit(unmarked.map(|(place, entrant)| (place, entrant, Some(answer.clone().into()))).collect());
    }

    /// Turns the entrant's result on this question round, or takes an earlier ruling back.
    pub(in crate::classroom) fn overrule(&mut self, place: u16, entrant: EntrantId) {
        let mut mark = self.contest.mark(place, entrant).cloned().unwrap_or(Answer::Wrong.into());
        let ruling = if self.scores.scored(place, entrant) { Ruling::Deny } else { Ruling::Award };
        mark.ruling = mark.ruling.xor(Some(ruling));
        self.edit(vec![(place, entrant, Some(mark))]);
    }

    /// The closest value that can be made, where a mark claims to be closer still and so must be a slip.
    pub fn closest_that_is_beaten(&self, place: u16, entrant: EntrantId) -> Option<i64> {
        let key = &self.explanation(place)?.key;
        let claimed = self.contest.mark(place, entrant)?.answer.distance(self.contest.question(place)?)?;
        (matches!(key.reach, Reachability::Impossible { .. }) && claimed < key.answer.distance)
            .then_some(key.answer.value)
    }

    /// A cell that undoing would change.
    pub fn cell_to_undo(&self) -> Option<(u16, EntrantId)> {
        first_cell(&self.history.done)
    }

    pub fn cell_to_redo(&self) -> Option<(u16, EntrantId)> {
        first_cell(&self.history.undone)
    }

    pub(in crate::classroom) fn undo(&mut self) {
        if let Some(edit) = self.history.done.pop() {
            let reverse = self.swap_in(edit);
            self.history.undone.push(reverse);
        }
    }

    pub(in crate::classroom) fn redo(&mut self) {
        if let Some(edit) = self.history.undone.pop() {
            let reverse = self.swap_in(edit);
            self.history.done.push(reverse);
        }
    }

    fn edit(&mut self, mut edit: Edit) {
        edit.retain(|(place, entrant, mark)| {
            self.contest.has_rung(*place) && self.contest.mark(*place, *entrant) != mark.as_ref()
        });
        if !edit.is_empty() {
            let reverse = self.swap_in(edit);
            self.history.done.push(reverse);
            self.history.undone.clear();
        }
    }

    /// Returns the edit that takes this one back.
    fn swap_in(&mut self, edit: Edit) -> Edit {
        let before = edit.iter().map(|(place, id, _)| (*place, *id, self.contest.mark(*place, *id).cloned())).collect();
        self.record(edit.into_iter().map(|(place, entrant, mark)| ContestChange::Marked { place, entrant, mark }));
        before
    }
}

impl EarlierMarks {
    /// Marks for a question that was drawn again must not come back on the new one.
    pub(super) fn forget(&mut self, place: u16) {
        for edits in [&mut self.done, &mut self.undone] {
            edits.iter_mut().for_each(|edit| edit.retain(|(at, ..)| *at != place));
            edits.retain(|edit| !edit.is_empty());
        }
    }
}

fn first_cell(edits: &[Edit]) -> Option<(u16, EntrantId)> {
    edits.last()?.first().map(|(place, entrant, _)| (*place, *entrant))
}
