//! Files of text with separators between cells.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use csv::{Position, ReaderBuilder, StringRecord};

use crate::i18n::IoFailure;

pub const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
pub const MAX_ROW_MEGABYTES: usize = 1;
const MAX_ROW_BYTES: usize = MAX_ROW_MEGABYTES << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable(IoFailure),
    TooLarge { megabytes: u64 },
}

pub fn read_file(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let limit = megabytes << 20;
    match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(size) if size as u64 > limit => Err(FileError::TooLarge { megabytes }),
        Ok(_) => Ok(bytes),
        Err(error) => Err(FileError::Unreadable(error.into())),
    }
}

/// The text, with one kind of line end so that rows can be counted. `None` if the bytes are not in this encoding.
pub fn decode(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Option<String> {
    let (text, _, has_errors) = encoding.decode(bytes);
    (!has_errors).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub struct TextRow {
    pub line: u64,
    pub cells: StringRecord,
    pub flaw: Option<Flaw>,
}

/// Why a line cannot be read. The lines after it still can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    OpenQuote,
    TooLong,
}

/// The length of the first row. Where that opens a quote which would swallow the rows after it, the place of that quote.
fn row_length(text: &[u8], separator: u8) -> Result<usize, usize> {
    let ends_cell = |at: usize| text.get(at).is_none_or(|byte| [separator, b'\n'].contains(byte));
    let mut at = 0;
    loop {
        let opening = at;
        // Inside quotes, `""` is one quotation mark.
        while text.get(at) == Some(&b'"') {
            at += text[at + 1..].iter().position(|byte| *byte == b'"').ok_or(opening)? + 2;
        }
        let closing = at;
        while !ends_cell(at) {
            at += 1;
        }
        // With more text after it, the mark that seems to close the quote opens a cell of a later row.
        if text[opening..closing].contains(&b'\n') && !text[closing..at].trim_ascii().is_empty() {
            return Err(opening);
        }
        if text.get(at) != Some(&separator) {
            return Ok(text.len().min(at + 1));
        }
        at += 1;
    }
}

/// The rows that are not blank. A row is measured before the `csv` reader gets it, since that sets no limit.
pub fn records(text: &str, separator: u8) -> impl Iterator<Item = TextRow> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(Cursor::new(text));
    let mut rest = text;
    let mut line = 1;
    // Up to here the quotes have proved not to pair up. A row there is one line, so that no text is searched twice.
    let mut tangled_until = 0;
    std::iter::from_fn(move || {
        let from_row = rest.trim_start_matches('\n');
        line += (rest.len() - from_row.len()) as u64;
        let first_line = from_row.split_inclusive('\n').next()?;
        let start = text.len() - from_row.len();
        let length = match row_length(if start < tangled_until { first_line } else { from_row }.as_bytes(), separator) {
            Ok(length @ ..=MAX_ROW_BYTES) => Some(length),
            Ok(reached) | Err(reached) => {
                tangled_until = tangled_until.max(start + reached);
                None
            }
        };
        let (cells, flaw) = match length {
            Some(_) => {
                let mut cells = StringRecord::new();
                reader.read_record(&mut cells).ok()?;
                (cells, None)
            }
            None if first_line.len() > MAX_ROW_BYTES => (StringRecord::new(), Some(Flaw::TooLong)),
            None => (first_line.split(char::from(separator)).collect(), Some(Flaw::OpenQuote)),
        };
        let (row, after) = from_row.split_at(length.unwrap_or(first_line.len()));
        if flaw.is_some() {
            reader.seek(Position::new().set_byte((text.len() - after.len()) as u64).clone()).ok()?;
        }
        let record = TextRow { line, cells, flaw };
        rest = after;
        line += row.matches('\n').count() as u64;
        Some(record)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Vec<(u64, Result<Vec<String>, Flaw>)> {
        let row = |record: TextRow| record.flaw.map_or(Ok(record.cells.iter().map(str::to_owned).collect()), Err);
        records(text, b',').map(|record| (record.line, row(record))).collect()
    }

    #[test]
    fn an_open_quote_spoils_its_own_line_only() {
        let cells = |cells: &[&str]| Ok(cells.iter().map(|cell| (*cell).to_owned()).collect());
        assert_eq!(
            read("\"a,b\n\nc,\"d\ne,\"f,g\"\n\"h\ni\",\"j\"\"\"k\nl,\"m"),
            [
                (1, Err(Flaw::OpenQuote)),
                (3, Err(Flaw::OpenQuote)),
                (4, cells(&["e", "f,g"])),
                (5, cells(&["h\ni", "j\"k"])),
                (7, Err(Flaw::OpenQuote)),
            ]
        );
    }

    #[test]
    fn a_row_past_the_limit_is_named_and_the_next_is_read() {
        let rows = read(&format!("{}\n{}\na", ",".repeat(MAX_ROW_BYTES - 1), ",".repeat(MAX_ROW_BYTES)));
        let widths: Vec<_> = rows.into_iter().map(|(line, row)| (line, row.map(|cells| cells.len()))).collect();
        assert_eq!(widths, [(1, Ok(MAX_ROW_BYTES)), (2, Err(Flaw::TooLong)), (3, Ok(1))]);
    }

    #[test]
    fn a_space_may_follow_a_cell_of_several_lines_and_quotes_that_never_pair_up_spoil_a_line_each() {
        assert_eq!(read("\"a\nb\" ,c"), [(1, Ok(vec!["a\nb ".to_owned(), "c".to_owned()]))]);
        let rows = read(&"x\",\"\n".repeat(200_000));
        assert!(rows.len() == 200_000 && rows.iter().all(|(_, row)| *row == Err(Flaw::OpenQuote)));
    }

    proptest! {
        #![proptest_config(crate::expr::strategy::seeded(2_000))]

        #[test]
        fn every_line_with_a_letter_on_it_is_in_some_record(text in "[aก,\"\n]{0,30}") {
            let letters = |text: &str| text.chars().filter(|character| character.is_alphabetic()).count();
            let found: usize = records(&text, b',').map(|record| letters(record.cells.as_slice())).sum();
            prop_assert_eq!(found, letters(&text));
        }
    }
}
