//! The whole data folder as one zip file. This is a stored format: see `docs/storage.md`.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Folder, Problem, ProblemKind, RestoreError, is_absent};

pub const BACKUP_EXTENSION: &str = "zip";
/// Unpacked, with the spares. That is room for over a million attempts.
pub(super) const MAX_MEGABYTES: u64 = 1_024;
const MAX_FILES: usize = 20_000;
const SUBFOLDERS: [&str; 3] = ["", "contests/", "profiles/"];

/// Whether a name within the folder is that of a log, the settings, a spare or a damaged copy.
fn is_data(name: &str) -> bool {
    let is_plain = |file: &str| file.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
    let is_ron = |file: &str| !file.starts_with('.') && file.split('.').nth(1) == Some("ron");
    SUBFOLDERS.iter().filter_map(|folder| name.strip_prefix(folder)).any(|file| is_plain(file) && is_ron(file))
}

impl Folder {
    /// The content of a backup.
    pub fn back_up(&mut self) -> Result<Vec<u8>, Problem> {
        // What cannot be written has its own warning, and the rest is all the more worth keeping.
        self.flush().ok();
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let unreadable = |error: io::Error, path: &Path| ProblemKind::CannotRead(error.into()).at(path);
        for subfolder in SUBFOLDERS {
            let folder = self.path.join(subfolder);
            let entries = match fs::read_dir(&folder) {
                Err(error) if is_absent(&error) => continue,
                entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
            };
            for entry in entries.map_err(|error| unreadable(error, &folder))? {
                let name = format!("{subfolder}{}", entry.file_name().to_string_lossy());
                if is_data(&name) {
                    pack(&mut zip, &name, &entry.path()).map_err(|error| unreadable(error, &entry.path()))?;
                }
            }
        }
        Ok(zip.finish().map_err(|error| unreadable(error.into(), &self.path))?.into_inner())
    }
}

fn pack(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, path: &Path) -> io::Result<()> {
    let mut file = File::open(path)?;
    file.lock_shared()?;
    zip.start_file(name, SimpleFileOptions::default())?;
    io::copy(&mut file, zip).map(drop)
}

/// Unpacks the data files of a backup, and no others, into an empty folder.
pub(super) fn unpack(backup: &Path, folder: &Path) -> Result<(), RestoreError> {
    let file = File::open(backup).map_err(|error| RestoreError::Unreadable(error.into()))?;
    let mut zip = ZipArchive::new(file).map_err(|_| RestoreError::NotABackup)?;
    if zip.len() > MAX_FILES || zip.decompressed_size().is_some_and(|size| size > (MAX_MEGABYTES << 20).into()) {
        return Err(RestoreError::TooLarge);
    }
    let cannot_write = |error: io::Error| RestoreError::Unsaved(ProblemKind::CannotWrite(error.into()).at(folder));
    SUBFOLDERS.iter().try_for_each(|subfolder| fs::create_dir_all(folder.join(subfolder))).map_err(cannot_write)?;
    let (mut room, mut has_data) = (MAX_MEGABYTES << 20, false);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|_| RestoreError::NotABackup)?;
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
            None => RestoreError::NotABackup,
        })?;
        (room, has_data) = (room.checked_sub(size).ok_or(RestoreError::TooLarge)?, true);
    }
    if has_data { Ok(()) } else { Err(RestoreError::NotABackup) }
}
