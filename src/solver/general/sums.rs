//! The totals of all sums over a hand: every summand from one part, over every range that the rest can bound.
//!
//! Bounds are ordinary values of smaller hands, so sums nest in bounds to any depth, and a total is an ordinary value
//! of its hand, so sums stand side by side.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::backward::{Finder, Goal};
use super::search::Search;
use super::summands::SummandShape;
use super::terms::Window;
use crate::games::Rules;
use crate::solver::cost::{self, CAUTION, Cost, Costs, MAX_ROOT_DEPTH, UNREACHABLE};
use crate::solver::hands::Hand;
use crate::solver::value::{Value, nearest_whole};

/// A hand of this size is a whole question, so only a root can still be applied to its sums.
const FULL_HAND: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct SumPlan {
    lower: u16,
    upper: u16,
    /// The inputs of both bounds together.
    bounds: Hand,
    pub summand: SummandShape,
}

#[derive(Clone, Copy)]
struct Range {
    lower: u16,
    upper: u16,
    costs: Costs,
}

#[derive(Clone, Copy)]
struct Total {
    costs: Costs,
    /// The cheapest plan for each allowance of root depth.
    plans: [u32; MAX_ROOT_DEPTH as usize + 1],
}

#[derive(Default)]
pub struct Sums {
    totals: FxHashMap<u32, Total>,
    plans: Vec<SumPlan>,
}

/// What is worked out once for each hand.
#[derive(Default)]
pub struct SumTables {
    bounds: OnceLock<Vec<(u16, Costs)>>,
    ranges: OnceLock<Vec<Range>>,
    sums: OnceLock<Sums>,
}

impl Sums {
    pub fn totals(&self) -> impl Iterator<Item = (Value, Costs)> {
        self.totals.iter().map(|(number, total)| (Value::whole((*number).into()), total.costs))
    }

    fn offer(&mut self, number: u32, costs: Costs, plan: SumPlan) {
        let total = self.totals.entry(number).or_insert(Total { costs: Costs::UNREACHABLE, plans: [0; _] });
        let before = total.costs;
        if total.costs.improve(costs) {
            for depth in (0..=MAX_ROOT_DEPTH).filter(|depth| costs.within(*depth) < before.within(*depth)) {
                total.plans[usize::from(depth)] = self.plans.len() as u32;
            }
            self.plans.push(plan);
        }
    }
}

impl Search<'_> {
    /// The sums over all of a hand, if this stage has sums.
    pub fn sums(&self, hand: Hand) -> Option<&Sums> {
        Some(self.sum_tables.get(hand.slot())?.sums.get_or_init(|| self.make_sums(hand)))
    }

    /// The cheapest sum that is `goal`.
    pub fn sum_for(&self, goal: Goal) -> Option<(SumPlan, Cost)> {
        let number = goal.value.as_whole().filter(|number| *number > 0)?.try_into().ok()?;
        let sums = self.sums(goal.hand)?;
        let total = sums.totals.get(&number)?;
        let cost = Some(total.costs.within(goal.root_depth)).filter(|cost| *cost < self.caps.cost_limit())?;
        Some((sums.plans[total.plans[usize::from(goal.root_depth)] as usize], cost))
    }

    /// The cheapest way to share a plan's inputs between its lower and upper bound.
    pub fn bound_goals(&self, plan: &SumPlan, root_depth: u8) -> Option<(Goal, Goal)> {
        let priced = |hand, bound: u16| {
            let (_, costs) = self.bounds(hand).iter().find(|(known, _)| *known == bound)?;
            Some((Goal { hand, value: Value::whole(bound.into()), root_depth }, costs.within(root_depth)))
        };
        let shares = self.hands.ordered_splits(plan.bounds);
        let priced = shares.filter_map(|(lower, upper)| priced(lower, plan.lower).zip(priced(upper, plan.upper)));
        priced.min_by_key(|(lower, upper)| lower.1.saturating_add(upper.1)).map(|(lower, upper)| (lower.0, upper.0))
    }

    /// The small whole numbers that a hand makes, rising.
    fn bounds(&self, hand: Hand) -> &[(u16, Costs)] {
        self.sum_tables[hand.slot()].bounds.get_or_init(|| {
            let mut finder = Finder::new(self);
            let mut costs = |bound: u16| {
                let value = Value::whole(bound.into());
                Costs::from_fn(|root_depth| {
                    finder.cost(Goal { hand, value, root_depth }, UNREACHABLE).unwrap_or(UNREACHABLE)
                })
            };
            let highest = self.caps.sums.map_or(0, |caps| caps.upper_bound[0]);
            (1..=highest).map(|bound| (bound, costs(bound))).filter(|(_, costs)| costs.least() < UNREACHABLE).collect()
        })
    }

    /// The pairs of bounds that a hand makes, by rising upper bound.
    fn ranges(&self, hand: Hand) -> &[Range] {
        self.sum_tables[hand.slot()].ranges.get_or_init(|| {
            let mut pairs = FxHashMap::default();
            for (lower_hand, upper_hand) in self.hands.ordered_splits(hand) {
                for &(upper, upper_costs) in self.bounds(upper_hand) {
                    for &(lower, lower_costs) in self.bounds(lower_hand).iter().take_while(|(lower, _)| *lower <= upper)
                    {
                        let costs = lower_costs.and(upper_costs).plus(cost::of_sum(lower, upper));
                        pairs.entry((lower, upper)).or_insert(Costs::UNREACHABLE).improve(costs);
                    }
                }
            }
            let mut ranges: Vec<_> =
                pairs.into_iter().map(|((lower, upper), costs)| Range { lower, upper, costs }).collect();
            ranges.sort_unstable_by_key(|range| (range.upper, range.lower));
            ranges
        })
    }

    fn make_sums(&self, hand: Hand) -> Sums {
        let mut sums = Sums::default();
        let Some(summands) = &self.summands else { return sums };
        let is_full = self.hands.size(hand) >= FULL_HAND;
        let is_useful = |total: f64| {
            !is_full || total <= f64::from(2 * Rules::MAX_TARGET) || total.sqrt() == nearest_whole(total.sqrt())
        };
        for (digits, bounds) in self.hands.parts(hand).filter(|(_, bounds)| self.hands.size(*bounds) >= 2) {
            if self.cancel.is_cancelled() {
                break;
            }
            let Some(reach) = summands.reach(digits) else { continue };
            // One term with a digit in it is that digit beside a sum of one `i`, or no sum at all.
            let is_needed =
                |range: &&Range| range.upper <= reach && (range.lower < range.upper || digits == Hand::EMPTY);
            let ranges: Vec<_> = self.ranges(bounds).iter().filter(is_needed).copied().collect();
            let Some(window) = window_of(&ranges) else { continue };
            let mut running =
                RunningTotals { skipped: window.used.start, totals: vec![(0.0, 0); window.used.len() + 1] };
            summands.for_each(digits, &window, &mut |summand| {
                running.for_each_whole(summand.terms.values, &ranges, summands.caps.total as f64, |range, total| {
                    if is_useful(total) {
                        let is_cautioned = summand.terms.cautions.any_in(range.places(window.used.start));
                        let costs = range.costs.and(summand.costs).plus(if is_cautioned { CAUTION } else { 0 });
                        let plan = SumPlan { lower: range.lower, upper: range.upper, bounds, summand: summand.shape };
                        sums.offer(total as u32, costs, plan);
                    }
                });
            });
        }
        sums
    }
}

impl Range {
    /// Where its terms stand in a list that leaves out the first `skipped`.
    fn places(&self, skipped: usize) -> std::ops::Range<usize> {
        usize::from(self.lower) - 1 - skipped..usize::from(self.upper) - skipped
    }
}

fn window_of(ranges: &[Range]) -> Option<Window> {
    let all = || ranges.iter().map(|range| range.places(0));
    let used = all().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
    let shared = all().reduce(|a, b| a.start.max(b.start)..a.end.min(b.end))?;
    let needed = if shared.is_empty() { 0..0 } else { shared.start - used.start..shared.end - used.start };
    Some(Window { used, needed })
}

struct RunningTotals {
    skipped: usize,
    /// Before each term and after the last: the total so far, and how many terms were undefined.
    totals: Vec<(f64, u16)>,
}

impl RunningTotals {
    /// Reports the ranges over which `terms` total a whole number from 1 to `most`.
    #[inline]
    fn for_each_whole(&mut self, terms: &[f64], ranges: &[Range], most: f64, mut report: impl FnMut(&Range, f64)) {
        let mut total = 0.0;
        let mut undefined = 0;
        for (term, running) in terms.iter().zip(&mut self.totals[1..]) {
            // A term far above any total would swamp the small ones after it.
            if term.abs() <= 4.0 * most {
                total += term;
            } else {
                undefined += 1;
            }
            *running = (total, undefined);
        }
        for range in ranges.iter().take_while(|range| usize::from(range.upper) <= self.skipped + terms.len()) {
            let places = range.places(self.skipped);
            let before = self.totals[places.start];
            let after = self.totals[places.end];
            let total = after.0 - before.0;
            let whole = nearest_whole(total);
            if (before.1 == after.1) & (whole >= 1.0) & (whole <= most) & ((total - whole).abs() < 1e-9) {
                report(range, whole);
            }
        }
    }
}
