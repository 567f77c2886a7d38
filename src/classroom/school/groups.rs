//! The lists of pupils that get work and have a gradebook: classes, and groups from any classes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Pupil, PupilId, School, SchoolChange};
use crate::changes::fingerprint;
use crate::classroom::{Listed, Period, name_order};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GroupId(pub u64);

/// Such as the school's team. One without a name has been removed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PupilGroup {
    pub name: String,
    pub members: BTreeSet<PupilId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Roster {
    Class(String),
    Group(GroupId),
    /// Those who have left.
    Leavers,
}

/// Stands for one roster's gradebook in one period.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BookKey {
    /// Its fingerprint.
    roster: u64,
    period: Period,
}

impl BookKey {
    pub fn of(roster: &Roster, period: Period) -> Self {
        Self { roster: fingerprint(roster), period }
    }
}

impl Roster {
    pub fn of(pupil: &Pupil) -> Self {
        pupil.class.clone().map_or(Self::Leavers, Self::Class)
    }

    pub fn group(&self) -> Option<GroupId> {
        if let Self::Group(id) = self { Some(*id) } else { None }
    }
}

impl School {
    /// What a total is out of until the teacher says otherwise.
    pub const USUAL_FULL_MARKS: u16 = 100;

    /// The classes, the groups, and last those who have left.
    pub fn rosters(&self) -> Vec<Roster> {
        let classes = self.classes();
        let mut groups = Vec::from_iter(self.groups.iter().filter(|(_, group)| !group.name.is_empty()));
        groups.sort_by(|(_, a), (_, b)| name_order(&a.name, &b.name));
        let mut rosters = Vec::from_iter(classes.iter().filter_map(|(class, _)| class.clone()).map(Roster::Class));
        rosters.extend(groups.into_iter().map(|(id, _)| Roster::Group(*id)));
        rosters.extend(classes.iter().any(|(class, _)| class.is_none()).then_some(Roster::Leavers));
        rosters
    }

    /// By class and class number.
    pub fn pupils_on(&self, roster: &Roster) -> Vec<(PupilId, &Pupil)> {
        match roster {
            Roster::Class(class) => self.members(Some(class)),
            Roster::Leavers => self.members(None),
            Roster::Group(id) => {
                let members = self.groups.get(id).into_iter().flat_map(|group| &group.members);
                self.in_order(members.filter_map(|id| Some((*id, self.pupils.get(id)?))))
            }
        }
    }

    /// Those who are at the school and have this text in their name or class.
    pub fn find_pupils(&self, text: &str) -> Vec<(PupilId, &Pupil)> {
        let text = text.to_lowercase();
        let is_found =
            |pupil: &Pupil| [&pupil.name].into_iter().chain(&pupil.class).any(|own| own.to_lowercase().contains(&text));
        self.in_order(
            self.pupils
                .iter()
                .filter(|(_, pupil)| pupil.class.is_some() && is_found(pupil))
                .map(|(id, pupil)| (*id, pupil)),
        )
    }

    /// By class and class number.
    pub fn in_order<'a>(&self, pupils: impl Iterator<Item = (PupilId, &'a Pupil)>) -> Vec<(PupilId, &'a Pupil)> {
        let classes = self.classes();
        let mut pupils = Vec::from_iter(pupils);
        pupils.sort_by_cached_key(|(_, pupil)| {
            (classes.iter().position(|(class, _)| *class == pupil.class), pupil.number)
        });
        pupils
    }

    /// Those who have left keep their marks in a group, and get no new work.
    pub fn list_of(&self, roster: &Roster) -> Vec<Listed> {
        self.pupils_on(roster)
            .into_iter()
            .filter(|(_, pupil)| pupil.class.is_some())
            .map(|(id, pupil)| pupil.listed(id))
            .collect()
    }

    pub fn renaming(&self, class: &str, name: &str) -> Vec<SchoolChange> {
        let changes = self.moving(|own| Some(if own == class { name } else { own }.to_owned()));
        [changes, self.carrying_full_marks([(class, name)])].concat()
    }

    /// A class keeps its full marks, in past terms too, under each name that it gets.
    pub fn carrying_full_marks<'a>(&self, moves: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<SchoolChange> {
        let periods = BTreeSet::from_iter(self.full_marks.keys().map(|book| book.period));
        let mut changes = Vec::new();
        for (from, to) in moves {
            let [from, to] = [from, to].map(|class| Roster::Class(class.to_owned()));
            for period in
                periods.iter().copied().filter(|own| self.full_marks(&from, *own) != self.full_marks(&to, *own))
            {
                changes.push(SchoolChange::FullMarks(BookKey::of(&to, period), self.full_marks(&from, period)));
            }
        }
        changes
    }

    pub fn full_marks(&self, roster: &Roster, period: Period) -> u16 {
        self.full_marks.get(&BookKey::of(roster, period)).copied().unwrap_or(Self::USUAL_FULL_MARKS)
    }
}
