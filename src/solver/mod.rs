//! The search for answers. `docs/solver.md` gives the method and every cap.
//!
//! There are four searches: `general` for numbers in any order, `in_order` for 1 to 9, `cards` for the 24 game, and
//! `countdown_census`, which only counts. `analysis` is built on them, and the other files are parts that they share.
//! Whatever leaves this module has been accepted by the referee.

mod analysis;
mod cancel;
mod caps;
mod cards;
mod cost;
mod countdown_census;
mod evaluate;
mod general;
mod hands;
mod in_order;
mod op;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod value;

pub use analysis::census::Census;
pub(crate) use analysis::difficulty::{Band, Difficulty};
pub(crate) use analysis::ways::{Way, lists_all_ways, other_ways};
pub use cancel::{Cancel, Cancelled};
pub(crate) use evaluate::evaluate;
pub(crate) use general::fours::needed_set;
pub(crate) use value::Value;

use crate::expr::{BinaryOp, Expr, parse_formula};
use crate::rules::{Game, Operator, Placing, Question, judge_formula, unused_numbers};
use general::fours;
use general::nearest::{Nearest, NearestSearch};
use hands::InputNumber;
use in_order::sequence;

/// An answer that the referee has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) formula: Expr,
    pub(crate) value: i64,
    pub(crate) distance: u64,
    pub(crate) cautioned: bool,
}

/// Whether finding no nearer answer proves that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Exhaustive,
    Capped,
}

/// What the solver found for a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub(crate) best: Option<Solution>,
    pub(crate) plain: Option<Solution>,
    pub(crate) coverage: Coverage,
}

impl Solution {
    /// The only way to a solution: tidied, apart from `keep`, and then judged.
    fn refereed(question: &Question, formula: Expr, keep: Option<&Expr>) -> Option<Self> {
        let formula = match question.rules().placing {
            Placing::InOrder => tidy::in_order(formula, keep),
            Placing::Apart | Placing::Joinable => tidy::tidy(formula, question.numbers(), keep),
        };
        let verdict = judge_formula(question, &formula);
        let legal = verdict.legal()?;
        let (value, distance) = (legal.value().try_into().ok()?, legal.distance().try_into().ok()?);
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
        Self { plain: best.clone().filter(|best| !best.cautioned), best, coverage: Coverage::of(question) }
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
    fn of(question: &Question) -> Self {
        let rules = question.rules();
        let most_tiles = match (rules.allows(Operator::Binary(BinaryOp::Power)), rules.allows(Operator::Root)) {
            (false, _) => usize::MAX,
            (true, false) => 4,
            (true, true) => 0,
        };
        if question.numbers().len() <= most_tiles { Self::Exhaustive } else { Self::Capped }
    }
}

/// The simplest of the nearest answers. A hard question uses a second core; the result is the same every time.
/// A digit-splitting question has no formula for an answer, and gets none.
pub fn solve(question: &Question, cancel: &Cancel) -> Result<Analysis, Cancelled> {
    cancel.check()?;
    let Nearest { best, plain } = match question.game() {
        Game::Split => return Ok(Analysis { best: None, plain: None, coverage: Coverage::Capped }),
        Game::TwentyFour => {
            // A narrow reach is the quickest, so it widens in steps.
            let best = [0, 1, 4, u64::MAX].into_iter().find_map(|within| cards::nearest(question, within));
            Nearest { plain: best.clone(), best }
        }
        Game::Fours => fours::nearest(question, cancel)?,
        Game::Sequence => sequence::nearest(question, None, u64::MAX, cancel)?,
        Game::Level1 | Game::Level2 | Game::Level3 | Game::Countdown => {
            NearestSearch::new(question).nearest(u64::MAX, cancel)?
        }
    };
    Ok(Analysis { best, plain, coverage: Coverage::of(question) })
}

/// The nearest and simplest answer no further off than `within` that holds `start` unchanged.
/// One without a caution is preferred.
pub(crate) fn continue_from(
    question: &Question,
    start: &Expr,
    within: u64,
    cancel: &Cancel,
) -> Result<Option<Solution>, Cancelled> {
    let (Ok(unused), Some(value)) = (unused_numbers(question, start), evaluate::evaluate(start, None)) else {
        // A finished answer needs no search, even where its steps are beyond the search's numbers.
        return Ok(
            Solution::refereed(question, start.clone(), Some(start)).filter(|solution| solution.distance <= within)
        );
    };
    let tile = InputNumber { formula: start.clone(), value };
    let Nearest { best, plain } = match question.rules().placing {
        Placing::InOrder => sequence::nearest(question, Some(start), within, cancel)?,
        _ => NearestSearch::with_tiles(question, unused, Some((start, &tile))).nearest(within, cancel)?,
    };
    Ok(plain.or(best))
}
