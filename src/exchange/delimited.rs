//! Files of text with separators between cells.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use csv::{ReaderBuilder, StringRecord};

pub const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable(io::ErrorKind),
    TooLarge { megabytes: u64 },
}

pub fn read_file(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let (mut bytes, limit) = (Vec::new(), megabytes << 20);
    match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(size) if size as u64 > limit => Err(FileError::TooLarge { megabytes }),
        Ok(_) => Ok(bytes),
        Err(error) => Err(FileError::Unreadable(error.kind())),
    }
}

/// The text, with one kind of line end so that rows can be counted. `None` if the bytes are not in this encoding.
pub fn decode(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Option<String> {
    let (text, _, has_errors) = encoding.decode(bytes);
    (!has_errors).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub struct Record {
    pub line: u64,
    pub cells: StringRecord,
    /// An open quote takes in the rest of the file, whose rows would be lost without a word.
    pub has_open_quote: bool,
}

pub fn records(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut records = reader.into_records().flatten().peekable();
    std::iter::from_fn(move || {
        let (cells, is_last) = (records.next()?, records.peek().is_none());
        let (line, byte) = cells.position().map_or((0, 0), |position| (position.line(), position.byte()));
        let from_here = text.get(byte as usize..).unwrap_or_default();
        // The reader gives a row the position of the blank lines before it.
        let line = line + from_here.bytes().take_while(|byte| *byte == b'\n').count() as u64;
        let has_open_quote = is_last && from_here.trim().contains('\n') && from_here.matches('"').count() % 2 == 1;
        Some(Record { line, cells, has_open_quote })
    })
}
