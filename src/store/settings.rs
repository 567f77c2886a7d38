//! The settings file, which is written whole, by rename.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Home, Problem, ProblemKind, is_absent, write_whole};
use crate::formats::{Settings, Unreadable, VERSION, read_versioned};

const MAX_FILE_BYTES: u64 = 64 * 1024;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    settings: Settings,
}

pub struct SettingsFile {
    home: Home,
    /// The settings before and after a change that could not be written yet.
    unsaved: Option<[Settings; 2]>,
}

impl SettingsFile {
    pub fn new(home: impl Into<Home>) -> Self {
        Self { home: home.into(), unsaved: None }
    }

    fn path(&self) -> PathBuf {
        self.home.path().join("settings.ron")
    }

    /// Settings that are safe to play with, and what was wrong with the file.
    pub fn load(&self) -> (Settings, Option<Problem>) {
        match self.read() {
            Ok(mut settings) => {
                let reset = settings.reset_what_is_out_of_range();
                (settings, (!reset.is_empty()).then(|| ProblemKind::SettingsOutOfRange(reset).at(&self.path())))
            }
            Err(problem) => (Settings::default(), Some(problem)),
        }
    }

    pub(super) fn read(&self) -> Result<Settings, Problem> {
        let mut bytes = Vec::new();
        let problem = match File::open(self.path()).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)) {
            Err(error) if is_absent(&error) => return Ok(Settings::default()),
            Err(error) => ProblemKind::CannotRead(error.into()),
            Ok(_) => match read_versioned(&bytes, |stored: &Stored| stored.version) {
                Ok(stored) => return Ok(stored.settings),
                Err(Unreadable::Damaged | Unreadable::Unused) => ProblemKind::DamagedSettings,
                Err(Unreadable::Newer) => ProblemKind::NewerSettings,
            },
        };
        Err(problem.at(&self.path()))
    }

    /// Stores a change. A file that cannot be read is left as it is.
    pub fn save(&mut self, before: &Settings, after: &Settings) -> Result<(), Problem> {
        self.unsaved = Some([self.unsaved.map_or(*before, |[first, _]| first), *after]);
        self.flush()
    }

    /// Tries again to write a change that was refused, as a virus scanner may for a moment.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let Some([before, after]) = self.unsaved else { return Ok(()) };
        let written = self.write(&before, &after);
        if !written.as_ref().is_err_and(|problem| problem.kind.may_pass()) {
            self.unsaved = None;
        }
        written
    }

    fn write(&self, before: &Settings, after: &Settings) -> Result<(), Problem> {
        let cannot_write = |error: io::Error| ProblemKind::CannotWrite(error.into()).at(self.home.path());
        self.home.prepare(self.home.path())?;
        let _lock = self.lock().map_err(cannot_write)?;
        let mut settings = self.read()?;
        settings.reset_what_is_out_of_range();
        settings.take_changes(before, after);
        self.replace(settings).map_err(cannot_write)
    }

    /// The lock has a file of its own, since a rename swaps the settings file for another.
    fn lock(&self) -> io::Result<File> {
        let file = File::create(self.home.path().join("settings.lock"))?;
        file.lock()?;
        Ok(file)
    }

    fn replace(&self, settings: Settings) -> io::Result<()> {
        let stored = Stored { version: VERSION, settings };
        let text = ron::ser::to_string_pretty(&stored, ron::ser::PrettyConfig::default()).map_err(io::Error::other)?;
        write_whole(&self.path(), |file| file.write_all(text.as_bytes()))
    }
}
