//! What the stage can show about a question after the bell.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Cautions, ContestPlan, Ruling};
use crate::coach::{Idea, Lead, Reachability, idea};
use crate::course::{Lesson, own_lead};
use crate::expr::{Step, steps};
use crate::games::AnswerForm;
use crate::rules::{Judgement, Question, judge};
use crate::solver::routes::RoutePlan;
use crate::solver::split::SplitPlan;
use crate::solver::{Analysis, Cancel, Cancelled, Coverage, Solution, Way, solve, ways_beside};

const WAYS_SHOWN: usize = 4;

/// The answer to teach, and whether it is the target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Key {
    pub answer: Solution,
    pub reach: Reachability,
    pub lead: Lead,
    simplest: Solution,
}

/// What decides which answer a key gives.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeyChoice {
    pub cautions: Cautions,
    pub lesson: Option<&'static Lesson>,
    pub own: Option<String>,
}

/// The key, taken apart for showing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Explanation {
    pub key: Key,
    pub idea: Option<Idea>,
    pub steps: Vec<Step>,
    pub ways: Vec<Way>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Teaching {
    Formula(Box<Explanation>),
    /// `None` where the goal cannot be made.
    Moves(Option<SplitPlan>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    Hint,
    /// The first so many.
    Steps(usize),
    /// With every step.
    Answer,
    Ways,
}

fn exact_solution(question: &Question, text: &str) -> Option<Solution> {
    let Judgement { verdict, formula } = judge(question, text);
    let cautioned = verdict.legal().filter(|legal| legal.is_exact())?.has_caution();
    Some(Solution { formula: formula?, value: question.target().into(), distance: 0, cautioned })
}

fn closest(analysis: &Analysis, cautions: Cautions) -> Option<&Solution> {
    match cautions {
        Cautions::Accept => analysis.best(),
        Cautions::Reject => analysis.plain().or(analysis.best()),
    }
}

impl Key {
    /// How far the key's answer is from the target. It is remembered, since scores are worked out after every mark.
    pub(super) fn distance(plan: &ContestPlan, question: &Question) -> Option<u64> {
        type Distances = FxHashMap<(Question, bool), Option<u64>>;
        static KNOWN: LazyLock<Mutex<Distances>> = LazyLock::new(Mutex::default);
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let (question, cautions) = match plan.lesson_of(question) {
            Some(lesson) => (question.up_to(lesson.newest_operator()), Cautions::Reject),
            None => (question.clone(), plan.cautions),
        };
        let entry = (question, cautions == Cautions::Reject);
        if let Some(distance) = known().get(&entry) {
            return *distance;
        }
        let analysis = solve(&entry.0, &Cancel::default()).ok()?;
        let distance = closest(&analysis, cautions).map(|answer| answer.distance);
        known().insert(entry, distance);
        distance
    }

    /// `None` if it was cancelled.
    pub fn find(question: &Question, cautions: Cautions, cancel: &Cancel) -> Option<Self> {
        Self::led_by(question, cautions, cancel, |simplest| Lead::easiest(question, simplest, cancel))
    }

    /// With the answer that shows a lesson's idea.
    pub fn for_lesson(question: &Question, lesson: &Lesson, cancel: &Cancel) -> Option<Self> {
        let question = question.up_to(lesson.newest_operator());
        Self::led_by(&question, Cautions::Reject, cancel, |simplest| own_lead(lesson, &question, simplest, cancel))
    }

    /// With the teacher's own answer if there is one, or else the lesson's, or else the easiest.
    pub fn chosen(question: &Question, choice: &KeyChoice, cancel: &Cancel) -> Option<Self> {
        match (choice.own.as_deref().and_then(|text| exact_solution(question, text)), choice.lesson) {
            (Some(own), _) => Self::led_by(question, choice.cautions, cancel, |_| Ok(Lead::Formula(own))),
            (None, Some(lesson)) => Self::for_lesson(question, lesson, cancel),
            (None, None) => Self::find(question, choice.cautions, cancel),
        }
    }

    fn led_by(
        question: &Question,
        cautions: Cautions,
        cancel: &Cancel,
        lead_for: impl FnOnce(&Solution) -> Result<Lead, Cancelled>,
    ) -> Option<Self> {
        let analysis = solve(question, cancel).ok()?;
        let simplest = closest(&analysis, cautions)?.clone();
        // The target is not impossible where an answer with a caution was passed over.
        let coverage = if Some(&simplest) == analysis.best() { analysis.coverage() } else { Coverage::Capped };
        let lead = lead_for(&simplest).ok()?;
        let answer = lead.solution().clone();
        Some(Self { reach: Reachability::of(&answer, coverage), answer, lead, simplest })
    }

    /// What the solver found, as far as this contest takes it.
    pub fn analysis(&self) -> Analysis {
        let is_capped = matches!(self.reach, Reachability::NotFound { .. });
        let coverage = if is_capped { Coverage::Capped } else { Coverage::Exhaustive };
        let best = Some(self.simplest.clone());
        Analysis { plain: best.clone().filter(|best| !best.cautioned), best, plan: None, coverage }
    }

    pub fn plan(&self) -> Option<&RoutePlan> {
        self.lead.plan()
    }
}

impl Explanation {
    /// `None` if it was cancelled.
    fn prepare(question: &Question, choice: &KeyChoice, cancel: &Cancel) -> Option<Self> {
        let key = Key::chosen(question, choice, cancel)?;
        let ways = ways_beside(question, &key.simplest, &key.answer, WAYS_SHOWN, cancel).ok()?;
        Some(Self { idea: idea(&key.answer.formula), steps: steps(&key.answer.formula), ways, key })
    }
}

impl Teaching {
    /// A plan with more moves than this is shown whole at once.
    pub const MOST_MOVES_ONE_BY_ONE: usize = 24;

    /// `None` if it was cancelled.
    pub fn prepare(question: &Question, choice: &KeyChoice, cancel: &Cancel) -> Option<Self> {
        match question.rules().answers {
            AnswerForm::Moves => Some(Self::Moves(solve(question, cancel).ok()?.plan)),
            AnswerForm::Formula => Some(Self::Formula(Explanation::prepare(question, choice, cancel)?.into())),
        }
    }

    /// What each press shows, in order.
    pub fn reveals(&self) -> impl Iterator<Item = Reveal> {
        let (steps, last) = match self {
            Self::Formula(explanation) if explanation.ways.is_empty() => {
                (explanation.steps.len(), &[Reveal::Answer][..])
            }
            Self::Formula(explanation) => (explanation.steps.len(), &[Reveal::Answer, Reveal::Ways][..]),
            Self::Moves(Some(plan)) => {
                let moves = Some(plan.moves().count()).filter(|moves| *moves <= Self::MOST_MOVES_ONE_BY_ONE);
                (moves.unwrap_or(0), &[Reveal::Answer][..])
            }
            Self::Moves(None) => (0, &[][..]),
        };
        [Reveal::Hint].into_iter().chain((1..steps).map(Reveal::Steps)).chain(last.iter().copied())
    }
}

/// A pupil's answer, judged for the room to see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exhibit {
    pub text: String,
    pub judgement: Judgement,
    /// Legal, but not in this contest.
    pub is_rejected: bool,
    /// The teacher's word against the referee, with its reason.
    pub ruling: Option<(Ruling, String)>,
}

impl Exhibit {
    pub fn new(question: &Question, text: &str, cautions: Cautions) -> Self {
        let judgement = judge(question, text);
        let is_rejected = cautions.rejects(&judgement.verdict);
        Self { text: text.trim().to_owned(), judgement, is_rejected, ruling: None }
    }
}
