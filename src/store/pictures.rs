//! The school's pictures, each in a file that is named by its fingerprint.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use super::upgrade::OldPictures;
use super::{Home, Problem, ProblemKind, write_whole};
use crate::changes::{Changes, fingerprint_of_bytes};
use crate::classroom::{PictureId, Pictures, SchoolValue};

pub const PICTURES: &str = "pictures";
pub const PICTURE_EXTENSION: &str = "picture";

pub struct PictureFiles {
    home: Home,
    pub old: OldPictures,
    unsaved: BTreeMap<PictureId, Arc<Vec<u8>>>,
}

pub fn id_of(bytes: &[u8]) -> PictureId {
    PictureId(fingerprint_of_bytes(bytes))
}

fn file_name(id: PictureId) -> String {
    format!("{:016x}.{PICTURE_EXTENSION}", id.0)
}

/// Those that stand, and those that clash with them.
pub fn picture_ids(changes: &Changes<SchoolValue>) -> Vec<PictureId> {
    changes.latest().filter_map(|value| if let SchoolValue::Picture(_, id) = value { *id } else { None }).collect()
}

impl PictureFiles {
    pub fn new(home: &Home) -> Self {
        Self { home: home.clone(), old: OldPictures::new(home), unsaved: BTreeMap::new() }
    }

    pub fn get(&self, id: PictureId) -> Result<Arc<Vec<u8>>, Problem> {
        if let Some(bytes) = self.unsaved.get(&id) {
            return Ok(bytes.clone());
        }
        let path = self.home.path().join(PICTURES).join(file_name(id));
        let stored = fs::read(&path).ok().filter(|bytes| id_of(bytes) == id).map(Arc::new);
        stored.or_else(|| self.old.get(id)).ok_or_else(|| ProblemKind::LostPicture.at(&path))
    }

    pub fn standing(&self, changes: &Changes<SchoolValue>, problems: &mut Vec<Problem>) -> Pictures {
        let mut pictures = Pictures::new();
        for value in changes.standing() {
            if let SchoolValue::Picture(picture, Some(id)) = value {
                match self.get(*id) {
                    Ok(bytes) => _ = pictures.insert(*picture, bytes),
                    Err(problem) => problems.push(problem),
                }
            }
        }
        pictures
    }

    /// It is written with the next [`Self::flush`].
    pub fn keep(&mut self, bytes: Arc<Vec<u8>>) -> PictureId {
        let id = id_of(&bytes);
        self.unsaved.insert(id, bytes);
        id
    }

    pub fn remove(&mut self, id: PictureId) {
        self.unsaved.remove(&id);
        // One that stays does no harm.
        fs::remove_file(self.home.path().join(PICTURES).join(file_name(id))).ok();
    }

    pub fn flush(&mut self) -> Result<(), Problem> {
        let folder = self.home.path().join(PICTURES);
        while let Some(picture) = self.unsaved.first_entry() {
            self.home.prepare(&folder)?;
            write_whole(&folder.join(file_name(*picture.key())), |file| file.write_all(picture.get()))
                .map_err(|error| ProblemKind::CannotWrite(error.into()).at(&folder))?;
            picture.remove();
        }
        Ok(())
    }

    /// Each with its name in the data folder.
    pub fn unsaved(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.unsaved.iter().map(|(id, bytes)| (format!("{PICTURES}/{}", file_name(*id)), bytes.to_vec()))
    }
}
