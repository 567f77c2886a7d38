//! A file of records, one to a line, that is only ever added to.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lines::{Bookmark, read_lines, write_line};
use super::{Problem, ProblemKind, is_absent};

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
        fs::create_dir_all(&self.folder)?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        file.lock()?;
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A torn last line is closed off, so that it cannot spoil the next.
        let mut text = if last == [b'\n'] { String::new() } else { "\n".to_owned() };
        self.unsaved.iter().try_for_each(|record| write_line(&mut text, record))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    }

    /// Every record that can be read, those from other windows and those not yet saved included.
    pub fn read(&self, problems: &mut Vec<Problem>) -> Vec<R> {
        let mut records = Vec::new();
        self.read_on(&mut Bookmark::default(), problems, |batch| records.extend(batch));
        records
    }

    /// As [`Self::read`], from a bookmark on. A record that is not yet wholly saved comes again the next time.
    pub fn read_on(&self, bookmark: &mut Bookmark, problems: &mut Vec<Problem>, mut take: impl FnMut(Vec<R>)) {
        let read = File::open(&self.path).and_then(|mut file| {
            file.lock_shared()?;
            file.seek(SeekFrom::Start(bookmark.bytes))?;
            read_lines(BufReader::new(file), bookmark, &mut take)
        });
        match read {
            Ok(Bookmark { damaged, newer, .. }) => {
                problems.extend((damaged > 0).then(|| ProblemKind::DamagedLines(damaged).at(&self.path)));
                problems.extend((newer > 0).then(|| ProblemKind::NewerLines(newer).at(&self.path)));
            }
            Err(error) if is_absent(&error) => {}
            Err(error) => problems.push(ProblemKind::CannotRead(error.kind()).at(&self.path)),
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
