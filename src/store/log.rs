//! A file of records, one to a line, that is only ever added to.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::append::{append, open_locked};
use super::{Home, Problem, ProblemKind, is_absent, spare};
use crate::formats::lines::{Bookmark, Record, read_line, read_lines, text_of};

pub struct Log<R> {
    home: Home,
    /// Within the data folder.
    name: String,
    path: PathBuf,
    /// Records that could not be written. They are tried again with the next ones.
    unsaved: Vec<R>,
    has_been_there: Cell<bool>,
}

/// It changes whenever a record is added or a file is written afresh, by any window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    bytes: u64,
    written: Option<std::time::SystemTime>,
    unsaved: usize,
}

impl<R: Record> Log<R> {
    pub fn new(home: &Home, name: &str) -> Self {
        let path = name.split('/').fold(home.path().to_owned(), |path, part| path.join(part));
        Self { home: home.clone(), name: name.to_owned(), path, unsaved: Vec::new(), has_been_there: Cell::new(false) }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn cannot_write(&self, error: io::Error) -> Problem {
        ProblemKind::CannotWrite(error.into()).at(self.folder())
    }

    /// They are read with the others, and written with the next.
    pub fn keep(&mut self, records: impl IntoIterator<Item = R>) {
        self.unsaved.extend(records);
    }

    pub fn unsaved(&self) -> &[R] {
        &self.unsaved
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Whether the file or its spare is on the disk.
    pub fn is_there(&self) -> bool {
        self.path.exists() || spare::path_of(&self.path).exists()
    }

    /// Fails if the file has been there, and it or the whole data folder is gone now.
    pub fn check(&self) -> Result<(), Problem> {
        self.home.check()?;
        if self.has_been_there.get() && !self.is_there() {
            return Err(self.cannot_write(io::ErrorKind::NotFound.into()));
        }
        Ok(())
    }

    /// When this returns `Ok`, the records are on the disk. A write that failed late may come to be there twice.
    pub fn add(&mut self, records: impl IntoIterator<Item = R>) -> Result<(), Problem> {
        self.keep(records);
        if self.is_saved() {
            return Ok(());
        }
        self.add_lines(&text_of(&self.unsaved).map_err(|error| self.cannot_write(error))?)?;
        self.unsaved = Vec::new();
        Ok(())
    }

    /// Lines that cannot be written are not tried again.
    pub fn add_lines(&self, lines: &str) -> Result<(), Problem> {
        self.check()?;
        self.home.prepare(self.folder())?;
        let write = || {
            let mut file = open_locked(&self.path)?;
            let before = file.metadata()?.len();
            append(&mut file, lines)?;
            // A spare that falls behind a whole log is brought up to date with the next records.
            spare::follow::<R>(&self.path, &file, before, lines).ok();
            Ok(())
        };
        write().map_err(|error| self.cannot_write(error))?;
        self.has_been_there.set(true);
        Ok(())
    }

    /// The one exception to only adding, for erasing a name: puts `edit`'s records in the place of all, in the spare
    /// too. Lines that cannot be read stay as they are.
    pub fn rewrite(&mut self, edit: impl FnOnce(Vec<R>) -> Vec<R>) -> Result<(), Problem> {
        self.add([])?;
        self.check()?;
        self.home.prepare(self.folder())?;
        let rewrite = || -> io::Result<()> {
            // A log that lacks lines must not take the place of the spare that has them.
            if spare::path_of(&self.path).exists() {
                spare::repair::<R>(&self.path)?;
            }
            let mut file = open_locked(&self.path)?;
            let mut old = Vec::new();
            file.rewind()?;
            file.read_to_end(&mut old)?;
            let mut records = Vec::new();
            let mut new = Vec::new();
            for line in old.split(|byte| *byte == b'\n').filter(|line| !line.is_empty()) {
                match read_line(line) {
                    Ok(record) => records.push(record),
                    Err(_) => new.extend([line, b"\n"].concat()),
                }
            }
            new.extend(text_of(&edit(records))?.bytes());
            // The spare first, or a repair after a crash would bring the old lines back.
            spare::overwrite(&self.path, &new)?;
            file.set_len(0)?;
            append(&mut file, &new)
        };
        rewrite().map_err(|error| self.cannot_write(error))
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
                self.has_been_there.set(true);
                problems.extend((damaged > 0).then(|| ProblemKind::DamagedLines(damaged).at(path)));
                problems.extend((newer > 0).then(|| ProblemKind::NewerLines(newer).at(path)));
            }
            // The user may delete a file. What matters is that no record is added in the belief that it is there.
            Err(error) if is_absent(&error) && self.is_saved() && self.home.check().is_ok() => {
                self.has_been_there.set(false);
            }
            Err(error) if is_absent(&error) => {}
            Err(error) => problems.push(ProblemKind::CannotRead(error.into()).at(path)),
        }
        take(self.unsaved.clone());
    }

    pub fn extent(&self) -> Extent {
        let file = fs::metadata(&self.path).ok();
        let bytes = file.as_ref().map_or(0, fs::Metadata::len);
        let written = file.and_then(|file| file.modified().ok());
        Extent { bytes, written, unsaved: self.unsaved.len() }
    }

    /// Whether someone has cut or removed the file since.
    pub fn ends_before(&self, bookmark: &Bookmark) -> bool {
        self.extent().bytes < bookmark.bytes
    }
}
