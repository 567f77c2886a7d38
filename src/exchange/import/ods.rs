//! An ods file may say that one cell stands a million times, and its reader has no limit that we can set.

use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};

use super::ImportError;
use super::grid::MAX_CELLS;

/// A cell with this many bytes takes as much room as two.
const BYTES_PER_CELL: u64 = 256;

fn repeats(element: &BytesStart, attribute: &str) -> u64 {
    let value = element.try_get_attribute(attribute).ok().flatten();
    value.and_then(|own| own.value.trim().parse().ok()).unwrap_or(1)
}

/// Counts the cells up to each sheet's last filled row and column.
pub fn check_extent(bytes: &[u8]) -> Result<(), ImportError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| ImportError::NotAWorkbook)?;
    let content = archive.by_name("content.xml").map_err(|_| ImportError::NotAWorkbook)?;
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let [mut total, mut rows, mut row_repeats, mut columns, mut cell_repeats, mut height, mut width] = [0_u64; 7];
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(|_| ImportError::NotAWorkbook)?;
        let mut length = event.len() as u64;
        match &event {
            Event::Eof => return Ok(()),
            Event::Start(element) | Event::Empty(element) => match element.name().as_ref() {
                "table:table" => (total, rows, height, width) = (total + height * width, 0, 0, 0),
                "table:table-row" => {
                    row_repeats = repeats(element, "table:number-rows-repeated");
                    (rows, columns, cell_repeats) = (rows.saturating_add(row_repeats), 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = repeats(element, "table:number-columns-repeated");
                    columns = columns.saturating_add(cell_repeats);
                    let is_value = |own: &str| own.starts_with("office:") || own == "table:formula";
                    match element.attributes().flatten().any(|own| is_value(own.key.as_ref())) {
                        true => (height, width) = (rows, width.max(columns)),
                        false => cell_repeats = 0,
                    }
                }
                "text:s" => length = repeats(element, "text:c"),
                _ => {}
            },
            _ => {}
        }
        total = total.saturating_add(row_repeats.saturating_mul(cell_repeats).saturating_mul(length) / BYTES_PER_CELL);
        if total.saturating_add(height.saturating_mul(width)) > MAX_CELLS as u64 {
            return Err(ImportError::TooManyCells(MAX_CELLS));
        }
    }
}
