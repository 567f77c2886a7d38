//! The stages of the search, from what a pupil tries first to all that the solver tries. Every cap is here or in `op`.

use super::cost::{self, Cost};
use super::op::{Op, Unary};
use super::value::Value;
use crate::expr::BinaryOp;
use crate::games::{Operator, Rules};
use crate::rules::StepValues;

/// What one stage may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caps {
    pub ops: Vec<Op>,
    pub unaries: Vec<Unary>,
    pub root_depth: u8,
    pub values: ValueCaps,
    pub sums: Option<SumCaps>,
    /// An answer in hand that costs no more than this is not worth this stage's time.
    pub good_enough: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueCaps {
    pub least_whole: i64,
    pub numerator: u64,
    pub denominator: u64,
    /// The highest index of a surd.
    pub surd_index: u64,
    /// The largest numerator or denominator under a surd's root.
    pub radicand: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SumCaps {
    /// The most digits and variables, together, in a summand.
    pub leaves: usize,
    /// The highest upper bound, for a summand with 0, 1, 2 and 3 digits.
    pub upper_bound: [u16; 4],
    pub total: i64,
    /// The most roots and factorials in a row on one part of a summand. At most 3.
    pub unaries_in_a_row: usize,
    /// The most digits under a square root in a summand, where it need not come out whole. At most 1.
    pub irrational_digits: Option<usize>,
}

impl ValueCaps {
    const SMALL_WHOLE: Self = Self { least_whole: 0, numerator: 100_000, denominator: 1, surd_index: 1, radicand: 0 };
    const RATIONAL: Self =
        Self { least_whole: -i64::MAX, numerator: u64::MAX, denominator: u64::MAX, surd_index: 1, radicand: 0 };

    pub fn admits(&self, value: Value) -> bool {
        if !value.is_rational() {
            return value.index() <= self.surd_index && value.top().max(value.bottom()) <= self.radicand;
        }
        let sign_is_allowed =
            self.least_whole < 0 || !value.is_negative() && value.top() >= self.least_whole.unsigned_abs();
        sign_is_allowed && value.top() <= self.numerator && value.bottom() <= self.denominator
    }
}

impl Caps {
    /// The stages for a game, narrowest first.
    pub fn stages(rules: &Rules) -> Vec<Self> {
        let arithmetic = Self::arithmetic(rules);
        if rules.step_values == StepValues::PositiveWhole {
            let values = ValueCaps { least_whole: 1, numerator: u64::MAX, ..ValueCaps::SMALL_WHOLE };
            return vec![Self { values, ..arithmetic }];
        }
        if !arithmetic.ops.contains(&Op::Power) {
            return vec![Self { values: ValueCaps::RATIONAL, ..arithmetic }];
        }
        let familiar = arithmetic.clone().with_roots_and_factorials(rules);
        if rules.allows(Operator::Sum) {
            return [arithmetic].into_iter().chain(familiar.stages_up_to_sums()).collect();
        }
        let values = ValueCaps { surd_index: 12, radicand: u64::MAX, ..ValueCaps::RATIONAL };
        let ratio = rules.allows(Operator::Factorial).then_some(Op::FactorialRatio);
        vec![arithmetic, Self { values, ops: familiar.ops.iter().copied().chain(ratio).collect(), ..familiar }]
    }

    fn stages_up_to_sums(self) -> Vec<Self> {
        let small = ValueCaps::SMALL_WHOLE;
        let medium = ValueCaps { numerator: 10_000_000, denominator: 12, ..small };
        let wide = ValueCaps { denominator: 100_000, surd_index: 4, radicand: 1_000_000, ..ValueCaps::RATIONAL };
        let short =
            SumCaps { leaves: 2, upper_bound: [24; 4], total: 100_000, unaries_in_a_row: 1, irrational_digits: None };
        let longer = SumCaps { leaves: 3, upper_bound: [64, 48, 24, 24], total: 1_000_000, ..short };
        let broad =
            SumCaps { leaves: 4, upper_bound: [128, 64, 48, 24], total: 10_000_000, unaries_in_a_row: 2, ..short };
        let with_sums = |values, sums, good_enough| {
            let ops = [&self.ops[..], &[Op::FactorialRatio, Op::Count]].concat();
            Self { ops, values, sums: Some(sums), good_enough, ..self.clone() }
        };
        let any_plain = cost::CAUTION - 1;
        vec![
            Self { values: ValueCaps { numerator: 1_000_000, denominator: 9, ..small }, ..self.clone() },
            with_sums(small, short, 220),
            with_sums(medium, longer, any_plain),
            with_sums(wide, SumCaps { unaries_in_a_row: 3, irrational_digits: Some(0), ..broad }, any_plain),
            // The last two each go further in one direction. Both at once would take seconds.
            with_sums(medium, SumCaps { leaves: 3, upper_bound: [1_024, 1_024, 128, 0], ..broad }, any_plain),
            with_sums(medium, SumCaps { upper_bound: [9; 4], leaves: 5, ..broad }, any_plain),
        ]
    }

    fn arithmetic(rules: &Rules) -> Self {
        let ops = [BinaryOp::Add, BinaryOp::Subtract, BinaryOp::Multiply, BinaryOp::Divide, BinaryOp::Power];
        Self {
            ops: ops.into_iter().filter(|op| rules.allows(Operator::Binary(*op))).map(Op::from).collect(),
            unaries: Vec::new(),
            root_depth: rules.root_depth.min(cost::MAX_ROOT_DEPTH),
            values: ValueCaps::SMALL_WHOLE,
            sums: None,
            good_enough: 0,
        }
    }

    fn with_roots_and_factorials(mut self, rules: &Rules) -> Self {
        if rules.allows(Operator::Root) {
            self.ops.push(Op::Root);
            self.unaries.push(Unary::SquareRoot);
        }
        if rules.allows(Operator::Factorial) {
            self.unaries.push(Unary::Factorial);
        }
        Self { good_enough: 110, ..self }
    }

    /// What the constant parts of a summand may use.
    pub fn inside_a_summand(&self) -> Self {
        let ops = self.ops.iter().copied().filter(|op| *op != Op::Count).collect();
        let values = ValueCaps { least_whole: -i64::MAX, ..self.values };
        Self { ops, values, sums: None, ..self.clone() }
    }

    /// Every formula of this stage costs less than this. A stage without irrationals makes no other caution either.
    pub fn cost_limit(&self) -> Cost {
        if self.values.surd_index > 1 { cost::UNREACHABLE } else { cost::CAUTION }
    }

    /// Whether this stage is slow enough that the next ones are worth starting beside it.
    pub fn has_long_summands(&self) -> bool {
        self.sums.is_some_and(|sums| sums.leaves >= 4)
    }

    /// Whether this stage goes far in one direction, for the sake of the few questions that nothing else solves.
    pub fn is_last_resort(&self) -> bool {
        self.sums.is_some_and(|sums| sums.leaves > 4 || sums.upper_bound[0] > 128)
    }

    /// Whether the tables of all but one of `inputs` are small enough to build, as a sweep needs.
    pub fn can_sweep(&self, inputs: usize) -> bool {
        inputs <= 4 || self.sums.is_none_or(|sums| sums.leaves <= 2)
    }
}
