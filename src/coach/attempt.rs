//! One try at one question, with all that was true at the time. This is a stored format: see `docs/storage.md`.

use dashu_int::UBig;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::{Cause, Day, Drill, FactMemory, Lead, Needs, Rung, Technique};
use crate::expr::parse_formula;
use crate::games::Scoring;
use crate::rules::{FoulCode, Question, Verdict, moves_text, read_moves};
use crate::solver::routes::{Fact, Repertoire};
use crate::solver::split::Stars;
use crate::solver::{Analysis, Difficulty};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AttemptId(pub u64);

/// What the attempts of one lesson, mock contest or sprint share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RunId(pub u64);

/// A lesson's number in `assets/course.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LessonId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: AttemptId,
    pub at: Timestamp,
    /// The pupil's own time zone then, so that the attempt keeps its day.
    pub utc_offset_seconds: i32,
    pub question: Question,
    pub source: Source,
    pub entry: Entry,
    pub limit_seconds: Option<u16>,
    /// On the clock, so without pauses.
    pub millis: u64,
    pub timing: Timing,
    pub pauses: u32,
    pub live_value: bool,
    pub hints: Vec<Rung>,
    /// In a lesson's question, the answers and the steps that were wrong and were taken back.
    #[serde(default)]
    pub wrong_tries: u8,
    /// Every foul handed in, fixed or not.
    pub fouls: Vec<FoulCode>,
    /// Canonical text.
    pub answer: Option<String>,
    pub outcome: Outcome,
    pub solver: Option<Benchmark>,
    /// Without one, the attempt does not change the rating.
    pub difficulty: Option<Difficulty>,
}

/// Where the question came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    SolvableDraw,
    ContestDraw,
    Own,
    /// From a set, by its code.
    Set,
    Daily,
    Campaign,
    /// A new question in mixed practice.
    Today,
    /// A question that was missed before.
    BroughtBack,
    Mock(RunId),
    Sprint(RunId),
    /// A question that a fact opens, just after that fact was learnt.
    Fact,
    /// Up to format 4, a lesson had no turns.
    Lesson(LessonId, RunId, #[serde(default)] Option<Turn>),
    /// A question that finds a pupil's place in the course.
    Placement(LessonId),
    /// A lesson's question, outside its lesson.
    Revision(LessonId),
    /// One step of finding an answer.
    Drill(Drill),
    /// A whole question in the work on a cause.
    Cure(Cause),
    /// A fresh question, days after that work.
    Retest(Cause),
    /// With its place among the questions, counted from 0.
    Homework(RunId, u8),
}

/// Why a lesson asks a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Turn {
    Example,
    /// One of those that decide its stars.
    Question,
    /// With smaller numbers, after two misses in a row.
    Easier,
    /// A miss that has come back.
    Again,
}

impl Source {
    pub fn turn(self) -> Option<Turn> {
        if let Self::Lesson(_, _, turn) = self { turn } else { None }
    }

    pub fn is_homework(self) -> bool {
        matches!(self, Self::Homework(..))
    }

    pub fn is_of_the_course(self) -> bool {
        matches!(self, Self::Lesson(..) | Self::Placement(_) | Self::Revision(_))
    }

    /// Whether the pupil knows that the target can be made.
    pub fn deals_only_solvable(self) -> bool {
        matches!(self, Self::SolvableDraw | Self::Daily | Self::Today | Self::Sprint(_) | Self::Fact)
            || matches!(self, Self::Drill(drill) if drill != Drill::GetNear)
            || self.is_of_the_course()
    }

    /// Whether the pupil is told beforehand what the question calls for.
    pub fn names_the_technique(self) -> bool {
        matches!(self, Self::Fact | Self::Drill(_) | Self::Cure(_)) || self.is_of_the_course()
    }
}

/// Where the pupil works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Screen,
    /// The answer is typed in after the clock has stopped.
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timing {
    InTime,
    AtBell,
    /// The pupil went on after the bell had ended the attempt `after`.
    Late {
        after: AttemptId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Exact,
    /// A distance beyond `u64` is held at its largest value.
    Close {
        distance: u64,
    },
    Foul(FoulCode),
    TooLarge,
    NoAnswer,
    /// The pupil called that the target cannot be made, rightly or not.
    NoSolution,
}

impl From<&Verdict> for Outcome {
    fn from(verdict: &Verdict) -> Self {
        let clamped = |distance: &UBig| u64::try_from(distance).unwrap_or(u64::MAX);
        match verdict {
            Verdict::Legal(legal) if legal.is_exact() => Self::Exact,
            Verdict::Legal(legal) => Self::Close { distance: clamped(legal.distance()) },
            Verdict::TooLarge(_) => Self::TooLarge,
            Verdict::Foul(foul) => Self::Foul(foul.rule.code()),
        }
    }
}

/// What the solver found. The answer is the one that explained the question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Benchmark {
    pub answer: String,
    pub distance: u64,
    /// The distance of its best answer without a caution.
    pub plain_distance: Option<u64>,
}

fn calculations_in(moves: &str) -> usize {
    read_moves(moves).iter().filter(|step| step.is_calculation()).count()
}

impl Benchmark {
    pub fn of(analysis: &Analysis, lead: Option<&Lead>) -> Option<Self> {
        if let Some(plan) = &analysis.plan {
            return Some(Self { answer: moves_text(plan.moves()), distance: 0, plain_distance: Some(0) });
        }
        let best = analysis.best()?;
        let plain_distance = analysis.plain().map(|plain| plain.distance);
        let told = lead.map(Lead::solution).filter(|told| told.distance == best.distance).unwrap_or(best);
        Some(Self { answer: told.answer(), distance: best.distance, plain_distance })
    }
}

impl Attempt {
    pub fn day(&self) -> Day {
        Day::at(self.at, self.utc_offset_seconds)
    }

    /// It may have ended on the next day.
    pub fn first_day(&self) -> Day {
        let seconds = i32::try_from(self.millis / 1_000).unwrap_or(0);
        Day::at(self.at, self.utc_offset_seconds.saturating_sub(seconds))
    }

    /// On the clock of the place where it was played.
    pub fn local_time(&self) -> DateTime {
        Offset::from_seconds(self.utc_offset_seconds).unwrap_or(Offset::UTC).to_datetime(self.at)
    }

    /// What the question calls for, going by the answer that explained it.
    pub fn technique(&self) -> Option<Technique> {
        if self.has_moves() {
            return None;
        }
        let solver = self.solver.as_ref()?;
        if solver.distance > 0 { Some(Technique::Closest) } else { Technique::of(&parse_formula(&solver.answer)?) }
    }

    pub fn needs(&self) -> Needs {
        let of_solver = |solver: &Benchmark| Some(Needs::of(&parse_formula(&solver.answer)?, solver.distance));
        self.solver.as_ref().and_then(of_solver).unwrap_or_default()
    }

    /// The fact of its explanation, where the pupil needed one of the repertoire that they have not learnt.
    pub fn fact_to_learn(&self, memory: &FactMemory) -> Option<Fact> {
        let is_taught_here = self.source == Source::Fact || self.source.is_of_the_course();
        if is_taught_here || self.is_good_enough() && !self.is_aided() {
            return None;
        }
        let fact = self.needs().landmark?.fact;
        Repertoire::for_target(self.question.game(), self.question.target())?.rank(fact)?;
        (!memory.knows(fact)).then_some(fact)
    }

    /// Whether its answer is a list of moves.
    pub fn has_moves(&self) -> bool {
        self.question.game().has_moves()
    }

    /// The arithmetic moves in a digit-splitting answer.
    pub fn calculations(&self) -> usize {
        self.answer.as_deref().map_or(0, calculations_in)
    }

    /// The arithmetic moves in the solver's plan.
    pub fn par(&self) -> usize {
        self.solver.as_ref().map_or(0, |solver| calculations_in(&solver.answer))
    }

    /// For a win at digit splitting. One that was copied from the last hint earns a single star.
    pub fn stars(&self) -> Option<Stars> {
        let earned = || {
            if self.hints.contains(&Rung::Answer) { Stars::One } else { Stars::earned(self.calculations(), self.par()) }
        };
        (self.has_moves() && self.outcome == Outcome::Exact).then(earned)
    }

    pub fn is_late(&self) -> bool {
        matches!(self.timing, Timing::Late { .. })
    }

    /// A lesson's example, whose answer was shown from the start.
    pub fn is_guided(&self) -> bool {
        match self.source {
            Source::Lesson(_, _, None) => self.hints == [Rung::Answer],
            source => source.turn() == Some(Turn::Example),
        }
    }

    pub fn is_aided(&self) -> bool {
        !self.hints.is_empty() || self.pauses > 0 || self.wrong_tries > 0
    }

    /// In time, and with no hint, pause or wrong try.
    pub fn is_found_alone(&self) -> bool {
        self.scores() && !self.is_aided()
    }

    /// In a mock contest or a sprint, nothing but a sleep stops the clock.
    pub fn has_slept(&self) -> bool {
        matches!(self.source, Source::Mock(_) | Source::Sprint(_)) && self.pauses > 0
    }

    /// Exact, as close as the solver came without a caution, or a true call that there is no solution.
    pub fn is_good_enough(&self) -> bool {
        match self.outcome {
            Outcome::Exact => true,
            Outcome::NoSolution => self.solver.as_ref().is_none_or(|solver| solver.distance > 0),
            Outcome::Close { .. } if self.question.rules().scoring == Scoring::ExactOnly => false,
            Outcome::Close { distance } if self.source == Source::Drill(Drill::GetNear) => {
                distance <= Drill::near_enough(self.question.target())
            }
            Outcome::Close { distance } => {
                self.solver.as_ref().and_then(|solver| solver.plain_distance).is_none_or(|best| distance <= best)
            }
            Outcome::Foul(_) | Outcome::TooLarge | Outcome::NoAnswer => false,
        }
    }

    /// In a game that has points. An answer that is late or had help earns none.
    pub fn points(&self) -> Option<u32> {
        let distance = match self.outcome {
            _ if self.is_late() || self.is_aided() => None,
            Outcome::Exact => Some(0),
            Outcome::Close { distance } => Some(distance),
            _ => None,
        };
        self.question.rules().scoring.points(distance)
    }

    pub fn scores(&self) -> bool {
        self.is_good_enough() && !self.is_late()
    }
}
