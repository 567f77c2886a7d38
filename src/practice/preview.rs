//! The value of an answer while it is typed: the real evaluator, on a small budget.

use dashu_base::{Abs, Signed};
use dashu_ratio::RBig;

use crate::expr::{EvaluationError, Evaluator, Expr, Fault, StepValues, literal};
use crate::number::{Budget, Real};

/// Beyond this a value is only called very large.
const MAX_SHOWN: u64 = 1_000_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preview {
    Whole(i64),
    Fraction(Expr),
    /// To two decimal places.
    About(String),
    VeryLarge,
    NoValue,
}

impl Preview {
    /// `None` for a formula that is still a summand on its own, or too much work for a glance.
    pub fn of(formula: &Expr) -> Option<Self> {
        let mut evaluator = Evaluator::new(Budget::PREVIEW, StepValues::AnyReal);
        let value = match evaluator.value(formula) {
            Ok(value) => value.settled(&mut evaluator.budget).ok()?,
            Err(EvaluationError::Fault(Fault::VariableOutsideSum, _) | EvaluationError::TooLarge) => return None,
            Err(EvaluationError::Fault(..)) => return Some(Self::NoValue),
        };
        let about = value.approximation(&mut evaluator.budget).ok()?;
        if about.clone().abs() >= MAX_SHOWN.into() {
            return Some(Self::VeryLarge);
        }
        Some(match (&value, literal(&value)) {
            (Real::Integer(whole), _) => Self::Whole(whole.try_into().ok()?),
            (_, Some(fraction)) => Self::Fraction(fraction),
            (_, None) => {
                let sign = if about.is_negative() { "−" } else { "" };
                let hundredths = u64::try_from((about.abs() * RBig::from(100)).round()).ok()?;
                Self::About(format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100))
            }
        })
    }
}
