//! Today as one sitting: each of its parts leads on to the next.

use super::trainings::{LessonRun, MixedPractice, of_part};
use super::{Run, RunDice, Step, Training};
use crate::coach::Day;
use crate::practice::{Options, Today};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenAllIsDone {
    /// The pupil has asked for more: the next lesson, or mixed practice.
    GoOn,
    Leave,
}

impl Run {
    /// The first part that is not done.
    pub fn today(chosen: Options, dice: RunDice) -> Self {
        let run = Self::new(Box::new(MixedPractice::default()), chosen, dice);
        Self { is_of_today: true, step: Step::Planning(WhenAllIsDone::GoOn), ..run }
    }

    pub(super) fn plan(&self, today: Day) -> Today {
        Today::plan(&self.history.review, &self.history.progress, self.chosen.level.game(), today)
    }

    pub(super) fn begin_the_next_part(&mut self, when_done: WhenAllIsDone, today: Day) {
        if self.readings > 0 {
            return;
        }
        let plan = self.plan(today);
        let training: Box<dyn Training> = match (plan.next(), self.history.progress.next()) {
            (Some(part), _) => of_part(part, self.chosen.level.game()),
            _ if when_done == WhenAllIsDone::Leave => return self.go_to(Step::Left),
            (None, Some(lesson)) if !plan.is_contestant => Box::new(LessonRun::new(lesson)),
            (None, _) => Box::new(MixedPractice::default()),
        };
        self.start_over(training);
    }
}
