//! A file of records, one to a line, that is only ever added to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Problem, ProblemKind, Unreadable, VERSION, is_absent, read_versioned};

/// A longer line is damage, and is skipped without being held in memory.
const MAX_LINE_BYTES: u64 = 64 * 1024;

#[derive(Serialize, Deserialize)]
struct Line<R> {
    version: u32,
    record: R,
}

pub struct Log<R> {
    folder: PathBuf,
    path: PathBuf,
    /// Records that could not be written. They are tried again with the next ones.
    unsaved: Vec<R>,
}

impl<R: Clone + Serialize + DeserializeOwned> Log<R> {
    pub fn new(folder: PathBuf, name: &str) -> Self {
        Self { path: folder.join(name), folder, unsaved: Vec::new() }
    }

    /// When this returns `Ok`, the records are on the disk. A write that failed late may come to be there twice.
    pub fn add(&mut self, records: impl IntoIterator<Item = R>) -> Result<(), Problem> {
        self.unsaved.extend(records);
        self.append_unsaved().map_err(|error| ProblemKind::CannotWrite(error.kind()).at(&self.folder))?;
        self.unsaved.clear();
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
        for record in &self.unsaved {
            text += &(ron::to_string(&Line { version: VERSION, record }).map_err(io::Error::other)? + "\n");
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()
    }

    /// Every record that can be read, those from other windows and those not yet saved included.
    pub fn read(&self, problems: &mut Vec<Problem>) -> Vec<R> {
        let mut records = Vec::new();
        if let Err(error) = self.read_into(&mut records, problems)
            && !is_absent(&error)
        {
            problems.push(ProblemKind::CannotRead(error.kind()).at(&self.path));
        }
        records.extend(self.unsaved.iter().cloned());
        records
    }

    fn read_into(&self, records: &mut Vec<R>, problems: &mut Vec<Problem>) -> io::Result<()> {
        let file = File::open(&self.path)?;
        file.lock_shared()?;
        let mut reader = BufReader::new(file);
        let (mut damaged, mut newer) = (0, 0);
        let mut line = Vec::new();
        while reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? > 0 {
            if !line.ends_with(b"\n") {
                reader.skip_until(b'\n')?;
            }
            match read_versioned(&line, |line: &Line<R>| line.version) {
                Ok(line) => records.push(line.record),
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(Unreadable::Damaged) => damaged += 1,
                Err(Unreadable::Newer) => newer += 1,
            }
            line.clear();
        }
        problems.extend((damaged > 0).then(|| ProblemKind::DamagedLines(damaged).at(&self.path)));
        problems.extend((newer > 0).then(|| ProblemKind::NewerLines(newer).at(&self.path)));
        Ok(())
    }
}
