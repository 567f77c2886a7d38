//! The ideas that have a lesson of their own, but do not decide an answer's technique.

use serde::Deserialize;

use crate::expr::{BinaryOp, Expr, Kind};
use crate::solver::{Value, evaluate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trick {
    /// `1^7` or `7^0`.
    OneByPower,
    /// `sqrt(9)!` or `(3!)!`.
    TurnedDigit,
    /// A sum from 1, where that 1 is made of other digits.
    MadeStart,
    LaterStart,
    /// No lesson teaches it.
    IndexedRoot,
}

impl Trick {
    pub fn of_step(step: &Expr) -> Option<Self> {
        let is = |part: &Expr, value| evaluate(part, None) == Some(value);
        match &step.kind {
            Kind::Binary { op: BinaryOp::Power, left, right } if is(left, Value::ONE) || is(right, Value::ZERO) => {
                Some(Self::OneByPower)
            }
            Kind::Factorial(operand) if operand.numerals().count() == 1 && operand.whole_number().is_none() => {
                Some(Self::TurnedDigit)
            }
            Kind::Root { index: Some(_), .. } => Some(Self::IndexedRoot),
            Kind::Sum(sum) if !is(&sum.lower, Value::ONE) => Some(Self::LaterStart),
            Kind::Sum(sum) if sum.lower.whole_number().is_none() => Some(Self::MadeStart),
            _ => None,
        }
    }
}
