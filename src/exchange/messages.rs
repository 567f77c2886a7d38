//! What went wrong with a file, in words.

use std::path::Path;

use super::delimited::{FileError, Flaw, MAX_ROW_MEGABYTES};
use super::import::{BadRow, Encoding, ImportError};
use super::paper::{MAX_PICTURE_MEGAPIXELS, MAX_PICTURE_SIDE, PictureError};
use super::table::{RowError, TableError};
use super::{ExportError, MAX_TITLE_ROWS};
use crate::i18n::{Cause, Words};

impl FileError {
    fn message(self, words: Words, path: &Path) -> String {
        match self {
            Self::Unreadable(cause) => words.cli_cannot_read(path.to_string_lossy(), words.cause(cause)),
            Self::TooLarge { megabytes } => words.table_too_large(megabytes),
        }
    }
}

impl TableError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        match *self {
            Self::File(error) => error.message(words, path),
            Self::Encoding => words.table_encoding(),
            Self::NoHeader(wanted) => words.table_no_header(wanted.columns().join(", "), MAX_TITLE_ROWS),
            Self::RepeatedColumn(column) => words.table_repeated_column(column),
        }
    }
}

impl RowError {
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::Game(error) => words.game_error(error),
            Self::Question(error) => words.question_error(error),
            Self::ExtraCells => words.table_extra_cells(),
            Self::Flawed(Flaw::OpenQuote) => words.table_open_quote(),
            Self::Flawed(Flaw::TooLong) => words.table_row_too_long(MAX_ROW_MEGABYTES),
        }
    }
}

impl ImportError {
    pub fn message(self, words: Words, path: &Path) -> String {
        match self {
            Self::File(error) => error.message(words, path),
            Self::UnpacksTooLarge { megabytes } => words.import_unpacks_too_large(megabytes),
            Self::TooManyRows(rows) => words.import_too_many_rows(rows),
            Self::TooManySheets(sheets) => words.import_too_many_sheets(sheets),
            Self::TooManyCells(cells) => words.import_too_many_cells(cells),
            Self::RowTooLong(row) => words.cli_row(row, words.table_row_too_long(MAX_ROW_MEGABYTES)),
            Self::NotAWorkbook => words.import_not_a_workbook(),
            Self::Encoding(Encoding::Utf8) => words.import_not_utf8(),
            Self::Encoding(Encoding::Windows874) => words.import_not_874(),
            Self::Empty => words.import_empty(),
        }
    }
}

impl PictureError {
    pub fn message(self, words: Words, path: &Path) -> String {
        match self {
            Self::File(FileError::TooLarge { megabytes }) => words.picture_too_large(megabytes),
            Self::File(error) => error.message(words, path),
            Self::TooManyPixels { width, height } => {
                words.picture_too_many_pixels(width, height, MAX_PICTURE_MEGAPIXELS, MAX_PICTURE_SIDE)
            }
            Self::NotAPicture => words.picture_unread(),
        }
    }
}

impl BadRow {
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::Name(error) => words.name_error(*error),
            Self::Question(error) => words.question_error(error),
            Self::Unnumbered => words.import_unnumbered(),
            Self::TwoLists => words.import_two_lists(),
            Self::MissingDigit => words.import_missing_digit(),
            Self::LostZero => words.import_lost_zero(),
            Self::Level(name) => words.import_unknown_level(name),
            Self::OtherLevel(level) => words.import_other_level(words.game(level.game())),
            Self::OpenQuote => words.table_open_quote(),
        }
    }
}

impl ExportError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        match self {
            Self::CannotWrite(Cause::InUse) => words.export_in_use(path.to_string_lossy()),
            Self::CannotWrite(cause) => words.export_cannot_write(path.to_string_lossy(), words.cause(*cause)),
            Self::Paper(cause) => words.export_failed(cause),
        }
    }
}
