//! A lesson's own answer to a question: one that shows its idea, and needs no idea that comes later.

use std::collections::BTreeSet;

use super::next_move::is_same;
use super::shape::fitted;
use super::{Dealing, Lesson, Trick, terms_of};
use crate::coach::{Lead, Technique};
use crate::expr::{BinaryOp, Expr, Kind};
use crate::games::{Operator, Size};
use crate::rules::Question;
use crate::solver::routes::Landmark;
use crate::solver::{Analysis, Cancel, Cancelled, Solution, Value, evaluate};

/// For a question that was not dealt just now, such as a miss that comes back or one of a worksheet.
pub fn own_lead(lesson: &Lesson, question: &Question, best: &Solution, cancel: &Cancel) -> Result<Lead, Cancelled> {
    let Dealing::Shapes { shapes, .. } = &lesson.deals else {
        return lead_by_shapes(lesson, question, best, &[], cancel);
    };
    let mut shapes: Vec<Expr> = shapes.iter().flat_map(|shape| fitted(shape, question)).collect();
    shapes.retain(|shape| is_own_answer(lesson, shape));
    lead_by_shapes(lesson, question, best, &shapes, cancel)
}

/// The easiest route that follows one of these answers, or else the first of them, since a route explains itself.
pub fn lead_by_shapes(
    lesson: &Lesson,
    question: &Question,
    best: &Solution,
    shapes: &[Expr],
    cancel: &Cancel,
) -> Result<Lead, Cancelled> {
    let is_wanted = |formula: &Expr| {
        is_own_answer(lesson, formula) && (shapes.is_empty() || shapes.iter().any(|shape| follows(formula, shape)))
    };
    let lead = Lead::preferring(question, best, &|route| is_wanted(&route.solution.formula), cancel)?;
    if !is_wanted(lead.formula())
        && let Some(shape) = shapes.first()
        && let Some(solution) = Analysis::recorded(question, &shape.to_string()).plain
    {
        return Ok(Lead::Formula(solution));
    }
    Ok(lead)
}

pub fn is_own_answer(lesson: &Lesson, formula: &Expr) -> bool {
    let has_technique = |technique| technique == Technique::Closest || Technique::of(formula) == Some(technique);
    let has_trick = |trick| formula.nodes().any(|step| Trick::of_step(step) == Some(trick));
    let facts = lesson.facts();
    let may_idle = matches!(lesson.technique, Some(Technique::MakeZero | Technique::MakeOne))
        || lesson.trick == Some(Trick::OneByPower)
        || matches!(lesson.deals, Dealing::Draws { .. });
    lesson.technique.is_none_or(has_technique)
        && lesson.trick.is_none_or(has_trick)
        && (facts.is_empty() || Landmark::within(formula).is_some_and(|landmark| facts.contains(&landmark.fact)))
        && (lesson.technique == Some(Technique::Fraction) || is_whole_throughout(formula))
        && (may_idle || !formula.nodes().any(is_idle))
        && formula.nodes().all(|step| is_taught(lesson, step))
}

/// Whether an answer has the idea of `shape`. A short one must be the same. A longer one may close its gap in another way.
pub fn follows(formula: &Expr, shape: &Expr) -> bool {
    if shape.numerals().count() < Size::Four.digits() {
        return is_same(formula, shape);
    }
    let outline = |part: &Expr| (Operator::of(part), value(part), part.numerals().count());
    let (_, start) = terms_of(shape)[0];
    signs(formula) == signs(shape)
        && has_root_in_exponent(formula) == has_root_in_exponent(shape)
        && formula.nodes().any(|part| outline(part) == outline(start))
}

/// No step is a fraction or below zero. The parts of a summand have no value by themselves.
pub fn is_whole_throughout(formula: &Expr) -> bool {
    formula.nodes().filter_map(value).all(|value| value.as_whole().is_some_and(|whole| whole >= 0))
}

fn is_taught(lesson: &Lesson, step: &Expr) -> bool {
    let has_taught = |technique| lesson.so_far().any(|earlier| earlier.technique == technique);
    let is_technique_taught = match Technique::of_step(step) {
        // 5 − 4 needs no trick. The steps that do are idle ones.
        Some(Technique::MakeZero | Technique::MakeOne) => true,
        None => !matches!(step.kind, Kind::Sum(_)),
        technique => has_taught(technique),
    };
    is_technique_taught
        && Trick::of_step(step).is_none_or(|own| lesson.so_far().any(|earlier| earlier.trick == Some(own)))
}

fn value(part: &Expr) -> Option<Value> {
    evaluate(part, None)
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
        Kind::Binary { op, left, right } => {
            let is_undone = match (op, &left.kind) {
                (BinaryOp::Subtract, Kind::Binary { op: BinaryOp::Add, .. })
                | (BinaryOp::Divide, Kind::Binary { op: BinaryOp::Multiply, .. }) => left.children().any(is_result),
                (BinaryOp::Divide, Kind::Factorial(_)) => left == right,
                _ => false,
            };
            let has_zero_or_one =
                step.children().any(|part| [Some(Value::ZERO), Some(Value::ONE)].contains(&value(part)));
            is_undone || result == Value::ZERO || has_zero_or_one && step.children().any(is_result)
        }
        // So few terms are quicker to add without a sum.
        Kind::Sum(sum) => value(&sum.lower)
            .zip(value(&sum.upper))
            .is_some_and(|(first, last)| last.estimate() < first.estimate() + 3.0),
        _ => step.children().any(is_result),
    }
}

/// + and − are one idea here.
fn signs(formula: &Expr) -> BTreeSet<Operator> {
    let folded = |sign| match sign {
        Operator::Binary(BinaryOp::Subtract) => Operator::Binary(BinaryOp::Add),
        sign => sign,
    };
    formula.nodes().filter_map(Operator::of).map(folded).collect()
}

fn has_root_in_exponent(formula: &Expr) -> bool {
    let is_root = |part: &Expr| matches!(part.kind, Kind::Root { .. });
    formula.nodes().any(|node| matches!(&node.kind, Kind::Binary { op: BinaryOp::Power, right, .. } if is_root(right)))
}
