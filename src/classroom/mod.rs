//! Rounds and contests in a room. Only the host has a clock and threads. The rest is given the time and the dice.

mod conflict;
mod contest;
mod entrant;
mod explanation;
mod host;
mod mark;
mod plan;
mod records;
mod room;
mod set;
mod stage;
mod standings;
#[cfg(test)]
pub mod tests;

pub use conflict::Conflict;
pub use contest::{Contest, ContestChange, ContestId, ContestPart, ContestPosition, Header};
pub use entrant::{
    Entrant, EntrantId, Listed, MAX_ENTRANTS, MAX_NAME_LENGTH, NameError, THAI_TITLES, join_sara_am, split_sara_am,
    tidy_name,
};
pub use explanation::{Exhibit, Explanation, Key, Reveal, Teaching};
pub use host::{Host, Message, Venue};
pub use mark::{Answer, Mark, Ruling};
pub use plan::{AfterBell, Answering, Cautions, ContestPlan, Draw, Medals, PlanError, Preset, RoundPlan};
pub use records::{PupilRecord, records};
pub use room::Room;
pub use set::{Library, LibraryChange, QuestionSet, SetId};
pub use stage::{Call, Cue, Overlay, Signal, Stage, StagePhase};
pub use standings::{Medal, QuestionTally, Scores, Standing};
