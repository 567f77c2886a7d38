//! Questions and the referee.

pub mod board;
mod form;
mod moves;
mod question;
mod reading;
mod referee;
pub mod serde_as;
mod verdict;

pub use form::unused_numbers;
pub use moves::{MAX_MOVES, moves_text, read_moves};
pub use question::{Fingerprint, Question, QuestionError, WholeQuestion, with_equals_sign, without_label};
pub use referee::{Judgement, MAX_LINES, judge, judge_formula, lowest_level};
pub use verdict::{Foul, FoulCode, Legal, Limit, NumberFoul, Rule, Verdict};

pub use crate::expr::StepValues;
