//! Records as lines of RON, each with its format version and a checksum.

use std::io::{self, BufRead, Read};

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Unreadable, VERSION, read_versioned, without_mark};

/// A longer line is damage, and is skipped without being held in memory.
pub const MAX_LINE_BYTES: u64 = 64 * 1024;
/// About this much is held and parsed at once, on all cores.
const BATCH_BYTES: usize = 1024 * 1024;

/// The checksum is a comment, so that a line is plain RON with it, and whoever edits a line can take it off.
const CHECK_MARK: &str = " // ";
const CHECK_DIGITS: usize = 8;

/// What one line holds.
pub trait Record: Clone + Send {
    fn from_ron(ron: &[u8]) -> Result<Self, Unreadable>;
    /// With its format version.
    fn to_ron(&self) -> io::Result<String>;
}

/// A record that is read in one way, whatever its version.
pub trait PlainRecord: Clone + Send + Serialize + DeserializeOwned {}

#[derive(Serialize, Deserialize)]
struct Versioned<R> {
    version: u32,
    record: R,
}

pub fn read_record<R: DeserializeOwned>(ron: &[u8]) -> Result<R, Unreadable> {
    read_versioned(ron, |line: &Versioned<R>| line.version).map(|line| line.record)
}

pub fn record_as_ron(record: &impl Serialize) -> io::Result<String> {
    ron::to_string(&Versioned { version: VERSION, record }).map_err(io::Error::other)
}

impl<R: PlainRecord> Record for R {
    fn from_ron(ron: &[u8]) -> Result<Self, Unreadable> {
        read_record(ron)
    }

    fn to_ron(&self) -> io::Result<String> {
        record_as_ron(self)
    }
}

/// How far lines have been read, and how many of them could not be.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bookmark {
    pub bytes: u64,
    pub records: usize,
    pub damaged: usize,
    pub newer: usize,
}

pub fn text_of<R: Record>(records: &[R]) -> io::Result<String> {
    let mut text = String::new();
    records.iter().try_for_each(|record| write_line(&mut text, record)).map(|()| text)
}

pub fn write_line(text: &mut String, record: &impl Record) -> io::Result<()> {
    let line = with_plain_thai(&record.to_ron()?);
    text.push_str(&format!("{line}{CHECK_MARK}{:0CHECK_DIGITS$x}\n", crc32fast::hash(line.as_bytes())));
    Ok(())
}

/// `ron` writes Thai vowel and tone marks as `\u{e31}`. Its option for plain text would leave line ends unescaped too.
pub fn with_plain_thai(ron: &str) -> String {
    let mut plain = String::new();
    let mut rest = ron;
    while let Some((text, escaped)) = rest.split_once('\\') {
        plain.push_str(text);
        if let Some((code, after)) = escaped.strip_prefix("u{").and_then(|escaped| escaped.split_once('}'))
            && let Some(mark @ 'ก'..='๛') = u32::from_str_radix(code, 16).ok().and_then(char::from_u32)
        {
            plain.push(mark);
            rest = after;
        } else {
            // The next sign belongs to this escape, even if it is a backslash.
            let mut signs = escaped.chars();
            plain.extend(['\\'].into_iter().chain(signs.next()));
            rest = signs.as_str();
        }
    }
    plain + rest
}

/// The line without its checksum, if that is true or there is none.
fn checked(line: &[u8]) -> Result<&[u8], Unreadable> {
    let line = without_mark(line).trim_ascii();
    let (content, ending) = line.split_at(line.len().saturating_sub(CHECK_MARK.len() + CHECK_DIGITS));
    match ending.strip_prefix(CHECK_MARK.as_bytes()) {
        Some(check) if check == format!("{:0CHECK_DIGITS$x}", crc32fast::hash(content)).as_bytes() => Ok(content),
        Some(_) => Err(Unreadable::Damaged),
        None => Ok(line),
    }
}

/// What two copies of a whole line share, even if a cut has taken the checksum off one.
pub fn content(line: &[u8]) -> &[u8] {
    checked(line).unwrap_or(line)
}

/// Hands the records to `take` in order, a batch at a time, and returns the bookmark at the end.
/// `bookmark` itself stops before a last line that has no line end, since more may be added to that.
pub fn read_lines<R: Record>(
    mut reader: impl BufRead,
    bookmark: &mut Bookmark,
    mut take: impl FnMut(Vec<R>),
) -> io::Result<Bookmark> {
    let mut batch = Vec::new();
    let mut held = 0;
    let mut bytes = bookmark.bytes;
    loop {
        let (line, length) = next_line(&mut reader)?;
        let is_last = !line.ends_with(b"\n") && (length as u64) < MAX_LINE_BYTES;
        if is_last || held >= BATCH_BYTES {
            take(parse(&std::mem::take(&mut batch), bookmark));
            bookmark.bytes = bytes;
            held = 0;
        }
        if is_last {
            let mut end = *bookmark;
            take(parse(&[line], &mut end));
            return Ok(end);
        }
        bytes += length as u64;
        held += line.len() + size_of::<R>();
        batch.push(line);
    }
}

/// The next line, cut if it is too long, and how many bytes it took. At the end that is none.
pub fn next_line(reader: &mut impl BufRead) -> io::Result<(Vec<u8>, usize)> {
    let mut line = Vec::new();
    let length = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    let skipped =
        if line.ends_with(b"\n") || (length as u64) < MAX_LINE_BYTES { 0 } else { reader.skip_until(b'\n')? };
    Ok((line, length + skipped))
}

/// The lines that are whole, without the spaces round them, and how many others there are. A newer line is whole.
pub fn whole_lines<R: Record>(mut reader: impl BufRead) -> io::Result<(Vec<Vec<u8>>, usize)> {
    let mut whole = Vec::new();
    let mut damaged = 0;
    while let (line, 1..) = next_line(&mut reader)? {
        match read_line::<R>(&line) {
            _ if is_blank(&line) => {}
            Err(Unreadable::Damaged) => damaged += 1,
            Ok(_) | Err(Unreadable::Newer | Unreadable::Unused) => {
                whole.push(without_mark(&line).trim_ascii().to_vec())
            }
        }
    }
    Ok((whole, damaged))
}

pub fn read_line<R: Record>(line: &[u8]) -> Result<R, Unreadable> {
    R::from_ron(checked(line)?)
}

/// Whether any line is from a newer release. It reads no more of a line than it must.
pub fn has_newer(mut reader: impl BufRead) -> io::Result<bool> {
    let known: Vec<_> = (1..=VERSION).map(|version| format!("(version:{version},")).collect();
    while let (line, 1..) = next_line(&mut reader)? {
        let is_known = known.iter().any(|start| line.starts_with(start.as_bytes()));
        if !is_known && matches!(checked(&line).and_then(|ron| read_versioned(ron, |_: &()| 0)), Err(Unreadable::Newer))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn is_blank(line: &[u8]) -> bool {
    without_mark(line).trim_ascii().is_empty()
}

fn parse<R: Record>(lines: &[Vec<u8>], bookmark: &mut Bookmark) -> Vec<R> {
    let filled = lines.par_iter().filter(|line| !is_blank(line));
    let parsed: Vec<_> = filled.map(|line| read_line(line)).collect();
    let mut records = Vec::with_capacity(parsed.len());
    for line in parsed {
        match line {
            Ok(record) => records.push(record),
            Err(Unreadable::Damaged) => bookmark.damaged += 1,
            Err(Unreadable::Newer) => bookmark.newer += 1,
            Err(Unreadable::Unused) => {}
        }
    }
    bookmark.records += records.len();
    records
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::{PlainRecord, read_line, write_line};

    impl PlainRecord for String {}

    #[test]
    fn thai_is_stored_as_thai_and_any_text_reads_back_from_one_line() {
        let pieces = ["น้ำที่นั่น", r"\", "u{e31}", "u{", "}", "\n", "\"", "\u{301}"];
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..2_000 {
            let text: String = (0..6).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
            let mut line = String::new();
            write_line(&mut line, &text).unwrap();
            assert_eq!((line.lines().count(), line.matches(pieces[0]).count()), (1, text.matches(pieces[0]).count()));
            assert_eq!(read_line(line.as_bytes()).ok(), Some(text));
        }
    }
}
