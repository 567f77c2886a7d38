//! What the referee can say about an answer, as data. The words are in `i18n`.

use dashu_int::{IBig, UBig};
use serde::{Deserialize, Serialize};

use super::board::Illegal;
use super::serde_as;
use crate::expr::{Caution, Expr, Fault, Numeral, Span, Syntax};
use crate::games::Operator;

/// The referee's decision on one answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            Self::Foul(foul) => foul.rule.code().name(),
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Legal {
    #[serde(with = "serde_as::text")]
    pub(super) value: IBig,
    #[serde(with = "serde_as::text")]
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

    /// The value, if it is short enough to read.
    pub(crate) fn short_value(&self) -> Option<i64> {
        i64::try_from(&self.value).ok().filter(|value| value.unsigned_abs() < 10_u64.pow(15))
    }

    /// How many digits the value has.
    pub(crate) fn digits(&self) -> usize {
        if self.value.is_zero() { 1 } else { self.value.ilog(&10_u8.into()) + 1 }
    }

    pub(crate) fn cautions(&self) -> &[Caution] {
        &self.cautions
    }
}

/// The limit that an answer went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Limit {
    Length,
    Nesting,
    Work,
    Moves,
}

/// A broken rule, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foul {
    pub(crate) rule: Rule,
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    UnreadMove,
    Move(Illegal),
    TilesLeft(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NumberFoul {
    Unused(Vec<u32>),
    Reused(u32),
    NotDrawn(Numeral),
    Joined(Numeral),
    Decimal,
    OutOfOrder { due: u32 },
    UnusedResult,
}

/// The kinds of foul. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FoulCode {
    Syntax,
    FactorialParentheses,
    Operator,
    SignMinus,
    Numbers,
    RootDepth,
    SumInSummand,
    SumVariable,
    Undefined,
    RootIndex,
    SumBounds,
    SumResult,
    Step,
    NotWhole,
    WrongClaim,
}

impl FoulCode {
    fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::FactorialParentheses => "factorial-parentheses",
            Self::Operator => "operator",
            Self::SignMinus => "sign-minus",
            Self::Numbers => "numbers",
            Self::RootDepth => "root-depth",
            Self::SumInSummand => "sum-in-summand",
            Self::SumVariable => "sum-variable",
            Self::Undefined => "undefined",
            Self::RootIndex => "root-index",
            Self::SumBounds => "sum-bounds",
            Self::SumResult => "sum-result",
            Self::Step => "step",
            Self::NotWhole => "not-whole",
            Self::WrongClaim => "wrong-claim",
        }
    }
}

impl Rule {
    pub fn code(&self) -> FoulCode {
        match self {
            Self::Syntax(_) | Self::UnreadMove => FoulCode::Syntax,
            Self::FactorialParentheses => FoulCode::FactorialParentheses,
            Self::Operator(_) => FoulCode::Operator,
            Self::SignMinus => FoulCode::SignMinus,
            Self::Numbers(_) | Self::TilesLeft(_) => FoulCode::Numbers,
            Self::RootDepth { .. } => FoulCode::RootDepth,
            Self::SumInSummand => FoulCode::SumInSummand,
            Self::VariableTooOften | Self::Evaluation(Fault::VariableOutsideSum) => FoulCode::SumVariable,
            Self::Evaluation(Fault::Undefined(_)) => FoulCode::Undefined,
            Self::Evaluation(Fault::RootIndex) => FoulCode::RootIndex,
            Self::Evaluation(Fault::LowerBound | Fault::UpperBound) => FoulCode::SumBounds,
            Self::Evaluation(Fault::SumResult) => FoulCode::SumResult,
            Self::Evaluation(Fault::Step) | Self::Move(_) => FoulCode::Step,
            Self::NotWhole(_) => FoulCode::NotWhole,
            Self::WrongClaim(_) => FoulCode::WrongClaim,
        }
    }

    pub fn at(self, span: Span) -> Foul {
        Foul { rule: self, span }
    }
}
