//! `profiles.ron` in formats 2 to 4, which stored a whole profile in each line.

use serde::Deserialize;

use super::line::StoredValue;
use crate::changes::Changes;
use crate::formats::{Animal, ProfileId, ProfileValue};

#[derive(Clone, Deserialize)]
pub struct OldProfile {
    id: ProfileId,
    origin: u64,
    name: String,
    picture: Option<Animal>,
}

#[derive(Clone, Deserialize)]
pub enum OldProfileRecord {
    Kept(OldProfile),
    Removed(ProfileId),
}

impl StoredValue for ProfileValue {
    type Old = OldProfileRecord;

    fn upgrade(records: Vec<OldProfileRecord>) -> Changes<Self> {
        let mut changes = Changes::default();
        let mut listed = vec![ProfileId::default()];
        for record in records {
            match record {
                OldProfileRecord::Kept(OldProfile { id, origin, name, picture }) => {
                    listed.extend((!listed.contains(&id)).then_some(id));
                    // A window may have renamed a first profile from before its export gave it an origin.
                    let mut values = Vec::from_iter((origin != 0).then_some(Self::Origin(id, origin)));
                    values.extend([Self::Name(id, name), Self::Removed(id, false)]);
                    values.extend(picture.map(|picture| Self::Picture(id, picture)));
                    changes.set_unstamped(values);
                }
                OldProfileRecord::Removed(id) if listed.len() > 1 => {
                    listed.retain(|own| *own != id);
                    changes.set_unstamped(vec![Self::Removed(id, true)]);
                }
                OldProfileRecord::Removed(_) => {}
            }
        }
        changes
    }
}
