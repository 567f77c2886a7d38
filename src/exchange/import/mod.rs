//! Class lists and question sets, from files as teachers keep them.
//!
//! A document becomes a grid of texts (`grid`). A layout says where the rows start and what each column holds. It is
//! guessed from the headings, or else from the cells, and the teacher can correct it in the preview.

mod grid;
mod ods;
#[cfg(all(test, target_os = "linux"))]
mod past_limits;
mod questions;
mod roster;
#[cfg(test)]
mod tests;

use super::MAX_TITLE_ROWS;
use crate::classroom::{Listed, NameError};
use crate::expr::characters::plain;
use crate::games::Level;
use crate::rules::{Question, QuestionError};
use grid::DITTOS;
pub use grid::{Document, Encoding, Grid, GridRow, ImportError};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// How many rows are titles and headings.
    pub skipped: usize,
    pub roles: Vec<Role>,
    /// The class of pupils whose row names none.
    pub class: String,
    /// Whether it has headings that we know, class numbers or a class. A sheet of notes has none of them.
    pub is_plainly_a_list: bool,
}

/// A row of the grid, by its index, and what it was read as.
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
                Role::Skip,
            ],
            Self::Questions(_) => &[Role::Numbers, Role::Target, Role::Level, Role::Skip],
        }
    }

    /// `None` for a heading that we do not know.
    fn heading(self, cell: &str) -> Option<Role> {
        let is_kept = |c: &char| c.is_alphabetic() || ('\u{e01}'..='\u{e4e}').contains(c);
        let word: String = without_remarks(cell).chars().map(plain).filter(is_kept).collect();
        let own = if self == Self::Entrants { roster::HEADINGS } else { questions::HEADINGS };
        let counter = if self == Self::Entrants { Role::Number } else { Role::Skip };
        let counters = [(counter, "no nr number ที่ เลขที่ ลำดับ ลำดับที่"), (Role::Skip, "ข้อ ข้อที่")];
        let mut known = own.iter().chain(&counters);
        known.find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(role, _)| *role)
    }

    /// How many cells of a row are known headings, if it is a header at all.
    fn header_strength(self, row: &GridRow) -> Option<usize> {
        let roles: Vec<Role> = row.cells.iter().filter_map(|cell| self.heading(cell)).collect();
        // "Team 1" and "Pupil 7" are names, while "Digit 1" is a heading.
        let is_name =
            |cell: &String| self.heading(cell) == Some(Role::Name) && without_remarks(cell).contains(char::is_numeric);
        let has_subject = roles.iter().any(|role| matches!(role, Role::Name | Role::Numbers));
        let is_question = || matches!(self, Self::Questions(level) if questions::is_question(row, level));
        (has_subject && !row.cells.iter().any(is_name) && !is_question()).then_some(roles.len())
    }

    /// The grid of a sheet, with each line cut into cells where only spaces part them, and its layout.
    pub fn open(self, document: &Document, encoding: Encoding, sheet: usize) -> Result<(Grid, Layout), ImportError> {
        let mut grid = document.grid(encoding, sheet)?;
        if self == Self::Entrants {
            roster::split_at_spaces(&mut grid.rows);
        }
        let layout = self.layout(&grid);
        let titles = grid.rows[..layout.skipped].iter().flat_map(|row| &row.cells).map(String::as_str);
        let class = roster::class_of_sheet(titles, &document.sheet_names(), sheet);
        let is_plainly_a_list = layout.is_plainly_a_list || roster::is_class(&class);
        Ok((grid, Layout { class, is_plainly_a_list, ..layout }))
    }

    pub fn layout(self, grid: &Grid) -> Layout {
        let top = grid.rows.iter().take(MAX_TITLE_ROWS).enumerate();
        let headers = top.filter_map(|(index, row)| Some((self.header_strength(row)?, std::cmp::Reverse(index))));
        let Some((_, std::cmp::Reverse(header))) = headers.max() else {
            let skipped = self.title_rows(grid);
            let rows = &grid.rows[skipped..];
            let roles = if self == Self::Entrants { roster::guess(rows) } else { questions::guess(rows) };
            return Layout { skipped, is_plainly_a_list: roles.contains(&Role::Number), roles, class: String::new() };
        };
        let (headings, rows) = (&grid.rows[header], &grid.rows[header + 1..]);
        let mut roles: Vec<Role> = Vec::new();
        for column in 0..grid.width() {
            // A heading merged over several columns stands in the first of them.
            let merged = roles.last().copied().filter(|role| match role {
                _ if !headings.cell(column).is_empty() => false,
                Role::Name => !mostly(rows, column, is_number),
                other => *other == Role::Numbers,
            });
            roles.push(self.heading(headings.cell(column)).or(merged).unwrap_or(Role::Skip));
        }
        match self {
            Self::Entrants => roster::refine(headings, rows, &mut roles),
            Self::Questions(_) => questions::refine(rows, &mut roles),
        }
        Layout { skipped: header + 1, roles, class: String::new(), is_plainly_a_list: true }
    }

    /// The rows on top that are plainly not like the rest, in a list without a header.
    fn title_rows(self, grid: &Grid) -> usize {
        let filled = |row: &GridRow| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_table = 2 * grid.rows.iter().filter(|row| filled(row) > 1).count() >= grid.rows.len();
        let has_number = |cell: &str| roster::split_number(cell).is_some();
        let is_numbered = mostly(&grid.rows, 0, has_number);
        let is_title = |row: &&GridRow| match self {
            Self::Entrants => filled(row) == 1 && (is_table || is_numbered) && !has_number(row.cell(0)),
            Self::Questions(level) if questions::is_question(row, level) => false,
            Self::Questions(_) => row.cells.iter().any(|cell| cell.chars().filter(|c| c.is_alphabetic()).count() > 5),
        };
        grid.rows.iter().take_while(is_title).count()
    }

    /// Leaves out repeated headers, and rows with nothing in the columns that are used.
    pub fn read(self, grid: &Grid, layout: &Layout) -> Vec<ImportedRow> {
        let is_filled = |row: &GridRow| {
            row.cells.iter().zip(&layout.roles).any(|(cell, role)| match role {
                Role::Skip | Role::Code | Role::Class | Role::Room | Role::Coach => false,
                // Lists are often numbered further than they are filled in.
                Role::Number => roster::split_number(cell).is_some(),
                _ => !cell.is_empty() && !DITTOS.contains(&cell.as_str()),
            })
        };
        let (mut indices, mut rows, mut classes, mut class) =
            (Vec::new(), Vec::new(), Vec::new(), layout.class.clone());
        for (index, row) in grid.rows.iter().enumerate().skip(layout.skipped) {
            // Classes may stand one under another, each with a title.
            let is_alone = row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
            let heads_a_list = || grid.rows.get(index + 1).is_some_and(|next| self.header_strength(next).is_some());
            let titled = is_alone.then(|| roster::class_of_sheet(row.cells.iter().map(String::as_str), &[""], 0));
            if let Some(titled) = titled
                .filter(|titled| self == Self::Entrants && !titled.is_empty() && (!is_filled(row) || heads_a_list()))
            {
                class = titled;
            } else if row.has_open_quote || is_filled(row) && self.header_strength(row).is_none() {
                indices.push(index);
                rows.push(row.clone());
                classes.push(class.clone());
            }
        }
        follow_dittos(&mut rows, &layout.roles);
        let items = match self {
            Self::Entrants => roster::read(&rows, &layout.roles, &classes),
            Self::Questions(level) => questions::read(&rows, &layout.roles, level),
        };
        let checked =
            rows.iter().zip(items).map(|(row, item)| if row.has_open_quote { Err(BadRow::OpenQuote) } else { item });
        indices.into_iter().zip(checked).collect()
    }
}

/// A school, a class, a coach or a level may be "as above". Nothing else may, or one pupil would be entered twice.
fn follow_dittos(rows: &mut [GridRow], roles: &[Role]) {
    for (column, role) in roles.iter().enumerate() {
        let mut above = String::new();
        for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
            if DITTOS.contains(&cell.as_str()) {
                cell.clone_from(&above);
            } else if matches!(role, Role::School | Role::Class | Role::Room | Role::Coach | Role::Level) {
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

/// A heading without its number in a form, and without a note in brackets: `1. Name (in Thai)` is `Name`.
fn without_remarks(heading: &str) -> &str {
    let numbered = roster::split_number(heading).filter(|(number, _)| heading[number.len()..].starts_with(['.', ')']));
    numbered.map_or(heading, |(_, rest)| rest).split(['(', '[', '（']).next().unwrap_or(heading)
}

fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// Whether more than half of a column's filled cells pass a test.
fn mostly(rows: &[GridRow], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    2 * filled.clone().filter(|cell| test(cell)).count() > filled.count()
}

fn width(rows: &[GridRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}
