//! Dealing questions and playing them. These state machines are given the time and the dice; they read no clock or file.

mod cautions;
mod classic_options;
mod deal;
mod exercise;
mod ladder;
mod options;
mod order;
mod outlook;
mod path;
mod picking;
mod preview;
mod quiz;
mod round;
mod set_code;
#[cfg(test)]
mod tests;

mod today;

pub use cautions::Cautions;
pub use classic_options::ClassicOptions;
pub use deal::{Dealt, deal, deal_from, deal_set, deal_varied};
pub use exercise::{Exercise, ExerciseOrder, deal_lesson};
pub use ladder::{Ladder, Need, Target};
pub use options::{DigitCount, Options, RunLength, Targets};
pub use order::{Order, Seed, daily_question};
pub use outlook::{Outlook, PastMock};
pub use path::Path;
pub use picking::{Gesture, PickedSign, Picking, Slip};
pub use preview::Preview;
pub use quiz::{Answered, Quiz, QuizCard};
pub use round::{Absence, ClockStop, Conditions, Draft, Ending, Event, Given, Moment, Round, RoundPhase};
pub use round::{Advice, Refused, SplitEvent, SplitRound};
pub use round::{FormulaEvent, FormulaRound, Notice, RoomQuestion, is_heavy};
pub use set_code::{CodeError, Recipe, Selection, SetCode};

pub use today::Today;
