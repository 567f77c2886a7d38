//! Games, questions and the referee.

mod draw;
mod form;
mod game;
mod moves;
mod pack;
mod question;
mod reading;
mod referee;
pub mod tiles;
mod verdict;

pub use draw::Size;
#[cfg(test)]
pub use draw::hands_from;
pub use form::unused_numbers;
pub use game::{Game, Operator, OperatorSet, Placing, Rules, Scoring, UnknownGame, Usage};
pub use moves::{MAX_MOVES, moves_text, read_moves};
pub use pack::{Deck, Direction, LargeTiles, Pack};
pub use question::{Fingerprint, Question, QuestionError, with_equals_sign, without_label};
pub use referee::{Judgement, MAX_LINES, judge, judge_formula, lowest_level};
pub use verdict::{Foul, FoulCode, Legal, Limit, NumberFoul, Rule, Verdict};

pub use crate::expr::StepValues;
