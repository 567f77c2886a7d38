//! Entering marks, overruling them, and taking either back.

use std::collections::BTreeSet;

use super::Room;
use crate::classroom::{Answer, ContestChange, EntrantId, JudgeId, Mark, PaperMarks, Ruling};

/// The changes that put back what stood before.
type Edit = Vec<ContestChange>;

#[derive(Clone, Default)]
pub struct EarlierMarks {
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

fn marked(place: u16, entrant: EntrantId, answer: Option<Answer>) -> ContestChange {
    ContestChange::Marked { place, entrant, mark: answer.map(Mark::from) }
}

impl Room {
    pub(in crate::classroom) fn mark_as(&mut self, judge: Option<JudgeId>) {
        self.judge = judge;
    }

    /// `None` takes the mark away.
    pub(in crate::classroom) fn mark(&mut self, place: u16, entrant: EntrantId, answer: Option<Answer>) {
        self.edit(vec![marked(place, entrant, answer)]);
    }

    /// Marks those of `cells` that have no mark as right or as wrong, in one step to undo. Wrong also settles the misses
    /// that lack a value.
    pub(in crate::classroom) fn mark_rest(
        &mut self,
        cells: impl IntoIterator<Item = (u16, EntrantId)>,
        are_right: bool,
    ) {
        let mut edit = Vec::new();
        for (place, entrant) in cells {
            let is_unmarked = self.contest.mark(place, entrant).is_none() && !self.awaits_device(place, entrant);
            if are_right && is_unmarked {
                edit.push(marked(place, entrant, self.tick(place)));
            } else if !are_right && (is_unmarked || self.scores.lacks_value(place, entrant)) {
                edit.push(marked(place, entrant, Some(Answer::Wrong)));
            }
        }
        self.edit(edit);
    }

    /// `None` clears the paper. Otherwise only ticks and crosses change.
    pub(in crate::classroom) fn mark_paper(&mut self, entrant: EntrantId, marks: Option<PaperMarks>) {
        let paper = if let Some(PaperMarks::Whole(paper)) = marks { Some(paper) } else { None };
        let mut edit = vec![ContestChange::Summed { entrant, paper }];
        for place in self.paper_places() {
            let Some(marks) = &marks else {
                edit.push(marked(place, entrant, None));
                continue;
            };
            let Some(is_right) = marks.is_right(place) else { break };
            let is_wrong = self.contest.mark(place, entrant).is_some_and(|mark| mark.answer == Answer::Wrong);
            let stays = self.is_judged(place, entrant) || is_wrong && !is_right;
            if !stays {
                edit.push(marked(place, entrant, self.tick_or_miss(place, is_right)));
            }
        }
        self.edit(edit);
    }

    /// Whether a mark holds more than a tick or a cross: a formula, a value of its own or a ruling.
    pub fn is_judged(&self, place: u16, entrant: EntrantId) -> bool {
        self.contest.mark(place, entrant).is_some_and(|mark| match &mark.answer {
            _ if mark.ruling.is_some() => true,
            Answer::Exact | Answer::Wrong | Answer::Missed => false,
            Answer::Value(_) => self.tick(place).as_ref() != Some(&mark.answer),
            Answer::Formula { .. } => true,
        })
    }

    /// The places of the judged marks that stand against what was typed for their paper.
    pub fn judged_otherwise(&self, entrant: EntrantId, marks: &PaperMarks) -> Vec<u16> {
        let differs = |place: &u16| {
            self.scores.questions.contains_key(place)
                && self.is_judged(*place, entrant)
                && marks.is_right(*place) == Some(!self.scores.scored(*place, entrant))
        };
        self.paper_places().into_iter().filter(differs).collect()
    }

    /// The questions that are on everyone's paper.
    pub fn paper_places(&self) -> Vec<u16> {
        self.contest.played().map(|(place, _)| place).filter(|place| self.contest.plan().is_planned(*place)).collect()
    }

    /// A tick stands for the model answer, which is not always exact. `None` until that is known.
    fn tick(&self, place: u16) -> Option<Answer> {
        let model = &self.explanation(place)?.key.answer;
        Some(if model.distance == 0 { Answer::Exact } else { Answer::Value(model.value) })
    }

    /// The mark for an answer on a paper that is marked as a whole.
    pub fn tick_or_miss(&self, place: u16, is_right: bool) -> Option<Answer> {
        if is_right { self.tick(place) } else { Some(Answer::Missed) }
    }

    /// Turns the entrant's result on this question round, or takes an earlier ruling back.
    pub(in crate::classroom) fn overrule(&mut self, place: u16, entrant: EntrantId, reason: String) {
        let mut mark = self.contest.mark(place, entrant).cloned().unwrap_or(Answer::Wrong.into());
        let ruling = if self.scores.scored(place, entrant) { Ruling::Deny } else { Ruling::Award };
        mark.ruling = mark.ruling.xor(Some(ruling));
        mark.reason = mark.ruling.map(|_| reason).unwrap_or_default();
        self.edit(vec![ContestChange::Marked { place, entrant, mark: Some(mark) }]);
    }

    /// The solver's closest value, where an answer claims to be closer still with no formula to show for it.
    pub fn closest_that_is_beaten(&self, place: u16, answer: &Answer) -> Option<i64> {
        let model = &self.explanation(place)?.key.answer;
        let claimed = answer.distance(self.contest.question(place)?)?;
        (claimed < model.distance && !matches!(answer, Answer::Formula { .. })).then_some(model.value)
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
        edit.retain(|change| self.reverse(change).is_some_and(|before| before != *change));
        if !edit.is_empty() {
            let reverse = self.swap_in(edit);
            self.history.done.push(reverse);
            self.history.undone.clear();
        }
    }

    /// `None` for a mark on a question that has not been played.
    fn reverse(&self, change: &ContestChange) -> Option<ContestChange> {
        match *change {
            ContestChange::Marked { place, entrant, .. } if self.contest.is_played(place) => {
                Some(ContestChange::Marked { place, entrant, mark: self.contest.mark(place, entrant).cloned() })
            }
            ContestChange::Summed { entrant, .. } => {
                Some(ContestChange::Summed { entrant, paper: self.contest.paper(entrant) })
            }
            _ => None,
        }
    }

    /// Returns the edit that takes this one back.
    fn swap_in(&mut self, edit: Edit) -> Edit {
        let before = edit.iter().filter_map(|change| self.reverse(change)).collect();
        let papers = BTreeSet::from_iter(edit.iter().filter_map(cell_of).map(|(_, entrant)| entrant));
        let signed = papers.into_iter().filter_map(|entrant| Some(ContestChange::MarkedBy(entrant, self.judge?)));
        self.record(Vec::from_iter(edit.into_iter().chain(signed)));
        before
    }
}

impl EarlierMarks {
    /// Marks for a question that was drawn again must not come back on the new one.
    pub(super) fn forget(&mut self, place: u16) {
        for edits in [&mut self.done, &mut self.undone] {
            edits.iter_mut().for_each(|edit| {
                edit.retain(|change| !matches!(change, ContestChange::Marked { place: at, .. } if *at == place))
            });
            edits.retain(|edit| !edit.is_empty());
        }
    }
}

fn first_cell(edits: &[Edit]) -> Option<(u16, EntrantId)> {
    cell_of(edits.last()?.first()?)
}

fn cell_of(change: &ContestChange) -> Option<(u16, EntrantId)> {
    match *change {
        ContestChange::Marked { place, entrant, .. } => Some((place, entrant)),
        ContestChange::Summed { entrant, .. } => Some((0, entrant)),
        _ => None,
    }
}
