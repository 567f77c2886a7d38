//! Digit splitting, from Mike Kling's game Make-N.

use super::*;

pub const MAX_TILE_DIGITS: u32 = 18;
pub const MAX_TILE: u64 = 10_u64.pow(MAX_TILE_DIGITS) - 1;

pub static GAME: Definition = Definition {
    id: "split",
    rules: Rules {
        answers: AnswerForm::Moves,
        operators: Operator::UP_TO_POWERS,
        count: 1..=Rules::MOST_NUMBERS,
        largest_target: MAX_TILE,
        ..Rules::ARITHMETIC
    },
    pool: None,
    census: None,
    search: SearchKind::Moves,
    // A puzzle is never rated: its band goes by its par.
    band_edges: [[0; 2]; 2],
    clock: Clocking::Untimed,
    look: NumberLook::Tiles,
    page: GamePage::Campaign,
    options: &[],
    example: Example { question: "7 8 = 65", answer: "7*8; split 56; join 6 5" },
    famous: &[],
    rule_examples: &[],
};
