//! `lekreo-cli roster`.

use std::path::Path;

use serde_json::json;

use super::{Failure, Format, Printer, Status, complain};
use crate::classroom::Listed;
use crate::exchange::import::{Document, Encoding, Item, Subject};

/// A bad row does not stop those after it.
pub fn print(printer: &mut Printer, path: &Path, encoding: Encoding) -> Result<Status, Failure> {
    let (words, mut status) = (printer.words, Status::Done);
    let document = Document::read(path).map_err(|error| Failure::Input(error.message(words, path)))?;
    let sheets = (0..document.sheet_names().len()).map(|sheet| Subject::Entrants.open(&document, encoding, sheet));
    let mut sheets =
        sheets.collect::<Result<Vec<_>, _>>().map_err(|error| Failure::Input(error.message(words, path)))?;
    if sheets.iter().any(|(_, layout)| layout.is_plainly_a_list) {
        sheets.retain(|(_, layout)| layout.is_plainly_a_list);
    }
    if sheets.iter().all(|(grid, layout)| Subject::Entrants.read(grid, layout).is_empty()) {
        return Err(Failure::Input(words.cli_no_pupils()));
    }
    for (grid, layout) in sheets {
        for (index, row) in Subject::Entrants.read(&grid, &layout) {
            match row {
                Ok(Item::Entrant(listed)) => pupil(printer, &listed)?,
                Ok(Item::Question(_)) => {}
                Err(error) => {
                    complain(&words.cli_row(grid.rows[index].number, error.message(words)));
                    status = Status::BadInput;
                }
            }
        }
    }
    Ok(status)
}

fn pupil(printer: &mut Printer, Listed { number, entrant, code, class }: &Listed) -> std::io::Result<()> {
    let texts = [code, class, &entrant.school, &entrant.coach];
    let [id, class, school, coach] = texts.map(|text| Some(text).filter(|text| !text.is_empty()));
    match printer.format {
        Format::Json => printer.json(
            &json!({ "name": entrant.name, "number": number, "id": id, "class": class, "school": school, "coach": coach }),
        ),
        Format::Text => {
            let number = number.map(|number| number.0.to_string()).unwrap_or_default();
            writeln!(printer.out, "{number}\t{}\t{}", entrant.name, texts.map(String::as_str).join("\t"))
        }
    }
}
