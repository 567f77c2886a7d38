//! A lesson's diagrams, which the pupil moves before its questions.

use std::time::Duration;

use super::{Run, Step};
use crate::course::Lesson;
use crate::practice::Moment;
use crate::view::{Action, Opening};

/// A child who taps quickly must see the last move before the page turns.
const DEAF_AFTER_LAST_MOVE: Duration = Duration::from_millis(500);

pub struct ShownIdea {
    pub lesson: &'static Lesson,
    pub opening: Opening,
    /// Its place among the lesson's frames.
    pub frame: usize,
}

impl Run {
    pub(super) fn go_to_the_question(&mut self) {
        self.go_to(match self.training.idea(&self.record) {
            Some((lesson, opening)) if !lesson.diagrams.is_empty() => {
                Step::Idea(ShownIdea { lesson, opening, frame: 0 })
            }
            _ => Step::Dealing,
        });
    }

    pub(super) fn act_on_the_idea(&mut self, action: Action, now: Moment) {
        let is_deaf = self.is_deaf(now);
        let Step::Idea(idea) = &mut self.step else { return };
        let has_more = idea.frame + 1 < idea.lesson.frames().count();
        match action {
            Action::Left => idea.frame = idea.frame.saturating_sub(1),
            Action::Right | Action::Next if has_more => {
                idea.frame += 1;
                self.deaf_until = now + DEAF_AFTER_LAST_MOVE;
            }
            Action::Next if is_deaf => {}
            Action::Next | Action::Skip => self.go_to(Step::Dealing),
            _ => {}
        }
    }
}
