//! What can be read off a round: by the screen, by the hints and by the journal.

use std::time::Duration;

use jiff::ZonedDateTime;

use super::{BEAT, Conditions, Draft, Ending, Given, Moment, Round, RoundPhase};
use crate::coach::{Attempt, AttemptId, Benchmark, Entry, Lead, Outcome, Rung, Source, Timing, Unfinished};
use crate::course::{Help, Lesson};
use crate::rules::{Judgement, Question};
use crate::solver::Analysis;

impl<D: Draft> Round<D> {
    /// The record of a round that is over, once the solver has its answer too. A room does not wait for its key.
    pub fn attempt(&self, id: AttemptId, at: &ZonedDateTime) -> Option<Attempt> {
        let RoundPhase::Over(ending) = &self.phase else { return None };
        if self.analysis.is_none() && !self.conditions.is_in_a_room() {
            return None;
        }
        Some(Attempt {
            id,
            at: at.timestamp(),
            utc_offset_seconds: at.offset().seconds(),
            question: self.question.clone(),
            source: self.source,
            entry: self.options.entry,
            limit_seconds: self.options.limit_seconds,
            millis: millis(self.banked),
            timing: ending.timing,
            pauses: self.pauses,
            live_value: self.options.live_value,
            hints: self.hints_taken.clone(),
            wrong_tries: self.wrong_tries,
            fouls: self.fouls.clone(),
            answer: ending.given.judgement().and_then(Judgement::canonical).or_else(|| self.draft.kept()),
            outcome: match &ending.given {
                Given::Nothing => Outcome::NoAnswer,
                Given::Answer(judgement) => (&judgement.verdict).into(),
                Given::NoSolution => Outcome::NoSolution,
                Given::WinningMoves => Outcome::Exact,
            },
            solver: self.analysis.as_ref().and_then(|analysis| Benchmark::of(analysis, self.model.as_ref())),
            difficulty: self.difficulty,
        })
    }

    /// What to keep of a round that is left now. `None` where nothing is kept.
    pub fn unfinished(&self, now: Moment) -> Option<Unfinished> {
        if self.is_over() {
            return None;
        }
        Some(Unfinished {
            moves: self.draft.kept()?,
            question: self.question.clone(),
            source: self.source,
            millis: millis(self.elapsed(now)),
            hints: self.hints_taken.clone(),
        })
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.lesson
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn model(&self) -> Option<&Lead> {
        self.model.as_ref()
    }

    /// A lesson without a limit shows no time at all, and a room has its own clock.
    pub fn has_clock(&self) -> bool {
        !self.conditions.is_in_a_room() && (self.lesson.is_none() || self.options.limit_seconds.is_some())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, RoundPhase::Over(_))
    }

    pub fn given(&self) -> Option<&Given> {
        if let RoundPhase::Over(ending) = &self.phase { Some(&ending.given) } else { None }
    }

    pub fn hints_taken(&self) -> &[Rung] {
        &self.hints_taken
    }

    /// How far the digit at `position` has come out in the draw, from 0 to 1. The target comes after the digits.
    pub fn shown(&self, position: usize, now: Moment) -> f32 {
        match self.phase {
            RoundPhase::Drawing { since } => {
                let beats = position + usize::from(position >= self.question.numbers().len());
                (now.saturating_sub(since).div_duration_f32(BEAT) - beats as f32).clamp(0.0, 1.0)
            }
            RoundPhase::Paused(_) => 0.0,
            _ => 1.0,
        }
    }

    /// Whether the keypad is still put away, because the pupil works on paper.
    pub fn is_on_paper(&self) -> bool {
        let is_before_copying = matches!(self.phase, RoundPhase::Drawing { .. } | RoundPhase::Playing);
        self.works_on == Entry::Paper && is_before_copying
    }

    /// Whether the round ended with no action of the pupil's.
    pub fn was_ended_by_bell(&self) -> bool {
        self.works_on == Entry::Screen && matches!(self.phase, RoundPhase::Over(Ending { timing: Timing::AtBell, .. }))
    }

    pub(super) fn limit(&self) -> Option<Duration> {
        if self.is_late() {
            return None;
        }
        Some(Duration::from_secs(self.options.limit_seconds?.into()).saturating_sub(self.spent_before()))
    }

    fn spent_before(&self) -> Duration {
        if let Conditions::Sprint { spent } = self.conditions { spent } else { Duration::ZERO }
    }

    /// The time and the limit that the clock shows.
    pub fn clock(&self, now: Moment) -> (Duration, Option<Duration>) {
        (self.spent_before() + self.elapsed(now), self.limit().map(|limit| self.spent_before() + limit))
    }

    pub fn conditions(&self) -> Conditions {
        self.conditions
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn elapsed(&self, now: Moment) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// Whether the computer slept during this round of a mock contest or a sprint.
    pub fn has_slept(&self) -> bool {
        self.conditions != Conditions::Practice && self.pauses > 0
    }

    pub fn rang(&self) -> Option<Moment> {
        self.rang
    }

    pub fn is_late(&self) -> bool {
        self.late_after.is_some()
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn table(&self) -> &Question {
        &self.table
    }

    pub fn wrong_tries(&self) -> u8 {
        self.wrong_tries
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    pub fn phase(&self) -> &RoundPhase {
        &self.phase
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
