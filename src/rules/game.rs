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
    /// Four Fours.
    Fours,
    /// The digits 1 to 9, rising or falling.
    Sequence,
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

/// How the given numbers may stand in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Apart,
    /// Digits may be joined into longer numbers. Results may not.
    Joinable,
    /// Joinable, and in the order given. Since nothing can be reordered, a minus may stand before the first.
    InOrder,
}

/// What an answer that misses the target is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// As much as an exact one, if there is none nearer.
    Nearest,
    ExactOnly,
    /// See [`Scoring::points`].
    Points,
}

impl Scoring {
    /// The largest distance that earns each number of points, best first.
    pub const POINTS: [(u64, u32); 3] = [(0, 10), (5, 7), (10, 5)];

    /// `distance` is that of a legal answer. `None` where the game has no points.
    pub fn points(self, distance: Option<u64>) -> Option<u32> {
        let earned = Self::POINTS.into_iter().find(|(within, _)| distance.is_some_and(|distance| distance <= *within));
        (self == Self::Points).then(|| earned.map_or(0, |(_, points)| points))
    }
}

/// The sets of operators in Four Fours. Each holds the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OperatorSet {
    Arithmetic = 1,
    Joining,
    Everything,
}

impl OperatorSet {
    pub const ALL: [Self; 3] = [Self::Arithmetic, Self::Joining, Self::Everything];

    pub fn narrow(self, rules: Rules) -> Rules {
        let arithmetic = Rules { operators: first_operators(4), root_depth: 0, ..rules.clone() };
        match self {
            Self::Arithmetic => Rules { placing: Placing::Apart, ..arithmetic },
            Self::Joining => arithmetic,
            Self::Everything => rules,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub operators: &'static [Operator],
    pub root_depth: u8,
    pub usage: Usage,
    pub placing: Placing,
    pub step_values: StepValues,
    pub scoring: Scoring,
    /// The only hands there are, in a game that draws none.
    pub fixed_hands: &'static [&'static [u32]],
    /// How many numbers a typed question may have.
    pub count: RangeInclusive<usize>,
    /// What each of those numbers may be.
    pub numbers: RangeInclusive<u32>,
    pub largest_target: u64,
}

impl Rules {
    /// In any game.
    pub const MOST_NUMBERS: usize = 18;
    /// The largest target of a typed question, where the game has no limit of its own.
    pub const MAX_TARGET: u32 = 9_999;
    /// How often a summand may hold its variable.
    pub const MAX_VARIABLE_USES: usize = 2;

    pub fn allows(&self, operator: Operator) -> bool {
        self.operators.contains(&operator)
    }

    pub fn joins_digits(&self) -> bool {
        self.placing != Placing::Apart
    }
}

fn first_operators(count: usize) -> &'static [Operator] {
    &(&Operator::ALL)[..count]
}

impl Game {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 8] = [
        Self::Level1, Self::Level2, Self::Level3, Self::Split,
        Self::TwentyFour, Self::Countdown, Self::Fours, Self::Sequence,
    ];
    /// All but Fastmath.
    pub(crate) const OTHERS: [Self; 5] = [Self::Split, Self::TwentyFour, Self::Countdown, Self::Fours, Self::Sequence];
    /// The Fastmath levels, lowest first.
    pub(crate) const LEVELS: [Self; 3] = [Self::Level1, Self::Level2, Self::Level3];

    pub(crate) fn rules(self) -> Rules {
        let fastmath = |operators, root_depth| Rules {
            operators: first_operators(operators),
            root_depth,
            usage: Usage::All,
            placing: Placing::Apart,
            step_values: StepValues::AnyReal,
            scoring: Scoring::Nearest,
            fixed_hands: &[],
            count: 1..=5,
            numbers: 0..=9,
            largest_target: Rules::MAX_TARGET.into(),
        };
        match self {
            Self::Level1 => fastmath(5, 0),
            Self::Level2 => fastmath(6, 1),
            Self::Level3 => fastmath(8, 2),
            Self::Split => Rules { count: 1..=Rules::MOST_NUMBERS, largest_target: MAX_TILE, ..fastmath(5, 0) },
            Self::TwentyFour => Rules { scoring: Scoring::ExactOnly, count: 4..=4, numbers: 1..=13, ..fastmath(4, 0) },
            Self::Countdown => Rules {
                usage: Usage::Any,
                step_values: StepValues::PositiveWhole,
                scoring: Scoring::Points,
                count: 1..=6,
                numbers: 1..=100,
                ..fastmath(4, 0)
            },
            Self::Fours => Rules {
                placing: Placing::Joinable,
                scoring: Scoring::ExactOnly,
                fixed_hands: &[&[4; 4]],
                count: 4..=4,
                ..fastmath(7, 2)
            },
            Self::Sequence => Rules {
                placing: Placing::InOrder,
                scoring: Scoring::ExactOnly,
                fixed_hands: &[&[1, 2, 3, 4, 5, 6, 7, 8, 9], &[9, 8, 7, 6, 5, 4, 3, 2, 1]],
                count: 9..=9,
                largest_target: 11_111,
                ..fastmath(5, 0)
            },
        }
    }

    pub(crate) fn is_fastmath(self) -> bool {
        Self::LEVELS.contains(&self)
    }

    pub(crate) fn has_fixed_digits(self) -> bool {
        !self.rules().fixed_hands.is_empty()
    }

    /// 1, 2 or 3 for a Fastmath level.
    pub(crate) fn level_number(self) -> Option<usize> {
        Self::LEVELS.iter().position(|level| *level == self).map(|index| index + 1)
    }

    /// A question as people type it, and an exact answer to it.
    pub(crate) fn example(self) -> [&'static str; 2] {
        match self {
            Self::Level1 | Self::Level2 | Self::Level3 => ["1 2 3 4 = 50", "(3+4)^2+1"],
            Self::Split => ["7 8 = 65", "7*8; split 56; join 6 5"],
            Self::TwentyFour => ["1 5 5 5", "5*(5-1/5)"],
            Self::Countdown => ["100 75 50 25 6 3 = 952", "((100+6)*3*75-50)/25"],
            Self::Fours => ["4 4 4 4 = 10", "(44-4)/4"],
            Self::Sequence => ["123456789 = 100", "123-45-67+89"],
        }
    }

    fn id(self) -> &'static str {
        match self {
            Self::Level1 => "level1",
            Self::Level2 => "level2",
            Self::Level3 => "level3",
            Self::TwentyFour => "24",
            Self::Countdown => "countdown",
            Self::Split => "split",
            Self::Fours => "fours",
            Self::Sequence => "sequence",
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
