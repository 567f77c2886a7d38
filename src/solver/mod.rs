//! The search for answers. `docs/solver.md` gives the method and every cap.
//!
//! There are four searches for formulas: `general` for numbers in any order, `in_order` for 1 to 9, `cards` for the
//! 24 game, and `countdown_census`, which only counts. `split` searches for the moves of digit splitting. `routes`
//! finds answers as a person does. `analysis` is
//! built on them, and the other files are parts that they share.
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
pub(crate) mod routes;
mod solution;
pub(crate) mod split;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod value;

pub use analysis::census::Census;
pub(crate) use analysis::difficulty::{Band, Difficulty};
pub(crate) use analysis::ways::{Way, by_idea, is_padded, is_same_idea, lists_all_ways, other_ways, ways_beside};
pub use cancel::{Cancel, Cancelled};
pub(crate) use evaluate::evaluate;
pub(crate) use general::fours::needed_set;
pub use solution::{Analysis, Coverage, Solution};
pub(crate) use value::Value;

use crate::expr::Expr;
use crate::games::{Placing, SearchKind};
use crate::rules::{Question, unused_numbers};
use general::fours;
use general::nearest::NearestSearch;
use hands::InputNumber;
use in_order::sequence;
use solution::Nearest;

/// The simplest of the nearest answers. A hard question uses a second core; the result is the same every time.
/// A digit-splitting question has no formula for an answer, and gets none.
pub fn solve(question: &Question, cancel: &Cancel) -> Result<Analysis, Cancelled> {
    cancel.check()?;
    let Nearest { best, plain } = match question.game().definition().search {
        SearchKind::Moves => {
            let plan = split::solve(&question.board(), question.goal(), cancel)?;
            return Ok(Analysis { best: None, plain: None, plan, coverage: Coverage::Capped });
        }
        SearchKind::Cards => {
            // A narrow reach is the quickest, so it widens in steps.
            let best = [0, 1, 4, u64::MAX].into_iter().find_map(|within| cards::nearest(question, within));
            Nearest { plain: best.clone(), best }
        }
        SearchKind::BySets => fours::nearest(question, cancel)?,
        SearchKind::InOrder => sequence::nearest(question, None, u64::MAX, cancel)?,
        SearchKind::General | SearchKind::WholeSteps => NearestSearch::new(question).nearest(u64::MAX, cancel)?,
    };
    Ok(Analysis { best, plain, plan: None, coverage: Coverage::of(question) })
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
    let input = InputNumber { formula: start.clone(), value };
    let Nearest { best, plain } = match question.rules().placing {
        Placing::InOrder => sequence::nearest(question, Some(start), within, cancel)?,
        _ => NearestSearch::with_inputs(question, unused, Some((start, &input))).nearest(within, cancel)?,
    };
    Ok(plain.or(best))
}
