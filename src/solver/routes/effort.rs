//! How hard each thing in a route is to see. One easy sum is 10. These numbers are judgement; no pupil was measured.

use super::fact::{Fact, FactForm, LEAST_LANDMARK, Landmark, Summand};
use crate::expr::BinaryOp;

pub type Effort = u32;

/// The largest factor in the times tables.
pub const TABLES: u32 = 12;

/// A square root or a factorial in a small part.
pub const UNARY: Effort = 7;
/// For each digit that goes into `0×…` or `1^…`.
pub const ABSORBING: Effort = 8;
pub const SPARE: Effort = 4;
/// A route with more than one large value on the way.
pub const LONG: Effort = 70;
/// A second step after the landmark.
pub const SECOND_STEP: Effort = 12;
/// What is saved where the target is itself a fact, since that is seen at once.
pub const AT_SIGHT: Effort = 20;
/// A gap that is larger than its landmark, a product that is multiplied again, or a factor of a sum with a later start.
pub const ROUNDABOUT: Effort = 20;
/// A fact that the pupil has not learnt.
pub const UNKNOWN: Effort = 50;

/// Of a step within a small part, with its right operand and its result.
pub fn of_step(op: BinaryOp, right: u32, result: u32) -> Effort {
    match op {
        BinaryOp::Add | BinaryOp::Subtract => 10 + result / 20,
        BinaryOp::Multiply => 10 + if result / right > TABLES { 6 } else { 0 },
        BinaryOp::Divide => 12,
        BinaryOp::Power if result < LEAST_LANDMARK => 13,
        BinaryOp::Power => 24,
    }
}

/// The more digits a small part takes, the more ways have to be tried.
pub fn of_finding(inputs: u32) -> Effort {
    [0, 0, 0, 6, 16].get(inputs as usize).copied().unwrap_or(30)
}

/// `rank` is the fact's place in the repertoire.
pub fn of_landmark(landmark: Landmark, rank: Option<usize>) -> Effort {
    let recall = match landmark.fact {
        Fact::Product(..=TABLES, _) => 8,
        Fact::Product(larger, ..=TABLES) => 16 + larger / 5,
        Fact::Product(..) => 50,
        _ if let Some(rank) = rank => 10 + rank as Effort / 3,
        Fact::Power { .. } | Fact::Factorial(_) => 26,
        Fact::Sum { summand, .. } if Summand::FREE.contains(&summand) => 34,
        _ => 50,
    };
    let start = if landmark.first > 1 { 4 + landmark.first } else { 0 };
    recall + start + if landmark.form == FactForm::Usual { 0 } else { 4 }
}

/// Of a step from the landmark towards the target.
pub fn of_remainder(op: BinaryOp, operand: u32) -> Effort {
    match op {
        BinaryOp::Add | BinaryOp::Subtract => 4 + operand.min(100) / 5,
        _ if operand > TABLES => 34,
        _ => 18,
    }
}
