//! Countdown: any of six tiles, with whole steps, for points.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::*;
use crate::expr::StepValues;

const LARGE_TILES: [u32; 4] = [25, 50, 75, 100];
const HAND: usize = 6;
const TARGETS: RangeInclusive<u32> = 100..=999;
const TELEVISED: &str = "100 75 50 25 6 3 = 952";

pub static GAME: Definition = Definition {
    id: "countdown",
    rules: Rules {
        usage: Usage::Any,
        step_values: StepValues::PositiveWhole,
        scoring: Scoring::Points,
        count: 1..=HAND,
        numbers: 1..=100,
        ..Rules::ARITHMETIC
    },
    pool: Some(|options| {
        let large = options.large_tiles as usize;
        let piles = vec![(LARGE_TILES.into(), large), (small_tiles(), HAND - large)];
        Pool { numbers: Numbers::Piles(piles), targets: TARGETS }
    }),
    census: Some(|_| (hands_from(&[small_tiles(), LARGE_TILES.into()].concat(), HAND), TARGETS)),
    search: SearchKind::WholeSteps,
    band_edges: [[378, 489]; 2],
    clock: Clocking::Seconds(30),
    look: NumberLook::Tiles,
    page: GamePage::Lobby,
    options: &[GameOption::LargeTiles],
    example: Example { question: TELEVISED, answer: "((100+6)*3*75-50)/25" },
    famous: &[(TELEVISED, "game-countdown-952")],
    rule_examples: &[&[
        RuleExample::published("rule-arithmetic", "(100+6)*3").but_not("25^2", "operator"),
        RuleExample::published("rule-any-tiles", "100+75")
            .but_not("100+100-25", "numbers")
            .for_question("100 75 50 25 6 3 = 175"),
        RuleExample::published("rule-whole-steps", "75*100/50").but_not("75/50*100", "step"),
    ]],
};

fn small_tiles() -> Vec<u32> {
    (1..=10).flat_map(|tile| repeat_n(tile, 2)).collect()
}

/// How many of the six tiles are large. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LargeTiles {
    Zero,
    One,
    Two,
    Three,
    Four,
}

impl LargeTiles {
    pub const ALL: [Self; 5] = [Self::Zero, Self::One, Self::Two, Self::Three, Self::Four];
}
