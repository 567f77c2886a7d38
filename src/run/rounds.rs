//! The rounds of a run: dealing each, recording it, and the way on from its result.

use std::time::Duration;

use jiff::ZonedDateTime;
use rand::Rng;

use super::current::{Ended, Playing, with_round};
use super::{Cheer, CurrentRound, DEAF_AFTER_BELL, Dealer, Request, Run, Step};
use crate::coach::{Attempt, AttemptId, Feat, HomeworkHint, JournalRecord, Reviewed, Source, Timing};
use crate::debrief::{Debrief, Disclosure, Solutions};
use crate::practice::{
    Conditions, Dealt, Draft, Ending, Event, Given, Moment, OptionChange, Order, Round, RoundPhase, Seed,
};
use crate::rules::Question;
use crate::view::Action;
use crate::work::{Pending, task};

/// The winning tile is seen to arrive before the result opens.
const PAUSE_ON_WIN: Duration = Duration::from_millis(450);
pub const DEAF_AFTER_HAND_IN: Duration = Duration::from_millis(300);
/// A bell that is noticed within this time was seen. Storing its round takes nothing off the next.
const NOTICED_WITHIN: Duration = Duration::from_secs(2);

pub struct NextQuestion {
    /// Where its round need not wait for the solver.
    known: Option<(Question, Source)>,
    dealing: Pending<Dealt>,
}

impl Run {
    /// The place of the current question, from 0.
    pub(super) fn index(&self) -> usize {
        self.started.saturating_sub(1)
    }

    pub(super) fn has_next(&self) -> bool {
        (self.next.is_some() || self.dealer != Dealer::Training) && !self.is_finished()
    }

    pub(super) fn deal_next(&mut self) {
        self.next = None;
        if self.length().is_some_and(|length| self.started >= length) {
            return;
        }
        let Some(order) = self.training.order(self.started, &self.record, &mut self.dice.questions) else { return };
        let known = if let Order::Known(question, source) = &order { Some((question.clone(), *source)) } else { None };
        let seed = self.training.seed(&self.record).unwrap_or_else(|| Seed::draw(&mut self.dice.questions));
        self.next = Some(NextQuestion { known, dealing: self.jobs.ask(task::Deal { order, seed }) });
    }

    /// Puts the next question on the board, if all is ready for it.
    pub(super) fn start_round(&mut self, now: Moment) {
        self.current = if self.dealer != Dealer::Training {
            return;
        } else if self.next.is_none() {
            return self.finish(now);
        } else if !self.record.game.has_moves() {
            self.take_next(now).map(|(round, solving)| CurrentRound::new(Playing::Formula(round.into()), solving))
        } else if self.readings == 0 {
            // Only the whole history can tell where a puzzle was left.
            self.take_next(now).map(|(round, solving)| CurrentRound::new(Playing::Puzzle(round.into()), solving))
        } else {
            None
        };
        if self.current.is_some() {
            self.started += 1;
            self.next = None;
            if self.training.deals_ahead() {
                self.deal_next();
            }
            self.go_to(Step::Round);
        }
    }

    /// With the solving that it still waits for.
    fn take_next<D: Draft>(&mut self, now: Moment) -> Option<(Round<D>, Option<Pending<Dealt>>)> {
        let next = self.next.as_mut()?;
        let mut solving = None;
        let mut round = if let Some((question, source)) = next.known.take() {
            solving = self.next.take().map(|next| next.dealing);
            Round::known(question, source, self.record.options, now)
        } else {
            let dealt = next.dealing.poll()?;
            self.record.seen.push(dealt.question.fingerprint());
            self.training.note_dealt(&dealt);
            Round::dealt(dealt, self.record.options, self.conditions(), self.unseen_bell.take().unwrap_or(now))
        };
        if let Some(left) = self.history.review.unfinished(round.question()) {
            round.resume(left);
        }
        Some((round, solving))
    }

    pub(super) fn act_in_the_round(&mut self, action: Action, now: Moment) {
        let Some(current) = &mut self.current else { return };
        if let Action::Build(building) = action
            && self.dealer == Dealer::Training
            && current.formula().is_some_and(|round| round.offers_building())
        {
            self.chosen.building = building;
            self.record.options.building = building;
            self.requests.push(Request::Change(OptionChange::Building(self.record.game, building)));
        }
        current.act(action, now);
    }

    /// Returns whether any work was done.
    pub(super) fn advance_round(&mut self, now: Moment, date: &ZonedDateTime) -> bool {
        let Some(current) = &mut self.current else { return false };
        let has_news = current.advance(&mut self.jobs, now);
        if let Some(unfinished) = current.take_changed_puzzle(now) {
            self.requests.push(Request::Store(JournalRecord::Unfinished(unfinished.into())));
        }
        for (question, rung) in current.take_homework_hints() {
            let hint = HomeworkHint { id: AttemptId(self.dice.ids.next_u64()), question, rung };
            self.requests.push(Request::Store(JournalRecord::HomeworkHint(hint)));
        }
        if current.formula().is_some_and(is_cut_short_by_a_sprint) {
            self.finish(now);
        } else if current.ended.is_none() && with_round!(&current.playing, round => round.is_over()) {
            let id = AttemptId(self.dice.ids.next_u64());
            if let Some(attempt) = with_round!(&current.playing, round => round.attempt(id, date)) {
                let attempt = self.history.review.with_earlier_hints(attempt);
                self.requests.push(Request::StoreAttempt(attempt.clone().into()));
                current.ended = Some(Ended { attempt, at: now, is_stored: false });
            }
        } else if current.ended.as_ref().is_some_and(|ended| ended.is_stored)
            && self.readings == 0
            && self.next_wake().is_none_or(|opens| now >= opens)
        {
            self.leave_the_round(now);
        }
        has_news
    }

    /// When [`Self::advance`] has something to do that neither a clock nor any work announces.
    pub fn next_wake(&self) -> Option<Moment> {
        let current = self.current.as_ref()?;
        let ended = current.ended.as_ref()?;
        (matches!(self.step, Step::Round) && current.is_won_by_a_tile()).then(|| ended.at + PAUSE_ON_WIN)
    }

    fn leave_the_round(&mut self, now: Moment) {
        let Some(current) = &mut self.current else { return };
        let Some(Ended { attempt, at, .. }) = current.ended.take() else { return };
        let is_leaving = current.is_leaving;
        let conditions = with_round!(&current.playing, round => round.conditions());
        let was_caught = with_round!(&current.playing, round => round.was_ended_by_bell());
        let feat = Feat::of(&attempt, self.history.review.attempts.iter().chain(&self.record.attempts));
        // A pupil who was placed beyond a technique has not just learnt it.
        let feat = feat
            .filter(|feat| !matches!(feat, Feat::FirstOf(technique) if self.history.progress.has_skipped(*technique)));
        if attempt.is_good_enough() && conditions != Conditions::Contest && !is_leaving {
            self.requests.push(Request::Cheer(if feat.is_some() { Cheer::Feat } else { Cheer::Right }));
        }
        let reviewed = Reviewed::within_its_run(attempt.clone());
        self.training.note_attempt(&reviewed);
        self.record.attempts.push(reviewed);
        if !self.training.deals_ahead() {
            self.deal_next();
        }
        self.renew_the_race();
        match conditions {
            _ if is_leaving => self.finish(now),
            Conditions::Practice => {
                self.deaf_until = at + if was_caught { DEAF_AFTER_BELL } else { DEAF_AFTER_HAND_IN };
                self.show_result(attempt, feat, now);
            }
            Conditions::Sprint { .. } if attempt.timing == Timing::AtBell => self.finish(now),
            _ => self.go_on(now),
        }
    }

    fn show_result(&mut self, attempt: Attempt, feat: Option<Feat>, now: Moment) {
        let Some(current) = &self.current else { return };
        let judgement = current.formula().and_then(|round| round.given()?.judgement()).cloned();
        let mut debrief = Debrief::new(attempt, judgement, &mut self.jobs);
        debrief.feat = feat;
        match &current.playing {
            Playing::Formula(round) => {
                if debrief.attempt.timing == Timing::AtBell && !debrief.attempt.scores() {
                    debrief.disclosure = Disclosure::WhenAsked;
                }
                debrief.unfinished = Some(round.workings().clone().into_editor()).filter(|editor| !editor.is_empty());
                debrief.solutions = round
                    .analysis()
                    .and_then(|analysis| Solutions::new(round.question(), analysis.clone(), round.model().cloned()))
                    .map(|solutions| solutions.with_all_ways_if_few(&mut self.jobs));
                if self.dealer == Dealer::Training {
                    debrief.fact_to_learn = debrief.attempt.fact_to_learn(&self.history.review.facts);
                }
            }
            Playing::Puzzle(round) => {
                debrief.plan = round.analysis().and_then(|analysis| analysis.plan.clone());
                if debrief.plan.is_none() {
                    return self.finish(now);
                }
                // The history may still hold this puzzle as unfinished.
                self.read_history();
            }
        }
        self.go_to(Step::Result(debrief.into()));
    }

    pub(super) fn act_on_the_result(&mut self, action: Action, now: Moment) {
        let is_deaf = self.is_deaf(now);
        let (Step::Result(debrief), Some(current)) = (&mut self.step, &mut self.current) else { return };
        let is_kept_back = debrief.disclosure == Disclosure::WhenAsked;
        match (action, &mut current.playing) {
            (Action::OtherWays, _) => debrief.toggle_other_ways(),
            // Each key shows that the pupil has not looked up yet.
            (Action::Type(_), Playing::Formula(round)) if is_deaf && round.was_ended_by_bell() => {
                self.deaf_until = now + DEAF_AFTER_BELL;
            }
            _ if is_deaf => {}
            (Action::ShowAnswer, _) if is_kept_back => debrief.disclosure = Disclosure::Now,
            (Action::KeepTrying, Playing::Formula(round)) if is_kept_back => {
                round.handle(Event::GoOnLate(debrief.attempt.id), now);
                self.go_to(Step::Round);
            }
            (Action::Again, Playing::Puzzle(round)) => {
                *current = CurrentRound::new(Playing::Puzzle(round.again(now).into()), None);
                self.go_to(Step::Round);
            }
            (Action::Next, _) => self.go_on(now),
            _ => {}
        }
    }

    pub(super) fn go_on(&mut self, now: Moment) {
        if !self.has_next() {
            return self.finish(now);
        }
        if self.training.has_a_break_before(self.started) {
            self.deaf_until = now + DEAF_AFTER_BELL;
            return self.go_to(Step::Introduction);
        }
        if let Some(round) = self.current.as_ref().and_then(CurrentRound::formula)
            && round.conditions() == Conditions::Contest
            && round.was_ended_by_bell()
        {
            self.unseen_bell = round.rang().filter(|rang| now > *rang + NOTICED_WITHIN);
        }
        self.go_to_the_question();
    }

    /// A round that must be on the record is given up, and left once it is stored.
    pub(super) fn stop(&mut self, now: Moment) {
        let (Step::Round, Some(current)) = (&self.step, &mut self.current) else { return self.finish(now) };
        if let Some(unfinished) = current.unfinished(now) {
            if unfinished.is_begun() {
                self.requests.push(Request::Store(JournalRecord::Unfinished(unfinished.into())));
            }
        } else if current.must_be_recorded() {
            current.is_leaving = true;
            return current.act(Action::GiveUp, now);
        }
        self.finish(now);
    }
}

/// The end of a sprint may come a moment into a question, which is no miss.
fn is_cut_short_by_a_sprint<D: Draft>(round: &Round<D>) -> bool {
    matches!(round.conditions(), Conditions::Sprint { .. })
        && matches!(round.phase(), RoundPhase::Over(Ending { timing: Timing::AtBell, given: Given::Nothing }))
        && !round.has_slept()
}
