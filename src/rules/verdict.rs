//! What the referee can say about an answer, as data. The words are in `i18n`.

use dashu_int::{IBig, UBig};

use super::Operator;
use crate::expr::{Caution, Expr, Fault, Numeral, Span, Syntax};

/// The referee's decision on one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exact or close.
    Legal(Legal),
    /// No verdict could be reached. This is never a foul.
    TooLarge(Limit),
    Foul(Foul),
}

impl Verdict {
    /// `exact`, `close`, `too-large`, or the foul's code, such as `root-depth`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Legal(legal) if legal.is_exact() => "exact",
            Self::Legal(_) => "close",
            Self::TooLarge(_) => "too-large",
            Self::Foul(foul) => foul.rule.code(),
        }
    }

    pub fn legal(&self) -> Option<&Legal> {
        if let Self::Legal(legal) = self { Some(legal) } else { None }
    }

    /// The part of the answer that is at fault.
    pub fn span(&self) -> Option<Span> {
        if let Self::Foul(foul) = self { Some(foul.span) } else { None }
    }
}

/// An answer that breaks no rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legal {
    pub(super) value: IBig,
    pub(super) distance: UBig,
    pub(super) cautions: Vec<Caution>,
}

impl Legal {
    pub fn value(&self) -> &IBig {
        &self.value
    }

    /// How far the value is from the target, above or below.
    pub fn distance(&self) -> &UBig {
        &self.distance
    }

    pub fn is_exact(&self) -> bool {
        self.distance.is_zero()
    }

    /// Whether a judge may question something in it.
    pub fn has_caution(&self) -> bool {
        !self.cautions.is_empty()
    }

    pub(crate) fn cautions(&self) -> &[Caution] {
        &self.cautions
    }
}

/// The limit that an answer went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    Length,
    Nesting,
    Work,
}

/// A broken rule, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    pub(crate) rule: Rule,
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Syntax(Syntax),
    FactorialParentheses,
    Operator(Operator),
    SignMinus,
    Numbers(NumberFoul),
    RootDepth {
        most: u8,
    },
    SumInSummand,
    VariableTooOften,
    Evaluation(Fault),
    /// With the value where it is a short fraction.
    NotWhole(Option<Expr>),
    /// With the true value where it is a short number.
    WrongClaim(Option<Expr>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NumberFoul {
    Unused(Vec<u32>),
    Reused(u32),
    NotDrawn(Numeral),
    Joined(Numeral),
    Decimal,
    UnusedResult,
}

impl Rule {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Syntax(_) => "syntax",
            Self::FactorialParentheses => "factorial-parentheses",
            Self::Operator(_) => "operator",
            Self::SignMinus => "sign-minus",
            Self::Numbers(_) => "numbers",
            Self::RootDepth { .. } => "root-depth",
            Self::SumInSummand => "sum-in-summand",
            Self::VariableTooOften | Self::Evaluation(Fault::VariableOutsideSum) => "sum-variable",
            Self::Evaluation(Fault::Undefined(_)) => "undefined",
            Self::Evaluation(Fault::RootIndex) => "root-index",
            Self::Evaluation(Fault::LowerBound | Fault::UpperBound) => "sum-bounds",
            Self::Evaluation(Fault::SumResult) => "sum-result",
            Self::Evaluation(Fault::Step) => "step",
            Self::NotWhole(_) => "not-whole",
            Self::WrongClaim(_) => "wrong-claim",
        }
    }

    pub fn at(self, span: Span) -> Foul {
        Foul { rule: self, span }
    }
}
