//! The values that different computers gave one field.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::{Change, ChangeId, Changes, FieldValue, History, Slot, Stamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version<V> {
    pub value: V,
    pub at: Option<Timestamp>,
    pub computer: String,
}

/// A clash: two or more values of one field, none of which was written in sight of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Versions<V> {
    /// The one that stands comes first.
    pub all: Vec<Version<V>>,
    ids: Vec<ChangeId>,
}

impl<V: Clone> Versions<V> {
    /// The change that ends the clash with one of its versions.
    pub fn choose(&self, version: usize, stamp: Stamp) -> Option<Change<V>> {
        Some(Change::new(stamp, self.ids.clone(), vec![self.all.get(version)?.value.clone()]))
    }
}

impl<V: FieldValue> Changes<V> {
    pub fn clashes(&self) -> impl Iterator<Item = Versions<V>> {
        self.histories.iter().filter(|history| history.latest.len() > 1).filter_map(|history| {
            let mut all: Vec<Version<V>> = Vec::new();
            for slot in self.rivals(history) {
                let value = self.value_at(slot);
                let change = &self.all[slot.change];
                if value.may_clash() && all.iter().all(|known| known.value != *value) {
                    all.push(Version { value: value.clone(), at: change.at, computer: change.computer.clone() });
                }
            }
            let ids = self.ids_to_replace(all.first().map(|first| &first.value));
            (all.len() > 1).then_some(Versions { all, ids })
        })
    }

    /// The values that nothing has replaced or outdated, the one that stands first.
    pub(super) fn rivals(&self, history: &History) -> Vec<Slot> {
        let mut rivals = history.latest.clone();
        if V::MAY_BE_COPIED {
            rivals.retain(|slot| !self.is_outdated(*slot, history));
        }
        if rivals.is_empty() {
            rivals.clone_from(&history.latest);
        }
        rivals.sort_by_key(|slot| Reverse((self.all[slot.change].at, self.all[slot.change].id)));
        rivals
    }

    /// Whether the value was copied to or from another computer, which has replaced it since.
    fn is_outdated(&self, slot: Slot, history: &History) -> bool {
        let is_first = |slot: &Slot| self.all[slot.change].replaces.is_empty();
        let mut copies = history.all.iter().filter(|other| {
            !history.latest.contains(other)
                && self.value_at(**other) == self.value_at(slot)
                && (is_first(&slot) || is_first(other))
        });
        let earlier = std::cell::LazyCell::new(|| self.ids_before(slot, history));
        copies.any(|copy| !earlier.contains(&self.all[copy.change].id))
    }

    /// Of the changes that led to a value.
    fn ids_before(&self, slot: Slot, history: &History) -> HashSet<ChangeId> {
        let changes = history.all.iter().map(|slot| &self.all[slot.change]);
        let replaced: HashMap<_, _> = changes.map(|change| (change.id, &change.replaces)).collect();
        let mut found = HashSet::new();
        let mut open = self.all[slot.change].replaces.clone();
        while let Some(id) = open.pop() {
            if found.insert(id) {
                open.extend(replaced.get(&id).copied().into_iter().flatten());
            }
        }
        found
    }
}
