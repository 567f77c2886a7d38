//! Finding an answer as a contestant does. `docs/teaching.md` gives the method.
//!
//! A contestant looks at the target first and recalls a landmark near it: a fact that is known by heart, or a product.
//! Only then are the digits shared out, between the landmark and what remains. So this search lists the plans that
//! reach the target (`search`), asks of each whether the digits make its small parts (`parts`), and puts first the one
//! that takes the least effort (`effort`). It misses answers that the other searches find,
//! and is asked only for the values that they have shown to be the nearest.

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

use serde::{Deserialize, Serialize};

use super::solution::values_at;
use super::{Cancel, Cancelled, Solution, evaluate};
use crate::expr::Expr;
use crate::games::SearchKind;
use crate::rules::{Question, unused_numbers};
pub use coverage::{RouteCensus, targets_opened};
pub use effort::{Effort, TABLES};
pub use fact::{Fact, FactForm, LARGEST_LANDMARK, LARGEST_SMALL_PART, LATEST_START, Landmark, Summand};
pub use plan::{RoutePlan, Term};
pub use repertoire::Repertoire;
use search::{Found, RouteSearch, Written};

const MOST_ROUTES: usize = 6;
/// With fewer ideas than this, routes with two landmarks are sought too.
const FEW_IDEAS: usize = 3;
/// A first try is sought up to this share of the target beyond the nearest value.
const FIRST_TRY_REACH: u32 = 12;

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

/// Every plan that comes as near as the best answer, the easiest first.
struct Plans<'a> {
    question: &'a Question,
    own: Option<&'a Expr>,
    search: RouteSearch,
    found: Vec<Found>,
}

impl Route {
    pub fn landmark(&self) -> Option<Landmark> {
        self.plan.first.landmark()
    }
}

impl<'a> Plans<'a> {
    fn new(question: &'a Question, own: Option<&'a Expr>) -> Option<Self> {
        Some(Self { question, own, search: searcher(question, own)?, found: Vec::new() })
    }

    /// Returns those that differ.
    fn reach(&mut self, best: &Solution, cancel: &Cancel) -> Result<Vec<Route>, Cancelled> {
        if best.cautioned {
            return Ok(Vec::new());
        }
        let mut different = Vec::new();
        for seek in [RouteSearch::simple, RouteSearch::with_two_landmarks] {
            if different.len() < FEW_IDEAS {
                goals(self.question, best).for_each(|goal| seek(&self.search, goal, &mut self.found));
                self.found.sort_by_key(|one| one.effort);
                different = self.different();
                cancel.check()?;
            }
        }
        Ok(different)
    }

    fn route(&self, one: &Found) -> Option<Route> {
        let Written { formula, parts, spare } = self.search.written(one)?;
        if self.own.is_some_and(|own| !formula.nodes().any(|node| node == own)) {
            return None;
        }
        let solution = Solution::refereed(self.question, formula.clone(), Some(&formula))?;
        Some(Route { solution, plan: one.plan.clone(), parts, spare, effort: one.effort })
    }

    fn different(&self) -> Vec<Route> {
        let mut routes = Vec::new();
        let mut ideas = Vec::new();
        for one in &self.found {
            if routes.len() == MOST_ROUTES {
                break;
            }
            let idea = one.plan.idea();
            if !idea.iter().any(|value| ideas.contains(value))
                && let Some(route) = self.route(one)
            {
                ideas.extend(idea);
                routes.push(route);
            }
        }
        routes
    }
}

pub fn has_routes(question: &Question) -> bool {
    matches!(question.game().definition().search, SearchKind::General | SearchKind::WholeSteps)
}

/// The routes that come as near as `best`: the easiest first, no two with one idea. With `own`, only those that hold
/// that formula of the pupil's.
pub fn routes(
    question: &Question,
    best: &Solution,
    own: Option<&Expr>,
    cancel: &Cancel,
) -> Result<Vec<Route>, Cancelled> {
    Plans::new(question, own).map_or(Ok(Vec::new()), |mut plans| plans.reach(best, cancel))
}

/// The easiest route that is wanted, or else the easiest of all.
pub fn preferred_route(
    question: &Question,
    best: &Solution,
    is_wanted: &dyn Fn(&Route) -> bool,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    /// One that is further down the list is no lesson.
    const MOST_TRIED: usize = 200;
    let Some(mut plans) = Plans::new(question, None) else { return Ok(None) };
    let easiest = plans.reach(best, cancel)?.into_iter().next();
    let wanted = plans.found.iter().take(MOST_TRIED).filter_map(|one| plans.route(one)).find(is_wanted);
    Ok(wanted.or(easiest))
}

/// What a contestant writes down first where the target may be out of reach: an answer that is near, and quick to see.
pub fn first_try(question: &Question, best: &Solution) -> Option<Route> {
    let mut plans = Plans::new(question, None)?;
    let target = question.target();
    for further in 0..=(target / FIRST_TRY_REACH).clamp(3, 30) {
        let goals = values_at(target, best.distance + u64::from(further)).filter_map(|goal| goal.try_into().ok());
        goals.for_each(|goal| plans.search.short(goal, &mut plans.found));
    }
    // Each per cent that it is off weighs about as much as a fifth of an easy sum.
    let cost = |one: &Found| {
        // Only the target itself is seen at once.
        let effort = one.effort + one.plan.saved_at_sight();
        u64::from(effort) + 250 * u64::from(one.plan.goal().abs_diff(target)) / (u64::from(target) + 25)
    };
    plans.route(plans.found.iter().min_by_key(|one| cost(one))?)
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
