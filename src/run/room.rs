//! A run at a seat of the live room. The room asks the questions, rings the bell and keeps the marks.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::current::Playing;
use super::{CurrentRound, Dealer, Run, RunDice, Step, Training};
use crate::coach::{Attempt, Lead, Outcome, Reviewed};
use crate::debrief::{Debrief, Disclosure, Solutions};
use crate::practice::{FormulaEvent, FormulaRound, Moment, Options, RoomQuestion, Round};
use crate::rules::{Judgement, Limit, Verdict};
use crate::view::Action;

/// What the room has made of an answer.
pub struct RoomMark<'a> {
    pub attempt: Attempt,
    /// That of the key. `None` where no answer may be shown.
    pub lead: Option<&'a Lead>,
}

impl CurrentRound {
    pub fn asked(question: RoomQuestion, now: Moment) -> Self {
        Self::new(Playing::Formula(Round::in_a_room(question, now).into()), None)
    }
}

impl Run {
    pub fn in_a_room(training: Box<dyn Training>, options: Options) -> Self {
        // Nothing is dealt here, and no id is stored.
        let dice = RunDice { questions: StdRng::seed_from_u64(0), ids: StdRng::seed_from_u64(0) };
        Self { dealer: Dealer::Room(None), step: Step::Dealing, ..Self::unbegun(training, options, dice) }
    }

    /// Returns the round that was on the board, which the room may come back to.
    pub fn turn_to(&mut self, round: Option<CurrentRound>) -> Option<CurrentRound> {
        self.go_to(if round.is_some() { Step::Round } else { Step::Dealing });
        std::mem::replace(&mut self.current, round)
    }

    /// `None` for a puzzle too.
    pub fn round(&self) -> Option<&FormulaRound> {
        self.current.as_ref()?.formula()
    }

    pub fn round_mut(&mut self) -> Option<&mut FormulaRound> {
        self.current.as_mut()?.formula_mut()
    }

    /// Nobody can pause or stop a room from a seat.
    pub(super) fn act_in_the_room(&mut self, action: Action, now: Moment) {
        let is_at_own_pace = self.round().is_some_and(|round| round.conditions().is_at_own_pace());
        match (action, &self.step) {
            (_, Step::Round) => self.act_in_the_round(action, now),
            (Action::Next, Step::Result(_)) if is_at_own_pace => self.go_on(now),
            _ => {}
        }
    }

    /// Takes an action only as far as it makes the draft and its hints. It ends no question.
    pub fn restore(&mut self, action: Action, now: Moment) {
        let Some(current) = &mut self.current else { return };
        if matches!(action, Action::Build(_) | Action::Hint) {
            current.act(action, now);
        } else if let Some(round) = current.formula_mut()
            && !round.is_over()
            && let Some(edit) = action.edit(round.workings().editor())
        {
            round.send(FormulaEvent::Restore(edit), now);
        }
    }

    pub fn show_mark(&mut self, RoomMark { attempt, lead }: RoomMark) {
        let Some(round) = self.current.as_mut().and_then(CurrentRound::formula_mut) else { return };
        let judgement = match &attempt.answer {
            // The referee has given up on it once.
            Some(_) if attempt.outcome == Outcome::TooLarge => {
                Some(Judgement { verdict: Verdict::TooLarge(Limit::Work), formula: None })
            }
            Some(answer) => round.judge_at_once(answer),
            None => None,
        };
        let mut debrief = match std::mem::replace(&mut self.step, Step::Dealing) {
            // Its verdict and its fix stand while the room changes its mind about the points.
            Step::Result(mut earlier) if earlier.attempt.answer == attempt.answer => {
                earlier.attempt = attempt;
                earlier
            }
            _ => Debrief::new(attempt, judgement, &mut self.jobs).into(),
        };
        if debrief.attempt.answer.is_none() && round.handed_in().is_none() && !round.workings().is_empty() {
            debrief.unfinished = Some(round.workings().clone().into_editor());
        }
        debrief.solutions = lead
            .zip(round.analysis())
            .and_then(|(lead, analysis)| Solutions::new(round.question(), analysis.clone(), Some(lead.clone())));
        debrief.disclosure = if debrief.solutions.is_some() { Disclosure::Now } else { Disclosure::Never };
        self.go_to(Step::Result(debrief));
    }

    pub fn debrief(&self) -> Option<&Debrief> {
        if let Step::Result(debrief) = &self.step { Some(debrief) } else { None }
    }

    pub fn is_in_a_round(&self) -> bool {
        matches!(self.step, Step::Round)
    }

    /// The room allows another try.
    pub fn reopen_round(&mut self, now: Moment) {
        let Some(current) = &mut self.current else { return };
        current.ended = None;
        if let Some(round) = current.formula_mut() {
            round.reopen(now);
        }
        self.go_to(Step::Round);
    }

    /// At the pupil's own pace, the room's marks are this run's record, so a teacher's correction and a crash change nothing else.
    pub fn set_attempts(&mut self, attempts: Vec<Attempt>, questions: usize, now: Moment) {
        self.dealer = Dealer::Room(Some(questions));
        self.record.attempts = attempts.into_iter().map(Reviewed::within_its_run).collect();
        match self.step {
            Step::Dealing | Step::End(_) | Step::Left => self.go_on(now),
            // The teacher has made the last question void while the pupil was at it.
            Step::Round if self.is_finished() && self.round().is_some_and(|round| !round.is_over()) => self.go_on(now),
            Step::Planning(_)
            | Step::Preparing
            | Step::Facts(_)
            | Step::Introduction
            | Step::Idea(_)
            | Step::Round
            | Step::Result(_) => {}
        }
    }
}
