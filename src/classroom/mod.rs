//! Rounds and contests in a room. Only the host has a clock and threads. The rest is given the time and the dice.

mod class_answers;
pub mod classes;
mod conflict;
mod contest;
mod door;
mod entrant;
mod explanation;
mod gradebook;
mod host;
mod letterhead;
mod mark;
mod paper_marks;
mod plan;
mod records;
mod room;
mod school;
mod set;
mod stage;
mod standings;
#[cfg(test)]
pub mod tests;

pub use class_answers::{AnswerGroup, ClassAnswers};
pub use conflict::Conflict;
pub use contest::{Contest, ContestChange, ContestId, ContestPart, ContestPosition, Header, Paper};
pub use door::{Claim, Door, DoorState, MAX_GUEST_NAME, RoomCode, SeatRefusal, SeatToken};
pub use entrant::{
    Entrant, EntrantId, Listed, MAX_ENTRANTS, MAX_NAME_LENGTH, NameError, NameTitle, join_sara_am, name_order,
    split_sara_am, tidy_name,
};
pub use explanation::{Exhibit, Explanation, Key, Reveal, Teaching};
pub use gradebook::{Evidence, Grade, GradeRow, Gradebook, Topic, practised, weakest_first};
pub use host::{Host, Message, Venue};
pub use letterhead::{Letterhead, Numerals, PictureUse, Pictures, Stationery};
pub use mark::{Answer, Mark, Ruling};
pub use paper_marks::{Listing, PaperMarks, PaperSlip};
pub use plan::{
    AfterBell, Answering, Cautions, ContestPlan, Draw, Medals, PlanError, Preset, RoundPlan, SchoolEvent, Signs,
    TargetLength,
};
pub use records::{PupilRecord, records};
pub use room::{FromDevices, Room, is_heavy};
pub use school::{MAX_PUPILS, Pupil, PupilId, School, SchoolChange};
pub use set::{Library, LibraryChange, QuestionSet, SetId};
pub use stage::{Call, Cue, Naming, Overlay, Signal, Stage, StagePhase};
pub use standings::{Medal, QuestionTally, Scores, Standing};
