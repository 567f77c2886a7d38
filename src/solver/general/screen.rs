//! A quick look at all the joins of two summands, before any is worked out with care.
//!
//! A slow question tries over a million summands, and they make only some thousands of totals. The screen takes the six
//! arithmetic joins side by side, with few branches and no rounding. It may pass a join that is of no use, but it stops
//! none that is.

use std::ops::Range;

use super::terms::{self, Window};
use crate::solver::op::{Op, Side};
use crate::solver::value::nearest_whole;

/// The ways to join two summands, each with the side that the first takes. The arithmetic ones come first.
const JOINS: [(Op, Side); 10] = [
    (Op::Add, Side::Right),
    (Op::Subtract, Side::Right),
    (Op::Subtract, Side::Left),
    (Op::Multiply, Side::Right),
    (Op::Divide, Side::Right),
    (Op::Divide, Side::Left),
    (Op::Power, Side::Right),
    (Op::Power, Side::Left),
    (Op::Root, Side::Right),
    (Op::Root, Side::Left),
];

const LANES: usize = 6;
/// The bits of the arithmetic joins.
const ARITHMETIC: u32 = (1 << LANES) - 1;

/// A number for each arithmetic join.
type Lanes = [f64; LANES];

#[inline(always)]
fn arithmetic(first: f64, second: f64) -> Lanes {
    [second + first, second - first, first - second, second * first, second / first, first / second]
}

/// A set of joins, as a bit for each.
#[derive(Clone, Copy)]
pub struct Joins(u32);

impl Joins {
    pub fn matching(is_wanted: impl Fn(Op, Side) -> bool) -> Self {
        Self(bits(JOINS, |(op, side)| is_wanted(op, side)))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = (Op, Side)> {
        places(self.0).map(|place| JOINS[place])
    }
}

/// A bit for each item that passes a test.
#[inline(always)]
fn bits<T: Copy, const N: usize>(items: [T; N], test: impl Fn(T) -> bool) -> u32 {
    let mut bits = 0;
    for (place, item) in items.iter().enumerate() {
        bits |= u32::from(test(*item)) << place;
    }
    bits
}

#[inline(always)]
fn places(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

pub struct JoinScreen {
    /// The places of each sum in the window, by rising end.
    sums: Vec<Range<usize>>,
    /// Every sum has a term at one of these places.
    probes: Vec<usize>,
    most: f64,
    /// Before each term and after the last, the totals so far.
    running: Vec<Lanes>,
}

impl JoinScreen {
    /// For sums that total at most `most`. Only those of two terms or more can be sifted.
    pub fn new(window: &Window, sums: Vec<Range<usize>>, most: f64) -> Self {
        let mut probes = Vec::new();
        for sum in &sums {
            if !probes.last().is_some_and(|probe| sum.contains(probe)) {
                probes.push(sum.end - 1);
            }
        }
        Self { sums, probes, most, running: vec![[0.0; _]; window.used.len() + 1] }
    }

    /// Those of `joins` that are worth working out. `is_news` says whether an operation's total over the sum in a given
    /// row would be new or cheaper.
    #[inline]
    pub fn sift(
        &mut self,
        joins: Joins,
        first: &[f64],
        second: &[f64],
        is_news: impl Fn(Op, usize, f64) -> bool,
    ) -> Joins {
        let count = first.len().min(second.len());
        let (first, second) = (&first[..count], &second[..count]);
        let dear = self.powers_and_roots(joins, first, second);
        if joins.0 & ARITHMETIC == 0 {
            return Joins(dear);
        }
        let mut passed = dear | self.wrappable(joins, first, second);
        self.add_up(first, second);
        // Well above the rounding error of the running totals.
        let tolerance = 1e-6 + 1e-11 * self.most;
        for (row, sum) in self.sums.iter().enumerate().take_while(|(_, sum)| sum.end <= count) {
            let (before, after) = (self.running[sum.start], self.running[sum.end]);
            let totals: Lanes = std::array::from_fn(|lane| after[lane] - before[lane]);
            let whole = bits(totals, |total| {
                (total > 0.5) & (total < self.most + 0.5) & ((total - nearest_whole(total)).abs() < tolerance)
            });
            for lane in places(whole & joins.0 & !passed) {
                passed |= u32::from(is_news(JOINS[lane].0, row, nearest_whole(totals[lane]))) << lane;
            }
        }
        Joins(passed & joins.0)
    }

    #[inline]
    fn probes(&self, count: usize) -> impl Iterator<Item = usize> {
        self.probes.iter().copied().take_while(move |probe| *probe < count)
    }

    /// The powers and roots that may be defined all through some sum.
    #[inline]
    fn powers_and_roots(&self, joins: Joins, first: &[f64], second: &[f64]) -> u32 {
        let mut open = joins.0 & !ARITHMETIC;
        for probe in self.probes(first.len()) {
            let (a, b) = (first[probe], second[probe]);
            let is_open = |place: usize| open >> (LANES + place) & 1 == 1;
            let defined = [
                is_open(0) && terms::has_power(b, a),
                is_open(1) && terms::has_power(a, b),
                is_open(2) && terms::has_root(b, a),
                is_open(3) && terms::has_root(a, b),
            ];
            open &= !(bits(defined, |is_defined| is_defined) << LANES);
        }
        joins.0 & !ARITHMETIC & !open
    }

    /// The arithmetic joins that may take a root or a factorial all through some sum.
    #[inline]
    fn wrappable(&self, joins: Joins, first: &[f64], second: &[f64]) -> u32 {
        let at = |place: usize| match first.get(place).zip(second.get(place)) {
            Some((a, b)) => bits(arithmetic(*a, *b), terms::may_be_wrapped),
            None => 0,
        };
        // A sum that has a term has one beside it too.
        self.probes(first.len()).fold(0, |passed, probe| match at(probe) & joins.0 & !passed {
            0 => passed,
            here => passed | here & (at(probe - 1) | at(probe + 1)),
        })
    }

    #[inline]
    fn add_up(&mut self, first: &[f64], second: &[f64]) {
        // A term that no sum can use, even an undefined one, is cut to this size so that it spoils no later sum.
        let limit = terms::largest_in_a_sum(self.most);
        let mut totals: Lanes = [0.0; _];
        for ((a, b), running) in first.iter().zip(second).zip(&mut self.running[1..]) {
            for (total, term) in totals.iter_mut().zip(arithmetic(*a, *b)) {
                let term = if term < limit { term } else { limit };
                *total += if term > -limit { term } else { -limit };
            }
            *running = totals;
        }
    }
}
