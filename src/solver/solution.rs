//! What the searches return.

use serde::{Deserialize, Serialize};

use super::cost::{CAUTION, Cost, UNREACHABLE};
use super::split::SplitPlan;
use super::{Cancel, Cancelled, tidy};
use crate::expr::{BinaryOp, Expr, parse_formula};
use crate::games::{Operator, Placing};
use crate::rules::{Question, judge_formula};

/// An answer that the referee has accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub(crate) formula: Expr,
    pub(crate) value: i64,
    pub(crate) distance: u64,
    pub(crate) cautioned: bool,
}

/// Whether finding no nearer answer proves that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coverage {
    Exhaustive,
    Capped,
}

/// What the solver found for a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub(crate) best: Option<Solution>,
    pub(crate) plain: Option<Solution>,
    /// In a game of moves, which has no formula. `None` there means that the target cannot be made.
    pub(crate) plan: Option<SplitPlan>,
    pub(crate) coverage: Coverage,
}

impl Solution {
    /// The only way to a solution: tidied, apart from `keep`, and then judged.
    pub(super) fn refereed(question: &Question, formula: Expr, keep: Option<&Expr>) -> Option<Self> {
        let formula = match question.rules().placing {
            Placing::InOrder => tidy::in_order(formula, keep),
            Placing::Apart | Placing::Joinable => tidy::tidy(formula, question.numbers(), keep),
        };
        let verdict = judge_formula(question, &formula);
        let legal = verdict.legal()?;
        let value = legal.value().try_into().ok()?;
        let distance = legal.distance().try_into().ok()?;
        Some(Self { value, distance, cautioned: legal.has_caution(), formula })
    }

    /// The canonical text.
    pub fn answer(&self) -> String {
        self.formula.to_string()
    }

    pub fn distance(&self) -> u64 {
        self.distance
    }
}

impl Analysis {
    /// From an answer that the solver gave earlier, which the referee judges again.
    pub(crate) fn recorded(question: &Question, answer: &str) -> Self {
        let best =
            parse_formula(answer).and_then(|formula| Solution::refereed(question, formula.clone(), Some(&formula)));
        Self { plain: best.clone().filter(|best| !best.cautioned), best, plan: None, coverage: Coverage::of(question) }
    }

    /// The nearest answer. It has a caution only where nothing plainer is as close.
    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    /// The nearest answer without a caution, which a pupil's answer is scored against.
    pub fn plain(&self) -> Option<&Solution> {
        self.plain.as_ref()
    }

    pub fn coverage(&self) -> Coverage {
        self.coverage
    }
}

impl Coverage {
    /// `docs/solver.md` argues why no cap can hide an answer in these cases.
    pub(super) fn of(question: &Question) -> Self {
        let rules = question.rules();
        let most_inputs = match (rules.allows(Operator::Binary(BinaryOp::Power)), rules.allows(Operator::Root)) {
            (false, _) => usize::MAX,
            (true, false) => 4,
            (true, true) => 0,
        };
        if question.numbers().len() <= most_inputs { Self::Exhaustive } else { Self::Capped }
    }
}

#[derive(Default)]
pub struct Nearest {
    pub best: Option<Solution>,
    pub plain: Option<Solution>,
}

impl Nearest {
    /// Once there is an answer, only one without a caution is still of interest.
    pub fn cost_limit(&self) -> Cost {
        if self.best.is_some() { CAUTION } else { UNREACHABLE }
    }

    /// Takes the simplest answer at the next distance, and says whether the search is over.
    pub fn offer(&mut self, solution: Option<Solution>, cancel: &Cancel) -> Result<bool, Cancelled> {
        cancel.check()?;
        self.plain = solution.clone().filter(|solution| !solution.cautioned);
        self.best = self.best.take().or(solution);
        Ok(self.plain.is_some())
    }
}

/// The one or two values at `distance` from the target.
pub fn values_at(target: u32, distance: u64) -> impl Iterator<Item = i64> {
    let target = i64::from(target);
    let distance = distance.cast_signed();
    std::iter::once(target - distance).chain((distance > 0).then_some(target + distance))
}
