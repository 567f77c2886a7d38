//! The fields of a contest. This is a stored format: see `docs/storage.md`.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Header, JudgeId, Paper, Returned};
use crate::changes::{Changes, FieldValue, short_fingerprint};
use crate::classroom::plan::Ties;
use crate::classroom::{
    AfterBell, Cautions, Conflict, Door, Draw, EntrantId, GroupId, Mark, Medals, MeetId, PupilId, RoundPlan, SeatToken,
};
use crate::rules::Question;

/// Who an entrant is. A number cannot say that, since two computers may each give it to a different child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntrantKey(pub u32);

/// Which question it is, whatever place it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct QuestionKey(pub u32);

/// The marks that had been written when a contest was removed. Those that were replaced since count too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    marks: usize,
    /// It tells two removals apart that saw different marks, where neither has an id of its own.
    fingerprint: u32,
}

impl Removal {
    pub fn of<'a>(values: impl Iterator<Item = &'a ContestValue>) -> Self {
        let marks: Vec<_> =
            values.filter(|value| value.is_mark() && !value.is_unset()).map(short_fingerprint).collect();
        Self { marks: marks.len(), fingerprint: marks.into_iter().fold(0, u32::wrapping_add) }
    }

    /// A contest is listed again if marks come from a computer that has not removed it.
    pub(super) fn holds(self, changes: &Changes<ContestValue>) -> bool {
        let removals = changes.latest().filter(|value| matches!(value, ContestValue::Removed(Some(_))));
        removals.count() > 1 || Self::of(changes.values()).marks <= self.marks
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ContestValue {
    /// The contest as it was set up. The next six put a part of it right.
    Begun(Box<Header>),
    Title(Option<String>),
    Rounds(Vec<RoundPlan>),
    Medals(Medals),
    Ties(Ties),
    Cautions(Cautions),
    AfterBell(AfterBell),
    Day(Date),
    Door(Door),
    TakenIn(bool),
    /// Those that the teacher has not settled.
    Conflicts(Vec<Conflict>),
    Removed(Option<Removal>),
    /// It began as a copy of another contest, and the teacher keeps both.
    KeptApart(bool),
    Weight(u16),
    Group(GroupId),
    Meet(MeetId),
    Judge(JudgeId, String),
    FirstSerial(u16),
    /// By its first place: how many questions it has, and who plays.
    TieBreak(u16, Option<(u16, Vec<EntrantKey>)>),

    Number(EntrantKey, EntrantId),
    Name(EntrantKey, String),
    School(EntrantKey, String),
    Coach(EntrantKey, String),
    Pupil(EntrantKey, Option<PupilId>),
    Withdrawn(EntrantKey, bool),
    Paper(EntrantKey, Option<Paper>),
    Seat(EntrantKey, Option<SeatToken>),
    /// How many had finished before.
    Finished(EntrantKey, Option<usize>),
    MarkedBy(EntrantKey, JudgeId),
    /// Each result of homework is a field of its own.
    Returned(EntrantKey, Box<Returned>),

    Question(QuestionKey, Question),
    Place(QuestionKey, u16),
    /// It was drawn again, or its tie-break was withdrawn.
    Dropped(QuestionKey, bool),
    Rung(QuestionKey, bool),
    Void(QuestionKey, bool),

    Mark(QuestionKey, EntrantKey, Option<Mark>),
    HandedIn(QuestionKey, EntrantKey, Option<String>),
    OnDevice(QuestionKey, EntrantKey, bool),
}

/// The pattern of the values that are about one entrant.
macro_rules! of_entrant {
    ($key:ident) => {
        Self::Number($key, _)
            | Self::Name($key, _)
            | Self::School($key, _)
            | Self::Coach($key, _)
            | Self::Pupil($key, _)
            | Self::Withdrawn($key, _)
            | Self::Paper($key, _)
            | Self::Seat($key, _)
            | Self::Finished($key, _)
            | Self::MarkedBy($key, _)
            | Self::Returned($key, _)
            | Self::Mark(_, $key, _)
            | Self::HandedIn(_, $key, _)
            | Self::OnDevice(_, $key, _)
    };
}

impl ContestValue {
    pub fn entrant(&self) -> Option<EntrantKey> {
        if let of_entrant!(key) = self { Some(*key) } else { None }
    }

    pub(super) fn entrants_mut(&mut self) -> &mut [EntrantKey] {
        match self {
            of_entrant!(key) => std::slice::from_mut(key),
            Self::TieBreak(_, Some((_, keys))) => keys,
            _ => &mut [],
        }
    }

    pub fn question(&self) -> Option<QuestionKey> {
        match self {
            Self::Question(key, _)
            | Self::Place(key, _)
            | Self::Dropped(key, _)
            | Self::Rung(key, _)
            | Self::Void(key, _)
            | Self::Mark(key, ..)
            | Self::HandedIn(key, ..)
            | Self::OnDevice(key, ..) => Some(*key),
            _ => None,
        }
    }

    /// Of one answer, or of a whole paper.
    pub fn is_mark(&self) -> bool {
        matches!(self, Self::Mark(..) | Self::Paper(..))
    }
}

impl FieldValue for ContestValue {
    /// Two judges who write the same mark have not copied it.
    const MAY_BE_COPIED: bool = false;

    fn subject(&self) -> u64 {
        let upper = match self {
            Self::TieBreak(first, _) => return u64::from(*first),
            Self::Judge(judge, _) | Self::MarkedBy(_, judge) => judge.0.into(),
            Self::Returned(_, returned) => returned.key(),
            _ => self.question().map_or(0, |key| key.0),
        };
        u64::from(upper) << 32 | u64::from(self.entrant().map_or(0, |key| key.0))
    }

    fn is_unset(&self) -> bool {
        match self {
            Self::Conflicts(conflicts) => conflicts.is_empty(),
            Self::School(_, text) | Self::Coach(_, text) | Self::Judge(_, text) => text.is_empty(),
            Self::TakenIn(is_so)
            | Self::KeptApart(is_so)
            | Self::Withdrawn(_, is_so)
            | Self::Dropped(_, is_so)
            | Self::Rung(_, is_so)
            | Self::Void(_, is_so)
            | Self::OnDevice(.., is_so) => !is_so,
            Self::Removed(None)
            | Self::Weight(1)
            | Self::FirstSerial(0)
            | Self::TieBreak(_, None)
            | Self::Pupil(_, None)
            | Self::Paper(_, None)
            | Self::Seat(_, None)
            | Self::Finished(_, None)
            | Self::Mark(.., None)
            | Self::HandedIn(.., None) => true,
            _ => false,
        }
    }

    fn may_clash(&self) -> bool {
        !matches!(
            self,
            Self::Begun(_)
                | Self::Door(_)
                | Self::TakenIn(_)
                | Self::Conflicts(_)
                | Self::Removed(_)
                | Self::KeptApart(_)
                | Self::Group(_)
                | Self::Meet(_)
                | Self::MarkedBy(..)
                | Self::Returned(..)
                | Self::Number(..)
                | Self::Seat(..)
                | Self::Finished(..)
                | Self::Question(..)
                | Self::Place(..)
                | Self::Dropped(..)
                | Self::Rung(..)
                | Self::HandedIn(..)
                | Self::OnDevice(..)
        )
    }

    fn group(&self) -> u64 {
        const ANSWERS: u64 = u64::MAX;
        if self.question().is_some() && self.entrant().is_some() { ANSWERS } else { self.subject() }
    }

    fn texts(&mut self) -> Vec<&mut String> {
        match self {
            Self::Begun(header) => {
                let set = if let Draw::Set(set) = &mut header.plan.draw { Some(&mut set.name) } else { None };
                header.title.iter_mut().chain(set).collect()
            }
            Self::Title(title) => title.iter_mut().collect(),
            Self::Mark(.., Some(mark)) => vec![&mut mark.reason],
            Self::Conflicts(conflicts) => conflicts.iter_mut().flat_map(Conflict::names).collect(),
            _ => Vec::new(),
        }
    }
}
