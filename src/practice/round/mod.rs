//! One question, from the draw to its end: its states, and the events that lead between them.

mod facts;

use std::time::Duration;

use super::{Dealt, Options, Preview};
use crate::coach::{AttemptId, Entry, Guide, Hint, Rung, Source, Timing};
use crate::editor::{Building, Edit, Refusal, Workings};
use crate::expr::Syntax;
use crate::games::{Scoring, Usage};
use crate::rules::{FoulCode, Judgement, Question, Rule, Verdict, judge, unused_numbers};
use crate::solver::{Analysis, Difficulty};

/// The time since some fixed start, on a clock that never runs backwards.
pub type Moment = Duration;

/// One beat of the draw. Each digit takes one, the target two, and the clock starts one later.
const BEAT: Duration = Duration::from_millis(300);

/// Outside practice there are no hints, pauses or late tries, and nothing is worked out for the pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conditions {
    Practice,
    /// A finished answer stands as it is handed in, foul or not.
    Contest,
    /// The limit is the whole run's, and earlier rounds have spent some of it.
    Sprint {
        spent: Duration,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundPhase {
    Drawing {
        since: Moment,
    },
    /// Working on screen or on paper, with the clock running.
    Playing,
    Paused(ClockStop),
    /// Typing in an answer from paper, with the clock stopped.
    Copying(Timing),
    Over(Ending),
}

/// Why a clock stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockStop {
    Asked,
    /// Nobody could see it.
    Away,
}

/// A time in which the round was not on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub since: Moment,
    /// Otherwise the window was only hidden.
    pub has_slept: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub timing: Timing,
    pub given: Given,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    Nothing,
    Answer(Judgement),
    NoSolution,
}

impl Given {
    pub fn judgement(&self) -> Option<&Judgement> {
        if let Self::Answer(judgement) = self { Some(judgement) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Edit(Edit),
    Build(Building),
    HandIn,
    CallNoSolution,
    GiveUp,
    Pause,
    Resume,
    /// Go on without a clock, after the bell ended this attempt.
    GoOnLate(AttemptId),
    Hint(Box<Guide>),
}

/// What the pupil is told about their last action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// A foul, `too-large`, or a miss where only an exact answer counts. Each can still be mended.
    Verdict(Verdict),
}

#[derive(Clone, Debug)]
pub struct Round {
    question: Question,
    source: Source,
    options: Options,
    conditions: Conditions,
    analysis: Option<Analysis>,
    difficulty: Option<Difficulty>,
    phase: RoundPhase,
    /// A pupil who began on paper mends a foul, or goes on late, on the screen.
    works_on: Entry,
    workings: Workings,
    preview: Option<Preview>,
    /// The referee's word on an answer whose live value is the target.
    on_target: Option<Verdict>,
    notice: Option<Notice>,
    /// Time on the clock up to `running_since`.
    banked: Duration,
    running_since: Option<Moment>,
    /// When the time ran out, which may be long before that was noticed.
    rang: Option<Moment>,
    late_after: Option<AttemptId>,
    pauses: u32,
    fouls: Vec<FoulCode>,
    guide: Option<Guide>,
    hints_taken: Vec<Rung>,
}

impl Round {
    pub fn dealt(dealt: Dealt, options: Options, conditions: Conditions, now: Moment) -> Self {
        let mut round = Self { conditions, ..Self::own(dealt.question.clone(), options, now) };
        round.set_solved(dealt);
        if !matches!(conditions, Conditions::Sprint { .. }) && !round.question.game().has_fixed_digits() {
            (round.phase, round.running_since) = (RoundPhase::Drawing { since: now }, None);
        }
        round
    }

    /// A question that the pupil knows already, so the clock starts at once and the solver catches up.
    pub fn own(question: Question, options: Options, now: Moment) -> Self {
        Self {
            workings: Workings::new(&question, options.building),
            question,
            source: Source::Own,
            options,
            conditions: Conditions::Practice,
            analysis: None,
            difficulty: None,
            phase: RoundPhase::Playing,
            works_on: options.entry,
            preview: None,
            on_target: None,
            notice: None,
            banked: Duration::ZERO,
            running_since: Some(now),
            rang: None,
            late_after: None,
            pauses: 0,
            fouls: Vec::new(),
            guide: None,
            hints_taken: Vec::new(),
        }
    }

    pub fn set_solved(&mut self, dealt: Dealt) {
        (self.source, self.analysis, self.difficulty) = (dealt.source, Some(dealt.analysis), dealt.difficulty);
    }

    /// Ends the draw or rings the bell, if it is time.
    pub fn tick(&mut self, now: Moment) {
        if let RoundPhase::Drawing { since } = self.phase {
            let start = since + BEAT * (self.question.numbers().len() as u32 + 3);
            if now >= start {
                (self.phase, self.running_since) = (RoundPhase::Playing, Some(start));
            }
        }
        if self.phase == RoundPhase::Playing
            && let Some(limit) = self.limit().filter(|limit| self.elapsed(now) >= *limit)
        {
            self.rang = Some(now.saturating_sub(self.elapsed(now) - limit));
            (self.banked, self.running_since) = (limit, None);
            match self.works_on {
                Entry::Paper => self.phase = RoundPhase::Copying(Timing::AtBell),
                Entry::Screen if self.is_finished() => self.end(Timing::AtBell, Given::Answer(self.judgement()), now),
                Entry::Screen => self.end(Timing::AtBell, Given::Nothing, now),
            }
        }
    }

    /// In practice an absence is a pause. Otherwise the clock has run on, and only a sleep, which stops it, is one.
    pub fn come_back(&mut self, absence: Absence, now: Moment) {
        let is_practice = self.conditions == Conditions::Practice;
        let is_timed = |round: &Self| matches!(round.phase, RoundPhase::Drawing { .. } | RoundPhase::Playing);
        if !is_timed(self) || !is_practice && !absence.has_slept {
            return;
        }
        let stopped = if is_practice { absence.since } else { now };
        self.pauses += 1;
        self.tick(stopped);
        if is_timed(self) {
            self.stop_clock(stopped);
            self.phase = RoundPhase::Paused(ClockStop::Away);
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, RoundPhase::Paused(_))
    }

    pub fn handle(&mut self, event: Event, now: Moment) {
        self.tick(now);
        match (event, &self.phase) {
            (Event::Pause | Event::Hint(_) | Event::GoOnLate(_) | Event::Build(_), _)
                if self.conditions != Conditions::Practice => {}
            (Event::Edit(edit), _) if self.takes_typing() => self.edit(|workings| workings.apply(&edit)),
            (Event::Build(building), _) => self.edit(|workings| {
                workings.change_to(building);
                Ok(())
            }),
            (Event::CallNoSolution, RoundPhase::Playing) if self.may_be_called() => {
                self.end(self.timing(), Given::NoSolution, now)
            }
            (Event::HandIn, _) if self.takes_typing() => self.hand_in(now),
            (Event::HandIn, RoundPhase::Playing) => {
                self.stop_clock(now);
                self.phase = RoundPhase::Copying(Timing::InTime);
            }
            (Event::GiveUp, RoundPhase::Playing | RoundPhase::Paused(_) | RoundPhase::Copying(_)) => {
                self.end(self.timing(), Given::Nothing, now)
            }
            (Event::Pause, RoundPhase::Playing) => {
                self.stop_clock(now);
                self.pauses += 1;
                self.phase = RoundPhase::Paused(ClockStop::Asked);
            }
            (Event::Resume, RoundPhase::Paused(_)) => {
                (self.phase, self.running_since) = (RoundPhase::Playing, Some(now))
            }
            (Event::GoOnLate(after), RoundPhase::Over(Ending { timing: Timing::AtBell, .. })) => {
                self.late_after = Some(after);
                self.go_on_on_screen(now);
                self.fouls.clear();
            }
            (Event::Hint(guide), RoundPhase::Playing | RoundPhase::Paused(_) | RoundPhase::Copying(_)) => {
                let next = guide.ladder.iter().map(Hint::rung).find(|rung| Some(rung) > self.hints_taken.last());
                self.hints_taken.extend(next);
                self.guide = Some(*guide);
            }
            _ => {}
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Workings) -> Result<(), Refusal>) {
        let before = self.workings.text();
        let result = edit(&mut self.workings);
        let has_changed = self.workings.text() != before;
        // The mark on a foul stays while the caret moves to it.
        if has_changed || !matches!((&result, &self.notice), (Ok(()), Some(Notice::Verdict(_)))) {
            self.notice = result.err().map(Notice::Refused);
        }
        // A warning about a dead end goes when the pupil starts afresh.
        if let Some(guide) = self.guide.as_mut().filter(|_| self.workings.is_empty()) {
            guide.start.take_if(|start| !start.leads_on);
        }
        if has_changed && self.options.live_value {
            let formula = self.workings.formula();
            self.preview =
                formula.clone().or_else(|| self.workings.editor().beginning()).as_ref().and_then(Preview::of);
            let is_on_target = formula.is_some() && self.preview == Some(Preview::Whole(self.question.target().into()));
            self.on_target = is_on_target.then(|| self.judgement().verdict);
        }
    }

    fn go_on_on_screen(&mut self, now: Moment) {
        (self.phase, self.works_on, self.running_since) = (RoundPhase::Playing, Entry::Screen, Some(now));
    }

    fn hand_in(&mut self, now: Moment) {
        let judgement = self.judgement();
        // A slip in copying is mended off the clock. The answer on the paper is mended only in the time that is left.
        let is_copied = matches!(self.phase, RoundPhase::Copying(_)) && self.is_finished();
        let is_final = self.conditions == Conditions::Contest && self.workings.formula().is_some();
        let takes_a_miss = self.question.rules().scoring != Scoring::ExactOnly;
        let stands = judgement.verdict.legal().is_some_and(|legal| legal.is_exact() || takes_a_miss);
        if stands || is_final || is_copied && self.timing() == Timing::AtBell {
            return self.end(self.timing(), Given::Answer(judgement), now);
        }
        if is_copied {
            self.go_on_on_screen(now);
        }
        let notice = Some(Notice::Verdict(judgement.verdict.clone()));
        if notice != self.notice && !self.workings.is_empty() {
            self.record_foul(&judgement.verdict);
        }
        self.notice = notice;
    }

    /// Whether the answer has no empty slot and leaves over no digit that it must use.
    fn is_finished(&self) -> bool {
        let unused = self.workings.formula().and_then(|formula| unused_numbers(&self.question, &formula).ok());
        unused.is_some_and(|unused| unused.is_empty() || self.question.rules().usage == Usage::Any)
    }

    fn judgement(&self) -> Judgement {
        let judgement = judge(&self.question, &self.workings.text());
        match self.workings.editor().gap().filter(|_| judgement.formula.is_some()) {
            Some(gap) => {
                Judgement { verdict: Verdict::Foul(Rule::Syntax(Syntax::MissingOperator).at(gap)), formula: None }
            }
            None => judgement,
        }
    }

    fn record_foul(&mut self, verdict: &Verdict) {
        if let Verdict::Foul(foul) = verdict {
            self.fouls.push(foul.rule.code());
        }
    }

    fn end(&mut self, timing: Timing, given: Given, now: Moment) {
        self.stop_clock(now);
        if let Given::Answer(Judgement { verdict, .. }) = &given
            && self.notice != Some(Notice::Verdict(verdict.clone()))
        {
            self.record_foul(verdict);
        }
        self.notice = None;
        self.phase = RoundPhase::Over(Ending { timing, given });
    }

    fn stop_clock(&mut self, now: Moment) {
        (self.banked, self.running_since) = (self.elapsed(now), None);
    }

    fn timing(&self) -> Timing {
        match (&self.phase, self.late_after) {
            (_, Some(after)) => Timing::Late { after },
            (RoundPhase::Copying(timing), None) => *timing,
            _ => Timing::InTime,
        }
    }
}
