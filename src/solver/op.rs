//! The operations of the search, run forwards and backwards.

use super::value::Value;
use crate::expr::{BinaryOp, Expr, Variable};

/// The largest numerator and denominator of an exponent or root index, unless the base is 0 or ±1.
const MAX_EXPONENT: u64 = 64;
/// The numbers whose factorial may head an [`Op::FactorialRatio`]. Smaller factorials are ordinary values.
const RATIO_TOPS: std::ops::RangeInclusive<i64> = 10..=1_000;
/// The most terms of an [`Op::Count`]. The referee adds them one by one.
const MAX_COUNT: i64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    SquareRoot,
    Factorial,
}

impl Unary {
    pub const ALL: [Self; 2] = [Self::SquareRoot, Self::Factorial];

    /// The result, unless it is the operand again, as in `√1` and `2!`.
    pub fn apply(self, operand: Value) -> Option<Value> {
        match self {
            Self::SquareRoot => operand.square_root(),
            Self::Factorial => operand.factorial(),
        }
        .filter(|result| *result != operand)
    }

    pub fn operand_for(self, result: Value) -> Option<Value> {
        match self {
            Self::SquareRoot if result.is_negative() => None,
            Self::SquareRoot => result.power(Value::whole(2)),
            Self::Factorial => result.unfactorial(),
        }
        .filter(|operand| *operand != result)
    }

    pub fn formula(self, operand: Expr) -> Expr {
        match self {
            Self::SquareRoot => Expr::root(None, operand),
            Self::Factorial => Expr::factorial(operand),
        }
    }
}

/// A way to join a left value `a` and a right value `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    /// The `b`th root of `a`.
    Root,
    /// `a!/b!` in one step, so that neither factorial has to fit in a [`Value`].
    FactorialRatio,
    /// `sum(i,b,a,i/i)`, which is `a-b+1`, in one step, so that its bounds may be of any size.
    Count,
}

/// Which operand of an [`Op`] is the known one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// Puts the known operand and the other one in left-to-right order.
    pub fn arrange<T>(self, known: T, other: T) -> (T, T) {
        match self {
            Self::Left => (known, other),
            Self::Right => (other, known),
        }
    }
}

impl From<BinaryOp> for Op {
    fn from(op: BinaryOp) -> Self {
        match op {
            BinaryOp::Add => Self::Add,
            BinaryOp::Subtract => Self::Subtract,
            BinaryOp::Multiply => Self::Multiply,
            BinaryOp::Divide => Self::Divide,
            BinaryOp::Power => Self::Power,
        }
    }
}

impl Op {
    /// The sides that give different results.
    pub fn sides(self) -> &'static [Side] {
        match self {
            Self::Add | Self::Multiply => &[Side::Right],
            _ => &[Side::Right, Side::Left],
        }
    }

    #[inline]
    pub fn apply(self, a: Value, b: Value) -> Option<Value> {
        match self {
            Self::Add => a.plus(b),
            Self::Subtract => a.minus(b),
            Self::Multiply => a.times(b),
            Self::Divide => a.over(b),
            Self::Power | Self::Root if !is_small_exponent(b) && !a.is_trivial() => None,
            Self::Power => a.power(b),
            Self::Root => a.root(b),
            Self::FactorialRatio => {
                let top = a.as_whole()?;
                let bottom = b.as_whole()?;
                if !RATIO_TOPS.contains(&top) || !(2..top).contains(&bottom) {
                    return None;
                }
                (bottom + 1..=top).try_fold(1, i64::checked_mul).map(Value::whole)
            }
            Self::Count => {
                let upper = a.as_whole()?;
                let lower = b.as_whole()?;
                (lower >= 1 && upper >= lower && upper - lower < MAX_COUNT).then(|| Value::whole(upper - lower + 1))
            }
        }
    }

    /// Whether `known` gives `result` with nearly any other operand, as in `0×x`, `x^0` and `1^x`.
    pub fn absorbs(self, side: Side, known: Value, result: Value) -> bool {
        match (self, side) {
            (Self::Multiply, _) | (Self::Divide, Side::Left) => known == Value::ZERO && result == Value::ZERO,
            (Self::Power, Side::Right) => known == Value::ZERO && result == Value::ONE,
            (Self::Power, Side::Left) => {
                known.is_trivial() && (result == known || result == known.negated() && known.is_negative())
            }
            (Self::Root, Side::Left) => known.is_trivial() && result == known,
            _ => false,
        }
    }

    /// The operands that give `result` with `known`. There are two only under an even power.
    pub fn other_operands(self, side: Side, known: Value, result: Value) -> impl Iterator<Item = Value> {
        let guess = match (self, side) {
            (Self::Add, _) => result.minus(known),
            (Self::Subtract, Side::Left) => known.minus(result),
            (Self::Subtract, Side::Right) => result.plus(known),
            (Self::Multiply, _) => result.over(known),
            (Self::Divide, Side::Left) => known.over(result),
            (Self::Divide, Side::Right) => result.times(known),
            (Self::Power, Side::Left) => logarithm(known, result),
            (Self::Power, Side::Right) => known.reciprocal().and_then(|exponent| result.power(exponent)),
            (Self::Root, Side::Left) => logarithm(result, known),
            (Self::Root, Side::Right) => result.power(known),
            (Self::FactorialRatio, Side::Left) => end_of_run(known, -1, result),
            (Self::FactorialRatio, Side::Right) => {
                known.plus(Value::ONE).and_then(|first| end_of_run(first, 1, result)?.minus(Value::ONE))
            }
            (Self::Count, Side::Left) => known.minus(result).and_then(|gap| gap.plus(Value::ONE)),
            (Self::Count, Side::Right) => known.plus(result).and_then(|end| end.minus(Value::ONE)),
        };
        let mirrored = if (self, side) == (Self::Power, Side::Right) { guess.map(Value::negated) } else { None };
        guess.into_iter().chain(mirrored.filter(|value| *value != Value::ZERO)).filter(move |other| {
            let (a, b) = side.arrange(known, *other);
            self.apply(a, b) == Some(result)
        })
    }

    pub fn formula(self, a: Expr, b: Expr) -> Expr {
        let i = || Expr::variable(Variable::I);
        match self {
            Self::Add => Expr::binary(BinaryOp::Add, a, b),
            Self::Subtract => Expr::binary(BinaryOp::Subtract, a, b),
            Self::Multiply => Expr::binary(BinaryOp::Multiply, a, b),
            Self::Divide => Expr::binary(BinaryOp::Divide, a, b),
            Self::Power => Expr::binary(BinaryOp::Power, a, b),
            Self::Root => Expr::root(Some(b), a),
            Self::FactorialRatio => Self::Divide.formula(Expr::factorial(a), Expr::factorial(b)),
            Self::Count => Expr::sum(Variable::I, b, a, Self::Divide.formula(i(), i())),
        }
    }
}

pub fn is_small_exponent(value: Value) -> bool {
    value.is_rational() && value.top() <= MAX_EXPONENT && value.bottom() <= MAX_EXPONENT
}

/// A guess at the exponent that takes `base` to `power`.
fn logarithm(base: Value, power: Value) -> Option<Value> {
    let exponent = power.estimate().abs().ln() / base.estimate().abs().ln();
    (1..=MAX_EXPONENT)
        .map(|bottom| (exponent * bottom as f64, bottom))
        .take_while(|(top, _)| top.abs() < MAX_EXPONENT as f64 + 0.5)
        .find_map(|(top, bottom)| {
            let nearest = (top + 0.5_f64.copysign(top)) as i64;
            ((top - nearest as f64).abs() < 1e-9).then(|| Value::fraction(nearest, bottom))?
        })
}

/// Multiplies `first`, `first + step` and so on until they reach `product`, and gives the first number left over.
fn end_of_run(first: Value, step: i64, product: Value) -> Option<Value> {
    let mut next = first.as_whole()?;
    let product = product.as_whole()?;
    let mut so_far = 1_i64;
    while so_far < product && (2..=*RATIO_TOPS.end()).contains(&next) {
        so_far = so_far.checked_mul(next)?;
        next += step;
    }
    (so_far == product).then_some(Value::whole(next))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tables keep no formulas, so whatever is made forwards has to be found again backwards.
    #[test]
    fn every_result_leads_back_to_its_operands() {
        let wholes = [-8, -2, -1, 0, 1, 2, 3, 4, 9, 22, 24, 64, 720].map(Value::whole);
        let fractions = [(1, 2), (-2, 3), (4, 9), (5, 2)].map(|(top, bottom)| Value::fraction(top, bottom).unwrap());
        let surds = [2, 8].map(|number| Value::whole(number).square_root().unwrap());
        let values = [&wholes[..], &fractions, &surds].concat();
        let ops = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Power, Op::Root, Op::FactorialRatio, Op::Count];
        for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (*a, *b))) {
            for (op, result) in ops.iter().filter_map(|op| Some((*op, op.apply(a, b)?))) {
                for (side, known, other) in [(Side::Left, a, b), (Side::Right, b, a)] {
                    let found = op.other_operands(side, known, result).any(|operand| operand == other);
                    assert!(found || op.absorbs(side, known, result), "{op:?} {side:?} {a:?} {b:?}");
                }
            }
        }
    }
}
