//! The techniques that contestants learn, and how one is recognised in a formula.
//!
//! A formula has one technique: the rarest thing in it, since that is what a pupil has to think of. One with nothing
//! rare goes by its last step. A formula that fits no technique has none.

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Expr, Kind, Sum};

use crate::solver::{Value, evaluate};

/// In the order they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Technique {
    AddUp,
    Factor,
    NearProduct,
    TwoParts,
    MakeOne,
    MakeZero,
    Divide,
    Power,
    NearPower,
    Fraction,
    Closest,
    RootOfDigit,
    RootOfPower,
    RootOfResult,
    ZeroFactorial,
    ThreeFactorial,
    FactorialLandmark,
    FactorialRatio,
    SumOfI,
    SumOfSquares,
    SumOfMultiples,
    SumShifted,
    SumOfFactorials,
}

use Technique::*;

impl Technique {
    #[rustfmt::skip]
    pub const ALL: [Self; 23] = [
        AddUp, Factor, NearProduct, TwoParts, MakeOne, MakeZero, Divide, Power, NearPower, Fraction, Closest,
        RootOfDigit, RootOfPower, RootOfResult,
        ZeroFactorial, ThreeFactorial, FactorialLandmark, FactorialRatio, SumOfI, SumOfSquares, SumOfMultiples, SumShifted,
        SumOfFactorials,
    ];

    /// The technique of a question whose simplest nearest answer this is.
    pub fn of_answer(formula: &Expr, distance: u64) -> Option<Self> {
        if distance > 0 { Some(Closest) } else { Self::of(formula) }
    }

    pub fn of(formula: &Expr) -> Option<Self> {
        if let Some(sum) = formula.nodes().find_map(as_sum) {
            return of_summand(&sum.summand);
        }
        formula.nodes().filter_map(of_node).min_by_key(|technique| technique.commonness()).or_else(|| of_plan(formula))
    }

    /// What is remarkable in the last step of a formula. A sum of an unusual kind has none.
    pub fn of_step(step: &Expr) -> Option<Self> {
        as_sum(step).map_or_else(|| of_node(step), |sum| of_summand(&sum.summand))
    }

    fn commonness(self) -> Option<usize> {
        let rarest_first = [
            FactorialRatio,
            FactorialLandmark,
            RootOfPower,
            RootOfResult,
            Fraction,
            ZeroFactorial,
            ThreeFactorial,
            RootOfDigit,
            MakeOne,
            MakeZero,
        ];
        rarest_first.iter().position(|technique| *technique == self)
    }
}

fn value(formula: &Expr) -> Option<Value> {
    evaluate(formula, None)
}

fn size(formula: &Expr) -> f64 {
    value(formula).map_or(f64::INFINITY, |value| value.estimate().abs())
}

fn as_sum(node: &Expr) -> Option<&Sum> {
    if let Kind::Sum(sum) = &node.kind { Some(sum) } else { None }
}

fn operator(node: &Expr) -> Option<BinaryOp> {
    if let Kind::Binary { op, .. } = node.kind { Some(op) } else { None }
}

/// A summand goes by its values, so `i*i` and `i^2` are one.
fn of_summand(summand: &Expr) -> Option<Technique> {
    let terms = [1, 2, 3, 4].map(|i| evaluate(summand, Some(i)).and_then(Value::as_whole).map(i128::from));
    let first = terms[0]?;
    let follows = |rule: &dyn Fn(i128) -> i128| (1..).zip(terms).all(|(i, term)| term == Some(rule(i)));
    match first {
        _ if follows(&|i| i) => Some(SumOfI),
        _ if follows(&|i| i * i) => Some(SumOfSquares),
        _ if follows(&|i| (1..=i).product()) => Some(SumOfFactorials),
        2.. if follows(&|i| first * i) => Some(SumOfMultiples),
        _ if follows(&|i| i + first - 1) => Some(SumShifted),
        _ => None,
    }
}

/// What is remarkable in one operation.
fn of_node(node: &Expr) -> Option<Technique> {
    let is_large_factorial = |part: &Expr| matches!(part.kind, Kind::Factorial(_)) && size(part) >= 24.0;
    match &node.kind {
        Kind::Factorial(operand) => match value(operand)?.as_whole()? {
            0 => Some(ZeroFactorial),
            3 => Some(ThreeFactorial),
            1 | 2 => None,
            _ => Some(FactorialLandmark),
        },
        Kind::Root { radicand, .. } => Some(match radicand.kind {
            Kind::Number(_) => RootOfDigit,
            Kind::Binary { op: BinaryOp::Power, .. } => RootOfPower,
            _ => RootOfResult,
        }),
        Kind::Binary { op: BinaryOp::Divide, left, right } if is_large_factorial(left) && is_large_factorial(right) => {
            Some(FactorialRatio)
        }
        Kind::Binary { op, left, right } => {
            let result = value(node)?;
            let uses_up_digits = || node.numerals().any(|(numeral, _)| numeral.value() != 1.into());
            // `+8-8` and `*8/8` have no brackets to mark what they make.
            let undoes = |direct| matches!(&left.kind, Kind::Binary { op, right: added, .. } if *op == direct && value(added) == value(right));
            match op {
                _ if result.is_rational() && result.as_whole().is_none() => Some(Fraction),
                BinaryOp::Add if value(left)?.is_trivial() && value(right)?.is_trivial() => None,
                _ if result == Value::ONE && uses_up_digits() => Some(MakeOne),
                _ if result == Value::ZERO => Some(MakeZero),
                BinaryOp::Divide if undoes(BinaryOp::Multiply) => Some(MakeOne),
                BinaryOp::Subtract if undoes(BinaryOp::Add) => Some(MakeZero),
                _ => None,
            }
        }
        _ => None,
    }
}

/// The formula without a last `*1`, `^1` or `+0`.
fn core(formula: &Expr) -> &Expr {
    let Kind::Binary { op, left, right } = &formula.kind else { return formula };
    let neutral = Some(if matches!(op, BinaryOp::Add | BinaryOp::Subtract) { Value::ZERO } else { Value::ONE });
    match op {
        _ if value(right) == neutral => core(left),
        BinaryOp::Add | BinaryOp::Multiply if value(left) == neutral => core(right),
        _ => formula,
    }
}

fn gather_terms<'a>(formula: &'a Expr, terms: &mut Vec<&'a Expr>) {
    let formula = core(formula);
    match operator(formula) {
        Some(BinaryOp::Add | BinaryOp::Subtract) => formula.children().for_each(|side| gather_terms(side, terms)),
        _ => terms.push(formula),
    }
}

fn of_plan(formula: &Expr) -> Option<Technique> {
    let mut terms = Vec::new();
    gather_terms(formula, &mut terms);
    if let [only] = terms[..] {
        return Some(match operator(only)? {
            BinaryOp::Multiply => Factor,
            BinaryOp::Divide => Divide,
            _ => Power,
        });
    }
    let mut parts: Vec<_> = terms.into_iter().filter_map(|term| Some((size(term), operator(term)?))).collect();
    parts.sort_by(|a, b| b.0.total_cmp(&a.0));
    Some(match parts[..] {
        [] => AddUp,
        [_, (10.0.., _), ..] => TwoParts,
        [(_, BinaryOp::Power), ..] => NearPower,
        [(_, BinaryOp::Divide), ..] => Divide,
        _ => NearProduct,
    })
}
