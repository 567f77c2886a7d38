//! The terms of a summand at i = 1, 2, 3, …, in floating point.
//!
//! A term is kept only in the range where an `f64` tells whole from not whole with room to spare, and is NaN outside
//! it or where it is undefined. This is the one place where the search is not exact; the referee has the last word.

use std::ops::{Range, RangeInclusive};

use crate::solver::op::{Op, Unary};
use crate::solver::value::nearest_whole;

const LARGEST_WHOLE: f64 = 1e12;
const FRACTION_SIZES: RangeInclusive<f64> = 1e-4..=1e6;
const FACTORIALS: [f64; 15] = {
    let mut table = [1.0; 15];
    let mut n = 1;
    while n < table.len() {
        table[n] = table[n - 1] * n as f64;
        n += 1;
    }
    table
};

/// A bit for each term that would earn a caution. The last bit stands for all further terms too.
#[derive(Clone, Copy, Default)]
pub struct TermCautions(i64);

impl TermCautions {
    const LAST: usize = 63;

    pub fn bits(self) -> u64 {
        self.0.cast_unsigned()
    }

    fn mark(&mut self, place: usize, is_cautioned: bool) {
        self.0 |= i64::from(is_cautioned) << place.min(Self::LAST);
    }

    fn skip(self, count: usize) -> Self {
        Self(self.0 >> count.min(Self::LAST))
    }

    fn take(self, count: usize) -> Self {
        if count > Self::LAST { self } else { Self(self.0 & !(-1 << count)) }
    }

    pub fn any_in(self, places: Range<usize>) -> bool {
        self.skip(places.start).take(places.len()).0 != 0
    }
}

/// The terms that some sums can use.
#[derive(Clone)]
pub struct Window {
    /// Places counted from i = 1.
    pub used: Range<usize>,
    /// Places counted from the first one used: the terms that every one of the sums has, so must be defined.
    pub needed: Range<usize>,
}

impl Window {
    pub fn first(count: usize) -> Self {
        Self { used: 0..count, needed: 0..0 }
    }
}

#[derive(Clone, Copy)]
pub struct SummandTerms<'t> {
    pub values: &'t [f64],
    pub cautions: TermCautions,
}

/// Whether a square root that does not come out whole is kept, with a caution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Irrationals {
    Keep,
    Drop,
}

/// Works out the terms of one operation at a time, in space of its own.
#[derive(Clone)]
pub struct TermBuffer {
    values: Vec<f64>,
    needed: Range<usize>,
    irrationals: Irrationals,
}

impl SummandTerms<'_> {
    /// Whether all that are defined are whole.
    pub fn are_whole(self) -> bool {
        self.values.iter().all(|term| is_whole(*term) || term.is_nan())
    }

    /// The terms in a window, if the needed ones are defined.
    pub fn within(self, window: &Window) -> Option<Self> {
        let values = self.values.get(window.used.start..window.used.end.min(self.values.len()))?;
        let cautions = self.cautions.skip(window.used.start).take(values.len());
        are_defined(values.get(window.needed.clone())?).then_some(Self { values, cautions })
    }
}

fn are_defined(terms: &[f64]) -> bool {
    !terms.iter().fold(false, |any, term| any | term.is_nan())
}

impl TermBuffer {
    pub fn new(window: &Window, irrationals: Irrationals) -> Self {
        Self { values: vec![0.0; window.used.len()], needed: window.needed.clone(), irrationals }
    }

    pub fn joined(&mut self, op: Op, left: SummandTerms, right: SummandTerms) -> Option<SummandTerms<'_>> {
        let count = left.values.len().min(right.values.len());
        let a = &left.values[..count];
        let b = &right.values[..count];
        let cautions = TermCautions(left.cautions.0 | right.cautions.0);
        match op {
            Op::Add => self.all_at_once(a, b, cautions, |a, b| a + b),
            Op::Subtract => self.all_at_once(a, b, cautions, |a, b| a - b),
            Op::Multiply => self.all_at_once(a, b, cautions, |a, b| a * b),
            Op::Divide => self.all_at_once(a, b, cautions, |a, b| a / b),
            Op::Power => self.one_by_one(count, cautions, |place| power(a[place], b[place])),
            Op::Root => self.one_by_one(count, cautions, |place| (root(a[place], b[place]), true)),
            Op::FactorialRatio | Op::Count => None,
        }
    }

    /// The terms under a root or factorial, unless that changes none of them.
    pub fn wrapped(&mut self, unary: Unary, operand: SummandTerms) -> Option<SummandTerms<'_>> {
        let SummandTerms { values, cautions } = operand;
        let irrationals = self.irrationals;
        match unary {
            Unary::Factorial => self.one_by_one(values.len(), cautions, |place| (factorial(values[place]), true)),
            Unary::SquareRoot => {
                self.one_by_one(values.len(), cautions, |place| square_root(values[place], irrationals))
            }
        }
        .filter(|terms| terms.values.iter().zip(values).any(|(new, old)| new != old && !new.is_nan()))
    }

    #[inline]
    fn all_at_once(
        &mut self,
        a: &[f64],
        b: &[f64],
        cautions: TermCautions,
        op: impl Fn(f64, f64) -> f64,
    ) -> Option<SummandTerms<'_>> {
        self.values.iter_mut().zip(a.iter().zip(b)).for_each(|(term, (a, b))| *term = settled(op(*a, *b)));
        self.trimmed(a.len(), cautions)
    }

    /// For dear operations that mostly fail. The highest needed term is likeliest to, so it goes first.
    #[inline]
    fn one_by_one(
        &mut self,
        count: usize,
        mut cautions: TermCautions,
        term: impl Fn(usize) -> (f64, bool),
    ) -> Option<SummandTerms<'_>> {
        if !self.needed.is_empty() && term(self.needed.end - 1).0.is_nan() {
            return None;
        }
        for place in 0..count {
            let (value, is_plain) = term(place);
            self.values[place] = value;
            cautions.mark(place, !is_plain && !value.is_nan());
        }
        self.trimmed(count, cautions)
    }

    /// The terms up to the last two in a row that are defined, if the needed ones are. One alone needs no sum.
    #[inline]
    fn trimmed(&self, count: usize, cautions: TermCautions) -> Option<SummandTerms<'_>> {
        let values = &self.values[..count];
        if !are_defined(values.get(self.needed.clone())?) {
            return None;
        }
        let count = values.windows(2).rposition(are_defined)? + 2;
        Some(SummandTerms { values: &values[..count.max(self.needed.end)], cautions })
    }
}

/// Rounds away the error in a whole term, and drops a term that is out of range.
#[inline(always)]
pub fn settled(term: f64) -> f64 {
    let whole = nearest_whole(term);
    let size = term.abs();
    let is_whole = ((term - whole).abs() < 1e-10 + 1e-14 * if size < 1e6 { size } else { 1e6 })
        & (size <= LARGEST_WHOLE)
        & ((whole != 0.0) | (size < 1e-14));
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

/// The root, where it comes out whole.
#[inline]
fn root(radicand: f64, index: f64) -> f64 {
    if !(index >= 1.0 && is_whole(index) && radicand >= 0.0) {
        return f64::NAN;
    }
    let may_be_whole = || index < 40.0 && is_whole(radicand) && radicand >= (1_u64 << index as u32) as f64;
    match index {
        1.0 => radicand,
        2.0 => only_whole(radicand.sqrt()),
        _ if radicand == 0.0 || radicand == 1.0 => radicand,
        _ if may_be_whole() => {
            let guess = nearest_whole(radicand.powf(index.recip()));
            if guess.powi(index as i32) == radicand { guess } else { f64::NAN }
        }
        _ => f64::NAN,
    }
}

/// The square root, and whether it is free of cautions.
#[inline]
fn square_root(radicand: f64, irrationals: Irrationals) -> (f64, bool) {
    let root = radicand.sqrt();
    if irrationals == Irrationals::Keep { (settled(root), is_whole(root)) } else { (only_whole(root), true) }
}
