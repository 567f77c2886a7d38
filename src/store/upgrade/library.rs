//! `library.ron` in formats 1 to 4, which stored a whole set or preset in each line.

use serde::Deserialize;

use super::line::StoredValue;
use super::plan::OldPlan;
use crate::changes::Changes;
use crate::classroom::{LibraryChange, LibraryValue, Preset, QuestionSet, SetId};

#[derive(Clone, Deserialize)]
pub enum OldLibraryRecord {
    Set(QuestionSet),
    SetRemoved(SetId),
    Preset(OldPreset),
    PresetRemoved(String),
}

#[derive(Clone, Deserialize)]
pub struct OldPreset {
    name: String,
    plan: OldPlan,
}

impl OldLibraryRecord {
    fn upgrade(self) -> LibraryChange {
        match self {
            Self::Set(set) => LibraryChange::Set(set),
            Self::SetRemoved(id) => LibraryChange::SetRemoved(id),
            Self::Preset(OldPreset { name, plan }) => {
                // A preset is never that of a warm-up, so its name stands for a title.
                let activity = plan.activity(true);
                LibraryChange::Preset(Preset { name, plan: plan.upgrade(activity) })
            }
            Self::PresetRemoved(name) => LibraryChange::PresetRemoved(name),
        }
    }
}

impl StoredValue for LibraryValue {
    type Old = OldLibraryRecord;

    fn upgrade(records: Vec<OldLibraryRecord>) -> Changes<Self> {
        let mut changes = Changes::default();
        for record in records {
            let values = record.upgrade().values(&changes);
            changes.set_unstamped(values);
        }
        changes
    }
}
