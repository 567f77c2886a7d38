//! Formulas: their tree, notation and value.

pub mod characters;
mod token;
mod tree;

pub use token::{Bracket, Spanned, Token};
pub use tree::{BinaryOp, Expr, Kind, Numeral, Span, Sum, Variable};
