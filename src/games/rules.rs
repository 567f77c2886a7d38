//! What an answer may hold. The keypad, the referee, the solver and the page of rules all read this.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::expr::{BinaryOp, Expr, Kind, StepValues};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

    pub const ARITHMETIC: &[Self] = Self::ALL.split_at(4).0;
    pub const UP_TO_POWERS: &[Self] = Self::ALL.split_at(5).0;
    pub const UP_TO_ROOTS: &[Self] = Self::ALL.split_at(6).0;
    pub const UP_TO_FACTORIALS: &[Self] = Self::ALL.split_at(7).0;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerForm {
    Formula,
    /// Calculations on tiles, joins and splits.
    Moves,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub answers: AnswerForm,
    pub operators: &'static [Operator],
    pub root_depth: u8,
    pub usage: Usage,
    pub placing: Placing,
    pub step_values: StepValues,
    pub scoring: Scoring,
    /// The only hands there are, in a game that draws none.
    pub fixed_hands: &'static [&'static [u32]],
    /// The target of a typed question that names none.
    pub usual_target: Option<u32>,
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

    /// Up to five digits, each used once, with + − × ÷. A game says how it differs from this.
    pub const ARITHMETIC: Self = Self {
        answers: AnswerForm::Formula,
        operators: Operator::ARITHMETIC,
        root_depth: 0,
        usage: Usage::All,
        placing: Placing::Apart,
        step_values: StepValues::AnyReal,
        scoring: Scoring::Nearest,
        fixed_hands: &[],
        usual_target: None,
        count: 1..=5,
        numbers: 0..=9,
        largest_target: Self::MAX_TARGET as u64,
    };

    pub fn allows(&self, operator: Operator) -> bool {
        self.operators.contains(&operator)
    }

    pub fn joins_digits(&self) -> bool {
        self.placing != Placing::Apart
    }

    /// Whether players may call an answer, or that there is none: only an exact one counts, and a dealt hand may lack it.
    pub fn has_calls(&self) -> bool {
        self.scoring == Scoring::ExactOnly && self.fixed_hands.is_empty()
    }
}
