//! A file or a pasted text, as rows of cells.

use std::io::{self, Cursor, Read};
use std::path::Path;

use calamine::{Data, DataRef, DataType, Ods, Reader, SheetVisible, Xls, XlsOptions, Xlsx};

use super::ods;
use crate::classroom::tidy_name;
use crate::exchange::delimited::{self, FileError, Flaw, SEPARATORS};

const MAX_MEGABYTES: u64 = 4;
const MAX_UNPACKED_MEGABYTES: u64 = 32;
/// A school of 5,000 pupils, with its headings.
const MAX_ROWS: usize = 6_000;
/// In an xls or ods file, whose sheets are read whole, with their empty cells.
pub const MAX_CELLS: usize = 2_000_000;
/// Cells further right, such as a term's attendance, are not read.
const MAX_COLUMNS: usize = 24;
const MAX_SHEETS: usize = 50;
/// Past every limit on a name or a question, so a cell that is cut here is still refused as too long.
const MAX_CELL_LENGTH: usize = 400;
/// Marks for "as above". The first also stands in the lower part of a merged cell.
pub const DITTOS: [&str; 5] = ["〃", "\"", "”", "“", "''"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    /// What Thai Excel saves plain CSV in.
    Windows874,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    File(FileError),
    UnpacksTooLarge {
        megabytes: u64,
    },
    TooManyRows(usize),
    TooManySheets(usize),
    TooManyCells(usize),
    /// The number of the row.
    RowTooLong(u64),
    /// Damaged, locked with a password, or in another format.
    NotAWorkbook,
    Encoding(Encoding),
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridRow {
    /// As a spreadsheet counts it.
    pub number: u64,
    pub cells: Vec<String>,
    pub has_open_quote: bool,
}

/// It has no empty rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<GridRow>,
}

pub enum Document {
    Text(Vec<u8>),
    /// The sheets that are not hidden and have anything in them, by name.
    Workbook(Vec<(String, Result<Grid, ImportError>)>),
}

impl GridRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn set(&mut self, column: usize, text: &str) {
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        text.clone_into(&mut self.cells[column]);
    }
}

impl Grid {
    pub fn width(&self) -> usize {
        super::width(&self.rows)
    }

    /// Cells come row by row.
    fn put(&mut self, number: u64, column: usize, text: &str) -> Result<(), ImportError> {
        // Our own CSV puts a quote before a text that a spreadsheet would take for something else.
        let text = text.strip_prefix('\'').filter(|rest| crate::exchange::sheets::needs_guard(rest)).unwrap_or(text);
        let text = tidy_name(&text.trim().chars().take(MAX_CELL_LENGTH).collect::<String>());
        if column >= MAX_COLUMNS || text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(GridRow { number, cells: Vec::new(), has_open_quote: false });
        }
        self.rows.last_mut().into_iter().for_each(|row| row.set(column, &text));
        if self.rows.len() > MAX_ROWS { Err(ImportError::TooManyRows(MAX_ROWS)) } else { Ok(()) }
    }

    fn of_text(text: &str) -> Result<Self, ImportError> {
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

    fn of_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Self, ImportError> {
        let mut grid = Self::default();
        // Cell by cell, since one cell in the far corner would make a dense range enormous.
        let mut cells = match workbook.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(grid),
            cells => cells.map_err(|_| ImportError::NotAWorkbook)?,
        };
        while let Some(cell) = cells.next_cell().map_err(|_| ImportError::NotAWorkbook)? {
            let (number, column) = (u64::from(cell.get_position().0) + 1, cell.get_position().1 as usize);
            match cell.get_value() {
                DataRef::SharedString(text) => grid.put(number, column, text)?,
                // A formula that failed. The mark makes its row a bad one.
                DataRef::Error(error) => grid.put(number, column, &format!("{error}\u{fffd}"))?,
                other => grid.put(number, column, &other.as_string().unwrap_or_default())?,
            }
        }
        drop(cells);
        grid.follow_merged(&workbook.merge_cells_by_sheet_name(name).map_err(|_| ImportError::NotAWorkbook)?);
        Ok(grid)
    }

    fn of_range<'a>(workbook: &mut impl Reader<Cursor<&'a [u8]>>, name: &str) -> Result<Self, ImportError> {
        let (mut grid, range) =
            (Self::default(), workbook.worksheet_range(name).map_err(|_| ImportError::NotAWorkbook)?);
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, cell) in range.used_cells() {
            let text = if let Data::Error(error) = cell { format!("{error}\u{fffd}") } else { cell.to_string() };
            grid.put(u64::from(top) + row as u64 + 1, left as usize + column, &text)?;
        }
        Ok(grid)
    }

    fn follow_merged(&mut self, merged: &[calamine::Dimensions]) {
        let downwards = merged.iter().filter(|area| area.start.0 < area.end.0 && (area.start.1 as usize) < MAX_COLUMNS);
        for area in downwards.take(MAX_ROWS) {
            let lower_rows = u64::from(area.start.0) + 2..=u64::from(area.end.0) + 1;
            let rows = self.rows.iter_mut().filter(|row| lower_rows.contains(&row.number));
            rows.for_each(|row| row.set(area.start.1 as usize, DITTOS[0]));
        }
    }
}

impl Document {
    /// The name's ending says what kind of file it is.
    pub fn read(path: &Path) -> Result<Self, ImportError> {
        let bytes = delimited::read_file(path, MAX_MEGABYTES).map_err(ImportError::File)?;
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        match ending.to_str() {
            Some("xlsx" | "xlsm" | "xlsb" | "numbers") => Self::xlsx(&bytes),
            Some("xls") => Self::xls(&bytes),
            Some("ods") => Self::ods(&bytes),
            _ => Ok(Self::Text(bytes)),
        }
    }

    pub fn pasted(text: String) -> Result<Self, ImportError> {
        match text.len() as u64 > MAX_MEGABYTES << 20 {
            true => Err(ImportError::File(FileError::TooLarge { megabytes: MAX_MEGABYTES })),
            false => Ok(Self::Text(text.into_bytes())),
        }
    }

    fn xlsx(bytes: &[u8]) -> Result<Self, ImportError> {
        check_unpacked_size(bytes)?;
        Self::workbook(Xlsx::new(Cursor::new(bytes)).map_err(|_| ImportError::NotAWorkbook)?, Grid::of_sheet)
    }

    fn xls(bytes: &[u8]) -> Result<Self, ImportError> {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        let workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            calamine::XlsError::CellLimitExceeded { .. } => ImportError::TooManyCells(MAX_CELLS),
            _ => ImportError::NotAWorkbook,
        })?;
        Self::workbook(workbook, |workbook, name| {
            let mut grid = Grid::of_range(workbook, name)?;
            grid.follow_merged(&workbook.merge_cells_by_sheet_name(name).unwrap_or_default());
            Ok(grid)
        })
    }

    fn ods(bytes: &[u8]) -> Result<Self, ImportError> {
        check_unpacked_size(bytes)?;
        ods::check_extent(bytes)?;
        Self::workbook(Ods::new(Cursor::new(bytes)).map_err(|_| ImportError::NotAWorkbook)?, Grid::of_range)
    }

    fn workbook<'a, W: Reader<Cursor<&'a [u8]>>>(
        mut workbook: W,
        grid: impl Fn(&mut W, &str) -> Result<Grid, ImportError>,
    ) -> Result<Self, ImportError> {
        let shown = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
        let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
        if names.len() > MAX_SHEETS {
            return Err(ImportError::TooManySheets(MAX_SHEETS));
        }
        let sheets = names.into_iter().map(|name| (tidy_name(&name), grid(&mut workbook, &name)));
        Ok(Self::Workbook(sheets.filter(|(_, grid)| *grid != Ok(Grid::default())).collect()))
    }

    /// A text is one sheet, which has no name.
    pub fn sheet_names(&self) -> Vec<&str> {
        match self {
            Self::Workbook(sheets) if !sheets.is_empty() => sheets.iter().map(|(name, _)| name.as_str()).collect(),
            _ => vec![""],
        }
    }

    /// `encoding` matters to a text, and `sheet` to a workbook.
    pub fn grid(&self, encoding: Encoding, sheet: usize) -> Result<Grid, ImportError> {
        let grid = match self {
            Self::Workbook(sheets) => sheets.get(sheet).ok_or(ImportError::Empty)?.1.clone()?,
            Self::Text(bytes) => {
                let codec = if encoding == Encoding::Utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_874 };
                Grid::of_text(&delimited::decode(bytes, codec).ok_or(ImportError::Encoding(encoding))?)?
            }
        };
        if grid.rows.is_empty() { Err(ImportError::Empty) } else { Ok(grid) }
    }
}

/// By unpacking, since the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ImportError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| ImportError::NotAWorkbook)?;
    let mut room = MAX_UNPACKED_MEGABYTES << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| ImportError::NotAWorkbook)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| ImportError::NotAWorkbook)?;
        room = room.checked_sub(size).ok_or(ImportError::UnpacksTooLarge { megabytes: MAX_UNPACKED_MEGABYTES })?;
    }
    Ok(())
}
