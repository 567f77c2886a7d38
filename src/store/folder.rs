//! All the files of one data folder.

use super::{Archive, ArchiveContents, Clash, Difference, Home, Problem, Profiles, SettingsFile};

pub struct Folder {
    pub(super) home: Home,
    pub profiles: Profiles,
    pub settings: SettingsFile,
    pub archive: Archive,
}

impl Folder {
    /// It touches nothing on the disk.
    pub fn new(home: impl Into<Home>) -> Self {
        let home: Home = home.into();
        Self {
            profiles: Profiles::new(home.clone()),
            settings: SettingsFile::new(home.clone()),
            archive: Archive::new(home.clone()),
            home,
        }
    }

    /// The archive's, with the clashes of the profiles too.
    pub fn contents(&mut self) -> ArchiveContents {
        let mut contents = self.archive.read();
        contents.differences.extend(self.profiles.clashes().into_iter().map(Clash::Profile).map(Difference::Clash));
        contents
    }

    /// Tries again to write whatever could not be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        [self.flush_work(), self.settings.flush()].into_iter().collect()
    }

    /// The same for all but the settings, which are no great loss.
    pub fn flush_work(&mut self) -> Result<(), Problem> {
        [self.profiles.flush(), self.archive.flush()].into_iter().collect()
    }

    /// Makes every damaged or missing log again from its spare, and tells of each.
    pub fn repair(&mut self) -> Vec<Problem> {
        [self.profiles.repair(), self.archive.repair()].concat()
    }
}
