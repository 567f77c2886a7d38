//! Which set of operators a target of Four Fours needs.

use super::nearest::NearestSearch;
use crate::games::OperatorSet;
use crate::rules::Question;
use crate::solver::solution::Nearest;
use crate::solver::{Cancel, Cancelled};

/// The first set that makes the target exactly, with its answers. Only the sets that are open are tried.
fn first_exact(question: &Question, cancel: &Cancel) -> Result<Option<(OperatorSet, Nearest)>, Cancelled> {
    for set in OperatorSet::ALL.into_iter().filter(|set| *set <= question.set()) {
        let nearest = NearestSearch::new(&question.with_set(set)).nearest(0, cancel)?;
        if nearest.best.is_some() {
            return Ok(Some((set, nearest)));
        }
    }
    Ok(None)
}

/// `None` where no exact answer is found.
pub fn needed_set(question: &Question, cancel: &Cancel) -> Result<Option<OperatorSet>, Cancelled> {
    Ok(first_exact(question, cancel)?.map(|(set, _)| set))
}

/// An exact answer keeps to the first set that has one.
pub fn nearest(question: &Question, cancel: &Cancel) -> Result<Nearest, Cancelled> {
    match first_exact(question, cancel)? {
        Some((_, nearest)) if nearest.plain.is_some() => Ok(nearest),
        _ => NearestSearch::new(question).nearest(u64::MAX, cancel),
    }
}
