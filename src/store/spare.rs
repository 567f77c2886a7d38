//! The spare copy that stands beside each log. Both get every new line, so what one has lost the other still has.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

use super::append::{append, open_locked};
use super::{ProblemKind, is_absent, write_whole};
use crate::formats::lines::{Bookmark, Record, content, read_lines, whole_lines};

pub const EXTENSION: &str = "spare";

/// A log with the lines that only its spare still has.
pub struct Completed {
    pub lines: Vec<u8>,
    is_spare_damaged_too: bool,
}

pub fn path_of(log: &Path) -> PathBuf {
    log.with_added_extension(EXTENSION)
}

fn from_start(mut file: &File) -> io::Result<BufReader<&File>> {
    file.rewind()?;
    Ok(BufReader::with_capacity(1 << 16, file))
}

/// Adds the lines that the log has just been given. `before` is its length without them.
pub fn follow<R: Record>(path: &Path, log: &File, before: u64, lines: &str) -> io::Result<()> {
    let mut spare = open_locked(&path_of(path))?;
    let length = spare.metadata()?.len();
    let is_whole = || io::Result::Ok(read_lines::<R>(from_start(log)?, &mut Bookmark::default(), drop)?.damaged == 0);
    // A log that is ahead was added to by hand, or written just before a crash.
    if length < before && (length == 0 || is_whole()?) { replace(&spare, log) } else { append(&mut spare, lines) }
}

/// Call it with the log's lock, which keeps other windows from the spare.
pub fn overwrite(path: &Path, lines: &[u8]) -> io::Result<()> {
    write_whole(&path_of(path), |file| file.write_all(lines))
}

fn replace(mut old: &File, new: &File) -> io::Result<()> {
    old.set_len(0)?;
    old.rewind()?;
    io::copy(&mut from_start(new)?, &mut old)?;
    old.sync_all()
}

/// `None` where the log has lost nothing that its spare has. It changes no file.
pub fn complete<R: Record>(path: &Path) -> io::Result<Option<Completed>> {
    let log = match File::open(path) {
        Err(error) if is_absent(&error) => None,
        log => Some(log?),
    };
    // A writer holds the log's lock until it has written both.
    log.iter().try_for_each(File::lock_shared)?;
    complete_locked::<R>(path, log.as_ref())
}

fn complete_locked<R: Record>(path: &Path, log: Option<&File>) -> io::Result<Option<Completed>> {
    let spare = File::open(path_of(path))?;
    let (own, damaged) = match log {
        Some(log) if are_same(from_start(log)?, from_start(&spare)?)? => return Ok(None),
        Some(log) => whole_lines::<R>(from_start(log)?)?,
        None => Default::default(),
    };
    let (spared, spare_damaged) = whole_lines::<R>(from_start(&spare)?)?;
    // A log that is whole and no shorter differs because somebody has edited it.
    if damaged == 0 && spared.len() <= own.len() {
        return Ok(None);
    }
    let merged = merge(&own, &spared);
    Ok((merged.len() > own.len()).then(|| Completed {
        lines: merged.into_iter().flat_map(|line| [line, b"\n"]).flatten().copied().collect(),
        is_spare_damaged_too: spare_damaged > 0,
    }))
}

/// The lines of both in their order, where each may lack some. One line can stand many times, as a mark that is set
/// again does, so it is the counts that tell which side lacks it.
fn merge<'a>(own: &'a [Vec<u8>], spared: &'a [Vec<u8>]) -> Vec<&'a [u8]> {
    let mut surplus: HashMap<&[u8], isize> = HashMap::new();
    for (lines, change) in [(own, -1), (spared, 1)] {
        for line in lines.iter() {
            *surplus.entry(content(line)).or_default() += change;
        }
    }
    let mut own = own.iter().peekable();
    let mut spared = spared.iter().peekable();
    let mut merged = Vec::new();
    while let (Some(&from_log), Some(&from_spare)) = (own.peek(), spared.peek()) {
        let (line, change) = match surplus.get(content(from_spare)) {
            _ if content(from_log) == content(from_spare) => (own.next().and(spared.next()), 0),
            Some(1..) => (spared.next(), -1),
            _ => (own.next(), 1),
        };
        if let Some(line) = line {
            *surplus.entry(content(line)).or_default() += change;
            merged.push(line.as_slice());
        }
    }
    merged.extend(own.chain(spared).map(Vec::as_slice));
    merged
}

/// Gives the log back what only its spare has, after keeping a copy of it as it is. Returns what the user should hear.
pub fn repair<R: Record>(path: &Path) -> io::Result<Vec<ProblemKind>> {
    if complete::<R>(path)?.is_none() {
        return Ok(Vec::new());
    }
    // Another window may have got here first.
    let mut log = open_locked(path)?;
    let Some(completed) = complete_locked::<R>(path, Some(&log))? else { return Ok(Vec::new()) };
    let kept_as = (log.metadata()?.len() > 0).then(|| keep_copy(path, &log)).transpose()?;
    // In place, since other windows lock this very file. If that is cut short, the spare is still as it was.
    log.set_len(0)?;
    append(&mut log, &completed.lines)?;
    replace(&open_locked(&path_of(path))?, &log)?;
    let warning = completed.is_spare_damaged_too.then_some(ProblemKind::SpareDamagedToo);
    Ok([ProblemKind::Repaired { kept_as }].into_iter().chain(warning).collect())
}

/// Returns the copy's name.
fn keep_copy(path: &Path, log: &File) -> io::Result<String> {
    let mut names = (1..=u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    replace(&File::create_new(&copy)?, log)?;
    Ok(copy.file_name().unwrap_or_default().to_string_lossy().into_owned())
}

/// Takes the lines that hold a name out of the copies of damaged files in a folder.
pub fn scrub_copies(folder: &Path, has_name: impl Fn(&str) -> bool) -> io::Result<()> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for copy in
        files.filter(|path| path.extension().is_some_and(|ending| ending.to_string_lossy().starts_with("damaged-")))
    {
        let bytes = std::fs::read(&copy)?;
        let kept =
            bytes.split_inclusive(|byte| *byte == b'\n').filter(|line| !has_name(&String::from_utf8_lossy(line)));
        std::fs::write(&copy, kept.collect::<Vec<_>>().concat())?;
    }
    Ok(())
}

fn are_same(mut first: impl BufRead, mut second: impl BufRead) -> io::Result<bool> {
    loop {
        let a = first.fill_buf()?;
        let b = second.fill_buf()?;
        let common = a.len().min(b.len());
        if common == 0 || a[..common] != b[..common] {
            return Ok(a.is_empty() && b.is_empty());
        }
        first.consume(common);
        second.consume(common);
    }
}
