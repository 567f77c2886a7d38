//! A position as the search sees it: how many there are of each digit.
//!
//! Joining and splitting are free, so the order and grouping of the digits never matter. Nor does a spare 0, which can
//! be joined in front of the goal at the very end.

use std::ops::{Add, ControlFlow};

use serde::{Deserialize, Serialize};

use crate::expr::BinaryOp;
use crate::games::MAX_TILE_DIGITS;
use crate::rules::board::{Calculation, TileValue};

/// Room for more of one digit than the most moves of a try can make.
const BITS: u64 = 12;
const MASK: u128 = (1 << BITS) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DigitSet(u128);

impl DigitSet {
    /// From here ones can be made without end.
    pub const SEED: Self = Self(Self::one(3).0 + Self::one(6).0);

    #[inline]
    pub const fn one(digit: TileValue) -> Self {
        Self(1 << (BITS * digit))
    }

    #[inline]
    pub fn of(mut tile: TileValue) -> Self {
        let mut digits = Self::one(tile % 10);
        while tile >= 10 {
            tile /= 10;
            digits = digits + Self::one(tile % 10);
        }
        digits
    }

    pub fn of_all(tiles: impl IntoIterator<Item = TileValue>) -> Self {
        tiles.into_iter().map(Self::of).fold(Self::default(), Self::add)
    }

    #[inline]
    pub fn count(self, digit: TileValue) -> usize {
        (self.0 >> (BITS * digit) & MASK) as usize
    }

    pub fn len(self) -> usize {
        (0..10).map(|digit| self.count(digit)).sum()
    }

    pub fn without_zeros(self) -> Self {
        Self(self.0 & !MASK)
    }

    /// Rising.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = TileValue> {
        (0..10).flat_map(move |digit| std::iter::repeat_n(digit, self.count(digit)))
    }

    #[inline]
    pub fn take(self, digit: TileValue) -> Option<Self> {
        (self.count(digit) > 0).then(|| Self(self.0 - Self::one(digit).0))
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        (0..10).all(|digit| self.count(digit) >= other.count(digit)).then(|| Self(self.0 - other.0))
    }

    /// Whether free moves alone make a goal with these digits.
    #[inline]
    pub fn spells(self, goal: Self) -> bool {
        self.without_zeros() == goal.without_zeros() && self.count(0) >= goal.count(0)
    }

    /// All of them as one tile, if they are few enough and have no 0.
    pub fn as_tile(self) -> Option<TileValue> {
        let fits = (1..=MAX_TILE_DIGITS as usize).contains(&self.len()) && self.count(0) == 0;
        fits.then(|| self.iter().fold(0, |tile, digit| 10 * tile + digit))
    }

    /// `None` for a move that is not legal here.
    pub fn after(self, calculation: Calculation) -> Option<Self> {
        Some(self.minus(Self::of(calculation.0) + Self::of(calculation.2))? + Self::of(calculation.result().ok()?))
    }

    /// The most digits that one move can take.
    pub fn most_taken(self) -> usize {
        self.len().min(2 * MAX_TILE_DIGITS as usize)
    }

    /// Shows `visit` each move that takes exactly `taken` digits, with the digits that it leaves.
    pub fn each_move<B>(
        self,
        taken: usize,
        visit: &mut impl FnMut(Calculation, Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let longest = MAX_TILE_DIGITS as usize;
        for first in taken.div_ceil(2)..taken.min(longest + 1) {
            self.each_tile(first, 0, &mut |a, rest| {
                rest.each_tile(taken - first, 0, &mut |b, rest| {
                    if a < b {
                        return ControlFlow::Continue(());
                    }
                    let forwards = BinaryOp::ALL.map(|op| Calculation(a, op, b));
                    for calculation in forwards.into_iter().chain([Calculation(b, BinaryOp::Power, a)]) {
                        if let Ok(result) = calculation.result() {
                            visit(calculation, rest + Self::of(result))?;
                        }
                    }
                    ControlFlow::Continue(())
                })
            })?;
        }
        ControlFlow::Continue(())
    }

    /// Each tile that starts with `opening` and has `more` of these digits after it, with the digits that are left.
    pub fn each_tile<B>(
        self,
        more: usize,
        opening: TileValue,
        visit: &mut impl FnMut(TileValue, Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some(fewer) = more.checked_sub(1) else { return visit(opening, self) };
        for digit in TileValue::from(opening == 0 && fewer > 0)..10 {
            if let Some(rest) = self.take(digit) {
                rest.each_tile(fewer, 10 * opening + digit, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl Add for DigitSet {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
