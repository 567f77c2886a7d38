//! Rounds and contests in a room. Only the host has a clock and threads. The rest is given the time and the dice.

mod class_answers;
pub mod classes;
mod conflict;
mod contest;
mod door;
mod entrant;
mod explanation;
mod grade;
mod gradebook;
mod guest_name;
mod host;
mod letterhead;
mod library;
mod mark;
mod mentions;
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
pub use conflict::{Conflict, Untangler};
pub use contest::{
    Contest, ContestChange, ContestId, ContestPart, ContestPosition, ContestValue, EntrantKey, Header, Paper,
    Recording, Removal,
};
pub use door::{Claim, Door, DoorState, MAX_GUEST_NAME, RoomCode, SeatRefusal, SeatToken};
pub use entrant::{
    Entrant, EntrantId, Listed, MAX_ENTRANTS, MAX_NAME_LENGTH, NameError, NameTitle, join_sara_am, name_order,
    split_sara_am, tidy_name,
};
pub use explanation::{Exhibit, Explanation, Key, Reveal, Teaching};
pub use grade::{Grade, percent};
pub use gradebook::{Evidence, GradeRow, Gradebook, Topic, Work, practised, weakest_first};
pub use host::{Host, Message, Venue};
pub use letterhead::{Letterhead, Numerals, PictureUse, Pictures, Stationery};
pub use library::{Library, LibraryChange, LibraryValue};
pub use mark::{Answer, Mark, Ruling};
pub use mentions::{Mention, Spellings, given_name};
pub use paper_marks::{Listing, PaperMarks, PaperSlip};
pub use plan::{
    AfterBell, Answering, Cautions, ContestPlan, Draw, Medals, PlanError, Preset, RoundPlan, SchoolEvent, Signs,
    TargetLength,
};
pub use records::{PupilRecord, records};
pub use room::{Claimant, FromDevices, Room, Undoable, is_heavy};
pub use school::{MAX_PUPILS, PictureId, Pupil, PupilId, School, SchoolChange, SchoolRecording, SchoolValue};
pub use set::{QuestionSet, SetId};
pub use stage::{Call, Cue, Naming, Overlay, Signal, Stage, StagePhase};
pub use standings::{Medal, QuestionTally, Scores, Standing};
