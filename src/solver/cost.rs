//! How much effort a formula takes a pupil. The search minimises this, so these numbers are its taste.

use super::op::{Op, Unary};
use super::value::Value;

pub type Cost = u16;

/// Dearer than any formula without a caution, so that the cheapest answer has one only where all have.
pub const CAUTION: Cost = 4_000;
pub const UNREACHABLE: Cost = Cost::MAX;
/// The deepest nest of roots in any game.
pub const MAX_ROOT_DEPTH: u8 = 2;

const NEGATIVE: Cost = 30;
const FRACTION: Cost = 45;
const SUM: Cost = 70;

/// The effort of holding a value on the way.
pub fn of_value(value: Value) -> Cost {
    let size = 2 * bits(value.top()).saturating_sub(4) + 6 * bits(value.top()).saturating_sub(10);
    let sign = if value.is_negative() { NEGATIVE } else { 0 };
    let form = match (value.index(), value.bottom()) {
        (1, 1) => 0,
        (1, bottom) => FRACTION + 2 * bits(bottom),
        _ => CAUTION,
    };
    size + sign + form
}

pub fn of_unary(unary: Unary) -> Cost {
    match unary {
        Unary::SquareRoot => 24,
        Unary::Factorial => 28,
    }
}

/// The least that an operation costs.
pub fn of_op(op: Op) -> Cost {
    match op {
        Op::Add => 10,
        Op::Subtract => 11,
        Op::Multiply => 12,
        Op::Divide => 16,
        Op::Power => 20,
        Op::Root => 40,
        Op::FactorialRatio => 120,
        Op::Count => SUM + 30,
    }
}

/// What an operation costs on these operands: little within the times tables, more beyond.
pub fn of_step(op: Op, a: Value, b: Value) -> Cost {
    let beyond_tables = |number: u64| bits(number).saturating_sub(4);
    let extra = match op {
        Op::Multiply => 6 * beyond_tables(a.top().min(b.top())),
        Op::Divide => 4 * beyond_tables(b.top()),
        Op::Power if b.as_whole().is_none_or(i64::is_negative) => CAUTION,
        Op::Power if !a.is_trivial() && b.top() > 1 => 2 * bits(b.top() - 2) + 4 * beyond_tables(a.top()),
        Op::Count => 2 * beyond_tables(a.top()),
        _ => 0,
    };
    of_op(op) + extra
}

/// The effort of adding up a summand from `lower` to `upper`.
pub fn of_sum(lower: u16, upper: u16) -> Cost {
    SUM + 4 * bits((upper - lower).into())
}

fn bits(number: u64) -> Cost {
    (u64::BITS - number.leading_zeros()) as Cost
}

/// The least cost of something for each allowance of root depth. A cheap formula may be too deep to go under a root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs([Cost; MAX_ROOT_DEPTH as usize + 1]);

impl Costs {
    pub const UNREACHABLE: Self = Self([UNREACHABLE; _]);

    pub fn from_fn(mut within: impl FnMut(u8) -> Cost) -> Self {
        Self(std::array::from_fn(|depth| within(depth as u8)))
    }

    pub fn within(self, root_depth: u8) -> Cost {
        self.0[usize::from(root_depth)]
    }

    pub fn least(self) -> Cost {
        self.within(MAX_ROOT_DEPTH)
    }

    pub fn plus(self, cost: Cost) -> Self {
        Self(self.0.map(|own| own.saturating_add(cost)))
    }

    fn under_root(self) -> Self {
        Self::from_fn(|depth| depth.checked_sub(1).map_or(UNREACHABLE, |inner| self.within(inner)))
    }

    /// The costs of using both parts.
    pub fn and(self, other: Self) -> Self {
        Self::from_fn(|depth| self.within(depth).saturating_add(other.within(depth)))
    }

    /// The costs of two parts as the operands of `op`, without the step itself.
    pub fn joined(self, op: Op, other: Self) -> Self {
        if op == Op::Root { self.and(other).under_root() } else { self.and(other) }
    }

    pub fn wrapped(self, unary: Unary) -> Self {
        if unary == Unary::SquareRoot { self.under_root() } else { self }.plus(of_unary(unary))
    }

    /// Whether this is cheaper than `other` at some depth.
    pub fn would_improve(self, mut other: Self) -> bool {
        other.improve(self)
    }

    /// Takes whatever is cheaper in `other`, and says whether anything was.
    pub fn improve(&mut self, other: Self) -> bool {
        let before = *self;
        *self = Self::from_fn(|depth| before.within(depth).min(other.within(depth)));
        *self != before
    }
}
