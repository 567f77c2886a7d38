//! The rules of digit splitting: tiles, and the moves that change them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Token};
use crate::games::MAX_TILE;

pub type TileValue = u64;

/// One of the five arithmetic moves. Only these count towards par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calculation(pub TileValue, pub BinaryOp, pub TileValue);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Calculation(Calculation),
    Join(TileValue, TileValue),
    Split(TileValue),
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Illegal {
    Missing(TileValue),
    BelowZero,
    Remainder,
    DivisionByZero,
    ZeroToZero,
    TooManyDigits,
    OneDigit,
}

fn within_limit(tile: Option<TileValue>) -> Result<TileValue, Illegal> {
    tile.filter(|tile| *tile <= MAX_TILE).ok_or(Illegal::TooManyDigits)
}

pub fn length(tile: TileValue) -> u32 {
    tile.checked_ilog10().unwrap_or(0) + 1
}

/// From the left.
pub fn digits_of(tile: TileValue) -> impl Iterator<Item = TileValue> {
    (0..length(tile)).rev().map(move |place| tile / 10_u64.pow(place) % 10)
}

impl Calculation {
    #[inline]
    pub fn result(self) -> Result<TileValue, Illegal> {
        match self {
            Self(a, BinaryOp::Add, b) => within_limit(a.checked_add(b)),
            Self(a, BinaryOp::Subtract, b) => a.checked_sub(b).ok_or(Illegal::BelowZero),
            Self(a, BinaryOp::Multiply, b) => within_limit(a.checked_mul(b)),
            Self(_, BinaryOp::Divide, 0) => Err(Illegal::DivisionByZero),
            Self(a, BinaryOp::Divide, b) if a % b == 0 => Ok(a / b),
            Self(_, BinaryOp::Divide, _) => Err(Illegal::Remainder),
            Self(0, BinaryOp::Power, 0) => Err(Illegal::ZeroToZero),
            Self(_, BinaryOp::Power, 0) => Ok(1),
            Self(a @ (0 | 1), BinaryOp::Power, _) => Ok(a),
            Self(a, BinaryOp::Power, b) => within_limit(u32::try_from(b).ok().and_then(|b| a.checked_pow(b))),
        }
    }
}

impl Move {
    /// The tiles that it takes.
    pub fn operands(self) -> impl Iterator<Item = TileValue> {
        let (first, second) = match self {
            Self::Calculation(Calculation(a, _, b)) | Self::Join(a, b) => (a, Some(b)),
            Self::Split(tile) => (tile, None),
        };
        std::iter::once(first).chain(second)
    }

    /// The tiles that it leaves in their place.
    pub fn results(self) -> Result<Vec<TileValue>, Illegal> {
        match self {
            Self::Calculation(calculation) => Ok(vec![calculation.result()?]),
            Self::Join(a, b) => {
                let shifted = 10_u64.checked_pow(length(b)).and_then(|shift| a.checked_mul(shift));
                Ok(vec![within_limit(shifted.and_then(|shifted| shifted.checked_add(b)))?])
            }
            Self::Split(0..10) => Err(Illegal::OneDigit),
            Self::Split(tile) => Ok(digits_of(tile).collect()),
        }
    }

    pub fn calculation(self) -> Option<Calculation> {
        if let Self::Calculation(calculation) = self { Some(calculation) } else { None }
    }

    pub fn is_calculation(self) -> bool {
        self.calculation().is_some()
    }
}

/// The canonical text: `7*8`, `split 56`, `join 6 5`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Calculation(Calculation(a, op, b)) => write!(f, "{a}{}{b}", Token::Operator(*op)),
            Self::Join(a, b) => write!(f, "join {a} {b}"),
            Self::Split(tile) => write!(f, "split {tile}"),
        }
    }
}

/// A tile on the board. Its id tells it from equal ones, so that it can be seen to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardTile {
    pub id: usize,
    pub tile: TileValue,
}

impl fmt::Display for BoardTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tile.fmt(f)
    }
}

/// The tiles, in the order that they lie. There may be any number, or the completeness theorem would fail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pieces: Vec<BoardTile>,
    next_id: usize,
}

impl Board {
    pub fn new(tiles: impl IntoIterator<Item = TileValue>) -> Self {
        let pieces: Vec<_> = tiles.into_iter().enumerate().map(|(id, tile)| BoardTile { id, tile }).collect();
        Self { next_id: pieces.len(), pieces }
    }

    pub fn pieces(&self) -> &[BoardTile] {
        &self.pieces
    }

    pub fn tiles(&self) -> impl Iterator<Item = TileValue> {
        self.pieces.iter().map(|piece| piece.tile)
    }

    pub fn is_won(&self, goal: TileValue) -> bool {
        self.tiles().eq([goal])
    }

    /// Of equal tiles, those whose ids are `chosen` are taken first. The results lie where the last one taken lay.
    pub fn after(&self, step: Move, chosen: &[usize]) -> Result<Self, Illegal> {
        let mut pieces = self.pieces.clone();
        let mut place = 0;
        for tile in step.operands() {
            let equal = pieces.iter().enumerate().filter(|(_, piece)| piece.tile == tile);
            let rank = |piece: &BoardTile| chosen.iter().position(|id| *id == piece.id).unwrap_or(usize::MAX);
            place = equal.min_by_key(|(_, piece)| rank(piece)).ok_or(Illegal::Missing(tile))?.0;
            pieces.remove(place);
        }
        let results = step.results()?;
        let next_id = self.next_id + results.len();
        pieces.splice(place..place, (self.next_id..).zip(results).map(|(id, tile)| BoardTile { id, tile }));
        Ok(Self { pieces, next_id })
    }
}

/// `{7, 8}`
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.tiles().map(|tile| tile.to_string()).collect::<Vec<_>>().join(", "))
    }
}
