//! A route without its digits: a landmark, and the steps from it to the goal.

use serde::{Deserialize, Serialize};

use super::effort::{self, Effort};
use super::fact::{Fact, LARGEST_LANDMARK, LARGEST_SMALL_PART, Landmark};
use crate::expr::BinaryOp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Term {
    Small(u32),
    /// Numbers that are only added and taken away.
    Total(u32),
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
            Self::Small(value) | Self::Total(value) | Self::Own(value) => value,
            Self::Landmark(landmark) => landmark.value,
        }
    }

    pub fn landmark(self) -> Option<Landmark> {
        if let Self::Landmark(landmark) = self { Some(landmark) } else { None }
    }

    fn is_factorial(self) -> bool {
        self.landmark().is_some_and(|landmark| matches!(landmark.fact, Fact::Factorial(_)))
    }

    /// A factorial, a cube or a higher power that is more than a small part.
    pub(super) fn is_famous(self) -> bool {
        self.value() > LARGEST_SMALL_PART
            && self
                .landmark()
                .is_some_and(|landmark| matches!(landmark.fact, Fact::Factorial(_) | Fact::Power { exponent: 3.., .. }))
    }

    fn starts_later(self) -> bool {
        self.landmark().is_some_and(|landmark| landmark.first > 1)
    }

    fn is_sum(self) -> bool {
        self.landmark().is_some_and(|landmark| matches!(landmark.fact, Fact::Sum { .. }))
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

    /// Whether it is a product and a gap so wide that other multiples of both factors lie nearer.
    fn skips_a_multiple(&self) -> bool {
        match (self.first.landmark().map(|landmark| landmark.fact), &self.steps[..]) {
            (Some(Fact::Product(larger, _)), [(BinaryOp::Add | BinaryOp::Subtract, Term::Small(gap))]) => {
                *gap >= larger
            }
            _ => false,
        }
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

    /// Where the goal is itself a large fact or product.
    pub(super) fn saved_at_sight(&self) -> Effort {
        match self.first.landmark() {
            Some(landmark) if self.steps.is_empty() && landmark.value > LARGEST_SMALL_PART => {
                effort::saved_at_sight(landmark)
            }
            _ => 0,
        }
    }

    fn effort_of_holding(&self) -> Effort {
        let large = self.large_values();
        let hides_one = self.terms().filter_map(Term::landmark).any(Landmark::hides_a_large_value);
        if hides_one || large.iter().any(|value| *value > LARGEST_LANDMARK) {
            return effort::HUGE;
        }
        // A factorial is known too well to be a burden, unless a product is still to come at the end.
        let ends_in_a_gap = self.before_gap().is_some();
        let is_held =
            |value: &&u32| !ends_in_a_gap || !self.terms().any(|term| term.is_factorial() && term.value() == **value);
        effort::LONG * large.iter().filter(is_held).count().saturating_sub(1) as Effort
    }

    fn is_roundabout(&self) -> bool {
        let Some(landmark) = self.first.landmark() else { return false };
        match self.steps[..] {
            [(BinaryOp::Add, gap), ..] if gap.value() >= landmark.value => true,
            [(BinaryOp::Add, gap)] if self.first.starts_later() && gap.value() > 9 => true,
            [(_, second), ..] if second.starts_later() => true,
            [(BinaryOp::Subtract, Term::Small(gap))] if 3 * gap >= landmark.value => true,
            [(BinaryOp::Multiply, _), ..] if landmark.fact.is_product() => true,
            [(BinaryOp::Multiply | BinaryOp::Divide, _)] => landmark.first > 1,
            [_, (BinaryOp::Divide, _)] => true,
            [(_, gap), (BinaryOp::Multiply, _)] if gap.value() > effort::TABLES => true,
            [_, _] => self.first.is_sum(),
            _ => false,
        }
    }

    /// Beyond the effort of making its terms.
    pub(super) fn effort(&self) -> Effort {
        let of_step = |&(op, term): &(BinaryOp, Term)| match term {
            _ if term.is_famous() && self.first.is_factorial() => effort::SECOND_FAMOUS,
            Term::Small(gap) if self.first.is_sum() && matches!(op, BinaryOp::Add | BinaryOp::Subtract) => {
                effort::of_remainder(op, gap) + effort::of_gap_from_sum(gap)
            }
            _ if self.skips_a_multiple() => effort::of_remainder(op, term.value()) + effort::FAR_MULTIPLE,
            _ => effort::of_remainder(op, term.value()),
        };
        self.steps.iter().map(of_step).sum::<Effort>()
            + self.effort_of_holding()
            + if self.is_roundabout() { effort::ROUNDABOUT } else { 0 }
            + if self.steps.len() > 1 { effort::SECOND_STEP } else { 0 }
    }
}
