//! The school as the values of its fields, and what happens in it as new values.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::joining::Origins;
use super::{Pupil, PupilId, School, SchoolChange, SchoolValue};
use crate::changes::{Change, Changes, Stamper};

impl School {
    pub fn of(changes: &Changes<SchoolValue>) -> Self {
        let mut school = Self { joined: Origins::of(changes).joined(changes), ..Self::default() };
        let mut removed = BTreeSet::new();
        let view = school.with_pupils_joined(changes);
        for value in view.standing().cloned() {
            match (value.pupil(), value) {
                (Some(id), value) => school.pupils.entry(id).or_default().take(value),
                (_, SchoolValue::Removed(id, true)) => _ = removed.insert(id),
                (_, SchoolValue::Apart(id)) => _ = school.apart.insert(id),
                (_, SchoolValue::Erased(id, stand_in)) => {
                    // Two computers may have erased two ids of one child, in two languages.
                    let known = school.erased.entry(school.id_now(id)).or_insert(stand_in.clone());
                    *known = stand_in.min(known.clone());
                }
                (_, SchoolValue::GroupName(id, name)) => school.groups.entry(id).or_default().name = name,
                (_, SchoolValue::Member(id, pupil, true)) => {
                    _ = school.groups.entry(id).or_default().members.insert(pupil)
                }
                (_, SchoolValue::FullMarks(book, marks)) => _ = school.full_marks.insert(book, marks),
                (_, SchoolValue::Site(site)) => school.site = site,
                (_, value) => school.letterhead.take(value),
            }
        }
        let is_listed = |id: &PupilId| !removed.contains(id) && !school.erased.contains_key(id);
        school.pupils.retain(|id, pupil| is_listed(id) && !pupil.name.is_empty());
        school
    }

    /// The changes with all details of a child under one id.
    pub fn with_pupils_joined<'a>(&self, changes: &'a Changes<SchoolValue>) -> Cow<'a, Changes<SchoolValue>> {
        if self.joined.is_empty() {
            return Cow::Borrowed(changes);
        }
        Cow::Owned(changes.map(|value| {
            let mut value = value.clone();
            if let Some(id) = value.pupil_mut() {
                *id = self.id_now(*id);
            }
            Some(value)
        }))
    }

    pub fn is_erased(&self, id: PupilId) -> bool {
        self.erased.contains_key(&self.id_now(id))
    }

    /// Empties every detail that an erased pupil has ever had.
    pub fn blank_erased_pupils(&self, changes: &mut Changes<SchoolValue>) {
        changes.blank(|value, _| {
            let id = value.pupil().filter(|id| self.is_erased(*id))?;
            let is_of_its_kind = |blank: &SchoolValue| std::mem::discriminant(blank) == std::mem::discriminant(value);
            Pupil::default().values(id).into_iter().find(is_of_its_kind)
        });
    }
}

/// Turns what happens in a school into values.
pub struct SchoolRecording {
    origins: Origins,
    added: BTreeSet<PupilId>,
}

impl SchoolRecording {
    pub fn of(changes: &Changes<SchoolValue>) -> Self {
        Self { origins: Origins::of(changes), added: changes.values().filter_map(SchoolValue::pupil).collect() }
    }

    /// The values that may have changed.
    pub fn values_of(&mut self, change: SchoolChange) -> Vec<SchoolValue> {
        match change {
            SchoolChange::Kept(id, pupil) => {
                let origin = self.added.insert(id).then(|| SchoolValue::Added(id, self.origins.add(id, &pupil)));
                pupil.values(id).into_iter().chain(origin).chain([SchoolValue::Removed(id, false)]).collect()
            }
            SchoolChange::Removed(id) => vec![SchoolValue::Removed(id, true)],
            SchoolChange::Erased(id, stand_in) => vec![SchoolValue::Erased(id, stand_in)],
            SchoolChange::Letterhead(letterhead) => letterhead.values(),
            SchoolChange::GroupName(id, name) => vec![SchoolValue::GroupName(id, name)],
            SchoolChange::Member(id, pupil, is_member) => vec![SchoolValue::Member(id, pupil, is_member)],
            SchoolChange::Site(site) => vec![SchoolValue::Site(site)],
            SchoolChange::FullMarks(book, marks) => vec![SchoolValue::FullMarks(book, marks)],
        }
    }

    /// Makes changes to the school as a window has `seen` it, and returns them. They say only what differs from that.
    pub fn record(
        seen: &mut Changes<SchoolValue>,
        changes: Vec<SchoolChange>,
        stamper: &Stamper,
    ) -> Vec<Change<SchoolValue>> {
        let mut recording = Self::of(seen);
        let school = School::of(seen);
        let mut values: Vec<_> = changes.into_iter().flat_map(|change| recording.values_of(change)).collect();
        for id in values.iter_mut().filter_map(SchoolValue::pupil_mut) {
            *id = school.id_now(*id);
        }
        let changes = school.with_pupils_joined(seen).into_owned().set(values, stamper);
        for change in &changes {
            seen.insert(change.clone());
        }
        changes
    }
}
