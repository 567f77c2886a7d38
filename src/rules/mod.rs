//! Games, questions and the referee.

mod draw;
mod game;
mod question;

pub use draw::{Size, hands_from};
pub use game::{Game, Operator, Rules, StepValues, UnknownGame, Usage};
pub use question::{Question, QuestionError};
