//! Rounds and contests in a room. They are given the time and the dice.

mod activity;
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
mod letterhead;
mod library;
mod mark;
mod meet;
mod mentions;
mod message;
mod paper_marks;
mod period;
mod plan;
mod room;
mod round_choices;
mod school;
mod set;
mod stage;
mod standings;
#[cfg(test)]
pub mod tests;
mod topics;

pub use crate::practice::Cautions;
pub use activity::{Activity, Answering};
pub use class_answers::{AnswerGroup, ClassAnswers};
pub use conflict::Conflict;
pub use contest::{
    Contest, ContestChange, ContestId, ContestPart, ContestPosition, ContestValue, EntrantKey, Fate, Header,
    HomeworkStanding, HomeworkStep, JudgeId, JudgeShare, Paper, Recording, Removal, ResultChoice, Returned, Sorted,
    TieBreak,
};
pub use door::{Claim, Door, DoorState, MAX_GUEST_NAME, RoomCode, SeatRefusal, SeatToken};
pub use entrant::{
    Entrant, EntrantId, Listed, MAX_ENTRANTS, MAX_NAME_LENGTH, NameError, NameTitle, join_sara_am, name_order,
    split_sara_am, tidy_name,
};
pub use explanation::{Exhibit, Explanation, Key, KeyChoice, Reveal, Teaching};
pub use grade::{Grade, Grading, percent};
pub use gradebook::{GradeRow, Gradebook, Marks, Work};
pub use letterhead::{CertificateLine, Letterhead, Numerals, PictureUse, Pictures, Signatory, Stationery};
pub use library::{Library, LibraryChange, LibraryValue};
pub use mark::{Answer, Mark, Ruling};
pub use meet::{Award, Meet, MeetId, Merit};
pub use mentions::{Mention, Spellings, given_name};
pub use message::Message;
pub use paper_marks::{Listing, PaperMarks, PaperSlip, named_paper};
pub use period::Period;
pub use plan::{
    AfterBell, ContestPlan, Draw, LessonStep, Medals, PlanError, Preset, RoundPlan, SchoolEvent, Signs, TargetLength,
    Ties,
};
pub use room::{Claimant, DealRequest, Delivery, FromDevices, JudgeRequest, Judged, Room, Undoable};
pub use round_choices::RoundChoices;
pub use school::{
    BookKey, GroupId, MAX_PUPILS, PictureId, Pupil, PupilGroup, PupilId, Roster, School, SchoolChange, SchoolRecording,
    SchoolValue,
};
pub use set::{OwnAnswers, QuestionSet, SetId};
pub use stage::{Call, Naming, Overlay, Signal, Stage, StageAction, StagePhase};
pub use standings::{Medal, QuestionTally, Scores, Standing};
pub use topics::{Evidence, Topic, practised, weakest_first};
