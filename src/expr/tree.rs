//! A formula as a tree whose nodes remember where they were written.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A stretch of an answer's text, in characters from 0, end excluded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// The smallest span that covers both.
    pub(crate) fn to(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// A number as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Numeral {
    Whole(u32),
    /// ASCII digits that no game deals: with a decimal point, a leading zero, or very many.
    Other(Box<str>),
}

impl Numeral {
    pub fn from_ascii(text: &str) -> Self {
        match text.parse::<u32>() {
            Ok(value) if value.to_string() == text => Self::Whole(value),
            _ => Self::Other(text.into()),
        }
    }

    /// Each digit as a number of its own. A decimal stays whole.
    pub fn digits(&self) -> Vec<Self> {
        let digits: Option<_> = self.to_string().chars().map(|digit| digit.to_digit(10).map(Self::Whole)).collect();
        digits.unwrap_or_else(|| vec![self.clone()])
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(value) => value.fmt(f),
            Self::Other(text) => text.fmt(f),
        }
    }
}

/// The letter that a sum counts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Variable(char);

impl Variable {
    pub const I: Self = Self('i');

    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        "ijkmn".contains(letter).then_some(Self(letter))
    }

    pub fn letter(self) -> char {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

impl BinaryOp {
    pub const ALL: [Self; 5] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Power];

    /// As it stands in a line of text.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷', '^'][self as usize]
    }

    /// From a character in its plain form.
    pub fn of_sign(sign: char) -> Option<Self> {
        let sign = if sign == 'x' { '*' } else { sign };
        Self::ALL.into_iter().find(|op| super::characters::plain(op.sign()) == sign)
    }
}

/// A formula. Two formulas are equal when they have the same shape, wherever they were written.
#[derive(Clone, Debug, Eq)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number(Numeral),
    Variable(Variable),
    Negate(Box<Expr>),
    Binary {
        op: BinaryOp,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// A plain square root has no index.
    Root {
        index: Option<Box<Expr>>,
        radicand: Box<Expr>,
    },
    Factorial(Box<Expr>),
    Sum(Box<Sum>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    pub variable: Variable,
    pub lower: Expr,
    pub upper: Expr,
    pub summand: Expr,
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl std::hash::Hash for Expr {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.kind.hash(state);
    }
}

impl From<Kind> for Expr {
    fn from(kind: Kind) -> Self {
        Self { kind, span: Span::default() }
    }
}

impl Expr {
    pub fn number(value: u32) -> Self {
        Kind::Number(Numeral::Whole(value)).into()
    }

    pub fn variable(variable: Variable) -> Self {
        Kind::Variable(variable).into()
    }

    pub fn binary(op: BinaryOp, left: Self, right: Self) -> Self {
        let span = left.span.to(right.span);
        Self::from(Kind::Binary { op, left: left.into(), right: right.into() }).at(span)
    }

    pub fn root(index: Option<Self>, radicand: Self) -> Self {
        Kind::Root { index: index.map(Box::new), radicand: radicand.into() }.into()
    }

    pub fn factorial(operand: Self) -> Self {
        Kind::Factorial(operand.into()).into()
    }

    pub fn sum(variable: Variable, lower: Self, upper: Self, summand: Self) -> Self {
        Kind::Sum(Box::new(Sum { variable, lower, upper, summand })).into()
    }

    /// The number, if this is one that a game can deal.
    pub fn whole_number(&self) -> Option<u32> {
        if let Kind::Number(Numeral::Whole(number)) = self.kind { Some(number) } else { None }
    }

    pub fn at(self, span: Span) -> Self {
        Self { span, ..self }
    }

    /// The direct parts, in the order of the canonical text.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = &Self> {
        let parts: [Option<&Self>; 3] = match &self.kind {
            Kind::Number(_) | Kind::Variable(_) => [None; 3],
            Kind::Negate(operand) | Kind::Factorial(operand) => [Some(operand), None, None],
            Kind::Binary { left, right, .. } => [Some(left), Some(right), None],
            Kind::Root { index, radicand } => [index.as_deref(), Some(radicand), None],
            Kind::Sum(sum) => [Some(&sum.lower), Some(&sum.upper), Some(&sum.summand)],
        };
        parts.into_iter().flatten()
    }

    pub fn children_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        let parts: [Option<&mut Self>; 3] = match &mut self.kind {
            Kind::Number(_) | Kind::Variable(_) => [None, None, None],
            Kind::Negate(operand) | Kind::Factorial(operand) => [Some(operand), None, None],
            Kind::Binary { left, right, .. } => [Some(left), Some(right), None],
            Kind::Root { index, radicand } => [index.as_deref_mut(), Some(radicand), None],
            Kind::Sum(sum) => [Some(&mut sum.lower), Some(&mut sum.upper), Some(&mut sum.summand)],
        };
        parts.into_iter().flatten()
    }

    /// This node and every node under it, outermost and leftmost first.
    pub fn nodes(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children().rev());
            Some(node)
        })
    }

    /// The numbers written in the formula, left to right.
    pub fn numerals(&self) -> impl Iterator<Item = (&Numeral, Span)> {
        self.nodes().filter_map(|node| match &node.kind {
            Kind::Number(numeral) => Some((numeral, node.span)),
            _ => None,
        })
    }

    /// The most roots that stand inside one another, through indices and exponents too.
    pub fn root_depth(&self) -> u8 {
        let below = self.children().map(Self::root_depth).max().unwrap_or(0);
        below.saturating_add(u8::from(matches!(self.kind, Kind::Root { .. })))
    }
}
