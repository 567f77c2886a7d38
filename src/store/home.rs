//! Where the data folder is, and who writes to it. A folder that has been there is never made a second time.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use super::lock::this_computer;
use super::{Problem, ProblemKind};
use crate::changes::{ChangeId, Stamp, Stamper};

/// It holds a random text, which tells this folder from another that has taken its place.
const MARKER: &str = "folder.id";

#[derive(Clone)]
pub struct Home {
    path: PathBuf,
    sight: Arc<Mutex<Sight>>,
    pub(super) stamper: Stamper,
}

#[derive(Clone, PartialEq, Eq)]
enum Sight {
    NotYet,
    /// It has no `folder.id`, perhaps because it cannot be written.
    Unmarked,
    Marked(String),
}

impl<P: AsRef<Path>> From<P> for Home {
    fn from(path: P) -> Self {
        Self::with_clock(path.as_ref(), Timestamp::now)
    }
}

impl Home {
    pub fn with_clock(path: &Path, now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        let computer = this_computer();
        let stamp = move || {
            let at = Timestamp::from_second(now().as_second()).unwrap_or_default();
            Stamp { id: ChangeId(rand::random()), at, computer: computer.clone() }
        };
        Self::with_stamper(path, Arc::new(stamp))
    }

    pub fn with_stamper(path: &Path, stamper: Stamper) -> Self {
        Self { path: path.to_owned(), sight: Arc::new(Mutex::new(Sight::NotYet)), stamper }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn marker(&self) -> Option<String> {
        fs::read_to_string(self.path.join(MARKER)).ok().filter(|marker| !marker.is_empty())
    }

    fn has_data(&self) -> bool {
        let is_data = |name: &str| name.contains(".ron") || ["contests", "profiles"].contains(&name);
        fs::read_dir(&self.path)
            .into_iter()
            .flatten()
            .flatten()
            .any(|entry| is_data(&entry.file_name().to_string_lossy()))
    }

    /// Fails if the folder was there and is not now: it was renamed, or its drive is away.
    pub(super) fn check(&self) -> Result<(), Problem> {
        let sight = &mut *self.sight.lock().unwrap_or_else(PoisonError::into_inner);
        match (self.marker(), &*sight) {
            (Some(found), Sight::Marked(own)) if found != *own => return Err(ProblemKind::FolderGone.at(&self.path)),
            (Some(found), _) => *sight = Sight::Marked(found),
            (None, _) if self.has_data() => *sight = Sight::Unmarked,
            (None, Sight::NotYet) => {}
            (None, _) => return Err(ProblemKind::FolderGone.at(&self.path)),
        }
        Ok(())
    }

    /// Call it before each write, with the folder that the file is in.
    pub(super) fn prepare(&self, folder: &Path) -> Result<(), Problem> {
        self.check()?;
        fs::create_dir_all(folder).map_err(|error| ProblemKind::CannotWrite(error.into()).at(folder))?;
        if !matches!(*self.sight.lock().unwrap_or_else(PoisonError::into_inner), Sight::Marked(_)) {
            // Another window may get here first, and the folder works without a marker.
            let marker = format!("{:016x}", rand::random::<u64>());
            File::create_new(self.path.join(MARKER)).and_then(|mut file| file.write_all(marker.as_bytes())).ok();
            self.check()?;
        }
        Ok(())
    }
}
