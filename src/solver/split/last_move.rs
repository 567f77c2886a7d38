//! Whether one arithmetic move turns some digits into the goal's.
//!
//! Eighteen digits make too many pairs of tiles to try. But a result may hold only the goal's digits and zeros, and its
//! last digits depend only on the last digits of the two tiles. So the tiles are built from the right, a column at a
//! time, as in a sum on paper, and nearly every start fails within a column or two.

use std::ops::ControlFlow::{self, Break, Continue};

use rustc_hash::FxHashSet;

use super::digits::DigitSet;
use crate::expr::BinaryOp;
use crate::games::MAX_TILE;
use crate::rules::board::{Calculation, TileValue};

/// 2^60 has 19 digits.
const LARGEST_EXPONENT: TileValue = 59;

pub enum SearchStop {
    Found(Calculation),
    OutOfSteps,
}

/// Of the three numbers in `x + y = z`, `x × y = z` or `x ^ y = z`, two are spent and one is made.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Made {
    Y,
    Z,
}

/// The digits still to spend, and those of the result so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Account {
    left: DigitSet,
    made: DigitSet,
}

/// A tile as far as it has been built.
#[derive(Clone, Copy)]
struct Growing {
    value: TileValue,
    is_whole: bool,
}

struct Columns<'s> {
    goal: DigitSet,
    op: BinaryOp,
    made: Made,
    steps: &'s mut u64,
    /// In a sum, what is still possible does not depend on the order of the columns so far.
    tried: FxHashSet<(Account, TileValue, [bool; 3])>,
}

/// A move that swallows all the digits that the goal does not need: `x×0`, `1^x` or `x^0`.
pub fn swallowing(digits: DigitSet, goal: DigitSet) -> Option<Calculation> {
    let junk = |kept: DigitSet| digits.without_zeros().minus(kept.without_zeros())?.as_tile();
    let by_zero = || junk(goal).map(|junk| Calculation(junk, BinaryOp::Multiply, 0));
    let by_one = || junk(goal).map(|junk| Calculation(1, BinaryOp::Power, junk));
    let into_one = || junk(goal.take(1)?).map(|junk| Calculation(junk, BinaryOp::Power, 0));
    let wins = |calculation: &Calculation| digits.after(*calculation).is_some_and(|after| after.spells(goal));
    by_zero().filter(wins).or_else(|| by_one().filter(wins)).or_else(|| into_one().filter(wins))
}

/// Every move but those of [`swallowing`], the plainest operators first. It counts `steps` down.
pub fn search(digits: DigitSet, goal: DigitSet, steps: &mut u64) -> ControlFlow<SearchStop> {
    let account = Account { left: digits, made: DigitSet::default() };
    let unbuilt = Growing { value: 0, is_whole: false };
    let mut columns = Columns { goal, op: BinaryOp::Add, made: Made::Z, steps, tried: FxHashSet::default() };
    // Only a power makes more digits than it takes.
    let ops = if digits.len() < goal.len() { &[][..] } else { &[BinaryOp::Add, BinaryOp::Multiply] };
    for (op, made) in ops.iter().flat_map(|op| [(*op, Made::Z), (*op, Made::Y)]) {
        // Casting out nines: a sum keeps the total of the digits.
        let nines = |digits: DigitSet| digits.iter().sum::<TileValue>() % 9;
        if (op, made) != (BinaryOp::Add, Made::Z) || nines(digits) == nines(goal) {
            columns.op = op;
            columns.made = made;
            columns.tried.clear();
            columns.build(account, unbuilt, unbuilt, 1)?;
        }
    }
    columns.op = BinaryOp::Power;
    columns.made = Made::Z;
    for exponent in 2..=LARGEST_EXPONENT {
        if let Some(left) = digits.minus(DigitSet::of(exponent)) {
            columns.build(Account { left, ..account }, unbuilt, Growing { value: exponent, is_whole: true }, 1)?;
        }
    }
    Continue(())
}

impl Columns<'_> {
    #[inline]
    fn enter(&self, account: Account, digit: TileValue, is_made: bool) -> Option<Account> {
        if !is_made {
            return Some(Account { left: account.left.take(digit)?, ..account });
        }
        let is_wanted = digit == 0 || account.made.count(digit) < self.goal.count(digit);
        is_wanted.then(|| Account { made: account.made + DigitSet::one(digit), ..account })
    }

    /// Each digit that `tile` may have at `place`, with the value and the account after it.
    fn choices(&self, account: Account, tile: Growing, place: TileValue, is_made: bool) -> Vec<(TileValue, Account)> {
        if tile.is_whole {
            return vec![(tile.value, account)];
        }
        (0..10).filter_map(|digit| Some((tile.value + digit * place, self.enter(account, digit, is_made)?))).collect()
    }

    /// The columns to the right of `place` are done.
    fn build(&mut self, account: Account, x: Growing, y: Growing, place: TileValue) -> ControlFlow<SearchStop> {
        let has_carry = x.value + y.value >= place;
        if place > MAX_TILE
            || self.op == BinaryOp::Add && !self.tried.insert((account, place, [has_carry, x.is_whole, y.is_whole]))
        {
            return Continue(());
        }
        for (next_x, account) in self.choices(account, x, place, false) {
            for (next_y, account) in self.choices(account, y, place, self.made == Made::Y) {
                let Some(fewer) = self.steps.checked_sub(1) else { return Break(SearchStop::OutOfSteps) };
                *self.steps = fewer;
                let Ok(z) = Calculation(next_x, self.op, next_y).result() else { continue };
                let Some(account) = self.enter(account, z / place % 10, self.made == Made::Z) else { continue };
                for x in self.endings(x, next_x, place) {
                    for y in self.endings(y, next_y, place) {
                        if x.is_whole && y.is_whole {
                            self.finish(account, [x.value, y.value, z], place)?;
                        } else {
                            self.build(account, x, y, 10 * place)?;
                        }
                    }
                }
            }
        }
        Continue(())
    }

    /// A tile may end on any digit but 0, or go on. 0 itself matters only as the result of `x-x`.
    fn endings(&self, before: Growing, value: TileValue, place: TileValue) -> impl Iterator<Item = Growing> + use<> {
        let may_end = before.is_whole || value >= place || place == 1 && self.op == BinaryOp::Add;
        let ways = [(true, may_end), (false, !before.is_whole)];
        ways.into_iter().filter(|(_, is_open)| *is_open).map(move |(is_whole, _)| Growing { value, is_whole })
    }

    fn finish(&self, mut account: Account, [x, y, z]: [TileValue; 3], place: TileValue) -> ControlFlow<SearchStop> {
        let mut rest = z / place / 10;
        while rest > 0 {
            let Some(next) = self.enter(account, rest % 10, self.made == Made::Z) else { return Continue(()) };
            account = next;
            rest /= 10;
        }
        if !(account.left + account.made).spells(self.goal) {
            return Continue(());
        }
        Break(SearchStop::Found(match (self.op, self.made) {
            (BinaryOp::Power, _) => Calculation(x, BinaryOp::Power, y),
            (op, Made::Z) => Calculation(x.max(y), op, x.min(y)),
            (BinaryOp::Add, Made::Y) => Calculation(z, BinaryOp::Subtract, x),
            (_, Made::Y) => Calculation(z, BinaryOp::Divide, x),
        }))
    }
}
