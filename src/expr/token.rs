//! The canonical notation as a flat row of tokens: what the editor holds, the typesetter
//! lays out and the printer writes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BinaryOp, Expr, Kind, Numeral, Span, Variable};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Token {
    Number(Numeral),
    Variable(Variable),
    Operator(BinaryOp),
    Bang,
    Open(Bracket),
    /// Ends one slot of an indexed root or a sum.
    Separator,
    Close,
    /// Where digits keep their order: the place between two of them, while it has no sign.
    Gap,
    /// Where digits keep their order: the minus before the first, as the editor holds it.
    OpeningMinus,
    /// Shown only: a number that a hint keeps back.
    Blank,
    /// Shown only: between a step and its result.
    Equals,
    /// Shown only: the terms left out of a long sum.
    Ellipsis,
    /// Shown only: a division on the line, for a pupil who has not met fractions.
    DivisionSign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bracket {
    Round,
    SquareRoot,
    /// Index, then radicand.
    Root,
    /// Lower bound, upper bound, then summand.
    Sum(Variable),
}

impl Bracket {
    pub fn slots(self) -> usize {
        match self {
            Self::Round | Self::SquareRoot => 1,
            Self::Root => 2,
            Self::Sum(_) => 3,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number(numeral) => return numeral.fmt(f),
            Self::Variable(variable) => return variable.letter().fmt(f),
            Self::Open(Bracket::Sum(variable)) => return write!(f, "sum({},", variable.letter()),
            Self::Operator(BinaryOp::Add) => "+",
            Self::Operator(BinaryOp::Subtract) | Self::OpeningMinus => "-",
            Self::Gap => " ",
            Self::Operator(BinaryOp::Multiply) => "*",
            Self::Operator(BinaryOp::Divide) | Self::DivisionSign => "/",
            Self::Operator(BinaryOp::Power) => "^",
            Self::Bang => "!",
            Self::Open(Bracket::Round) => "(",
            Self::Open(Bracket::SquareRoot) => "sqrt(",
            Self::Open(Bracket::Root) => "root(",
            Self::Separator => ",",
            Self::Close => ")",
            Self::Blank => "?",
            Self::Equals => "=",
            Self::Ellipsis => "...",
        })
    }
}

/// A token with the part of an answer's text that it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spanned {
    pub token: Token,
    pub span: Span,
}

impl From<Token> for Spanned {
    fn from(token: Token) -> Self {
        Self { token, span: Span::default() }
    }
}

pub fn with_division_signs(mut tokens: Vec<Spanned>) -> Vec<Spanned> {
    for Spanned { token, .. } in &mut tokens {
        if *token == Token::Operator(BinaryOp::Divide) {
            *token = Token::DivisionSign;
        }
    }
    tokens
}

pub fn text_of(tokens: &[Spanned]) -> String {
    tokens.iter().map(|spanned| spanned.token.to_string()).collect()
}

/// How tightly a formula holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grip {
    Terms,
    Factors,
    Power,
    Factorial,
    Atom,
}

fn grip(expr: &Expr) -> Grip {
    match &expr.kind {
        Kind::Negate(_) | Kind::Binary { op: BinaryOp::Add | BinaryOp::Subtract, .. } => Grip::Terms,
        Kind::Binary { op: BinaryOp::Multiply | BinaryOp::Divide, .. } => Grip::Factors,
        Kind::Binary { op: BinaryOp::Power, .. } => Grip::Power,
        Kind::Factorial(_) => Grip::Factorial,
        Kind::Number(_) | Kind::Variable(_) | Kind::Root { .. } | Kind::Sum(_) => Grip::Atom,
    }
}

impl Expr {
    /// The canonical tokens, with only the brackets that the tree needs.
    pub fn tokens(&self) -> Vec<Spanned> {
        let mut tokens = Vec::new();
        self.write(Grip::Terms, &mut tokens);
        tokens
    }

    fn write(&self, needed: Grip, out: &mut Vec<Spanned>) {
        let own = |token| Spanned { token, span: self.span };
        let bracketed = |bracket, slots: &mut dyn Iterator<Item = &Self>, out: &mut Vec<Spanned>| {
            out.push(own(Token::Open(bracket)));
            for (position, slot) in slots.enumerate() {
                if position > 0 {
                    out.push(own(Token::Separator));
                }
                slot.write(Grip::Terms, out);
            }
            out.push(own(Token::Close));
        };
        // Nothing stands on its left that the minus could be taken to follow.
        let opens_product = needed == Grip::Factors
            && matches!(self.kind, Kind::Negate(_))
            && out.iter().all(|spanned| matches!(spanned.token, Token::Open(_)));
        if grip(self) < needed && !opens_product {
            return bracketed(Bracket::Round, &mut std::iter::once(self), out);
        }
        match &self.kind {
            Kind::Number(numeral) => out.push(own(Token::Number(numeral.clone()))),
            Kind::Variable(variable) => out.push(own(Token::Variable(*variable))),
            Kind::Negate(operand) => {
                let span = Span::new(self.span.start, self.span.start + 1);
                out.push(Spanned { token: Token::Operator(BinaryOp::Subtract), span });
                operand.write(Grip::Power, out);
            }
            Kind::Binary { op, left, right } => {
                let (on_left, on_right) = match op {
                    BinaryOp::Add | BinaryOp::Subtract => (Grip::Terms, Grip::Factors),
                    BinaryOp::Multiply | BinaryOp::Divide => (Grip::Factors, Grip::Power),
                    BinaryOp::Power => (Grip::Factorial, Grip::Power),
                };
                left.write(on_left, out);
                out.push(own(Token::Operator(*op)));
                right.write(on_right, out);
            }
            Kind::Factorial(operand) => {
                operand.write(Grip::Atom, out);
                out.push(own(Token::Bang));
            }
            Kind::Root { index: None, .. } => bracketed(Bracket::SquareRoot, &mut self.children(), out),
            Kind::Root { .. } => bracketed(Bracket::Root, &mut self.children(), out),
            Kind::Sum(sum) => bracketed(Bracket::Sum(sum.variable), &mut self.children(), out),
        }
    }
}

/// The canonical text.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&text_of(&self.tokens()))
    }
}
