//! Finding an answer as a contestant does. `docs/teaching.md` gives the method.
//!
//! A contestant looks at the target first and recalls a landmark near it: a fact that is known by heart, or a product.
//! Only then are the digits shared out, between the landmark and what remains. So this search lists the plans that
//! reach the target (`search`), asks of each whether the digits make its small parts (`parts`), and puts first the one
//! that takes the least effort (`effort`) for a pupil who knows certain facts. It misses answers that the other
//! searches find, and is asked only for the values that they have shown to be the nearest.

mod coverage;
mod effort;
mod fact;
mod parts;
mod plan;
mod repertoire;
mod search;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::solution::values_at;
use super::{Cancel, Cancelled, Solution, evaluate};
use crate::expr::Expr;
use crate::games::SearchKind;
use crate::rules::{Question, serde_as, unused_numbers};
pub use coverage::{RouteCensus, targets_opened};
pub use effort::{Effort, TABLES};
pub use fact::{Fact, FactForm, LARGEST_LANDMARK, LARGEST_SMALL_PART, LATEST_START, Landmark, Summand};
pub use plan::{RoutePlan, Term};
pub use repertoire::Repertoire;
use search::{Found, RouteSearch, Written};

const MOST_ROUTES: usize = 6;
/// With fewer ideas than this, routes with two landmarks are sought too.
const FEW_IDEAS: usize = 3;
/// A fact is worth telling of where it would have saved this much.
const WORTH_LEARNING: Effort = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum KnownFacts {
    #[default]
    All,
    Only(#[serde(with = "serde_as::shared")] Arc<BTreeSet<Fact>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub solution: Solution,
    pub plan: RoutePlan,
    /// Each small part, with how it is made.
    pub parts: Vec<(u32, Expr)>,
    /// The 0 or 1 that uses up the other digits.
    pub spare: Option<(u32, Expr)>,
    pub effort: Effort,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Routes {
    /// The easiest for this pupil first, no two with one idea.
    pub all: Vec<Route>,
    /// A fact that the pupil lacks, and that gives a much easier route than those that they know.
    pub one_more_fact: Option<Fact>,
}

impl KnownFacts {
    pub fn only(fact: Fact) -> Self {
        Self::Only(Arc::new([fact].into()))
    }

    pub fn has(&self, fact: Fact) -> bool {
        match self {
            Self::All => true,
            Self::Only(facts) => facts.contains(&fact),
        }
    }

    fn lacking(&self, plan: &RoutePlan) -> Vec<Fact> {
        plan.facts().filter(|fact| !self.has(*fact)).collect()
    }
}

pub fn has_routes(question: &Question) -> bool {
    matches!(question.game().definition().search, SearchKind::General | SearchKind::WholeSteps)
}

/// The routes that come as near as `best`. With `own`, only those that hold that formula of the pupil's.
pub fn routes(
    question: &Question,
    best: &Solution,
    own: Option<&Expr>,
    known: &KnownFacts,
    cancel: &Cancel,
) -> Result<Routes, Cancelled> {
    if best.cautioned {
        return Ok(Routes::default());
    }
    let Some(search) = searcher(question, own) else { return Ok(Routes::default()) };
    let mut found = Vec::new();
    goals(question, best).for_each(|goal| search.simple(goal, &mut found));
    let mut all = choose(question, &search, &mut found, own, known);
    if all.len() < FEW_IDEAS {
        cancel.check()?;
        goals(question, best).for_each(|goal| search.with_two_landmarks(goal, &mut found));
        all = choose(question, &search, &mut found, own, known);
    }
    cancel.check()?;
    Ok(Routes { all, one_more_fact: one_more_fact(question, &found, known) })
}

/// The effort of the easiest route by each fact of the repertoire that leads to a value as near as `best`.
pub fn efforts_by_fact(question: &Question, best: &Solution) -> Vec<Effort> {
    let Some(repertoire) = Repertoire::for_target(question.game(), question.target()) else { return Vec::new() };
    let search = RouteSearch::new(question.numbers(), None, &question.rules(), repertoire.in_order(), Some(repertoire));
    let mut found = Vec::new();
    goals(question, best).for_each(|goal| search.simple(goal, &mut found));
    found.sort_by_key(|route| route.effort);
    let mut seen = BTreeSet::new();
    found.iter().filter(|route| route.plan.facts().any(|fact| seen.insert(fact))).map(|route| route.effort).collect()
}

fn goals(question: &Question, best: &Solution) -> impl Iterator<Item = u32> {
    values_at(question.target(), best.distance).filter_map(|goal| goal.try_into().ok())
}

fn searcher(question: &Question, own: Option<&Expr>) -> Option<RouteSearch> {
    if !has_routes(question) {
        return None;
    }
    let (numbers, own) = match own {
        Some(own) => {
            let value = evaluate(own, None)?.as_whole()?.try_into().ok().filter(|value| *value <= LARGEST_LANDMARK)?;
            (unused_numbers(question, own).ok()?, Some((own.clone(), value)))
        }
        None => (question.numbers().to_vec(), None),
    };
    Some(RouteSearch::new(
        &numbers,
        own,
        &question.rules(),
        Fact::all(),
        Repertoire::for_target(question.game(), question.target()),
    ))
}

fn choose(
    question: &Question,
    search: &RouteSearch,
    found: &mut [Found],
    own: Option<&Expr>,
    known: &KnownFacts,
) -> Vec<Route> {
    found.sort_by_cached_key(|one| one.effort + effort::UNKNOWN * known.lacking(&one.plan).len() as Effort);
    let mut routes = Vec::new();
    let mut ideas = Vec::new();
    for one in found.iter() {
        let idea = one.plan.idea();
        if routes.len() < MOST_ROUTES
            && !idea.iter().any(|value| ideas.contains(value))
            && let Some(Written { formula, parts, spare }) = search.written(one)
            && own.is_none_or(|own| formula.nodes().any(|node| node == own))
            && let Some(solution) = Solution::refereed(question, formula.clone(), Some(&formula))
        {
            ideas.extend(idea);
            routes.push(Route { solution, plan: one.plan.clone(), parts, spare, effort: one.effort });
        }
    }
    routes
}

/// Only a fact of the repertoire, since the pupil can learn no other.
fn one_more_fact(question: &Question, found: &[Found], known: &KnownFacts) -> Option<Fact> {
    let repertoire = Repertoire::for_target(question.game(), question.target())?;
    let with_known = found.iter().filter(|one| known.lacking(&one.plan).is_empty()).map(|one| one.effort).min();
    let with_one_more = found.iter().filter_map(|one| match known.lacking(&one.plan)[..] {
        [fact] => repertoire.rank(fact).map(|_| (one.effort, fact)),
        _ => None,
    });
    let (effort, fact) = with_one_more.min()?;
    with_known.is_none_or(|known| effort + WORTH_LEARNING <= known).then_some(fact)
}
