//! The effort of one way that is written out.

use super::features::{self, Feature, Note};
use super::steps::{self, Join, StepOperand};
use crate::expr::{BinaryOp, Expr, Kind};
use crate::solver::evaluate::evaluate;
use crate::solver::op::{Op, Unary};

/// The effort of all the steps of `formula`, which is a whole answer if `is_last`.
pub fn effort(formula: &Expr, is_last: bool) -> f64 {
    features::effort(|note| describe(formula, is_last, note))
}

fn describe(formula: &Expr, is_last: bool, note: Note) {
    if let Some(join) = factorial_ratio(formula) {
        formula.children().flat_map(Expr::children).for_each(|operand| describe(operand, false, note));
        return join.describe(is_last, note);
    }
    formula.children().for_each(|child| describe(child, false, note));
    match &formula.kind {
        Kind::Number(_) | Kind::Variable(_) | Kind::Negate(_) => return,
        _ if varies(formula) => return note(Feature::SummandStep, 1.0),
        Kind::Binary { op, left, right } => match join((*op).into(), left, right) {
            Some(join) => return join.describe(is_last, note),
            None if *op == BinaryOp::Power => note(Feature::Power, 1.0),
            None => {}
        },
        Kind::Root { index: Some(_), .. } => note(Feature::IndexedRoot, 1.0),
        Kind::Root { index: None, .. } => steps::describe_unary(Unary::SquareRoot, note),
        Kind::Factorial(_) => steps::describe_unary(Unary::Factorial, note),
        Kind::Sum(sum) => {
            let bounds = evaluate(&sum.lower, None).zip(evaluate(&sum.upper, None));
            steps::describe_sum(bounds.map_or(1.0, |(lower, upper)| upper.estimate() - lower.estimate() + 1.0), note);
        }
    }
    if !is_last {
        match evaluate(formula, None) {
            Some(value) => steps::describe_held(value, note),
            None => note(Feature::HeldUnwieldy, 1.0),
        }
    }
}

/// Nothing where a value is beyond the solver's numbers.
fn join(op: Op, left: &Expr, right: &Expr) -> Option<Join> {
    let part = |formula| Some(StepOperand { value: evaluate(formula, None)?, numbers: formula.numerals().count() });
    let left = part(left)?;
    let right = part(right)?;
    Some(Join { op, left, right, result: op.apply(left.value, right.value)? })
}

fn factorial_ratio(formula: &Expr) -> Option<Join> {
    let Kind::Binary { op: BinaryOp::Divide, left, right } = &formula.kind else { return None };
    let (Kind::Factorial(top), Kind::Factorial(bottom)) = (&left.kind, &right.kind) else { return None };
    join(Op::FactorialRatio, top, bottom)
}

/// Whether the formula holds the variable of a sum around it.
fn varies(formula: &Expr) -> bool {
    match formula.kind {
        Kind::Variable(_) => true,
        Kind::Sum(_) => false,
        _ => formula.children().any(varies),
    }
}
