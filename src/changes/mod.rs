//! Changes that merge in any order. This is a stored format: see `docs/storage.md`.
//!
//! A change gives some fields new values, and names the changes that it replaces. So no clock has to be right: a field
//! has the value that nothing has replaced. Where several such values differ, they clash, and the latest stands.

mod fingerprint;
mod versions;

use std::collections::{HashMap, HashSet};
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use fingerprint::{fingerprint, fingerprint_of_bytes, short_fingerprint};
pub use versions::{Version, Versions};

/// A change of about this size fits one line of a log, however its texts are escaped.
const CHANGE_BYTES: usize = 8_000;

/// An enum with a variant for each kind of field.
pub trait FieldValue: Clone + PartialEq + Serialize {
    /// Whether a field may start with a value that was copied from another computer, without its history.
    const MAY_BE_COPIED: bool = true;

    /// Tells the fields of one kind apart.
    fn subject(&self) -> u64;

    /// Whether the field has this value before any change.
    fn is_unset(&self) -> bool;

    /// Whether a user would want to choose between two values of this field.
    fn may_clash(&self) -> bool;

    /// Values of one group are stored in one change, so that a damaged line costs one thing only.
    fn group(&self) -> u64 {
        self.subject()
    }

    /// Those in which a user may have written a pupil's name.
    fn texts(&mut self) -> Vec<&mut String> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChangeId(pub u64);

/// What makes a new change one of its own.
pub struct Stamp {
    pub id: ChangeId,
    pub at: Timestamp,
    pub computer: String,
}

pub type Stamper = Arc<dyn Fn() -> Stamp + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change<V> {
    pub id: ChangeId,
    /// `None` for an [unstamped](Changes::set_unstamped) change, which has no computer either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub computer: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<ChangeId>,
    pub values: Vec<V>,
    /// The places of the values from which a name has been erased.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blanked: Vec<usize>,
}

impl<V> Change<V> {
    fn new(Stamp { id, at, computer }: Stamp, replaces: Vec<ChangeId>, values: Vec<V>) -> Self {
        Self { id, at: Some(at), computer, replaces, values, blanked: Vec::new() }
    }
}

pub type Field<V> = (Discriminant<V>, u64);

pub fn field_of<V: FieldValue>(value: &V) -> Field<V> {
    (discriminant(value), value.subject())
}

/// One value of one change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    change: usize,
    value: usize,
}

#[derive(Clone, Debug, Default)]
struct History {
    all: Vec<Slot>,
    /// Those that nothing replaces.
    latest: Vec<Slot>,
}

/// All the changes of one log.
#[derive(Clone, Debug)]
pub struct Changes<V> {
    all: Vec<Change<V>>,
    /// With the first subject, since one change may reach two profiles.
    places: HashMap<(ChangeId, u64), usize>,
    replaced: HashSet<ChangeId>,
    fields: HashMap<Field<V>, usize>,
    histories: Vec<History>,
    has_blanked: bool,
}

impl<V> Default for Changes<V> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            places: HashMap::new(),
            replaced: HashSet::new(),
            fields: HashMap::new(),
            histories: Vec::new(),
            has_blanked: false,
        }
    }
}

impl<V: FieldValue> FromIterator<Change<V>> for Changes<V> {
    fn from_iter<I: IntoIterator<Item = Change<V>>>(all: I) -> Self {
        let mut changes = Self::default();
        for change in all {
            changes.insert(change);
        }
        changes
    }
}

impl<V: FieldValue> Changes<V> {
    /// In the order in which they came.
    pub fn all(&self) -> &[Change<V>] {
        &self.all
    }

    pub fn has(&self, change: &Change<V>) -> bool {
        change.values.first().is_none_or(|first| self.places.contains_key(&(change.id, first.subject())))
    }

    /// Whether a value has been blanked since these changes were read, so that their file still has a name in it.
    pub fn has_blanked(&self) -> bool {
        self.has_blanked
    }

    /// Taking a change twice changes nothing. Of two copies of a value, the blanked one stays.
    pub fn insert(&mut self, change: Change<V>) {
        let Some(first) = change.values.first() else { return };
        let place = *self.places.entry((change.id, first.subject())).or_insert(self.all.len());
        if place < self.all.len() {
            let blanked = change.blanked.iter().filter_map(|index| change.values.get(*index));
            for value in blanked {
                self.take_blanked(place, value);
            }
            return;
        }
        for (index, value) in change.values.iter().enumerate() {
            let history = *self.fields.entry(field_of(value)).or_insert(self.histories.len());
            if history == self.histories.len() {
                self.histories.push(History::default());
            }
            let History { all, latest } = &mut self.histories[history];
            latest.retain(|slot| slot.change == place || !change.replaces.contains(&self.all[slot.change].id));
            let replaces_it = |slot: &Slot| slot.change < place && self.all[slot.change].replaces.contains(&change.id);
            let slot = Slot { change: place, value: index };
            if !(self.replaced.contains(&change.id) && all.iter().any(replaces_it)) {
                latest.push(slot);
            }
            all.push(slot);
        }
        self.replaced.extend(&change.replaces);
        self.all.push(change);
    }

    fn take_blanked(&mut self, place: usize, value: &V) {
        let change = &mut self.all[place];
        let Some(index) = change.values.iter().position(|own| field_of(own) == field_of(value)) else { return };
        let was_blanked = change.blanked.contains(&index);
        // Two computers may have blanked it in different words.
        if !was_blanked || fingerprint(value) < fingerprint(&change.values[index]) {
            change.values[index] = value.clone();
            change.blanked.extend((!was_blanked).then_some(index));
            self.has_blanked = true;
        }
    }

    /// Takes in what another computer has. Returns the values that stand now and did not before.
    pub fn merge(&mut self, other: &Self) -> Vec<V> {
        let mut before = HashMap::new();
        let mut touched = Vec::new();
        for value in other.all.iter().filter(|change| !self.has(change)).flat_map(|change| &change.values) {
            let field = field_of(value);
            before.entry(field).or_insert_with(|| {
                touched.push(field);
                self.standing_slot(&field)
            });
        }
        for change in &other.all {
            if !self.has(change) || !change.blanked.is_empty() {
                self.insert(change.clone());
            }
        }
        let news = |field: &Field<V>| {
            let value = self.value_at(self.standing_slot(field)?);
            let is_news = before[field].map_or(!value.is_unset(), |slot| self.value_at(slot) != value);
            is_news.then(|| value.clone())
        };
        touched.iter().filter_map(news).collect()
    }

    fn value_at(&self, slot: Slot) -> &V {
        &self.all[slot.change].values[slot.value]
    }

    fn history(&self, field: &Field<V>) -> Option<&History> {
        self.histories.get(*self.fields.get(field)?)
    }

    fn standing_slot(&self, field: &Field<V>) -> Option<Slot> {
        self.standing_in(self.history(field)?)
    }

    fn standing_in(&self, history: &History) -> Option<Slot> {
        match history.latest[..] {
            [only] => Some(only),
            _ => self.rivals(history).first().copied(),
        }
    }

    /// The value that stands in the field that `like` is of.
    pub fn get(&self, like: &V) -> Option<&V> {
        Some(self.value_at(self.standing_slot(&field_of(like))?))
    }

    /// The value of every field, in the order in which the fields came.
    pub fn standing(&self) -> impl Iterator<Item = &V> {
        self.standing_since().map(|(value, _)| value)
    }

    /// The same, each with its time.
    pub fn standing_since(&self) -> impl Iterator<Item = (&V, Option<Timestamp>)> {
        let slots = self.histories.iter().filter_map(|history| self.standing_in(history));
        slots.map(|slot| (self.value_at(slot), self.all[slot.change].at))
    }

    /// Those that stand, and those that clash with them.
    pub fn latest(&self) -> impl Iterator<Item = &V> {
        self.histories.iter().flat_map(|history| &history.latest).map(|slot| self.value_at(*slot))
    }

    /// Those that have been replaced too.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.all.iter().flat_map(|change| &change.values)
    }

    fn is_news(&self, value: &V) -> bool {
        self.get(value).map_or(!value.is_unset(), |own| own != value)
    }

    fn ids_to_replace<'a>(&self, values: impl IntoIterator<Item = &'a V>) -> Vec<ChangeId>
    where
        V: 'a,
    {
        let histories = values.into_iter().filter_map(|value| self.history(&field_of(value)));
        let mut ids: Vec<_> =
            histories.flat_map(|history| &history.latest).map(|slot| self.all[slot.change].id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Gives fields these values. Returns the new changes, which say only what differs.
    pub fn set(&mut self, values: Vec<V>, stamper: &Stamper) -> Vec<Change<V>> {
        let mut values = last_of_each_field(values);
        values.retain(|value| self.is_news(value));
        self.overwrite(values, stamper)
    }

    /// As [`Self::set`], even for a value that stands already, so that it ends any clash.
    pub fn overwrite(&mut self, mut values: Vec<V>, stamper: &Stamper) -> Vec<Change<V>> {
        let mut groups = HashMap::new();
        for value in &values {
            let next = groups.len();
            groups.entry(value.group()).or_insert(next);
        }
        values.sort_by_cached_key(|value| groups[&value.group()]);
        let mut parts: Vec<Vec<V>> = Vec::new();
        let mut bytes = 0;
        for value in values {
            let size = serde_json::to_vec(&value).map_or(0, |text| text.len());
            bytes += size;
            match parts.last_mut() {
                Some(part) if part[0].group() == value.group() && bytes <= CHANGE_BYTES => part.push(value),
                _ => {
                    parts.push(vec![value]);
                    bytes = size;
                }
            }
        }
        let change = |part: Vec<V>| Change::new(stamper(), self.ids_to_replace(&part), part);
        let changes: Vec<_> = parts.into_iter().map(change).collect();
        for change in &changes {
            self.insert(change.clone());
        }
        changes
    }

    /// For values that come with no identity or time of their own. The identity of each comes from the history of its
    /// field, so every computer that has that history gives it the same one.
    pub fn set_unstamped(&mut self, values: Vec<V>) {
        for value in last_of_each_field(values) {
            if self.is_news(&value) {
                let replaces = self.ids_to_replace([&value]);
                let id = ChangeId(fingerprint(&(&value, &replaces)));
                self.insert(Change {
                    id,
                    at: None,
                    computer: String::new(),
                    replaces,
                    values: vec![value],
                    blanked: Vec::new(),
                });
            }
        }
    }

    /// The same changes with other values, such as those of two pupils under one id. `None` leaves a value out.
    pub fn map(&self, edit: impl Fn(&V) -> Option<V>) -> Self {
        let edited = |change: &Change<V>| {
            let mut values = Vec::new();
            let mut blanked = Vec::new();
            for (index, value) in change.values.iter().enumerate() {
                let Some(value) = edit(value) else { continue };
                blanked.extend(change.blanked.contains(&index).then_some(values.len()));
                values.push(value);
            }
            let computer = change.computer.clone();
            let replaces = change.replaces.clone();
            Change { id: change.id, at: change.at, computer, replaces, values, blanked }
        };
        self.all.iter().map(edited).collect()
    }

    /// Takes names out of values, under the identities that they have. `edit` hears how a value stands.
    pub fn blank(&mut self, mut edit: impl FnMut(&V, Age) -> Option<V>) {
        for history in &self.histories {
            for slot in &history.all {
                let change = &mut self.all[slot.change];
                let was_blanked = change.blanked.contains(&slot.value);
                let own = &mut change.values[slot.value];
                let age = if history.latest.contains(slot) { Age::Latest } else { Age::Replaced };
                if let Some(value) = edit(own, age).filter(|value| value != own && field_of(value) == field_of(own)) {
                    *own = value;
                    change.blanked.extend((!was_blanked).then_some(slot.value));
                    self.has_blanked = true;
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Latest,
    Replaced,
}

/// Each stays in the place where its field came first.
fn last_of_each_field<V: FieldValue>(values: Vec<V>) -> Vec<V> {
    if values.len() < 2 {
        return values;
    }
    let mut places = HashMap::new();
    let mut kept = Vec::new();
    for value in values {
        match *places.entry(field_of(&value)).or_insert(kept.len()) {
            place if place < kept.len() => kept[place] = value,
            _ => kept.push(value),
        }
    }
    kept
}
