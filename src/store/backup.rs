//! The whole data folder as one zip file. This is a stored format: see `docs/storage.md`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::log::Log;
use super::pictures::PICTURE_EXTENSION;
use super::{Folder, MergeError, Problem, ProblemKind, spare};
use crate::classroom::ContestId;
use crate::formats::lines::{Record, text_of};
use crate::i18n::Words;

pub const BACKUP_EXTENSION: &str = "zip";
/// Unpacked, with the spares. That is room for over a million attempts.
pub(super) const MAX_MEGABYTES: u64 = 1_024;
const MAX_FILES: usize = 20_000;
const SUBFOLDERS: [&str; 4] = ["", "contests/", "profiles/", "pictures/"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    Empty,
    /// No restore would take it.
    TooLarge,
    Unread(Problem),
}

impl BackupError {
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::Empty => words.backup_empty(),
            Self::TooLarge => words.backup_too_large(MAX_MEGABYTES),
            Self::Unread(problem) => words.backup_failed(problem.cause(words)),
        }
    }
}

impl From<Problem> for BackupError {
    fn from(problem: Problem) -> Self {
        Self::Unread(problem)
    }
}

/// Whether a name within the folder is that of a log, the settings, a spare, a damaged copy or a picture.
fn is_data(name: &str) -> bool {
    let is_plain = |file: &str| file.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
    let is_ours =
        |file: &str| !file.starts_with('.') && matches!(file.split('.').nth(1), Some("ron" | PICTURE_EXTENSION));
    SUBFOLDERS.iter().filter_map(|folder| name.strip_prefix(folder)).any(|file| is_plain(file) && is_ours(file))
}

pub(super) fn is_too_much(files: usize, bytes: u64) -> bool {
    files > MAX_FILES || bytes > MAX_MEGABYTES << 20
}

fn unreadable(error: io::Error, path: &Path) -> Problem {
    ProblemKind::CannotRead(error.into()).at(path)
}

/// Each with its name within the folder.
pub(super) fn data_files(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let mut files = Vec::new();
    for subfolder in SUBFOLDERS {
        let folder = if subfolder.is_empty() { folder.to_owned() } else { folder.join(subfolder) };
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            // A folder that could never be made has nothing in it.
            Err(error) if error.kind() == io::ErrorKind::NotADirectory && subfolder.is_empty() => break,
            entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
        };
        for entry in entries.map_err(|error| unreadable(error, &folder))? {
            let name = format!("{subfolder}{}", entry.file_name().to_string_lossy());
            files.extend(is_data(&name).then(|| (name, entry.path())));
        }
    }
    Ok(files)
}

/// What is not on the disk, by the name of the file that it belongs in.
#[derive(Default)]
struct Waiting(BTreeMap<String, Vec<u8>>);

impl Waiting {
    fn add<R: Record>(&mut self, log: &Log<R>, records: &[R]) -> Result<(), Problem> {
        if !records.is_empty() {
            let lines = text_of(records).map_err(|error| unreadable(error, log.path()))?;
            // The file may end in a torn line.
            self.0.insert(log.name().to_owned(), format!("\n{lines}").into());
        }
        Ok(())
    }
}

impl Folder {
    /// The content of a backup. It has all that is on the disk and all that waits to be written, or it fails.
    pub fn back_up(&mut self) -> Result<Vec<u8>, BackupError> {
        self.flush().ok();
        self.home.check()?;
        pack(self.home.path(), &data_files(self.home.path())?, self.waiting()?)
    }

    /// A backup that holds one contest and nothing else, for a judge's computer.
    pub fn pack_contest(&mut self, id: ContestId) -> Result<Vec<u8>, BackupError> {
        let file = self.archive.contest(id);
        file.flush()?;
        pack(self.home.path(), &[(file.log.name().to_owned(), file.log.path().to_owned())], Waiting::default())
    }

    /// A backup, or else all that this window holds, for when it closes with work that it cannot save.
    pub fn rescue(&mut self) -> Result<Vec<u8>, BackupError> {
        self.back_up().or_else(|_| pack(self.home.path(), &[], self.waiting()?))
    }

    fn waiting(&self) -> Result<Waiting, Problem> {
        let mut waiting = Waiting::default();
        let archive = &self.archive;
        waiting.add(&self.profiles.log.log, &self.profiles.log.waiting())?;
        self.profiles.journals().try_for_each(|journal| waiting.add(&journal.log, &journal.waiting()))?;
        waiting.add(&archive.library.log, &archive.library.waiting())?;
        waiting.add(&archive.school.pupils.log, &archive.school.pupils.waiting())?;
        archive.contests.values().try_for_each(|file| waiting.add(&file.log, &file.waiting()))?;
        waiting.0.extend(archive.school.pictures.unsaved());
        Ok(waiting)
    }
}

fn pack(folder: &Path, files: &[(String, PathBuf)], Waiting(waiting): Waiting) -> Result<Vec<u8>, BackupError> {
    if files.is_empty() && waiting.is_empty() {
        return Err(BackupError::Empty);
    }
    let mut sources: BTreeMap<&str, Option<&Path>> = waiting.keys().map(|name| (name.as_str(), None)).collect();
    sources.extend(files.iter().map(|(name, path)| (name.as_str(), Some(path.as_path()))));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut bytes = 0;
    for (&name, &path) in &sources {
        let log = name.strip_suffix(spare::EXTENSION).and_then(|name| name.strip_suffix('.')).unwrap_or(name);
        let unsaved = waiting.get(log).map_or(&[][..], Vec::as_slice);
        // A picture that waits takes the place of a damaged one.
        let path = if !unsaved.is_empty() && name.ends_with(PICTURE_EXTENSION) { None } else { path };
        bytes += pack_file(&mut zip, name, path, unsaved).map_err(|error| unreadable(error, path.unwrap_or(folder)))?;
        if is_too_much(sources.len(), bytes) {
            return Err(BackupError::TooLarge);
        }
    }
    Ok(zip.finish().map_err(|error| unreadable(error.into(), folder))?.into_inner())
}

/// Returns its size.
fn pack_file(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, path: Option<&Path>, unsaved: &[u8]) -> io::Result<u64> {
    zip.start_file(name, SimpleFileOptions::default())?;
    let mut size = unsaved.len() as u64;
    if let Some(path) = path {
        let mut file = File::open(path)?;
        file.lock_shared()?;
        size += io::copy(&mut file, zip)?;
    }
    zip.write_all(unsaved).map(|()| size)
}

/// Unpacks the data files of a backup, and no others, into an empty folder.
pub(super) fn unpack(backup: &Path, folder: &Path) -> Result<(), MergeError> {
    let file = File::open(backup).map_err(|error| MergeError::Unreadable(error.into()))?;
    let mut zip = ZipArchive::new(file).map_err(|_| MergeError::NotABackup)?;
    if is_too_much(zip.len(), zip.decompressed_size().unwrap_or(0).try_into().unwrap_or(u64::MAX)) {
        return Err(MergeError::TooLarge);
    }
    let cannot_write = |error: io::Error| MergeError::Stopped(ProblemKind::CannotWrite(error.into()).at(folder));
    SUBFOLDERS.iter().try_for_each(|subfolder| fs::create_dir_all(folder.join(subfolder))).map_err(cannot_write)?;
    let mut room = MAX_MEGABYTES << 20;
    let mut has_data = false;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|_| MergeError::NotABackup)?;
        let Some(path) = entry.enclosed_name() else { continue };
        // A data folder that was zipped by hand has its own name in front.
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        let Some(name) = (0..parts.len()).map(|first| parts[first..].join("/")).find(|name| is_data(name)) else {
            continue;
        };
        let mut copy = File::create(folder.join(name)).map_err(cannot_write)?;
        // The sizes that a zip file states may be false.
        let size = io::copy(&mut entry.take(room + 1), &mut copy).map_err(|error| match error.raw_os_error() {
            Some(_) => cannot_write(error),
            None => MergeError::NotABackup,
        })?;
        room = room.checked_sub(size).ok_or(MergeError::TooLarge)?;
        has_data = true;
    }
    if has_data { Ok(()) } else { Err(MergeError::NotABackup) }
}
