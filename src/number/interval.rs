//! Bounds on a value, by floats that are always rounded outwards.

use dashu_base::{BitTest, Signed, UnsignedAbs};
use dashu_float::round::mode::{Down, Up};
use dashu_float::{Context, Repr};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::terms::{Atom, Powers, Terms};
use super::{Budget, NumberError, Real, Result};

type Float = Repr<2>;

/// Sizes beyond 2 to this power, or below its reciprocal, are only known to be so.
/// The exponent of a product of two such sizes must fit in 32 bits, so that every machine gives the same verdict.
const MAX_MAGNITUDE: isize = 1 << 28;
/// Roots with a larger index go by repeated square roots.
const MAX_DIRECT_INDEX: usize = 24;
/// Any other exponent is followed to this many binary places.
const MAX_EXPONENT_PLACES: usize = 1_024;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Low,
    High,
}

impl Side {
    fn opposite(self) -> Self {
        if self == Self::Low { Self::High } else { Self::Low }
    }
}

/// Bounds values from one side, to a number of bits. A bound may be infinite.
struct Bounder<'a> {
    precision: usize,
    budget: &'a mut Budget,
}

/// The floats between which `terms` lies.
pub fn bounds(terms: &Terms, precision: usize, budget: &mut Budget) -> Result<(Float, Float)> {
    let mut bounder = Bounder { precision, budget };
    Ok((bounder.terms(terms, Side::Low)?, bounder.terms(terms, Side::High)?))
}

/// A number of bits `m` with `|value| < 2^m`.
pub fn magnitude(value: &Float) -> isize {
    match value {
        _ if value.is_infinite() => isize::MAX,
        _ if value.significand().is_zero() => isize::MIN,
        _ => value.exponent() + value.significand().unsigned_abs().bit_len() as isize,
    }
}

/// The exact value of a bound whose magnitude is modest. One nearer to 0 than `2^-precision` is taken as 0.
pub fn to_fraction(value: &Float, precision: usize) -> RBig {
    match value.exponent() {
        _ if magnitude(value) < -(precision as isize) => RBig::ZERO,
        exponent @ 0.. => (value.significand() << exponent.unsigned_abs()).into(),
        exponent => RBig::from_parts(value.significand().clone(), UBig::ONE << exponent.unsigned_abs()),
    }
}

/// Runs one float operation rounded towards `$side`.
macro_rules! rounded {
    ($bounder:ident, $side:expr, $operation:ident($($argument:expr),*)) => {{
        let words = $bounder.precision as u64 / 64 + 1;
        $bounder.budget.spend(500 + 40 * words + 3 * words * words)?;
        match $side {
            Side::Low => Context::<Down>::new($bounder.precision).$operation($($argument),*).map(|r| r.value().into_repr()),
            Side::High => Context::<Up>::new($bounder.precision).$operation($($argument),*).map(|r| r.value().into_repr()),
        }
        .map_err(|_| NumberError::TooLarge)
    }};
}

fn power_of_two(exponent: isize) -> Float {
    Float::new(IBig::ONE, exponent)
}

fn is_zero(value: &Float) -> bool {
    magnitude(value) == isize::MIN
}

/// The bound on a positive number that is known only to be enormous.
fn enormous(side: Side) -> Float {
    if side == Side::Low { power_of_two(MAX_MAGNITUDE) } else { Float::infinity() }
}

/// The bound on a positive number that is known only to be minute.
fn minute(side: Side) -> Float {
    if side == Side::Low { Float::zero() } else { power_of_two(-MAX_MAGNITUDE) }
}

impl Bounder<'_> {
    fn real(&mut self, value: &Real, side: Side) -> Result<Float> {
        match value {
            Real::Symbolic(terms) => self.terms(terms, side),
            rational => self.fraction(&rational.to_fraction().unwrap_or_default(), side),
        }
    }

    fn fraction(&mut self, value: &RBig, side: Side) -> Result<Float> {
        if value.is_negative() {
            return Ok(-self.fraction(&-value, side.opposite())?);
        }
        let above = self.integer(&value.numerator().unsigned_abs(), side)?;
        let below = self.integer(value.denominator(), side.opposite())?;
        rounded!(self, side, div(&above, &below))
    }

    fn integer(&mut self, value: &UBig, side: Side) -> Result<Float> {
        self.budget.spend(super::budget::words(value))?;
        let dropped = value.bit_len().saturating_sub(self.precision - 1);
        let kept = (value >> dropped) + u8::from(side == Side::High && dropped > 0);
        Ok(Float::new(kept.into(), dropped as isize))
    }

    fn terms(&mut self, terms: &Terms, side: Side) -> Result<Float> {
        let mut total = Float::zero();
        for (powers, coefficient) in terms.iter() {
            let term = if coefficient.is_negative() {
                -self.term(powers, &-coefficient, side.opposite())?
            } else {
                self.term(powers, coefficient, side)?
            };
            // Only a high bound can be +∞ and only a low one −∞, so nothing can bring it back.
            if term.is_infinite() {
                return Ok(term);
            }
            if !is_zero(&term) {
                total = if is_zero(&total) { term } else { rounded!(self, side, add(&total, &term))? };
            }
        }
        Ok(total)
    }

    fn term(&mut self, powers: &Powers, coefficient: &RBig, side: Side) -> Result<Float> {
        let mut product = self.fraction(coefficient, side)?;
        for (atom, exponent) in powers {
            let power = self.power(atom, exponent, side)?;
            product = self.product(&product, &power, side)?;
        }
        Ok(product)
    }

    /// The product of two bounds on positive numbers.
    fn product(&mut self, left: &Float, right: &Float, side: Side) -> Result<Float> {
        if left.is_infinite() || right.is_infinite() {
            return Ok(Float::infinity());
        }
        if is_zero(left) || is_zero(right) {
            return Ok(Float::zero());
        }
        let product = rounded!(self, side, mul(left, right))?;
        Ok(match magnitude(&product) {
            size if size > MAX_MAGNITUDE => enormous(side),
            size if size < -MAX_MAGNITUDE => minute(side),
            _ => product,
        })
    }

    fn reciprocal(&mut self, value: &Float, side: Side) -> Result<Float> {
        match value {
            _ if value.is_infinite() => Ok(Float::zero()),
            _ if is_zero(value) => Ok(Float::infinity()),
            _ => rounded!(self, side, div(&Float::one(), value)),
        }
    }

    fn atom(&mut self, atom: &Atom, side: Side) -> Result<Float> {
        match atom {
            Atom::Prime(value) | Atom::Unfactored(value) => self.integer(value, side),
            Atom::Sum(terms) => Ok(self.terms(terms, side)?.max(Float::zero())),
            // For these operands n! lies between 2^n and n^n.
            Atom::Factorial(Real::Integer(operand)) => {
                let operand = operand.unsigned_abs();
                let base = if side == Side::Low { power_of_two(1) } else { self.integer(&operand, side)? };
                self.whole_power(&base, &operand, side)
            }
            Atom::Factorial(_) if side == Side::High => Ok(Float::infinity()),
            Atom::Factorial(operand) => Ok(self.real(operand, side)?.max(Float::one())),
        }
    }

    fn power(&mut self, atom: &Atom, exponent: &Real, side: Side) -> Result<Float> {
        if let Some(exponent) = exponent.to_fraction()
            && let Ok(index @ ..=MAX_DIRECT_INDEX) = usize::try_from(exponent.denominator())
        {
            let inner = if exponent.is_negative() { side.opposite() } else { side };
            let mut base = self.atom(atom, inner)?;
            if index > 1 && !base.is_infinite() && !is_zero(&base) {
                let words = (self.precision * index) as u64 / 64 + 1;
                self.budget.spend_product(8 * index as u64 * words, words)?;
                base = rounded!(self, inner, nth_root(index, &base))?;
            }
            let power = self.whole_power(&base, &exponent.numerator().unsigned_abs(), inner)?;
            return if exponent.is_negative() { self.reciprocal(&power, side) } else { Ok(power) };
        }
        // A power rises or falls steadily with base and with exponent, so its bounds are at the corners.
        let bases = [self.atom(atom, Side::Low)?, self.atom(atom, Side::High)?];
        let mut corners = Vec::new();
        for base in &bases[..if bases[0] == bases[1] { 1 } else { 2 }] {
            let exponent = self.real(exponent, if *base > Float::one() { side } else { side.opposite() })?;
            corners.push(self.real_power(base, &exponent, side)?);
        }
        let corners = corners.into_iter();
        if side == Side::Low { corners.min() } else { corners.max() }.ok_or(NumberError::TooLarge)
    }

    fn whole_power(&mut self, base: &Float, exponent: &UBig, side: Side) -> Result<Float> {
        let mut power = Float::one();
        for bit in (0..exponent.bit_len()).rev() {
            self.budget.spend(20)?;
            power = self.product(&power, &power, side)?;
            if exponent.bit(bit) {
                power = self.product(&power, base, side)?;
            }
        }
        Ok(power)
    }

    fn real_power(&mut self, base: &Float, exponent: &Float, side: Side) -> Result<Float> {
        if *exponent < Float::zero() {
            let power = self.real_power(base, &-exponent.clone(), side.opposite())?;
            return self.reciprocal(&power, side);
        }
        if is_zero(exponent) || *base == Float::one() {
            return Ok(Float::one());
        }
        if base.is_infinite() {
            return Ok(enormous(side));
        }
        if is_zero(base) {
            return Ok(minute(side));
        }
        // The exponent is cut to a binary fraction on the safe side, and each of its bits is one more square root.
        let wants_larger_exponent = (*base > Float::one()) == (side == Side::High);
        let places = self.precision.min(MAX_EXPONENT_PLACES);
        let scaled = match magnitude(exponent) {
            65.. if wants_larger_exponent => return Ok(if side == Side::High { enormous(side) } else { minute(side) }),
            65.. => UBig::ONE << (64 + places),
            _ => {
                let scaled = to_fraction(exponent, places) * (UBig::ONE << places);
                scaled.floor().unsigned_abs() + u8::from(wants_larger_exponent)
            }
        };
        let mut power = self.whole_power(base, &(&scaled >> places), side)?;
        let mut root = base.clone();
        for place in (0..places).rev() {
            self.budget.spend(300)?;
            root = rounded!(self, side, sqrt(&root))?;
            if scaled.bit(place) {
                power = self.product(&power, &root, side)?;
            }
        }
        Ok(power)
    }
}
