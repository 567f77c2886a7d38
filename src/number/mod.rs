//! Exact arithmetic on the real numbers that an answer can reach.
//!
//! A value is an integer, a fraction, or a sum of terms, each a fraction times powers of positive
//! *atoms*: integers, sums, and factorials too large to write out. Roots, irrational powers and
//! enormous powers all stay in that form, where `√2×√8`, `(3^√2)^√8` and `(9!)!/(9!)!` cancel by
//! adding and multiplying exponents. What does not cancel is decided in [`decide`], by intervals
//! with directed rounding and a root-separation bound. Nothing rests on `f64` or a tolerance:
//! where neither method settles a question within the [`Budget`], the result is `TooLarge`.

mod budget;
mod decide;
mod interval;
mod power;
mod real;
mod terms;

use serde::{Deserialize, Serialize};

pub use budget::Budget;
pub use decide::Wholeness;
pub use real::Real;

/// Why an operation has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undefined {
    DivisionByZero,
    ZeroToZero,
    ZeroToNegative,
    /// An even root of a negative number, or an irrational power of one.
    NegativeBase,
    Factorial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Undefined(Undefined),
    TooLarge,
}

impl From<Undefined> for NumberError {
    fn from(cause: Undefined) -> Self {
        Self::Undefined(cause)
    }
}

type Result<T> = std::result::Result<T, NumberError>;
