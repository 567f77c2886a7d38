//! What the classic games draw their questions from. This is a stored format: see `docs/storage.md`.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::draw::hands_from;
use super::{Game, Question, QuestionError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pack {
    Cards(Deck),
    Tiles(LargeTiles),
    Fours,
    Sequence { direction: Direction, up_to: u16 },
}

/// The cards of the 24 game, four of each from 1 up to this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deck {
    Nine = 9,
    Ten = 10,
    Thirteen = 13,
}

/// How many of Countdown's six tiles are large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LargeTiles {
    Zero,
    One,
    Two,
    Three,
    Four,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Rising,
    Falling,
}

impl Deck {
    pub const ALL: [Self; 3] = [Self::Nine, Self::Ten, Self::Thirteen];

    fn cards(self) -> Vec<u32> {
        (1..=self as u32).flat_map(|card| repeat_n(card, 4)).collect()
    }

    /// Every different hand, each in rising order.
    pub fn hands(self) -> Vec<Vec<u32>> {
        hands_from(&self.cards(), 4)
    }
}

impl LargeTiles {
    pub const ALL: [Self; 5] = [Self::Zero, Self::One, Self::Two, Self::Three, Self::Four];
    pub const TILES: [u32; 4] = [25, 50, 75, 100];
    pub const HAND: usize = 6;

    fn small_tiles() -> Vec<u32> {
        (1..=10).flat_map(|tile| repeat_n(tile, 2)).collect()
    }

    /// Every different set of tiles, however many are large, each in rising order.
    pub fn all_hands() -> Vec<Vec<u32>> {
        hands_from(&[Self::small_tiles(), Self::TILES.into()].concat(), Self::HAND)
    }
}

impl Direction {
    pub fn digits(self) -> &'static [u32] {
        Game::Sequence.rules().fixed_hands[self as usize]
    }
}

impl Pack {
    pub const COUNTDOWN_TARGETS: RangeInclusive<u32> = 100..=999;
    pub const FOURS_TARGETS: RangeInclusive<u32> = 0..=100;

    pub fn game(self) -> Game {
        match self {
            Self::Cards(_) => Game::TwentyFour,
            Self::Tiles(_) => Game::Countdown,
            Self::Fours => Game::Fours,
            Self::Sequence { .. } => Game::Sequence,
        }
    }

    pub fn draw(self, rng: &mut impl Rng) -> Result<Question, QuestionError> {
        let mut take = |mut all: Vec<u32>, count: usize| {
            all.shuffle(rng);
            all.truncate(count);
            all
        };
        let (numbers, targets) = match self {
            Self::Cards(deck) => (take(deck.cards(), 4), 24..=24),
            Self::Tiles(large) => {
                let large = take(LargeTiles::TILES.into(), large as usize);
                let small = take(LargeTiles::small_tiles(), LargeTiles::HAND - large.len());
                ([large, small].concat(), Self::COUNTDOWN_TARGETS)
            }
            Self::Fours => (Game::Fours.rules().fixed_hands.concat(), Self::FOURS_TARGETS),
            Self::Sequence { direction, up_to } => (direction.digits().into(), 0..=up_to.into()),
        };
        Question::new(self.game(), numbers, rng.random_range(targets))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn countdown_deals_a_real_set_of_tiles_with_as_many_large_as_were_asked_for() {
        let (mut rng, sets) = (StdRng::seed_from_u64(1), LargeTiles::all_hands());
        assert_eq!(sets.len(), 13_243);
        for large in LargeTiles::ALL.into_iter().cycle().take(200) {
            let question = Pack::Tiles(large).draw(&mut rng).unwrap();
            let mut tiles = question.numbers().to_vec();
            tiles.sort_unstable();
            assert_eq!(tiles.iter().filter(|tile| **tile > 10).count(), large as usize);
            assert!(sets.contains(&tiles) && (100..=999).contains(&question.target()), "{question}");
        }
    }

    #[test]
    fn a_deck_deals_all_its_cards_and_no_others() {
        let mut rng = StdRng::seed_from_u64(1);
        for deck in Deck::ALL {
            let hands = (0..100).map(|_| Pack::Cards(deck).draw(&mut rng).unwrap());
            let seen: std::collections::BTreeSet<u32> = hands.flat_map(|hand| hand.numbers().to_vec()).collect();
            assert!(seen.into_iter().eq(1..=deck as u32));
        }
    }
}
