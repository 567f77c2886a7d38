//! Many targets of one hand at once.
//!
//! Working backwards costs the same again for every target. A sweep instead joins every value of one part of the hand
//! with every value of the other, in floating point, and turns to exact arithmetic only where the estimate lands on a
//! target that is still open. Targets under a final square root get a pass of their own for each depth.

use std::ops::RangeInclusive;

use super::backward::{Finder, Goal, LastStep};
use super::search::Search;
use crate::solver::cost::{Cost, UNREACHABLE};
use crate::solver::hands::Hand;
use crate::solver::op::{self, Op, Side, Unary};
use crate::solver::table::TableEntry;
use crate::solver::value::{Value, nearest_whole};

/// The last step to a target, or to its square or fourth power, which `square_roots` then undo.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub step: LastStep,
    pub square_roots: u8,
}

struct Pass<'p> {
    first: i64,
    open: &'p mut [bool],
    open_count: usize,
    square_roots: u8,
    root_depth: u8,
    /// The estimates that are worth a closer look.
    least: f64,
    most: f64,
    on_hit: &'p mut dyn FnMut(i64, Hit) -> bool,
}

impl Search<'_> {
    /// Reports ways to the `targets` that are `open`. A target is closed once `on_hit` accepts one.
    pub fn sweep(
        &self,
        hand: Hand,
        targets: RangeInclusive<i64>,
        open: &mut [bool],
        on_hit: &mut dyn FnMut(i64, Hit) -> bool,
    ) {
        let has_roots = self.caps.unaries.contains(&Unary::SquareRoot);
        for square_roots in 0..=if has_roots { self.caps.root_depth } else { 0 } {
            let raised = |target: i64| {
                if square_roots == 0 { target as f64 } else { (target.max(0) as f64).powi(1 << square_roots) }
            };
            let mut pass = Pass {
                first: *targets.start(),
                open_count: open.iter().filter(|open| **open).count(),
                open,
                square_roots,
                root_depth: self.caps.root_depth - square_roots,
                least: raised(*targets.start()) * (1.0 - 1e-9) - 0.5,
                most: raised(*targets.end()) * (1.0 + 1e-9) + 0.5,
                on_hit,
            };
            self.sweep_single_steps(hand, targets.clone(), &mut pass);
            for &(small, large) in self.hands.splits(hand) {
                for known in self.table(small).entries() {
                    if pass.open_count == 0 || self.cancel.is_cancelled() {
                        return;
                    }
                    if known.costs.within(pass.root_depth) < UNREACHABLE {
                        self.sweep_row(small, known, large, &mut pass);
                    }
                }
            }
        }
    }

    /// The targets that are an input, a sum or a factorial.
    fn sweep_single_steps(&self, hand: Hand, targets: RangeInclusive<i64>, pass: &mut Pass) {
        let mut finder = Finder::new(self);
        for target in targets {
            let Some(value) = pass.open_value(target) else { continue };
            let goal = Goal { hand, value, root_depth: pass.root_depth };
            let step = if self.hands.size(hand) == 1
                || (self.caps.unaries.contains(&Unary::Factorial) && value.unfactorial().is_some())
            {
                finder.cheapest_step(goal, UNREACHABLE).map(|(step, _)| step)
            } else {
                self.sum_for(goal).map(|(plan, _)| LastStep::Sum { plan, root_depth: goal.root_depth })
            };
            if let Some(step) = step {
                pass.report(target, step);
            }
        }
    }

    fn sweep_row(&self, small: Hand, known: &TableEntry, large: Hand, pass: &mut Pass) {
        let others = self.table(large).entries();
        let k = known.estimate;
        let highest_log = pass.most.max(-pass.least).ln();
        let lowest_log = if pass.least > 0.0 { pass.least.ln() } else { f64::NEG_INFINITY };
        let power = |base: &TableEntry, exponent: &TableEntry, times: f64| match base.log * times {
            _ if base.value.is_trivial() => base.value.power(exponent.value).map_or(f64::NAN, Value::estimate),
            log if log >= lowest_log && log <= highest_log && op::is_small_exponent(exponent.value) => {
                if base.estimate < 0.0 && exponent.value.top() % 2 == 1 { -log.exp() } else { log.exp() }
            }
            _ => f64::NAN,
        };
        for &op in &self.caps.ops {
            for &side in op.sides() {
                let mut row = Row { pass, op, side, small, known, large, others, cost_limit: self.caps.cost_limit() };
                match (op, side) {
                    (Op::Add, _) => row.scan(|other| k + other.estimate),
                    (Op::Subtract, Side::Left) => row.scan(|other| k - other.estimate),
                    (Op::Subtract, Side::Right) => row.scan(|other| other.estimate - k),
                    (Op::Multiply, _) => row.scan(|other| k * other.estimate),
                    (Op::Divide, Side::Left) => row.scan(|other| k / other.estimate),
                    (Op::Divide, Side::Right) => row.scan(|other| other.estimate / k),
                    // A power or root of 0 or ±1 is 0 or ±1.
                    (Op::Power | Op::Root, Side::Left) if known.value.is_trivial() && row.pass.least > 1.0 => {}
                    (Op::Power | Op::Root, Side::Right)
                        if !op::is_small_exponent(known.value) && row.pass.least > 1.0 => {}
                    (Op::Power, Side::Left) => row.scan(|other| power(known, other, other.estimate)),
                    (Op::Power, Side::Right) => row.scan(|other| power(other, known, k)),
                    (Op::Root, Side::Left) => row.scan(|other| power(known, other, other.estimate.recip())),
                    (Op::Root, Side::Right) => row.scan(|other| power(other, known, k.recip())),
                    (Op::FactorialRatio | Op::Count, _) if known.value.as_whole().is_none() => {}
                    (Op::FactorialRatio | Op::Count, _) => row.scan(|other| {
                        let (a, b) = side.arrange(known.value, other.value);
                        op.apply(a, b).map_or(f64::NAN, Value::estimate)
                    }),
                }
            }
        }
    }
}

/// One value of the smaller part, by one operation, against all values of the larger.
struct Row<'r, 'p> {
    pass: &'r mut Pass<'p>,
    op: Op,
    side: Side,
    small: Hand,
    known: &'r TableEntry,
    large: Hand,
    others: &'r [TableEntry],
    cost_limit: Cost,
}

impl Row<'_, '_> {
    #[inline]
    fn scan(&mut self, estimate: impl Fn(&TableEntry) -> f64) {
        let least = self.pass.least;
        let most = self.pass.most;
        for other in self.others {
            let result = estimate(other);
            if (result >= least) & (result <= most) & ((result - nearest_whole(result)).abs() < 1e-6 + result * 1e-13) {
                let root = (0..self.pass.square_roots).fold(result, |square, _| square.sqrt());
                if (root - nearest_whole(root)).abs() < 1e-6 {
                    self.confirm(other, nearest_whole(root) as i64);
                }
            }
        }
    }

    fn confirm(&mut self, other: &TableEntry, target: i64) {
        let Some(wanted) = self.pass.open_value(target) else { return };
        let Some(root_depth) = self.pass.root_depth.checked_sub(u8::from(self.op == Op::Root)) else { return };
        let goal = |hand, entry: &TableEntry| Goal { hand, value: entry.value, root_depth };
        let (a, b) = self.side.arrange(goal(self.small, self.known), goal(self.large, other));
        let costs = self.known.costs.and(other.costs).plus(crate::solver::cost::of_step(self.op, a.value, b.value));
        if costs.within(root_depth) < self.cost_limit && self.op.apply(a.value, b.value) == Some(wanted) {
            self.pass.report(target, LastStep::Binary(self.op, a, b));
        }
    }
}

impl Pass<'_> {
    /// What this pass has to make for `target`, if that is still open.
    #[inline]
    fn open_value(&self, target: i64) -> Option<Value> {
        let is_open = *self.open.get(usize::try_from(target - self.first).ok()?)?;
        (is_open && (target > 1 || self.square_roots == 0))
            .then(|| target.checked_pow(1 << self.square_roots))?
            .map(Value::whole)
    }

    fn report(&mut self, target: i64, step: LastStep) {
        if (self.on_hit)(target, Hit { step, square_roots: self.square_roots }) {
            self.open[(target - self.first) as usize] = false;
            self.open_count -= 1;
        }
    }
}
