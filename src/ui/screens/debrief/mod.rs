//! What came of an attempt, just after its round or from the journal.

mod formula;
mod moves;
mod solver_card;
mod stored;

pub use formula::FormulaDebrief;
pub use moves::MovesDebrief;
pub use solver_card::SolverCard;
pub use stored::{AttemptChoice, AttemptView, Solutions};

pub enum Debrief {
    Formula(Box<FormulaDebrief>),
    Moves(Box<MovesDebrief>),
}
