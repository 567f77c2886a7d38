//! What becomes of a contest's entrants when their pupils are joined or erased.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::value::{ContestValue, EntrantKey};
use super::{Conflict, ContestChange};
use crate::changes::Changes;
use crate::classroom::{Entrant, Mark, PupilId, School};

impl School {
    /// The pupil that each entrant is, under the id that the school has for them now.
    pub fn pupils_in(&self, changes: &Changes<ContestValue>) -> BTreeMap<EntrantKey, PupilId> {
        let link = |value: &ContestValue| match value {
            ContestValue::Pupil(key, Some(pupil)) => Some((*key, self.id_now(*pupil))),
            _ => None,
        };
        changes.standing().filter_map(link).collect()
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

    /// Takes the names of erased pupils out of a contest, with the reasons that their marks were overruled for.
    /// The marks stay, so that the others keep their places.
    pub fn blank_erased_entrants(&self, changes: &mut Changes<ContestValue>) {
        let stand_in = |(key, pupil): (EntrantKey, PupilId)| Some((key, self.erased.get(&pupil)?));
        let erased: BTreeMap<_, _> = self.pupils_in(changes).into_iter().filter_map(stand_in).collect();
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
        let pupils = self.pupils_in(changes);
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
