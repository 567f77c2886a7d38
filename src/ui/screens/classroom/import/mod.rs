//! Takes in a file or a paste, and shows what was read before anything is added.

mod comparison;
mod table;
mod ticks;

use std::collections::BTreeMap;
use std::path::PathBuf;

use egui::{Event, Popup, Rect, Ui, ViewportCommand};

use super::Outside;
use super::archive_cache::ArchiveCache;
use crate::classroom::{Entrant, EntrantId, Listed, MAX_PUPILS, SchoolChange};
use crate::exchange::import::{Document, Encoding, ImportError, Item, Subject};
use crate::i18n::Words;
use crate::ui::background::runner;
use crate::ui::commands::Command;
use crate::ui::saving::no_file_chosen;
use crate::ui::theme::{KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, choices, columns, dismissible_notice, menu, message_card, take_bottom, take_top,
};
use crate::ui::{Look, commands};
use crate::work::Pending;
use comparison::{Comparison, ComparisonEnd};
use table::{ImportTable, Offer, verdict};
use ticks::Ticks;

const TABLE_EXTENSIONS: [&str; 10] = ["xlsx", "xlsm", "xls", "ods", "csv", "tsv", "txt", "html", "htm", "xml"];

/// Where there is no path, the text was pasted.
type Opened = (Option<PathBuf>, Result<Document, ImportError>);

#[derive(Default)]
pub struct Importer {
    opening: Option<Pending<Option<Opened>>>,
    preview: Option<Preview>,
    was_cancelled: bool,
}

struct Preview {
    subject: Subject,
    path: Option<PathBuf>,
    document: Result<Document, ImportError>,
    encoding: Encoding,
    sheet: usize,
    /// One for each sheet.
    tables: Vec<Result<ImportTable, ImportError>>,
    ticks: Ticks,
    comparison: Option<Comparison>,
    /// Whether the comparison shows in place of the file.
    is_comparing: bool,
}

/// What a contest or a set can take from a file.
pub struct Intake<'a> {
    /// How many more fit.
    pub room: usize,
    /// They start as left out.
    pub present: &'a BTreeMap<EntrantId, Entrant>,
}

pub struct Imported {
    /// The file's name without its ending.
    pub name: Option<String>,
    pub items: Vec<Item>,
}

impl Imported {
    pub fn into_listed(self) -> Vec<Listed> {
        self.items
            .into_iter()
            .filter_map(|item| if let Item::Entrant(listed) = item { Some(listed) } else { None })
            .collect()
    }
}

impl Importer {
    pub fn choose_file(&mut self, look: Look, outside: &Outside) {
        let devices = outside.devices.clone();
        let kind = Words::plain(look.language).import_kinds();
        let choose = move |_: &_| Some(devices.file_to_open(&kind, &TABLE_EXTENSIONS).map(open));
        self.opening.get_or_insert_with(|| runner(&outside.context).run_here(choose));
    }

    pub fn is_previewing(&self) -> bool {
        self.preview.is_some()
    }

    /// The two ways in that need a button. Dropping a file and Ctrl+V need none.
    pub fn buttons(&mut self, ui: &mut Ui, look: Look, outside: &Outside) {
        if Button::new(look.words.import_file())
            .style(Style::Soft)
            .enabled(self.opening.is_none())
            .show(ui, look)
            .clicked()
        {
            self.choose_file(look, outside);
        }
        if Button::new(look.words.import_paste()).style(Style::Soft).show(ui, look).clicked() {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    }

    /// Call it before any text field, so that a pasted list does not land in one. Returns whether a preview is open.
    pub fn listen(&mut self, ui: &mut Ui, look: Look, subject: Subject) -> bool {
        let is_typing = ui.ctx().text_edit_focused();
        let is_list =
            |event: &Event| matches!(event, Event::Paste(text) if !is_typing || text.trim().contains(['\n', '\t']));
        let pasted =
            ui.input_mut(|input| input.events.iter().position(is_list).map(|index| input.events.remove(index)));
        if let Some(Event::Paste(text)) = pasted {
            self.preview = Some(Preview::new(subject, (None, Document::pasted(text))));
        }
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.opening = Some(runner(ui.ctx()).run_here(move |_| Some(Some(open(path)))));
        }
        if let Some(opened) = Pending::take_finished(&mut self.opening) {
            self.was_cancelled = opened.is_none();
            self.preview = opened.map(|opened| Preview::new(subject, opened));
        }
        self.was_cancelled &= self.preview.is_none()
            && !(self.was_cancelled && dismissible_notice(ui, look, Tone::Warning, &no_file_chosen(look.words)));
        self.is_previewing()
    }

    /// Returns the rows of the sheet that shows, once the teacher adds them.
    pub fn show(&mut self, ui: &mut Ui, look: Look, mut page: Rect, intake: Intake) -> Option<Imported> {
        let preview = self.preview.as_mut()?;
        let Some(bottom) = preview.frame(ui, look, &mut page) else {
            self.preview = None;
            return None;
        };
        if let Some(Ok(table)) = preview.tables.get_mut(preview.sheet) {
            table.leave_out_repeats(intake.present);
        }
        let name = preview.name();
        let table = preview.sheet(ui, look, page)?;
        let count = table.items().count();
        let offer = Offer { label: look.words.import_add(count), count, room: intake.room };
        if !verdict(ui, look, bottom, vec![&mut *table], offer) {
            return None;
        }
        let items = table.items().cloned().collect();
        self.preview = None;
        Some(Imported { name, items })
    }

    /// Returns the changes that take in the ticked classes of all sheets, once the teacher has seen them.
    pub fn show_for_school(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        archive: &ArchiveCache,
    ) -> Option<Vec<SchoolChange>> {
        let preview = self.preview.as_mut()?;
        let words = look.words;
        if !preview.is_comparing {
            let Some(bottom) = preview.frame(ui, look, &mut page) else {
                self.preview = None;
                return None;
            };
            let [side, sheet] = columns(page, [Fixed(width::WIDE_BUTTON), Shares(1.0)]);
            let suggested = preview.name().unwrap_or_else(|| words.without_breaks().class_default_name());
            preview.ticks.show(ui, look, side, &preview.tables, &mut preview.sheet, suggested);
            preview.sheet(ui, look, sheet);
            let comparison = preview.compare(words, archive);
            let count = comparison.len();
            let is_all_new = comparison.is_all_new();
            let label = if is_all_new { words.import_add(count) } else { words.who_next() };
            let used = preview.tables.iter_mut().flatten();
            let used = used.filter(|table| table.items().any(|item| preview.ticks.has(item)) || count == 0).collect();
            if !verdict(ui, look, bottom, used, Offer { label, count, room: MAX_PUPILS }) {
                return None;
            }
            if !is_all_new {
                preview.is_comparing = true;
                ui.ctx().request_repaint();
                return None;
            }
        } else if preview.compare(words, archive).show(ui, look, page)? == ComparisonEnd::Back {
            preview.is_comparing = false;
            ui.ctx().request_repaint();
            return None;
        }
        Some(self.preview.take()?.comparison?.changes())
    }
}

fn open(path: PathBuf) -> Opened {
    let document = Document::read(&path);
    (Some(path), document)
}

impl Preview {
    fn new(subject: Subject, (path, document): Opened) -> Self {
        let mut preview = Self {
            subject,
            path,
            document,
            encoding: Encoding::Utf8,
            sheet: 0,
            tables: Vec::new(),
            ticks: Ticks::default(),
            comparison: None,
            is_comparing: false,
        };
        preview.read();
        preview.sheet = preview
            .tables
            .iter()
            .position(|table| table.as_ref().is_ok_and(ImportTable::is_plainly_a_list))
            .unwrap_or(0);
        preview
    }

    fn read(&mut self) {
        let sheets = self.document.as_ref().map_or(0, |document| document.sheet_names().len()).max(1);
        let table = |sheet| {
            let (grid, layout) =
                self.subject.open(self.document.as_ref().map_err(|error| *error)?, self.encoding, sheet)?;
            Ok(ImportTable::new(grid, layout, self.subject))
        };
        self.tables = (0..sheets).map(table).collect();
        self.ticks = Ticks::of(&self.tables);
    }

    /// The file's name without its ending.
    fn name(&self) -> Option<String> {
        Some(self.path.as_ref()?.file_stem()?.to_string_lossy().into_owned())
    }

    /// Draws the top row and Cancel. Returns the places for a message and the main button, or `None` if cancelled.
    fn frame(&mut self, ui: &mut Ui, look: Look, page: &mut Rect) -> Option<[Rect; 2]> {
        let is_escaped = !Popup::is_any_open(ui.ctx()) && commands::is_given(ui, Command::Back);
        self.source(ui, look, take_top(page, KEY_HEIGHT));
        let [cancel, summary, take] =
            columns(take_bottom(page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::FIELD)]);
        if Button::new(look.words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped {
            ui.ctx().request_repaint();
            return None;
        }
        Some([summary, take])
    }

    /// Draws the sheet that shows. Returns it if it could be read.
    fn sheet(&mut self, ui: &mut Ui, look: Look, mut page: Rect) -> Option<&mut ImportTable> {
        match self.tables.get_mut(self.sheet)? {
            Ok(table) => {
                table.column_roles(ui, look, &mut page);
                table.rows(ui, look, page);
                Some(table)
            }
            Err(error) => {
                let message = error.message(look.words, &self.path.clone().unwrap_or_default());
                message_card(ui, look, page, [look.words.import_failed(), message], 0.0, |_| ());
                None
            }
        }
    }

    /// The ticked pupils against the school as it is now. The teacher's answers last until the list changes.
    fn compare(&mut self, words: Words, archive: &ArchiveCache) -> &mut Comparison {
        let ticked = self.tables.iter().flatten().flat_map(ImportTable::items).filter(|item| self.ticks.has(item));
        let list: Vec<&Listed> =
            ticked.filter_map(|item| if let Item::Entrant(listed) = item { Some(listed) } else { None }).collect();
        let class = self.ticks.unnamed(words);
        self.comparison.take_if(|comparison| !comparison.is_of(&list, &class));
        let comparison =
            self.comparison.get_or_insert_with(|| Comparison::new(list.into_iter().cloned().collect(), class, archive));
        comparison.follow(archive);
        comparison
    }

    /// The file's name, and the choice of its sheet or its encoding.
    fn source(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let [title, choice] = columns(rect, [Shares(1.0), Fixed(width::THREE_CHOICES)]);
        let name = self.path.as_ref().and_then(|path| path.file_name()).map(|name| name.to_string_lossy().into_owned());
        cell(
            ui,
            title,
            look.words.import_preview(name.unwrap_or_else(|| look.words.import_pasted())),
            Type::Heading,
            look.colours.text,
        );
        let before = self.encoding;
        match &self.document {
            Ok(Document::Text(_)) if self.path.is_some() => {
                let encodings = [(Encoding::Utf8, "UTF-8".to_owned()), (Encoding::Windows874, look.words.import_874())];
                choices(ui, look, choice, &mut self.encoding, &encodings);
            }
            Ok(document) if self.tables.len() > 1 => {
                let sheets = document.sheet_names();
                let name = look.words.import_sheet(self.sheet + 1, sheets.len(), sheets[self.sheet].to_string());
                let button = Button::new(name).keyed("sheet").icon(Icon::Down).show_at(ui, look, choice);
                self.sheet =
                    menu(&button, look, sheets.iter().map(ToString::to_string).enumerate()).unwrap_or(self.sheet);
            }
            _ => {}
        }
        if self.encoding != before {
            self.read();
        }
    }
}
