//! What is kept on disk, in RON. `docs/storage.md` gives the formats and the promises.

mod append;
mod archive;
mod backup;
mod change_log;
mod clash;
mod contest_file;
mod contest_merge;
mod difference;
mod erased_pupils;
mod erasure;
mod folder;
mod home;
mod journal;
mod lock;
mod log;
mod merge;
mod pictures;
mod pin;
mod problem;
mod profile_file;
mod profile_merge;
mod profiles;
mod removed;
mod salvage;
mod school_files;
mod settings;
mod spare;
#[cfg(test)]
pub mod tests;
mod upgrade;
mod whole_file;

use std::io;
use std::path::{Path, PathBuf};

pub use archive::{Archive, ArchiveContents};
pub use backup::{BACKUP_EXTENSION, BackupError};
use clash::Clash;
use contest_file::ContestFile;
pub use difference::{Difference, DifferenceText};
pub use erasure::{Erasure, Trace};
pub use folder::Folder;
pub use home::Home;
pub use log::Extent;
pub use merge::{MergeError, Merged};
pub use pin::Pin;
pub use problem::{Problem, ProblemKind};
pub use profile_file::ArrivalError;
pub use profiles::Profiles;
pub use removed::Removed;
pub use settings::SettingsFile;
pub use whole_file::write_whole;

/// A folder of this name beside the program makes it portable.
const PORTABLE_FOLDER: &str = "lekreo-data";

/// Where the data goes unless a folder is named: beside a portable program, or else among this user's own.
pub fn default_folder() -> PathBuf {
    let portable = std::env::current_exe().ok().and_then(|program| portable_folder(&program));
    let users = || directories::ProjectDirs::from("", "", "Lekreo").map(|folders| folders.data_dir().to_owned());
    portable.or_else(users).unwrap_or_else(|| PORTABLE_FOLDER.into())
}

fn portable_folder(program: &Path) -> Option<PathBuf> {
    Some(program.with_file_name(PORTABLE_FOLDER)).filter(|folder| folder.is_dir())
}

/// A file that has not been made yet. Where its folder cannot be made either, writing says so.
fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
