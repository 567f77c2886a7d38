//! Puts claims, chains and steps together into the one formula that is judged.
//!
//! A number in a later step may be a drawn digit or an earlier result, and `3+4=7×1=7` may be a
//! true chain or running steps. So there can be several readings, and the referee takes a legal one.

use super::verdict::{Foul, Rule};
use crate::expr::{BinaryOp, EvaluationError, Evaluator, Expr, Kind, Span, literal};
use crate::number::Real;

/// How many ways of taking up results are tried. Real working has a handful.
const MAX_TRIES: usize = 64;

pub struct Reading {
    pub formula: Expr,
    /// Lines whose result nothing takes up.
    pub unused_steps: Vec<Expr>,
    pub claims: Claims,
}

/// What became of the writer's `=` signs, from best to worst.
#[derive(Clone)]
pub enum Claims {
    True,
    Running,
    Unsettled,
    False(Foul),
}

impl Claims {
    fn worse(self, other: Self) -> Self {
        let rank = |claims: &Self| match claims {
            Self::True => 0,
            Self::Running => 1,
            Self::Unsettled => 2,
            Self::False(_) => 3,
        };
        if rank(&other) > rank(&self) { other } else { self }
    }
}

#[derive(Clone)]
struct Line {
    formula: Expr,
    claims: Claims,
    span: Span,
    /// How the writer gave the result, which is how a later line refers to it.
    result: Option<Expr>,
    value: Option<Real>,
}

/// The ways to read an answer, likeliest first. There is one at least, if there is a line.
pub fn readings(lines: &[Vec<Expr>], evaluator: &mut Evaluator) -> Vec<Reading> {
    if let [line] = lines
        && let [formula] = line.as_slice()
    {
        return vec![Reading { formula: formula.clone(), unused_steps: Vec::new(), claims: Claims::True }];
    }
    let choices: Vec<Vec<Line>> = lines.iter().map(|parts| read_line(parts, evaluator)).collect();
    let mut readings = Vec::new();
    assemble(
        choices.iter().filter_map(|line| line.first().cloned()).collect(),
        Vec::new(),
        Claims::True,
        &mut readings,
    );
    if choices.iter().any(|line| line.len() > 1) {
        let mut others = Vec::new();
        assemble(
            choices.iter().filter_map(|line| line.last().cloned()).collect(),
            Vec::new(),
            Claims::True,
            &mut others,
        );
        readings.append(&mut others);
    }
    readings.sort_by_key(|reading| reading.unused_steps.len());
    readings
}

fn is_number(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Negate(operand) => matches!(operand.kind, Kind::Number(_)),
        kind => matches!(kind, Kind::Number(_)),
    }
}

/// A chain read as equal parts, as running steps, or both. If it is neither, its first formula and a false claim.
fn read_line(parts: &[Expr], evaluator: &mut Evaluator) -> Vec<Line> {
    let main = parts.iter().position(|part| !is_number(part)).unwrap_or(0);
    let values: Vec<_> = parts.iter().map(|part| evaluator.value(part)).collect();
    let mut claims = Claims::True;
    for (index, part) in parts.iter().enumerate().filter(|(index, _)| *index != main) {
        claims = claims.worse(match are_equal(&values[main], &values[index], evaluator) {
            Some(true) => Claims::True,
            Some(false) => Claims::False(Rule::WrongClaim(values[main].as_ref().ok().and_then(literal)).at(part.span)),
            None => Claims::Unsettled,
        });
    }
    let span = parts.iter().fold(parts[main].span, |span, part| span.to(part.span));
    let line = |formula, claims, result: usize| Line {
        formula,
        claims,
        span,
        result: (result != main).then(|| parts[result].clone()),
        value: values[result].clone().ok(),
    };
    let last = parts.len() - 1;
    let as_written = line(parts[main].clone(), claims, if main == last { 0 } else { last });
    // `50=3+4=7^2+1`: a number in front claims the end of the run.
    if let Some(formula) = run_together(&parts[main..], &values[main..])
        && formula != as_written.formula
        && values[..main].iter().all(|value| are_equal(value, &values[last], evaluator) == Some(true))
    {
        let running = line(formula, Claims::Running, last);
        return if matches!(as_written.claims, Claims::True) { vec![as_written, running] } else { vec![running] };
    }
    vec![as_written]
}

type Value = Result<Real, EvaluationError>;

/// `None` where the work limits leave it open.
fn are_equal(left: &Value, right: &Value, evaluator: &mut Evaluator) -> Option<bool> {
    match (left, right) {
        (Ok(left), Ok(right)) => {
            let budget = &mut evaluator.budget;
            Some(left == right || left.clone().minus(right.clone(), budget).ok()?.sign(budget).ok()?.is_eq())
        }
        (Err(EvaluationError::Fault(..)), _) | (_, Err(EvaluationError::Fault(..))) => Some(false),
        _ => None,
    }
}

/// The one formula of `3+4=7^2=49+1=50`, if each part starts with the value of the one before.
fn run_together(parts: &[Expr], values: &[Value]) -> Option<Expr> {
    let mut formula = parts.first()?.clone();
    for (part, before) in parts[1..].iter().zip(values) {
        let before = before.as_ref().ok()?;
        let opening = std::iter::successors(Some(part), |node| match &node.kind {
            Kind::Root { radicand, .. } => Some(radicand),
            _ => node.children().next(),
        })
        .find(|node| stands_for(node, before))?;
        formula = replaced(part, opening, &formula);
    }
    Some(formula)
}

/// Whether `node` is `value` written as a plain number or fraction.
fn stands_for(node: &Expr, value: &Real) -> bool {
    match &node.kind {
        Kind::Number(numeral) => numeral.value() == *value,
        Kind::Negate(operand) => {
            stands_for(operand, &value.clone().negated()) && !matches!(operand.kind, Kind::Negate(_))
        }
        Kind::Binary { op: BinaryOp::Divide, .. } => literal(value).as_ref() == Some(node),
        _ => false,
    }
}

fn replaced(formula: &Expr, old: &Expr, new: &Expr) -> Expr {
    fn replace(expr: &mut Expr, old: &Expr, new: &Expr) {
        if expr.span == old.span && expr == old {
            *expr = new.clone();
        } else {
            expr.children_mut().for_each(|child| replace(child, old, new));
        }
    }
    let mut formula = formula.clone();
    replace(&mut formula, old, new);
    formula
}

/// Moves the first line into each place where a later line may mean its result, and goes on from there.
fn assemble(mut lines: Vec<Line>, mut unused_steps: Vec<Expr>, mut claims: Claims, readings: &mut Vec<Reading>) {
    while !lines.is_empty() {
        let line = lines.remove(0);
        claims = claims.worse(line.claims.clone());
        if lines.is_empty() {
            return readings.push(Reading { formula: line.formula, unused_steps, claims });
        }
        let is_result = |node: &Expr| {
            line.result.as_ref() == Some(node) || line.value.as_ref().is_some_and(|value| stands_for(node, value))
        };
        let places = lines.iter().enumerate().flat_map(|(index, later)| {
            // Parts that came from earlier lines have been read already.
            let own = later.formula.nodes().filter(|node| later.span.covers(node.span) && is_result(node));
            own.map(move |node| (index, node))
        });
        let mut is_taken_up = false;
        for (index, place) in places {
            is_taken_up = true;
            if readings.len() >= MAX_TRIES {
                return;
            }
            let mut rest = lines.clone();
            rest[index].formula = replaced(&lines[index].formula, place, &line.formula);
            assemble(rest, unused_steps.clone(), claims.clone(), readings);
        }
        if is_taken_up {
            return;
        }
        unused_steps.push(line.formula);
    }
}
