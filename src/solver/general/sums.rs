//! The totals of all sums over a hand: every summand from one part, over every range that the rest can bound.
//!
//! Bounds are ordinary values of smaller hands, so sums nest in bounds to any depth, and a total is an ordinary value
//! of its hand, so sums stand side by side.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::backward::{Finder, Goal};
use super::screen::{JoinScreen, Joins};
use super::search::Search;
use super::summands::{Collector, SummandShape, ValuedSummand};
use super::terms::{self, Window};
use crate::games::Rules;
use crate::solver::cost::{self, CAUTION, Cost, Costs, MAX_ROOT_DEPTH, UNREACHABLE};
use crate::solver::hands::Hand;
use crate::solver::op::Unary;
use crate::solver::value::{Value, nearest_whole};

/// A hand of this size is a whole question, so only a root can still be applied to its sums.
const FULL_HAND: usize = 5;
/// With more bounds than this, making them all forwards is quicker than working back from each.
const MOST_BOUNDS_BACKWARDS: u16 = 128;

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

    #[inline]
    fn would_gain(&self, number: u32, costs: Costs) -> bool {
        self.totals.get(&number).is_none_or(|total| costs.would_improve(total.costs))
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
            let highest = self.caps.sums.map_or(0, |caps| caps.upper_bound[0]);
            let costs = if highest > MOST_BOUNDS_BACKWARDS {
                self.small_wholes(hand, highest)
            } else {
                self.small_wholes_backwards(hand, highest)
            };
            (1..=highest).zip(costs).filter(|(_, costs)| costs.least() < UNREACHABLE).collect()
        })
    }

    fn small_wholes_backwards(&self, hand: Hand, highest: u16) -> Vec<Costs> {
        let mut finder = Finder::new(self);
        let costs = |bound: u16| {
            let value = Value::whole(bound.into());
            Costs::from_fn(|root_depth| {
                finder.cost(Goal { hand, value, root_depth }, UNREACHABLE).unwrap_or(UNREACHABLE)
            })
        };
        (1..=highest).map(costs).collect()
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

    /// The ranges of `bounds` over which summands of `digits` have to be added up.
    fn needed_ranges(&self, digits: Hand, bounds: Hand, reach: u16) -> Vec<Range> {
        // A 0 in the bounds mostly stands for `0!`, and can then change places with a 1 in the summand at no cost.
        // Where the summands are many, such a range is left to the sum that has the two the other way round.
        let are_many = self.caps.has_long_summands() && self.hands.size(digits) >= 2;
        let swapped = are_many.then(|| self.hands.exchanged(digits, 1, 0).and(self.hands.exchanged(bounds, 0, 1)));
        let twins = swapped.flatten().map_or(&[][..], |bounds| self.ranges(bounds));
        let has_twin = |range: &Range| {
            let twin = twins.binary_search_by_key(&(range.upper, range.lower), |twin| (twin.upper, twin.lower));
            twin.is_ok_and(|twin| !range.costs.would_improve(twins[twin].costs.wrapped(Unary::Factorial)))
        };
        // One term with a digit in it is that digit beside a sum of one `i`, or no sum at all.
        let is_a_sum = |range: &Range| range.lower < range.upper || digits == Hand::EMPTY;
        let all = self.ranges(bounds).iter().copied();
        all.filter(|range| range.upper <= reach && is_a_sum(range) && !has_twin(range)).collect()
    }

    fn make_sums(&self, hand: Hand) -> Sums {
        let mut sums = Sums::default();
        let Some(summands) = &self.summands else { return sums };
        let is_full = self.hands.size(hand) >= FULL_HAND;
        for (digits, bounds) in self.hands.parts(hand).filter(|(_, bounds)| self.hands.size(*bounds) >= 2) {
            if self.cancel.is_cancelled() {
                break;
            }
            let Some(reach) = summands.reach(digits) else { continue };
            let ranges = self.needed_ranges(digits, bounds, reach);
            let Some(window) = Window::of(ranges.iter().map(|range| range.places(0))) else { continue };
            let most = summands.caps.total as f64;
            summands.for_each(digits, &window, &mut Adder::new(&mut sums, bounds, &ranges, &window, is_full, most));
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

/// Adds up each summand over the ranges of one pair of bounds.
struct Adder<'a> {
    sums: &'a mut Sums,
    bounds: Hand,
    ranges: &'a [Range],
    is_full: bool,
    most: f64,
    running: RunningTotals,
    screen: JoinScreen,
}

impl<'a> Adder<'a> {
    fn new(sums: &'a mut Sums, bounds: Hand, ranges: &'a [Range], window: &Window, is_full: bool, most: f64) -> Self {
        let skipped = window.used.start;
        let running = RunningTotals { skipped, totals: vec![(0.0, 0); window.used.len() + 1] };
        let screen = JoinScreen::new(window, ranges.iter().map(|range| range.places(skipped)).collect(), most);
        Self { sums, bounds, ranges, is_full, most, running, screen }
    }
}

impl Collector for Adder<'_> {
    fn take(&mut self, summand: ValuedSummand) {
        let skipped = self.running.skipped;
        self.running.for_each_whole(summand.terms.values, self.ranges, self.most, |range, total| {
            if is_useful(total, self.is_full) {
                let is_cautioned = summand.terms.cautions.any_in(range.places(skipped));
                let costs = range.costs.and(summand.costs).plus(if is_cautioned { CAUTION } else { 0 });
                let plan =
                    SumPlan { lower: range.lower, upper: range.upper, bounds: self.bounds, summand: summand.shape };
                self.sums.offer(total as u32, costs, plan);
            }
        });
    }

    #[inline]
    fn sift(&mut self, joins: Joins, first: &ValuedSummand, second: &ValuedSummand) -> Joins {
        let parts = first.costs.and(second.costs);
        self.screen.sift(joins, first.terms.values, second.terms.values, |op, row, total| {
            is_useful(total, self.is_full)
                && self.sums.would_gain(total as u32, self.ranges[row].costs.and(parts).plus(cost::of_op(op)))
        })
    }
}

/// Whether a total can still become a target.
#[inline]
fn is_useful(total: f64, is_full: bool) -> bool {
    !is_full || total <= f64::from(2 * Rules::MAX_TARGET) || total.sqrt() == nearest_whole(total.sqrt())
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
            if term.abs() <= terms::largest_in_a_sum(most) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Game;
    use crate::solver::Cancel;
    use crate::solver::caps::Caps;
    use crate::solver::hands::{Hands, InputNumber};

    fn in_each_stage_with_sums(numbers: &[u32], check: impl Fn(&Search, Hand)) {
        let mut hands = Hands::default();
        let hand = hands.add(numbers.iter().copied().map(InputNumber::number));
        for caps in Caps::stages(&Game::Level3.rules()).into_iter().filter(|caps| caps.sums.is_some()) {
            check(&Search::new(&hands, caps, &Cancel::default()), hand);
        }
    }

    /// Takes every summand, with no screen.
    struct Unscreened<'a>(Adder<'a>);

    impl Collector for Unscreened<'_> {
        fn take(&mut self, summand: ValuedSummand) {
            self.0.take(summand);
        }
    }

    /// Every summand over every range.
    fn plain_sums(search: &Search, hand: Hand) -> Sums {
        let summands = search.summands.as_ref().unwrap();
        let mut sums = Sums::default();
        for (digits, bounds) in search.hands.parts(hand).filter(|(_, bounds)| search.hands.size(*bounds) >= 2) {
            let Some(reach) = summands.reach(digits) else { continue };
            let mut ranges = search.ranges(bounds).to_vec();
            ranges.retain(|range| range.upper <= reach && (range.lower < range.upper || digits == Hand::EMPTY));
            let Some(window) = Window::of(ranges.iter().map(|range| range.places(0))) else { continue };
            let is_full = search.hands.size(hand) >= FULL_HAND;
            let adder = Adder::new(&mut sums, bounds, &ranges, &window, is_full, summands.caps.total as f64);
            summands.for_each(digits, &window, &mut Unscreened(adder));
        }
        sums
    }

    #[test]
    fn the_short_cuts_lose_no_total_and_make_none_dearer() {
        let least =
            |sums: &Sums| sums.totals().map(|(total, costs)| (total, costs.least())).collect::<FxHashMap<_, _>>();
        for numbers in [&[0, 1, 7, 8][..], &[2, 3, 4, 9], &[0, 1, 1, 2, 8], &[1, 5, 7, 7, 7]] {
            in_each_stage_with_sums(numbers, |search, hand| {
                assert!(least(search.sums(hand).unwrap()) == least(&plain_sums(search, hand)), "{numbers:?}");
            });
        }
    }

    #[test]
    fn bounds_cost_the_same_forwards_and_backwards() {
        for numbers in [[0, 1, 7, 8], [2, 3, 4, 9], [7, 7, 8, 8]] {
            in_each_stage_with_sums(&numbers, |search, hand| {
                let highest = search.caps.sums.unwrap().upper_bound[0];
                assert_eq!(
                    search.small_wholes(hand, highest),
                    search.small_wholes_backwards(hand, highest),
                    "{numbers:?}"
                );
            });
        }
    }
}
