//! Paints what came of an attempt, just after its round or from the journal.

mod formula;
mod moves;
mod solver_card;
mod stored;

pub use formula::FormulaResult;
pub use moves::PuzzleResult;
pub use solver_card::SolverPanel;
pub use stored::{AttemptChoice, AttemptView};
