//! The spare copy that stands beside each log, and is read in its place once the log is cut, damaged or gone.
//!
//! Both get every new line. A spare that falls behind a whole log is made again, but a log is never mended by itself.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::append::{append, open_locked};
use super::is_absent;
use super::lines::{Bookmark, read_lines};

pub fn path_of(log: &Path) -> PathBuf {
    log.with_added_extension("spare")
}

fn survey<R: DeserializeOwned + Send>(mut file: &File) -> io::Result<Bookmark> {
    file.rewind()?;
    read_lines::<R>(BufReader::new(file), &mut Bookmark::default(), drop)
}

/// Adds the lines that the log has just been given. `before` is its length without them.
pub fn follow<R: DeserializeOwned + Send>(path: &Path, mut log: &File, before: u64, lines: &str) -> io::Result<()> {
    let mut spare = open_locked(&path_of(path))?;
    let length = spare.metadata()?.len();
    // A log that is ahead was written by an older release, or just before a crash.
    let is_outdated = length < before && (length == 0 || survey::<R>(log)?.damaged == 0);
    if !is_outdated {
        return append(&mut spare, lines);
    }
    log.rewind()?;
    spare.set_len(0)?;
    io::copy(&mut log, &mut spare)?;
    spare.sync_all()
}

/// Whether more records can be read from the spare than from the log.
pub fn has_more<R: DeserializeOwned + Send>(path: &Path) -> io::Result<bool> {
    let spare = File::open(path_of(path))?;
    let log = match File::open(path) {
        Err(error) if is_absent(&error) => return Ok(survey::<R>(&spare)?.records > 0),
        log => log?,
    };
    // A writer holds the log's lock until it has written both.
    log.lock_shared()?;
    Ok(!are_same(&log, &spare)? && survey::<R>(&spare)?.records > survey::<R>(&log)?.records)
}

/// What [`has_more`] said before the log, which the caller has locked, was given its last `added` records.
pub fn was_read<R: DeserializeOwned + Send>(path: &Path, log: &File, added: usize) -> io::Result<bool> {
    Ok(survey::<R>(&File::open(path_of(path))?)?.records + added > survey::<R>(log)?.records)
}

fn are_same(first: &File, second: &File) -> io::Result<bool> {
    let [mut first, mut second] = [first, second].map(|file| BufReader::with_capacity(1 << 16, file));
    loop {
        let (a, b) = (first.fill_buf()?, second.fill_buf()?);
        let common = a.len().min(b.len());
        if common == 0 || a[..common] != b[..common] {
            return Ok(a.is_empty() && b.is_empty());
        }
        first.consume(common);
        second.consume(common);
    }
}
