//! `school.ron` in format 4, which stored a whole pupil in each line.

use serde::Deserialize;

use super::line::StoredValue;
use crate::changes::Changes;
use crate::classroom::{Letterhead, Numerals, Pupil, PupilId, SchoolChange, SchoolRecording, SchoolValue, Signatory};

#[derive(Clone, Deserialize)]
pub enum OldSchoolRecord {
    Kept(PupilId, OldPupil),
    Removed(PupilId),
    Erased(PupilId, String),
    Letterhead(OldLetterhead),
}

#[derive(Clone, Deserialize)]
pub struct OldPupil {
    name: String,
    class: Option<String>,
    earlier_class: Option<String>,
    number: Option<u32>,
    code: String,
    school: String,
    coach: String,
    profile: Option<u64>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct OldLetterhead {
    school: String,
    issuer: String,
    signatories: [Signatory; 3],
    numerals: Numerals,
}

impl OldSchoolRecord {
    fn upgrade(self) -> SchoolChange {
        match self {
            Self::Kept(id, OldPupil { name, class, earlier_class, number, code, school, coach, profile }) => {
                SchoolChange::Kept(id, Pupil { name, class, earlier_class, number, code, school, coach, profile })
            }
            Self::Removed(id) => SchoolChange::Removed(id),
            Self::Erased(id, stand_in) => SchoolChange::Erased(id, stand_in),
            Self::Letterhead(OldLetterhead { school, issuer, signatories, numerals }) => SchoolChange::Letterhead(
                Letterhead { school, issuer, signatories, numerals, ..Letterhead::default() }.into(),
            ),
        }
    }
}

impl StoredValue for SchoolValue {
    type Old = OldSchoolRecord;

    fn upgrade(records: Vec<OldSchoolRecord>) -> Changes<Self> {
        let mut changes = Changes::default();
        let mut recording = SchoolRecording::of(&changes);
        for record in records {
            // Erasing was also the way to be rid of a pupil's double, and must not take that pupil with it.
            if let OldSchoolRecord::Erased(id, _) = record {
                changes.set_unstamped(vec![Self::Apart(id)]);
            }
            changes.set_unstamped(recording.values_of(record.upgrade()));
        }
        changes
    }
}
