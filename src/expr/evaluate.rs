//! The exact value of a formula, with the rules that only show while working it out.

use std::cmp::Ordering;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use serde::{Deserialize, Serialize};

use super::{BinaryOp, Expr, Kind, Numeral, Span, Sum};
use crate::number::{Budget, NumberError, Real, Undefined, Wholeness};

/// What visiting one node costs, besides its arithmetic.
const NODE_COST: u64 = 16;
/// What one term of a sum costs, besides its summand.
const TERM_COST: u64 = 40;

/// A rule that is found broken while evaluating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Undefined(Undefined),
    RootIndex,
    LowerBound,
    UpperBound,
    SumResult,
    VariableOutsideSum,
    /// A step that is not a positive whole number, where the game asks for that.
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvaluationError {
    Fault(Fault, Span),
    TooLarge,
}

/// Something legal that a judge may question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Caution {
    Irrational,
    FractionalExponent,
    NegativeExponent,
    ConstantSummand,
    /// `3+4=7^2=49`: each `=` should be true.
    RunningEquals,
    /// `Σ i+i`: the summand should have brackets.
    BareSummand,
}

impl Caution {
    /// Whether it is about how the answer was written down, and not about the answer.
    pub fn is_about_writing(self) -> bool {
        matches!(self, Self::RunningEquals | Self::BareSummand)
    }
}

/// What a value on the way to the result may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepValues {
    AnyReal,
    PositiveWhole,
}

/// Works out formulas on one shared budget.
pub struct Evaluator {
    pub budget: Budget,
    pub step_values: StepValues,
    cautions: Vec<Caution>,
    /// A chain of claims repeats its sums, and one sum may take most of the budget.
    known_sums: Vec<(Sum, Real, Vec<Caution>)>,
}

type Evaluation<T = Real> = Result<T, EvaluationError>;

/// Blames `span` for an operation that has no value.
fn blame<T>(span: Span, result: Result<T, NumberError>) -> Evaluation<T> {
    result.map_err(|error| match error {
        NumberError::Undefined(cause) => EvaluationError::Fault(Fault::Undefined(cause), span),
        NumberError::TooLarge => EvaluationError::TooLarge,
    })
}

impl Evaluator {
    pub fn new(budget: Budget, step_values: StepValues) -> Self {
        Self { budget, step_values, cautions: Vec::new(), known_sums: Vec::new() }
    }

    pub fn value(&mut self, formula: &Expr) -> Evaluation {
        self.cautions.clear();
        self.evaluate(formula, None)
    }

    /// The cautions met in the last formula.
    pub fn cautions(&self) -> &[Caution] {
        &self.cautions
    }

    fn caution(&mut self, caution: Caution) {
        if !self.cautions.contains(&caution) {
            self.cautions.push(caution);
        }
    }

    fn evaluate(&mut self, expr: &Expr, counter: Option<&Real>) -> Evaluation {
        let span = expr.span;
        blame(span, self.budget.spend(NODE_COST))?;
        let value = match &expr.kind {
            Kind::Number(numeral) => return Ok(numeral.value()),
            Kind::Variable(_) => {
                return counter.cloned().ok_or(EvaluationError::Fault(Fault::VariableOutsideSum, span));
            }
            Kind::Negate(operand) => self.evaluate(operand, counter)?.negated(),
            Kind::Binary { op, left, right } => {
                let left = self.evaluate(left, counter)?;
                let right = self.evaluate(right, counter)?;
                blame(span, self.apply(*op, left, right))?
            }
            Kind::Root { index, radicand } => {
                let index_value = index.as_ref().map(|index| self.evaluate(index, counter)).transpose()?;
                let radicand = self.evaluate(radicand, counter)?;
                let index = match index.as_ref().zip(index_value) {
                    Some((index, value)) => self.positive_whole(value, Fault::RootIndex, index.span)?,
                    None => 2.into(),
                };
                blame(span, radicand.root(index, &mut self.budget))?
            }
            Kind::Factorial(operand) => blame(span, self.evaluate(operand, counter)?.factorial(&mut self.budget))?,
            Kind::Sum(sum) => self.remembered_sum(sum, span, counter)?,
        };
        if !self.cautions.contains(&Caution::Irrational) && value.has_radical(&mut self.budget) {
            self.caution(Caution::Irrational);
        }
        match self.step_values {
            StepValues::AnyReal => Ok(value),
            StepValues::PositiveWhole => self.positive_whole(value, Fault::Step, span),
        }
    }

    fn apply(&mut self, op: BinaryOp, left: Real, right: Real) -> Result<Real, NumberError> {
        match op {
            BinaryOp::Add => left.plus(right, &mut self.budget),
            BinaryOp::Subtract => left.minus(right, &mut self.budget),
            BinaryOp::Multiply => left.times(right, &mut self.budget),
            BinaryOp::Divide => left.over(right, &mut self.budget),
            BinaryOp::Power => {
                if matches!(right, Real::Fraction(_)) {
                    self.caution(Caution::FractionalExponent);
                }
                if right.sign(&mut self.budget) == Ok(Ordering::Less) {
                    self.caution(Caution::NegativeExponent);
                }
                left.power(right, &mut self.budget)
            }
        }
    }

    fn positive_whole(&mut self, value: Real, fault: Fault, span: Span) -> Evaluation {
        let value = match blame(span, value.wholeness(&mut self.budget))? {
            Wholeness::Whole(whole) => Real::Integer(whole),
            Wholeness::Huge => value,
            Wholeness::NotWhole => return Err(EvaluationError::Fault(fault, span)),
        };
        match blame(span, value.sign(&mut self.budget))? {
            Ordering::Greater => Ok(value),
            _ => Err(EvaluationError::Fault(fault, span)),
        }
    }

    fn remembered_sum(&mut self, sum: &Sum, span: Span, counter: Option<&Real>) -> Evaluation {
        if counter.is_some() {
            return self.sum(sum, span, counter);
        }
        let (value, cautions) = match self.known_sums.iter().find(|(known, ..)| known == sum) {
            Some((_, value, cautions)) => (value.clone(), cautions.clone()),
            None => {
                let outer = std::mem::take(&mut self.cautions);
                let value = self.sum(sum, span, None)?;
                let own = std::mem::replace(&mut self.cautions, outer);
                self.known_sums.push((sum.clone(), value.clone(), own.clone()));
                (value, own)
            }
        };
        for caution in cautions {
            self.caution(caution);
        }
        Ok(value)
    }

    fn sum(&mut self, sum: &Sum, span: Span, counter: Option<&Real>) -> Evaluation {
        let lower = self.evaluate(&sum.lower, counter)?;
        let upper = self.evaluate(&sum.upper, counter)?;
        let mut counter = self.positive_whole(lower, Fault::LowerBound, sum.lower.span)?;
        let upper = self.positive_whole(upper, Fault::UpperBound, sum.upper.span)?;
        let budget = &mut self.budget;
        let count = blame(span, upper.minus(counter.clone(), budget).and_then(|gap| gap.plus(Real::ONE, budget)))?;
        let count = self.positive_whole(count, Fault::UpperBound, sum.upper.span)?;

        let mut total = Real::ZERO;
        if has_variable(&sum.summand) {
            let mut summand = sum.summand.clone();
            self.work_out_constants(&mut summand);
            // Dividing once, at the end, keeps the terms whole.
            let (summand, divisor) = match &summand.kind {
                Kind::Binary { op: BinaryOp::Divide, left, right }
                    if let Some(divisor @ 1..) = right.whole_number() =>
                {
                    (&**left, Real::from(divisor))
                }
                _ => (&summand, Real::ONE),
            };
            // The budget runs out long before any count that does not fit here.
            let terms = if let Real::Integer(count) = &count { u64::try_from(count).ok() } else { None };
            for _ in 0..terms.unwrap_or(u64::MAX) {
                blame(span, self.budget.spend(TERM_COST))?;
                let term = self.evaluate(summand, Some(&counter))?;
                total = blame(span, total.plus(term, &mut self.budget))?;
                counter = blame(span, counter.plus(Real::ONE, &mut self.budget))?;
            }
            if divisor != Real::ONE {
                total = blame(span, total.over(divisor, &mut self.budget))?;
            }
        } else {
            self.caution(Caution::ConstantSummand);
            total = blame(span, self.evaluate(&sum.summand, None)?.times(count, &mut self.budget))?;
        }
        self.positive_whole(total, Fault::SumResult, span)
    }

    /// Puts in the value of each whole part that is the same in every term, such as the 9! of `i/9!`.
    fn work_out_constants(&mut self, part: &mut Expr) {
        if has_variable(part) {
            return part.children_mut().for_each(|child| self.work_out_constants(child));
        }
        // A fault is left for the first term to meet, which may have another further left.
        if let Ok(Real::Integer(value)) = self.evaluate(part, None)
            && let Ok(value) = u32::try_from(value)
        {
            *part = Expr::number(value).at(part.span);
        }
    }
}

fn has_variable(expr: &Expr) -> bool {
    expr.nodes().any(|node| matches!(node.kind, Kind::Variable(_)))
}

impl Numeral {
    pub fn value(&self) -> Real {
        match self {
            Numeral::Whole(value) => (*value).into(),
            Numeral::Other(text) => {
                let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
                let digits = format!("{whole}{decimals}").parse().unwrap_or(IBig::ZERO);
                RBig::from_parts(digits, UBig::from(10_u8).pow(decimals.len())).into()
            }
        }
    }
}
