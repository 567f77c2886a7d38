//! Excel's workbooks.

use std::collections::BTreeSet;
use std::io::Cursor;

use calamine::{DataRef, DataType, Reader, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::{BytesStart, Event};

use super::markup::attribute;
use super::{Archive, Grid, ImportError, Sheets, number_format, part, unreadable};

pub fn read(bytes: &[u8], archive: &mut Archive) -> Result<Sheets, ImportError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Sheets::default();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible {
            let mut grid = grid(&mut workbook, &sheet.name);
            if let (Ok(grid), Some(hidden)) = (&mut grid, hidden_rows(archive, &sheet.name)) {
                grid.hide(&hidden);
            }
            sheets.add(&sheet.name, grid)?;
        }
    }
    Ok(sheets)
}

fn grid(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Grid, ImportError> {
    let mut grid = Grid::default();
    // Cell by cell, since one cell in the far corner would make a dense range enormous.
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(grid),
        cells => cells.map_err(unreadable)?,
    };
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let number = u64::from(cell.get_position().0) + 1;
        let column = cell.get_position().1 as usize;
        let style = cells.styles().get(style);
        let format = style.and_then(|style| style.number_format.as_ref()).map_or("", |format| &format.format_code);
        match cell.get_value() {
            DataRef::SharedString(text) => grid.put(number, column, text)?,
            DataRef::Float(value) => grid.put(number, column, &number_format::number(*value, format))?,
            DataRef::Int(value) => grid.put(number, column, &number_format::number(*value as f64, format))?,
            DataRef::DateTime(value) => grid.put(number, column, &number_format::date(value, format))?,
            DataRef::DateTimeIso(text) => grid.put(number, column, text)?,
            DataRef::Error(error) => grid.put(number, column, &error.to_string())?,
            other => grid.put(number, column, &other.as_string().unwrap_or_default())?,
        }
        if style.and_then(|style| style.font.as_ref()).is_some_and(|font| font.strikethrough) {
            grid.strike(number, column);
        }
    }
    drop(cells);
    grid.follow_merged(&workbook.merge_cells_by_sheet_name(name).map_err(unreadable)?);
    Ok(grid)
}

fn elements<'a>(xml: &'a str, name: &'a str) -> impl Iterator<Item = BytesStart<'a>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    std::iter::from_fn(move || {
        loop {
            match reader.read_event().ok()? {
                Event::Start(found) | Event::Empty(found) if found.local_name().as_ref() == name => return Some(found),
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}

/// calamine does not tell which rows are hidden.
fn hidden_rows(archive: &mut Archive, sheet: &str) -> Option<BTreeSet<u64>> {
    let mut look_up = |file, element, key, value: &str, wanted| {
        let xml = part(archive, file)?;
        let found = elements(&xml, element).find(|found| attribute(found, key).as_deref() == Some(value))?;
        attribute(&found, wanted)
    };
    let id = look_up("xl/workbook.xml", "sheet", "name", sheet, "id")?;
    let target = look_up("xl/_rels/workbook.xml.rels", "Relationship", "id", &id, "target")?;
    let xml = part(archive, &target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned))?;
    let mut hidden = BTreeSet::new();
    let mut number = 0_u64;
    for row in elements(&xml, "row") {
        number = attribute(&row, "r").and_then(|own| own.parse().ok()).unwrap_or(number.saturating_add(1));
        if matches!(attribute(&row, "hidden").as_deref(), Some("1" | "true")) {
            hidden.insert(number);
        }
    }
    Some(hidden)
}
