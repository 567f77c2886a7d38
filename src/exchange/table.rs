//! Reads a table of questions as spreadsheets and people save it: with any common separator, any
//! letter case in the header, a title above it, empty rows, and other columns beside ours.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::expr::characters::plain;
use crate::rules::{Game, Question, QuestionError, UnknownGame};

pub const MAX_MEGABYTES: u64 = 64;
/// How far down the header is looked for.
pub const MAX_TITLE_ROWS: usize = 50;
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Questions,
    Answers,
}

impl Wanted {
    pub fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Questions => &["numbers", "target"],
            Self::Answers => &["numbers", "target", "answer"],
        }
    }
}

#[derive(Debug)]
pub enum TableError {
    Unreadable(io::ErrorKind),
    TooLarge,
    Encoding,
    NoHeader(Wanted),
    RepeatedColumn(&'static str),
}

#[derive(Debug)]
pub enum RowError {
    Game(UnknownGame),
    Question(QuestionError),
    ExtraCells,
    OpenQuote,
}

pub struct Row {
    pub question: Question,
    pub answer: String,
}

pub struct Table {
    text: String,
    separator: u8,
    header: Vec<String>,
    /// How many records stand before the first row.
    skipped: usize,
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn column_names(record: &StringRecord) -> Vec<String> {
    record.iter().map(|cell| cell.chars().map(plain).filter(|c| !" \n\"".contains(*c)).collect()).collect()
}

impl Table {
    pub fn read(path: &Path, wanted: Wanted) -> Result<Self, TableError> {
        let mut bytes = Vec::new();
        let limit = MAX_MEGABYTES << 20;
        let size = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
        if size.map_err(|error| TableError::Unreadable(error.kind()))? as u64 > limit {
            return Err(TableError::TooLarge);
        }
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        if has_errors {
            return Err(TableError::Encoding);
        }
        // One kind of line end, so that rows can be counted.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let find_header = |separator| {
            let records = reader(&text, separator).into_records().take(MAX_TITLE_ROWS).flatten();
            let is_header =
                |names: &[String]| wanted.columns().iter().all(|column| names.iter().any(|name| name == column));
            let (index, header) =
                records.map(|record| column_names(&record)).enumerate().find(|(_, names)| is_header(names))?;
            Some((separator, header, index + 1))
        };
        let (separator, header, skipped) =
            SEPARATORS.into_iter().find_map(find_header).ok_or(TableError::NoHeader(wanted))?;
        let is_repeated = |column: &&&str| header.iter().filter(|name| name == *column).count() > 1;
        match wanted.columns().iter().chain(&["game"]).find(is_repeated) {
            Some(column) => Err(TableError::RepeatedColumn(column)),
            None => Ok(Self { text, separator, header, skipped }),
        }
    }

    /// Each row with its line in the file. `game` serves where the table names none.
    pub fn rows(&self, game: Game) -> impl Iterator<Item = (u64, Result<Row, RowError>)> {
        let mut records = reader(&self.text, self.separator).into_records().flatten().skip(self.skipped).peekable();
        std::iter::from_fn(move || Some((records.next()?, records.peek().is_none())))
            .filter(|(record, _)| {
                record.iter().any(|cell| !cell.trim().is_empty()) && column_names(record) != self.header
            })
            .map(move |(record, is_last)| {
                let (line, byte) = record.position().map_or((0, 0), |position| (position.line(), position.byte()));
                let from_here = self.text.get(byte as usize..).unwrap_or_default();
                // The reader gives a row the position of the blank lines before it.
                let line = line + from_here.bytes().take_while(|byte| *byte == b'\n').count() as u64;
                // An open quote takes in the rest of the file, whose rows would be lost without a word.
                let is_open = is_last && from_here.trim().contains('\n') && from_here.matches('"').count() % 2 == 1;
                (line, if is_open { Err(RowError::OpenQuote) } else { self.row(&record, game) })
            })
    }

    fn row(&self, record: &StringRecord, game: Game) -> Result<Row, RowError> {
        if record.iter().skip(self.header.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(RowError::ExtraCells);
        }
        let cell = |name: &str| {
            self.header.iter().position(|column| column == name).and_then(|at| record.get(at)).unwrap_or("")
        };
        let game = if cell("game").trim().is_empty() { game } else { cell("game").parse().map_err(RowError::Game)? };
        let question = Question::from_columns(game, cell("numbers"), cell("target")).map_err(RowError::Question)?;
        Ok(Row { question, answer: cell("answer").to_owned() })
    }
}
