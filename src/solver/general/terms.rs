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
pub struct Window {
    /// Places counted from i = 1. All others here are counted from the first of these.
    pub used: Range<usize>,
    /// The terms that every one of the sums has, so must be defined.
    needed: Range<usize>,
    /// For each place, the first start and the first end among the sums that start there or later.
    ahead: Vec<Range<usize>>,
    /// For each number of terms, the last end of a sum within them.
    behind: Vec<usize>,
}

impl Window {
    /// For every sum of at least `shortest` terms among the first `count`.
    pub fn first(count: usize, shortest: usize) -> Self {
        let ahead = (0..count).map(|start| start..start + shortest).collect();
        Self { used: 0..count, needed: 0..0, ahead, behind: (0..=count).collect() }
    }

    /// For the sums over these places, if there are any.
    pub fn of(sums: impl Iterator<Item = Range<usize>> + Clone) -> Option<Self> {
        let used = sums.clone().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
        let sums = sums.map(|sum| sum.start - used.start..sum.end - used.start);
        let shared = sums.clone().reduce(|a, b| a.start.max(b.start)..a.end.min(b.end))?;
        // The last start of any sum is where the shared terms start.
        let mut ahead = vec![usize::MAX..usize::MAX; shared.start + 1];
        let mut behind = vec![0; used.len() + 1];
        for sum in sums {
            behind[sum.end] = sum.end;
            ahead[sum.start] = sum.start..sum.end.min(ahead[sum.start].end);
        }
        for place in (0..shared.start).rev() {
            let (own, later) = (&ahead[place], &ahead[place + 1]);
            ahead[place] = own.start.min(later.start)..own.end.min(later.end);
        }
        for count in 1..behind.len() {
            behind[count] = behind[count].max(behind[count - 1]);
        }
        Some(Self { used, needed: if shared.is_empty() { 0..0 } else { shared }, ahead, behind })
    }

    /// How many of `terms` can count towards a sum.
    fn reach(&self, terms: &[f64]) -> usize {
        let terms = &terms[..self.behind[terms.len()]];
        let mut place = 0;
        let mut reach = 0;
        while let Some(next) = self.ahead.get(place).filter(|next| next.end <= terms.len()) {
            let end = next.start + terms[next.start..].iter().take_while(|term| !term.is_nan()).count();
            if end >= next.end {
                reach = self.behind[end];
            }
            place = end + 1;
        }
        reach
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
pub struct TermBuffer<'w> {
    values: Vec<f64>,
    window: &'w Window,
    irrationals: Irrationals,
}

impl SummandTerms<'_> {
    /// Whether all that are defined are whole.
    pub fn are_whole(self) -> bool {
        self.values.iter().all(|term| is_whole(*term) || term.is_nan())
    }

    /// The terms in a window, as far as its sums can use them. Summands that differ only further on then become one.
    pub fn within(self, window: &Window) -> Option<Self> {
        let values = self.values.get(window.used.start..window.used.end.min(self.values.len()))?;
        let values = &values[..window.reach(values)];
        let cautions = self.cautions.skip(window.used.start).take(values.len());
        (!values.is_empty()).then_some(Self { values, cautions })
    }
}

fn are_defined(terms: &[f64]) -> bool {
    !terms.iter().fold(false, |any, term| any | term.is_nan())
}

impl<'w> TermBuffer<'w> {
    pub fn new(window: &'w Window, irrationals: Irrationals) -> Self {
        Self { values: vec![0.0; window.used.len()], window, irrationals }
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

    /// For dear operations that mostly fail. An undefined term spoils every sum that has it, so their other terms are
    /// passed over.
    #[inline]
    fn one_by_one(
        &mut self,
        count: usize,
        mut cautions: TermCautions,
        term: impl Fn(usize) -> (f64, bool),
    ) -> Option<SummandTerms<'_>> {
        let mut place = 0;
        let mut done = 0;
        while let Some(next) = self.window.ahead.get(place).filter(|next| next.end <= count) {
            // The highest term is the likeliest to fail, so it goes first.
            if term(next.end - 1).0.is_nan() {
                place = next.end;
                continue;
            }
            self.values[done..next.start].fill(f64::NAN);
            place = next.start;
            while place < count
                && let (value, is_plain) = term(place)
                && !value.is_nan()
            {
                self.values[place] = value;
                cautions.mark(place, !is_plain);
                place += 1;
            }
            if place >= next.end {
                done = place;
            }
            place += 1;
        }
        self.trimmed(self.window.behind[done], cautions)
    }

    /// The terms up to the last two in a row that are defined, if the needed ones are. One alone needs no sum.
    #[inline]
    fn trimmed(&self, count: usize, cautions: TermCautions) -> Option<SummandTerms<'_>> {
        let values = &self.values[..count];
        if !are_defined(values.get(self.window.needed.clone())?) {
            return None;
        }
        let count = values.windows(2).rposition(are_defined)? + 2;
        Some(SummandTerms { values: &values[..count.max(self.window.needed.end)], cautions })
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

/// A term far above any total would swamp the small ones after it, so no sum has one.
pub fn largest_in_a_sum(most: f64) -> f64 {
    4.0 * most
}

/// False only if a term, once settled, has neither a factorial nor a whole square root.
#[inline(always)]
pub fn may_be_wrapped(term: f64) -> bool {
    let whole = nearest_whole(term);
    ((term - whole).abs() < 1e-7) & (whole >= 0.0) & ((whole < FACTORIALS.len() as f64) | is_whole(whole.sqrt()))
}

/// Whether [`power`] is defined. Most are not, and a test without branches tells so at less cost.
#[inline(always)]
pub fn has_power(base: f64, exponent: f64) -> bool {
    // The base's binary logarithm, to within a half.
    let twos = f64::from((base.abs().to_bits() >> 52) as i32 - 1023) + 0.5;
    let slack = 0.5 * exponent.abs();
    let may_fit = (twos * exponent - slack <= 40.0) & (twos * exponent + slack >= -14.0) & (exponent.abs() <= 40.0);
    let twelfths = 12.0 * exponent;
    let is_simple = (twelfths - nearest_whole(twelfths)).abs() < 1e-7;
    (may_fit & is_simple | (base.abs() == 1.0) | (base == 0.0)) && !power(base, exponent).0.is_nan()
}

/// Whether [`root`] is defined.
#[inline(always)]
pub fn has_root(radicand: f64, index: f64) -> bool {
    (index >= 1.0) & is_whole(index) & (radicand >= 0.0) & ((index < 40.0) | (radicand <= 1.0))
        && !root(radicand, index).is_nan()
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
