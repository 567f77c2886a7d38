//! Formulas: their tree, notation and value.

pub mod characters;
mod evaluate;
mod flat;
mod lexer;
mod parser;
mod steps;
#[cfg(test)]
pub mod strategy;
mod token;
mod tree;

pub use evaluate::{Caution, EvaluationError, Evaluator, Fault, StepValues};
pub use parser::{MAX_LENGTH, MAX_NESTING, ParseError, Syntax, SyntaxError, parse, parse_formula};
pub use steps::{Step, equation, literal, steps};
pub use token::{Bracket, Spanned, Token, text_of, with_division_signs};
pub use tree::{BinaryOp, Expr, Kind, Numeral, Span, Sum, Variable};
