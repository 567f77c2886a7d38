//! What lies near a target, whatever the digits.

use crate::expr::BinaryOp;
use crate::games::Game;
use crate::solver::routes::{Fact, LARGEST_SMALL_PART, Repertoire, RoutePlan, TABLES, Term};

/// The facts near a target with their gaps, the most useful first. For a small target, the times tables count too.
pub fn landmarks_near(game: Game, target: u32) -> Vec<RoutePlan> {
    let ranked = Repertoire::for_target(game, target).into_iter().flat_map(|repertoire| repertoire.in_order().zip(0..));
    let tables =
        Fact::all().filter(|fact| matches!(fact, Fact::Product(..=TABLES, 3..)) && target < LARGEST_SMALL_PART);
    let mut near: Vec<(Fact, u32)> = ranked.chain(tables.map(|product| (product, 4))).collect();
    near.retain(|(fact, _)| fact.value().abs_diff(target) <= LARGEST_SMALL_PART.min(target / 3));
    // A few places in the repertoire weigh as much as a gap that is a few per cent wider.
    near.sort_by_key(|(fact, rank)| (rank + 100 * fact.value().abs_diff(target) / target.max(1), *fact));
    let mut plans: Vec<RoutePlan> = Vec::new();
    for (fact, _) in near {
        let value = fact.value();
        let first = Term::Landmark(fact.landmark());
        let op = if value < target { BinaryOp::Add } else { BinaryOp::Subtract };
        if plans.iter().all(|plan| plan.first.value() != value) {
            plans.push(RoutePlan {
                first,
                steps: Vec::from_iter((value != target).then_some((op, Term::Small(value.abs_diff(target))))),
            });
        }
    }
    plans
}

/// The most even first.
pub fn factor_pairs(target: u32) -> impl Iterator<Item = (u32, u32)> {
    (2..=target.isqrt())
        .rev()
        .filter(move |factor| target.is_multiple_of(*factor))
        .map(move |factor| (target / factor, factor))
}
