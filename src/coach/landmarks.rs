//! The values that contestants learn by heart.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::AttemptId;
use crate::expr::{BinaryOp, Expr, Kind, Variable};
use crate::games::{Game, Operator};
use crate::solver::evaluate;

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LandmarkDeck {
    Squares,
    Cubes,
    Powers,
    Factorials,
    Sums,
    Mixed,
}

/// A finished quiz. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recall {
    pub id: AttemptId,
    pub at: Timestamp,
    pub game: Game,
    pub deck: LandmarkDeck,
    pub right: u32,
    pub wrong: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub formula: Expr,
    pub value: u32,
}

impl LandmarkDeck {
    pub const ALL: [Self; 6] = [Self::Squares, Self::Cubes, Self::Powers, Self::Factorials, Self::Sums, Self::Mixed];

    /// Lower levels have fewer squares, and the mixed deck has only what `game` allows.
    pub fn landmarks(self, game: Game) -> Vec<Landmark> {
        let (number, i) = (Expr::number, || Expr::variable(Variable::I));
        let power = |base, exponent| Expr::binary(BinaryOp::Power, number(base), number(exponent));
        let sum = |last, summand| Expr::sum(Variable::I, number(1), number(last), summand);
        let formulas: Vec<Expr> = match self {
            Self::Squares => {
                let last = [12, 20, 31][game.level_number().map_or(2, |number| number - 1)];
                (2..=last).map(|base| power(base, 2)).collect()
            }
            Self::Cubes => (2..=10).map(|base| power(base, 3)).collect(),
            Self::Powers => (2..=10).map(|n| power(2, n)).chain((2..=6).map(|n| power(3, n))).collect(),
            Self::Factorials => (0..=7).map(|n| Expr::factorial(number(n))).collect(),
            Self::Sums => {
                let squares = (3..=9).map(|last| sum(last, Expr::binary(BinaryOp::Multiply, i(), i())));
                (3..=15).map(|last| sum(last, i())).chain(squares).collect()
            }
            Self::Mixed => {
                let decks = Self::ALL.into_iter().filter(|deck| *deck != Self::Mixed);
                let mut all: Vec<Landmark> = Vec::new();
                for landmark in decks.flat_map(|deck| deck.landmarks(game)) {
                    let is_allowed = Operator::of(&landmark.formula).is_some_and(|top| game.rules().allows(top));
                    if is_allowed && !all.contains(&landmark) {
                        all.push(landmark);
                    }
                }
                return all;
            }
        };
        let valued =
            |formula: Expr| Some(Landmark { value: evaluate(&formula, None)?.as_whole()?.try_into().ok()?, formula });
        formulas.into_iter().filter_map(valued).collect()
    }
}

/// Ways to a target whatever the digits: its factor pairs, and the landmarks that one digit carries to it.
pub fn routes(game: Game, target: u32) -> Vec<Expr> {
    let number = Expr::number;
    let factors = (2..=target.isqrt()).rev().filter(|factor| target.is_multiple_of(*factor)).take(4);
    let mut routes: Vec<Expr> =
        factors.map(|factor| Expr::binary(BinaryOp::Multiply, number(factor), number(target / factor))).collect();
    let mut landmarks = LandmarkDeck::Mixed.landmarks(game);
    landmarks.retain(|landmark| landmark.value >= 10);
    landmarks.sort_by_key(|landmark| landmark.value.abs_diff(target));
    let reach = |Landmark { formula, value }| {
        let (op, digit) = match value {
            _ if value == target => return Some(formula),
            _ if (1..=9).contains(&target.saturating_sub(value)) => (BinaryOp::Add, target - value),
            _ if (1..=9).contains(&value.saturating_sub(target)) => (BinaryOp::Subtract, value - target),
            _ if target > 0 && target.is_multiple_of(value) => (BinaryOp::Multiply, target / value),
            _ if target > 0 && value.is_multiple_of(target) => (BinaryOp::Divide, value / target),
            _ => return None,
        };
        // After a sum, `+5` could be read as part of its term.
        let is_digit_first = matches!(formula.kind, Kind::Sum(_)) && matches!(op, BinaryOp::Add | BinaryOp::Multiply);
        let (left, right) = if is_digit_first { (number(digit), formula) } else { (formula, number(digit)) };
        (digit <= 9).then(|| Expr::binary(op, left, right))
    };
    routes.extend(landmarks.into_iter().filter_map(reach).take(6));
    routes
}
