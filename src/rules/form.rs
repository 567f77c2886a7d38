//! The rules that can be checked by looking at a formula, before anything is worked out.

use super::Question;
use super::verdict::{Foul, NumberFoul, Rule};
use crate::expr::{Expr, Fault, Kind, Numeral, Span};
use crate::games::{Operator, Placing, Rules, Usage};

type Check = Result<(), Foul>;

/// Checks in the order of the verdicts. `unused_steps` are lines of working that `formula` does not take up.
pub fn check(question: &Question, formula: &Expr, unused_steps: &[Expr]) -> Check {
    let rules = question.rules();
    let written = || unused_steps.iter().chain([formula]);
    written().try_for_each(|part| operators(&rules, part))?;
    written().try_for_each(|part| signs(&rules, part))?;
    if let Some(step) = unused_steps.first() {
        return Err(Rule::Numbers(NumberFoul::UnusedResult).at(step.span));
    }
    let unused = unused_numbers(question, formula)?;
    if rules.usage == Usage::All && !unused.is_empty() {
        return Err(Rule::Numbers(NumberFoul::Unused(unused)).at(formula.span));
    }
    if rules.placing == Placing::InOrder {
        order(question.numbers(), formula)?;
    }
    root_depth(formula, 0, rules.root_depth)?;
    summands(formula)?;
    variables(formula)
}

fn operators(rules: &Rules, formula: &Expr) -> Check {
    formula.nodes().try_for_each(|node| match Operator::of(node) {
        Some(operator) if !rules.allows(operator) => Err(Rule::Operator(operator).at(node.span)),
        _ => Ok(()),
    })
}

fn signs(rules: &Rules, formula: &Expr) -> Check {
    let is_minus = |node: &&Expr| matches!(node.kind, Kind::Negate(_));
    let mut opening = std::iter::successors(Some(formula), |node| node.children().next());
    let allowed = usize::from(rules.placing == Placing::InOrder && opening.any(|node| is_minus(&node)));
    match formula.nodes().filter(is_minus).nth(allowed) {
        Some(node) => Err(Rule::SignMinus.at(Span::new(node.span.start, node.span.start + 1))),
        None => Ok(()),
    }
}

/// The question's numbers that the formula leaves over, if it uses only those.
pub fn unused_numbers(question: &Question, formula: &Expr) -> Result<Vec<u32>, Foul> {
    let rules = question.rules();
    let mut left = question.numbers().to_vec();
    let mut written: Vec<_> = formula.numerals().collect();
    written.sort_by_key(|(_, span)| span.start);
    for (numeral, span) in written {
        for part in if rules.joins_digits() { numeral.digits() } else { vec![numeral.clone()] } {
            if let Some(index) = left.iter().position(|number| Numeral::Whole(*number) == part) {
                left.remove(index);
                continue;
            }
            let foul = match &part {
                Numeral::Whole(number) if question.numbers().contains(number) => NumberFoul::Reused(*number),
                Numeral::Other(text) if text.contains('.') => NumberFoul::Decimal,
                Numeral::Whole(10..) | Numeral::Other(_) if *rules.numbers.end() < 10 => NumberFoul::Joined(part),
                _ => NumberFoul::NotDrawn(part),
            };
            return Err(Rule::Numbers(foul).at(span));
        }
    }
    Ok(left)
}

fn order(digits: &[u32], formula: &Expr) -> Check {
    let written =
        formula.numerals().flat_map(|(numeral, span)| numeral.digits().into_iter().map(move |digit| (digit, span)));
    match written.zip(digits).find(|((written, _), due)| *written != Numeral::Whole(**due)) {
        Some(((_, span), due)) => Err(Rule::Numbers(NumberFoul::OutOfOrder { due: *due }).at(span)),
        None => Ok(()),
    }
}

fn root_depth(expr: &Expr, above: u8, most: u8) -> Check {
    let depth = above + u8::from(matches!(expr.kind, Kind::Root { .. }));
    if depth > most {
        return Err(Rule::RootDepth { most }.at(expr.span));
    }
    expr.children().try_for_each(|child| root_depth(child, depth, most))
}

fn summands(formula: &Expr) -> Check {
    let is_sum = |node: &&Expr| matches!(node.kind, Kind::Sum(_));
    let inner = formula.nodes().find_map(|node| match &node.kind {
        Kind::Sum(sum) => sum.summand.nodes().find(is_sum),
        _ => None,
    });
    inner.map_or(Ok(()), |inner| Err(Rule::SumInSummand.at(inner.span)))
}

fn variables(expr: &Expr) -> Check {
    let outside = |node: &Expr| Err(Rule::Evaluation(Fault::VariableOutsideSum).at(node.span));
    match &expr.kind {
        Kind::Variable(_) => outside(expr),
        Kind::Sum(sum) => {
            variables(&sum.lower)?;
            variables(&sum.upper)?;
            let mut uses = sum.summand.nodes().filter(|node| matches!(node.kind, Kind::Variable(_))).enumerate();
            uses.try_for_each(|(earlier, node)| match earlier {
                _ if node.kind != Kind::Variable(sum.variable) => outside(node),
                Rules::MAX_VARIABLE_USES.. => Err(Rule::VariableTooOften.at(node.span)),
                _ => Ok(()),
            })
        }
        _ => expr.children().try_for_each(variables),
    }
}
