//! Writing a formula the way a pupil does.
//!
//! The search brackets a run of pluses and minuses, or of times and divides, in whichever way came first. Here each
//! run is laid flat and read from left to right: the largest part first, never below zero on the way if that can be
//! helped, neighbouring numbers in the order they were drawn, and each division as soon as it comes out whole.
//! A 0 or 1 that is only there to be used up goes last, where it needs no brackets.

use super::evaluate::evaluate;
use super::op::Op;
use super::value::Value;
use crate::expr::{BinaryOp, Expr, Kind, Numeral};

/// An operation and its inverse, which can be mixed in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chain {
    pub direct: BinaryOp,
    pub inverse: BinaryOp,
}

impl Chain {
    pub const ADDITIVE: Self = Self { direct: BinaryOp::Add, inverse: BinaryOp::Subtract };
    pub const MULTIPLICATIVE: Self = Self { direct: BinaryOp::Multiply, inverse: BinaryOp::Divide };

    /// The run that a formula's last operation belongs to.
    pub fn of(formula: &Expr) -> Option<Self> {
        let Kind::Binary { op, .. } = formula.kind else { return None };
        [Self::ADDITIVE, Self::MULTIPLICATIVE].into_iter().find(|run| op == run.direct || op == run.inverse)
    }

    /// The value that changes nothing in this run.
    pub fn neutral(self) -> Value {
        if self == Self::ADDITIVE { Value::ZERO } else { Value::ONE }
    }

    /// Takes a run apart. Parts that are `whole` are not opened.
    pub fn parts(self, formula: Expr, whole: &dyn Fn(&Expr) -> bool, found: &mut dyn FnMut(BinaryOp, Expr)) {
        self.open(self.direct, formula, whole, found);
    }

    fn open(
        self,
        outer: BinaryOp,
        formula: Expr,
        whole: &dyn Fn(&Expr) -> bool,
        found: &mut dyn FnMut(BinaryOp, Expr),
    ) {
        let is_run = Self::of(&formula) == Some(self) && !whole(&formula);
        match formula.kind {
            Kind::Binary { op, left, right } if is_run => {
                self.open(outer, *left, whole, found);
                self.open(self.inside(outer, op), *right, whole, found);
            }
            _ => found(outer, formula),
        }
    }

    /// What `inner` becomes once the brackets after `outer` are gone.
    pub fn inside(self, outer: BinaryOp, inner: BinaryOp) -> BinaryOp {
        if outer == inner { self.direct } else { self.inverse }
    }
}

struct Part {
    op: BinaryOp,
    formula: Expr,
    value: Option<Value>,
    /// Where it stands in the draw, if it is a bare number.
    place: Option<usize>,
}

/// Tidies all but `keep`, which is the pupil's own work.
pub fn tidy(mut formula: Expr, drawn: &[u32], keep: Option<&Expr>) -> Expr {
    let mut spare = Vec::new();
    set_aside(&mut formula, keep, &mut spare);
    spare.sort_by_key(|(run, _)| *run == Chain::ADDITIVE);
    spare.into_iter().fold(ordered(formula, drawn, keep), |formula, (run, part)| {
        use_up(formula, run, ordered(part, drawn, keep), keep)
    })
}

/// For digits that keep their order: only brackets go, where a run can be read from left to right without them.
pub fn in_order(mut formula: Expr, keep: Option<&Expr>) -> Expr {
    if Some(&formula) == keep {
        return formula;
    }
    formula.children_mut().for_each(|child| *child = in_order(std::mem::replace(child, Expr::number(0)), keep));
    // A product under a fraction bar needs no brackets.
    if matches!(formula.kind, Kind::Binary { op: BinaryOp::Divide, .. }) {
        return formula;
    }
    let Some(run) = Chain::of(&formula) else { return formula };
    let is_whole = |part: &Expr| Some(part) == keep || matches!(part.kind, Kind::Binary { op: BinaryOp::Divide, .. });
    let mut written = None;
    run.parts(formula.clone(), &is_whole, &mut |op, part| {
        written = Some(match written.take() {
            Some(before) => Expr::binary(op, before, part),
            None => part,
        });
    });
    written.unwrap_or(formula)
}

/// Takes out each `+0`, `-0`, `*1`, `/1` and `^1`, however that number is made, with the run in which it changes nothing.
fn set_aside(formula: &mut Expr, keep: Option<&Expr>, spare: &mut Vec<(Chain, Expr)>) {
    if Some(&*formula) == keep {
        return;
    }
    formula.children_mut().for_each(|child| set_aside(child, keep, spare));
    let run = Chain::of(formula).unwrap_or(Chain::MULTIPLICATIVE);
    let Kind::Binary { op, left, right } = &mut formula.kind else { return };
    let is_spare = |part: &Expr| evaluate(part, None) == Some(run.neutral());
    let sides = if is_spare(right) {
        Some((left, right))
    } else {
        (*op == run.direct && is_spare(left)).then_some((right, left))
    };
    if let Some(sides) = sides {
        let [main, part] = <[_; 2]>::from(sides).map(|side| std::mem::replace(&mut **side, Expr::number(0)));
        *formula = main;
        spare.push((run, part));
    }
}

/// Puts a spare 0 or 1 at the end.
pub fn use_up(formula: Expr, run: Chain, spare: Expr, keep: Option<&Expr>) -> Expr {
    let takes_it_in_its_last_term =
        run == Chain::MULTIPLICATIVE && Chain::of(&formula) == Some(Chain::ADDITIVE) && Some(&formula) != keep;
    match formula.kind {
        Kind::Binary { op, left, right } if takes_it_in_its_last_term => {
            Expr::binary(op, *left, Expr::binary(run.direct, *right, spare))
        }
        _ => Expr::binary(run.direct, formula, spare),
    }
}

fn ordered(mut formula: Expr, drawn: &[u32], keep: Option<&Expr>) -> Expr {
    let is_whole = |part: &Expr| Some(part) == keep || is_factorial_ratio(part);
    let run = if is_whole(&formula) { None } else { Chain::of(&formula) };
    let Some(run) = run else {
        if Some(&formula) != keep {
            formula
                .children_mut()
                .for_each(|child| *child = ordered(std::mem::replace(child, Expr::number(0)), drawn, keep));
        }
        return formula;
    };
    let mut parts = Vec::with_capacity(drawn.len());
    run.parts(formula, &is_whole, &mut |op, part| {
        let place =
            drawn.iter().position(|number| matches!(part.kind, Kind::Number(Numeral::Whole(own)) if own == *number));
        let value = evaluate(&part, None);
        parts.push(Part { op, value, place, formula: if place.is_some() { part } else { ordered(part, drawn, keep) } });
    });
    // Parts without a value, which mostly hold the variable, go first.
    let size = |part: &Part| part.value.map_or(f64::INFINITY, Value::estimate);
    parts.sort_by(|a, b| a.op.cmp(&b.op).then_with(|| size(b).total_cmp(&size(a))));
    for numbers in parts.chunk_by_mut(|a, b| a.op == b.op && a.place.and(b.place).is_some()) {
        numbers.sort_by_key(|number| number.place);
    }
    let Part { formula: mut written, value: mut so_far, .. } = parts.remove(0);
    while parts.len() > 1 {
        let after = |part: &Part| Op::from(part.op).apply(so_far?, part.value?);
        let divides_now = |part: &Part| part.op == BinaryOp::Divide && after(part).and_then(Value::as_whole).is_some();
        let next = parts.remove(parts.iter().position(divides_now).unwrap_or(0));
        so_far = after(&next);
        written = Expr::binary(next.op, written, next.formula);
    }
    parts.into_iter().fold(written, |written, last| Expr::binary(last.op, written, last.formula))
}

/// Two large factorials that are there to cancel belong side by side.
fn is_factorial_ratio(formula: &Expr) -> bool {
    let is_large = |child: &Expr| {
        matches!(child.kind, Kind::Factorial(_)) && evaluate(child, None).is_none_or(|value| value.top() > 5_040)
    };
    matches!(formula.kind, Kind::Binary { op: BinaryOp::Divide, .. }) && formula.children().all(is_large)
}
