//! Counting the targets that Countdown tiles make, without finding the answers.
//!
//! Every step is a positive whole number, so a hand's values are a sorted list of integers, shared by all the sets of
//! six that hold the hand. The sixth tile is never listed: only the last step is taken, and only into the range of the
//! targets. Adding or taking away a number is then a shift of a row of bits, and the lists' order bounds the rest.

use std::sync::OnceLock;

use super::hands::{Hand, Hands};

const LEAST_TARGET: u32 = 100;
const MOST_TARGET: u32 = 999;
const TILES: usize = 6;
const LARGEST_TILE: u32 = 100;

/// Room for every target.
const WORDS: usize = 16;
const BITS: u32 = 64 * WORDS as u32;

struct Values {
    rising: Vec<u32>,
    /// The values below `2 * BITS`, between a margin of `BITS` zeros below and a word of zeros above.
    padded_bits: [u64; 3 * WORDS + 1],
}

pub struct TargetCounter<'a> {
    hands: &'a Hands,
    values: Vec<OnceLock<Values>>,
}

impl<'a> TargetCounter<'a> {
    pub fn new(hands: &'a Hands) -> Self {
        Self { hands, values: hands.slots() }
    }

    /// How many targets some or all of six tiles make.
    pub fn count(&self, hand: Hand) -> u64 {
        let mut made = Made { bits: [0; WORDS], flags: [false; BITS as usize] };
        for &(small, large) in self.hands.splits(hand) {
            let small = self.values(small);
            let large = self.values(large);
            made.add_shifted(small, 0);
            made.add_shifted(large, 0);
            small.rising.iter().for_each(|number| made.join(*number, large));
        }
        let is_made = |target: &usize| made.flags[*target] | (made.bits[target / 64] >> (target % 64) & 1 == 1);
        (LEAST_TARGET as usize..=MOST_TARGET as usize).filter(is_made).count() as u64
    }

    /// What all the tiles of a hand make.
    fn values(&self, hand: Hand) -> &Values {
        self.values[hand.slot()].get_or_init(|| {
            let rising =
                if self.hands.size(hand) == TILES - 1 { self.useful_values(hand) } else { self.all_values(hand) };
            let mut padded_bits = [0; _];
            for place in rising.iter().take_while(|value| **value < 2 * BITS).map(|value| (value + BITS) as usize) {
                padded_bits[place / 64] |= 1 << (place % 64);
            }
            Values { rising, padded_bits }
        })
    }

    fn all_values(&self, hand: Hand) -> Vec<u32> {
        let mut values: Vec<_> = self.hands.only_input(hand).map(|tile| tile.value.top() as u32).into_iter().collect();
        self.for_each_result(hand, |value| values.extend((value > 0).then_some(value)));
        values.sort_unstable();
        values.dedup();
        values
    }

    /// The values that one more tile can still bring down to a target.
    fn useful_values(&self, hand: Hand) -> Vec<u32> {
        const MOST: u32 = MOST_TARGET * LARGEST_TILE;
        let mut bits = [0_u64; MOST as usize / 64 + 1];
        self.for_each_result(hand, |value| {
            let place = if value <= MOST { value as usize } else { 0 };
            bits[place / 64] |= 1 << (place % 64);
        });
        bits[0] &= !1;
        let mut values = Vec::with_capacity(bits.iter().map(|word| word.count_ones() as usize).sum());
        for (mut word, first) in bits.into_iter().zip((0..).step_by(64)) {
            while word != 0 {
                values.push(first + word.trailing_zeros());
                word &= word - 1;
            }
        }
        values
    }

    /// Every last step over a hand. One that is not allowed gives 0, which saves a branch.
    fn for_each_result(&self, hand: Hand, mut visit: impl FnMut(u32)) {
        for &(small, large) in self.hands.splits(hand) {
            for &a in &self.values(small).rising {
                let divisor = Divisor::new(a);
                let others = &self.values(large).rising;
                let (below, above) = others.split_at(others.partition_point(|b| *b < a));
                for &b in below {
                    [a + b, a - b, a * b, if a % b == 0 { a / b } else { 0 }].into_iter().for_each(&mut visit);
                }
                for &b in above {
                    [a + b, b - a, a * b, divisor.quotient(b)].into_iter().for_each(&mut visit);
                }
            }
        }
    }
}

/// Exact division by multiplying.
#[derive(Clone, Copy)]
struct Divisor {
    number: u64,
    inverse: u64,
}

impl Divisor {
    fn new(number: u32) -> Self {
        Self { number: number.into(), inverse: (1_u64 << 32).div_ceil(number.into()) }
    }

    /// The quotient, or 0 where there is a remainder.
    fn quotient(self, dividend: u32) -> u32 {
        let quotient = (u64::from(dividend) * self.inverse) >> 32;
        std::hint::select_unpredictable(quotient * self.number == u64::from(dividend), quotient as u32, 0)
    }
}

/// The numbers made so far: as bits where many come at once, and as flags where they come one by one.
struct Made {
    bits: [u64; WORDS],
    flags: [bool; BITS as usize],
}

impl Made {
    /// Adds each of `values` plus `shift`, which is less than `BITS` either way.
    fn add_shifted(&mut self, values: &Values, shift: i32) {
        let start = BITS.wrapping_add_signed(-shift) as usize;
        let source = &values.padded_bits[start / 64..=start / 64 + WORDS];
        let offset = start % 64;
        for (word, pair) in self.bits.iter_mut().zip(source.windows(2)) {
            *word |= pair[0] >> offset | pair[1] << 1 << (63 - offset);
        }
    }

    fn flag(&mut self, number: u32) {
        self.flags[(number % BITS) as usize] = true;
    }

    /// Adds the targets that `a` makes with one of `others`.
    fn join(&mut self, a: u32, others: &Values) {
        let from = |least: u32| &others.rising[others.rising.partition_point(|b| *b < least)..];
        let up_to = |list: &'_ [u32], most: u32| list.partition_point(|b| *b <= most);
        let all = others.rising.iter().copied();
        if a < BITS {
            self.add_shifted(others, a.cast_signed());
            self.add_shifted(others, -a.cast_signed());
            all.clone().take_while(|b| b + LEAST_TARGET <= a).for_each(|b| self.flag(a - b));
        } else {
            let near = from(a - MOST_TARGET).iter().take_while(|b| **b <= a + MOST_TARGET);
            near.for_each(|b| self.flag(a.abs_diff(*b)));
        }
        // A product or quotient with 1 is made by the other tiles alone.
        if a > 1 {
            let most_factor = MOST_TARGET / a;
            let most_divisor = a / LEAST_TARGET;
            all.clone().take_while(|b| *b <= most_factor).for_each(|b| self.flag(a * b));
            let divisors =
                all.take_while(|b| *b <= most_divisor).filter(|b| a.is_multiple_of(*b) && a / b <= MOST_TARGET);
            divisors.for_each(|b| self.flag(a / b));
            let multiples = from(a.saturating_mul(LEAST_TARGET));
            let divisor = Divisor::new(a);
            let multiples = &multiples[..up_to(multiples, a.saturating_mul(MOST_TARGET))];
            multiples.iter().for_each(|b| self.flag(divisor.quotient(*b)));
        }
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::games::{Game, Size};
    use crate::solver::hands::InputNumber;

    #[test]
    fn as_published_1226_sets_of_tiles_make_every_target() {
        let mut hands = Hands::default();
        let sets: Vec<_> = Game::Countdown.definition().census.unwrap()(Size::Four)
            .0
            .into_iter()
            .map(|set| hands.add(set.into_iter().map(InputNumber::number)))
            .collect();
        let counter = TargetCounter::new(&hands);
        assert_eq!(sets.par_iter().filter(|set| counter.count(**set) == 900).count(), 1_226);
    }
}
