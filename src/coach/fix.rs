//! The smallest change that would have made a pupil's own answer exact.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Expr, Kind, Sum, Token, parse_formula, text_of};
use crate::games::Operator;
use crate::rules::{Question, judge_formula, unused_numbers};
use crate::solver::{Cancel, Value, evaluate};

/// With more changes than this, the answer would no longer be the pupil's.
const MOST_CHANGES: usize = 2;
/// The work grows with the fourth power of the size, and an answer of five digits is far smaller.
const MOST_NODES: usize = 24;

/// The slightest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Correction {
    /// The end of a summand belongs after the sum.
    OutOfSum,
    /// Nothing else in the written formula changes.
    Sign {
        from: BinaryOp,
        to: BinaryOp,
    },
    Swap(u32, u32),
    Brackets,
    /// The new sign works on the same parts as the old one, which takes brackets.
    SignAndBrackets {
        from: BinaryOp,
        to: BinaryOp,
    },
    TurnRound(BinaryOp),
    Use(u32),
    AddRoot,
    AddFactorial,
    DropRoot,
    DropFactorial,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    pub changes: Vec<Correction>,
    pub formula: Expr,
}

/// The fewest and slightest changes that give an exact answer without a caution.
pub fn fix(question: &Question, answer: &Expr, cancel: &Cancel) -> Option<Fix> {
    if answer.nodes().nth(MOST_NODES).is_some() {
        return None;
    }
    let mut seen = FxHashSet::from_iter([answer.clone()]);
    let mut reached = vec![Fix { changes: Vec::new(), formula: answer.clone() }];
    for _ in 0..MOST_CHANGES {
        let mut next: Vec<Fix> = Vec::new();
        for Fix { changes, formula } in &reached {
            let further = |(change, formula)| Fix { changes: [&changes[..], &[change]].concat(), formula };
            next.extend(neighbours(question, formula).into_iter().map(further));
        }
        next.sort_by_key(|fix| fix.changes.iter().max().copied());
        next.retain(|fix| seen.insert(fix.formula.clone()));
        if let Some(found) =
            next.iter().take_while(|_| !cancel.is_cancelled()).find(|fix| is_exact(question, &fix.formula))
        {
            return Some(found.clone());
        }
        reached = next;
    }
    None
}

/// Whether one change makes it exact. Two changes would often do so by chance.
pub(super) fn is_a_slip(question: &Question, answer: &Expr) -> bool {
    answer.nodes().nth(MOST_NODES).is_none()
        && neighbours(question, answer).iter().any(|(_, other)| is_exact(question, other))
}

fn is_exact(question: &Question, formula: &Expr) -> bool {
    evaluate(formula, None) == Some(Value::whole(question.target().into()))
        && judge_formula(question, formula).legal().is_some_and(|legal| !legal.has_caution())
}

/// Every formula that is one change away.
fn neighbours(question: &Question, formula: &Expr) -> Vec<(Correction, Expr)> {
    let unused = unused_numbers(question, formula).unwrap_or_default();
    let operators = question.rules().operators;
    // These come first, so a sign that needs no brackets is never said to.
    let mut found = with_another_sign(formula, operators);
    for (place, node) in formula.nodes().enumerate() {
        let variants = variants(node, operators, &unused).into_iter();
        found.extend(variants.map(|(change, variant)| (change, replaced(formula, place, variant))));
        let Some(first) = node.whole_number() else { continue };
        for (other_place, other) in formula.nodes().enumerate().skip(place + 1) {
            if let Some(second) = other.whole_number().filter(|second| *second != first) {
                let swapped = replaced(&replaced(formula, place, other.clone()), other_place, node.clone());
                found.push((Correction::Swap(first, second), swapped));
            }
        }
    }
    found
}

/// Every formula that is written like this one but for one sign.
fn with_another_sign(formula: &Expr, operators: &[Operator]) -> Vec<(Correction, Expr)> {
    let mut tokens = formula.tokens();
    let mut found = Vec::new();
    for place in 0..tokens.len() {
        let Token::Operator(from) = tokens[place].token else { continue };
        for to in BinaryOp::ALL.into_iter().filter(|to| *to != from && operators.contains(&Operator::Binary(*to))) {
            tokens[place].token = Token::Operator(to);
            found.extend(parse_formula(&text_of(&tokens)).map(|changed| (Correction::Sign { from, to }, changed)));
        }
        tokens[place].token = Token::Operator(from);
    }
    found
}

/// What one change makes of this node itself.
fn variants(node: &Expr, operators: &[Operator], unused: &[u32]) -> Vec<(Correction, Expr)> {
    let signs =
        operators.iter().filter_map(|operator| if let Operator::Binary(op) = operator { Some(*op) } else { None });
    let join = |op, left: &Expr, right: &Expr| Expr::binary(op, left.clone(), right.clone());
    let mut found = Vec::new();
    match &node.kind {
        Kind::Binary { op: from, left, right } => {
            let others = signs.clone().filter(|to| to != from);
            found.extend(others.map(|to| (Correction::SignAndBrackets { from: *from, to }, join(to, left, right))));
            if !matches!(from, BinaryOp::Add | BinaryOp::Multiply) {
                found.push((Correction::TurnRound(*from), join(*from, right, left)));
            }
            if let Kind::Binary { op, left: a, right: b } = &left.kind {
                found.push((Correction::Brackets, join(*op, a, &join(*from, b, right))));
            }
            if let Kind::Binary { op, left: b, right: c } = &right.kind {
                found.push((Correction::Brackets, join(*op, &join(*from, left, b), c)));
            }
        }
        Kind::Root { index: None, radicand } => found.push((Correction::DropRoot, (**radicand).clone())),
        Kind::Sum(sum) => {
            found.extend(with_its_end_outside(sum).into_iter().map(|moved| (Correction::OutOfSum, moved)))
        }
        Kind::Factorial(operand) => found.push((Correction::DropFactorial, (**operand).clone())),
        _ => {}
    }
    for (digit, op) in unused.iter().flat_map(|digit| signs.clone().map(move |op| (*digit, op))) {
        found.push((Correction::Use(digit), join(op, node, &Expr::number(digit))));
    }
    if operators.contains(&Operator::Root) {
        found.push((Correction::AddRoot, Expr::root(None, node.clone())));
    }
    if operators.contains(&Operator::Factorial) {
        found.push((Correction::AddFactorial, Expr::factorial(node.clone())));
    }
    found
}

/// `sum(i,2,12,i*i+7-2)` gives `sum(i,2,12,i*i+7)-2` and `sum(i,2,12,i*i)+7-2`.
fn with_its_end_outside(sum: &Sum) -> Vec<Expr> {
    let Kind::Binary { op: op @ (BinaryOp::Add | BinaryOp::Subtract), left, right } = &sum.summand.kind else {
        return Vec::new();
    };
    let shorter = Sum { summand: (**left).clone(), ..sum.clone() };
    let mut starts = with_its_end_outside(&shorter);
    starts.push(Kind::Sum(shorter.into()).into());
    starts.into_iter().map(|start| Expr::binary(*op, start, (**right).clone())).collect()
}

/// `place` counts nodes in the order of [`Expr::nodes`].
fn replaced(formula: &Expr, place: usize, new: Expr) -> Expr {
    fn find<'a>(node: &'a mut Expr, to_skip: &mut usize) -> Option<&'a mut Expr> {
        let Some(fewer) = to_skip.checked_sub(1) else { return Some(node) };
        *to_skip = fewer;
        node.children_mut().find_map(|child| find(child, to_skip))
    }
    let mut formula = formula.clone();
    if let Some(node) = find(&mut formula, &mut { place }) {
        *node = new;
    }
    formula
}
