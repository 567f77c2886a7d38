//! A file of records, one to a line, that is only ever added to.

use std::fs::{self, File};
use std::io::{self, BufReader, Seek, SeekFrom};
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::append::{append, open_locked};
use super::lines::{Bookmark, read_lines, write_line};
use super::{Problem, ProblemKind, is_absent, spare};

/// How far a log has been read.
#[derive(Default)]
pub struct Place {
    bookmark: Bookmark,
    /// Where that is read in place of the log.
    spare: Option<PathBuf>,
}

pub struct Log<R> {
    folder: PathBuf,
    path: PathBuf,
    /// Records that could not be written. They are tried again with the next ones.
    unsaved: Vec<R>,
}

impl<R: Clone + Send + Serialize + DeserializeOwned> Log<R> {
    pub fn new(folder: PathBuf, name: &str) -> Self {
        Self { path: folder.join(name), folder, unsaved: Vec::new() }
    }

    /// When this returns `Ok`, the records are on the disk. A write that failed late may come to be there twice.
    pub fn add(&mut self, records: impl IntoIterator<Item = R>) -> Result<(), Problem> {
        self.unsaved.extend(records);
        if self.unsaved.is_empty() {
            return Ok(());
        }
        self.append_unsaved().map_err(|error| ProblemKind::CannotWrite(error.kind()).at(&self.folder))?;
        self.unsaved = Vec::new();
        Ok(())
    }

    fn append_unsaved(&self) -> io::Result<()> {
        let mut lines = String::new();
        self.unsaved.iter().try_for_each(|record| write_line(&mut lines, record))?;
        fs::create_dir_all(&self.folder)?;
        let mut file = open_locked(&self.path)?;
        let before = file.metadata()?.len();
        append(&mut file, &lines)?;
        match spare::follow::<R>(&self.path, &file, before, &lines) {
            // In the log alone they would never be read, so they count as unsaved.
            Err(error) if spare::was_read::<R>(&self.path, &file, self.unsaved.len()).unwrap_or(false) => {
                file.set_len(before).and(Err(error))
            }
            // A spare that falls behind a whole log is brought up to date with the next records.
            _ => Ok(()),
        }
    }

    /// Every record that can be read, those from other windows and those not yet saved included.
    pub fn read(&self, problems: &mut Vec<Problem>) -> Vec<R> {
        let mut records = Vec::new();
        self.read_on(&mut Place::default(), problems, |batch| records.extend(batch));
        records
    }

    /// As [`Self::read`], from a place on. A record that is not yet wholly saved comes again the next time.
    pub fn read_on(&self, place: &mut Place, problems: &mut Vec<Problem>, mut take: impl FnMut(Vec<R>)) {
        if place.bookmark.bytes == 0 {
            place.spare = spare::has_more::<R>(&self.path).unwrap_or(false).then(|| spare::path_of(&self.path));
        }
        let (path, bookmark) = (place.spare.as_ref().unwrap_or(&self.path), &mut place.bookmark);
        problems.extend(place.spare.is_some().then(|| ProblemKind::ReadFromSpare.at(&self.path)));
        let read = File::open(path).and_then(|mut file| {
            file.lock_shared()?;
            file.seek(SeekFrom::Start(bookmark.bytes))?;
            read_lines(BufReader::new(file), bookmark, &mut take)
        });
        match read {
            Ok(Bookmark { damaged, newer, .. }) => {
                problems.extend((damaged > 0).then(|| ProblemKind::DamagedLines(damaged).at(path)));
                problems.extend((newer > 0).then(|| ProblemKind::NewerLines(newer).at(path)));
            }
            Err(error) if is_absent(&error) => {}
            Err(error) => problems.push(ProblemKind::CannotRead(error.kind()).at(path)),
        }
        take(self.unsaved.clone());
    }

    /// It changes whenever a record is added, by any window.
    pub fn extent(&self) -> (u64, usize) {
        (fs::metadata(&self.path).map_or(0, |file| file.len()), self.unsaved.len())
    }

    /// Whether someone has cut or removed the file since.
    pub fn ends_before(&self, place: &Place) -> bool {
        let length = fs::metadata(place.spare.as_ref().unwrap_or(&self.path)).map_or(0, |file| file.len());
        length < place.bookmark.bytes
    }
}
