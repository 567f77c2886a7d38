//! Reads a table of questions as spreadsheets and people save it: with any common separator, any
//! letter case in the header, a title above it, empty rows, and other columns beside ours.

use std::path::Path;

use csv::StringRecord;

use super::MAX_TITLE_ROWS;
use super::delimited::{FileError, Flaw, SEPARATORS, decode, read_file, records};
use crate::expr::characters::plain;
use crate::games::{Game, UnknownGame};
use crate::rules::{Question, QuestionError};

const MAX_MEGABYTES: u64 = 64;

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
    File(FileError),
    Encoding,
    NoHeader(Wanted),
    RepeatedColumn(&'static str),
}

#[derive(Debug)]
pub enum RowError {
    Game(UnknownGame),
    Question(QuestionError),
    ExtraCells,
    Flawed(Flaw),
}

pub struct QuestionRow {
    pub question: Question,
    pub answer: String,
}

pub struct QuestionTable {
    text: String,
    separator: u8,
    header: Vec<String>,
    /// How many records stand before the first row.
    skipped: usize,
}

fn column_names(record: &StringRecord) -> Vec<String> {
    record.iter().map(|cell| cell.chars().map(plain).filter(|c| !" \n\"".contains(*c)).collect()).collect()
}

impl QuestionTable {
    pub fn read(path: &Path, wanted: Wanted) -> Result<Self, TableError> {
        let bytes = read_file(path, MAX_MEGABYTES).map_err(TableError::File)?;
        let text = decode(&bytes, encoding_rs::UTF_8).ok_or(TableError::Encoding)?;
        let find_header = |separator| {
            let records = records(&text, separator).take(MAX_TITLE_ROWS);
            let is_header =
                |names: &[String]| wanted.columns().iter().all(|column| names.iter().any(|name| name == column));
            let (index, header) =
                records.map(|record| column_names(&record.cells)).enumerate().find(|(_, names)| is_header(names))?;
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
    pub fn rows(&self, game: Game) -> impl Iterator<Item = (u64, Result<QuestionRow, RowError>)> {
        let is_row = |cells: &StringRecord| {
            cells.iter().any(|cell| !cell.trim().is_empty()) && column_names(cells) != self.header
        };
        records(&self.text, self.separator).skip(self.skipped).filter_map(move |record| match record.flaw {
            Some(flaw) => Some((record.line, Err(RowError::Flawed(flaw)))),
            None => is_row(&record.cells).then(|| (record.line, self.row(&record.cells, game))),
        })
    }

    fn row(&self, record: &StringRecord, game: Game) -> Result<QuestionRow, RowError> {
        if record.iter().skip(self.header.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(RowError::ExtraCells);
        }
        let cell = |name: &str| {
            self.header.iter().position(|column| column == name).and_then(|at| record.get(at)).unwrap_or("")
        };
        let game = if cell("game").trim().is_empty() { game } else { cell("game").parse().map_err(RowError::Game)? };
        let question = Question::from_columns(game, cell("numbers"), cell("target")).map_err(RowError::Question)?;
        Ok(QuestionRow { question, answer: cell("answer").to_owned() })
    }
}
