//! The value of a formula in the search's own numbers.

use super::op::Op;
use super::value::Value;
use crate::expr::{Expr, Kind, Numeral};

const MAX_TERMS: i64 = 10_000;

/// The value of `formula` with its variable at `variable`, if every step is defined and fits in a [`Value`].
pub fn evaluate(formula: &Expr, variable: Option<i64>) -> Option<Value> {
    let part = |part| evaluate(part, variable);
    match &formula.kind {
        Kind::Number(Numeral::Whole(number)) => Some(Value::whole((*number).into())),
        Kind::Number(Numeral::Other(_)) => None,
        Kind::Negate(operand) => part(operand).map(Value::negated),
        Kind::Variable(_) => variable.map(Value::whole),
        Kind::Binary { op, left, right } => Op::from(*op).apply(part(left)?, part(right)?),
        Kind::Root { index: None, radicand } => part(radicand)?.square_root(),
        Kind::Root { index: Some(index), radicand } => part(radicand)?.root(part(index)?),
        Kind::Factorial(operand) => part(operand)?.factorial(),
        Kind::Sum(_) if variable.is_some() => None,
        Kind::Sum(sum) => {
            let lower = part(&sum.lower)?.as_whole()?;
            let upper = part(&sum.upper)?.as_whole()?;
            if lower < 1 || upper < lower || upper - lower >= MAX_TERMS {
                return None;
            }
            (lower..=upper).try_fold(Value::ZERO, |total, i| total.plus(evaluate(&sum.summand, Some(i))?))
        }
    }
}
