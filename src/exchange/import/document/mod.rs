//! A file or a pasted text, as sheets of cells that read as the teacher sees them.

mod grid;
mod markup;
mod number_format;
mod xls;
mod xlsx;

use std::io::{self, Cursor, Read};
use std::path::Path;

use crate::classroom::tidy_name;
use crate::exchange::delimited::{self, FileError};
pub use grid::{DITTOS, Grid, GridRow, MAX_CELL_LENGTH};

const MAX_MEGABYTES: u64 = 4;
const MAX_UNPACKED_MEGABYTES: u64 = 32;
const MAX_SHEETS: usize = 50;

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

pub enum Document {
    /// Cells with separators between them, or a web page.
    Text(Vec<u8>),
    Workbook(Sheets),
}

/// The sheets that are not hidden and have anything in them, by name.
#[derive(Default)]
pub struct Sheets {
    all: Vec<(String, Result<Grid, ImportError>)>,
    /// Empty sheets count too.
    count: usize,
    bytes: u64,
}

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

const UNPACKS_TOO_LARGE: ImportError = ImportError::UnpacksTooLarge { megabytes: MAX_UNPACKED_MEGABYTES };

fn unreadable<E>(_: E) -> ImportError {
    ImportError::NotAWorkbook
}

impl Sheets {
    fn add(&mut self, name: &str, grid: Result<Grid, ImportError>) -> Result<(), ImportError> {
        self.count += 1;
        if self.count > MAX_SHEETS {
            return Err(ImportError::TooManySheets(MAX_SHEETS));
        }
        // A workbook can say in a few bytes that a long text stands in many cells.
        self.bytes += grid.as_ref().map_or(0, Grid::bytes);
        if self.bytes > MAX_UNPACKED_MEGABYTES << 20 {
            return Err(UNPACKS_TOO_LARGE);
        }
        if grid != Ok(Grid::default()) {
            self.all.push((tidy_name(name), grid));
        }
        Ok(())
    }
}

impl Document {
    /// The content says what kind of file it is, since school systems put `.xls` on anything.
    pub fn read(path: &Path) -> Result<Self, ImportError> {
        let bytes = delimited::read_file(path, MAX_MEGABYTES).map_err(ImportError::File)?;
        let sheets = match &bytes[..] {
            [b'P', b'K', 3, 4, ..] => zipped_workbook(&bytes)?,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => xls::read(&bytes)?,
            [b'%', b'P', b'D', b'F', ..] => return Err(ImportError::NotAWorkbook),
            _ => match str::from_utf8(&bytes) {
                Ok(text) if markup::is_workbook(text) => markup::read(text)?,
                _ => return Ok(Self::Text(bytes)),
            },
        };
        Ok(Self::Workbook(sheets))
    }

    pub fn pasted(text: String) -> Result<Self, ImportError> {
        if text.len() as u64 > MAX_MEGABYTES << 20 {
            Err(ImportError::File(FileError::TooLarge { megabytes: MAX_MEGABYTES }))
        } else {
            Ok(Self::Text(text.into_bytes()))
        }
    }

    /// A text is one sheet, which has no name.
    pub fn sheet_names(&self) -> Vec<&str> {
        match self {
            Self::Workbook(sheets) if !sheets.all.is_empty() => sheets.all.iter().map(|(name, _)| &**name).collect(),
            _ => vec![""],
        }
    }

    /// `encoding` matters to a text, and `sheet` to a workbook.
    pub fn grid(&self, encoding: Encoding, sheet: usize) -> Result<Grid, ImportError> {
        let grid = match self {
            Self::Workbook(sheets) => sheets.all.get(sheet).ok_or(ImportError::Empty)?.1.clone()?,
            Self::Text(bytes) => {
                let codec = if encoding == Encoding::Utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_874 };
                let text = delimited::decode(bytes, codec).ok_or(ImportError::Encoding(encoding))?;
                if markup::is_web_page(&text) {
                    markup::read(&text)?.all.pop().ok_or(ImportError::Empty)?.1?
                } else {
                    Grid::of_text(&text)?
                }
            }
        };
        if grid.rows.is_empty() { Err(ImportError::Empty) } else { Ok(grid) }
    }
}

fn zipped_workbook(bytes: &[u8]) -> Result<Sheets, ImportError> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    match part(&mut archive, "content.xml") {
        Some(ods) => markup::read(&ods),
        None => xlsx::read(bytes, &mut archive),
    }
}

/// The text of one file in an archive.
fn part(archive: &mut Archive, name: &str) -> Option<String> {
    io::read_to_string(archive.by_name(name).ok()?).ok()
}

/// By unpacking, since the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), ImportError> {
    let mut room = MAX_UNPACKED_MEGABYTES << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(UNPACKS_TOO_LARGE)?;
    }
    Ok(())
}
