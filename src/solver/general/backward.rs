//! Working back from a goal.
//!
//! The last step of a formula is a root, a factorial, a sum, or an operation on two parts of the hand. For each value
//! of the smaller part, the operation says what the larger part has to make. That is looked up where the part has a
//! table, and is a new goal where it has not. Values come cheapest first, and the best answer so far bounds the rest.
//! Tables hold no formulas: the same walk finds them again, one step at a time.

use rustc_hash::FxHashMap;

use super::search::Search;
use super::sums::SumPlan;
use crate::expr::{Expr, Variable};
use crate::solver::cost::{self, Cost, UNREACHABLE};
use crate::solver::hands::Hand;
use crate::solver::op::{self, Op, Side, Unary};
use crate::solver::table::{TableEntry, ValueTable};
use crate::solver::value::{Value, is_nearly_whole};

/// A value to make from all of a hand, with roots nested no deeper than `root_depth`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub hand: Hand,
    pub value: Value,
    pub root_depth: u8,
}

/// The last step towards a goal.
#[derive(Clone, Copy, Debug)]
pub enum LastStep {
    Input(Hand),
    Unary(Unary, Goal),
    Binary(Op, Goal, Goal),
    Sum { plan: SumPlan, root_depth: u8 },
}

#[derive(Clone, Copy)]
enum Known {
    Cheapest(Cost),
    NoneBelow(Cost),
}

/// Passes on the steps that cost less than a limit, which the receiver may lower each time.
struct Offers<'r> {
    limit: Cost,
    receiver: &'r mut dyn FnMut(LastStep, Cost) -> Cost,
}

/// A backward search that remembers the goals it has tried.
pub struct Finder<'s> {
    search: &'s Search<'s>,
    known: FxHashMap<Goal, Known>,
}

impl<'s> Finder<'s> {
    pub fn new(search: &'s Search<'s>) -> Self {
        Self { search, known: FxHashMap::default() }
    }

    pub fn search(&self) -> &'s Search<'s> {
        self.search
    }

    pub fn goal(&self, hand: Hand, value: i64) -> Goal {
        Goal { hand, value: Value::whole(value), root_depth: self.search.caps.root_depth }
    }

    /// What the cheapest formula for `goal` costs, if that is below `limit`.
    pub fn cost(&mut self, goal: Goal, limit: Cost) -> Option<Cost> {
        let cost = match (self.search.lookup(goal.hand), self.known.get(&goal)) {
            (Some(table), _) => table.costs(goal.value).within(goal.root_depth),
            (None, Some(Known::Cheapest(cost))) => *cost,
            (None, Some(Known::NoneBelow(tried))) if *tried >= limit => return None,
            (None, _) if !self.search.caps.values.admits(goal.value) => return None,
            (None, _) => {
                let cost = self.cheapest_step(goal, limit).map(|(_, cost)| cost);
                self.known.insert(goal, cost.map_or(Known::NoneBelow(limit), Known::Cheapest));
                cost?
            }
        };
        (cost < limit).then_some(cost)
    }

    pub fn cheapest_step(&mut self, goal: Goal, limit: Cost) -> Option<(LastStep, Cost)> {
        let mut best = None;
        self.steps(goal, limit, &mut |step, cost| best.insert((step, cost)).1);
        best
    }

    /// Shows `receiver` the last steps towards `goal` that cost less than `limit`. It answers with the new limit.
    pub fn steps(&mut self, goal: Goal, limit: Cost, receiver: &mut dyn FnMut(LastStep, Cost) -> Cost) {
        let search = self.search;
        let mut offers = Offers { limit: limit.min(search.caps.cost_limit()), receiver };
        if let Some(input) = search.hands.only_input(goal.hand)
            && input.value == goal.value
            && input.formula.root_depth() <= goal.root_depth
        {
            offers.make(LastStep::Input(goal.hand), 0);
            return;
        }
        let result = TableEntry::new(goal.value, cost::Costs::UNREACHABLE);
        // Even splits first: they are only look-ups, and what they find bounds the dearer ones.
        for &(small, large) in search.hands.splits(goal.hand).iter().rev() {
            if !search.cancel.is_cancelled() {
                self.binary_steps(goal, &result, small, large, &mut offers);
            }
        }
        for &unary in &search.caps.unaries {
            let root_depth = goal.root_depth.checked_sub(u8::from(unary == Unary::SquareRoot));
            if let Some((root_depth, value)) =
                root_depth.and_then(|depth| Some((depth, unary.operand_for(goal.value)?)))
            {
                let operand = Goal { value, root_depth, ..goal };
                let spent = cost::of_value(goal.value) + cost::of_unary(unary);
                self.offer(&mut offers, LastStep::Unary(unary, operand), spent, operand);
            }
        }
        if let Some((plan, cost)) = search.sum_for(goal) {
            let step = LastStep::Sum { plan, root_depth: goal.root_depth };
            offers.make(step, cost.saturating_add(cost::of_value(goal.value)));
        }
    }

    fn binary_steps(&mut self, goal: Goal, result: &TableEntry, small: Hand, large: Hand, offers: &mut Offers) {
        let search = self.search;
        let lookup = search.lookup(large);
        let held = cost::of_value(goal.value);
        let mut possible = Vec::new();
        for known in search.table(small).entries() {
            if known.costs.least().saturating_add(held) >= offers.limit {
                break;
            }
            possible.clear();
            sift(&search.caps.ops, known, result, lookup, |op, side| possible.push((op, side)));
            for &(op, side) in &possible {
                let Some(root_depth) = goal.root_depth.checked_sub(u8::from(op == Op::Root)) else { continue };
                let spent = known.costs.within(root_depth).saturating_add(held);
                if spent.saturating_add(cost::of_op(op)) >= offers.limit {
                    continue;
                }
                let absorbed = op.absorbs(side, known.value, goal.value).then(|| {
                    self.any_operand(large, root_depth, |other| {
                        let (a, b) = side.arrange(known.value, other);
                        op.apply(a, b) == Some(goal.value)
                    })
                });
                for value in absorbed.flatten().into_iter().chain(op.other_operands(side, known.value, goal.value)) {
                    let other = Goal { hand: large, value, root_depth };
                    let (a, b) = side.arrange(Goal { hand: small, value: known.value, root_depth }, other);
                    let spent = spent.saturating_add(cost::of_step(op, a.value, b.value));
                    self.offer(offers, LastStep::Binary(op, a, b), spent, other);
                }
            }
        }
    }

    /// A simple value of a hand that only has to be used up.
    fn any_operand(&self, hand: Hand, root_depth: u8, fits: impl Fn(Value) -> bool) -> Option<Value> {
        let Some(table) = self.search.lookup(hand) else {
            let total = self.search.hands.inputs(hand).try_fold(Value::ZERO, |total, input| total.plus(input.value));
            return total.filter(|total| fits(*total));
        };
        let shallow_enough = table.entries().iter().filter(|entry| entry.costs.within(root_depth) < UNREACHABLE);
        shallow_enough.map(|entry| entry.value).find(|value| fits(*value))
    }

    /// Offers a step that has cost `spent` so far, if `rest` can be made for what is left.
    fn offer(&mut self, offers: &mut Offers, step: LastStep, spent: Cost, rest: Goal) {
        if spent < offers.limit
            && let Some(cost) = self.cost(rest, offers.limit - spent)
        {
            offers.make(step, spent + cost);
        }
    }

    pub fn cheapest_formula(&mut self, goal: Goal) -> Option<Expr> {
        let limit = match (self.search.lookup(goal.hand), self.known.get(&goal)) {
            (None, Some(Known::Cheapest(cost))) => cost.saturating_add(1),
            _ => UNREACHABLE,
        };
        let (step, _) = self.cheapest_step(goal, limit)?;
        self.formula(step)
    }

    /// The cheapest formula that ends in `step`.
    pub fn formula(&mut self, step: LastStep) -> Option<Expr> {
        Some(match step {
            LastStep::Input(hand) => self.search.hands.only_input(hand)?.formula.clone(),
            LastStep::Unary(unary, operand) => unary.formula(self.cheapest_formula(operand)?),
            LastStep::Binary(op, a, b) => op.formula(self.cheapest_formula(a)?, self.cheapest_formula(b)?),
            LastStep::Sum { plan, root_depth } => {
                let (lower, upper) = self.search.bound_goals(&plan, root_depth)?;
                let summand = self.search.summands.as_ref()?.formula(plan.summand, root_depth)?;
                Expr::sum(Variable::I, self.cheapest_formula(lower)?, self.cheapest_formula(upper)?, summand)
            }
        })
    }
}

impl Offers<'_> {
    fn make(&mut self, step: LastStep, cost: Cost) {
        if cost < self.limit {
            self.limit = self.limit.min((self.receiver)(step, cost));
        }
    }
}

/// Reports the operations by which `known` and a value of `others` might give `result`, going by estimates alone.
#[inline]
fn sift(
    ops: &[Op],
    known: &TableEntry,
    result: &TableEntry,
    others: Option<&ValueTable>,
    mut report: impl FnMut(Op, Side),
) {
    let others = match others {
        Some(others) if !result.value.is_trivial() => others,
        _ => {
            ops.iter().for_each(|op| op.sides().iter().for_each(|side| report(*op, *side)));
            return;
        }
    };
    let k = known.estimate;
    let r = result.estimate;
    let mut check = |op, side, estimate| {
        if others.may_hold(estimate) {
            report(op, side);
        }
    };
    // Every game has these four. The sieve ignores signs, so `r-k` stands for `k-r` too.
    check(Op::Add, Side::Right, r - k);
    check(Op::Subtract, Side::Left, r - k);
    check(Op::Subtract, Side::Right, r + k);
    check(Op::Multiply, Side::Right, r / k);
    check(Op::Divide, Side::Left, k / r);
    check(Op::Divide, Side::Right, r * k);
    let both_natural =
        known.value.as_whole().is_some_and(i64::is_positive) && result.value.as_whole().is_some_and(i64::is_positive);
    for &op in ops.iter().skip(4) {
        match op {
            Op::Power => {
                check(op, Side::Left, result.log / known.log);
                if op::is_small_exponent(known.value) {
                    check(op, Side::Right, (result.log / k).exp());
                }
            }
            Op::Root => {
                check(op, Side::Left, known.log / result.log);
                if op::is_small_exponent(known.value) && known.value.bottom() == 1 {
                    check(op, Side::Right, (result.log * k).exp());
                }
            }
            Op::FactorialRatio if both_natural && k <= r => {
                // The ratio is a multiple of its largest and smallest factors. Passing `k` leaves it to the exact test.
                for (side, factor) in [(Side::Left, k), (Side::Right, k + 1.0)] {
                    if is_nearly_whole(r / factor) {
                        for estimate in op.other_operands(side, known.value, result.value).map(Value::estimate) {
                            check(op, side, estimate);
                        }
                    }
                }
            }
            Op::Count if both_natural => {
                check(op, Side::Left, k - r + 1.0);
                check(op, Side::Right, k + r - 1.0);
            }
            _ => {}
        }
    }
}
