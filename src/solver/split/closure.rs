//! All that an incomplete position can become.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use serde::{Deserialize, Serialize};

use super::digits::DigitSet;
use crate::games::MAX_TILE_DIGITS;
use crate::rules::board::{Board, TileValue};

/// Every position of this many digits is complete if two of them are not 0, as a test shows by routes to {3, 6}. A
/// longer one shrinks to such a position, by dropping zeros or by taking one digit from another.
const SURELY_COMPLETE: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Closure(BTreeSet<DigitSet>);

/// Whether the goal can no longer be made.
pub fn is_lost(board: &Board, goal: TileValue) -> bool {
    Closure::of(DigitSet::of_all(board.tiles())).is_some_and(|closure| !closure.makes(goal))
}

impl Closure {
    /// `None` for a complete position, which makes any goal.
    pub fn of(start: DigitSet) -> Option<Self> {
        let is_complete = |digits: DigitSet| {
            digits.spells(DigitSet::SEED) || digits.len() > SURELY_COMPLETE && digits.without_zeros().len() > 1
        };
        let mut reached = BTreeSet::from([start]);
        let mut pending = vec![start];
        if is_complete(start) {
            return None;
        }
        while let Some(digits) = pending.pop() {
            for taken in 2..=digits.most_taken() {
                let flow = digits.each_move(taken, &mut |_, next| {
                    pending.extend(reached.insert(next).then_some(next));
                    if is_complete(next) { Break(()) } else { Continue(()) }
                });
                flow.continue_value()?;
            }
        }
        Some(Self(reached))
    }

    fn makes(&self, goal: TileValue) -> bool {
        self.0.iter().any(|digits| digits.spells(DigitSet::of(goal)))
    }

    /// Rising.
    pub fn goals(&self) -> BTreeSet<TileValue> {
        let mut goals = BTreeSet::new();
        for digits in &self.0 {
            for length in digits.without_zeros().len().max(1)..=digits.len().min(MAX_TILE_DIGITS as usize) {
                let _ = digits.each_tile::<()>(length, 0, &mut |tile, rest| {
                    goals.extend((rest.without_zeros().len() == 0).then_some(tile));
                    Continue(())
                });
            }
        }
        goals
    }
}
