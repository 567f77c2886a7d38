//! The pupils whom one computer has erased, and whose names the other still has.
//!
//! The teacher was not shown what only the other computer has. So a name goes there only where it can be no other child's.

use std::collections::BTreeMap;

use super::upgrade::link_twins_of_erased;
use crate::changes::{Changes, FieldValue};
use crate::classroom::{ContestValue, PupilId, School, Spellings};
use crate::formats::{ProfileValue, all_profiles, blank_names};

pub struct ErasedPupils<'a> {
    school: &'a School,
    names: BTreeMap<PupilId, Spellings>,
    /// The same, but only with a family name, and only where no pupil shares it.
    own_names: BTreeMap<PupilId, Spellings>,
}

impl<'a> ErasedPupils<'a> {
    /// `names` are all that either computer had before the merge, and `school` is as the merge leaves it.
    pub fn of(school: &'a School, names: &[(PupilId, String)]) -> Self {
        let mut erased: BTreeMap<PupilId, Vec<&String>> = BTreeMap::new();
        for (id, name) in names.iter().filter(|(id, _)| school.is_erased(*id)) {
            erased.entry(school.id_now(*id)).or_default().push(name);
        }
        let names: BTreeMap<_, _> = erased.into_iter().map(|(id, names)| (id, Spellings::of(names))).collect();
        let mut own_names = BTreeMap::new();
        for (id, spellings) in &names {
            if !school.pupils.values().any(|pupil| spellings.is_name(&pupil.name)) {
                own_names.insert(*id, spellings.clone().with_family_name());
            }
        }
        Self { school, names, own_names }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn is_named_in(&self, text: &str) -> bool {
        self.names.values().any(|spellings| spellings.mention_in(text).is_some())
    }

    pub fn blank_texts<V: FieldValue>(&self, changes: &mut Changes<V>) {
        self.blank_texts_unless(changes, |_| false);
    }

    fn blank_texts_unless<V: FieldValue>(&self, changes: &mut Changes<V>, is_shared: impl Fn(&Spellings) -> bool) {
        if self.is_empty() {
            return;
        }
        let mut texts = Vec::new();
        for value in changes.values() {
            texts.extend(value.clone().texts().into_iter().filter(|text| !text.is_empty()).map(std::mem::take));
        }
        for (id, spellings) in &self.own_names {
            if texts.iter().any(|text| spellings.mention_in(text).is_some()) && !is_shared(spellings) {
                spellings.blank(changes, &self.school.erased[id], |_| true);
            }
        }
    }

    pub fn blank_contest(&self, changes: &mut Changes<ContestValue>) {
        link_twins_of_erased(self.school, changes, &self.names);
        self.school.blank_erased_entrants(changes);
        let name =
            |value: &ContestValue| if let ContestValue::Name(_, name) = value { Some(name.clone()) } else { None };
        let others: Vec<_> = changes.standing().filter_map(name).collect();
        self.blank_texts_unless(changes, |spellings| others.iter().any(|name| spellings.is_name(name)));
    }

    /// A profile that is listed may be in use, and the teacher can see it.
    pub fn blank_removed_profiles(&self, changes: &mut Changes<ProfileValue>) {
        let mut profiles = all_profiles(changes);
        let has_name = |name: &str| self.own_names.values().any(|spellings| spellings.mention_in(name).is_some());
        profiles.retain(|profile| profile.is_removed && has_name(profile.typed_name()));
        blank_names(changes, &Vec::from_iter(profiles.iter().map(|profile| profile.id)));
    }
}
