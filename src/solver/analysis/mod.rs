//! What the searches can tell beyond one answer: other ways, how hard a question is, and counts over a whole game.

pub mod census;
pub mod difficulty;
pub mod ways;
