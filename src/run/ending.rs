//! The end of a run: its prize, its review, and the runs that follow it. A mock contest from the journal starts here too.

use rand::SeedableRng;

use super::today::WhenAllIsDone;
use super::trainings::{Cure, Misses, Mock, of_part};
use super::{AfterLastRound, DEAF_AFTER_BELL, Dealer, Prize, Request, Run, RunDice, Step, Training};
use crate::coach::{Day, Finding, Forecast, Source, diagnose};
use crate::practice::{Conditions, Moment, OptionChange, Options, PastMock, TodayPart};
use crate::solver::Band;
use crate::view::Action;

#[derive(Default)]
pub struct Conclusion {
    pub prize: Prize,
    /// The costliest first.
    pub causes: Vec<Finding>,
    /// After a mock contest.
    pub forecast: Option<Forecast>,
    pub next_part: Option<TodayPart>,
}

impl Run {
    /// The rest of a mock contest.
    pub fn resume(past: PastMock, chosen: Options, dice: RunDice) -> Self {
        let mut run = Self::new(Box::new(Mock::carrying_on(&past)), chosen, dice);
        run.carry_on(past.id, past.attempts);
        run
    }

    /// Its summary, with no cheer.
    pub fn reopen(past: PastMock, chosen: Options, dice: RunDice) -> Self {
        let mut run = Self::resume(past, chosen, dice);
        run.step = Step::End(Some(Conclusion { causes: run.causes(), ..Conclusion::default() }.into()));
        run.renew_the_race();
        run
    }

    pub(super) fn finish(&mut self, now: Moment) {
        self.next = None;
        let has_summary = match self.training.after_last_round() {
            AfterLastRound::Summary => !self.record.attempts.is_empty(),
            AfterLastRound::SummaryIfFinished => self.is_finished() && !self.record.attempts.is_empty(),
            AfterLastRound::Back => false,
        };
        if !has_summary && self.is_of_today && self.is_finished() && matches!(self.step, Step::Dealing) {
            self.read_history();
            return self.go_to(Step::Planning(WhenAllIsDone::Leave));
        }
        if !has_summary {
            return self.go_to(Step::Left);
        }
        // A contest or a sprint ends while the pupil is still typing.
        let is_caught = self.conditions() != Conditions::Practice && self.dealer == Dealer::Training;
        self.deaf_until = if is_caught { now + 2 * DEAF_AFTER_BELL } else { Moment::ZERO };
        self.read_history();
        self.go_to(Step::End(None));
    }

    fn causes(&self) -> Vec<Finding> {
        if self.dealer != Dealer::Training || !self.training.is_reviewed() || !self.record.game.is_level() {
            return Vec::new();
        }
        let attempts = self.record.first_tries().map(|reviewed| &*reviewed.attempt);
        diagnose(attempts.filter(|attempt| !attempt.source.is_of_the_course()))
    }

    pub(super) fn conclude(&mut self, today: Day) {
        if self.readings > 0 {
            return;
        }
        let prize = self.training.prize(&self.record, &self.history);
        if let Some(level) = prize.level
            && level.game() > self.chosen.level.game()
        {
            self.chosen.level = level;
            self.requests.push(Request::Change(OptionChange::Level(level)));
        }
        if let Some(digits) = prize.digits {
            self.chosen = Options { digits, band: Some(Band::Medium), ..self.chosen };
            self.requests.push(Request::Change(OptionChange::Difficulty(digits, Band::Medium)));
        }
        self.requests.extend(prize.outfit.map(Request::Wear));
        self.requests.extend(prize.cheer.map(Request::Cheer));
        let next_part = if self.is_of_today && self.is_finished() { self.plan(today).next().cloned() } else { None };
        let is_a_mock = self.record.attempts.iter().any(|one| one.attempt.source == Source::Mock(self.record.id));
        let forecast = if is_a_mock { Forecast::of(&self.history.review, self.record.game) } else { None };
        self.go_to(Step::End(Some(Conclusion { prize, causes: self.causes(), forecast, next_part }.into())));
    }

    pub(super) fn act_at_the_end(&mut self, action: Action, now: Moment) {
        let Step::End(Some(conclusion)) = &self.step else { return };
        match action {
            _ if self.is_deaf(now) || self.readings > 0 => {}
            Action::Back | Action::Stop => self.go_to(Step::Left),
            Action::Again => self.start_over(self.training.again()),
            Action::Cure if let Some(costliest) = conclusion.causes.first() => {
                self.start_over(Box::new(Cure::new(costliest, self.record.game)))
            }
            Action::Retry if let Some(misses) = Misses::of(&self.record) => self.start_over(Box::new(misses)),
            Action::Next if let Some(part) = &conclusion.next_part => {
                self.start_over(of_part(part, self.chosen.level.game()))
            }
            Action::Next if let Some(following) = self.training.following(&self.history) => self.start_over(following),
            _ => {}
        }
    }

    pub(super) fn start_over(&mut self, training: Box<dyn Training>) {
        let dice = RunDice { questions: self.dice.questions.fork(), ids: self.dice.ids.fork() };
        let mut run = Self::unbegun(training, self.chosen, dice);
        run.is_of_today = self.is_of_today;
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
