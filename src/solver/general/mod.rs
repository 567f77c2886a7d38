//! The search for numbers that may stand in any order: Fastmath, Countdown and Four Fours.
//!
//! One stage of the search builds tables of what up to three numbers make (`search`, `sums`). It then works back from
//! the target until it meets a value in those tables (`backward`, or `sweep` for many targets at once). The stages
//! widen until one has an answer that is simple enough (`nearest`).
//!
//! `search`, `sums`, `summands` and `backward` use one another because formulas do: a table holds sums, and the bounds
//! and constants of a sum come from the tables of smaller hands. `screen` spares `sums` most of the largest summands.

pub mod backward;
pub mod fours;
pub mod nearest;
mod screen;
pub mod search;
mod summands;
mod sums;
pub mod sweep;
mod terms;
