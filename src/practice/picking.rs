//! Turns taps, drops and keys into a digit-splitting move.

use crate::expr::BinaryOp;
use crate::rules::board::{Board, BoardTile, Calculation, Move, TileValue};

/// What stands between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickedSign {
    Calculation(BinaryOp),
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap(BoardTile),
    Drop {
        dragged: BoardTile,
        onto: BoardTile,
    },
    Sign(PickedSign),
    /// Of this tile, or else of the one in hand.
    Split(Option<BoardTile>),
    Digit(u32),
    /// Takes the tile that has been typed, though a longer one opens the same way.
    Confirm,
    /// One of the [`Picking::offers`].
    Choose(usize),
    Cancel,
}

/// Why a gesture leads to no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    NoSuchTile(TileValue),
    NothingPicked,
}

/// A move, with the ids of the tiles that are meant.
pub type Picked = (Move, Vec<usize>);

/// The part of a move that has been given so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picking {
    pub first: Option<BoardTile>,
    pub sign: Option<PickedSign>,
    /// Two tiles without a sign wait for a choice among their moves.
    pub second: Option<BoardTile>,
    pub typed: String,
}

impl PickedSign {
    pub const ALL: [Self; 6] = {
        let [add, subtract, multiply, divide, power] = BinaryOp::ALL;
        [
            Self::Calculation(add),
            Self::Calculation(subtract),
            Self::Calculation(multiply),
            Self::Calculation(divide),
            Self::Calculation(power),
            Self::Join,
        ]
    };

    fn between(self, a: BoardTile, b: BoardTile) -> Move {
        match self {
            Self::Calculation(op) => Move::Calculation(Calculation(a.tile, op, b.tile)),
            Self::Join => Move::Join(a.tile, b.tile),
        }
    }
}

impl Picking {
    /// Whether the tile is picked, or may be the one that is being typed.
    pub fn means(&self, piece: BoardTile) -> bool {
        let is_typed = !self.typed.is_empty() && piece.tile.to_string().starts_with(&self.typed);
        is_typed || [self.first, self.second].contains(&Some(piece))
    }

    /// The legal moves of the two tiles that are picked, each once.
    pub fn offers(&self) -> Vec<Move> {
        let Some((a, b)) = self.first.zip(self.second) else { return Vec::new() };
        let mut offers = Vec::new();
        for sign in PickedSign::ALL {
            let commutes =
                a.tile == b.tile || matches!(sign, PickedSign::Calculation(BinaryOp::Add | BinaryOp::Multiply));
            offers.extend([sign.between(a, b), sign.between(b, a)].into_iter().take(if commutes { 1 } else { 2 }));
        }
        offers.retain(|step| step.results().is_ok());
        offers
    }

    /// `newest` is the result of the last move, which a sign takes where nothing is picked.
    pub fn take(&mut self, gesture: Gesture, board: &Board, newest: Option<BoardTile>) -> Result<Option<Picked>, Slip> {
        match (gesture, self.first.zip(self.second)) {
            (Gesture::Cancel, _) => *self = Self::default(),
            (Gesture::Drop { dragged, onto }, _) => {
                *self = Self { first: Some(dragged), second: Some(onto), ..Self::default() }
            }
            (Gesture::Choose(index), Some((a, b))) => {
                return Ok(self.offers().get(index).map(|step| self.done(*step, a, b)));
            }
            (Gesture::Digit(digit), Some(_)) => {
                return self.take(Gesture::Choose((digit as usize).wrapping_sub(1)), board, newest);
            }
            (Gesture::Sign(sign), Some((a, b))) => return Ok(Some(self.done(sign.between(a, b), a, b))),
            (Gesture::Choose(_), None) => {}
            (Gesture::Tap(piece), _) => return Ok(self.tap(piece)),
            (Gesture::Digit(digit), None) => return self.type_digit(digit, board),
            (Gesture::Confirm, _) => return self.confirm(board),
            (Gesture::Sign(_) | Gesture::Split(None), _) if !self.typed.is_empty() => {
                // Where the typed tile ends a move, the sign waits to be given again.
                return self
                    .confirm(board)?
                    .map_or_else(|| self.take(gesture, board, newest), |picked| Ok(Some(picked)));
            }
            (Gesture::Sign(sign), None) => {
                self.first = Some(self.first.or(newest).ok_or(Slip::NothingPicked)?);
                self.sign = Some(sign);
            }
            (Gesture::Split(piece), _) => {
                let mut long = board.pieces().iter().copied().filter(|piece| piece.tile >= 10);
                let only_long = if let (only, None) = (long.next(), long.next()) { only } else { None };
                let piece = piece.or(self.first).or(only_long).or(newest).ok_or(Slip::NothingPicked)?;
                return Ok(Some(self.done(Move::Split(piece.tile), piece, piece)));
            }
        }
        Ok(None)
    }

    /// Whether the gesture has only finished a typed tile, and should be given again after that move.
    pub fn ends_typed_move(&self, gesture: Gesture) -> bool {
        self.sign.is_some() && !self.typed.is_empty() && matches!(gesture, Gesture::Sign(_) | Gesture::Split(None))
    }

    fn done(&mut self, step: Move, a: BoardTile, b: BoardTile) -> Picked {
        *self = Self::default();
        (step, vec![a.id, b.id])
    }

    fn tap(&mut self, piece: BoardTile) -> Option<Picked> {
        self.typed.clear();
        match (self.first, self.sign) {
            (Some(first), _) if first == piece => *self = Self::default(),
            (Some(first), Some(sign)) => return Some(self.done(sign.between(first, piece), first, piece)),
            (Some(_), None) => self.second = Some(piece),
            (None, _) => self.first = Some(piece),
        }
        None
    }

    /// The tiles that the next one may be.
    fn free<'b>(&self, board: &'b Board) -> impl Iterator<Item = BoardTile> + use<'b> {
        let first = self.first;
        board.pieces().iter().copied().filter(move |piece| Some(*piece) != first)
    }

    /// A tile is taken as soon as its digits can be no other's.
    fn type_digit(&mut self, digit: u32, board: &Board) -> Result<Option<Picked>, Slip> {
        if self.sign.is_none() {
            self.first = None;
        }
        self.typed += &digit.to_string();
        let is_longer =
            |piece: BoardTile| piece.tile.to_string().strip_prefix(&self.typed).is_some_and(|rest| !rest.is_empty());
        if self.free(board).any(is_longer) { Ok(None) } else { self.confirm(board) }
    }

    fn confirm(&mut self, board: &Board) -> Result<Option<Picked>, Slip> {
        let Ok(tile) = std::mem::take(&mut self.typed).parse() else { return Ok(None) };
        let piece = self.free(board).find(|piece| piece.tile == tile).ok_or(Slip::NoSuchTile(tile))?;
        Ok(self.tap(piece))
    }
}
