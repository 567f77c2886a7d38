//! The workbooks of Excel 97 to 2003.

use std::collections::{BTreeSet, HashMap};
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xls, XlsError, XlsOptions};

use super::{Grid, ImportError, Sheets, number_format, unreadable};

/// Sheets are read whole, with their empty cells.
const MAX_CELLS: usize = 2_000_000;

/// The kinds of record, as [MS-XLS] numbers them.
const FORMULA: u16 = 0x06;
const END_OF_SHEET: u16 = 0x0a;
const SHEET: u16 = 0x85;
const SHORT_NUMBERS: u16 = 0xbd;
const STYLE: u16 = 0xe0;
const NUMBER: u16 = 0x203;
const ROW: u16 = 0x208;
const SHORT_NUMBER: u16 = 0x27e;
const FORMAT: u16 = 0x41e;
const HIDDEN_ROW_BIT: u16 = 0x20;

/// What calamine does not tell: the formats of numbers, and which rows are hidden.
#[derive(Default)]
struct Appearance {
    stream: Vec<u8>,
    /// Where in the stream each sheet starts.
    sheets: Vec<usize>,
    formats: HashMap<u16, String>,
    /// The format of each style.
    styles: Vec<u16>,
}

pub fn read(bytes: &[u8]) -> Result<Sheets, ImportError> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => ImportError::TooManyCells(MAX_CELLS),
        _ => ImportError::NotAWorkbook,
    })?;
    let appearance = Appearance::read(bytes).unwrap_or_default();
    let mut sheets = Sheets::default();
    for (index, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        if sheet.visible == SheetVisible::Visible {
            sheets.add(&sheet.name, grid(&mut workbook, &sheet.name, &appearance, index))?;
        }
    }
    Ok(sheets)
}

fn grid(
    workbook: &mut Xls<Cursor<&[u8]>>,
    name: &str,
    appearance: &Appearance,
    sheet: usize,
) -> Result<Grid, ImportError> {
    let range = workbook.worksheet_range(name).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    let formats = appearance.cell_formats(sheet);
    let mut grid = Grid::default();
    for (row, column, cell) in range.used_cells() {
        let row = top as usize + row;
        let column = left as usize + column;
        let format = formats.get(&(row, column)).copied().unwrap_or_default();
        let text = match cell {
            Data::Float(value) => number_format::number(*value, format),
            Data::Int(value) => number_format::number(*value as f64, format),
            Data::DateTime(value) => number_format::date(value, format),
            other => other.to_string(),
        };
        grid.put(row as u64 + 1, column, &text)?;
    }
    grid.follow_merged(&workbook.merge_cells_by_sheet_name(name).unwrap_or_default());
    grid.hide(&appearance.hidden_rows(sheet));
    Ok(grid)
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The kind and the content of each record, up to the end of a sheet.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let kind = word(stream, 0)?;
        let length = word(stream, 2)?;
        let (content, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        (kind != END_OF_SHEET).then_some((kind, content))
    })
}

impl Appearance {
    fn read(bytes: &[u8]) -> Option<Self> {
        let mut stream = Vec::new();
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
        file.open_stream("Workbook").ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
        let mut appearance = Self::default();
        for (kind, content) in records(&stream) {
            match kind {
                SHEET => appearance.sheets.push(u32::from_le_bytes(*content.first_chunk()?) as usize),
                STYLE => appearance.styles.push(word(content, 2)?),
                FORMAT => {
                    let is_wide = content.get(4)? & 1 == 1;
                    let encoding = if is_wide { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
                    appearance.formats.insert(word(content, 0)?, encoding.decode(&content[5..]).0.into_owned());
                }
                _ => {}
            }
        }
        Some(Self { stream, ..appearance })
    }

    fn records(&self, sheet: usize) -> impl Iterator<Item = (u16, &[u8])> {
        records(self.sheets.get(sheet).and_then(|start| self.stream.get(*start..)).unwrap_or_default())
    }

    fn hidden_rows(&self, sheet: usize) -> BTreeSet<u64> {
        let hidden = |(kind, content)| {
            let is_hidden = kind == ROW && word(content, 12)? & HIDDEN_ROW_BIT != 0;
            is_hidden.then_some(u64::from(word(content, 0)?) + 1)
        };
        self.records(sheet).filter_map(hidden).collect()
    }

    /// By row and column, from 0.
    fn cell_formats(&self, sheet: usize) -> HashMap<(usize, usize), &str> {
        let mut formats = HashMap::new();
        for (kind, content) in self.records(sheet) {
            let count = match kind {
                NUMBER | SHORT_NUMBER | FORMULA => 1,
                SHORT_NUMBERS => content.len().saturating_sub(6) / 6,
                _ => continue,
            };
            let (Some(row), Some(first)) = (word(content, 0), word(content, 2)) else { continue };
            for place in 0..count {
                let format = word(content, 4 + 6 * place).and_then(|style| self.styles.get(usize::from(style)));
                if let Some(format) = format.and_then(|format| self.formats.get(format)) {
                    formats.insert((row.into(), usize::from(first) + place), format.as_str());
                }
            }
        }
        formats
    }
}
