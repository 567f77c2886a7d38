//! How hard each thing in a route is to see. One easy sum is 10. These numbers are judgement; no pupil was measured.
//!
//! A person reads the digits as well as the target. So what the digits give as they stand costs little, and whatever must
//! be worked out before the gap is even known costs much.

use super::fact::{Fact, FactForm, LEAST_LANDMARK, Landmark, Summand};
use crate::expr::BinaryOp;

pub type Effort = u32;

/// The largest factor in the times tables.
pub const TABLES: u32 = 12;

/// A square root or a factorial in a small part.
pub const UNARY: Effort = 6;
/// For each digit that goes into `0×…` or `1^…`.
pub const ABSORBING: Effort = 3;
pub const SPARE: Effort = 4;
/// For each number after the first, where the numbers are only added up.
pub const ADDING: Effort = 7;
pub const TAKING_AWAY: Effort = 9;
/// A factor or a divisor that is not in the hand, so that nothing points to it.
pub const MADE_FACTOR: Effort = 10;
/// A product that is not the nearest in its times table.
pub const FAR_MULTIPLE: Effort = 8;
/// A second large value to keep in mind.
pub const LONG: Effort = 30;
/// A value on the way that is far beyond every target.
pub const HUGE: Effort = 70;
/// A second step after the landmark.
pub const SECOND_STEP: Effort = 12;
/// What is saved where the target is itself a fact, since that is seen at once.
const AT_SIGHT: Effort = 20;
/// A step that leads away from the target first.
pub const ROUNDABOUT: Effort = 20;
/// Within the times tables, a person tries products before any sum.
const SMALL_SUM: Effort = 16;
/// Adding a famous value to a factorial, or taking it away.
pub const SECOND_FAMOUS: Effort = 10;
/// The head of a sum must be recalled and taken off.
const LATER_START: Effort = 34;

/// Of a step within a small part, with its right operand and its result.
pub fn of_step(op: BinaryOp, right: u32, result: u32) -> Effort {
    match op {
        BinaryOp::Add | BinaryOp::Subtract => 10 + result / 20,
        BinaryOp::Multiply => 10 + if result / right > TABLES { 6 } else { 0 },
        BinaryOp::Divide => 12,
        BinaryOp::Power if result < LEAST_LANDMARK => 13,
        BinaryOp::Power => 16,
    }
}

/// The more digits a small part takes, the more ways have to be tried.
pub fn of_finding(inputs: u32) -> Effort {
    [0, 0, 0, 7, 22].get(inputs as usize).copied().unwrap_or(30)
}

/// `rank` is the fact's place in the repertoire.
pub fn of_landmark(landmark: Landmark, rank: Option<usize>) -> Effort {
    let recall = match landmark.fact {
        Fact::Factorial(_) => 5,
        Fact::Power { exponent: 3.., .. } | Fact::Power { base: ..=TABLES, .. } => 8,
        Fact::Power { base: ..=20 | 25 | 30, .. } => 14,
        Fact::Power { .. } => 22,
        Fact::Product(..=10, _) | Fact::Product(_, 10) | Fact::Product(25, ..=TABLES) => 8,
        Fact::Product(larger, ..=TABLES) if larger <= TABLES || is_round(larger) => 11,
        Fact::Product(larger, ..=TABLES) => 16 + larger / 5,
        Fact::Product(..) => 50,
        Fact::Sum { summand, .. } => match (summand, rank) {
            (Summand::TimesFactorial, Some(_)) => 34,
            (_, Some(rank)) if Summand::FREE.contains(&summand) => 16 + rank as Effort / 3,
            _ if Summand::FREE.contains(&summand) => 42,
            _ => 75,
        },
        Fact::Ratio { .. } => 40,
    };
    let start = if landmark.first > 1 { LATER_START + landmark.first } else { 0 };
    let is_small_sum = matches!(landmark.fact, Fact::Sum { .. }) && landmark.value <= TABLES * TABLES;
    let small = if is_small_sum { SMALL_SUM } else { 0 };
    recall + start + small + if landmark.form == FactForm::Usual { 0 } else { 4 }
}

/// Where so many of a fact's parts are not in the hand. The digits point to a power only if they are its base and exponent,
/// to a sum if one is an end, and to a large product if one is a factor, or if it is round.
pub fn of_made_parts(fact: Fact, made: usize) -> Effort {
    match (fact, made) {
        (Fact::Power { .. }, 1..) => 11,
        (Fact::Sum { .. }, 2..) => 5,
        (Fact::Product(11.., _), 2) if !is_round(fact.value()) => MADE_FACTOR,
        _ => 0,
    }
}

/// What is saved where a large target is the landmark itself. A product then points to its own factors, as a round one
/// always does.
pub fn saved_at_sight(landmark: Landmark) -> Effort {
    match landmark.fact {
        Fact::Product(..) if is_round(landmark.value) => 0,
        Fact::Product(..) => MADE_FACTOR,
        fact if fact.value() == landmark.value => AT_SIGHT,
        _ => 0,
    }
}

fn is_round(number: u32) -> bool {
    number.is_multiple_of(10) || number.is_multiple_of(25)
}

/// Of a step from the landmark towards the target.
pub fn of_remainder(op: BinaryOp, operand: u32) -> Effort {
    match op {
        BinaryOp::Add | BinaryOp::Subtract => 4 + operand.min(100) / 4,
        _ if operand > TABLES => 34,
        BinaryOp::Multiply => 12,
        _ => 20,
    }
}

/// Sums lie close together, so one that is far from the target does not come to mind.
pub fn of_gap_from_sum(gap: u32) -> Effort {
    gap.saturating_sub(20) / 2
}
