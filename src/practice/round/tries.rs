//! How a lesson leaves the thinking to the pupil: it asks what a step makes, and counts the tries that were wrong.

use super::{FormulaRound, Notice};
use crate::course::{Help, Lesson};
use crate::editor::{Edit, Refusal};
use crate::expr::characters::plain;

impl FormulaRound {
    /// Whether it is an early lesson on tiles that a pupil plays at their own pace.
    pub fn is_on_first_tiles(&self) -> bool {
        self.conditions.is_for_learning()
            && self.lesson.is_some_and(Lesson::is_early)
            && self.draft.workings.steps().is_some()
    }

    pub(super) fn steps_made(&self) -> usize {
        self.draft.workings.steps().map_or(0, |steps| steps.done().len())
    }

    /// Whether the tiles have made as many steps as the answer has, and missed the target.
    pub fn has_missed_on_tiles(&self) -> bool {
        self.hints_by_pointing() && self.steps_made() + 1 == self.question.numbers().len() && !self.is_won_on_tiles()
    }

    /// While the pupil is asked what the last step makes: the digits that they have given so far.
    pub fn stated(&self) -> Option<&str> {
        self.draft.stated.as_deref()
    }

    /// The value of the tile that was made last.
    pub fn last_result(&self) -> Option<String> {
        Some(self.draft.workings.steps()?.done().last()?.result.to_string())
    }

    /// Whether an edit goes no further. While a result is asked for, or after a miss, the tiles only go back.
    pub(super) fn holds_back(&mut self, edit: &Edit) -> bool {
        if !self.is_on_first_tiles() || self.draft.stated.is_none() && !self.has_missed_on_tiles() {
            return false;
        }
        match (edit, &mut self.draft.stated) {
            (Edit::Backspace | Edit::Delete, Some(stated)) if !stated.is_empty() => stated.clear(),
            (Edit::Undo | Edit::Backspace | Edit::Delete | Edit::Clear, _) => {
                self.draft.stated = None;
                return false;
            }
            (Edit::Type(key), Some(stated)) if plain(*key).is_ascii_digit() => {
                let stated = format!("{stated}{}", plain(*key));
                self.check_what_is_stated(stated);
            }
            _ => {}
        }
        true
    }

    /// A wrong number is judged when it is as long as the right one, so that no digit can be guessed by itself.
    fn check_what_is_stated(&mut self, stated: String) {
        let result = self.last_result().unwrap_or_default();
        self.draft.notice = None;
        self.draft.stated = if stated == result {
            None
        } else if stated.len() < result.len() && (self.help != Help::Guided || result.starts_with(&stated)) {
            Some(stated)
        } else {
            self.note_wrong_try();
            self.draft.notice = Some(Notice::WrongResult(stated));
            Some(String::new())
        };
    }

    /// Call it after an edit.
    pub(super) fn check_the_step(&mut self, steps_before: usize) {
        let is_new = self.is_on_first_tiles() && self.steps_made() > steps_before && !self.is_won_on_tiles();
        let is_refused = matches!(self.draft.notice, Some(Notice::Refused(Refusal::BelowZero | Refusal::Uneven)));
        if is_refused || is_new && self.has_missed_on_tiles() {
            self.note_wrong_try();
        } else if is_new {
            self.draft.stated = Some(String::new());
        }
    }

    pub(super) fn note_wrong_try(&mut self) {
        if self.lesson.is_some() && self.conditions.is_for_learning() && self.help != Help::Guided {
            self.wrong_tries = self.wrong_tries.saturating_add(1);
        }
    }
}
