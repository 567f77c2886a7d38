//! A limit on work that gives the same verdict on every machine.

use dashu_base::BitTest;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::{NumberError, Result};

/// Work left, in units that take roughly a nanosecond on a modest PC.
#[derive(Clone, Debug)]
pub struct Budget(u64);

impl Budget {
    /// Room for a sum of 9! simple terms, and for `2^(9!)`.
    pub const VERDICT: Self = Self(90_000_000);
    /// Small enough to spend on every key press.
    pub const PREVIEW: Self = Self(8_000_000);
    /// Enough for an ordinary answer, and small enough to spend on the keys of a whole room.
    pub const GLANCE: Self = Self(200_000);

    pub fn spend(&mut self, units: u64) -> Result<()> {
        let left = self.0.checked_sub(units);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(NumberError::TooLarge)
    }

    pub fn top_up(&mut self, least: &Self) {
        self.0 = self.0.max(least.0);
    }

    /// Pays for multiplying or dividing numbers of these lengths in words.
    pub(super) fn spend_product(&mut self, left: u64, right: u64) -> Result<()> {
        let short = left.min(right);
        let long = left.max(right);
        self.spend(long.saturating_mul(short.min(16 * short.isqrt())) + long)
    }

    /// Pays for an operation on two fractions, where reducing is the quadratic part.
    pub(super) fn spend_fractions(&mut self, left: &RBig, right: &RBig) -> Result<()> {
        let lengths = |fraction: &RBig| (signed_words(fraction.numerator()), words(fraction.denominator()));
        let (a, b) = lengths(left);
        let (c, d) = lengths(right);
        self.spend(60 + 2 * (a * d + c * b + b * d) + 12 * (a + b + c + d))?;
        self.spend_product(a, c)
    }
}

pub(super) fn words(number: &UBig) -> u64 {
    number.bit_len() as u64 / 64 + 1
}

pub(super) fn signed_words(number: &IBig) -> u64 {
    number.bit_len() as u64 / 64 + 1
}
