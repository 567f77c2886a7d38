//! The classes and their pupils, and what heads the school's papers.

mod groups;
mod joining;
mod recording;
mod value;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Entrant, EntrantId, Letterhead, Listed};
use crate::homework::Site;
pub use groups::{BookKey, GroupId, PupilGroup, Roster};
pub use recording::SchoolRecording;
pub use value::{PictureId, SchoolValue};

pub const MAX_PUPILS: usize = 5_000;

/// It stays the same through every change of name, class and year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PupilId(pub u64);

/// A text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    /// A class is the pupils who have its name. `None` once the pupil has left.
    pub class: Option<String>,
    /// The class before the school last went up a year, which is the way back.
    pub earlier_class: Option<String>,
    pub number: Option<u32>,
    /// The school's own id for the pupil (เลขประจำตัว).
    pub code: String,
    pub school: String,
    pub coach: String,
    /// The id of the profile that the pupil practises with on this computer.
    pub profile: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SchoolChange {
    /// It replaces one with the same id.
    Kept(PupilId, Pupil),
    Removed(PupilId),
    /// The text stands for the pupil's name in contests.
    Erased(PupilId, String),
    Letterhead(Box<Letterhead>),
    GroupName(GroupId, String),
    /// Whether the pupil is in the group.
    Member(GroupId, PupilId, bool),
    FullMarks(BookKey, u16),
    Site(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct School {
    pub pupils: BTreeMap<PupilId, Pupil>,
    pub letterhead: Letterhead,
    pub groups: BTreeMap<GroupId, PupilGroup>,
    full_marks: BTreeMap<BookKey, u16>,
    /// Empty where the school has set none.
    site: String,
    pub erased: BTreeMap<PupilId, String>,
    /// For each pupil who is one child with another, the id that the child goes by.
    pub joined: BTreeMap<PupilId, PupilId>,
    /// Those who only look like another pupil.
    apart: BTreeSet<PupilId>,
}

impl Pupil {
    pub fn listed(&self, id: PupilId) -> Listed {
        Listed { number: self.number.map(EntrantId), ..self.entrant(id).into() }
    }

    pub fn entrant(&self, id: PupilId) -> Entrant {
        Entrant { name: self.name.clone(), school: self.school.clone(), coach: self.coach.clone(), pupil: Some(id) }
    }

    pub(super) fn bare_name(&self) -> &str {
        super::entrant::without_title(&self.name)
    }
}

impl School {
    pub fn site(&self) -> Option<Site> {
        Site::parse(&self.site).or_else(Site::built_in)
    }

    /// Returns the change that takes this one back.
    pub fn apply(&mut self, change: SchoolChange) -> SchoolChange {
        let (id, before) = match change {
            SchoolChange::Kept(id, pupil) => (id, self.pupils.insert(id, pupil)),
            SchoolChange::Removed(id) => (id, self.pupils.remove(&id)),
            SchoolChange::Erased(id, stand_in) => {
                self.erased.insert(id, stand_in);
                (id, self.pupils.remove(&id))
            }
            SchoolChange::Letterhead(new) => {
                return SchoolChange::Letterhead(std::mem::replace(&mut self.letterhead, *new).into());
            }
            SchoolChange::Site(new) => return SchoolChange::Site(std::mem::replace(&mut self.site, new)),
            SchoolChange::GroupName(id, name) => {
                return SchoolChange::GroupName(
                    id,
                    std::mem::replace(&mut self.groups.entry(id).or_default().name, name),
                );
            }
            SchoolChange::Member(id, pupil, is_member) => {
                let members = &mut self.groups.entry(id).or_default().members;
                let was_member = if is_member { !members.insert(pupil) } else { members.remove(&pupil) };
                return SchoolChange::Member(id, pupil, was_member);
            }
            SchoolChange::FullMarks(book, marks) => {
                return SchoolChange::FullMarks(
                    book,
                    self.full_marks.insert(book, marks).unwrap_or(Self::USUAL_FULL_MARKS),
                );
            }
        };
        before.map_or(SchoolChange::Removed(id), |pupil| SchoolChange::Kept(id, pupil))
    }

    /// The pupils that an entrant may be.
    pub fn namesakes(&self, entrant: &Entrant) -> impl Iterator<Item = (PupilId, &Pupil)> {
        let (name, school) = entrant.identity();
        let is_like = move |pupil: &Pupil| {
            pupil.bare_name() == name && (pupil.school == school || pupil.school.is_empty() || school.is_empty())
        };
        self.pupils.iter().filter(move |(_, pupil)| is_like(pupil)).map(|(id, pupil)| (*id, pupil))
    }

    /// The entrants who are in no class yet and can be only one pupil, linked to that pupil.
    pub fn matching(&self, entrants: &BTreeMap<EntrantId, Entrant>) -> Vec<(EntrantId, Entrant)> {
        let linked = |(id, entrant): (&EntrantId, &Entrant)| {
            let is_alone = entrants.values().filter(|other| other.identity() == entrant.identity()).count() == 1;
            let [(pupil, _)] = self.namesakes(entrant).collect::<Vec<_>>()[..] else { return None };
            (is_alone && entrant.pupil.is_none()).then(|| (*id, Entrant { pupil: Some(pupil), ..entrant.clone() }))
        };
        entrants.iter().filter_map(linked).collect()
    }
}
