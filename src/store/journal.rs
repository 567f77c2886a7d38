//! The journal of attempts: one record to a line, only ever added to.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Problem, ProblemKind, Unreadable, VERSION, is_absent, read_versioned};
use crate::coach::Attempt;

/// A longer line is damage, and is skipped without being held in memory.
const MAX_LINE_BYTES: u64 = 64 * 1024;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    record: Record,
}

#[derive(Serialize, Deserialize)]
enum Record {
    Attempt(Attempt),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// In the order they were made.
    pub attempts: Vec<Attempt>,
    pub problems: Vec<Problem>,
}

pub struct Journal {
    folder: PathBuf,
    /// Attempts that could not be written. They are tried again with the next one.
    unsaved: Vec<Attempt>,
}

impl Journal {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), unsaved: Vec::new() }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("attempts.ron")
    }

    /// When this returns `Ok`, the attempt is on the disk.
    pub fn add(&mut self, attempt: Attempt) -> Result<(), Problem> {
        self.unsaved.push(attempt);
        self.append_unsaved().map_err(|error| ProblemKind::CannotWrite(error.kind()).at(&self.folder))?;
        self.unsaved.clear();
        Ok(())
    }

    fn append_unsaved(&self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = File::options().read(true).append(true).create(true).open(self.path())?;
        file.lock()?;
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A torn last line is closed off, so that it cannot spoil the next.
        let mut text = if last == [b'\n'] { String::new() } else { "\n".to_owned() };
        for attempt in &self.unsaved {
            let line = Line { version: VERSION, record: Record::Attempt(attempt.clone()) };
            text += &(ron::to_string(&line).map_err(io::Error::other)? + "\n");
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()
    }

    /// Every attempt that can be read, those from other windows and those not yet saved included.
    pub fn history(&self) -> History {
        let mut history = History::default();
        if let Err(error) = self.read_into(&mut history)
            && !is_absent(&error)
        {
            history.problems.push(ProblemKind::CannotRead(error.kind()).at(&self.path()));
        }
        history.attempts.extend(self.unsaved.iter().cloned());
        // A write that failed late may have been repeated.
        let mut seen = HashSet::new();
        history.attempts.retain(|attempt| seen.insert(attempt.id));
        history
    }

    fn read_into(&self, history: &mut History) -> io::Result<()> {
        let file = File::open(self.path())?;
        file.lock_shared()?;
        let mut reader = BufReader::new(file);
        let (mut damaged, mut newer) = (0, 0);
        let mut line = Vec::new();
        while reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? > 0 {
            if !line.ends_with(b"\n") {
                reader.skip_until(b'\n')?;
            }
            match read_versioned(&line, |line: &Line| line.version) {
                Ok(Line { record: Record::Attempt(attempt), .. }) => history.attempts.push(attempt),
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(Unreadable::Damaged) => damaged += 1,
                Err(Unreadable::Newer) => newer += 1,
            }
            line.clear();
        }
        history.problems.extend((damaged > 0).then(|| ProblemKind::DamagedLines(damaged).at(&self.path())));
        history.problems.extend((newer > 0).then(|| ProblemKind::NewerLines(newer).at(&self.path())));
        Ok(())
    }
}
