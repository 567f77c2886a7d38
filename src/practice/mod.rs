//! Dealing questions and playing them. These state machines are given the time and the dice; they read no clock or file.

mod cautions;
mod classic_options;
mod deal;
mod drills;
mod exercise;
mod ladder;
mod mix;
mod options;
mod order;
mod outlook;
mod path;
mod picking;
mod preview;
mod quiz;
mod race;
mod rivals;
mod round;
mod set_code;
mod spare_tiles;
#[cfg(test)]
mod tests;
mod today;

pub use cautions::Cautions;
pub use classic_options::ClassicOptions;
pub use deal::{Dealt, deal, deal_from, deal_set, deal_varied};
pub use drills::{CauseOrder, DrillOrder};
pub use exercise::{Exercise, ExerciseOrder, deal_lesson};
pub use ladder::{Ladder, Need, Target};
pub use mix::Mix;
#[cfg(test)]
pub use mix::Supply;
pub use options::{DigitCount, OptionChange, Options, RunLength, Targets};
pub use order::{Order, Seed};
pub use outlook::{Outlook, PastMock};
pub use path::Path;
pub use picking::{Gesture, PickedSign, Picking, Slip};
pub use preview::Preview;
pub use quiz::{Answered, Quiz, QuizCard, QuizKind};
pub use race::{Opponent, Race, Racer};
pub use rivals::{Rival, RivalAnswer, RivalStrength};
pub use round::{Absence, ClockStop, Conditions, Draft, Ending, Event, Given, Moment, Round, RoundPhase};
pub use round::{Advice, Refused, SplitEvent, SplitRound};
pub use round::{FormulaEvent, FormulaRound, Notice, RoomQuestion, is_heavy};
pub use set_code::{CodeError, Recipe, Selection, SetCode};
pub use today::{Today, TodayPart};
