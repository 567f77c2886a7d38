//! Lays tokens out as mathematics: a pure function from a formula, finished or not, to marks
//! that know their token. Lengths are in ems, with `y` running down from the baseline.

mod boxes;
mod layout;
mod structure;

pub use boxes::{Area, Ink, Point};
pub use layout::{Mode, Typeset, place_at, typeset};
