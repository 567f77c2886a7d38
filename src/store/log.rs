//! A file of records, one to a line, that is only ever added to.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::append::{append, open_locked};
use super::lines::{Bookmark, read_lines, write_line};
use super::{Problem, ProblemKind, is_absent, spare};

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

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// They are read with the others, and written with the next.
    pub fn keep(&mut self, records: impl IntoIterator<Item = R>) {
        self.unsaved.extend(records);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// When this returns `Ok`, the records are on the disk. A write that failed late may come to be there twice.
    pub fn add(&mut self, records: impl IntoIterator<Item = R>) -> Result<(), Problem> {
        self.keep(records);
        if self.is_saved() {
            return Ok(());
        }
        self.append_unsaved().map_err(|error| ProblemKind::CannotWrite(error.into()).at(&self.folder))?;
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
        // A spare that falls behind a whole log is brought up to date with the next records.
        spare::follow::<R>(&self.path, &file, before, &lines).ok();
        Ok(())
    }

    /// The one exception to only adding: puts `edit`'s record in the place of each, in the spare too.
    /// Lines that cannot be read stay as they are.
    pub fn rewrite(&mut self, edit: impl Fn(R) -> Option<R>) -> Result<(), Problem> {
        self.add([])?;
        let rewrite = || -> io::Result<()> {
            spare::repair::<R>(&self.path).ok();
            let (mut file, mut old, mut new) = (open_locked(&self.path)?, Vec::new(), Vec::new());
            file.rewind()?;
            file.read_to_end(&mut old)?;
            for line in old.split_inclusive(|byte| *byte == b'\n') {
                let (mut records, mut text) = (Vec::new(), String::new());
                read_lines(line, &mut Bookmark::default(), |batch| records.extend(batch))?;
                match records.pop().map(&edit) {
                    Some(kept) => kept.iter().try_for_each(|record| write_line(&mut text, record))?,
                    None => new.extend(line),
                }
                new.extend(text.bytes());
            }
            // The spare first, or a repair after a crash would bring the old lines back.
            spare::overwrite(&self.path, &new)?;
            file.set_len(0)?;
            append(&mut file, &new)
        };
        let result = if self.path.exists() { rewrite() } else { Ok(()) };
        result.map_err(|error| ProblemKind::CannotWrite(error.into()).at(&self.folder))
    }

    /// Where that cannot be done, reading still takes from the spare, and says so.
    pub fn repair(&self) -> Vec<Problem> {
        spare::repair::<R>(&self.path).unwrap_or_default().into_iter().map(|kind| kind.at(&self.path)).collect()
    }

    /// Every record that can be read, those from other windows and those not yet saved included.
    pub fn read(&self, problems: &mut Vec<Problem>) -> Vec<R> {
        let mut records = Vec::new();
        self.read_on(&mut Bookmark::default(), problems, |batch| records.extend(batch));
        records
    }

    /// As [`Self::read`], from a bookmark on. A record that is not yet wholly saved comes again the next time.
    pub fn read_on(&self, bookmark: &mut Bookmark, problems: &mut Vec<Problem>, mut take: impl FnMut(Vec<R>)) {
        let path = &self.path;
        let completed = if bookmark.bytes == 0 { spare::complete::<R>(path).unwrap_or(None) } else { None };
        let read = match completed {
            // These lines have no place in the file, so the bookmark stays at its start.
            Some(completed) => {
                problems.push(ProblemKind::ReadFromSpare.at(path));
                read_lines(completed.lines.as_slice(), &mut Bookmark::default(), &mut take)
            }
            None => File::open(path).and_then(|mut file| {
                file.lock_shared()?;
                file.seek(SeekFrom::Start(bookmark.bytes))?;
                read_lines(BufReader::new(file), bookmark, &mut take)
            }),
        };
        match read {
            Ok(Bookmark { damaged, newer, .. }) => {
                problems.extend((damaged > 0).then(|| ProblemKind::DamagedLines(damaged).at(path)));
                problems.extend((newer > 0).then(|| ProblemKind::NewerLines(newer).at(path)));
            }
            Err(error) if is_absent(&error) => {}
            Err(error) => problems.push(ProblemKind::CannotRead(error.into()).at(path)),
        }
        take(self.unsaved.clone());
    }

    /// It changes whenever a record is added, by any window.
    pub fn extent(&self) -> (u64, usize) {
        (fs::metadata(&self.path).map_or(0, |file| file.len()), self.unsaved.len())
    }

    /// Whether someone has cut or removed the file since.
    pub fn ends_before(&self, bookmark: &Bookmark) -> bool {
        self.extent().0 < bookmark.bytes
    }
}
