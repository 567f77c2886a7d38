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
            let made = self.make_all(hand);
            if self.hands.size(hand) <= LARGEST_LOOKUP { ValueTable::new(made) } else { ValueTable::list_only(&made) }
        })
    }

    /// The table of a hand that is small enough to look values up in.
    pub fn lookup(&self, hand: Hand) -> Option<&ValueTable> {
        (self.hands.size(hand) <= LARGEST_LOOKUP).then(|| self.table(hand))
    }

    fn make_all(&self, hand: Hand) -> CostsByValue {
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
                    chunk.iter().for_each(|b| self.offer_pair(&mut made, a, b));
                }
            }
        }
        for (total, costs) in self.sums(hand).into_iter().flat_map(|sums| sums.totals()) {
            self.offer(&mut made, total, costs);
        }
        made
    }

    fn offer_pair(&self, made: &mut CostsByValue, first: &TableEntry, second: &TableEntry) {
        for &op in &self.caps.ops {
            for side in op.sides() {
                let (a, b) = side.arrange(first, second);
                if self.is_promising(op, a, b)
                    && let Some(value) = op.apply(a.value, b.value)
                {
                    self.offer(made, value, a.costs.joined(op, b.costs).plus(cost::of_step(op, a.value, b.value)));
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
