//! A formula worked out one operation at a time, as a pupil writes it down.

use dashu_base::{BitTest, Signed, UnsignedAbs};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};

use super::{BinaryOp, Evaluator, Expr, Kind, Numeral, Spanned, StepValues, Sum, Token};
use crate::number::{Budget, Real};

/// A longer result, like an irrational one, stays in the working as the formula that makes it.
const MAX_RESULT_BITS: usize = 50;
/// A sum with more terms shows its first two and its last.
const MAX_TERMS_SHOWN: u32 = 4;

/// One operation on values that are already known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub operation: Expr,
    pub result: Expr,
}

impl Step {
    /// `3+4=7`. A sum has its terms written out on the way.
    pub fn tokens(&self) -> Vec<Spanned> {
        let mut tokens = self.operation.tokens();
        if let Kind::Sum(sum) = &self.operation.kind
            && let Some(terms) = written_out(sum)
        {
            tokens.push(Token::Equals.into());
            tokens.extend(terms);
        }
        tokens.push(Token::Equals.into());
        tokens.extend(self.result.tokens());
        tokens
    }
}

/// `formula = value`, or the formula alone where there is no short value to give.
pub fn equation(formula: &Expr, value: Option<i64>) -> Vec<Spanned> {
    let mut tokens = formula.tokens();
    if let Some(value) = value.and_then(|value| literal(&Real::Integer(value.into()))) {
        tokens.push(Token::Equals.into());
        tokens.extend(value.tokens());
    }
    tokens
}

/// The steps of a formula, innermost and leftmost first. They stop at a part that has no value.
pub fn steps(formula: &Expr) -> Vec<Step> {
    let mut steps = Vec::new();
    reduce(formula, &mut Evaluator::new(Budget::VERDICT, StepValues::AnyReal), &mut steps);
    steps
}

fn reduce(expr: &Expr, evaluator: &mut Evaluator, steps: &mut Vec<Step>) -> Expr {
    let mut operation = expr.clone();
    for child in operation.children_mut() {
        *child = reduce(child, evaluator, steps);
    }
    let value = evaluator.value(&operation).ok().and_then(|value| value.settled(&mut evaluator.budget).ok());
    match value.as_ref().and_then(literal) {
        Some(result) if result != operation => {
            steps.push(Step { operation, result: result.clone() });
            result
        }
        _ => operation,
    }
}

/// A short whole number or fraction as a formula.
pub fn literal(value: &Real) -> Option<Expr> {
    let fraction = value.to_fraction()?;
    let number = |size: &UBig| {
        (size.bit_len() <= MAX_RESULT_BITS).then(|| Expr::from(Kind::Number(Numeral::from_ascii(&size.to_string()))))
    };
    let mut size = number(&fraction.numerator().unsigned_abs())?;
    if !fraction.is_int() {
        size = Expr::binary(BinaryOp::Divide, size, number(fraction.denominator())?);
    }
    Some(if fraction.is_negative() { Kind::Negate(size.into()).into() } else { size })
}

fn written_out(sum: &Sum) -> Option<Vec<Spanned>> {
    let (Kind::Number(Numeral::Whole(first)), Kind::Number(Numeral::Whole(last))) = (&sum.lower.kind, &sum.upper.kind)
    else {
        return None;
    };
    let counters: Vec<Option<u32>> = match last.checked_sub(*first)? {
        0..MAX_TERMS_SHOWN => (*first..=*last).map(Some).collect(),
        _ => vec![Some(*first), Some(first + 1), None, Some(*last)],
    };
    let mut tokens = Vec::new();
    for counter in counters {
        let Some(counter) = counter else {
            tokens.extend([Token::Operator(BinaryOp::Add).into(), Token::Ellipsis.into()]);
            continue;
        };
        let mut term = sum.summand.clone();
        substitute(&mut term, counter);
        // Printed as the right side of a `+`, a term gets the brackets that it needs there.
        tokens.extend(Expr::binary(BinaryOp::Add, Expr::number(0), term).tokens().into_iter().skip(1));
    }
    Some(tokens.split_off(1))
}

fn substitute(expr: &mut Expr, counter: u32) {
    match expr.kind {
        Kind::Variable(_) => *expr = Expr::number(counter),
        _ => expr.children_mut().for_each(|child| substitute(child, counter)),
    }
}

#[cfg(test)]
mod tests {
    use crate::expr::parse_formula;

    fn working(text: &str) -> Vec<String> {
        let steps = super::steps(&parse_formula(text).unwrap());
        steps.iter().map(|step| crate::expr::text_of(&step.tokens())).collect()
    }

    #[test]
    fn each_step_works_on_known_values() {
        assert_eq!(working("(3+4)^2+1"), ["3+4=7", "7^2=49", "49+1=50"]);
        assert_eq!(working("8/(3-8/3)"), ["3-8/3=1/3", "8/(1/3)=24"]);
        assert_eq!(working("(1-9)^2"), ["1-9=-8", "(-8)^2=64"]);
    }

    #[test]
    fn irrational_and_huge_parts_stay_as_they_are() {
        assert_eq!(working("sqrt(2)*sqrt(8)+3"), ["sqrt(2)*sqrt(8)=4", "4+3=7"]);
        assert_eq!(working("(5!)!/(5!-1)!"), ["5!=120", "5!=120", "120-1=119", "120!/119!=120"]);
    }

    #[test]
    fn a_sum_shows_its_terms() {
        assert_eq!(working("sum(i,2,9+3,i*i)"), ["9+3=12", "sum(i,2,12,i*i)=2*2+3*3+...+12*12=649"]);
        assert_eq!(working("sum(i,1,2,i+3)"), ["sum(i,1,2,i+3)=(1+3)+(2+3)=9"]);
    }
}
