//! From the target to the digits: each plan that reaches the goal, and the easiest way to share the digits among its terms.

use super::effort::{self, Effort, TABLES};
use super::fact::{Fact, LARGEST_SMALL_PART, Landmark};
use super::parts::{PartLimits, Share, SmallParts};
use super::plan::{RoutePlan, Term};
use super::repertoire::Repertoire;
use crate::expr::BinaryOp::{self, Add, Divide, Multiply, Subtract};
use crate::expr::Expr;
use crate::games::Rules;
use crate::solver::tidy::{Chain, use_up};

const LIMITS: PartLimits = PartLimits { most_inputs: 4, largest_power: LARGEST_SMALL_PART };
/// A smaller value of the pupil's is only a part of something else.
const LEAST_OWN_LANDMARK: u32 = 10;

/// One way to make a term.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    pub share: Share,
    effort: Effort,
    /// The share of each of its small parts.
    parts: [Share; 3],
}

/// A term that the hand can make.
struct Candidate {
    term: Term,
    ways: Vec<Sharing>,
}

/// A plan with its digits shared out.
pub struct Found {
    pub plan: RoutePlan,
    pub effort: Effort,
    ways: [Sharing; 3],
}

/// A route, written out.
pub struct Written {
    pub formula: Expr,
    pub parts: Vec<(u32, Expr)>,
    pub spare: Option<(u32, Expr)>,
}

pub struct RouteSearch {
    parts: SmallParts,
    /// By value.
    smalls: Vec<Candidate>,
    landmarks: Vec<Candidate>,
}

/// The easiest way for each share that makes all the parts of a landmark.
pub fn sharings(parts: &SmallParts, landmark: Landmark) -> Vec<Sharing> {
    if landmark.parts().any(|value| parts.makers(value).is_empty()) {
        return Vec::new();
    }
    let mut ways = vec![Sharing::default()];
    for (place, value) in landmark.parts().enumerate() {
        let mut longer: Vec<Sharing> = Vec::new();
        for way in &ways {
            for (share, effort) in parts.makers(value).iter().filter(|(share, _)| share & way.share == 0) {
                let mut way = Sharing { share: way.share | share, effort: way.effort + effort, ..*way };
                way.parts[place] = *share;
                match longer.iter_mut().find(|known| known.share == way.share) {
                    Some(known) if way.effort < known.effort => *known = way,
                    Some(_) => {}
                    None => longer.push(way),
                }
            }
        }
        ways = longer;
    }
    ways
}

impl RouteSearch {
    /// `own` is the pupil's formula with its value, and `numbers` are those that it leaves.
    pub fn new(
        numbers: &[u32],
        own: Option<(Expr, u32)>,
        rules: &Rules,
        facts: impl Iterator<Item = Fact>,
        repertoire: Option<&Repertoire>,
    ) -> Self {
        let mut landmarks = Vec::new();
        if let Some((_, value @ LEAST_OWN_LANDMARK..)) = own {
            landmarks
                .push(Candidate { term: Term::Own(value), ways: vec![Sharing { share: 1, ..Sharing::default() }] });
        }
        let inputs = own.into_iter().chain(numbers.iter().map(|number| (Expr::number(*number), *number)));
        let parts = SmallParts::new(inputs.collect(), rules, LIMITS);
        for fact in facts.filter(|fact| fact.is_allowed(rules)) {
            for landmark in fact.landmarks(rules) {
                let mut ways = sharings(&parts, landmark);
                if !ways.is_empty() {
                    let effort = effort::of_landmark(landmark, repertoire.and_then(|repertoire| repertoire.rank(fact)));
                    ways.iter_mut().for_each(|way| way.effort += effort);
                    landmarks.push(Candidate { term: Term::Landmark(landmark), ways });
                }
            }
        }
        let small = |value| {
            let ways =
                parts.makers(value).iter().map(|&(share, effort)| Sharing { share, effort, parts: [share, 0, 0] });
            Candidate { term: Term::Small(value), ways: ways.collect() }
        };
        Self { smalls: (0..=LARGEST_SMALL_PART).map(small).collect(), landmarks, parts }
    }

    /// Routes with one landmark.
    pub fn simple(&self, goal: u32, found: &mut Vec<Found>) {
        let small = |value: u32| self.smalls.get(value as usize);
        if let Some(alone) = small(goal) {
            let only_adds = |found: &Found| {
                self.written(found).is_some_and(|written| written.parts.iter().all(|(_, part)| only_adds(part)))
            };
            found.extend(self.shared(alone, &[]).filter(only_adds));
        }
        for first in &self.landmarks {
            let value = first.term.value();
            let mut offer = |steps: &[Option<(BinaryOp, &Candidate)>]| found.extend(self.shared(first, steps));
            if value == goal {
                offer(&[]);
                continue;
            }
            offer(&[self.gap(value, goal)]);
            let is_product = first.term.landmark().is_some_and(|landmark| landmark.fact.is_product());
            // A product that is no larger than a small part is already the first factor of a larger product.
            let is_part = |value| is_product && value <= LARGEST_SMALL_PART;
            let by = |op, factor| small(factor).map(|factor| (op, factor));
            if goal > value && goal.is_multiple_of(value) && !is_part(value) {
                offer(&[by(Multiply, goal / value)]);
            }
            if goal > 0 && value.is_multiple_of(goal) {
                offer(&[by(Divide, value / goal)]);
            }
            for factor in 2..=TABLES {
                if !is_part(value) {
                    offer(&[by(Multiply, factor), self.gap(value * factor, goal)]);
                }
                if value.is_multiple_of(factor) {
                    offer(&[by(Divide, factor), self.gap(value / factor, goal)]);
                }
                if goal.is_multiple_of(factor) && !is_part(goal / factor) {
                    offer(&[self.gap(value, goal / factor), by(Multiply, factor)]);
                }
                if !is_product {
                    offer(&[self.gap(value, goal.saturating_mul(factor)), by(Divide, factor)]);
                }
            }
        }
    }

    /// Routes that add two landmarks, or take one from another.
    pub fn with_two_landmarks(&self, goal: u32, found: &mut Vec<Found>) {
        let inputs = self.parts.whole().count_ones();
        let fewest = |one: &Candidate| one.ways.iter().map(|way| way.share.count_ones()).min().unwrap_or(inputs);
        let all: Vec<_> = self
            .landmarks
            .iter()
            .map(|one| (one, one.term.value(), fewest(one)))
            .filter(|one| one.2 < inputs && !is_small_product(one.0.term))
            .collect();
        for &(first, value, used) in &all {
            let is_own = matches!(first.term, Term::Own(_));
            for &(second, other, also_used) in
                all.iter().filter(|one| used + one.2 <= inputs && (one.1 <= value || is_own))
            {
                for (op, total) in [(Add, value + other), (Subtract, value.saturating_sub(other))] {
                    match total {
                        0 => {}
                        _ if total == goal => found.extend(self.shared(first, &[Some((op, second))])),
                        _ if used + also_used < inputs => {
                            found.extend(self.shared(first, &[Some((op, second)), self.gap(total, goal)]))
                        }
                        _ => {}
                    }
                }
            }
        }
    }

    fn gap(&self, from: u32, to: u32) -> Option<(BinaryOp, &Candidate)> {
        if from == to {
            return None;
        }
        let gap = self.smalls.get(from.abs_diff(to) as usize)?;
        Some((if to > from { Add } else { Subtract }, gap))
    }

    /// `None` where a step is missing, or the digits do not go round.
    fn shared(&self, first: &Candidate, steps: &[Option<(BinaryOp, &Candidate)>]) -> Option<Found> {
        const NO_TERM: &[Sharing] = &[Sharing { share: 0, effort: 0, parts: [0; 3] }];
        let ways = |step: usize| steps.get(step).map_or(Some(NO_TERM), |step| step.map(|(_, term)| &term.ways[..]));
        let seconds = ways(0)?;
        let thirds = ways(1)?;
        let mut easiest: Option<(Effort, [Sharing; 3])> = None;
        for a in &first.ways {
            for b in seconds.iter().filter(|b| b.share & a.share == 0) {
                for c in thirds.iter().filter(|c| c.share & (a.share | b.share) == 0) {
                    let left = self.parts.whole() ^ a.share ^ b.share ^ c.share;
                    let Some((spare, _)) = self.parts.spare(left) else { continue };
                    let effort = a.effort + b.effort + c.effort + spare;
                    if easiest.is_none_or(|(least, _)| effort < least) {
                        easiest = Some((effort, [*a, *b, *c]));
                    }
                }
            }
        }
        let (effort, ways) = easiest?;
        let plan =
            RoutePlan { first: first.term, steps: steps.iter().flatten().map(|(op, term)| (*op, term.term)).collect() };
        let saved = if plan.is_at_sight() { effort::AT_SIGHT } else { 0 };
        Some(Found { effort: (effort + plan.effort()).saturating_sub(saved), plan, ways })
    }

    pub fn written(&self, found: &Found) -> Option<Written> {
        let mut parts = Vec::new();
        let mut terms = Vec::new();
        for (term, way) in found.plan.terms().zip(found.ways) {
            let values: Vec<u32> = match term {
                Term::Small(value) => vec![value],
                Term::Landmark(landmark) => landmark.parts().collect(),
                Term::Own(_) => Vec::new(),
            };
            let made = values.iter().zip(way.parts).map(|(value, share)| self.parts.formula(share, *value));
            let made: Vec<Expr> = made.collect::<Option<_>>()?;
            parts.extend(values.into_iter().zip(made.clone()));
            terms.push(match term {
                Term::Small(_) => made.into_iter().next()?,
                Term::Landmark(landmark) => landmark.formula(made.into_iter()),
                Term::Own(_) => self.parts.input(way.share)?.0.clone(),
            });
        }
        let mut terms = terms.into_iter();
        let mut formula = terms.next()?;
        for ((op, _), term) in found.plan.steps.iter().zip(terms) {
            formula = Expr::binary(*op, formula, term);
        }
        let left = found.ways.iter().fold(self.parts.whole(), |left, way| left ^ way.share);
        let spare = self.parts.spare(left)?.1.and_then(|value| Some((value, self.parts.formula(left, value)?)));
        if let Some((value, spare)) = spare.clone() {
            let own = self.parts.input(1).map(|(own, _)| own);
            formula = use_up(formula, if value == 0 { Chain::ADDITIVE } else { Chain::MULTIPLICATIVE }, spare, own);
        }
        Some(Written { formula, parts, spare })
    }
}

/// Beside another landmark, that is only a gap.
fn is_small_product(term: Term) -> bool {
    term.landmark().is_some_and(|landmark| landmark.fact.is_product() && landmark.value <= LARGEST_SMALL_PART)
}

fn only_adds(formula: &Expr) -> bool {
    formula.nodes().all(|node| node.whole_number().is_some() || Chain::of(node) == Some(Chain::ADDITIVE))
}
