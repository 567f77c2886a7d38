//! A whole profile as one file, to take to another computer. This is a stored format: see `docs/storage.md`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::lines::{Bookmark, MAX_LINE_BYTES, PlainRecord, is_blank, read_lines, write_line};
use super::profile_merge::{FirstProfile, Visitor, first_record};
use super::profiles::ProfileValue;
use super::{Animal, Problem, ProblemKind, Profile, ProfileId, Profiles};
use crate::changes::{Change, Changes, FieldValue};
use crate::coach::Ledger;
use crate::i18n::{IoFailure, Language, Words};

pub const PROFILE_EXTENSION: &str = "lekreo";
/// Room for about 300,000 attempts.
const MAX_MEGABYTES: u64 = 128;
/// Of a profile's name and picture. So many fit the first line.
const LATEST_CHANGES: usize = 100;

/// The first line. The others are a journal's.
#[derive(Clone, Serialize, Deserialize)]
enum Header {
    Profile {
        origin: u64,
        name: String,
        picture: Option<Animal>,
        /// Without them, `name` and `picture` stand.
        changes: Option<Vec<Change<ProfileValue>>>,
    },
}

impl PlainRecord for Header {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub profile: Profile,
    /// How many attempts were new.
    pub added: usize,
    pub damaged_lines: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArrivalError {
    Unreadable(IoFailure),
    TooLarge,
    NotAProfile,
    Newer,
    Unsaved(Problem),
}

impl Arrival {
    pub fn message(&self, words: Words) -> String {
        let message = words.profile_imported(self.added, self.profile.name(words));
        if self.damaged_lines == 0 { message } else { words.profile_imported_damaged(message, self.damaged_lines) }
    }
}

impl ArrivalError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        let path = path.to_string_lossy();
        match self {
            Self::Unreadable(cause) => words.cli_cannot_read(path, words.cause(*cause)),
            Self::TooLarge => words.profile_too_large(path, MAX_MEGABYTES),
            Self::NotAProfile => words.profile_not_a_profile(path),
            Self::Newer => words.profile_newer(path),
            Self::Unsaved(problem) => words.restore_stopped(problem.cause(words)),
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
        let folder = self.log.log.home().path().to_owned();
        let unreadable = |cause| ProblemKind::CannotRead(cause).at(&folder);
        let listed = self.list(&mut Vec::new()).into_iter().find(|known| known.id == id);
        let profile = listed.ok_or_else(|| unreadable(IoFailure::NotFound))?;
        let records: Vec<_> = self.journal(id).whole_ledger()?.records().collect();
        let mut origin = profile.origin;
        if origin == 0 {
            origin = first_record(&records).unwrap_or_else(|| Profile::random().origin);
            // Where nothing can be saved, a copy is all the more needed. The change waits with the other unsaved ones.
            self.log.set(|_| vec![ProfileValue::Origin(id, origin)]).ok();
        }
        let is_shared = |value: &ProfileValue| value.profile() == id && !matches!(value, ProfileValue::Removed(..));
        let own = self.log.seen().map(|value| if is_shared(value) { value.of_profile(id) } else { None });
        let changes = Some(own.all()[own.all().len().saturating_sub(LATEST_CHANGES)..].to_vec());
        let mut text = String::new();
        write_line(
            &mut text,
            &Header::Profile { origin, name: profile.name(words), picture: profile.picture, changes },
        )
        .and_then(|()| records.iter().try_for_each(|record| write_line(&mut text, record)))
        .map_err(|error| unreadable(error.into()))?;
        Ok(text)
    }

    /// Adds what is new to the profile that the file came from, or to a new one. A file that is refused adds nothing.
    pub fn import(&mut self, path: &Path) -> Result<Arrival, ArrivalError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_MEGABYTES << 20 {
            return Err(ArrivalError::TooLarge);
        }
        let mut reader = BufReader::new(file.take(MAX_MEGABYTES << 20));
        let Header::Profile { origin, name, picture, changes } = read_header(&mut reader)?;
        let mut ledger = Ledger::default();
        let end = read_lines(reader, &mut Bookmark::default(), |batch| ledger.take(batch))?;
        if end.newer > 0 {
            return Err(ArrivalError::Newer);
        }
        let profile = Profile::new(origin);
        let changes = changes.map(Changes::from_iter).unwrap_or_default();
        let visitor = Visitor { profile, changes, records: ledger.records().collect(), unfinished: Vec::new() };
        let (profile, added) = self.welcome(visitor, name, picture).map_err(ArrivalError::Unsaved)?;
        Ok(Arrival { profile, added, damaged_lines: end.damaged })
    }

    /// A profile that was removed here comes back, since its file was asked for. The file's name and picture are taken
    /// only where its changes give none.
    fn welcome(
        &mut self,
        visitor: Visitor,
        name: String,
        picture: Option<Animal>,
    ) -> Result<(Profile, usize), Problem> {
        self.flush()?;
        let before = self.list(&mut Vec::new());
        let (id, mut added) = self.take_in(visitor, FirstProfile::Stays)?;
        if before.iter().all(|listed| listed.id != id) {
            added = self.journal(id).whole_ledger()?.review().attempts.len();
        }
        let stamper = self.log.log.home().stamper.clone();
        self.log.log.update(|changes| {
            let is_unnamed = [Language::English, Language::Thai]
                .into_iter()
                .any(|language| name.starts_with(&Words::plain(language).profile_first()));
            let mut values = Vec::from_iter(picture.map(|picture| ProfileValue::Picture(id, picture)));
            values.extend((!is_unnamed).then_some(ProfileValue::Name(id, name)));
            values.retain(|value| changes.get(value).is_none_or(FieldValue::is_unset));
            changes.set_unstamped(values);
            changes.set(vec![ProfileValue::Removed(id, false)], &stamper);
        })?;
        let profile = self.list(&mut Vec::new()).into_iter().find(|profile| profile.id == id);
        Ok((profile.unwrap_or_default(), added))
    }
}

fn read_header(reader: &mut impl BufRead) -> Result<Header, ArrivalError> {
    let mut line = Vec::new();
    let mut headers = Vec::new();
    let mut opening = reader.take(MAX_LINE_BYTES);
    while is_blank(&line) && opening.read_until(b'\n', &mut line)? > 0 {}
    let end = read_lines(&line[..], &mut Bookmark::default(), |batch| headers.extend(batch))?;
    let header = headers.pop().filter(|Header::Profile { origin, name, .. }| *origin != 0 && !name.trim().is_empty());
    header.ok_or(if end.newer > 0 { ArrivalError::Newer } else { ArrivalError::NotAProfile })
}
