//! The pictures that open a lesson, and how many moves each has. `view` draws them.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::expr::{BinaryOp, Expr, Kind, parse_formula};
use crate::solver::evaluate;

#[derive(Debug, Deserialize)]
pub enum Diagram {
    /// Counters in ten-frames, and how many more come in or go out.
    TenFrames(u32, i32),
    /// A hop for each term of a formula, towards a target.
    NumberLine(#[serde(deserialize_with = "formula")] Expr, u32),
    /// So many equal groups, each of these parts, and how many counters then come in or go out.
    Groups(u32, Vec<u32>, i32),
    /// Counters, and the plates that they are shared out on.
    Sharing(u32, u32),
    /// A square that grows to this side.
    Square(u32),
    /// The same, read from its area to its side.
    Root(u32),
    /// A sum, a factorial or a power, term by term.
    Terms(#[serde(deserialize_with = "formula")] Expr),
    /// A sum that starts later, which loses the terms before that one by one.
    Head(#[serde(deserialize_with = "formula")] Expr),
    /// Cards that are turned over in order, each leading to the next.
    Chain(#[serde(deserialize_with = "formulas")] Vec<Expr>),
    /// The same, where none leads to another.
    Cards(#[serde(deserialize_with = "formulas")] Vec<Expr>),
}

/// A diagram after so many moves.
#[derive(Clone, Copy)]
pub struct Frame {
    pub diagram: &'static Diagram,
    pub moves: u32,
}

fn formula<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Expr, D::Error> {
    parse_formula(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("this is no formula"))
}

fn formulas<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Expr>, D::Error> {
    let texts = Vec::<String>::deserialize(deserializer)?;
    texts.iter().map(|text| parse_formula(text).ok_or_else(|| Error::custom("this is no formula"))).collect()
}

/// What a formula adds and takes away, from left to right. There is always a first.
pub fn terms_of(formula: &Expr) -> Vec<(BinaryOp, &Expr)> {
    match &formula.kind {
        Kind::Binary { op: op @ (BinaryOp::Add | BinaryOp::Subtract), left, right } => {
            [terms_of(left), vec![(*op, &**right)]].concat()
        }
        _ => vec![(BinaryOp::Add, formula)],
    }
}

impl Diagram {
    pub fn moves(&self) -> u32 {
        let whole = |part: &Expr| evaluate(part, None).and_then(|value| value.as_whole()).unwrap_or(1) as u32;
        match self {
            Self::TenFrames(_, change) => change.unsigned_abs(),
            Self::NumberLine(formula, _) => terms_of(formula).len() as u32,
            Self::Groups(count, _, change) => count - 1 + u32::from(*change != 0),
            Self::Sharing(counters, plates) => counters / plates,
            Self::Square(side) => side - 1,
            Self::Root(side) => side - 2,
            Self::Terms(formula) => match &formula.kind {
                Kind::Sum(sum) => whole(&sum.upper) - 1,
                _ => formula.children().next_back().map_or(0, |last| whole(last) - 1),
            },
            Self::Head(formula) => formula.children().next().map_or(0, |start| whole(start) - 1),
            Self::Chain(cards) | Self::Cards(cards) => cards.len() as u32 - 1,
        }
    }
}
