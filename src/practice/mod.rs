//! Practising alone. These state machines are given the time and the dice; they read no clock or file.

mod deal;
mod options;
mod preview;
mod round;
#[cfg(test)]
mod tests;

pub use deal::{Dealt, deal};
pub use options::{Digits, Level, Options, RunLength, Targets};
pub use preview::Preview;
pub use round::{Ending, Event, Moment, Notice, Phase, Round};
