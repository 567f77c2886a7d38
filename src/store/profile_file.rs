//! Saves a profile as one file, and takes such a file in.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use super::{Problem, ProblemKind, Profiles};
use crate::formats::{Arrival, FirstProfile, Profile, ProfileFile, ProfileFileError, ProfileId, ProfileValue, Visitor};
use crate::i18n::{IoFailure, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArrivalError {
    File(ProfileFileError),
    Unsaved(Problem),
}

impl ArrivalError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        match self {
            Self::File(error) => error.message(words, &path.to_string_lossy()),
            Self::Unsaved(problem) => words.restore_stopped(problem.cause(words)),
        }
    }
}

impl Profiles {
    /// The content of a profile's file.
    pub fn export(&mut self, id: ProfileId, words: Words) -> Result<String, Problem> {
        let folder = self.log.log.home().path().to_owned();
        let unreadable = |cause| ProblemKind::CannotRead(cause).at(&folder);
        let listed = self.list(&mut Vec::new()).into_iter().find(|known| known.id == id);
        let profile = listed.ok_or_else(|| unreadable(IoFailure::NotFound))?;
        let records: Vec<_> = self.journal(id).whole_ledger()?.records().collect();
        let origin = ProfileFile::origin(&profile, &records).unwrap_or_else(|| Profile::random().origin);
        if profile.origin == 0 {
            // Where nothing can be saved, a copy is all the more needed. The change waits with the other unsaved ones.
            self.log.set(|_| vec![ProfileValue::Origin(id, origin)]).ok();
        }
        ProfileFile::text(&profile, origin, self.log.seen(), &records, words).map_err(|error| unreadable(error.into()))
    }

    /// Adds what is new to the profile that the file came from, or to a new one. A file that is refused adds nothing.
    pub fn import(&mut self, path: &Path) -> Result<Arrival, ArrivalError> {
        let read = || {
            let file = File::open(path)?;
            ProfileFile::read(BufReader::new(&file), file.metadata()?.len())
        };
        let (file, visitor) = read().map_err(ArrivalError::File)?;
        self.welcome(&file, visitor).map_err(ArrivalError::Unsaved)
    }

    fn welcome(&mut self, file: &ProfileFile, visitor: Visitor) -> Result<Arrival, Problem> {
        self.flush()?;
        let before = self.list(&mut Vec::new());
        let (id, mut added) = self.take_in(visitor, FirstProfile::Stays)?;
        if before.iter().all(|listed| listed.id != id) {
            added = self.journal(id).whole_ledger()?.review().attempts.len();
        }
        let stamper = self.log.log.home().stamper.clone();
        self.log.log.update(|changes| file.welcome(id, changes, &stamper))?;
        let profile = self.list(&mut Vec::new()).into_iter().find(|profile| profile.id == id).unwrap_or_default();
        Ok(Arrival { profile, added, damaged_lines: file.damaged_lines })
    }
}
