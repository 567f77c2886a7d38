//! The fields of the school and its pupils. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::joining::PupilOrigin;
use super::{BookKey, GroupId, Pupil, PupilId};
use crate::changes::{FieldValue, fingerprint};
use crate::classroom::letterhead::Signatory;
use crate::classroom::{CertificateLine, Letterhead, Numerals, PictureUse};

/// The fingerprint of a picture's bytes, which names its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PictureId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SchoolValue {
    Name(PupilId, String),
    Class(PupilId, Option<String>),
    EarlierClass(PupilId, Option<String>),
    Number(PupilId, Option<u32>),
    Code(PupilId, String),
    School(PupilId, String),
    Coach(PupilId, String),
    Profile(PupilId, Option<u64>),

    Added(PupilId, PupilOrigin),
    /// Adding the pupil was undone.
    Removed(PupilId, bool),
    /// The teacher says that this pupil is that other one.
    Joined(PupilId, Option<PupilId>),
    /// The teacher says that this pupil only looks like another.
    Apart(PupilId),
    /// The text stands for the pupil's name in contests. Nothing takes this back.
    Erased(PupilId, String),

    SchoolName(String),
    Issuer(String),
    Signatory(usize, Signatory),
    Numerals(Numerals),
    Picture(PictureUse, Option<PictureId>),
    Wording(CertificateLine, String),
    GroupName(GroupId, String),
    Member(GroupId, PupilId, bool),
    FullMarks(BookKey, u16),
    /// The address of the phone app.
    Site(String),
}

/// The pattern of the values that make up a [`Pupil`].
macro_rules! detail {
    ($id:ident) => {
        Self::Name($id, _)
            | Self::Class($id, _)
            | Self::EarlierClass($id, _)
            | Self::Number($id, _)
            | Self::Code($id, _)
            | Self::School($id, _)
            | Self::Coach($id, _)
            | Self::Profile($id, _)
    };
}

impl SchoolValue {
    /// The pupil of whom this is a detail.
    pub fn pupil(&self) -> Option<PupilId> {
        if let detail!(id) = self { Some(*id) } else { None }
    }

    /// `None` for a name that has been erased, too.
    pub fn name(&self) -> Option<(PupilId, &String)> {
        match self {
            Self::Name(id, name) if !name.is_empty() => Some((*id, name)),
            _ => None,
        }
    }

    pub(super) fn pupil_mut(&mut self) -> Option<&mut PupilId> {
        if let detail!(id) | Self::Member(_, id, _) = self { Some(id) } else { None }
    }
}

impl Pupil {
    pub fn values(&self, id: PupilId) -> Vec<SchoolValue> {
        let Self { name, class, earlier_class, number, code, school, coach, profile } = self.clone();
        vec![
            SchoolValue::Name(id, name),
            SchoolValue::Class(id, class),
            SchoolValue::EarlierClass(id, earlier_class),
            SchoolValue::Number(id, number),
            SchoolValue::Code(id, code),
            SchoolValue::School(id, school),
            SchoolValue::Coach(id, coach),
            SchoolValue::Profile(id, profile),
        ]
    }

    pub(super) fn take(&mut self, value: SchoolValue) {
        match value {
            SchoolValue::Name(_, name) => self.name = name,
            SchoolValue::Class(_, class) => self.class = class,
            SchoolValue::EarlierClass(_, class) => self.earlier_class = class,
            SchoolValue::Number(_, number) => self.number = number,
            SchoolValue::Code(_, code) => self.code = code,
            SchoolValue::School(_, school) => self.school = school,
            SchoolValue::Coach(_, coach) => self.coach = coach,
            SchoolValue::Profile(_, profile) => self.profile = profile,
            _ => {}
        }
    }

    /// This pupil, with what differs between `before` and `after`.
    pub fn with_edits(mut self, before: &Self, after: &Self) -> Self {
        let id = PupilId(0);
        for (before, after) in before.values(id).into_iter().zip(after.values(id)) {
            if before != after {
                self.take(after);
            }
        }
        self
    }
}

impl Letterhead {
    pub(super) fn values(self) -> Vec<SchoolValue> {
        let signatories = self.signatories.into_iter().enumerate();
        let mut values: Vec<_> = signatories.map(|(place, one)| SchoolValue::Signatory(place, one)).collect();
        values.extend(
            CertificateLine::ALL.into_iter().zip(self.wording).map(|(line, text)| SchoolValue::Wording(line, text)),
        );
        values.extend([
            SchoolValue::SchoolName(self.school),
            SchoolValue::Issuer(self.issuer),
            SchoolValue::Numerals(self.numerals),
        ]);
        values
    }

    pub(super) fn take(&mut self, value: SchoolValue) {
        match value {
            SchoolValue::SchoolName(school) => self.school = school,
            SchoolValue::Issuer(issuer) => self.issuer = issuer,
            SchoolValue::Signatory(place, one) if place < self.signatories.len() => self.signatories[place] = one,
            SchoolValue::Wording(line, text) => self.wording[line as usize] = text,
            SchoolValue::Numerals(numerals) => self.numerals = numerals,
            _ => {}
        }
    }
}

impl FieldValue for SchoolValue {
    fn subject(&self) -> u64 {
        match self {
            detail!(id)
            | Self::Apart(id)
            | Self::Added(id, _)
            | Self::Removed(id, _)
            | Self::Joined(id, _)
            | Self::Erased(id, _) => id.0,
            Self::Signatory(place, _) => *place as u64,
            Self::Wording(line, _) => *line as u64,
            Self::GroupName(id, _) => id.0,
            Self::Member(group, pupil, _) => group.0.rotate_left(32) ^ pupil.0,
            Self::FullMarks(book, _) => fingerprint(book),
            Self::Picture(picture, _) => *picture as u64,
            Self::SchoolName(_) | Self::Issuer(_) | Self::Numerals(_) | Self::Site(_) => 0,
        }
    }

    fn is_unset(&self) -> bool {
        match self {
            Self::Code(_, text)
            | Self::School(_, text)
            | Self::Coach(_, text)
            | Self::Wording(_, text)
            | Self::SchoolName(text)
            | Self::Site(text)
            | Self::Issuer(text) => text.is_empty(),
            Self::Signatory(_, signatory) => *signatory == Signatory::default(),
            Self::Numerals(numerals) => *numerals == Numerals::default(),
            Self::EarlierClass(_, None)
            | Self::Number(_, None)
            | Self::Profile(_, None)
            | Self::Removed(_, false)
            | Self::Joined(_, None)
            | Self::Member(.., false)
            | Self::Picture(_, None) => true,
            _ => false,
        }
    }

    fn may_clash(&self) -> bool {
        !matches!(
            self,
            Self::EarlierClass(..)
                | Self::Profile(..)
                | Self::Added(..)
                | Self::Removed(..)
                | Self::Joined(..)
                | Self::Erased(..)
                | Self::Member(..)
        )
    }
}
