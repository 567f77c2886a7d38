//! `lekreo-cli roster`.

use std::path::Path;

use serde_json::json;

use super::{Failure, Format, Printer, Status, complain};
use crate::classroom::classes::{ListChoices, ListPlan, PupilField, RowMatch, RowPlan};
use crate::classroom::{Listed, PupilId, School, tidy_name};
use crate::exchange::import::{Document, Encoding, ImportError, Item, Subject};
use crate::i18n::Words;

/// What the preview of a file starts with.
struct Roster {
    list: Vec<Listed>,
    /// For the pupils whose class the file does not name.
    class: String,
    /// Whether the layout was a guess that should be checked.
    is_unsure: bool,
    has_bad_rows: bool,
}

/// With `first`, each line also says what an import would do to a school that holds that list.
pub fn print(printer: &mut Printer, first: Option<&Path>, path: &Path, encoding: Encoding) -> Result<Status, Failure> {
    let words = printer.words;
    let mut school = School::default();
    let mut has_bad_rows = false;
    if let Some(first) = first {
        let roster = read(words, first, encoding, &format!("{}: ", first.display()))?;
        has_bad_rows = roster.has_bad_rows;
        let rows = ListPlan::new(&school, roster.list, &roster.class).rows(&ListChoices::default());
        let mut count = 0;
        let new_id = || {
            count += 1;
            PupilId(count)
        };
        for change in RowPlan::changes(&rows, new_id) {
            school.apply(change);
        }
    }
    let roster = read(words, path, encoding, "")?;
    let plan = ListPlan::new(&school, roster.list, &roster.class);
    for (index, row) in plan.rows(&ListChoices::default()).iter().enumerate() {
        let listed = &plan.list()[index];
        let Some((change, details)) = change(words, &plan, index, row) else {
            complain(&format!("{}: {}", listed.entrant.name, words.who_repeat()));
            continue;
        };
        pupil(printer, listed, roster.is_unsure, first.map(|_| (change, details)))?;
    }
    Ok(if has_bad_rows || roster.has_bad_rows { Status::BadInput } else { Status::Done })
}

/// A bad row does not stop those after it. `source` starts each message about the file.
fn read(words: Words, path: &Path, encoding: Encoding, source: &str) -> Result<Roster, Failure> {
    let failure = |error: ImportError| Failure::Input(format!("{source}{}", error.message(words, path)));
    let document = Document::read(path).map_err(failure)?;
    let mut sheets = Vec::new();
    for (sheet, name) in document.sheet_names().into_iter().enumerate() {
        sheets.push((name, Subject::Entrants.open(&document, encoding, sheet).map_err(failure)?));
    }
    if sheets.iter().any(|(_, (_, layout))| layout.is_plainly_a_list) {
        sheets.retain(|(_, (_, layout))| layout.is_plainly_a_list);
    }
    let class = tidy_name(&path.file_stem().unwrap_or_default().to_string_lossy());
    let mut roster = Roster { list: Vec::new(), class, is_unsure: false, has_bad_rows: false };
    let mut has_rows = false;
    for (name, (grid, layout)) in &sheets {
        let source = if sheets.len() > 1 { format!("{source}{name}: ") } else { source.to_owned() };
        for doubt in &layout.doubts {
            complain(&format!("{source}{}", doubt.message(words)));
            roster.is_unsure = true;
        }
        for (index, reading) in Subject::Entrants.read(grid, layout) {
            let row = &grid.rows[index];
            let report = |message: String| complain(&format!("{source}{}", words.cli_row(row.number, message)));
            has_rows = true;
            match (layout.omission(row), reading) {
                (Some(omission), _) => report(omission.message(words)),
                (None, Ok(Item::Entrant(listed))) => roster.list.push(listed),
                (None, Ok(Item::Question(_))) => {}
                (None, Err(error)) => {
                    report(error.message(words));
                    roster.has_bad_rows = true;
                }
            }
        }
    }
    if has_rows { Ok(roster) } else { Err(Failure::Input(format!("{source}{}", words.cli_no_pupils()))) }
}

/// The word for a row's change, and what changes or why the teacher is asked. `None` for a row that is left out.
fn change(words: Words, plan: &ListPlan, index: usize, row: &RowPlan) -> Option<(&'static str, Vec<String>)> {
    let mut details = Vec::new();
    let word = match row {
        RowPlan::New(_) => "new",
        RowPlan::Same(_) => "same",
        RowPlan::Changed(id, after) => {
            let before = plan.pupil(*id);
            details.extend(PupilField::changed(before, after).iter().map(|field| field.change(words, before, after)));
            "changed"
        }
        RowPlan::Ask => {
            if let RowMatch::Unsure(doubts) = &plan.matches()[index] {
                details.extend(doubts.iter().map(|(doubt, id)| {
                    let pupil = plan.pupil(*id);
                    format!("{} {} · {}", doubt.message(words), pupil.name, pupil.particulars(words))
                }));
            }
            "ask"
        }
        RowPlan::LeftOut => return None,
    };
    Some((word, details))
}

fn pupil(
    printer: &mut Printer,
    Listed { number, entrant, code, class, .. }: &Listed,
    is_unsure: bool,
    change: Option<(&str, Vec<String>)>,
) -> std::io::Result<()> {
    let texts = [code, class, &entrant.school, &entrant.coach];
    let [id, class, school, coach] = texts.map(|text| Some(text).filter(|text| !text.is_empty()));
    match printer.format {
        Format::Json => {
            let mut line = json!({
                "name": entrant.name, "number": number, "id": id, "class": class, "school": school, "coach": coach,
                "unsure": is_unsure,
            });
            if let Some((word, details)) = change {
                line["change"] = json!(word);
                line["details"] = json!(details);
            }
            printer.json(&line)
        }
        Format::Text => {
            let number = number.map(|number| number.0.to_string()).unwrap_or_default();
            let change = change.map(|(word, details)| format!("\t{word}\t{}", details.join("; "))).unwrap_or_default();
            writeln!(printer.out, "{number}\t{}\t{}{change}", entrant.name, texts.map(String::as_str).join("\t"))
        }
    }
}
