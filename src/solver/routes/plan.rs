//! A route without its digits: a landmark, and the steps from it to the goal.

use serde::{Deserialize, Serialize};

use super::effort::{self, Effort};
use super::fact::{Fact, LARGEST_LANDMARK, LARGEST_SMALL_PART, Landmark};
use crate::expr::BinaryOp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Term {
    Small(u32),
    Landmark(Landmark),
    /// What the pupil has written so far.
    Own(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoutePlan {
    pub first: Term,
    /// At most two, each on the result of the one before.
    pub steps: Vec<(BinaryOp, Term)>,
}

impl Term {
    pub fn value(self) -> u32 {
        match self {
            Self::Small(value) | Self::Own(value) => value,
            Self::Landmark(landmark) => landmark.value,
        }
    }

    pub fn landmark(self) -> Option<Landmark> {
        if let Self::Landmark(landmark) = self { Some(landmark) } else { None }
    }
}

impl RoutePlan {
    pub fn terms(&self) -> impl Iterator<Item = Term> {
        [self.first].into_iter().chain(self.steps.iter().map(|(_, term)| *term))
    }

    /// The facts that have to be learnt for it.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.terms().filter_map(Term::landmark).map(|landmark| landmark.fact).filter(|fact| !fact.is_product())
    }

    /// The value before each step, and last the goal.
    pub fn totals(&self) -> Vec<u32> {
        let mut totals = vec![self.first.value()];
        for (op, term) in &self.steps {
            let total = totals[totals.len() - 1];
            let operand = term.value();
            totals.push(match op {
                BinaryOp::Add => total + operand,
                BinaryOp::Subtract => total.saturating_sub(operand),
                BinaryOp::Multiply => total * operand,
                BinaryOp::Divide | BinaryOp::Power => total.checked_div(operand).unwrap_or(0),
            });
        }
        totals
    }

    pub fn goal(&self) -> u32 {
        self.totals().pop().unwrap_or_default()
    }

    /// The value that its last step adds a gap to, or takes one from.
    pub fn before_gap(&self) -> Option<u32> {
        let (BinaryOp::Add | BinaryOp::Subtract, _) = self.steps.last()? else { return None };
        self.totals().into_iter().nth_back(1)
    }

    /// Those on the way that are no small part.
    fn large_values(&self) -> Vec<u32> {
        let goal = self.goal();
        let mut values: Vec<u32> = self.terms().map(Term::value).chain(self.totals()).collect();
        values.retain(|value| *value > LARGEST_SMALL_PART && *value != goal);
        values.sort_unstable();
        values.dedup();
        values
    }

    /// Two routes that share one of these are one idea. A sum from a later start is the idea of the sum from 1.
    pub(super) fn idea(&self) -> Vec<u32> {
        let mut values = match self.large_values() {
            large if !large.is_empty() => large,
            _ if self.goal() > LARGEST_SMALL_PART => vec![self.goal()],
            _ => vec![self.first.value()],
        };
        values.extend(self.facts().map(Fact::value));
        values
    }

    /// Whether the goal is itself a large fact.
    pub(super) fn is_at_sight(&self) -> bool {
        self.steps.is_empty()
            && self.goal() > LARGEST_SMALL_PART
            && self.facts().any(|fact| fact.value() == self.goal())
    }

    fn is_short(&self) -> bool {
        let hides_one = self.terms().filter_map(Term::landmark).any(Landmark::hides_a_large_value);
        !hides_one && matches!(self.large_values()[..], [] | [..=LARGEST_LANDMARK])
    }

    /// Beyond the effort of making its terms.
    pub(super) fn effort(&self) -> Effort {
        let steps: Effort = self.steps.iter().map(|(op, term)| effort::of_remainder(*op, term.value())).sum();
        let is_roundabout = match (self.first.landmark(), self.steps.first()) {
            (Some(landmark), Some((BinaryOp::Add, gap))) => gap.value() > landmark.value,
            (Some(landmark), Some((BinaryOp::Multiply, _))) if landmark.fact.is_product() => true,
            (Some(landmark), Some((BinaryOp::Multiply | BinaryOp::Divide, _))) => landmark.first > 1,
            _ => false,
        };
        steps
            + if is_roundabout { effort::ROUNDABOUT } else { 0 }
            + if self.steps.len() > 1 { effort::SECOND_STEP } else { 0 }
            + if self.is_short() { 0 } else { effort::LONG }
    }
}
