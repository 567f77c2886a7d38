//! From the target to the digits: each plan that reaches the goal, and the easiest way to share the digits among its terms.

use super::effort::{self, Effort, TABLES};
use super::fact::{Fact, LARGEST_SMALL_PART, Landmark};
use super::parts::{PartLimits, Share, SmallParts, shares_within};
use super::plan::{RoutePlan, Term};
use super::repertoire::Repertoire;
use crate::expr::BinaryOp::{self, Add, Divide, Multiply, Subtract};
use crate::expr::Expr;
use crate::games::Rules;
use crate::solver::tidy::{Chain, use_up};

const LIMITS: PartLimits = PartLimits { most_inputs: 4, largest_power: LARGEST_SMALL_PART };
/// A smaller value of the pupil's is only a part of something else.
const LEAST_OWN_LANDMARK: u32 = 10;
/// Up to here a person counts on from the digits, and needs no landmark.
const LARGEST_COUNTED_TO: u32 = 20;

/// One way to make a term.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    pub share: Share,
    effort: Effort,
    /// The share of each of its small parts. A total has the shares that are added and taken away.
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
    /// The same, to multiply or divide by.
    factors: Vec<Candidate>,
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
                    for way in &mut ways {
                        let made = way.parts.iter().filter(|share| share.count_ones() > 1).count();
                        way.effort += effort + effort::of_made_parts(fact, made);
                    }
                    landmarks.push(Candidate { term: Term::Landmark(landmark), ways });
                }
            }
        }
        let smalls = |if_made: Effort| {
            let way = |&(share, effort): &(Share, Effort)| Sharing {
                share,
                effort: if effort > 0 { effort + if_made } else { 0 },
                parts: [share, 0, 0],
            };
            let small =
                |value| Candidate { term: Term::Small(value), ways: parts.makers(value).iter().map(way).collect() };
            (0..=LARGEST_SMALL_PART).map(small).collect()
        };
        Self { smalls: smalls(0), factors: smalls(effort::MADE_FACTOR), landmarks, parts }
    }

    /// Routes with one landmark, with none, or with two famous values.
    pub fn simple(&self, goal: u32, found: &mut Vec<Found>) {
        self.short(goal, found);
        self.with_two_steps(goal, found);
        self.with_two_of(Term::is_famous, goal, found);
    }

    /// Adding up, or a landmark and at most one step.
    pub fn short(&self, goal: u32, found: &mut Vec<Found>) {
        found.extend(self.shared(&self.total(goal), &[]));
        if goal <= LARGEST_COUNTED_TO {
            for total in (2 * goal).div_ceil(3)..goal {
                // With a gap that is in the hand, it is the total above.
                let is_made = |one: &Found| one.ways[1].effort > 0;
                found.extend(self.shared(&self.total(total), &[self.gap(total, goal)]).filter(is_made));
            }
        }
        for first in &self.landmarks {
            let value = first.term.value();
            let mut offer = |steps: &[Option<(BinaryOp, &Candidate)>]| found.extend(self.shared(first, steps));
            if value == goal {
                offer(&[]);
                continue;
            }
            offer(&[self.gap(value, goal)]);
            if goal > value && goal.is_multiple_of(value) && !is_small_product(first.term) {
                offer(&[self.factor(Multiply, goal / value)]);
            }
            if goal > 0 && value.is_multiple_of(goal) {
                offer(&[self.factor(Divide, value / goal)]);
            }
        }
    }

    /// A factor or a divisor, and a gap.
    fn with_two_steps(&self, goal: u32, found: &mut Vec<Found>) {
        for first in self.landmarks.iter().filter(|first| first.term.value() != goal) {
            let value = first.term.value();
            let mut offer = |steps: &[Option<(BinaryOp, &Candidate)>]| found.extend(self.shared(first, steps));
            let is_product = first.term.landmark().is_some_and(|landmark| landmark.fact.is_product());
            // A product that is no larger than a small part is already the first factor of a larger product.
            let is_part = |value| is_product && value <= LARGEST_SMALL_PART;
            for factor in 2..=TABLES {
                if !is_part(value) {
                    offer(&[self.factor(Multiply, factor), self.gap(value * factor, goal)]);
                }
                if value.is_multiple_of(factor) {
                    offer(&[self.factor(Divide, factor), self.gap(value / factor, goal)]);
                }
                if goal.is_multiple_of(factor) && !is_part(goal / factor) {
                    offer(&[self.gap(value, goal / factor), self.factor(Multiply, factor)]);
                }
                if !is_product {
                    offer(&[self.gap(value, goal.saturating_mul(factor)), self.factor(Divide, factor)]);
                }
            }
        }
    }

    /// Every way to add and take away some of the inputs as they stand.
    fn total(&self, goal: u32) -> Candidate {
        let whole = self.parts.whole();
        let sums: Vec<u32> =
            (0..=whole).map(|share| self.parts.inputs_of(share).map(|(_, value)| value).sum()).collect();
        let mut ways = Vec::new();
        for share in 1..=whole {
            for added in shares_within(share).chain([share]) {
                let taken = share ^ added;
                if sums[added].checked_sub(sums[taken]) == Some(goal) {
                    let effort = effort::ADDING * (added.count_ones() - 1) + effort::TAKING_AWAY * taken.count_ones();
                    ways.push(Sharing { share, effort, parts: [added, taken, 0] });
                }
            }
        }
        Candidate { term: Term::Total(goal), ways }
    }

    /// The largest first.
    fn written_total(&self, [added, taken, _]: [Share; 3]) -> Option<Expr> {
        let signed = |op, share| self.parts.inputs_of(share).map(move |(formula, value)| (op, *value, formula));
        let mut terms: Vec<_> = signed(Add, added).chain(signed(Subtract, taken)).collect();
        terms.sort_unstable_by_key(|(op, value, _)| (*op, std::cmp::Reverse(*value)));
        let ((.., first), rest) = terms.split_first()?;
        Some(rest.iter().fold((*first).clone(), |total, (op, _, term)| Expr::binary(*op, total, (*term).clone())))
    }

    fn factor(&self, op: BinaryOp, value: u32) -> Option<(BinaryOp, &Candidate)> {
        Some((op, self.factors.get(value as usize)?))
    }

    /// Routes that add two landmarks, or take one from another.
    pub fn with_two_landmarks(&self, goal: u32, found: &mut Vec<Found>) {
        self.with_two_of(|term| !is_small_product(term), goal, found);
    }

    fn with_two_of(&self, is_wanted: fn(Term) -> bool, goal: u32, found: &mut Vec<Found>) {
        let inputs = self.parts.whole().count_ones();
        let fewest = |one: &Candidate| one.ways.iter().map(|way| way.share.count_ones()).min().unwrap_or(inputs);
        let all: Vec<_> = self
            .landmarks
            .iter()
            .filter(|one| is_wanted(one.term))
            .map(|one| (one, one.term.value(), fewest(one)))
            .filter(|one| one.2 < inputs)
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
        Some(Found { effort: (effort + plan.effort()).saturating_sub(plan.saved_at_sight()), plan, ways })
    }

    pub fn written(&self, found: &Found) -> Option<Written> {
        let mut parts = Vec::new();
        let mut terms = Vec::new();
        for (term, way) in found.plan.terms().zip(found.ways) {
            let values: Vec<u32> = match term {
                Term::Small(value) => vec![value],
                Term::Landmark(landmark) => landmark.parts().collect(),
                Term::Total(_) | Term::Own(_) => Vec::new(),
            };
            let made = values.iter().zip(way.parts).map(|(value, share)| self.parts.formula(share, *value));
            let made: Vec<Expr> = made.collect::<Option<_>>()?;
            parts.extend(values.into_iter().zip(made.clone()));
            terms.push(match term {
                Term::Small(_) => made.into_iter().next()?,
                Term::Landmark(landmark) => landmark.formula(made.into_iter()),
                Term::Total(value) => {
                    let total = self.written_total(way.parts)?;
                    parts.push((value, total.clone()));
                    total
                }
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
