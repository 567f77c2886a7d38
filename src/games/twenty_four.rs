//! The 24 game: four cards, and exactly 24.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::*;

const TARGET: u32 = 24;
const HAND: usize = 4;

pub static GAME: Definition = Definition {
    id: "24",
    rules: Rules {
        scoring: Scoring::ExactOnly,
        usual_target: Some(TARGET),
        count: HAND..=HAND,
        numbers: 1..=13,
        ..Rules::ARITHMETIC
    },
    pool: Some(|options| Pool {
        numbers: Numbers::Piles(vec![(options.deck.cards(), HAND)]),
        targets: TARGET..=TARGET,
    }),
    census: Some(|_| (Deck::Thirteen.hands(), TARGET..=TARGET)),
    search: SearchKind::Cards,
    band_edges: [[194, 230]; 2],
    clock: Clocking::Chosen,
    look: NumberLook::Cards,
    page: GamePage::Lobby,
    options: &[GameOption::Deck, GameOption::Hands, GameOption::Band, GameOption::Limit],
    example: Example { question: "1 5 5 5", answer: "5*(5-1/5)" },
    famous: &[("3 3 8 8", "game-24-fraction"), ("1 3 4 6", "game-24-hardest")],
    rule_examples: &[&[
        RuleExample::published("rule-arithmetic", "(8-2)*(7-3)").but_not("5^2-1^3", "operator"),
        RuleExample::published("rule-every-card", "(1+2+3)*4").but_not("2*3*4", "numbers").for_question("1 2 3 4 = 24"),
        RuleExample::published("rule-whole", "8/(3-8/3)").but_not("7*7/2*1", "not-whole"),
        RuleExample::ruling("rule-minus", "9*3-2-1").but_not("-3+9*3*1", "sign-minus"),
    ]],
};

/// Four of each card from 1 up to this. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deck {
    Nine = 9,
    Ten = 10,
    Thirteen = 13,
}

impl Deck {
    pub const ALL: [Self; 3] = [Self::Nine, Self::Ten, Self::Thirteen];

    fn cards(self) -> Vec<u32> {
        (1..=self as u32).flat_map(|card| repeat_n(card, 4)).collect()
    }

    /// Every different hand, each in rising order.
    pub fn hands(self) -> Vec<Vec<u32>> {
        hands_from(&self.cards(), HAND)
    }
}
