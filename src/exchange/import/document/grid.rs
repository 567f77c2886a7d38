//! One sheet, as rows of tidy texts.

use std::collections::{BTreeMap, BTreeSet};

use super::ImportError;
use crate::classroom::tidy_name;
use crate::exchange::delimited::{self, Flaw, SEPARATORS};
use crate::exchange::sheets::needs_guard;

/// A school of 5,000 pupils, with its headings.
const MAX_ROWS: usize = 6_000;
/// Cells further right, such as a term's attendance, are not read.
pub const MAX_COLUMNS: usize = 24;
/// Past every limit on a name or a question, so a cell that is cut here is still refused as too long.
pub const MAX_CELL_LENGTH: usize = 400;
/// Marks for "as above". The first also stands in the lower part of a merged cell.
pub const DITTOS: [&str; 5] = ["〃", "\"", "”", "“", "''"];
const FAILED_FORMULAS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GridRow {
    /// As a spreadsheet counts it.
    pub number: u64,
    pub cells: Vec<String>,
    /// The lines of the cells that have several, by column.
    pub lines: BTreeMap<usize, Vec<String>>,
    /// The columns whose text is struck through.
    pub struck: BTreeSet<usize>,
    pub is_hidden: bool,
    pub has_open_quote: bool,
}

/// It has no empty rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<GridRow>,
}

impl GridRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cell, or nothing where it only says "as above".
    pub fn own_cell(&self, column: usize) -> &str {
        if DITTOS.contains(&self.cell(column)) { "" } else { self.cell(column) }
    }

    /// The cells that say something of their own.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.own_cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn set(&mut self, column: usize, text: &str) {
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        text.clone_into(&mut self.cells[column]);
    }
}

/// Programs write `'07101` or `="07101"` so that a spreadsheet keeps the text as it is.
fn unguarded(text: &str) -> &str {
    match text.strip_prefix('\'') {
        Some(rest) if needs_guard(rest) => rest,
        _ => text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(text),
    }
}

impl Grid {
    pub fn width(&self) -> usize {
        crate::exchange::import::width(&self.rows)
    }

    pub(super) fn bytes(&self) -> u64 {
        self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.len() as u64).sum()
    }

    /// Cells come row by row.
    pub(super) fn put(&mut self, number: u64, column: usize, text: &str) -> Result<(), ImportError> {
        if column >= MAX_COLUMNS {
            return Ok(());
        }
        let written: String = unguarded(text.trim()).chars().take(MAX_CELL_LENGTH).collect();
        let mut text = tidy_name(&written);
        if text.is_empty() {
            return Ok(());
        }
        // Either mark makes a name a bad one.
        if FAILED_FORMULAS.contains(&&*text) {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        if written.chars().count() == MAX_CELL_LENGTH {
            text.extend(std::iter::repeat_n('…', MAX_CELL_LENGTH.saturating_sub(text.chars().count())));
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(GridRow { number, ..GridRow::default() });
        }
        if let Some(row) = self.rows.last_mut() {
            row.set(column, &text);
            if written.contains('\n') {
                row.lines.insert(column, written.lines().map(tidy_name).filter(|line| !line.is_empty()).collect());
            }
        }
        if self.rows.len() > MAX_ROWS { Err(ImportError::TooManyRows(MAX_ROWS)) } else { Ok(()) }
    }

    pub(super) fn of_text(text: &str) -> Result<Self, ImportError> {
        // A spreadsheet copies a cell that holds one quotation mark as it is, and that would open a quote.
        let text = &format!("{text}\n").replace("\t\"\t", "\t〃\t").replace("\t\"\n", "\t〃\n");
        let rows_split = |separator: &u8| {
            let records = delimited::records(text, *separator).take(MAX_ROWS);
            records.filter(|record| record.cells.len() > 1).count()
        };
        // On a draw the later wins, since a comma is likelier than the others to stand inside a cell.
        let separator = SEPARATORS.into_iter().max_by_key(rows_split).unwrap_or(b'\t');
        let mut grid = Self::default();
        // Excel's own note of the separator.
        for record in delimited::records(text, separator).filter(|record| !record.cells.as_slice().starts_with("sep="))
        {
            if record.flaw == Some(Flaw::TooLong) {
                return Err(ImportError::RowTooLong(record.line));
            }
            record.cells.iter().enumerate().try_for_each(|(column, cell)| grid.put(record.line, column, cell))?;
            if let Some(row) = grid.rows.last_mut().filter(|row| row.number == record.line) {
                row.has_open_quote = record.flaw == Some(Flaw::OpenQuote);
            }
        }
        Ok(grid)
    }

    /// Notes that the cell that was just put is struck through.
    pub(super) fn strike(&mut self, number: u64, column: usize) {
        if let Some(row) = self.rows.last_mut()
            && row.number == number
            && column < MAX_COLUMNS
        {
            row.struck.insert(column);
        }
    }

    pub(super) fn hide(&mut self, numbers: &BTreeSet<u64>) {
        for row in &mut self.rows {
            row.is_hidden = numbers.contains(&row.number);
        }
    }

    pub(super) fn follow_merged(&mut self, merged: &[calamine::Dimensions]) {
        let downwards = merged.iter().filter(|area| area.start.0 < area.end.0 && (area.start.1 as usize) < MAX_COLUMNS);
        for area in downwards.take(MAX_ROWS) {
            let lower_rows = u64::from(area.start.0) + 2..=u64::from(area.end.0) + 1;
            let rows = self.rows.iter_mut().filter(|row| lower_rows.contains(&row.number));
            for row in rows {
                row.set(area.start.1 as usize, DITTOS[0]);
            }
        }
    }
}
