//! Writing a formula the way a pupil does.
//!
//! The search brackets a run of pluses and minuses, or of times and divides, in whichever way came first. Here each
//! run is laid flat and read from left to right: the largest part first, never below zero on the way if that can be
//! helped, neighbouring numbers in the order they were drawn, and each division as soon as it comes out whole.

use super::evaluate::evaluate;
use super::op::Op;
use super::value::Value;
use crate::expr::{BinaryOp, Expr, Kind};

/// An operation and its inverse, which can be mixed in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub direct: BinaryOp,
    pub inverse: BinaryOp,
}

impl Run {
    const ADDITIVE: Self = Self { direct: BinaryOp::Add, inverse: BinaryOp::Subtract };
    const MULTIPLICATIVE: Self = Self { direct: BinaryOp::Multiply, inverse: BinaryOp::Divide };

    /// The run that a formula's last operation belongs to.
    pub fn of(formula: &Expr) -> Option<Self> {
        let Kind::Binary { op, .. } = formula.kind else { return None };
        [Self::ADDITIVE, Self::MULTIPLICATIVE].into_iter().find(|run| op == run.direct || op == run.inverse)
    }

    /// The value that changes nothing in this run.
    pub fn neutral(self) -> Value {
        if self == Self::ADDITIVE { Value::ZERO } else { Value::ONE }
    }

    /// The parts of the run, each with the operation that brings it in. Parts that are `whole` are not opened.
    pub fn parts<'e>(self, formula: &'e Expr, whole: &dyn Fn(&Expr) -> bool) -> Vec<(BinaryOp, &'e Expr)> {
        let mut parts = Vec::new();
        let mut pending = vec![(false, formula)];
        while let Some((inverted, part)) = pending.pop() {
            match &part.kind {
                Kind::Binary { op, left, right }
                    if Self::of(part) == Some(self) && (std::ptr::eq(part, formula) || !whole(part)) =>
                {
                    pending.extend([(inverted != (*op == self.inverse), &**right), (inverted, &**left)]);
                }
                _ => parts.push((if inverted { self.inverse } else { self.direct }, part)),
            }
        }
        parts
    }
}

/// Tidies all but `keep`, which is the pupil's own work.
pub fn tidy(formula: &Expr, drawn: &[u32], keep: Option<&Expr>) -> Expr {
    if Some(formula) == keep {
        return formula.clone();
    }
    let Some(run) = Run::of(formula) else {
        let mut tidied = formula.clone();
        tidied.children_mut().for_each(|child| *child = tidy(child, drawn, keep));
        return tidied;
    };
    let is_whole = |part: &Expr| Some(part) == keep || is_factorial_ratio(part);
    let mut parts: Vec<_> = run
        .parts(formula, &is_whole)
        .into_iter()
        .map(|(op, part)| (op, tidy(part, drawn, keep), evaluate(part, None)))
        .collect();
    // Parts without a value, which mostly hold the variable, go first.
    let size = |value: &Option<Value>| value.map_or(f64::INFINITY, Value::estimate);
    parts.sort_by(|a, b| a.0.cmp(&b.0).then(size(&b.2).total_cmp(&size(&a.2))));
    let place_in_draw = |part: &Expr| drawn.iter().position(|number| Expr::number(*number) == *part);
    for numbers in parts.chunk_by_mut(|a, b| a.0 == b.0 && place_in_draw(&a.1).and(place_in_draw(&b.1)).is_some()) {
        numbers.sort_by_key(|(_, number, _)| place_in_draw(number));
    }
    let (_, mut written, mut so_far) = parts.remove(0);
    while !parts.is_empty() {
        let after = |(op, _, value): &(BinaryOp, Expr, Option<Value>)| Op::from(*op).apply(so_far?, (*value)?);
        let divides_now = |part: &(BinaryOp, Expr, Option<Value>)| {
            part.0 == BinaryOp::Divide && after(part).and_then(Value::as_whole).is_some()
        };
        let next = parts.remove(parts.iter().position(divides_now).unwrap_or(0));
        so_far = after(&next);
        written = Expr::binary(next.0, written, next.1);
    }
    written
}

/// Two factorials that are there to cancel belong side by side.
fn is_factorial_ratio(formula: &Expr) -> bool {
    matches!(formula.kind, Kind::Binary { op: BinaryOp::Divide, .. })
        && formula.children().all(|child| matches!(child.kind, Kind::Factorial(_)) && evaluate(child, None).is_none())
}
