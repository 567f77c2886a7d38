//! One stage's tables, built forwards from the inputs when first asked for.

use std::sync::OnceLock;

use super::summands::Summands;
use super::sums::SumTables;
use crate::solver::Cancel;
use crate::solver::caps::Caps;
use crate::solver::cost::{self, Costs};
use crate::solver::hands::{Hand, Hands};
use crate::solver::op::{self, Op};
use crate::solver::table::{CostsByValue, TableEntry, ValueTable};
use crate::solver::value::{Value, is_nearly_whole};

/// Values of hands up to this size are looked up. Larger hands are worked backwards from a goal.
pub const LARGEST_LOOKUP: usize = 3;

/// A table depends only on its hand and the caps, so any thread may be the one to build it.
pub struct Search<'a> {
    pub hands: &'a Hands,
    pub caps: Caps,
    pub cancel: &'a Cancel,
    pub summands: Option<Box<Summands<'a>>>,
    pub sum_tables: Vec<SumTables>,
    tables: Vec<OnceLock<ValueTable>>,
}

impl<'a> Search<'a> {
    pub fn new(hands: &'a Hands, caps: Caps, cancel: &'a Cancel) -> Self {
        let summands =
            caps.sums.map(|sums| Summands::new(Self::new(hands, caps.inside_a_summand(), cancel), sums).into());
        let sum_tables = if summands.is_some() { hands.slots() } else { Vec::new() };
        Self { hands, caps, cancel, summands, sum_tables, tables: hands.slots() }
    }

    pub fn table(&self, hand: Hand) -> &ValueTable {
        self.tables[hand.slot()].get_or_init(|| {
            let made = self.make(hand, |_, _, _| true);
            if self.hands.size(hand) <= LARGEST_LOOKUP { ValueTable::new(made) } else { ValueTable::list_only(&made) }
        })
    }

    /// The table of a hand that is small enough to look values up in.
    pub fn lookup(&self, hand: Hand) -> Option<&ValueTable> {
        (self.hands.size(hand) <= LARGEST_LOOKUP).then(|| self.table(hand))
    }

    /// What each whole number from 1 to `highest` costs. A large hand gets there without all of its table.
    pub fn small_wholes(&self, hand: Hand, highest: u16) -> Vec<Costs> {
        let numbers = (1..=highest).map(|number| Value::whole(number.into()));
        if let Some(table) = self.lookup(hand) {
            return numbers.map(|number| table.costs(number)).collect();
        }
        let highest = f64::from(highest);
        let most = highest.powi(1 << self.caps.root_depth).min(self.caps.values.numerator as f64);
        let highest_log = (most + 0.5).ln();
        // Only 0, such a number itself, its square and its fourth power can become one under roots and factorials.
        let leads_there = |result: f64| {
            let is_power = |root: f64| is_nearly_whole(root) && (root < highest + 0.5 || is_nearly_whole(root.sqrt()));
            (result > -0.5) & (result < most + 0.5) & is_nearly_whole(result)
                && (result < highest + 0.5 || is_power(result.sqrt()))
        };
        // Where large values cancel, their estimates say little of what is left.
        let may_add_up = |a: f64, b: f64| leads_there(a + b) || (a + b).abs() < 1e-6 * a.abs();
        let made = self.make(hand, |op, a, b| match op {
            Op::Add => may_add_up(a.estimate, b.estimate),
            Op::Subtract => may_add_up(a.estimate, -b.estimate),
            Op::Count => may_add_up(a.estimate + 1.0, -b.estimate),
            Op::Multiply => leads_there(a.estimate * b.estimate),
            Op::Divide => leads_there(a.estimate / b.estimate),
            Op::Power | Op::Root if a.value.is_trivial() => true,
            Op::Power | Op::Root => {
                let log = if op == Op::Power { a.log * b.estimate } else { a.log / b.estimate };
                (log > -0.5) & (log < highest_log) && op::is_small_exponent(b.value) && leads_there(log.exp())
            }
            Op::FactorialRatio => true,
        });
        numbers.map(|number| made.get(&number).copied().unwrap_or(Costs::UNREACHABLE)).collect()
    }

    /// The values of a hand, but for those whose last operation is not wanted.
    fn make(&self, hand: Hand, is_wanted: impl Fn(Op, &TableEntry, &TableEntry) -> bool) -> CostsByValue {
        let mut made = CostsByValue::default();
        if let Some(input) = self.hands.only_input(hand) {
            let depth = input.formula.root_depth();
            let costs = Costs::from_fn(|allowed| if allowed >= depth { 0 } else { cost::UNREACHABLE });
            made.insert(input.value, costs);
            self.offer_wrapped(&mut made, input.value, costs);
        }
        for &(small, large) in self.hands.splits(hand) {
            for a in self.table(small).entries() {
                for chunk in self.table(large).entries().chunks(1024) {
                    if self.cancel.is_cancelled() {
                        return CostsByValue::default();
                    }
                    self.offer_pairs(&mut made, a, chunk, &is_wanted);
                }
            }
        }
        for (total, costs) in self.sums(hand).into_iter().flat_map(|sums| sums.totals()) {
            self.offer(&mut made, total, costs);
        }
        made
    }

    fn offer_pairs(
        &self,
        made: &mut CostsByValue,
        first: &TableEntry,
        seconds: &[TableEntry],
        is_wanted: impl Fn(Op, &TableEntry, &TableEntry) -> bool,
    ) {
        for &op in &self.caps.ops {
            for side in op.sides() {
                for (a, b) in seconds.iter().map(|second| side.arrange(first, second)) {
                    if is_wanted(op, a, b)
                        && self.is_promising(op, a, b)
                        && let Some(value) = op.apply(a.value, b.value)
                    {
                        self.offer(made, value, a.costs.joined(op, b.costs).plus(cost::of_step(op, a.value, b.value)));
                    }
                }
            }
        }
    }

    /// A cheap test that spares most of the exact arithmetic whose result the caps would refuse.
    #[inline]
    fn is_promising(&self, op: Op, a: &TableEntry, b: &TableEntry) -> bool {
        let values = &self.caps.values;
        match op {
            Op::Divide if values.denominator == 1 => is_nearly_whole(a.estimate / b.estimate),
            Op::Power | Op::Root if a.value.is_trivial() => true,
            Op::Power => op::is_small_exponent(b.value) && (a.log * b.estimate).abs() < 44.0,
            Op::Root => op::is_small_exponent(b.value) && b.value.bottom() == 1,
            _ => true,
        }
    }

    #[inline]
    fn offer(&self, made: &mut CostsByValue, value: Value, costs: Costs) {
        if !self.caps.values.admits(value) {
            return;
        }
        let costs = costs.plus(cost::of_value(value));
        if costs.within(self.caps.root_depth) < self.caps.cost_limit()
            && made.entry(value).or_insert(Costs::UNREACHABLE).improve(costs)
        {
            self.offer_wrapped(made, value, costs);
        }
    }

    fn offer_wrapped(&self, made: &mut CostsByValue, value: Value, costs: Costs) {
        for &unary in &self.caps.unaries {
            let costs = costs.wrapped(unary);
            if costs.within(self.caps.root_depth) < self.caps.cost_limit()
                && let Some(result) = unary.apply(value)
            {
                self.offer(made, result, costs);
            }
        }
    }
}
