//! The numbers that the search works with: exact, and sixteen bytes each.
//!
//! A value is `±(numerator/denominator)^(1/index)` in lowest terms with the least index, so equal numbers are equal
//! structs. That covers whole numbers, fractions and surds, and is closed under products, quotients, roots and rational
//! powers. An operation gives `None` where its result is undefined, overflows, or has another form, as `1+√2` has.

use std::hash::{Hash, Hasher};

/// No root of a higher index than this is taken, other than of 0 and ±1.
const MAX_INDEX: u64 = 64;

const FACTORIALS: [i64; 21] = {
    let mut table = [1; 21];
    let mut n = 1;
    while n < table.len() {
        table[n] = table[n - 1] * n as i64;
        n += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    numerator: i64,
    denominator: u32,
    index: u8,
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let form = u64::from(self.denominator) << 8 | u64::from(self.index);
        state.write_u64(self.numerator.cast_unsigned() ^ form.rotate_left(34));
    }
}

impl Value {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(number: i64) -> Self {
        Self { numerator: number, denominator: 1, index: 1 }
    }

    /// `denominator` must be positive.
    pub fn fraction(numerator: i64, denominator: u64) -> Option<Self> {
        let common = gcd(numerator.unsigned_abs(), denominator);
        Self::from_parts(numerator < 0, numerator.unsigned_abs() / common, denominator / common, 1)
    }

    fn from_parts(negative: bool, top: u64, bottom: u64, index: u64) -> Option<Self> {
        let top = i64::try_from(top).ok()?;
        Some(Self {
            numerator: if negative { -top } else { top },
            denominator: bottom.try_into().ok()?,
            index: index.try_into().ok()?,
        })
    }

    /// The size of the numerator under the root.
    pub fn top(self) -> u64 {
        self.numerator.unsigned_abs()
    }

    /// The denominator under the root.
    pub fn bottom(self) -> u64 {
        self.denominator.into()
    }

    pub fn index(self) -> u64 {
        self.index.into()
    }

    pub fn as_whole(self) -> Option<i64> {
        (self.denominator == 1 && self.index == 1).then_some(self.numerator)
    }

    pub fn is_rational(self) -> bool {
        self.index == 1
    }

    pub fn is_negative(self) -> bool {
        self.numerator < 0
    }

    /// Whether this is 0, 1 or −1, whose powers never grow.
    pub fn is_trivial(self) -> bool {
        self.top() <= 1 && self.denominator == 1
    }

    pub fn estimate(self) -> f64 {
        let radicand = self.numerator as f64 / f64::from(self.denominator);
        match self.index {
            1 => radicand,
            2 => radicand.abs().sqrt().copysign(radicand),
            index => radicand.abs().powf(f64::from(index).recip()).copysign(radicand),
        }
    }

    pub fn negated(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }

    pub fn reciprocal(self) -> Option<Self> {
        (self != Self::ZERO).then(|| Self::from_parts(self.is_negative(), self.bottom(), self.top(), self.index()))?
    }

    #[inline]
    pub fn plus(self, other: Self) -> Option<Self> {
        match (self.as_whole(), other.as_whole()) {
            (Some(a), Some(b)) => a.checked_add(b).filter(|sum| *sum != i64::MIN).map(Self::whole),
            (Some(0), _) => Some(other),
            (_, Some(0)) => Some(self),
            _ if self.index != other.index => None,
            _ if self.is_rational() => self.plus_fraction(other),
            // Surds add up only where one is a rational multiple of the other.
            _ => other.over(self).filter(|ratio| ratio.is_rational())?.plus_fraction(Self::ONE)?.times(self),
        }
    }

    fn plus_fraction(self, other: Self) -> Option<Self> {
        let left = self.numerator.checked_mul(other.denominator.into())?;
        let right = other.numerator.checked_mul(self.denominator.into())?;
        let top = left.checked_add(right)?;
        let bottom = self.bottom() * other.bottom();
        if self.denominator == 1 || other.denominator == 1 {
            return Self::from_parts(top < 0, top.unsigned_abs(), bottom, 1);
        }
        Self::fraction(top, bottom)
    }

    #[inline]
    pub fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.negated())
    }

    #[inline]
    pub fn times(self, other: Self) -> Option<Self> {
        match (self.as_whole(), other.as_whole()) {
            (Some(a), Some(b)) => a.checked_mul(b).filter(|product| *product != i64::MIN).map(Self::whole),
            _ => self.times_parts(other.is_negative(), other.top(), other.bottom(), other.index()),
        }
    }

    #[inline]
    pub fn over(self, other: Self) -> Option<Self> {
        (other != Self::ZERO)
            .then(|| self.times_parts(other.is_negative(), other.bottom(), other.top(), other.index()))?
    }

    fn times_parts(self, negative: bool, mut top: u64, mut bottom: u64, other_index: u64) -> Option<Self> {
        if self.numerator == 0 || top == 0 {
            return Some(Self::ZERO);
        }
        let mut own_top = self.top();
        let mut own_bottom = self.bottom();
        let mut index = self.index();
        if index != other_index {
            let common = gcd(index, other_index);
            let own_power = (other_index / common) as u32;
            let other_power = (index / common) as u32;
            own_top = own_top.checked_pow(own_power)?;
            own_bottom = own_bottom.checked_pow(own_power)?;
            top = top.checked_pow(other_power)?;
            bottom = bottom.checked_pow(other_power)?;
            index *= u64::from(own_power);
        }
        let (own_top, bottom) = cancel(own_top, bottom);
        let (top, own_bottom) = cancel(top, own_bottom);
        let (top, bottom, index) = least_index(own_top.checked_mul(top)?, own_bottom.checked_mul(bottom)?, index)?;
        Self::from_parts(self.is_negative() != negative, top, bottom, index)
    }

    pub fn power(self, exponent: Self) -> Option<Self> {
        if !exponent.is_rational() || (self.is_negative() && exponent.bottom().is_multiple_of(2)) {
            return None;
        }
        if self == Self::ZERO {
            return (exponent.numerator > 0).then_some(self);
        }
        let negative = self.is_negative() && exponent.top() % 2 == 1;
        if self.is_trivial() || exponent == Self::ZERO {
            return Self::from_parts(negative, 1, 1, 1);
        }
        let (power, index) = cancel(exponent.top(), exponent.bottom() * self.index());
        let (top, bottom, index) = least_index(self.top(), self.bottom(), index)?;
        let power = u32::try_from(power).ok().filter(|power| *power < u64::BITS)?;
        let (top, bottom) = if exponent.is_negative() { (bottom, top) } else { (top, bottom) };
        Self::from_parts(negative, top.checked_pow(power)?, bottom.checked_pow(power)?, index)
    }

    pub fn root(self, index: Self) -> Option<Self> {
        index.as_whole().filter(|index| *index > 0)?;
        self.power(index.reciprocal()?)
    }

    pub fn square_root(self) -> Option<Self> {
        self.power(Self { numerator: 1, denominator: 2, index: 1 })
    }

    pub fn factorial(self) -> Option<Self> {
        FACTORIALS.get(usize::try_from(self.as_whole()?).ok()?).copied().map(Self::whole)
    }

    /// The least number whose factorial this is.
    pub fn unfactorial(self) -> Option<Self> {
        let number = self.as_whole()?;
        let place = FACTORIALS.iter().position(|factorial| *factorial >= number)?;
        (FACTORIALS[place] == number).then_some(Self::whole(place as i64))
    }
}

/// The nearest whole number, for sizes below 2^51. `f64::round` is a library call on plain x86-64.
#[inline]
pub fn nearest_whole(number: f64) -> f64 {
    const SHIFT: f64 = 1.5 * (1_u64 << 52) as f64;
    (number + SHIFT) - SHIFT
}

#[inline]
pub fn is_nearly_whole(number: f64) -> bool {
    (number - nearest_whole(number)).abs() <= 1e-9 * number.abs().max(1.0)
}

fn gcd(a: u64, b: u64) -> u64 {
    let small = a.min(b);
    let large = a.max(b);
    if small <= 1 {
        return if small == 0 { large } else { 1 };
    }
    // One division first, because the two mostly differ greatly in size.
    let mut a = small;
    let mut b = large % small;
    if b == 0 {
        return a;
    }
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    while b != 0 {
        b >>= b.trailing_zeros();
        let difference = a.abs_diff(b);
        a = a.min(b);
        b = difference;
    }
    a << twos
}

fn cancel(a: u64, b: u64) -> (u64, u64) {
    match gcd(a, b) {
        1 => (a, b),
        common => (a / common, b / common),
    }
}

/// Takes as much of the root as comes out exactly: the sixth root of 8 is the square root of 2.
fn least_index(mut top: u64, mut bottom: u64, mut index: u64) -> Option<(u64, u64, u64)> {
    if index > MAX_INDEX {
        return None;
    }
    let mut untried = index;
    let mut factor = 2;
    while untried > 1 {
        if !untried.is_multiple_of(factor) {
            factor += 1;
            continue;
        }
        untried /= factor;
        if let Some(roots) = exact_root(top, factor).and_then(|top| Some((top, exact_root(bottom, factor)?))) {
            (top, bottom) = roots;
            index /= factor;
        }
    }
    Some((top, bottom, index))
}

fn exact_root(number: u64, index: u64) -> Option<u64> {
    if number <= 1 {
        return Some(number);
    }
    // In a perfect power the twos come in whole groups, which rules out many numbers cheaply.
    if u64::from(number.ilog2()) < index || !u64::from(number.trailing_zeros()).is_multiple_of(index) {
        return None;
    }
    let estimate = if index == 2 { (number as f64).sqrt() } else { (number as f64).powf((index as f64).recip()) };
    let root = (estimate + 0.5) as u64;
    (root.checked_pow(index as u32) == Some(number)).then_some(root)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn root(index: i64, radicand: i64) -> Value {
        Value::whole(radicand).root(Value::whole(index)).unwrap()
    }

    #[test]
    fn surds_cancel_exactly() {
        assert_eq!(root(2, 2).times(root(2, 8)), Some(Value::whole(4)));
        assert_eq!(root(2, 2).over(root(2, 8)), Value::fraction(1, 2));
        assert_eq!(root(2, 2).plus(root(2, 8)), Some(root(2, 18)));
        assert_eq!(root(2, 8).minus(root(2, 8)), Some(Value::ZERO));
        assert_eq!(root(6, 8), root(2, 2));
        assert_eq!(root(2, 2).times(root(6, 5)).unwrap().power(Value::whole(6)), Some(Value::whole(40)));
    }

    #[test]
    fn what_the_rules_leave_undefined_has_no_value() {
        assert_eq!(Value::ZERO.power(Value::ZERO), None);
        assert_eq!(Value::ZERO.power(Value::whole(-1)), None);
        assert_eq!(Value::ONE.over(Value::ZERO), None);
        assert_eq!(Value::whole(-4).square_root(), None);
        assert_eq!(Value::whole(-1).factorial(), None);
        assert_eq!(Value::whole(8).root(Value::ZERO), None);
        assert_eq!(root(3, -8), Value::whole(-2));
    }

    #[test]
    fn overflow_gives_no_value() {
        assert_eq!(Value::whole(2).power(Value::whole(63)), None);
        assert_eq!(Value::whole(-(1 << 62)).times(Value::whole(2)), None);
        assert_eq!(Value::whole(21).factorial(), None);
    }
}
