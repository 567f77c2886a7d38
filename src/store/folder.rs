//! All the files of one data folder.

use std::path::{Path, PathBuf};

use super::{Archive, Problem, Profiles, SettingsFile};

pub struct Folder {
    pub(super) path: PathBuf,
    pub profiles: Profiles,
    pub settings: SettingsFile,
    pub archive: Archive,
}

impl Folder {
    /// It touches nothing on the disk.
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            profiles: Profiles::new(path),
            settings: SettingsFile::new(path),
            archive: Archive::new(path),
        }
    }

    /// Tries again to write whatever could not be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        [self.profiles.flush(), self.archive.flush(), self.settings.flush()].into_iter().collect()
    }

    /// Makes every damaged or missing log again from its spare, and tells of each.
    pub fn repair(&mut self) -> Vec<Problem> {
        [self.profiles.repair(), self.archive.repair()].concat()
    }
}
