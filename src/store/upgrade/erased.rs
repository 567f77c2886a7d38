//! Format 4 erased an entrant who was in no class by writing another in their place.

use std::collections::BTreeMap;

use crate::changes::Changes;
use crate::classroom::{ContestValue, PupilId, School, Spellings};

/// Where a merge brings both entrants together, the one with the number and the name is that pupil too.
pub fn link_twins_of_erased(
    school: &School,
    changes: &mut Changes<ContestValue>,
    names: &BTreeMap<PupilId, Spellings>,
) {
    let pupils = school.pupils_in(changes);
    let mut numbers = BTreeMap::new();
    let mut unlinked = Vec::new();
    for value in changes.standing() {
        match value {
            ContestValue::Number(key, number) => _ = numbers.insert(*key, *number),
            ContestValue::Name(key, name) if !pupils.contains_key(key) => unlinked.push((*key, name)),
            _ => {}
        }
    }
    let mut links = Vec::new();
    for (erased, pupil) in &pupils {
        let Some(spellings) = names.get(pupil) else { continue };
        let twins =
            unlinked.iter().filter(|(key, name)| numbers.get(key) == numbers.get(erased) && spellings.is_name(name));
        links.extend(twins.map(|(key, _)| ContestValue::Pupil(*key, Some(*pupil))));
    }
    changes.set_unstamped(links);
}
