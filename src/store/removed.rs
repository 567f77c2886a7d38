//! What a merge has left removed, and the way to bring it back.

use super::{Folder, Merged, Problem};
use crate::classroom::{ContestValue, Header, LibraryValue, PupilId, SchoolValue};
use crate::formats::{Profile, ProfileValue};
use crate::i18n::Words;

const NAMES_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Removed {
    Contest(Box<Header>),
    OfLibrary { name: String, removal: LibraryValue },
    Pupil { id: PupilId, name: String },
    Profile(Profile),
}

impl Removed {
    fn name(&self, words: Words) -> String {
        match self {
            Self::Contest(header) => words.contest_title(header),
            Self::OfLibrary { name, .. } | Self::Pupil { name, .. } => name.clone(),
            Self::Profile(profile) => profile.name(words),
        }
    }

    pub fn names(all: &[Self], words: Words) -> String {
        let mut names: Vec<_> = all.iter().take(NAMES_SHOWN).map(|one| one.name(words)).collect();
        names.extend((all.len() > NAMES_SHOWN).then(|| words.merged_more(all.len() - NAMES_SHOWN)));
        names.join(", ")
    }
}

impl Folder {
    /// Lists again what a merge has left removed.
    pub fn bring_back(&mut self, merged: &mut Merged) -> Result<(), Problem> {
        let archive = &mut self.archive;
        let mut library = Vec::new();
        let mut pupils = Vec::new();
        let mut profiles = Vec::new();
        for one in &merged.removed {
            match one {
                Removed::Contest(header) => archive.contest(header.id).log.set(vec![ContestValue::Removed(None)])?,
                Removed::OfLibrary { removal, .. } => library.extend(removal.taken_back()),
                Removed::Pupil { id, .. } => pupils.push(SchoolValue::Removed(*id, false)),
                Removed::Profile(profile) => profiles.push(ProfileValue::Removed(profile.id, false)),
            }
        }
        archive.library.log.set(library)?;
        archive.school.pupils.log.set(pupils)?;
        self.profiles.log.log.set(profiles)?;
        merged.brought_back = std::mem::take(&mut merged.removed);
        Ok(())
    }
}
