//! The end of a run: its prize, and the runs that follow it. A mock contest from the journal starts here too.

use rand::SeedableRng;

use super::trainings::Mock;
use super::{AfterLastRound, DEAF_AFTER_BELL, Dealer, Prize, Request, Run, RunDice, Step, Training};
use crate::practice::{Conditions, Moment, Options, PastMock};
use crate::view::Action;

impl Run {
    /// The rest of a mock contest.
    pub fn resume(past: PastMock, chosen: Options, dice: RunDice) -> Self {
        let mut run = Self::new(Box::new(Mock::carrying_on(&past)), chosen, dice);
        run.started = past.attempts.len();
        run.record.id = past.id;
        run.record.attempts = past.attempts;
        run
    }

    /// Its summary, with no cheer.
    pub fn reopen(past: PastMock, chosen: Options, dice: RunDice) -> Self {
        Self { step: Step::End(Some(Prize::default())), ..Self::resume(past, chosen, dice) }
    }

    pub(super) fn finish(&mut self, now: Moment) {
        self.next = None;
        let has_summary = match self.training.after_last_round() {
            AfterLastRound::Summary => !self.record.attempts.is_empty(),
            AfterLastRound::SummaryIfFinished => self.is_finished() && !self.record.attempts.is_empty(),
            AfterLastRound::Back => false,
        };
        if !has_summary {
            return self.go_to(Step::Left);
        }
        // A contest or a sprint ends while the pupil is still typing.
        let is_caught = self.conditions() != Conditions::Practice && self.dealer == Dealer::Training;
        self.deaf_until = if is_caught { now + 2 * DEAF_AFTER_BELL } else { Moment::ZERO };
        self.read_history();
        self.go_to(Step::End(None));
    }

    pub(super) fn give_the_prize(&mut self) {
        if self.readings > 0 {
            return;
        }
        let prize = self.training.prize(&self.record, &self.history);
        if let Some(level) = prize.level
            && level.game() > self.chosen.level.game()
        {
            self.chosen.level = level;
            self.requests.push(Request::SetLevel(level));
        }
        self.requests.extend(prize.cheer.map(Request::Cheer));
        self.go_to(Step::End(Some(prize)));
    }

    pub(super) fn act_at_the_end(&mut self, action: Action, now: Moment) {
        match action {
            _ if self.is_deaf(now) || self.readings > 0 => {}
            Action::Back | Action::Stop => self.go_to(Step::Left),
            Action::Again => self.start_over(self.training.again()),
            Action::Next if let Some(following) = self.training.following(&self.history) => self.start_over(following),
            _ => {}
        }
    }

    fn start_over(&mut self, training: Box<dyn Training>) {
        let dice = RunDice { questions: self.dice.questions.fork(), ids: self.dice.ids.fork() };
        let mut run = Self::unbegun(training, self.chosen, dice);
        run.steps_taken = self.steps_taken + 1;
        run.requests = self.take_requests();
        run.read_history();
        *self = run;
    }

    /// Whether it shows its summary.
    pub fn has_ended(&self) -> bool {
        matches!(self.step, Step::End(_))
    }
}
