//! A whole profile as one file, to take to another computer. This is a stored format: see `docs/storage.md`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::lines::{Bookmark, is_blank, read_lines, write_line};
use super::{Animal, MAX_PROFILE_NAME, Problem, ProblemKind, Profile, ProfileChange, ProfileId, Profiles};
use crate::coach::JournalRecord;
use crate::i18n::{Cause, Words};

pub const PROFILE_EXTENSION: &str = "lekreo";
/// Room for about 300,000 attempts.
const MAX_MEGABYTES: u64 = 128;
const MAX_HEADER_BYTES: u64 = 4_096;

/// The first line. The others are a journal's.
#[derive(Serialize, Deserialize)]
enum Header {
    Profile {
        origin: u64,
        name: String,
        #[serde(default)]
        picture: Option<Animal>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub profile: Profile,
    /// How many attempts were new.
    pub added: usize,
    pub damaged_lines: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArrivalError {
    Unreadable(Cause),
    TooLarge,
    NotAProfile,
    Newer,
    Unsaved(Problem),
}

impl ArrivalError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        let path = path.to_string_lossy();
        match self {
            Self::Unreadable(cause) => words.cli_cannot_read(path, words.cause(*cause)),
            Self::TooLarge => words.profile_too_large(path, MAX_MEGABYTES),
            Self::NotAProfile => words.profile_not_a_profile(path),
            Self::Newer => words.profile_newer(path),
            Self::Unsaved(problem) => problem.message(words),
        }
    }
}

impl From<io::Error> for ArrivalError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.into())
    }
}

impl Profiles {
    /// The content of a profile's file.
    pub fn export(&mut self, id: ProfileId, words: Words) -> Result<String, Problem> {
        let folder = self.folder.clone();
        let unreadable = |cause| ProblemKind::CannotRead(cause).at(&folder);
        let listed = self.list(&mut Vec::new()).into_iter().find(|known| known.id == id);
        let mut profile = listed.ok_or_else(|| unreadable(Cause::NotFound))?;
        if profile.origin == 0 {
            profile.origin = Profile::random().origin;
            // Where nothing can be saved, a copy is all the more needed. The change waits with the other unsaved ones.
            self.change(ProfileChange::Kept(profile.clone())).ok();
        }
        let (mut text, mut records) = (String::new(), self.journal(id).whole_ledger()?.records());
        write_line(
            &mut text,
            &Header::Profile { origin: profile.origin, name: profile.name(words), picture: profile.picture },
        )
        .and_then(|()| records.try_for_each(|record| write_line(&mut text, &record)))
        .map_err(|error| unreadable(error.into()))?;
        Ok(text)
    }

    /// Adds what is new to the profile that the file came from, or to a new one. A file that is refused adds nothing.
    pub fn import(&mut self, path: &Path, words: Words) -> Result<Arrival, ArrivalError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_MEGABYTES << 20 {
            return Err(ArrivalError::TooLarge);
        }
        let mut reader = BufReader::new(file.take(MAX_MEGABYTES << 20));
        let Header::Profile { origin, name, picture } = read_header(&mut reader)?;
        let mut records: Vec<JournalRecord> = Vec::new();
        let end = read_lines(reader, &mut Bookmark::default(), |batch| records.extend(batch))?;
        if end.newer > 0 {
            return Err(ArrivalError::Newer);
        }
        self.flush().map_err(ArrivalError::Unsaved)?;
        let profile = self.find_or_add(origin, &name, picture, words).map_err(ArrivalError::Unsaved)?;
        let added = self.add_missing(profile.id, records, Vec::new()).map_err(ArrivalError::Unsaved)?;
        Ok(Arrival { profile, added, damaged_lines: end.damaged })
    }

    /// The profile with this origin, which is added if there is none.
    pub(super) fn find_or_add(
        &mut self,
        origin: u64,
        name: &str,
        picture: Option<Animal>,
        words: Words,
    ) -> Result<Profile, Problem> {
        let all = self.list(&mut Vec::new());
        if let Some(known) = all.iter().find(|known| known.origin == origin) {
            return Ok(known.clone());
        }
        let mut profile = with_free_name(origin, name, &all, words).unwrap_or_else(|| Profile::new(origin));
        profile.picture = picture;
        self.change(ProfileChange::Kept(profile.clone())).map(|()| profile)
    }

    /// Returns how many attempts were new. The `unfinished` puzzles are taken only into an empty journal.
    pub(super) fn add_missing(
        &mut self,
        id: ProfileId,
        mut records: Vec<JournalRecord>,
        unfinished: Vec<JournalRecord>,
    ) -> Result<usize, Problem> {
        let journal = self.journal(id);
        let ledger = journal.ledger(&mut Vec::new());
        let before = ledger.review().attempts.len();
        records.retain(|record| ledger.lacks(record));
        if ledger.records().chain(ledger.unfinished_records()).next().is_none() {
            records.extend(unfinished);
        } else if !records.is_empty() {
            // An old attempt from elsewhere must not end a puzzle that is under way here.
            records.extend(ledger.unfinished_records());
        }
        journal.add(records)?;
        Ok(journal.ledger(&mut Vec::new()).review().attempts.len().saturating_sub(before))
    }
}

fn read_header(reader: &mut impl BufRead) -> Result<Header, ArrivalError> {
    let (mut line, mut headers) = (Vec::new(), Vec::new());
    let mut opening = reader.take(MAX_HEADER_BYTES);
    while is_blank(&line) && opening.read_until(b'\n', &mut line)? > 0 {}
    let end = read_lines(&line[..], &mut Bookmark::default(), |batch| headers.extend(batch))?;
    let header = headers.pop().filter(|Header::Profile { origin, name, .. }| *origin != 0 && !name.trim().is_empty());
    header.ok_or(if end.newer > 0 { ArrivalError::Newer } else { ArrivalError::NotAProfile })
}

/// Two pupils may have one name, so the second becomes "Name (2)".
fn with_free_name(origin: u64, name: &str, all: &[Profile], words: Words) -> Option<Profile> {
    let stem: String = name.chars().take(MAX_PROFILE_NAME - 8).collect();
    let numbered = (2..all.len() + 3).map(|number| format!("{stem} ({number})"));
    std::iter::once(name.to_owned()).chain(numbered).find_map(|name| Profile::new(origin).named(&name, all, words).ok())
}
