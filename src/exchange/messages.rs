//! What was found in a file, and what went wrong with it, in words.

use std::path::Path;

use super::delimited::{FileError, Flaw, MAX_ROW_MEGABYTES};
use super::import::{BadRow, Encoding, ImportError, LayoutDoubt, Omission, Role};
use super::paper::{MAX_PICTURE_MEGAPIXELS, MAX_PICTURE_SIDE, PictureError};
use super::table::{RowError, TableError};
use super::{ExportError, MAX_TITLE_ROWS};
use crate::classroom::Pupil;
use crate::classroom::classes::{PupilDoubt, PupilField};
use crate::i18n::{IoFailure, Words};

impl FileError {
    pub fn message_for_a_chat(self, words: Words, path: &Path) -> String {
        if matches!(self, Self::TooLarge { .. }) { words.too_much_chat() } else { self.message(words, path) }
    }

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

impl Role {
    pub fn name(self, words: Words) -> String {
        match self {
            Self::Skip => words.role_skip(),
            Self::Number => words.column_number(),
            Self::Title => words.role_title(),
            Self::Name => words.column_name(),
            Self::Family => words.role_family(),
            Self::School => words.column_school(),
            Self::Code => words.column_code(),
            Self::Class => words.column_class(),
            Self::Room => words.column_room(),
            Self::Coach => words.column_coach(),
            Self::Event => words.setup_event(),
            Self::Status => words.role_status(),
            Self::Numbers => words.column_numbers(),
            Self::Target => words.column_target(),
            Self::Level => words.column_level(),
        }
    }
}

impl LayoutDoubt {
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::NoHeader => words.import_no_header(),
            Self::UnknownHeader => words.import_unknown_header(),
            Self::UnknownHeading(heading, role) => words.import_unknown_heading(heading, role.name(words)),
            Self::Dates => words.import_dates(),
        }
    }
}

impl Omission {
    pub fn message(self, words: Words) -> String {
        match self {
            Self::Hidden => words.import_hidden(),
            Self::Struck => words.import_struck(),
            Self::HasLeft => words.import_has_left(),
        }
    }
}

impl PupilDoubt {
    /// The pupil's description follows it.
    pub fn message(self, words: Words) -> String {
        match self {
            Self::Namesake => words.who_namesake(),
            Self::OtherCode => words.who_other_code(),
            Self::OtherClass => words.who_other_class(),
            Self::OtherName => words.who_other_name(),
            Self::SimilarName => words.who_similar_name(),
        }
    }
}

impl PupilField {
    /// Such as `Class: ป.4/1 → ป.5/1`.
    pub fn change(self, words: Words, before: &Pupil, after: &Pupil) -> String {
        let field = match self {
            Self::Name => return words.who_was_named(&before.name),
            Self::Class => words.column_class(),
            Self::Number => words.column_number(),
            Self::Code => words.column_code(),
            Self::School => words.column_school(),
            Self::Coach => words.column_coach(),
        };
        match self.of(before) {
            _ if self == Self::Class && before.class.is_none() => words.who_comes_back(self.of(after)),
            old if old.is_empty() => format!("{field}: {}", self.of(after)),
            old => format!("{field}: {old} → {}", self.of(after)),
        }
    }
}

impl Pupil {
    /// What tells the pupil from a namesake: the class, the number and the id.
    pub fn particulars(&self, words: Words) -> String {
        let class = self.class.clone().unwrap_or_else(|| words.classes_left());
        let number = self.number.map(|number| words.who_number(number)).unwrap_or_default();
        let known: Vec<&str> = [&*class, &number, &self.code].into_iter().filter(|text| !text.is_empty()).collect();
        known.join(" · ")
    }
}

impl ExportError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        match self {
            Self::CannotWrite(IoFailure::InUse) => words.export_in_use(path.to_string_lossy()),
            Self::CannotWrite(cause) => words.export_cannot_write(path.to_string_lossy(), words.cause(*cause)),
            Self::Paper(cause) => words.export_failed(cause),
        }
    }
}
