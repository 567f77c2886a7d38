//! The lock that gives a contest one owner. The system ends it with its process, however that ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Home, Problem, ProblemKind};

/// The note beside a lock. It is a file of its own, since Windows lets nobody else read a locked one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    pub computer: String,
    pub since: DateTime,
}

/// Held until it is dropped.
pub struct Lock(File);

pub fn this_computer() -> String {
    gethostname::gethostname().to_string_lossy().into_owned()
}

impl Owner {
    pub fn is_this_computer(&self) -> bool {
        self.computer == this_computer()
    }
}

impl Lock {
    /// The file is never removed, or two windows could each lock a file of this name.
    pub fn take(home: &Home, path: &Path) -> Result<Self, Problem> {
        home.prepare(path.parent().unwrap_or(path)).map_err(|problem| problem.kind.at(home.path()))?;
        Self::take_in_folder(path).map_err(|kind| kind.at(home.path()))
    }

    fn take_in_folder(path: &Path) -> Result<Self, ProblemKind> {
        let cannot_write = |error: io::Error| ProblemKind::CannotWrite(error.into());
        let writable = File::options().write(true).create(true).truncate(false).open(path);
        // A file that can only be read can still be locked.
        let file = writable.or_else(|error| File::open(path).map_err(|_| error)).map_err(cannot_write)?;
        let note = path.with_extension("owner");
        match file.try_lock() {
            Ok(()) => {
                let owner = Owner { computer: this_computer(), since: jiff::ZonedDateTime::now().datetime() };
                // The lock holds without its note.
                fs::write(note, ron::to_string(&owner).unwrap_or_default()).ok();
                Ok(Self(file))
            }
            Err(TryLockError::WouldBlock) => {
                Err(ProblemKind::OpenElsewhere(fs::read(note).ok().and_then(|note| ron::de::from_bytes(&note).ok())))
            }
            Err(TryLockError::Error(error)) => Err(cannot_write(error)),
        }
    }
}

/// Closing the file alone would leave the lock to a child process that is just starting, such as a file dialog.
impl Drop for Lock {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
