//! A line of a log of changes, which may be a record of an older format instead.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::changes::{Change, Changes, FieldValue};
use crate::formats::lines::Record;
use crate::formats::{Unreadable, VERSION, read_versioned};

pub trait StoredValue: FieldValue + DeserializeOwned + Send + Sync {
    /// What the older formats stored in this kind of log.
    type Old: Clone + Send + DeserializeOwned;

    fn upgrade(records: Vec<Self::Old>) -> Changes<Self>;
}

#[derive(Clone)]
pub enum Line<V: StoredValue> {
    Old(V::Old),
    Change(Change<V>),
}

/// RON would want `Some(…)` round a field that may be left out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl<V: StoredValue> Record for Line<V> {
    fn from_ron(ron: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        #[serde(bound = "R: Deserialize<'de>, C: Deserialize<'de>")]
        struct Either<R, C> {
            version: u32,
            #[serde(default, deserialize_with = "present")]
            record: Option<R>,
            #[serde(default, deserialize_with = "present")]
            change: Option<C>,
        }
        let line = read_versioned(ron, |line: &Either<V::Old, Change<V>>| line.version)?;
        line.change.map(Self::Change).or(line.record.map(Self::Old)).ok_or(Unreadable::Damaged)
    }

    fn to_ron(&self) -> io::Result<String> {
        let Self::Change(change) = self else { return Err(io::ErrorKind::Unsupported.into()) };
        let ron = ron::to_string(change).map_err(io::Error::other)?;
        Ok(format!("(version:{VERSION},change:{ron})"))
    }
}

/// An older release cannot read changes, so its records count as made without sight of them, wherever they stand.
pub fn changes_of<V: StoredValue>(lines: Vec<Line<V>>) -> Changes<V> {
    let mut old = Vec::new();
    let mut new = Vec::new();
    for line in lines {
        match line {
            Line::Old(record) => old.push(record),
            Line::Change(change) => new.push(change),
        }
    }
    let mut changes = if old.is_empty() { Changes::default() } else { V::upgrade(old) };
    for change in new {
        changes.insert(change);
    }
    changes
}
