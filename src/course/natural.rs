//! Whether the answer that a pupil would find first is one of this lesson.

use std::collections::BTreeSet;

use super::{Dealing, Help, Lesson};
use crate::coach::{Lead, Technique};
use crate::expr::{BinaryOp, Expr, Kind};
use crate::games::Operator;
use crate::solver::{Value, evaluate};

/// How far the closest answer may be from a target that cannot be made.
const FURTHEST: u64 = 2;

/// `shape` is the formula that the question was made from.
pub fn shows_the_idea(lesson: &Lesson, easiest: &Lead, shape: Option<&Expr>, help: Help) -> bool {
    let formula = &easiest.solution().formula;
    let distance = easiest.solution().distance;
    let is_whole = lesson.technique == Some(Technique::Fraction) || formula.nodes().all(is_a_natural_number);
    let is_direct =
        matches!(lesson.technique, Some(Technique::MakeZero | Technique::MakeOne)) || !formula.nodes().any(is_idle);
    let is_like = |shape: &Expr| {
        is_whole
            && is_direct
            && signs(formula) == signs(shape)
            && has_root_in_exponent(formula) == has_root_in_exponent(shape)
    };
    match (&lesson.deals, shape) {
        (Dealing::Final { .. }, _) => true,
        (Dealing::Closest, _) => (1..=FURTHEST).contains(&distance) && is_whole && is_direct,
        _ if distance > 0 => false,
        (Dealing::Facts { .. }, Some(shape)) => {
            let landmark = easiest.plan().and_then(|plan| plan.first.landmark());
            is_like(shape)
                && landmark.is_some_and(|own| own.value == own.fact.value() && lesson.facts().contains(&own.fact))
        }
        (_, Some(shape)) if lesson.technique.is_some() => is_like(shape) && Technique::of(formula) == lesson.technique,
        (_, Some(shape)) => is_like(shape) && has_brackets(formula) == has_brackets(shape),
        (_, None) => is_whole && (is_direct || help != Help::Guided),
    }
}

fn value(part: &Expr) -> Option<Value> {
    evaluate(part, None)
}

/// The parts of a summand have no value by themselves.
fn is_a_natural_number(part: &Expr) -> bool {
    value(part).is_none_or(|value| value.as_whole().is_some_and(|whole| whole >= 0))
}

/// A step that only uses up digits, as `×1` does, or that undoes the one inside it, as the root of `7×7` does.
fn is_idle(step: &Expr) -> bool {
    if Operator::of(step).is_none() {
        return false;
    }
    let Some(result) = value(step) else { return false };
    let is_result = |part: &Expr| value(part) == Some(result);
    match &step.kind {
        Kind::Root { radicand, .. } => is_result(radicand) || radicand.children().any(is_result),
        Kind::Binary { .. } => {
            let has_zero_or_one =
                step.children().any(|part| [Some(Value::ZERO), Some(Value::ONE)].contains(&value(part)));
            result == Value::ZERO || has_zero_or_one && step.children().any(is_result)
        }
        _ => step.children().any(is_result),
    }
}

/// With more than three digits, + and − are one idea.
fn signs(formula: &Expr) -> BTreeSet<Operator> {
    let is_long = formula.numerals().count() > 3;
    let folded = |sign| match sign {
        Operator::Binary(BinaryOp::Subtract) if is_long => Operator::Binary(BinaryOp::Add),
        sign => sign,
    };
    formula.nodes().filter_map(Operator::of).map(folded).collect()
}

/// Whether a sum or a difference has to be worked out before a stronger sign.
fn has_brackets(formula: &Expr) -> bool {
    let is_weak = |part: &Expr| matches!(part.kind, Kind::Binary { op: BinaryOp::Add | BinaryOp::Subtract, .. });
    formula.nodes().any(|node| !is_weak(node) && node.children().any(is_weak))
}

fn has_root_in_exponent(formula: &Expr) -> bool {
    let is_root = |part: &Expr| matches!(part.kind, Kind::Root { .. });
    formula.nodes().any(|node| matches!(&node.kind, Kind::Binary { op: BinaryOp::Power, right, .. } if is_root(right)))
}
