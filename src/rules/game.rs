//! Each game as data. The keypad, referee, solver and rules page all read these values.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::tiles::MAX_TILE;
use crate::expr::{BinaryOp, Expr, Kind, StepValues};

/// A set of rules for making a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Game {
    Level1,
    Level2,
    Level3,
    TwentyFour,
    Countdown,
    /// Digit splitting. An answer is a list of moves, such as `7*8; split 56; join 6 5`.
    Split,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Binary(BinaryOp),
    Root,
    Factorial,
    Sum,
}

impl Operator {
    /// Every operator, in the order that the levels open them.
    pub const ALL: [Self; 8] = [
        Self::Binary(BinaryOp::Add),
        Self::Binary(BinaryOp::Subtract),
        Self::Binary(BinaryOp::Multiply),
        Self::Binary(BinaryOp::Divide),
        Self::Binary(BinaryOp::Power),
        Self::Root,
        Self::Factorial,
        Self::Sum,
    ];

    /// The operator at the top of a formula.
    pub fn of(expr: &Expr) -> Option<Self> {
        match expr.kind {
            Kind::Number(_) | Kind::Variable(_) | Kind::Negate(_) => None,
            Kind::Binary { op, .. } => Some(Self::Binary(op)),
            Kind::Root { .. } => Some(Self::Root),
            Kind::Factorial(_) => Some(Self::Factorial),
            Kind::Sum(_) => Some(Self::Sum),
        }
    }

    /// The first Fastmath level that has this operator.
    pub fn lowest_level(self) -> Option<Game> {
        Game::LEVELS.into_iter().find(|level| level.rules().allows(self))
    }
}

/// Which of the given numbers an answer must use. None is ever used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    All,
    Any,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub operators: &'static [Operator],
    pub root_depth: u8,
    pub usage: Usage,
    pub step_values: StepValues,
    /// How many numbers a typed question may have.
    pub count: RangeInclusive<usize>,
    /// What each of those numbers may be.
    pub numbers: RangeInclusive<u32>,
    pub largest_target: u64,
}

impl Rules {
    /// In any game.
    pub const MOST_NUMBERS: usize = 18;
    /// The largest target of a typed question, in any game of formulas.
    pub const MAX_TARGET: u32 = 9_999;
    /// How often a summand may hold its variable.
    pub const MAX_VARIABLE_USES: usize = 2;

    pub fn allows(&self, operator: Operator) -> bool {
        self.operators.contains(&operator)
    }
}

impl Game {
    pub(crate) const ALL: [Self; 6] =
        [Self::Level1, Self::Level2, Self::Level3, Self::Split, Self::TwentyFour, Self::Countdown];
    pub(crate) const IN_THE_WINDOW: [Self; 4] = [Self::Level1, Self::Level2, Self::Level3, Self::Split];
    /// The Fastmath levels, lowest first.
    pub(crate) const LEVELS: [Self; 3] = [Self::Level1, Self::Level2, Self::Level3];

    pub(crate) fn rules(self) -> Rules {
        let first = |count: usize| -> &'static [Operator] { &(&Operator::ALL)[..count] };
        let fastmath = |operators, root_depth| Rules {
            operators,
            root_depth,
            usage: Usage::All,
            step_values: StepValues::AnyReal,
            count: 1..=5,
            numbers: 0..=9,
            largest_target: Rules::MAX_TARGET.into(),
        };
        match self {
            Self::Level1 => fastmath(first(5), 0),
            Self::Level2 => fastmath(first(6), 1),
            Self::Level3 => fastmath(first(8), 2),
            Self::TwentyFour => Rules { count: 4..=4, numbers: 1..=13, ..fastmath(first(4), 0) },
            Self::Split => Rules { count: 1..=Rules::MOST_NUMBERS, largest_target: MAX_TILE, ..fastmath(first(5), 0) },
            Self::Countdown => Rules {
                operators: first(4),
                root_depth: 0,
                usage: Usage::Any,
                step_values: StepValues::PositiveWhole,
                count: 1..=6,
                numbers: 1..=100,
                largest_target: Rules::MAX_TARGET.into(),
            },
        }
    }

    /// 1, 2 or 3 for a Fastmath level.
    pub(crate) fn level_number(self) -> Option<usize> {
        Self::LEVELS.iter().position(|level| *level == self).map(|index| index + 1)
    }

    fn id(self) -> &'static str {
        match self {
            Self::Level1 => "level1",
            Self::Level2 => "level2",
            Self::Level3 => "level3",
            Self::TwentyFour => "24",
            Self::Countdown => "countdown",
            Self::Split => "split",
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// A name that is no game's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called \"{0}\"")]
pub struct UnknownGame(pub(crate) String);

impl FromStr for Game {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let id: String = text.chars().map(crate::expr::characters::plain).filter(|c| !" \n-_".contains(*c)).collect();
        Self::ALL.into_iter().find(|game| game.id() == id).ok_or_else(|| UnknownGame(text.to_owned()))
    }
}
