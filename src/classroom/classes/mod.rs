//! The school's classes: their order, the lists that fill them, and going up a year.

mod list_plan;
mod matching;
mod new_year;
mod person;
#[cfg(test)]
mod tests;
mod year_class;

use std::cmp::Ordering;
use std::collections::HashMap;

use super::{Listed, Pupil, PupilId, School, SchoolChange, name_order};
pub use list_plan::{ListChoices, ListPlan, PupilField, RowDecision, RowPlan};
pub use matching::{PupilDoubt, RowMatch};
pub use new_year::{ClassMove, Mixing, mixings};
pub(super) use person::Person;
pub use year_class::{YearClass, class_key};

/// The youngest come first, then classes without a year, and last those who have left.
pub fn class_order(first: Option<&str>, second: Option<&str>) -> Ordering {
    let rank = |class: Option<&str>| {
        let age = class.and_then(YearClass::parse).map(|class| class.age());
        (class.is_none(), age.is_none(), age)
    };
    let by_name = || name_order(first.unwrap_or_default(), second.unwrap_or_default());
    rank(first).cmp(&rank(second)).then_with(by_name).then(first.cmp(&second))
}

impl School {
    /// Each with its size. Those who have left come last.
    pub fn classes(&self) -> Vec<(Option<String>, usize)> {
        let mut sizes: HashMap<&Option<String>, usize> = HashMap::new();
        for pupil in self.pupils.values() {
            *sizes.entry(&pupil.class).or_default() += 1;
        }
        let mut classes: Vec<_> = sizes.into_iter().map(|(class, size)| (class.clone(), size)).collect();
        classes.sort_by(|(a, _), (b, _)| class_order(a.as_deref(), b.as_deref()));
        classes
    }

    /// By class number.
    pub fn members(&self, class: Option<&str>) -> Vec<(PupilId, &Pupil)> {
        let members = self.pupils.iter().filter(|(_, pupil)| pupil.class.as_deref() == class);
        let mut members: Vec<_> = members.map(|(id, pupil)| (*id, pupil)).collect();
        let place = |pupil: &Pupil| (pupil.number.is_none(), pupil.number);
        members.sort_by(|(_, a), (_, b)| place(a).cmp(&place(b)).then_with(|| name_order(&a.name, &b.name)));
        members
    }

    pub fn class_list(&self, class: &str) -> Vec<Listed> {
        self.members(Some(class)).into_iter().map(|(id, pupil)| pupil.listed(id)).collect()
    }

    /// The changes that put each class's pupils into the class that `to` gives for it.
    pub fn moving(&self, to: impl Fn(&str) -> Option<String>) -> Vec<SchoolChange> {
        self.changing(|pupil| Pupil { class: pupil.class.as_deref().and_then(&to), ..pupil.clone() })
    }

    fn changing(&self, change: impl Fn(&Pupil) -> Pupil) -> Vec<SchoolChange> {
        let mut changes = Vec::new();
        for (id, pupil) in &self.pupils {
            let changed = change(pupil);
            if changed != *pupil {
                changes.push(SchoolChange::Kept(*id, changed));
            }
        }
        changes
    }
}
