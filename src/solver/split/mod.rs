//! The digit-splitting game's solver and puzzles. `docs/solver.md` gives the method.

mod campaign;
mod closure;
mod digits;
mod draw;
mod last_move;
mod plan;
mod search;
mod solve;
#[cfg(test)]
mod tests;

pub use campaign::{Chapter, ChapterTopic, Puzzle, Stars, campaign};
pub use closure::{Closure, is_lost};
pub use digits::DigitSet;
pub use draw::{draw, par_of};
pub use plan::{Aim, SplitPlan};
pub use solve::{proof_loop, route_to_seed, solve};
