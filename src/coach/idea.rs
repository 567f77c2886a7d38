//! The plan of an answer that is no route, read off its last step.

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Evaluator, Expr, Kind, StepValues, literal};
use crate::games::Operator;
use crate::number::{Budget, Real};
use crate::solver::routes::LARGEST_LANDMARK;

/// The plan of an answer. Its values are short numbers or fractions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// Make `value`, and use `kept` last.
    Aim {
        value: Expr,
        kept: u32,
    },
    TwoParts {
        left: Expr,
        right: Expr,
    },
    /// These numbers are not needed, and go into a harmless 0 or 1.
    Spare {
        numbers: Vec<u32>,
        value: u32,
    },
    /// Make `value`, then take its root or factorial.
    Before {
        value: Expr,
        operator: Operator,
    },
    Sum {
        lower: Expr,
        upper: Expr,
    },
    /// Turn the pupil's value `from` into `to`.
    Onward {
        from: Expr,
        to: Expr,
    },
    /// Keep the pupil's value `from`, and make `other` from the rest.
    Rest {
        from: Expr,
        other: Expr,
    },
    /// `factor × (whole ± top ÷ bottom)`, which is `factor × whole` and a gap.
    FractionOfFactor {
        factor: u32,
        whole: u32,
        op: BinaryOp,
        top: u32,
        bottom: u32,
    },
    /// `kept` is divided by this fraction, which makes it larger.
    DivideByFraction {
        kept: u32,
        top: u32,
        bottom: u32,
    },
    /// Where no value on the way is worth naming.
    LastOperator(Operator),
}

pub fn onward_idea(answer: &Expr, done: &Expr) -> Option<Idea> {
    let from = shown_value(done)?;
    let parent = parent(answer, done)?;
    let to = shown_value(parent).filter(|to| *to != from && !std::ptr::eq(parent, answer));
    if let Some(to) = to {
        return Some(Idea::Onward { from, to });
    }
    let other = parent.children().find(|child| !std::ptr::eq(*child, done));
    match (&parent.kind, other) {
        (Kind::Binary { .. }, Some(other)) if other.whole_number().is_none() => {
            Some(Idea::Rest { from, other: shown_value(other)? })
        }
        _ if value(parent) == value(done) => None,
        _ => Some(Idea::Onward { from, to: shown_value(parent)? }),
    }
}

pub fn idea(answer: &Expr) -> Option<Idea> {
    let operator = Operator::of(answer)?;
    let named = match &answer.kind {
        Kind::Binary { op, left, right } => fraction_idea(*op, left, right).or_else(|| binary_idea(*op, left, right)),
        Kind::Root { radicand: operand, .. } | Kind::Factorial(operand) if operand.whole_number().is_none() => {
            shown_value(operand).map(|value| Idea::Before { value, operator })
        }
        Kind::Sum(sum) => {
            shown_value(&sum.lower).zip(shown_value(&sum.upper)).map(|(lower, upper)| Idea::Sum { lower, upper })
        }
        _ => None,
    };
    Some(named.unwrap_or(Idea::LastOperator(operator)))
}

fn natural(part: &Expr) -> Option<u32> {
    shown_value(part)?.whole_number()
}

/// Nobody thinks of "23/4". They think of a product and a gap, or of turning a fraction over.
fn fraction_idea(op: BinaryOp, left: &Expr, right: &Expr) -> Option<Idea> {
    let as_fraction = |part: &Expr| match &part.kind {
        Kind::Binary { op: BinaryOp::Divide, left, right } if natural(part).is_none() => {
            natural(left).zip(natural(right))
        }
        _ => None,
    };
    let shared = |factor: &Expr, bracket: &Expr| {
        let Kind::Binary { op: op @ (BinaryOp::Add | BinaryOp::Subtract), left, right } = &bracket.kind else {
            return None;
        };
        let (whole, fraction) =
            if *op == BinaryOp::Add && natural(left).is_none() { (right, left) } else { (left, right) };
        let (top, bottom) = as_fraction(fraction)?;
        let (factor, whole) = (natural(factor)?, natural(whole)?);
        let is_small = [factor, whole, top].iter().all(|value| *value <= LARGEST_LANDMARK);
        (is_small && (factor * top).is_multiple_of(bottom)).then_some(Idea::FractionOfFactor {
            factor,
            whole,
            op: *op,
            top,
            bottom,
        })
    };
    match op {
        BinaryOp::Multiply => shared(left, right).or_else(|| shared(right, left)),
        BinaryOp::Divide => {
            let (top, bottom) = as_fraction(&shown_value(right)?)?;
            (top < bottom).then_some(Idea::DivideByFraction { kept: natural(left)?, top, bottom })
        }
        _ => None,
    }
}

fn binary_idea(op: BinaryOp, left: &Expr, right: &Expr) -> Option<Idea> {
    let neutral = u32::from(!matches!(op, BinaryOp::Add | BinaryOp::Subtract));
    let is_neutral = |side: &Expr| value(side) == Some(neutral.into());
    let commutes = matches!(op, BinaryOp::Add | BinaryOp::Multiply);
    let spare =
        if is_neutral(right) { Some((right, left)) } else { (commutes && is_neutral(left)).then_some((left, right)) };
    if let Some((spare, main)) = spare {
        let numbers: Vec<u32> = spare.nodes().filter_map(Expr::whole_number).collect();
        return match spare.whole_number() {
            // "Times 1" is no idea, so the idea is in the rest.
            Some(_) => idea(main).filter(|idea| !matches!(idea, Idea::LastOperator(_))),
            None => Some(Idea::Spare { numbers, value: neutral }),
        };
    }
    match (left.whole_number(), right.whole_number()) {
        (Some(_), Some(_)) => None,
        (None, Some(kept)) => Some(Idea::Aim { value: shown_value(left)?, kept }),
        (Some(kept), None) => Some(Idea::Aim { value: shown_value(right)?, kept }),
        (None, None) => Some(Idea::TwoParts { left: shown_value(left)?, right: shown_value(right)? }),
    }
}

pub fn parent<'a>(answer: &'a Expr, part: &Expr) -> Option<&'a Expr> {
    answer.nodes().find(|node| node.children().any(|child| std::ptr::eq(child, part)))
}

pub fn value(formula: &Expr) -> Option<Real> {
    Evaluator::new(Budget::PREVIEW, StepValues::AnyReal).value(formula).ok()
}

pub fn shown_value(formula: &Expr) -> Option<Expr> {
    literal(&value(formula)?)
}
