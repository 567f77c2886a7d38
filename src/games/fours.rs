//! Four Fours: every target from 0 to 100, with sets of operators that open one by one.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::*;

const HAND: &[u32] = &[4; 4];
const TARGETS: RangeInclusive<u32> = 0..=100;

pub static GAME: Definition = Definition {
    id: "fours",
    rules: Rules {
        operators: Operator::UP_TO_FACTORIALS,
        root_depth: 2,
        placing: Placing::Joinable,
        scoring: Scoring::ExactOnly,
        fixed_hands: &[HAND],
        count: 4..=4,
        ..Rules::ARITHMETIC
    },
    pool: Some(|_| Pool { numbers: Numbers::Fixed(HAND), targets: TARGETS }),
    census: Some(|_| (vec![HAND.into()], TARGETS)),
    search: SearchKind::BySets,
    band_edges: [[174, 221]; 2],
    clock: Clocking::Untimed,
    look: NumberLook::Tiles,
    page: GamePage::Ladder,
    options: &[],
    example: Example { question: "4 4 4 4 = 10", answer: "(44-4)/4" },
    famous: &[],
    rule_examples: &[&[
        RuleExample::published("rule-four-fours", "4+4-4/4").but_not("44/4", "numbers"),
        RuleExample::ruling("rule-fours-joining", "(44-4)/4").but_not("4/.4+4-sqrt(4)", "numbers"),
        RuleExample::ruling("rule-fours-higher", "4!-4-4/4").but_not("sum(i,4,4,i)+4+4", "operator"),
        RuleExample::ruling("rule-roots-nested", "sqrt(sqrt(4^4))+4+4")
            .but_not("sqrt(sqrt(sqrt(4^4)))+4+4", "root-depth"),
    ]],
};

/// Each set holds the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum OperatorSet {
    Arithmetic = 1,
    Joining,
    Everything,
}

impl OperatorSet {
    pub const ALL: [Self; 3] = [Self::Arithmetic, Self::Joining, Self::Everything];

    pub fn narrow(self, rules: Rules) -> Rules {
        let arithmetic = Rules { operators: Operator::ARITHMETIC, root_depth: 0, ..rules.clone() };
        match self {
            Self::Arithmetic => Rules { placing: Placing::Apart, ..arithmetic },
            Self::Joining => arithmetic,
            Self::Everything => rules,
        }
    }
}
