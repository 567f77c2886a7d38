//! Why a question is missed, and the single steps that can be drilled. These are stored formats: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Expr, Kind};
use crate::games::{Game, Operator};
use crate::solver::routes::{Fact, Landmark};
use crate::solver::{Value, evaluate, is_padded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Cause {
    Sum,
    Factorial,
    Root,
    Power,
    /// Routes with + − × ÷ alone.
    Product,
    SpareDigits,
    /// Questions with no exact answer.
    Closest,
    Fact(Fact),
    Foul,
    /// A legal answer that one change makes exact.
    Slip,
    Clock,
    /// A near answer was handed in with time to spare.
    Settling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Drill {
    TwoDigits,
    LaterStart,
    SpareDigits,
    GetNear,
}

/// What an answer takes.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    causes: Vec<Cause>,
    pub landmark: Option<Landmark>,
}

impl Cause {
    /// Those that a question can call for.
    pub const TECHNIQUES: [Self; 7] =
        [Self::Sum, Self::Factorial, Self::Root, Self::Power, Self::Product, Self::SpareDigits, Self::Closest];

    pub fn operator(self) -> Option<Operator> {
        match self {
            Self::Sum => Some(Operator::Sum),
            Self::Factorial => Some(Operator::Factorial),
            Self::Root => Some(Operator::Root),
            Self::Power => Some(Operator::Binary(BinaryOp::Power)),
            _ => None,
        }
    }

    /// The technique that a fact belongs to.
    pub fn of_fact(fact: Fact) -> Self {
        match fact {
            Fact::Product(..) => Self::Product,
            Fact::Power { .. } => Self::Power,
            Fact::Factorial(_) | Fact::Ratio { .. } => Self::Factorial,
            Fact::Sum { .. } => Self::Sum,
        }
    }

    /// Whether it can happen in any question.
    pub fn is_a_habit(self) -> bool {
        matches!(self, Self::Foul | Self::Slip | Self::Clock | Self::Settling)
    }
}

impl Drill {
    pub const ALL: [Self; 4] = [Self::TwoDigits, Self::LaterStart, Self::SpareDigits, Self::GetNear];
    pub const NEAR_SECONDS: u16 = 10;

    pub fn suits(self, game: Game) -> bool {
        self != Self::LaterStart || game.rules().allows(Operator::Sum)
    }

    /// How far off an answer in [`Self::GetNear`] may be.
    pub fn near_enough(target: u32) -> u64 {
        u64::from(target / 20).max(3)
    }
}

impl Needs {
    pub fn of(answer: &Expr, distance: u64) -> Self {
        let mut operators = Vec::new();
        gather_operators(answer, &mut operators);
        let is_used = |cause: &Cause| cause.operator().is_some_and(|operator| operators.contains(&operator));
        let mut causes: Vec<Cause> = Cause::TECHNIQUES.into_iter().filter(is_used).collect();
        if distance > 0 {
            causes.push(Cause::Closest);
        } else if is_padded(answer) {
            causes.push(Cause::SpareDigits);
        } else if causes.is_empty() {
            causes.push(Cause::Product);
        }
        let landmark = Landmark::within(answer);
        causes.extend(landmark.map(|landmark| Cause::Fact(landmark.fact)));
        Self { causes, landmark }
    }

    pub fn has(&self, cause: Cause) -> bool {
        self.causes.contains(&cause)
    }
}

/// A power that only makes a 0 or a 1 is no use of powers.
fn gather_operators(formula: &Expr, operators: &mut Vec<Operator>) {
    let is_power = matches!(formula.kind, Kind::Binary { op: BinaryOp::Power, .. });
    if !(is_power && evaluate(formula, None).is_some_and(Value::is_trivial)) {
        operators.extend(Operator::of(formula));
    }
    for part in formula.children() {
        gather_operators(part, operators);
    }
}
