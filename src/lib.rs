//! Lekreo: an exact referee and a solver for Fastmath (คิดเลขเร็ว), and the trainer built on them.

#![forbid(unsafe_code)]
// The layers under the window also serve it; the default build still finds what nothing uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod editor;
mod expr;
mod number;
mod rules;
pub mod solver;
mod typeset;

pub use expr::Span;
pub use rules::{Foul, Game, Judgement, Legal, Limit, Question, QuestionError, Size, UnknownGame, Verdict, judge};
