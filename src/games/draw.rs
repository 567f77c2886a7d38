//! How numbers and a target are drawn.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Deck, Direction, LargeTiles, Size};

/// The choices that a draw may depend on. Each game reads its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawOptions {
    pub size: Size,
    pub deck: Deck,
    pub large_tiles: LargeTiles,
    pub direction: Direction,
    pub largest_target: u16,
}

impl DrawOptions {
    /// The most that `largest_target` may be.
    pub const MAX_TARGET: u16 = 11_111;
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self {
            size: Size::Four,
            deck: Deck::Ten,
            large_tiles: LargeTiles::Two,
            direction: Direction::Rising,
            largest_target: 100,
        }
    }
}

impl From<Size> for DrawOptions {
    fn from(size: Size) -> Self {
        Self { size, ..Self::default() }
    }
}

/// The target pays no regard to the numbers.
pub struct Pool {
    pub numbers: Numbers,
    pub targets: RangeInclusive<u32>,
}

pub enum Numbers {
    /// Piles to shuffle, each with how many are taken from it.
    Piles(Vec<(Vec<u32>, usize)>),
    Fixed(&'static [u32]),
}

impl Pool {
    pub fn draw(self, rng: &mut impl Rng) -> (Vec<u32>, u32) {
        let mut numbers = Vec::new();
        match self.numbers {
            Numbers::Fixed(hand) => numbers.extend(hand),
            Numbers::Piles(piles) => {
                for (mut pile, count) in piles {
                    pile.shuffle(rng);
                    numbers.extend(pile.into_iter().take(count));
                }
            }
        }
        (numbers, rng.random_range(self.targets))
    }
}

/// The different ways to take `count` of the sorted `cards`.
pub fn hands_from(cards: &[u32], count: usize) -> Vec<Vec<u32>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let is_first_of_its_kind = |index: &usize| *index == 0 || cards[index - 1] != cards[*index];
    (0..cards.len())
        .filter(is_first_of_its_kind)
        .flat_map(|index| {
            let rests = hands_from(&cards[index + 1..], count - 1);
            rests.into_iter().map(move |rest| [&cards[index..=index], &rest].concat())
        })
        .collect()
}
