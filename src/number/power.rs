//! Powers, roots and factorials.

use std::cmp::Ordering;

use dashu_base::{BitTest, Inverse, Signed, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::budget::words;
use super::terms::{Atom, Terms, remove_factor};
use super::{Budget, Real, Result, Undefined, Wholeness};

/// A power is written out up to this many bits, which holds `2^(9!)`.
const MAX_WRITTEN_BITS: usize = 400_000;
const MAX_WRITTEN_FACTORIAL: u16 = 6_000;
/// Trial division stops here, so what is left is known to be prime only below the square of this.
const TRIAL_DIVISION_LIMIT: u32 = 1_000;

impl Real {
    pub fn power(self, exponent: Self, budget: &mut Budget) -> Result<Self> {
        if let (Some(base), Self::Integer(exponent)) = (self.to_fraction(), &exponent)
            && !base.is_zero()
            && let Some(power) = written_power(&base, exponent, budget)?
        {
            return Ok(power.into());
        }
        budget.spend(300)?;
        if self == Self::ONE || exponent == Self::ONE {
            return Ok(self);
        }
        let base = self.settled(budget)?;
        let exponent = exponent.settled(budget)?;
        match base.sign(budget)? {
            Ordering::Greater => base.positive_power(&exponent, budget),
            Ordering::Equal => match exponent.sign(budget)? {
                Ordering::Greater => Ok(Self::ZERO),
                Ordering::Equal => Err(Undefined::ZeroToZero.into()),
                Ordering::Less => Err(Undefined::ZeroToNegative.into()),
            },
            Ordering::Less => {
                let keeps_sign = exponent.is_odd_as_exponent(budget)?;
                let size = base.negated().positive_power(&exponent, budget)?;
                Ok(if keeps_sign { size.negated() } else { size })
            }
        }
    }

    /// The root with an index that is known to be a positive whole number.
    pub fn root(self, index: Self, budget: &mut Budget) -> Result<Self> {
        if self.sign(budget)? != Ordering::Less {
            let exponent = index.reciprocal(budget)?;
            return self.power(exponent, budget);
        }
        if index.is_odd_as_exponent(budget)? {
            Ok(self.negated().root(index, budget)?.negated())
        } else {
            Err(Undefined::NegativeBase.into())
        }
    }

    pub fn factorial(self, budget: &mut Budget) -> Result<Self> {
        let operand = match self.wholeness(budget)? {
            Wholeness::Whole(value) => Self::Integer(value),
            Wholeness::Huge => self,
            Wholeness::NotWhole => return Err(Undefined::Factorial.into()),
        };
        match (operand.sign(budget)?, operand) {
            (Ordering::Less, _) => Err(Undefined::Factorial.into()),
            (_, Self::Integer(last)) if last <= MAX_WRITTEN_FACTORIAL.into() => {
                Ok(Self::Integer(product_of_range(&UBig::ONE, &last.unsigned_abs(), budget)?.into()))
            }
            (_, huge) => Ok(Terms::product(RBig::ONE, [(Atom::Factorial(huge), Self::ONE)], budget)?.into()),
        }
    }

    fn positive_power(self, exponent: &Self, budget: &mut Budget) -> Result<Self> {
        if *exponent == Self::ZERO {
            return Ok(Self::ONE);
        }
        let terms = Terms::from(self);
        budget.spend(8 * terms.weight())?;
        let mut coefficient = RBig::ONE;
        let mut factors = Vec::new();
        if terms.iter().len() == 1
            && let Some((powers, fraction)) = terms.iter().next()
        {
            factors.extend(powers.clone());
            let written = match exponent {
                Self::Integer(exponent) => written_power(fraction, exponent, budget)?,
                _ => None,
            };
            if let Some(written) = written {
                coefficient = written;
            } else {
                factors.extend(factorise(fraction.numerator().unsigned_abs(), exponent, budget)?);
                let below = factorise(fraction.denominator().clone(), exponent, budget)?;
                factors.extend(below.into_iter().map(|(atom, count)| (atom, count.negated())));
            }
        } else {
            factors.push((Atom::Sum(terms.clone()), Self::ONE));
        }
        for (_, power) in &mut factors {
            budget.spend(8 * exponent.weight())?;
            *power = power.clone().times(exponent.clone(), budget)?;
        }
        Ok(Terms::product(coefficient, factors, budget)?.into())
    }
}

/// `base^exponent` for a base that is not zero, unless it is too long to write out.
pub fn written_power(base: &RBig, exponent: &IBig, budget: &mut Budget) -> Result<Option<RBig>> {
    let largest = base.numerator().unsigned_abs().max(base.denominator().clone());
    let count = match usize::try_from(exponent.unsigned_abs()) {
        _ if largest.is_one() => usize::from(exponent.unsigned_abs().bit(0)),
        Ok(count) => count,
        Err(_) => return Ok(None),
    };
    let bits = (largest - UBig::ONE).bit_len().saturating_mul(count);
    if bits > MAX_WRITTEN_BITS && count > 1 {
        return Ok(None);
    }
    let length = bits as u64 / 64 + 1;
    budget.spend(80)?;
    budget.spend_product(length, length)?;
    let power = base.pow(count as _);
    Ok(Some(if exponent.is_negative() { power.inv() } else { power }))
}

/// `first × … × last`, halved again and again so that the factors stay of a size.
pub fn product_of_range(first: &UBig, last: &UBig, budget: &mut Budget) -> Result<UBig> {
    if first >= last {
        return Ok(if first == last { first.clone() } else { UBig::ONE });
    }
    let middle = (first + last) >> 1;
    let low = product_of_range(first, &middle, budget)?;
    let high = product_of_range(&(middle + UBig::ONE), last, budget)?;
    budget.spend(60)?;
    budget.spend_product(words(&low), words(&high))?;
    Ok(low * high)
}

/// Splits a positive integer into atoms with their counts, well enough to raise it to `exponent`.
fn factorise(mut number: UBig, exponent: &Real, budget: &mut Budget) -> Result<Vec<(Atom, Real)>> {
    let mut factors = Vec::new();
    for divisor in std::iter::once(2).chain((3..TRIAL_DIVISION_LIMIT).step_by(2)) {
        if number < UBig::from(divisor * divisor) {
            break;
        }
        let count = remove_factor(&mut number, &divisor.into(), budget)?;
        if count > 0 {
            factors.push((Atom::Prime(divisor.into()), Real::Integer(count.into())));
        }
    }
    if number >= UBig::from(TRIAL_DIVISION_LIMIT * TRIAL_DIVISION_LIMIT) {
        let index = exponent.to_fraction().and_then(|exponent| usize::try_from(exponent.denominator()).ok());
        if let Some(index) = index.filter(|index| (2..number.bit_len()).contains(index)) {
            let rounds = if index == 2 { 4 } else { 4 * index as u64 + 60 };
            budget.spend_product(rounds * words(&number), words(&number))?;
            let root = number.nth_root(index);
            if root.pow(index) == number {
                for (atom, count) in factorise(root, &Real::ONE, budget)? {
                    factors.push((atom, count.times(Real::Integer(index.into()), budget)?));
                }
                return Ok(factors);
            }
        }
        factors.push((Atom::Unfactored(number), Real::ONE));
    } else if !number.is_one() {
        factors.push((Atom::Prime(number), Real::ONE));
    }
    Ok(factors)
}
