//! `lekreo-cli repertoire`.

use std::io::{self, Write};

use serde_json::json;

use super::{Failure, Format, Printer, Status};
use crate::games::{Level, Size};
use crate::solver::Cancel;
use crate::solver::routes::Repertoire;

pub fn print(printer: &mut Printer, level: Level, size: Size) -> Result<Status, Failure> {
    for (fact, covers) in Repertoire::of(level.game(), size).iter().flat_map(|repertoire| &repertoire.facts) {
        match printer.format {
            Format::Json => {
                printer.json(&json!({ "fact": fact.to_string(), "value": fact.value(), "covers": covers }))?
            }
            Format::Text => writeln!(printer.out, "{:5.1} %  {fact} = {}", 100.0 * covers, fact.value())?,
        }
    }
    Ok(Status::Done)
}

pub fn compute(out: &mut dyn Write) -> Result<Status, Failure> {
    let text = Repertoire::compute_file(&Cancel::default()).map_err(io::Error::other)?;
    out.write_all(text.as_bytes())?;
    Ok(Status::Done)
}
