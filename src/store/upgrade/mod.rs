//! Reads the records of formats 1 to 4 as changes to fields.
//!
//! Two folders that share a beginning must give it the same changes, in every release. So what is done here, and how
//! each value is written as JSON, may never change. The fixture of format 5 has changes that replace such ones.

mod copies;

use serde::{Deserialize, Serialize};

use super::change_log::StoredValue;
use super::profiles::{Animal, ProfileId, ProfileValue};
use crate::changes::Changes;
use crate::classroom::{
    ContestChange, ContestId, ContestPlan, ContestValue, Header, LibraryChange, LibraryValue, Recording, SchoolChange,
    SchoolRecording, SchoolValue, Untangler,
};
use crate::games::Level;
pub use copies::find_copies;
pub use pictures::OldPictures;

mod pictures;

impl StoredValue for ContestValue {
    type Old = ContestChange;

    fn upgrade(mut records: Vec<ContestChange>) -> Changes<Self> {
        // No other value depends on a header that is lost.
        let mut recording = Recording::new(match records.first() {
            Some(ContestChange::Begun(header)) => header.clone(),
            _ => {
                records.retain(|record| !matches!(record, ContestChange::Begun(_)));
                let plan = ContestPlan::standard(Level::One);
                Header { id: ContestId(0), title: None, begun: Default::default(), plan }
            }
        });
        // A removal was final, whatever came after it.
        records.sort_by_key(|record| *record == ContestChange::Removed);
        let (mut changes, mut untangler) = (Changes::default(), Untangler::default());
        let mut records = records.into_iter().peekable();
        while let Some(record) = records.next() {
            let is_half_a_correction = matches!(
                (&record, records.peek()),
                (ContestChange::Withdrawn(id), Some(ContestChange::Entered(again, _))) if id == again
            );
            recording.untangle(&mut untangler, &record);
            recording.apply(record);
            if !is_half_a_correction {
                let values = recording.take_values(&changes);
                changes.set_old(values);
            }
        }
        changes
    }
}

impl StoredValue for SchoolValue {
    type Old = SchoolChange;

    fn upgrade(records: Vec<SchoolChange>) -> Changes<Self> {
        let mut changes = Changes::default();
        let mut recording = SchoolRecording::of(&changes);
        records.into_iter().for_each(|record| changes.set_old(recording.values_of(record)));
        changes
    }
}

impl StoredValue for LibraryValue {
    type Old = LibraryChange;

    fn upgrade(records: Vec<LibraryChange>) -> Changes<Self> {
        let mut changes = Changes::default();
        for record in records {
            let values = record.values(&changes);
            changes.set_old(values);
        }
        changes
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OldProfile {
    id: ProfileId,
    origin: u64,
    name: String,
    #[serde(default)]
    picture: Option<Animal>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum OldProfileChange {
    Kept(OldProfile),
    Removed(ProfileId),
}

impl StoredValue for ProfileValue {
    type Old = OldProfileChange;

    fn upgrade(records: Vec<OldProfileChange>) -> Changes<Self> {
        let (mut changes, mut listed) = (Changes::default(), vec![ProfileId::default()]);
        for record in records {
            match record {
                OldProfileChange::Kept(OldProfile { id, origin, name, picture }) => {
                    listed.extend((!listed.contains(&id)).then_some(id));
                    // A window may have renamed a first profile from before its export gave it an origin.
                    let mut values = Vec::from_iter((origin != 0).then_some(Self::Origin(id, origin)));
                    values.extend([Self::Name(id, name), Self::Removed(id, false)]);
                    values.extend(picture.map(|picture| Self::Picture(id, picture)));
                    changes.set_old(values);
                }
                OldProfileChange::Removed(id) if listed.len() > 1 => {
                    listed.retain(|own| *own != id);
                    changes.set_old(vec![Self::Removed(id, true)]);
                }
                OldProfileChange::Removed(_) => {}
            }
        }
        changes
    }
}
