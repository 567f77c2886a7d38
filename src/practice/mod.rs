//! Practising alone. These state machines are given the time and the dice; they read no clock or file.

mod deal;
mod options;
mod path;
mod picking;
mod preview;
mod quiz;
mod round;
mod run;
mod set_code;
#[cfg(test)]
mod tests;
mod tile_round;
mod today;

pub use deal::{Dealt, deal, deal_set};
pub use options::{Digits, Level, Options, RunLength, Targets};
pub use path::Path;
pub use picking::{Gesture, Picking, Sign, Slip};
pub use preview::Preview;
pub use quiz::Quiz;
pub use round::{Conditions, Ending, Event, Moment, Notice, Phase, Round};
pub use run::{Course, Run};
pub use set_code::{CodeError, Recipe, SetCode};
pub use tile_round::{Advice, Refused, TileRound};
pub use today::Today;
