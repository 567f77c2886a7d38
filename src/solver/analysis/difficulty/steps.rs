//! The features of a hand and of the steps of a way, in any game.

use super::features::{Feature, Note};
use crate::solver::op::{Op, Unary};
use crate::solver::value::Value;

/// The largest factor in the times tables.
const TABLES: u64 = 12;

/// An operand: its value, and how many of the given numbers went into it.
#[derive(Clone, Copy, Debug)]
pub struct StepOperand {
    pub value: Value,
    pub numbers: usize,
}

/// A step on two operands.
#[derive(Clone, Copy, Debug)]
pub struct Join {
    pub op: Op,
    pub left: StepOperand,
    pub right: StepOperand,
    pub result: Value,
}

impl Join {
    pub fn part(&self) -> StepOperand {
        StepOperand { value: self.result, numbers: self.left.numbers + self.right.numbers }
    }

    pub fn describe(&self, is_last: bool, note: Note) {
        match self.op {
            _ if self.is_neutral() => note(Feature::Neutral, 1.0),
            Op::Add | Op::Subtract => self.describe_addition(is_last, note),
            Op::Multiply | Op::Divide => self.describe_multiplication(is_last, note),
            Op::Power => self.describe_power(is_last, note),
            Op::Root => note(Feature::IndexedRoot, 1.0),
            Op::FactorialRatio => note(Feature::FactorialRatio, 1.0),
            Op::Count => {
                describe_sum(self.result.estimate(), note);
                note(Feature::SummandStep, 1.0);
            }
        }
        if !is_last {
            describe_held(self.result, note);
        }
    }

    fn is_neutral(&self) -> bool {
        let left = self.left.value;
        let right = self.right.value;
        match self.op {
            Op::Add => left == Value::ZERO || right == Value::ZERO,
            Op::Subtract => right == Value::ZERO,
            Op::Multiply => left == Value::ONE || right == Value::ONE,
            Op::Divide => right == Value::ONE,
            _ => false,
        }
    }

    fn describe_addition(&self, is_last: bool, note: Note) {
        let left = self.left.value;
        let right = self.right.value;
        let smallest = [left, right, self.result].map(magnitude).into_iter().fold(f64::INFINITY, f64::min);
        note(Feature::TermSize, size(smallest));
        if right == Value::ONE || (self.op == Op::Add && left == Value::ONE) {
            note(Feature::Counting, 1.0);
        }
        if self.op == Op::Add && left == right {
            note(Feature::Doubling, 1.0);
        }
        if is_last && self.left.numbers > 1 && self.right.numbers > 1 {
            note(Feature::EndsInSumOfParts, 1.0);
        }
    }

    fn describe_multiplication(&self, is_last: bool, note: Note) {
        let is_division = self.op == Op::Divide;
        if is_division && self.result != Value::ONE {
            note(Feature::Division, 1.0);
        } else if !is_division && is_last {
            note(Feature::EndsInProduct, 1.0);
        }
        let a = self.right.value.top();
        let b = if is_division { self.result } else { self.left.value }.top();
        if a.min(b) > 1 && a.saturating_mul(b) > TABLES * TABLES {
            note(Feature::LongMultiplication, size(a.min(b) as f64));
        }
    }

    fn describe_power(&self, is_last: bool, note: Note) {
        note(Feature::Power, 1.0);
        if self.right.value.as_whole().is_none_or(i64::is_negative) {
            note(Feature::UnusualExponent, 1.0);
        }
        if is_last && self.right.value != Value::ONE && self.result.top() > TABLES * TABLES {
            note(Feature::EndsInLargePower, size(magnitude(self.result)));
        }
    }
}

pub fn describe_unary(unary: Unary, note: Note) {
    match unary {
        Unary::SquareRoot => note(Feature::SquareRoot, 1.0),
        Unary::Factorial => note(Feature::Factorial, 1.0),
    }
}

/// A sum, apart from its bounds and summand.
pub fn describe_sum(terms: f64, note: Note) {
    note(Feature::Sum, 1.0);
    note(Feature::SumLength, terms.max(1.0).ln());
}

/// A value that has to be kept in mind for a later step.
pub fn describe_held(value: Value, note: Note) {
    note(Feature::HeldSize, size(magnitude(value)));
    if value.is_negative() {
        note(Feature::HeldNegative, 1.0);
    }
    let top = value.top();
    if !value.is_rational() {
        note(Feature::HeldUnwieldy, 1.0);
    } else if value.bottom() > 1 {
        note(Feature::HeldFraction, 1.0);
    } else if top > TABLES && !(2..=TABLES).any(|factor| top <= factor * TABLES && top.is_multiple_of(factor)) {
        note(Feature::HeldOutsideTables, 1.0);
    }
}

/// What the given numbers, in rising order, add to every way.
pub fn describe_hand(numbers: &[u32], note: Note) {
    let mut openings = Vec::with_capacity(2 * numbers.len().pow(2));
    for (place, &larger) in numbers.iter().enumerate() {
        for &smaller in &numbers[..place] {
            openings.extend([larger + smaller, larger - smaller, larger * smaller]);
            openings.extend(larger.checked_div(smaller).filter(|quotient| quotient * smaller == larger));
        }
    }
    openings.sort_unstable();
    openings.dedup();
    note(Feature::Question, 1.0);
    note(Feature::Openings, (openings.len().max(1) as f64).ln());
    note(Feature::GivenSize, size(f64::from(numbers.iter().sum::<u32>()) / numbers.len() as f64));
}

fn magnitude(value: Value) -> f64 {
    value.estimate().abs()
}

/// How large a number feels: its logarithm, which grows half as fast beyond the times tables.
fn size(magnitude: f64) -> f64 {
    let tables_end = (TABLES * TABLES) as f64;
    if magnitude <= tables_end { (1.0 + magnitude).ln() } else { ((1.0 + magnitude) * (1.0 + tables_end)).ln() / 2.0 }
}
