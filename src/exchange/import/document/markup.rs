//! Tables that are written in tags: an ods file, Excel's XML of 2003, and a web page. Their cells hold the text
//! that is shown.

use std::collections::{BTreeSet, HashSet};

use calamine::Dimensions;
use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::grid::{MAX_CELL_LENGTH, MAX_COLUMNS};
use super::{Grid, ImportError, Sheets, unreadable};

const CELLS: [&str; 5] = ["table-cell", "covered-table-cell", "cell", "td", "th"];
const ROWS: [&str; 3] = ["table-row", "row", "tr"];
const LINES: [&str; 9] = ["p", "br", "line-break", "div", "li", "h1", "h2", "h3", "h4"];
/// Nothing in them shows in a cell. A script may hold anything, so they are not read at all.
const UNSHOWN: [&str; 6] = ["script", "style", "title", "annotation", "comment", "xml"];

fn opening(text: &str) -> String {
    text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}').chars().take(1_000).collect()
}

pub fn is_workbook(text: &str) -> bool {
    opening(text).starts_with("<?xml") && opening(text).contains("Workbook ") && !is_web_page(text)
}

pub fn is_web_page(text: &str) -> bool {
    opening(text).starts_with('<') && ["<tr", "<TR", "<html", "<HTML"].iter().any(|tag| text.contains(tag))
}

/// By its name without a prefix, in lower case.
pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut all = element.html_attributes();
    let found =
        all.with_checks(false).flatten().find(|one| one.key.local_name().as_ref().eq_ignore_ascii_case(name))?;
    Some(unescape(&found.value).map_or_else(|_| found.value.to_string(), String::from))
}

fn count(element: &BytesStart, names: &[&str]) -> Option<u32> {
    names.iter().find_map(|name| attribute(element, name)?.trim().parse().ok())
}

fn entity(reference: &BytesRef) -> String {
    match (reference.resolve_char_ref(), &**reference) {
        (Ok(Some(character)), _) => character.to_string(),
        (_, "nbsp" | "ensp" | "emsp") => " ".to_owned(),
        (_, "ndash") => "–".to_owned(),
        (_, "rsquo") => "’".to_owned(),
        // The mark makes a name that holds it a bad one.
        (_, name) => resolve_xml_entity(name).unwrap_or("\u{fffd}").to_owned(),
    }
}

struct OpenCell {
    repeats: u32,
    columns: u32,
    /// For a cell that has a value and no text.
    value: String,
}

#[derive(Default)]
struct Sheet {
    name: String,
    is_hidden: bool,
    grid: Grid,
    error: Option<ImportError>,
    merged: Vec<Dimensions>,
    hidden_rows: BTreeSet<u64>,
    /// How many rows have ended.
    row: u32,
    row_repeats: u32,
    is_row_hidden: bool,
    cells: Vec<String>,
    /// For each column, the first row that no merged cell above reaches.
    free_from: [u32; MAX_COLUMNS],
    cell: Option<OpenCell>,
    text: String,
}

impl Sheet {
    fn write(&mut self, text: &str) {
        let is_more_space = text.trim().is_empty() && self.text.ends_with([' ', '\n']) && text != "\n";
        if self.text.len() < 8 * MAX_CELL_LENGTH && !is_more_space {
            self.text.extend(text.chars().take(2 * MAX_CELL_LENGTH));
        }
    }

    fn push(&mut self, text: &str, times: u32) {
        let room = MAX_COLUMNS - self.cells.len();
        self.cells.extend(std::iter::repeat_n(text.to_owned(), room.min(times as usize)));
    }

    /// An ods file has an element for each cell that a merged one covers. The others leave those cells out.
    fn start_cell(&mut self, element: &BytesStart, lists_covered_cells: bool) {
        self.end_cell();
        if let Some(index) = count(element, &["index"]) {
            self.push("", index.saturating_sub(1).saturating_sub(self.cells.len() as u32));
        }
        while !lists_covered_cells && self.free_from.get(self.cells.len()).is_some_and(|free| *free > self.row) {
            self.push("", 1);
        }
        let span =
            |whole: &[&str], more| count(element, whole).or(count(element, &[more]).map(|more| more.saturating_add(1)));
        let rows = span(&["rowspan", "number-rows-spanned"], "mergedown").unwrap_or(1);
        let columns = span(&["colspan"], "mergeacross").unwrap_or(1).max(1);
        let column = self.cells.len();
        if rows > 1 && column < MAX_COLUMNS {
            let end = self.row.saturating_add(rows);
            self.merged.push(Dimensions::new((self.row, column as u32), (end.saturating_sub(1), column as u32)));
            for free in self.free_from.iter_mut().skip(column).take(columns as usize) {
                *free = end;
            }
        }
        let repeats = count(element, &["number-columns-repeated"]).unwrap_or(1);
        self.cell = Some(OpenCell { repeats, columns, value: attribute(element, "value").unwrap_or_default() });
    }

    fn end_cell(&mut self) {
        let text = std::mem::take(&mut self.text);
        if let Some(cell) = self.cell.take() {
            self.push(if text.trim().is_empty() { &cell.value } else { &text }, cell.repeats);
            self.push("", cell.columns - 1);
        }
    }

    fn start_row(&mut self, element: &BytesStart) {
        self.end_row();
        self.row = count(element, &["index"]).map_or(self.row, |index| self.row.max(index.saturating_sub(1)));
        self.row_repeats = count(element, &["number-rows-repeated"]).unwrap_or(1);
        let style = attribute(element, "style").unwrap_or_default().replace(' ', "");
        self.is_row_hidden = style.contains("display:none")
            || attribute(element, "hidden").is_some_and(|value| value != "0")
            || attribute(element, "visibility").is_some_and(|value| value != "visible");
    }

    fn end_row(&mut self) {
        // What a web page says outside its cells is a title.
        if self.cell.is_none() && self.cells.is_empty() && !self.text.trim().is_empty() {
            self.cells.push(std::mem::take(&mut self.text));
            self.row_repeats = 1;
        }
        self.end_cell();
        let cells = std::mem::take(&mut self.cells);
        let repeats = std::mem::take(&mut self.row_repeats);
        for number in (u64::from(self.row) + 1..).take(repeats as usize) {
            let count = self.grid.rows.len();
            if self.error.is_none() {
                self.error = cells.iter().enumerate().try_for_each(|(at, cell)| self.grid.put(number, at, cell)).err();
            }
            // An empty row may be repeated a million times.
            if self.grid.rows.len() == count {
                break;
            }
            if self.is_row_hidden {
                self.hidden_rows.insert(number);
            }
        }
        self.row = self.row.saturating_add(repeats);
        self.is_row_hidden = false;
    }

    fn add_to(mut self, sheets: &mut Sheets) -> Result<(), ImportError> {
        self.end_row();
        self.grid.follow_merged(&self.merged);
        self.grid.hide(&self.hidden_rows);
        if self.is_hidden { Ok(()) } else { sheets.add(&self.name, self.error.map_or(Ok(self.grid), Err)) }
    }
}

fn lenient_reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    reader
}

/// All the tables of a web page are one sheet.
pub fn read(text: &str) -> Result<Sheets, ImportError> {
    let is_page = is_web_page(text) && !opening(text).contains("office:document");
    // Excel's web pages have conditions that are no XML.
    let text = text.replace("<![if ", "<if ").replace("<![endif]>", "");
    let mut rest = text.trim_start_matches('\u{feff}');
    let mut reader = lenient_reader(rest);
    let mut sheets = Sheets::default();
    let mut sheet = is_page.then(Sheet::default);
    // In an ods file, a sheet is hidden by its style.
    let mut style = String::new();
    let mut hiding_styles = HashSet::new();
    loop {
        let event = reader.read_event().map_err(unreadable)?;
        let name = match &event {
            Event::Start(element) | Event::Empty(element) => element.local_name().as_ref().to_ascii_lowercase(),
            Event::End(element) => element.local_name().as_ref().to_ascii_lowercase(),
            _ => String::new(),
        };
        match (&event, &mut sheet) {
            (Event::Eof, _) => break,
            (Event::Start(element), _)
                if !is_page && (name == "worksheet" || element.name().as_ref() == "table:table") =>
            {
                let is_hidden = attribute(element, "style-name").is_some_and(|style| hiding_styles.contains(&style));
                let name = attribute(element, "name").unwrap_or_default();
                if let Some(ended) = sheet.replace(Sheet { name, is_hidden, ..Sheet::default() }) {
                    ended.add_to(&mut sheets)?;
                }
            }
            (Event::Start(element) | Event::Empty(element), None) => match &*name {
                "style" => style = attribute(element, "name").unwrap_or_default(),
                "table-properties" if attribute(element, "display").as_deref() == Some("false") => {
                    hiding_styles.insert(style.clone());
                }
                _ => {}
            },
            (_, None) => {}
            (Event::Start(element), Some(_)) if UNSHOWN.contains(&&*name) => {
                rest = rest.get(reader.buffer_position() as usize..).unwrap_or_default();
                rest =
                    &rest[rest.find(&format!("</{}", element.name().as_ref())).ok_or(ImportError::NotAWorkbook)?..];
                reader = lenient_reader(rest);
            }
            (Event::Start(element) | Event::Empty(element), Some(sheet)) => match &*name {
                name if ROWS.contains(&name) => sheet.start_row(element),
                name if CELLS.contains(&name) => {
                    sheet.start_cell(element, name.ends_with("table-cell"));
                    if matches!(event, Event::Empty(_)) {
                        sheet.end_cell();
                    }
                }
                name if LINES.contains(&name) => sheet.write("\n"),
                "s" | "tab" if !is_page => sheet.write(" "),
                _ => {}
            },
            (Event::End(_), Some(sheet)) if CELLS.contains(&&*name) => sheet.end_cell(),
            (Event::End(_), Some(sheet)) if ROWS.contains(&&*name) => sheet.end_row(),
            (_, Some(sheet)) if !is_page && sheet.cell.is_none() => {}
            (Event::Text(text), Some(sheet)) if is_page => sheet.write(&text.replace('\n', " ")),
            (Event::Text(text), Some(sheet)) => sheet.write(text),
            (Event::CData(text), Some(sheet)) => sheet.write(text),
            (Event::GeneralRef(reference), Some(sheet)) => sheet.write(&entity(reference)),
            _ => {}
        }
    }
    sheet.ok_or(ImportError::NotAWorkbook)?.add_to(&mut sheets)?;
    Ok(sheets)
}
