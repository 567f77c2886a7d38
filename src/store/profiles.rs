//! The pupils who share this computer, each with a journal. This is a stored format: see `docs/storage.md`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Problem;
use super::journal::Journal;
use super::log::Log;
use crate::classroom::tidy_name;
use crate::i18n::Words;

pub const MAX_PROFILE_NAME: usize = 60;

/// Names a profile's journal on this computer. The default is the first profile's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProfileId(pub u64);

/// A profile's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animal {
    Cat,
    Elephant,
    Rabbit,
    Frog,
    Panda,
    Chick,
    Pig,
    Bear,
}

impl Animal {
    pub const ALL: [Self; 8] =
        [Self::Cat, Self::Elephant, Self::Rabbit, Self::Frog, Self::Panda, Self::Chick, Self::Pig, Self::Bear];

    pub fn name(self, words: Words) -> String {
        match self {
            Self::Cat => words.animal_cat(),
            Self::Elephant => words.animal_elephant(),
            Self::Rabbit => words.animal_rabbit(),
            Self::Frog => words.animal_frog(),
            Self::Panda => words.animal_panda(),
            Self::Chick => words.animal_chick(),
            Self::Pig => words.animal_pig(),
            Self::Bear => words.animal_bear(),
        }
    }
}

/// The default is the first profile before anyone has named it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: ProfileId,
    /// The same on every computer that the profile has been taken to, which `id` cannot be for a first profile.
    pub origin: u64,
    name: String,
    /// `None` until one is chosen.
    #[serde(default)]
    pub(super) picture: Option<Animal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileNameError {
    Missing,
    TooLong,
    Taken,
}

impl Profile {
    pub(super) fn new(origin: u64) -> Self {
        Self { id: ProfileId(origin), origin, name: String::new(), picture: None }
    }

    pub fn random() -> Self {
        Self::new(rand::random_range(1..=u64::MAX))
    }

    pub fn picture(&self) -> Animal {
        self.picture.unwrap_or(Animal::ALL[(self.id.0 % Animal::ALL.len() as u64) as usize])
    }

    pub fn with_picture(&self, picture: Animal) -> Self {
        Self { picture: Some(picture), ..self.clone() }
    }

    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn name(&self, words: Words) -> String {
        if self.is_named() { self.name.clone() } else { words.without_breaks().profile_first() }
    }

    /// This profile under a name that none of `all` has.
    pub fn named(&self, typed: &str, all: &[Self], words: Words) -> Result<Self, ProfileNameError> {
        let name = tidy_name(&typed.replace(char::is_control, " "));
        let is_taken = |other: &Self| other.id != self.id && other.name(words).to_lowercase() == name.to_lowercase();
        match name.chars().count() {
            0 => Err(ProfileNameError::Missing),
            length if length > MAX_PROFILE_NAME => Err(ProfileNameError::TooLong),
            _ if all.iter().any(is_taken) => Err(ProfileNameError::Taken),
            _ => Ok(Self { name, ..self.clone() }),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ProfileChange {
    /// It replaces one with the same id.
    Kept(Profile),
    Removed(ProfileId),
}

pub struct Profiles {
    pub(super) folder: PathBuf,
    log: Log<ProfileChange>,
    journals: HashMap<ProfileId, Journal>,
}

impl Profiles {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), log: Log::new(folder.to_owned(), "profiles.ron"), journals: HashMap::new() }
    }

    /// In the order they were added. There is always one.
    pub fn list(&self, problems: &mut Vec<Problem>) -> Vec<Profile> {
        let mut all = vec![Profile::default()];
        for change in self.log.read(problems) {
            match change {
                ProfileChange::Kept(profile) => match all.iter_mut().find(|known| known.id == profile.id) {
                    // A window may rename a first profile from before its export gave it an origin.
                    Some(known) => *known = Profile { origin: known.origin.max(profile.origin), ..profile },
                    None => all.push(profile),
                },
                ProfileChange::Removed(id) if all.len() > 1 => all.retain(|profile| profile.id != id),
                ProfileChange::Removed(_) => {}
            }
        }
        all
    }

    pub fn change(&mut self, change: ProfileChange) -> Result<(), Problem> {
        self.log.add([change])
    }

    pub fn journal(&mut self, id: ProfileId) -> &mut Journal {
        self.journals.entry(id).or_insert_with(|| match id {
            ProfileId(0) => Journal::new(self.folder.clone(), "attempts.ron"),
            ProfileId(number) => Journal::new(self.folder.join("profiles"), &format!("{number:016x}.ron")),
        })
    }

    /// Tries again to write whatever could not be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let results: Vec<_> = self.journals.values_mut().map(|journal| journal.add([])).collect();
        self.log.add([]).and(results.into_iter().collect())
    }

    pub(super) fn repair(&mut self) -> Vec<Problem> {
        let mut problems = self.log.repair();
        for profile in self.list(&mut Vec::new()) {
            problems.extend(self.journal(profile.id).repair());
        }
        problems
    }

    /// Frees the memory of every other journal.
    pub fn keep_only(&mut self, id: ProfileId) {
        self.journals.iter_mut().filter(|(other, _)| **other != id).for_each(|(_, journal)| journal.forget());
    }
}
