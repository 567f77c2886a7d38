//! Class lists and question sets, from files as teachers keep them.
//!
//! A document becomes a grid of texts (`document`). A layout says where the rows start and what each column holds. It
//! is guessed from the headings, or else from the cells, and the teacher can correct it in the preview.

mod document;
#[cfg(all(test, target_os = "linux"))]
mod past_limits;
mod questions;
mod roster;
#[cfg(test)]
mod tests;

use crate::classroom::classes::YearClass;
use crate::classroom::{Listed, NameError};
use crate::games::Level;
use crate::rules::{Question, QuestionError};
use document::DITTOS;
pub use document::{Document, Encoding, Grid, GridRow, ImportError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Entrants,
    /// The level serves where the rows name none.
    Questions(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Skip,
    /// A pupil's number in the class.
    Number,
    Title,
    Name,
    Family,
    School,
    /// The school's own id for the pupil.
    Code,
    Class,
    /// The 2 of ป.4/2, where it has a column of its own.
    Room,
    Coach,
    /// The event of a meet that the pupil enters.
    Event,
    /// It may say that the pupil has left.
    Status,
    Numbers,
    Target,
    Level,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Entrant(Listed),
    Question(Question),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRow {
    Name(NameError),
    /// A total or a signature under a numbered list looks like this.
    Unnumbered,
    TwoLists,
    Question(QuestionError),
    /// A spreadsheet makes 123 of 0123.
    LostZero,
    MissingDigit,
    Level(String),
    OtherLevel(Level),
    OpenQuote,
}

/// Why a row is not taken unless the teacher puts it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    Hidden,
    Struck,
    HasLeft,
}

/// A guess that the teacher should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutDoubt {
    /// Nothing shows whether the first row is a pupil, or which column has the names.
    NoHeader,
    /// The rows on top are unlike the rest, but we know none of their words.
    UnknownHeader,
    /// A heading, and what its column was taken for.
    UnknownHeading(String, Role),
    /// A spreadsheet has turned classes into dates.
    Dates,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// How many rows are titles and headings.
    pub skipped: usize,
    pub roles: Vec<Role>,
    /// The class of pupils whose row names none.
    pub class: String,
    /// Whether it has headings that we know, class numbers or a class. A sheet of notes has none of them.
    pub is_plainly_a_list: bool,
    pub doubts: Vec<LayoutDoubt>,
}

/// A row of the grid, by its index, and what it was read as. A row with several names is read once for each.
pub type ImportedRow = (usize, Result<Item, BadRow>);

impl Subject {
    pub fn roles(self) -> &'static [Role] {
        match self {
            Self::Entrants => &[
                Role::Name,
                Role::Family,
                Role::Title,
                Role::School,
                Role::Number,
                Role::Code,
                Role::Class,
                Role::Room,
                Role::Coach,
                Role::Event,
                Role::Status,
                Role::Skip,
            ],
            Self::Questions(_) => &[Role::Numbers, Role::Target, Role::Level, Role::Skip],
        }
    }

    /// The grid of a sheet, with each line cut into cells where only spaces part them, and its layout.
    pub fn open(self, document: &Document, encoding: Encoding, sheet: usize) -> Result<(Grid, Layout), ImportError> {
        let mut grid = document.grid(encoding, sheet)?;
        if self == Self::Entrants {
            roster::split_at_spaces(&mut grid.rows);
        }
        let mut layout = self.layout(&grid);
        let names = document.sheet_names();
        layout.class = roster::class_of_sheet(&layout.class, names[sheet], names.len() > 1);
        layout.is_plainly_a_list |= YearClass::parse(&layout.class).is_some();
        Ok((grid, layout))
    }

    pub fn layout(self, grid: &Grid) -> Layout {
        match self {
            Self::Entrants => roster::layout(grid),
            Self::Questions(level) => questions::layout(grid, level),
        }
    }

    /// Leaves out repeated headers, and rows with nothing in the columns that are used.
    pub fn read(self, grid: &Grid, layout: &Layout) -> Vec<ImportedRow> {
        match self {
            Self::Entrants => roster::read(grid, layout),
            Self::Questions(level) => questions::read(grid, layout, level),
        }
    }
}

impl Layout {
    pub fn omission(&self, row: &GridRow) -> Option<Omission> {
        roster::omission(row, &self.roles)
    }
}

/// A school, a class, a coach or a level may be "as above". Nothing else may, or one pupil would be entered twice.
fn follow_dittos(rows: &mut [GridRow], roles: &[Role]) {
    for (column, role) in roles.iter().enumerate() {
        let mut above = String::new();
        for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
            if DITTOS.contains(&cell.as_str()) {
                cell.clone_from(&above);
            } else if matches!(role, Role::School | Role::Class | Role::Room | Role::Coach | Role::Event | Role::Level)
            {
                above.clone_from(cell);
            }
        }
    }
}

impl GridRow {
    /// The cells with this role, joined by spaces.
    fn text(&self, roles: &[Role], wanted: Role) -> String {
        let cells = self.cells.iter().zip(roles).filter(|(cell, role)| **role == wanted && !cell.is_empty());
        cells.map(|(cell, _)| cell.as_str()).collect::<Vec<_>>().join(" ")
    }
}

fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// Whether more than half of a column's filled cells pass a test.
fn mostly(rows: &[GridRow], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let filled = rows.iter().map(|row| row.own_cell(column)).filter(|cell| !cell.is_empty());
    2 * filled.clone().filter(|cell| test(cell)).count() > filled.count()
}

fn width(rows: &[GridRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}
