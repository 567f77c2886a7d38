//! Sums of terms, each a fraction times powers of positive atoms, kept in a form where equal parts meet.

use std::collections::BTreeMap;

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::budget::{signed_words, words};
use super::power::{product_of_range, written_power};
use super::{Budget, Real, Result};

/// A sum is multiplied out up to this power, and stays an atom beyond it.
const MAX_EXPANDED_POWER: u8 = 32;
/// Two huge factorials cancel when their operands are at most this far apart.
const MAX_FACTORIAL_GAP: u16 = 1_000;
/// What one atom or term weighs, in words, besides the numbers in it.
const ENTRY_WEIGHT: u64 = 40;

/// A positive number that is raised to a power instead of being worked out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Prime(UBig),
    /// What is left of an integer after its small primes are taken out.
    Unfactored(UBig),
    /// Two terms or more.
    Sum(Terms),
    Factorial(Real),
}

/// Atoms with their exponents, none of which is zero.
pub type Powers = BTreeMap<Atom, Real>;

/// Products of powers with their coefficients, none of which is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms(BTreeMap<Powers, RBig>);

impl From<Real> for Terms {
    fn from(value: Real) -> Self {
        match value {
            Real::Symbolic(terms) => *terms,
            rational => {
                Self(rational.to_fraction().filter(|c| !c.is_zero()).map(|c| (Powers::new(), c)).into_iter().collect())
            }
        }
    }
}

impl From<Terms> for Real {
    fn from(terms: Terms) -> Self {
        if terms.0.keys().all(Powers::is_empty) { terms.constant().into() } else { Self::Symbolic(terms.into()) }
    }
}

impl Terms {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Powers, &RBig)> {
        self.0.iter()
    }

    fn constant(&self) -> RBig {
        self.0.get(&Powers::new()).cloned().unwrap_or_default()
    }

    pub fn negated(mut self) -> Self {
        self.0.values_mut().for_each(|coefficient| *coefficient = -&*coefficient);
        self
    }

    pub fn weight(&self) -> u64 {
        let fraction_weight = |c: &RBig| signed_words(c.numerator()) + words(c.denominator());
        self.iter().map(|(powers, coefficient)| powers_weight(powers) + fraction_weight(coefficient)).sum()
    }

    /// `a − b` for `a + b`.
    pub fn conjugate(&self) -> Option<Self> {
        let mut conjugate = (self.0.len() == 2).then(|| self.clone())?;
        let last = conjugate.0.values_mut().next_back()?;
        *last = -&*last;
        Some(conjugate)
    }

    pub fn plus(mut self, other: Self, budget: &mut Budget) -> Result<Self> {
        for (powers, coefficient) in other.0 {
            budget.spend(8 * powers_weight(&powers))?;
            let total = match self.0.remove(&powers) {
                Some(held) => budget.spend_fractions(&held, &coefficient).map(|()| held + coefficient)?,
                None => coefficient,
            };
            if !total.is_zero() {
                self.0.insert(powers, total);
            }
        }
        Ok(self)
    }

    pub fn times(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let mut product = Self::default();
        for (left_powers, left) in self.iter() {
            for (right_powers, right) in other.iter() {
                budget.spend(8 * (powers_weight(left_powers) + powers_weight(right_powers)))?;
                budget.spend_fractions(left, right)?;
                let factors = left_powers.iter().chain(right_powers).map(|(atom, power)| (atom.clone(), power.clone()));
                product = product.plus(Self::product(left * right, factors, budget)?, budget)?;
            }
        }
        Ok(product)
    }

    /// The fraction that `other` must be multiplied by to give this, if there is one.
    pub fn ratio_to(&self, other: &Self, budget: &mut Budget) -> Result<Option<RBig>> {
        budget.spend(self.weight())?;
        if !self.0.keys().eq(other.0.keys()) {
            return Ok(None);
        }
        let mut ratios = Vec::new();
        for (left, right) in self.0.values().zip(other.0.values()) {
            let right = dashu_base::Inverse::inv(right);
            budget.spend_fractions(left, &right)?;
            ratios.push(left * right);
        }
        ratios.dedup();
        Ok(if ratios.len() == 1 { ratios.pop() } else { None })
    }

    /// `coefficient` times the `factors`, with every power that can be written out moved into the coefficient.
    pub fn product(
        mut coefficient: RBig,
        factors: impl IntoIterator<Item = (Atom, Real)>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut gathered = Powers::new();
        for (atom, exponent) in factors {
            let held = gathered.remove(&atom).unwrap_or(Real::ZERO);
            gathered.insert(atom, held.plus(exponent, budget)?);
        }
        let mut multipliers = cancel_factorials(&mut gathered, budget)?;
        let mut powers = Powers::new();
        for (atom, mut exponent) in gathered {
            budget.spend(10 * ENTRY_WEIGHT)?;
            match &atom {
                Atom::Prime(base) | Atom::Unfactored(base) => {
                    exponent = trade_with_coefficient(base, exponent, &mut coefficient, budget)?;
                }
                Atom::Sum(sum) => {
                    let whole = exponent.to_fraction().and_then(|exponent| u8::try_from(exponent.floor()).ok());
                    if let Some(whole) = whole.filter(|whole| *whole <= MAX_EXPANDED_POWER) {
                        budget.spend(8 * u64::from(whole) * sum.weight())?;
                        multipliers.extend(std::iter::repeat_n(sum.clone(), whole.into()));
                        exponent = exponent.minus(u32::from(whole).into(), budget)?;
                    }
                }
                Atom::Factorial(_) => {}
            }
            if exponent != Real::ZERO {
                powers.insert(atom, exponent);
            }
        }
        let term = Self(BTreeMap::from([(powers, coefficient)]));
        multipliers.iter().try_fold(term, |product, multiplier| product.times(multiplier, budget))
    }
}

fn powers_weight(powers: &Powers) -> u64 {
    let atom_weight = |atom: &Atom| match atom {
        Atom::Prime(base) | Atom::Unfactored(base) => words(base),
        Atom::Sum(terms) => terms.weight(),
        Atom::Factorial(operand) => operand.weight(),
    };
    ENTRY_WEIGHT + powers.iter().map(|(atom, power)| ENTRY_WEIGHT + atom_weight(atom) + power.weight()).sum::<u64>()
}

/// Moves the whole part of `base^exponent` into the coefficient and returns the exponent that is left.
/// A power too large for that takes in the coefficient's factors instead, so that equal values look alike.
fn trade_with_coefficient(
    base: &UBig,
    mut exponent: Real,
    coefficient: &mut RBig,
    budget: &mut Budget,
) -> Result<Real> {
    for has_absorbed in [false, true] {
        let whole = match &exponent {
            Real::Symbolic(terms) => terms.constant().floor(),
            rational => rational.to_fraction().unwrap_or_default().floor(),
        };
        if let Some(power) = written_power(&base.clone().into(), &whole, budget)? {
            budget.spend_fractions(coefficient, &power)?;
            *coefficient *= power;
            return exponent.minus(Real::Integer(whole), budget);
        }
        if !has_absorbed {
            let (numerator, mut denominator) = std::mem::take(coefficient).into_parts();
            let (sign, mut numerator) = numerator.into_parts();
            let above = remove_factor(&mut numerator, base, budget)?;
            let below = remove_factor(&mut denominator, base, budget)?;
            budget.spend(2 * words(&numerator) * words(&denominator))?;
            *coefficient = RBig::from_parts(IBig::from_parts(sign, numerator), denominator);
            exponent = exponent.plus(Real::Integer(IBig::from(above) - IBig::from(below)), budget)?;
        }
    }
    Ok(exponent)
}

/// Divides `number` by `factor` as often as it goes, and says how often.
pub fn remove_factor(number: &mut UBig, factor: &UBig, budget: &mut Budget) -> Result<usize> {
    budget.spend(20)?;
    budget.spend_product(3 * words(number), words(factor))?;
    if !(&*number % factor).is_zero() {
        return Ok(0);
    }
    if factor.bit_len() > 2 || factor.bit(0) {
        budget.spend_product(4 * words(number), words(number))?;
    }
    Ok(number.remove(factor).unwrap_or(0))
}

/// Rewrites `a!` as `b! × (b+1)…a` where `b!` stands on the other side of the fraction bar.
fn cancel_factorials(powers: &mut Powers, budget: &mut Budget) -> Result<Vec<Terms>> {
    let written: Vec<(IBig, IBig)> = powers
        .iter()
        .filter_map(|factor| match factor {
            (Atom::Factorial(Real::Integer(operand)), Real::Integer(power)) => Some((operand.clone(), power.clone())),
            _ => None,
        })
        .collect();
    let [(small, small_power), (large, large_power)] = written.as_slice() else { return Ok(Vec::new()) };
    let is_near = large - small <= MAX_FACTORIAL_GAP.into();
    if !is_near || *small_power != -large_power {
        return Ok(Vec::new());
    }
    let ratio = product_of_range(&(small + IBig::ONE).unsigned_abs(), &large.unsigned_abs(), budget)?;
    for operand in [small, large] {
        powers.remove(&Atom::Factorial(Real::Integer(operand.clone())));
    }
    Ok(vec![Real::Integer(ratio.into()).power(Real::Integer(large_power.clone()), budget)?.into()])
}
