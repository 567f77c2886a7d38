//! The terms of a summand at i = 1, 2, 3, …, in floating point.
//!
//! A term is kept only in the range where an `f64` tells whole from not whole with room to spare, and is NaN outside
//! it or where it is undefined. This is the one place where the search is not exact; the referee has the last word.

use super::op::{Op, Unary};
use super::search::nearest_whole;

pub const MAX_TERMS: usize = 128;
const LARGEST_WHOLE: f64 = 1e11;
const FRACTION_SIZES: std::ops::RangeInclusive<f64> = 1e-4..=1e6;
const FACTORIALS: [f64; 15] = {
    let mut table = [1.0; 15];
    let mut n = 1;
    while n < table.len() {
        table[n] = table[n - 1] * n as f64;
        n += 1;
    }
    table
};

/// A bit for each term that would earn a caution.
pub type Cautions = u128;

#[derive(Clone, Copy)]
pub struct Terms<'t> {
    pub values: &'t [f64],
    pub cautions: Cautions,
}

/// Whether a root that does not come out whole is kept, with a caution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Irrationals {
    Keep,
    Drop,
}

impl<'t> Terms<'t> {
    pub fn first(self, count: usize) -> Self {
        Self { values: &self.values[..count.min(self.values.len())], ..self }
    }

    /// `op` term by term. There is no result unless two terms in a row are defined: one alone needs no sum.
    pub fn joined(self, op: Op, right: Terms, irrationals: Irrationals, out: &'t mut [f64]) -> Option<Self> {
        let count = self.values.len().min(right.values.len());
        let (left_values, out) = (&self.values[..count], &mut out[..count]);
        let mut cautions = self.cautions | right.cautions;
        let pairs = out.iter_mut().zip(left_values.iter().zip(right.values));
        match op {
            Op::Add => pairs.for_each(|(out, (a, b))| *out = settled(a + b)),
            Op::Subtract => pairs.for_each(|(out, (a, b))| *out = settled(a - b)),
            Op::Multiply => pairs.for_each(|(out, (a, b))| *out = settled(a * b)),
            Op::Divide => pairs.for_each(|(out, (a, b))| *out = settled(a / b)),
            Op::Power | Op::Root => {
                for (place, (out, (&a, &b))) in pairs.enumerate() {
                    let (value, is_plain) = if op == Op::Power { power(a, b) } else { root(a, b, irrationals) };
                    *out = value;
                    cautions |= Cautions::from(!is_plain && !value.is_nan()) << place;
                }
            }
            Op::FactorialRatio | Op::Count => return None,
        }
        Self::trimmed(out, cautions)
    }

    pub fn wrapped(self, unary: Unary, irrationals: Irrationals, out: &'t mut [f64]) -> Option<Self> {
        let out = &mut out[..self.values.len()];
        let mut cautions = self.cautions;
        let pairs = out.iter_mut().zip(self.values);
        match (unary, irrationals) {
            (Unary::Factorial, _) => pairs.for_each(|(out, term)| *out = factorial(*term)),
            (Unary::SquareRoot, Irrationals::Drop) => pairs.for_each(|(out, term)| *out = only_whole(term.sqrt())),
            (Unary::SquareRoot, Irrationals::Keep) => {
                for (place, (out, term)) in pairs.enumerate() {
                    *out = settled(term.sqrt());
                    cautions |= Cautions::from(!is_whole(*out) && !out.is_nan()) << place;
                }
            }
        }
        let is_new = out.iter().zip(self.values).any(|(new, old)| new != old && !new.is_nan());
        is_new.then(|| Self::trimmed(out, cautions))?
    }

    fn trimmed(values: &'t [f64], cautions: Cautions) -> Option<Self> {
        let last_pair = values.windows(2).rposition(|pair| !(pair[0] + pair[1]).is_nan())?;
        Some(Self { values: &values[..last_pair + 2], cautions })
    }
}

/// Rounds away the error in a whole term, and drops a term that is out of range.
#[inline]
pub fn settled(term: f64) -> f64 {
    let (whole, size) = (nearest_whole(term), term.abs());
    let is_whole = ((term - whole).abs() < 1e-10) & (size <= LARGEST_WHOLE) & ((whole != 0.0) | (size < 1e-14));
    let fraction = if (size >= *FRACTION_SIZES.start()) & (size <= *FRACTION_SIZES.end()) { term } else { f64::NAN };
    if is_whole { whole } else { fraction }
}

#[inline]
fn is_whole(term: f64) -> bool {
    term == nearest_whole(term)
}

#[inline]
fn only_whole(term: f64) -> f64 {
    if is_whole(term) { term } else { f64::NAN }
}

#[inline]
fn factorial(term: f64) -> f64 {
    if term >= 0.0 && term < FACTORIALS.len() as f64 && is_whole(term) { FACTORIALS[term as usize] } else { f64::NAN }
}

/// The power, and whether it is free of cautions.
#[inline]
fn power(base: f64, exponent: f64) -> (f64, bool) {
    if base.is_nan() || exponent.is_nan() || (base == 0.0 && exponent <= 0.0) {
        return (f64::NAN, true);
    }
    if !is_whole(exponent) {
        // Only halves, thirds and quarters are likely to come out whole.
        let may_be_whole = base == 1.0 || (is_whole(base) && exponent > 0.0 && is_whole(settled(exponent * 12.0)));
        return (if may_be_whole { only_whole(settled(base.powf(exponent))) } else { f64::NAN }, false);
    }
    let value = match exponent.abs() {
        _ if base == 0.0 || base == 1.0 => base,
        _ if base == -1.0 => {
            if is_whole(exponent / 2.0) {
                1.0
            } else {
                -1.0
            }
        }
        size if size > 40.0 => f64::NAN,
        _ => match base.powi(exponent as i32) {
            value if value.abs() < *FRACTION_SIZES.start() => f64::NAN,
            value => settled(value),
        },
    };
    (value, exponent >= 0.0)
}

/// The root, and whether it is free of cautions.
#[inline]
fn root(radicand: f64, index: f64, irrationals: Irrationals) -> (f64, bool) {
    if !(index >= 1.0 && is_whole(index) && radicand >= 0.0) {
        return (f64::NAN, true);
    }
    if index == 1.0 || radicand == 0.0 || radicand == 1.0 {
        return (radicand, true);
    }
    let may_be_whole = index < 40.0 && is_whole(radicand) && radicand >= (1_u64 << index as u32) as f64;
    let value = match irrationals {
        Irrationals::Keep if index < 10.0 => settled(radicand.powf(index.recip())),
        _ if index == 2.0 => only_whole(radicand.sqrt()),
        _ if may_be_whole => {
            let guess = nearest_whole(radicand.powf(index.recip()));
            if guess.powi(index as i32) == radicand { guess } else { f64::NAN }
        }
        _ => f64::NAN,
    };
    (value, is_whole(value))
}
