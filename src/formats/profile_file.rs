//! A whole profile as one file, to take to another device. This is a stored format: see `docs/storage.md`.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};

use super::lines::{Bookmark, MAX_LINE_BYTES, PlainRecord, is_blank, read_lines, write_line};
use super::visitor::first_record;
use super::{Animal, Profile, ProfileId, ProfileValue, Visitor};
use crate::changes::{Change, Changes, FieldValue, Stamper};
use crate::coach::{JournalRecord, Ledger};
use crate::i18n::{IoFailure, Language, Words};

pub const PROFILE_EXTENSION: &str = "lekreo";
/// Room for about 300,000 attempts.
pub const MAX_PROFILE_BYTES: u64 = 128 << 20;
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
pub enum ProfileFileError {
    Unreadable(IoFailure),
    TooLarge,
    NotAProfile,
    Newer,
}

/// What a file says of its pupil, besides their changes and records.
pub struct ProfileFile {
    name: String,
    picture: Option<Animal>,
    pub damaged_lines: usize,
}

impl Arrival {
    pub fn message(&self, words: Words) -> String {
        let message = words.profile_imported(self.added, self.profile.name(words));
        if self.damaged_lines == 0 { message } else { words.profile_imported_damaged(message, self.damaged_lines) }
    }
}

impl ProfileFileError {
    pub fn message(&self, words: Words, file: &str) -> String {
        match self {
            Self::Unreadable(cause) => words.cli_cannot_read(file, words.cause(*cause)),
            Self::TooLarge => words.profile_too_large(file, MAX_PROFILE_BYTES >> 20),
            Self::NotAProfile => words.profile_not_a_profile(file),
            Self::Newer => words.profile_newer(file),
        }
    }
}

impl From<io::Error> for ProfileFileError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.into())
    }
}

impl ProfileFile {
    /// A first profile has none before its first file.
    pub fn origin(profile: &Profile, records: &[JournalRecord]) -> Option<u64> {
        if profile.origin == 0 { first_record(records) } else { Some(profile.origin) }
    }

    pub fn text(
        profile: &Profile,
        origin: u64,
        all: &Changes<ProfileValue>,
        records: &[JournalRecord],
        words: Words,
    ) -> io::Result<String> {
        let id = profile.id;
        let is_shared = |value: &ProfileValue| value.profile() == id && !matches!(value, ProfileValue::Removed(..));
        let own = all.map(|value| if is_shared(value) { value.of_profile(id) } else { None });
        let changes = Some(own.all()[own.all().len().saturating_sub(LATEST_CHANGES)..].to_vec());
        let mut text = String::new();
        write_line(
            &mut text,
            &Header::Profile { origin, name: profile.name(words), picture: profile.picture, changes },
        )?;
        records.iter().try_for_each(|record| write_line(&mut text, record))?;
        Ok(text)
    }

    pub fn read(reader: impl BufRead, bytes: u64) -> Result<(Self, Visitor), ProfileFileError> {
        if bytes > MAX_PROFILE_BYTES {
            return Err(ProfileFileError::TooLarge);
        }
        let mut reader = reader.take(MAX_PROFILE_BYTES);
        let Header::Profile { origin, name, picture, changes } = read_header(&mut reader)?;
        let mut ledger = Ledger::default();
        let end = read_lines(reader, &mut Bookmark::default(), |batch| ledger.take(batch))?;
        if end.newer > 0 {
            return Err(ProfileFileError::Newer);
        }
        let profile = Profile::new(origin);
        let changes = changes.map(Changes::from_iter).unwrap_or_default();
        let visitor = Visitor { profile, changes, records: ledger.records().collect(), unfinished: Vec::new() };
        Ok((Self { name, picture, damaged_lines: end.damaged }, visitor))
    }

    /// A profile that was removed here comes back, since its file was asked for. The file's name and picture are taken
    /// only where its changes give none.
    pub fn welcome(&self, id: ProfileId, changes: &mut Changes<ProfileValue>, stamper: &Stamper) {
        let is_unnamed = [Language::English, Language::Thai]
            .into_iter()
            .any(|language| self.name.starts_with(&Words::plain(language).profile_first()));
        let mut values = Vec::from_iter(self.picture.map(|picture| ProfileValue::Picture(id, picture)));
        values.extend((!is_unnamed).then(|| ProfileValue::Name(id, self.name.clone())));
        values.retain(|value| changes.get(value).is_none_or(FieldValue::is_unset));
        changes.set_unstamped(values);
        changes.set(vec![ProfileValue::Removed(id, false)], stamper);
    }
}

fn read_header(reader: &mut impl BufRead) -> Result<Header, ProfileFileError> {
    let mut line = Vec::new();
    let mut headers = Vec::new();
    let mut opening = reader.take(MAX_LINE_BYTES);
    while is_blank(&line) && opening.read_until(b'\n', &mut line)? > 0 {}
    let end = read_lines(&line[..], &mut Bookmark::default(), |batch| headers.extend(batch))?;
    let header = headers.pop().filter(|Header::Profile { origin, name, .. }| *origin != 0 && !name.trim().is_empty());
    header.ok_or(if end.newer > 0 { ProfileFileError::Newer } else { ProfileFileError::NotAProfile })
}
