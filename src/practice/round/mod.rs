//! One question, from the draw to its end. The round has the clock, the pauses, the hints taken and the record.
//! What the pupil builds in it is a [`Draft`]: a formula, or the moves of digit splitting.

mod bell;
mod conditions;
mod facts;
mod formula;
mod hints;
mod judged;
mod split;
mod tries;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::spare_tiles::tiles_for;
use super::{Cautions, Dealt, Options};
use crate::coach::{AttemptId, Entry, Lead, Rung, Source, Timing, Unfinished};
use crate::course::{Help, Lesson};
use crate::editor::Building;
use crate::rules::{FoulCode, Judgement, Question};
use crate::solver::{Analysis, Difficulty};

pub use conditions::Conditions;
pub use formula::{FormulaEvent, FormulaRound, Notice};
pub use judged::is_heavy;
pub use split::{Advice, Refused, SplitEvent, SplitRound};

/// The time since some fixed start, on a clock that never runs backwards.
pub type Moment = Duration;

/// One beat of the draw. Each digit takes one, the target two, and the clock starts one later.
const BEAT: Duration = Duration::from_millis(300);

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
    /// Moves that leave the goal as the only tile. Each was checked as it was made.
    WinningMoves,
}

impl Given {
    pub fn judgement(&self) -> Option<&Judgement> {
        if let Self::Answer(judgement) = self { Some(judgement) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<E> {
    Draft(E),
    GiveUp,
    Pause,
    Resume,
    /// Go on without a clock, after the bell ended this attempt.
    GoOnLate(AttemptId),
}

/// A question as a room asks it.
#[derive(Clone, Debug)]
pub struct RoomQuestion {
    pub question: Question,
    pub lesson: Option<&'static Lesson>,
    /// How the answer starts.
    pub building: Building,
    pub conditions: Conditions,
    pub cautions: Cautions,
}

/// An answer under way.
pub trait Draft: Sized {
    type Event;

    /// Whether a round that is left is kept for later. Such a round has no draw, no bell and no pause.
    const IS_KEPT: bool = false;

    fn new(question: &Question, options: &Options) -> Self;

    fn suit(&mut self, _: &Lesson) {}

    fn handle(round: &mut Round<Self>, event: Self::Event, now: Moment);

    /// The solver's answer has come.
    fn after_solving(_: &mut Round<Self>, _now: Moment) {}

    /// What the bell hands in.
    fn at_bell(_: &mut Round<Self>) -> Given {
        Given::Nothing
    }

    /// The canonical text of a draft that is kept.
    fn kept(&self) -> Option<String> {
        None
    }

    fn resume(&mut self, _kept: &str) {}
}

#[derive(Clone, Debug)]
pub struct Round<D> {
    question: Question,
    /// The question as it is shown, with any spare tiles.
    table: Question,
    source: Source,
    options: Options,
    conditions: Conditions,
    cautions: Cautions,
    analysis: Option<Analysis>,
    difficulty: Option<Difficulty>,
    phase: RoundPhase,
    /// A pupil who began on paper fixes a foul, or goes on late, on the screen.
    works_on: Entry,
    draft: D,
    /// In a check, the lesson that the question is taken from.
    lesson: Option<&'static Lesson>,
    help: Help,
    /// The answer that explains the question, and that help leads to.
    model: Option<Lead>,
    /// Time on the clock up to `running_since`.
    banked: Duration,
    running_since: Option<Moment>,
    /// When the time ran out, which may be long before that was noticed.
    rang: Option<Moment>,
    late_after: Option<AttemptId>,
    pauses: u32,
    fouls: Vec<FoulCode>,
    hints_taken: Vec<Rung>,
    wrong_tries: u8,
}

impl<D: Draft> Round<D> {
    pub fn dealt(dealt: Dealt, options: Options, conditions: Conditions, now: Moment) -> Self {
        let Dealt { question, source, analysis, lead, difficulty, exercise } = dealt;
        let options = exercise.as_ref().map_or(options, |exercise| exercise.options(source, options));
        let mut round = Self {
            conditions,
            analysis: Some(analysis),
            model: lead,
            difficulty,
            ..Self::known(question, source, options, now)
        };
        if let Some(exercise) = exercise {
            round.table = round.question.with_numbers(exercise.tiles);
            round.draft = D::new(&round.table, &round.options);
            round.draft.suit(exercise.lesson);
            round.lesson = Some(exercise.lesson);
            round.help = exercise.help;
        }
        // A guided example is on the record as a question whose answer was shown.
        if round.help == Help::Guided {
            round.note_hint(Rung::Answer);
        }
        let has_a_draw = !D::IS_KEPT
            && !matches!(conditions, Conditions::Sprint { .. })
            && !round.question.game().has_fixed_digits()
            && !round.lesson.is_some_and(Lesson::is_early);
        if has_a_draw {
            round.phase = RoundPhase::Drawing { since: now };
            round.running_since = None;
        }
        round
    }

    /// A question that a room asks. The room has the clock, and its key comes later.
    pub fn in_a_room(asked: RoomQuestion, now: Moment) -> Self {
        let RoomQuestion { question, lesson, building, conditions, cautions } = asked;
        let options = Options { limit_seconds: None, live_value: false, building, ..Options::default() };
        let mut round = Self { conditions, cautions, lesson, ..Self::known(question, Source::Set, options, now) };
        if let Some(lesson) = lesson {
            if conditions.is_at_own_pace() {
                // The same on every device, and after a crash.
                let mut rng = StdRng::seed_from_u64(crc32fast::hash(round.question.to_string().as_bytes()).into());
                round.table = round.question.with_numbers(tiles_for(lesson, &round.question, &mut rng));
                round.draft = D::new(&round.table, &round.options);
            }
            round.draft.suit(lesson);
        }
        round
    }

    /// A question that the pupil knows already, so the clock starts at once and the solver catches up.
    pub fn known(question: Question, source: Source, options: Options, now: Moment) -> Self {
        let options = options.for_source(source);
        Self {
            draft: D::new(&question, &options),
            lesson: None,
            help: Help::None,
            model: None,
            table: question.clone(),
            question,
            source,
            options,
            conditions: Conditions::Practice,
            cautions: Cautions::Accept,
            analysis: None,
            difficulty: None,
            phase: RoundPhase::Playing,
            works_on: options.entry,
            banked: Duration::ZERO,
            running_since: Some(now),
            rang: None,
            late_after: None,
            pauses: 0,
            fouls: Vec::new(),
            hints_taken: Vec::new(),
            wrong_tries: 0,
        }
    }

    /// The same question from its start. It is no longer a draw.
    pub fn again(&self, now: Moment) -> Self {
        let source = if self.source == Source::Campaign { Source::Campaign } else { Source::Own };
        Self {
            analysis: self.analysis.clone(),
            difficulty: self.difficulty,
            ..Self::known(self.question.clone(), source, self.options, now)
        }
    }

    /// Carries on from where this question was left.
    pub fn resume(&mut self, left: &Unfinished) {
        self.source = left.source;
        self.banked = Duration::from_millis(left.millis);
        self.hints_taken = left.hints.clone();
        self.draft.resume(&left.moves);
    }

    pub fn set_solved(&mut self, dealt: Dealt, now: Moment) {
        self.difficulty = dealt.difficulty;
        self.set_key(dealt.analysis, dealt.lead, now);
    }

    pub fn set_key(&mut self, analysis: Analysis, model: Option<Lead>, now: Moment) {
        self.analysis = Some(analysis);
        self.model = model;
        D::after_solving(self, now);
    }

    /// Ends the draw or rings the bell, if it is time.
    pub fn tick(&mut self, now: Moment) {
        if let RoundPhase::Drawing { since } = self.phase {
            let start = since + BEAT * (self.question.numbers().len() as u32 + 3);
            if now >= start {
                self.run_from(start);
            }
        }
        if self.phase == RoundPhase::Playing
            && let Some(limit) = self.limit().filter(|limit| self.elapsed(now) >= *limit)
        {
            self.rang = Some(now.saturating_sub(self.elapsed(now) - limit));
            self.banked = limit;
            self.running_since = None;
            match self.works_on {
                Entry::Paper => self.phase = RoundPhase::Copying(Timing::AtBell),
                Entry::Screen => {
                    let given = D::at_bell(self);
                    self.end(Timing::AtBell, given, now);
                }
            }
        }
    }

    /// In practice an absence is a pause. Otherwise the clock has run on, and only a sleep, which stops it, is one.
    pub fn come_back(&mut self, absence: Absence, now: Moment) {
        let is_practice = self.conditions == Conditions::Practice;
        let is_timed = |round: &Self| matches!(round.phase, RoundPhase::Drawing { .. } | RoundPhase::Playing);
        if D::IS_KEPT || !self.has_clock() || !is_timed(self) || !is_practice && !absence.has_slept {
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

    /// An event for the draft.
    pub fn send(&mut self, event: D::Event, now: Moment) {
        self.handle(Event::Draft(event), now);
    }

    pub fn handle(&mut self, event: Event<D::Event>, now: Moment) {
        self.tick(now);
        match (event, &self.phase) {
            (Event::Draft(event), _) => D::handle(self, event, now),
            (Event::Pause | Event::GoOnLate(_), _) if self.conditions != Conditions::Practice => {}
            (Event::GiveUp, _) if self.conditions.waits_for_the_bell() => {}
            (Event::GiveUp, RoundPhase::Playing | RoundPhase::Paused(_) | RoundPhase::Copying(_)) => {
                self.end(self.timing(), Given::Nothing, now)
            }
            (Event::Pause, RoundPhase::Playing) => {
                self.stop_clock(now);
                self.pauses += 1;
                self.phase = RoundPhase::Paused(ClockStop::Asked);
            }
            (Event::Resume, RoundPhase::Paused(_)) => self.run_from(now),
            (Event::GoOnLate(after), RoundPhase::Over(Ending { timing: Timing::AtBell, .. })) => {
                self.late_after = Some(after);
                self.go_on_on_screen(now);
                self.fouls.clear();
            }
            _ => {}
        }
    }

    fn go_on_on_screen(&mut self, now: Moment) {
        self.works_on = Entry::Screen;
        self.run_from(now);
    }

    fn run_from(&mut self, start: Moment) {
        self.phase = RoundPhase::Playing;
        self.running_since = Some(start);
    }

    fn note_hint(&mut self, rung: Rung) {
        if !self.hints_taken.contains(&rung) {
            self.hints_taken.push(rung);
        }
    }

    fn end(&mut self, timing: Timing, given: Given, now: Moment) {
        self.stop_clock(now);
        self.phase = RoundPhase::Over(Ending { timing, given });
    }

    fn stop_clock(&mut self, now: Moment) {
        self.banked = self.elapsed(now);
        self.running_since = None;
    }

    fn timing(&self) -> Timing {
        match (&self.phase, self.late_after) {
            (_, Some(after)) => Timing::Late { after },
            (RoundPhase::Copying(timing), None) => *timing,
            _ => Timing::InTime,
        }
    }
}
