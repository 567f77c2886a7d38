//! The total rate of the ways that a person would try, in any game.
//!
//! A way's rate is the product of its steps' rates, so the ways need not be listed: the total for a goal is a sum over
//! its last steps, each times the totals for its operands.

use rustc_hash::FxHashMap;

use super::steps::{self, Join, StepOperand};
use super::{features, formula};
use crate::rules::{Question, StepValues};
use crate::solver::Cancel;
use crate::solver::caps::{Caps, ValueCaps};
use crate::solver::cost::CAUTION;
use crate::solver::general::backward::{Finder, Goal, LastStep};
use crate::solver::general::nearest::NearestSearch;
use crate::solver::general::search::Search;
use crate::solver::op::{Op, Side};

/// The solver's stages as far as short sums. The later ones are slow, and their ways are seldom seen.
const FAMILIAR_STAGES: usize = 3;
const LARGEST_NUMERATOR: u64 = 100_000;
pub const LARGEST_DENOMINATOR: u64 = 9;

struct Rates<'s> {
    finder: Finder<'s>,
    /// Of goals on the way. The last step of a way has features of its own.
    known: FxHashMap<Goal, f64>,
}

/// The total rate of the familiar ways to make any of `values`. It is too low after a cancel.
pub fn rate(question: &Question, values: impl Iterator<Item = i64>, cancel: &Cancel) -> f64 {
    let Some(caps) = familiar_caps(question) else { return 0.0 };
    let problem = NearestSearch::new(question);
    let search = Search::new(&problem.hands, caps, cancel);
    let mut rates = Rates { finder: Finder::new(&search), known: FxHashMap::default() };
    let mut total = 0.0;
    for (hand, value) in values.flat_map(|value| problem.choices.iter().map(move |hand| (*hand, value))) {
        let goal = rates.finder.goal(hand, value);
        if search.caps.values.admits(goal.value) {
            total += rates.of_goal(goal, true);
        }
    }
    total
}

fn familiar_caps(question: &Question) -> Option<Caps> {
    let rules = question.rules();
    let caps = Caps::stages(&rules).into_iter().take(FAMILIAR_STAGES).next_back()?;
    let values = ValueCaps {
        least_whole: caps.values.least_whole.max(0),
        numerator: LARGEST_NUMERATOR,
        denominator: if rules.step_values == StepValues::PositiveWhole { 1 } else { LARGEST_DENOMINATOR },
        surd_index: 1,
        radicand: 0,
    };
    Some(Caps { values, ..caps })
}

impl Rates<'_> {
    fn of_operand(&mut self, goal: Goal) -> f64 {
        if let Some(rate) = self.known.get(&goal) {
            return *rate;
        }
        let rate = self.of_goal(goal, false);
        self.known.insert(goal, rate);
        rate
    }

    fn of_goal(&mut self, goal: Goal, is_last: bool) -> f64 {
        let mut last_steps = Vec::new();
        self.finder.steps(goal, CAUTION, &mut |step, _| {
            if !last_steps.iter().any(|known| is_same_join(*known, step)) {
                last_steps.push(step);
            }
            CAUTION
        });
        last_steps.into_iter().map(|step| self.ending_in(step, goal, is_last)).sum()
    }

    fn ending_in(&mut self, step: LastStep, goal: Goal, is_last: bool) -> f64 {
        match step {
            LastStep::Input(_) => 1.0,
            LastStep::Unary(unary, operand) => {
                let effort = features::effort(|note| {
                    steps::describe_unary(unary, note);
                    if !is_last {
                        steps::describe_held(goal.value, note);
                    }
                });
                (-effort).exp() * self.of_operand(operand)
            }
            LastStep::Binary(op, left, right) => {
                let part =
                    |goal: Goal| StepOperand { value: goal.value, numbers: self.finder.search().hands.size(goal.hand) };
                let join = Join { op, left: part(left), right: part(right), result: goal.value };
                // Beside `0×` or `1^`, any use of the other numbers will do, so there is nothing to find.
                let operands = if op.absorbs(Side::Left, left.value, goal.value) {
                    self.of_operand(left)
                } else if op.absorbs(Side::Right, right.value, goal.value) {
                    self.of_operand(right)
                } else {
                    self.of_operand(left) * self.of_operand(right)
                };
                (-features::effort(|note| join.describe(is_last, note))).exp() * operands
            }
            LastStep::Sum { .. } => {
                self.finder.formula(step).map_or(0.0, |sum| (-formula::effort(&sum, is_last)).exp())
            }
        }
    }
}

/// Whether two steps differ only in an order of operands that changes nothing.
fn is_same_join(first: LastStep, second: LastStep) -> bool {
    let (LastStep::Binary(op, a, b), LastStep::Binary(other_op, c, d)) = (first, second) else { return false };
    let may_swap = matches!(op, Op::Add | Op::Multiply) || a.value == b.value;
    op == other_op && ((a, b) == (c, d) || (may_swap && (a, b) == (d, c)))
}
