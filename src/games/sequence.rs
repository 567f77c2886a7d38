//! 1 to 9: the nine digits keep their order.

use serde::{Deserialize, Serialize};

use super::*;

const HANDS: [&[u32]; 2] = [&[1, 2, 3, 4, 5, 6, 7, 8, 9], &[9, 8, 7, 6, 5, 4, 3, 2, 1]];
const CENTURY: &str = "123456789 = 100";

pub static GAME: Definition = Definition {
    id: "sequence",
    rules: Rules {
        operators: Operator::UP_TO_POWERS,
        placing: Placing::InOrder,
        scoring: Scoring::ExactOnly,
        fixed_hands: &HANDS,
        count: 9..=9,
        largest_target: DrawOptions::MAX_TARGET as u64,
        ..Rules::ARITHMETIC
    },
    pool: Some(|options| Pool {
        numbers: Numbers::Fixed(HANDS[options.direction as usize]),
        targets: 0..=options.largest_target.into(),
    }),
    census: Some(|_| (HANDS.map(Vec::from).into(), 0..=DrawOptions::MAX_TARGET.into())),
    search: SearchKind::InOrder,
    band_edges: [[630, 657]; 2],
    clock: Clocking::Untimed,
    look: NumberLook::Tiles,
    page: GamePage::Lobby,
    options: &[GameOption::Direction, GameOption::LargestTarget],
    example: Example { question: CENTURY, answer: "123-45-67+89" },
    famous: &[(CENTURY, "game-sequence-century"), ("10958", "game-sequence-unanswered")],
    rule_examples: &[&[
        RuleExample::published("rule-order", "1+2*3*4+5+6+7+8+9").but_not("2+1+3+4+5+6+7+8+9", "numbers"),
        RuleExample::published("rule-sequence-signs", "1^23+45*(6+7-8)*9").but_not("1+2+3!+456+789", "operator"),
        RuleExample::published("rule-opening-minus", "-(1+2)^3+456+789").but_not("1*(-2)+3+456+789", "sign-minus"),
    ]],
};

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Rising,
    Falling,
}
