//! Questions about a value that its form alone does not answer: its sign, and whether it is whole.
//!
//! Intervals can show that a value is not zero. To show that it *is* zero takes a separation bound:
//! a value built from integers by `+ − × ÷` and roots is a quotient of two algebraic integers of
//! degree at most `D`, the product of the root indices, whose conjugates are at most `2^h`. Such a
//! quotient is 0 or at least `2^(−hD)` in size, and if it is rational its denominator is at most
//! `2^(hD)` (Burnikel, Funke, Mehlhorn, Schirra and Schmitt, 2001).

use std::cmp::Ordering;
use std::collections::BTreeMap;

use dashu_base::{Abs, BitTest, Gcd, UnsignedAbs};
use dashu_float::Repr;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::interval::{bounds, magnitude, to_fraction};
use super::terms::{Atom, Terms};
use super::{Budget, NumberError, Real, Result, Undefined};

/// The precisions that are tried in turn, in bits.
const PRECISIONS: [usize; 5] = [96, 320, 1_024, 4_096, 16_384];
/// Finding a hidden fraction is tried only while the separation bound is this small.
const MAX_FRACTION_SEARCH_BITS: usize = 1_500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wholeness {
    Whole(IBig),
    /// Whole, but too long to write out.
    Huge,
    NotWhole,
}

enum Rationality {
    Rational(RBig),
    Irrational,
    Unknown,
}

impl Real {
    /// How the value compares with zero.
    pub fn sign(&self, budget: &mut Budget) -> Result<Ordering> {
        match self {
            Self::Integer(value) => Ok(value.cmp(&IBig::ZERO)),
            Self::Fraction(value) => Ok(value.numerator().cmp(&IBig::ZERO)),
            Self::Symbolic(terms) => sign(terms, budget),
        }
    }

    pub fn wholeness(&self, budget: &mut Budget) -> Result<Wholeness> {
        let terms = match self {
            Self::Integer(value) => return Ok(Wholeness::Whole(value.clone())),
            Self::Fraction(_) => return Ok(Wholeness::NotWhole),
            Self::Symbolic(terms) => terms,
        };
        budget.spend(terms.weight())?;
        if is_sum_of_radicals(terms) {
            return Ok(Wholeness::NotWhole);
        }
        if is_built_of_whole_numbers(terms, budget) {
            return Ok(Wholeness::Huge);
        }
        let (low, high) = narrowed(terms, 2, budget)?;
        let nearest = ((low + high) / RBig::from(2)).round();
        let is_whole = self.clone().minus(Self::Integer(nearest.clone()), budget)?.sign(budget)?.is_eq();
        Ok(if is_whole { Wholeness::Whole(nearest) } else { Wholeness::NotWhole })
    }

    /// Whether a root or an irrational power is left in the value.
    pub fn has_radical(&self, budget: &mut Budget) -> bool {
        let Self::Symbolic(terms) = self else { return false };
        has_radical(terms, budget)
    }

    /// A fraction within 2^-20 of the value, to show and never to judge by.
    pub fn approximation(&self, budget: &mut Budget) -> Result<RBig> {
        match self {
            Self::Symbolic(terms) => Ok(narrowed(terms, 20, budget)?.0),
            rational => Ok(rational.to_fraction().unwrap_or_default()),
        }
    }

    /// The same value, as a plain fraction where it can be shown to be one.
    pub fn settled(self, budget: &mut Budget) -> Result<Self> {
        let Self::Symbolic(terms) = &self else { return Ok(self) };
        Ok(match rationality(terms, budget)? {
            Rationality::Rational(value) => value.into(),
            Rationality::Irrational | Rationality::Unknown => self,
        })
    }

    /// Whether a negative base stays negative under this exponent. Fails where it takes no such exponent.
    pub(super) fn is_odd_as_exponent(&self, budget: &mut Budget) -> Result<bool> {
        let fraction = match self {
            Self::Symbolic(terms) if is_built_of_whole_numbers(terms, budget) => return Ok(is_odd(terms)),
            Self::Symbolic(terms) => match rationality(terms, budget)? {
                Rationality::Rational(value) => value,
                Rationality::Irrational => return Err(Undefined::NegativeBase.into()),
                Rationality::Unknown => return Err(NumberError::TooLarge),
            },
            rational => rational.to_fraction().unwrap_or_default(),
        };
        if fraction.denominator().bit(0) {
            Ok(fraction.numerator().bit(0))
        } else {
            Err(Undefined::NegativeBase.into())
        }
    }
}

fn sign(terms: &Terms, budget: &mut Budget) -> Result<Ordering> {
    budget.spend(terms.weight())?;
    let mut signs = terms.iter().map(|(_, coefficient)| coefficient.numerator().cmp(&IBig::ZERO));
    let first = signs.next().unwrap_or(Ordering::Equal);
    if signs.all(|sign| sign == first) {
        return Ok(first);
    }
    let separation = separation_bits(terms).and_then(|bits| isize::try_from(bits).ok());
    for precision in PRECISIONS {
        let (low, high) = bounds(terms, precision, budget)?;
        let size = magnitude(&low).max(magnitude(&high));
        if low > Repr::zero() && magnitude(&low) > isize::MIN {
            return Ok(Ordering::Greater);
        } else if high < Repr::zero() && magnitude(&high) > isize::MIN {
            return Ok(Ordering::Less);
        } else if separation.is_some_and(|bits| size < -bits) {
            return Ok(Ordering::Equal);
        } else if size == isize::MAX && precision > PRECISIONS[1] {
            break;
        }
    }
    Err(NumberError::TooLarge)
}

/// Two fractions, less than `2^-bits` apart, with the value strictly between them.
fn narrowed(terms: &Terms, bits: usize, budget: &mut Budget) -> Result<(RBig, RBig)> {
    let margin = RBig::from_parts(IBig::ONE, UBig::ONE << (bits + 2));
    for precision in PRECISIONS.into_iter().filter(|precision| *precision > bits + 8) {
        let (low, high) = bounds(terms, precision, budget)?;
        if magnitude(&low).max(magnitude(&high)) < precision as isize {
            let low = to_fraction(&low, precision);
            let high = to_fraction(&high, precision);
            if (&high - &low).abs() < margin {
                return Ok((low - &margin, high + &margin));
            }
        }
    }
    Err(NumberError::TooLarge)
}

fn rationality(terms: &Terms, budget: &mut Budget) -> Result<Rationality> {
    budget.spend(4 * terms.weight())?;
    if is_sum_of_radicals(terms) {
        return Ok(Rationality::Irrational);
    }
    let Some(bits) = separation_bits(terms).filter(|bits| *bits <= MAX_FRACTION_SEARCH_BITS) else {
        return Ok(Rationality::Unknown);
    };
    // So narrow a gap holds at most one fraction with a small enough denominator, and that is its simplest.
    let (low, high) = narrowed(terms, 2 * bits + 1, budget)?;
    budget.spend(20_000 + 400 * bits as u64)?;
    let candidate = RBig::simplest_in(low, high);
    let is_equal = candidate.denominator().bit_len() <= bits + 1
        && Real::from(terms.clone()).minus(candidate.clone().into(), budget)?.sign(budget)?.is_eq();
    Ok(if is_equal { Rationality::Rational(candidate) } else { Rationality::Irrational })
}

/// Different products of roots of primes are linearly independent (Besicovitch), so such a sum is irrational.
fn is_sum_of_radicals(terms: &Terms) -> bool {
    terms.iter().flat_map(|(powers, _)| powers).all(|factor| match factor {
        (Atom::Prime(_), Real::Fraction(exponent)) => exponent.floor().is_zero(),
        _ => false,
    })
}

fn is_built_of_whole_numbers(terms: &Terms, budget: &mut Budget) -> bool {
    terms.iter().all(|(powers, coefficient)| {
        coefficient.is_int()
            && powers.iter().all(|(atom, exponent)| {
                !matches!(atom, Atom::Sum(inner) if !is_built_of_whole_numbers(inner, budget))
                    && is_plainly_whole(exponent, budget)
                    && exponent.sign(budget) == Ok(Ordering::Greater)
            })
    })
}

fn is_plainly_whole(value: &Real, budget: &mut Budget) -> bool {
    match value {
        Real::Integer(_) => true,
        Real::Fraction(_) => false,
        Real::Symbolic(terms) => is_built_of_whole_numbers(terms, budget),
    }
}

fn has_radical(terms: &Terms, budget: &mut Budget) -> bool {
    terms.iter().flat_map(|(powers, _)| powers).any(|(atom, exponent)| {
        !is_plainly_whole(exponent, budget) || matches!(atom, Atom::Sum(inner) if has_radical(inner, budget))
    })
}

/// The parity of terms that are built of whole numbers.
fn is_odd(terms: &Terms) -> bool {
    let is_odd_atom = |atom: &Atom| match atom {
        Atom::Prime(value) | Atom::Unfactored(value) => value.bit(0),
        Atom::Sum(inner) => is_odd(inner),
        Atom::Factorial(_) => false,
    };
    terms.iter().filter(|(powers, c)| c.numerator().bit(0) && powers.keys().all(is_odd_atom)).count() % 2 == 1
}

/// `h × D` of the separation bound, where there is one.
fn separation_bits(terms: &Terms) -> Option<usize> {
    let mut indices = BTreeMap::new();
    let height = height(terms, &mut indices)?;
    indices.values().try_fold(height, |bits, index| bits.checked_mul(usize::try_from(index).ok()?))
}

/// `h`, while gathering for each atom the one root index that all its powers share.
fn height<'a>(terms: &'a Terms, indices: &mut BTreeMap<&'a Atom, UBig>) -> Option<usize> {
    let mut total = 0_usize;
    for (powers, coefficient) in terms.iter() {
        let own = coefficient.numerator().unsigned_abs().bit_len().max(coefficient.denominator().bit_len());
        total = total.checked_add(own + 1)?;
        for (atom, exponent) in powers {
            let exponent = exponent.to_fraction()?;
            let base = match atom {
                Atom::Prime(value) | Atom::Unfactored(value) => value.bit_len(),
                Atom::Sum(inner) => height(inner, indices)?,
                Atom::Factorial(_) => return None,
            };
            let count = usize::try_from(exponent.numerator().clone().abs()).ok()?;
            total = total.checked_add(base.checked_mul(count)?)?;
            let index = indices.entry(atom).or_insert(UBig::ONE);
            *index *= exponent.denominator() / (&*index).gcd(exponent.denominator());
        }
    }
    Some(total)
}
