//! What the user should know about the stored data. Play goes on regardless.

use std::path::{Path, PathBuf};

use super::lock::Owner;
use crate::classroom::Header;
use crate::i18n::{IoFailure, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub path: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    CannotWrite(IoFailure),
    CannotRead(IoFailure),
    /// The data folder was there, and has been renamed or has lost its drive.
    FolderGone,
    LostPicture,
    DamagedSettings,
    NewerSettings,
    /// The settings of these names have their defaults instead.
    SettingsOutOfRange(Vec<&'static str>),
    DamagedLines(usize),
    NewerLines(usize),
    ReadFromSpare,
    /// Made again from its spare. The damaged file is kept under this name, unless it was gone.
    Repaired {
        kept_as: Option<String>,
    },
    SpareDamagedToo,
    /// A contest's header is only what could be read of it.
    DamagedHeader(Box<Header>),
    /// A contest's file, and the name that it should have.
    Renamed(String),
    /// Another window has this contest. `None` where it could not leave a note.
    OpenElsewhere(Option<Owner>),
}

impl Problem {
    /// Why something could not be done, without the promise that it will be done later.
    pub fn cause(&self, words: Words) -> String {
        let path = self.path.to_string_lossy();
        match self.kind {
            ProblemKind::CannotWrite(cause) => words.store_cause_write(path, words.cause(cause)),
            ProblemKind::CannotRead(cause) => words.store_cause_read(path, words.cause(cause)),
            ProblemKind::FolderGone => words.store_cause_gone(path),
            _ => self.message(words),
        }
    }

    pub fn message(&self, words: Words) -> String {
        let path = self.path.to_string_lossy();
        match &self.kind {
            ProblemKind::CannotWrite(cause) => words.store_cannot_write(path, words.cause(*cause)),
            ProblemKind::CannotRead(cause) => words.store_cannot_read(path, words.cause(*cause)),
            ProblemKind::FolderGone => words.store_folder_gone(path),
            ProblemKind::LostPicture => words.store_lost_picture(path),
            ProblemKind::DamagedSettings => words.store_damaged_settings(path),
            ProblemKind::NewerSettings => words.store_newer_settings(path),
            ProblemKind::SettingsOutOfRange(names) => words.store_settings_out_of_range(path, names.join(", ")),
            ProblemKind::DamagedLines(count) => words.store_damaged_lines(path, *count),
            ProblemKind::NewerLines(count) => words.store_newer_lines(path, *count),
            ProblemKind::ReadFromSpare => words.store_from_spare(path),
            ProblemKind::Repaired { kept_as: Some(name) } => words.store_repaired(path, name),
            ProblemKind::Repaired { kept_as: None } => words.store_brought_back(path),
            ProblemKind::SpareDamagedToo => words.store_spare_damaged_too(path),
            ProblemKind::DamagedHeader(header) => words.store_damaged_header(words.contest_title(header), path),
            ProblemKind::Renamed(name) => words.store_renamed(path, name),
            ProblemKind::OpenElsewhere(None) => words.store_open_elsewhere(),
            ProblemKind::OpenElsewhere(Some(owner)) => match words.date_and_time(owner.since) {
                since if owner.is_this_computer() => words.store_open_here(since),
                since => words.store_open_on(&owner.computer, since),
            },
        }
    }
}

impl ProblemKind {
    pub(super) fn at(self, path: &Path) -> Problem {
        Problem { kind: self, path: path.to_owned() }
    }

    /// Whether the same write may work a little later.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::CannotWrite(_) | Self::CannotRead(_) | Self::FolderGone | Self::OpenElsewhere(_))
    }
}
