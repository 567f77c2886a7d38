//! The value type, and its four basic operations.

use std::cmp::Ordering;

use dashu_base::DivRem;
use dashu_int::IBig;
use dashu_ratio::RBig;

use super::budget::{signed_words, words};
use super::terms::Terms;
use super::{Budget, Result, Undefined};

/// An exact real number. `==` and the order compare forms, not sizes: see [`Real::sign`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Real {
    Integer(IBig),
    /// Never whole.
    Fraction(Box<RBig>),
    /// Has at least one atom.
    Symbolic(Box<Terms>),
}

impl From<RBig> for Real {
    fn from(value: RBig) -> Self {
        if value.is_int() { Self::Integer(value.into_parts().0) } else { Self::Fraction(value.into()) }
    }
}

impl From<u32> for Real {
    fn from(value: u32) -> Self {
        Self::Integer(value.into())
    }
}

impl Real {
    pub const ZERO: Self = Self::Integer(IBig::ZERO);
    pub const ONE: Self = Self::Integer(IBig::ONE);

    /// The value as a fraction, if it is held as one.
    pub fn to_fraction(&self) -> Option<RBig> {
        match self {
            Self::Integer(value) => Some(value.clone().into()),
            Self::Fraction(value) => Some((**value).clone()),
            Self::Symbolic(_) => None,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Integer(value) => Self::Integer(-value),
            Self::Fraction(value) => Self::Fraction((-*value).into()),
            Self::Symbolic(terms) => Self::Symbolic(terms.negated().into()),
        }
    }

    pub fn plus(self, other: Self, budget: &mut Budget) -> Result<Self> {
        match (self, other) {
            (Self::Integer(left), Self::Integer(right)) => {
                budget.spend(2 * (signed_words(&left) + signed_words(&right)))?;
                Ok(Self::Integer(left + right))
            }
            // Adding a whole number leaves a fraction in its lowest terms.
            (Self::Integer(whole), Self::Fraction(mut fraction))
            | (Self::Fraction(mut fraction), Self::Integer(whole)) => {
                budget.spend(20 + 2 * signed_words(fraction.numerator()))?;
                budget.spend_product(signed_words(&whole), words(fraction.denominator()))?;
                *fraction = std::mem::take(&mut *fraction) + whole;
                Ok(Self::Fraction(fraction))
            }
            (Self::Fraction(left), Self::Fraction(right)) => {
                budget.spend_fractions(&left, &right).map(|()| (*left + *right).into())
            }
            (left, right) => Ok(Terms::from(left).plus(right.into(), budget)?.into()),
        }
    }

    pub fn minus(self, other: Self, budget: &mut Budget) -> Result<Self> {
        self.plus(other.negated(), budget)
    }

    pub fn times(self, other: Self, budget: &mut Budget) -> Result<Self> {
        if let (Self::Integer(left), Self::Integer(right)) = (&self, &other) {
            budget.spend_product(signed_words(left), signed_words(right))?;
            return Ok(Self::Integer(left * right));
        }
        match self.to_fraction().zip(other.to_fraction()) {
            Some((left, right)) => budget.spend_fractions(&left, &right).map(|()| (left * right).into()),
            None => Ok(Terms::from(self).times(&other.into(), budget)?.into()),
        }
    }

    pub fn over(self, divisor: Self, budget: &mut Budget) -> Result<Self> {
        if divisor.sign(budget)? == Ordering::Equal {
            return Err(Undefined::DivisionByZero.into());
        }
        match (&self, &divisor) {
            (Self::Integer(left), Self::Integer(right)) => {
                budget.spend(20)?;
                budget.spend_product(2 * signed_words(left), signed_words(right))?;
                let (quotient, remainder) = left.div_rem(right);
                if remainder.is_zero() {
                    return Ok(Self::Integer(quotient));
                }
                let top = signed_words(left);
                let bottom = signed_words(right);
                budget.spend(2 * top * bottom + 12 * (top + bottom))?;
                return Ok(RBig::from_parts_signed(left.clone(), right.clone()).into());
            }
            (Self::Symbolic(left), Self::Symbolic(right)) => {
                if let Some(ratio) = left.ratio_to(right, budget)? {
                    return Ok(ratio.into());
                }
            }
            _ => {}
        }
        self.times(divisor.reciprocal(budget)?, budget)
    }

    /// One over a value that is known not to be zero.
    pub(super) fn reciprocal(self, budget: &mut Budget) -> Result<Self> {
        if let Some(fraction) = self.to_fraction() {
            return Ok(dashu_base::Inverse::inv(fraction).into());
        }
        // Clearing square roots from the divisor lets sums like 1/(√i+√(i+1)) telescope.
        if let Self::Symbolic(terms) = &self
            && let Some(conjugate) = terms.conjugate()
            && let norm @ (Self::Integer(_) | Self::Fraction(_)) = terms.times(&conjugate, budget)?.into()
            && norm != Self::ZERO
        {
            return Self::from(conjugate).over(norm, budget);
        }
        self.power(Self::ONE.negated(), budget)
    }

    /// A measure of the room that the value takes, in words.
    pub(super) fn weight(&self) -> u64 {
        match self {
            Self::Integer(value) => signed_words(value),
            Self::Fraction(value) => signed_words(value.numerator()) + words(value.denominator()),
            Self::Symbolic(terms) => terms.weight(),
        }
    }
}
