//! The school's classes: their order, the lists that fill them, and going up a year.

use std::collections::{HashMap, HashSet};

use super::{Listed, Pupil, PupilId, School, SchoolChange};

/// So that ป.4/2 comes before ป.4/10.
fn natural_order(class: &str) -> Vec<(usize, String)> {
    let letters: Vec<char> = class.chars().collect();
    let part = |run: &[char]| (if run[0].is_numeric() { run.len() } else { 0 }, run.iter().collect());
    letters.chunk_by(|a, b| a.is_numeric() == b.is_numeric()).map(part).collect()
}

/// ป.4/1 becomes ป.5/1. `None` after the sixth year. A name without a year stays.
fn a_year_on(class: &str) -> Option<String> {
    let Some((at, year)) = class.char_indices().find(|(_, sign)| sign.is_ascii_digit()) else {
        return Some(class.to_owned());
    };
    match year.to_digit(10) {
        _ if class[at + 1..].starts_with(|sign: char| sign.is_ascii_digit()) => Some(class.to_owned()),
        Some(6) => None,
        Some(year @ 1..6) => Some(format!("{}{}{}", &class[..at], year + 1, &class[at + 1..])),
        _ => Some(class.to_owned()),
    }
}

impl School {
    /// Each with its size. Those who have left come last.
    pub fn classes(&self) -> Vec<(Option<String>, usize)> {
        let mut sizes: HashMap<&Option<String>, usize> = HashMap::new();
        self.pupils.values().for_each(|pupil| *sizes.entry(&pupil.class).or_default() += 1);
        let mut classes: Vec<_> = sizes.into_iter().map(|(class, size)| (class.clone(), size)).collect();
        classes.sort_by_cached_key(|(class, _)| (class.is_none(), class.as_deref().map(natural_order)));
        classes
    }

    /// By class number.
    pub fn members(&self, class: Option<&str>) -> Vec<(PupilId, &Pupil)> {
        let members = self.pupils.iter().filter(|(_, pupil)| pupil.class.as_deref() == class);
        let mut members: Vec<_> = members.map(|(id, pupil)| (*id, pupil)).collect();
        members.sort_by_key(|(_, pupil)| (pupil.number.is_none(), pupil.number, &pupil.name));
        members
    }

    pub fn class_list(&self, class: &str) -> Vec<Listed> {
        self.members(Some(class)).into_iter().map(|(id, pupil)| pupil.listed(id)).collect()
    }

    /// The changes that add a list, and bring up to date those of it who are here already. A pupil is known again
    /// by the school's id, or else by class and name, and among namesakes by their number.
    pub fn taking_in(&self, mut list: Vec<Listed>, mut new_id: impl FnMut() -> PupilId) -> Vec<SchoolChange> {
        let (mut by_code, mut by_name) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (id, pupil) in &self.pupils {
            by_code.entry(pupil.code.as_str()).or_default().push(*id);
            by_name.entry((pupil.class.as_deref(), pupil.bare_name())).or_default().push(*id);
        }
        // Lists have a dash or a zero where they know no id.
        list.iter_mut()
            .filter(|listed| !listed.code.contains(|sign: char| sign.is_alphanumeric() && sign != '0'))
            .for_each(|listed| listed.code.clear());
        // Those who are surely known go first, so that no namesake is taken for them.
        list.sort_by_cached_key(|Listed { number, entrant, code, class }| {
            let mut named = by_name.get(&(Some(class.as_str()), entrant.identity().0)).into_iter().flatten();
            let has_number = named.any(|id| number.is_some_and(|number| self.pupils[id].number == Some(number.0)));
            (code.is_empty() || !by_code.contains_key(code.as_str()), !has_number)
        });
        let agree = |one: &str, other: &str| one == other || one.is_empty() || other.is_empty();
        let mut last_numbers: HashMap<&str, u32> = HashMap::new();
        let stored = self.pupils.values().filter_map(|pupil| Some((pupil.class.as_deref()?, pupil.number?)));
        for (class, number) in
            stored.chain(list.iter().filter_map(|listed| Some((listed.class.as_str(), listed.number?.0))))
        {
            last_numbers.entry(class).and_modify(|last| *last = number.max(*last)).or_insert(number);
        }
        let (mut taken, mut changes) = (HashSet::new(), Vec::new());
        for Listed { number, entrant, code, class } in &list {
            let (number, coded) =
                (number.map(|number| number.0), by_code.get(code.as_str()).filter(|_| !code.is_empty()));
            let named = by_name.get(&(Some(class.as_str()), entrant.identity().0));
            let known = (coded.into_iter().chain(named).flatten())
                .map(|id| (*id, &self.pupils[id]))
                .filter(|(id, pupil)| {
                    !taken.contains(id) && agree(&pupil.code, code) && agree(&pupil.school, &entrant.school)
                })
                .min_by_key(|(_, pupil)| (pupil.code != *code, pupil.number != number));
            let (id, old) = known.map_or_else(|| (new_id(), Pupil::default()), |(id, pupil)| (id, pupil.clone()));
            let newer = |new: &String, old: &String| if new.is_empty() { old.clone() } else { new.clone() };
            // A list without numbers is in the order of the register.
            let next_number =
                || Some(*last_numbers.entry(class).and_modify(|last| *last = last.saturating_add(1)).or_insert(1));
            let number = number.or(old.number.filter(|_| old.class.as_ref() == Some(class))).or_else(next_number);
            let pupil = Pupil {
                name: entrant.name.clone(),
                class: Some(class.clone()),
                number,
                code: newer(code, &old.code),
                school: newer(&entrant.school, &old.school),
                coach: newer(&entrant.coach, &old.coach),
                ..old.clone()
            };
            taken.insert(id);
            changes.extend((pupil != old).then_some(SchoolChange::Kept(id, pupil)));
        }
        changes
    }

    /// The changes that put each class's pupils into the class that `to` gives for it.
    pub fn moving(&self, to: impl Fn(&str) -> Option<String>) -> Vec<SchoolChange> {
        let moved = |(id, pupil): (&PupilId, &Pupil)| {
            let class = to(pupil.class.as_deref()?);
            (class != pupil.class).then(|| SchoolChange::Kept(*id, Pupil { class, ..pupil.clone() }))
        };
        self.pupils.iter().filter_map(moved).collect()
    }

    pub fn going_up_a_year(&self) -> Vec<SchoolChange> {
        self.moving(a_year_on)
    }
}
