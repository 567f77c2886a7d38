//! The search where the digits keep their order.
//!
//! Every part of an answer is then a stretch of the row. A short stretch has a table of all that it makes. A goal for a
//! longer one is cut in two at each place: for each value of the shorter side and each operator, the inverse gives the
//! goal for the longer side. A stretch at the head of the row exists twice, with and without the opening minus.

pub mod sequence;

use std::sync::OnceLock;

use super::Cancel;
use super::caps::ValueCaps;
use super::cost::{self, Cost, Costs, UNREACHABLE};
use super::hands::InputNumber;
use super::op::{Op, Side};
use super::table::{CostsByValue, TableEntry, ValueTable};
use super::value::Value;
use crate::expr::{Expr, Kind};

const OPS: [Op; 5] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Power];
const OPENING_MINUS: Cost = 12;

/// Nearly every target needs only the first.
pub const STAGES: [ValueCaps; 2] = [
    ValueCaps { least_whole: -i64::MAX, numerator: 1_000_000, denominator: 1, surd_index: 1, radicand: 0 },
    ValueCaps { least_whole: -i64::MAX, numerator: 1 << 40, denominator: 10_000, surd_index: 1, radicand: 0 },
];

/// How many goals one search will serve, which says how long a stretch is worth a table.
#[derive(Clone, Copy)]
pub enum Goals {
    Few = 5,
    Thousands = 7,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Stretch {
    start: usize,
    end: usize,
    may_start_with_minus: bool,
}

#[derive(Clone, Copy)]
struct Goal {
    stretch: Stretch,
    value: Value,
}

#[derive(Clone, Copy)]
enum Step {
    Joined(Stretch),
    Minus(Goal),
    Binary(Op, Goal, Goal),
}

/// Is told a step and its cost, and gives the cost that later ones must beat.
type Visit<'v> = &'v mut dyn FnMut(Step, Cost) -> Cost;

pub struct RowSearch<'a> {
    inputs: &'a [InputNumber],
    caps: ValueCaps,
    longest_table: usize,
    cancel: &'a Cancel,
    tables: Vec<OnceLock<ValueTable>>,
}

impl Stretch {
    fn len(self) -> usize {
        self.end - self.start
    }

    fn without_minus(self) -> Self {
        Self { may_start_with_minus: false, ..self }
    }

    /// The most even first, since they are the quickest to try.
    fn cuts(self) -> Vec<(Self, Self)> {
        let cut = |at| (Self { end: at, ..self }, Self { start: at, ..self.without_minus() });
        let mut cuts: Vec<_> = (self.start + 1..self.end).map(cut).collect();
        cuts.sort_by_key(|(left, right)| left.len().abs_diff(right.len()));
        cuts
    }
}

impl<'a> RowSearch<'a> {
    pub fn new(inputs: &'a [InputNumber], caps: ValueCaps, goals: Goals, cancel: &'a Cancel) -> Self {
        let tables = std::iter::repeat_with(OnceLock::new).take(2 * (inputs.len() + 1).pow(2)).collect();
        Self { inputs, caps, longest_table: goals as usize, cancel, tables }
    }

    /// The cheapest formula for `value`, if it costs less than `limit`.
    pub fn cheapest(&self, value: i64, limit: Cost) -> Option<(Expr, Cost)> {
        let (step, cost) = self.cheapest_step(self.whole_row(value), limit)?;
        Some((self.formula(step)?, cost))
    }

    /// Formulas for `value` that end in different steps, in the order they are found.
    pub fn first(&self, value: i64, count: usize, limit: Cost) -> Vec<(Expr, Cost)> {
        let mut found = Vec::new();
        self.steps(self.whole_row(value), limit, &mut |step, cost| {
            found.extend(self.formula(step).map(|formula| (formula, cost)));
            if found.len() < count { limit } else { 0 }
        });
        found
    }

    fn whole_row(&self, value: i64) -> Goal {
        let has_minus =
            self.inputs.iter().flat_map(|input| input.formula.nodes()).any(|node| matches!(node.kind, Kind::Negate(_)));
        Goal {
            stretch: Stretch { start: 0, end: self.inputs.len(), may_start_with_minus: !has_minus },
            value: Value::whole(value),
        }
    }

    /// The stretch as one input: by itself, or as digits that are joined.
    fn joined(&self, stretch: Stretch) -> Option<InputNumber> {
        match &self.inputs[stretch.start..stretch.end] {
            [only] => Some(only.clone()),
            all => all
                .iter()
                .try_fold(0, |number, input| Some(10 * number + input.formula.whole_number()?))
                .map(InputNumber::number),
        }
    }

    fn table(&self, stretch: Stretch) -> &ValueTable {
        let slot =
            2 * (stretch.start * (self.inputs.len() + 1) + stretch.end) + usize::from(stretch.may_start_with_minus);
        self.tables[slot].get_or_init(|| ValueTable::new(self.make_all(stretch)))
    }

    fn make_all(&self, stretch: Stretch) -> CostsByValue {
        let mut made = CostsByValue::default();
        let mut offer = |value: Value, cost: Cost| {
            if self.caps.admits(value) {
                let cost = cost.saturating_add(cost::of_value(value));
                made.entry(value).or_insert(Costs::UNREACHABLE).improve(Costs::from_fn(|_| cost));
            }
        };
        if let Some(input) = self.joined(stretch) {
            offer(input.value, 0);
        }
        if stretch.may_start_with_minus {
            for entry in self.table(stretch.without_minus()).entries() {
                offer(entry.value.negated(), entry.costs.least().saturating_add(OPENING_MINUS));
            }
        }
        for (left, right) in stretch.cuts().into_iter().take_while(|_| !self.cancel.is_cancelled()) {
            let rights = self.table(right).entries();
            for (a, b) in self.table(left).entries().iter().flat_map(|a| rights.iter().map(move |b| (a, b))) {
                for (op, value) in OPS.into_iter().filter_map(|op| Some((op, op.apply(a.value, b.value)?))) {
                    offer(value, a.costs.and(b.costs).least().saturating_add(cost::of_step(op, a.value, b.value)));
                }
            }
        }
        made
    }

    fn lookup(&self, stretch: Stretch) -> Option<&ValueTable> {
        (stretch.len() <= self.longest_table).then(|| self.table(stretch))
    }

    fn cost(&self, goal: Goal, limit: Cost) -> Cost {
        match self.lookup(goal.stretch) {
            Some(table) => table.costs(goal.value).least(),
            None => self.cheapest_step(goal, limit).map_or(UNREACHABLE, |(_, cost)| cost),
        }
    }

    fn cheapest_step(&self, goal: Goal, limit: Cost) -> Option<(Step, Cost)> {
        let mut cheapest = None;
        self.steps(goal, limit, &mut |step, cost| cheapest.insert((step, cost)).1);
        cheapest
    }

    /// Visits each last step that makes the goal for less than the limit.
    fn steps(&self, goal: Goal, mut limit: Cost, visit: Visit) {
        if !self.caps.admits(goal.value) || self.cancel.is_cancelled() {
            return;
        }
        let own = cost::of_value(goal.value);
        let aim = TableEntry::new(goal.value, Costs::UNREACHABLE);
        if own < limit && self.joined(goal.stretch).is_some_and(|input| input.value == goal.value) {
            limit = visit(Step::Joined(goal.stretch), own);
        }
        // Tries a step that costs `spent` besides one operand, which is yet to be found.
        let mut attempt = |step: Step, spent: Cost, operand: Goal, limit: &mut Cost| {
            let spent = own.saturating_add(spent);
            if spent < *limit {
                let total = spent.saturating_add(self.cost(operand, *limit - spent));
                *limit = if total < *limit { visit(step, total) } else { *limit };
            }
        };
        for (left, right) in goal.stretch.cuts() {
            let side = if left.len() < right.len() { Side::Left } else { Side::Right };
            let (known, other) = side.arrange(left, right);
            let sieve = self.lookup(other);
            for entry in self.table(known).entries() {
                if own.saturating_add(entry.costs.least()) >= limit {
                    break;
                }
                let may_work = |op: &Op| {
                    sieve.is_none_or(|table| {
                        estimate_other(*op, side, entry, &aim).is_none_or(|size| table.may_hold(size))
                    })
                };
                for op in OPS.into_iter().filter(may_work) {
                    for value in self.other_operands(op, side, entry.value, goal.value, other) {
                        let operand = Goal { stretch: other, value };
                        let (a, b) = side.arrange(Goal { stretch: known, value: entry.value }, operand);
                        let spent = entry.costs.least().saturating_add(cost::of_step(op, a.value, b.value));
                        attempt(Step::Binary(op, a, b), spent, operand, &mut limit);
                    }
                }
            }
        }
        if goal.stretch.may_start_with_minus {
            let operand = Goal { stretch: goal.stretch.without_minus(), value: goal.value.negated() };
            attempt(Step::Minus(operand), OPENING_MINUS, operand, &mut limit);
        }
    }

    fn other_operands(
        &self,
        op: Op,
        side: Side,
        known: Value,
        result: Value,
        other: Stretch,
    ) -> impl Iterator<Item = Value> {
        // Beside `0×` or `1^` nearly anything will do, so the cheapest is taken.
        let table = op.absorbs(side, known, result).then(|| self.lookup(other)).flatten();
        let cheapest = table.into_iter().flat_map(ValueTable::entries).map(|entry| entry.value).find(|value| {
            let (a, b) = side.arrange(known, *value);
            op.apply(a, b) == Some(result)
        });
        cheapest.into_iter().chain(op.other_operands(side, known, result))
    }

    fn formula(&self, step: Step) -> Option<Expr> {
        let part = |goal| self.formula(self.cheapest_step(goal, UNREACHABLE)?.0);
        Some(match step {
            Step::Joined(stretch) => self.joined(stretch)?.formula,
            Step::Minus(operand) => Kind::Negate(part(operand)?.into()).into(),
            Step::Binary(op, a, b) => op.formula(part(a)?, part(b)?),
        })
    }
}

/// About the size of the operand that gives `aim` with `known`. `None` where it may be of any size.
fn estimate_other(op: Op, side: Side, known: &TableEntry, aim: &TableEntry) -> Option<f64> {
    Some(match (op, side) {
        _ if op.absorbs(side, known.value, aim.value) => return None,
        (Op::Subtract, Side::Right) => aim.estimate + known.estimate,
        (Op::Add | Op::Subtract, _) => aim.estimate - known.estimate,
        (Op::Multiply, _) => aim.estimate / known.estimate,
        (Op::Divide, Side::Left) => known.estimate / aim.estimate,
        (Op::Divide, Side::Right) => aim.estimate * known.estimate,
        (_, Side::Left) => aim.log / known.log,
        (_, Side::Right) => (aim.log / known.estimate).exp(),
    })
}
