//! What becomes of a contest's entrants when their pupils are joined or erased.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::value::{ContestValue, EntrantKey};
use super::{Conflict, ContestChange};
use crate::changes::Changes;
use crate::classroom::{Entrant, Mark, PupilId, School, Spellings};

/// The pupil that each entrant is, under the id that the school has for them now.
fn pupils_of(changes: &Changes<ContestValue>, school: &School) -> BTreeMap<EntrantKey, PupilId> {
    let link = |value: &ContestValue| match value {
        ContestValue::Pupil(key, Some(pupil)) => Some((*key, school.id_now(*pupil))),
        _ => None,
    };
    changes.standing().filter_map(link).collect()
}

impl School {
    /// Whether the change enters a pupil who has been joined or erased.
    pub fn has_news_for(&self, change: &ContestChange) -> bool {
        let ContestChange::Entered(_, Entrant { pupil: Some(pupil), .. }) = change else { return false };
        self.id_now(*pupil) != *pupil || self.is_erased(*pupil)
    }

    /// A window may enter a pupil whom another has erased meanwhile.
    pub fn without_erased_names(&self, change: ContestChange) -> ContestChange {
        match change {
            ContestChange::Entered(id, Entrant { pupil: Some(pupil), .. })
                if let Some(stand_in) = self.erased.get(&self.id_now(pupil)) =>
            {
                ContestChange::Entered(id, Entrant { name: stand_in.clone(), pupil: Some(pupil), ..Entrant::default() })
            }
            other => other,
        }
    }

    /// Format 4 erased an entrant who was in no class by writing another in their place. Where a merge brings both
    /// together, the one with the number and the name is that pupil too.
    pub fn link_twins_of_erased(&self, changes: &mut Changes<ContestValue>, names: &BTreeMap<PupilId, Spellings>) {
        let pupils = pupils_of(changes, self);
        let (mut numbers, mut unlinked) = (BTreeMap::new(), Vec::new());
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
            let twins = unlinked
                .iter()
                .filter(|(key, name)| numbers.get(key) == numbers.get(erased) && spellings.is_name(name));
            links.extend(twins.map(|(key, _)| ContestValue::Pupil(*key, Some(*pupil))));
        }
        changes.set_old(links);
    }

    /// Takes the names of erased pupils out of a contest, with the reasons that their marks were overruled for.
    /// The marks stay, so that the others keep their places.
    pub fn blank_erased_entrants(&self, changes: &mut Changes<ContestValue>) {
        let stand_in = |(key, pupil): (EntrantKey, PupilId)| Some((key, self.erased.get(&pupil)?));
        let erased: BTreeMap<_, _> = pupils_of(changes, self).into_iter().filter_map(stand_in).collect();
        if erased.is_empty() {
            return;
        }
        let name = |value: &ContestValue| match value {
            ContestValue::Name(key, name) => Some((name.clone(), *erased.get(key)?)),
            _ => None,
        };
        let names: BTreeMap<String, &String> = changes.values().filter_map(name).collect();
        changes.blank(|value, _| {
            if let ContestValue::Conflicts(conflicts) = value {
                let mut conflicts = conflicts.clone();
                for name in conflicts.iter_mut().flat_map(Conflict::names) {
                    *name = names.get(name).map_or(name.as_str(), |stand_in| stand_in).to_owned();
                }
                return Some(ContestValue::Conflicts(conflicts));
            }
            let stand_in = *erased.get(&value.entrant()?)?;
            match value {
                ContestValue::Name(key, _) => Some(ContestValue::Name(*key, stand_in.clone())),
                ContestValue::School(key, _) => Some(ContestValue::School(*key, String::new())),
                ContestValue::Coach(key, _) => Some(ContestValue::Coach(*key, String::new())),
                ContestValue::Mark(question, key, Some(mark)) => {
                    Some(ContestValue::Mark(*question, *key, Some(Mark { reason: String::new(), ..mark.clone() })))
                }
                _ => None,
            }
        });
    }

    /// A contest's changes as this school sees them. Two computers that gave one pupil one number made one entrant.
    pub fn view_of<'a>(&self, changes: &'a Changes<ContestValue>) -> Cow<'a, Changes<ContestValue>> {
        let pupils = pupils_of(changes, self);
        let numbered = |value: &ContestValue| match value {
            ContestValue::Number(key, number) => Some((*key, (*number, *pupils.get(key)?))),
            _ => None,
        };
        let entrants: BTreeMap<_, _> = changes.standing().filter_map(numbered).collect();
        let firsts: BTreeMap<_, _> = entrants.iter().rev().map(|(key, who)| (*who, *key)).collect();
        let is_joined =
            |value: &ContestValue| matches!(value, ContestValue::Pupil(_, Some(id)) if self.id_now(*id) != *id);
        let mut view = Cow::Borrowed(changes);
        if firsts.len() < entrants.len() || !self.joined.is_empty() && changes.values().any(is_joined) {
            view = Cow::Owned(changes.map(|value| {
                let mut value = value.clone();
                for key in value.entrants_mut() {
                    *key = entrants.get(key).map_or(*key, |who| firsts[who]);
                }
                if let ContestValue::Pupil(_, Some(pupil)) = &mut value {
                    *pupil = self.id_now(*pupil);
                }
                Some(value)
            }));
        }
        if pupils.values().any(|pupil| self.erased.contains_key(pupil)) {
            self.blank_erased_entrants(view.to_mut());
        }
        view
    }
}
