//! Takes in a file or a paste, and shows what was read before anything is added.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Align, Event, Key, Popup, Rect, Ui, ViewportCommand, vec2};

use super::Outside;
use crate::classroom::Listed;
use crate::exchange::import::{Document, Encoding, Grid, ImportError, Item, Layout, Reading, Role, Subject};
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::saving::no_file_chosen;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, choices, columns, dismissible_notice, figure, list, menu, message_card,
};
use crate::ui::widgets::{paragraph, question_text, strip, take_bottom, take_top, within};

const TABLE_EXTENSIONS: [&str; 5] = ["xlsx", "xlsm", "csv", "tsv", "txt"];

/// Where there is no path, the text was pasted.
type Opened = (Option<PathBuf>, Result<Document, ImportError>);

#[derive(Default)]
pub struct Importer {
    opening: Option<Job<Option<Opened>>>,
    preview: Option<Preview>,
    was_cancelled: bool,
}

struct Preview {
    subject: Subject,
    path: Option<PathBuf>,
    document: Result<Document, ImportError>,
    encoding: Encoding,
    sheet: usize,
    table: Result<Table, ImportError>,
}

struct Table {
    grid: Grid,
    layout: Layout,
    readings: Vec<Reading>,
    /// By index in the grid.
    left_out: BTreeSet<usize>,
}

pub struct Imported {
    /// The file's name without its ending.
    pub name: Option<String>,
    pub items: Vec<Item>,
}

impl Importer {
    /// The two ways in that need a button. Dropping a file and Ctrl+V need none.
    pub fn buttons(&mut self, ui: &mut Ui, look: Look, outside: &Outside) {
        if Button::new(look.words.import_file())
            .style(Style::Soft)
            .enabled(self.opening.is_none())
            .show(ui, look)
            .clicked()
        {
            let (devices, kind) = (outside.devices.clone(), Words::plain(look.language).import_kinds());
            self.opening =
                Some(Job::spawn(ui.ctx(), move |_| Some(devices.file_to_open(&kind, &TABLE_EXTENSIONS).map(open))));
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
            self.opening = Some(Job::spawn(ui.ctx(), move |_| Some(Some(open(path)))));
        }
        if let Some(opened) = Job::take_finished(&mut self.opening) {
            self.was_cancelled = opened.is_none();
            self.preview = opened.map(|opened| Preview::new(subject, opened));
        }
        self.was_cancelled &= self.preview.is_none()
            && !(self.was_cancelled && dismissible_notice(ui, look, Tone::Warning, &no_file_chosen(look.words)));
        self.preview.is_some()
    }

    /// `room` is how many more can be taken.
    pub fn show(&mut self, ui: &mut Ui, look: Look, mut page: Rect, room: usize) -> Option<Imported> {
        let (preview, words) = (self.preview.as_mut()?, look.words);
        preview.source(ui, look, take_top(&mut page, KEY_HEIGHT));
        let [cancel, summary, take] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(140.0), Shares(1.0), Fixed(280.0)]);
        let is_escaped = !Popup::is_any_open(ui.ctx()) && ui.input(|input| input.key_pressed(Key::Escape));
        let is_cancelled = Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped;
        let items = match &mut preview.table {
            Ok(table) => {
                table.column_roles(ui, look, take_top(&mut page, KEY_HEIGHT), preview.subject);
                table.rows(ui, look, page);
                table.verdict(ui, look, [summary, take], room)
            }
            Err(error) => {
                let message = error.message(words, &preview.path.clone().unwrap_or_default());
                message_card(ui, look, page, [words.import_failed(), message], 0.0, |_| None)
            }
        };
        let name =
            preview.path.as_ref().and_then(|path| path.file_stem()).map(|name| name.to_string_lossy().into_owned());
        self.preview.take_if(|_| is_cancelled || items.is_some());
        Some(Imported { name, items: items? })
    }
}

fn open(path: PathBuf) -> Opened {
    let document = Document::read(&path);
    (Some(path), document)
}

impl Preview {
    fn new(subject: Subject, (path, document): Opened) -> Self {
        let mut preview =
            Self { subject, path, document, encoding: Encoding::Utf8, sheet: 0, table: Err(ImportError::Empty) };
        preview.read();
        preview
    }

    fn read(&mut self) {
        let grid = self
            .document
            .as_ref()
            .map_err(|error| *error)
            .and_then(|document| document.grid(self.encoding, self.sheet));
        self.table = grid.map(|grid| {
            let layout = self.subject.layout(&grid);
            Table { readings: self.subject.read(&grid, &layout), grid, layout, left_out: BTreeSet::new() }
        });
    }

    /// The file's name, and the choice of its sheet or its encoding.
    fn source(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let [title, choice] = columns(rect, [Shares(1.0), Fixed(380.0)]);
        let name = self.path.as_ref().and_then(|path| path.file_name()).map(|name| name.to_string_lossy().into_owned());
        cell(
            ui,
            title,
            look.words.import_preview(name.unwrap_or_else(|| look.words.import_pasted())),
            Type::Heading,
            look.colours.text,
        );
        let before = (self.encoding, self.sheet);
        match &self.document {
            Ok(Document::Text(_)) if self.path.is_some() => {
                let encodings = [(Encoding::Utf8, "UTF-8".to_owned()), (Encoding::Windows874, look.words.import_874())];
                choices(ui, look, choice, &mut self.encoding, &encodings);
            }
            Ok(Document::Workbook(sheets)) if sheets.len() > 1 => {
                let name = look.words.import_sheet(self.sheet + 1, sheets.len(), &sheets[self.sheet].0);
                let button = Button::new(name).keyed("sheet").icon(Icon::Down).show_at(ui, look, choice);
                self.sheet =
                    menu(&button, look, sheets.iter().map(|(name, _)| name.clone()).enumerate()).unwrap_or(self.sheet);
            }
            _ => {}
        }
        if (self.encoding, self.sheet) != before {
            self.read();
        }
    }
}

fn role_name(words: Words, role: Role) -> String {
    match role {
        Role::Skip => words.role_skip(),
        Role::Number => words.column_number(),
        Role::Title => words.role_title(),
        Role::Name => words.column_name(),
        Role::Family => words.role_family(),
        Role::School => words.column_school(),
        Role::Numbers => words.column_numbers(),
        Role::Target => words.column_target(),
        Role::Level => words.column_level(),
    }
}

impl Table {
    /// A button for each column, with a sample of it, that sets what the column holds.
    fn column_roles(&mut self, ui: &mut Ui, look: Look, rect: Rect, subject: Subject) {
        let (before, rows) = (self.layout.clone(), &self.grid.rows[self.layout.skipped..]);
        within(ui, "roles", rect, |ui| {
            egui::ScrollArea::horizontal().show(ui, |ui| {
                ui.horizontal(|ui| {
                    for (column, role) in self.layout.roles.iter_mut().enumerate() {
                        let Some(sample) = rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty()) else {
                            continue;
                        };
                        let mut characters = sample.chars();
                        let mut sample: String = characters.by_ref().take(14).collect();
                        sample.extend(characters.next().map(|_| '…'));
                        let button =
                            Button::new(format!("{sample} → {}", role_name(look.words, *role))).icon(Icon::Down);
                        let button = ui.push_id(column, |ui| {
                            button
                                .keyed("role")
                                .style(if *role == Role::Skip { Style::Quiet } else { Style::Plain })
                                .show(ui, look)
                        });
                        *role = menu(
                            &button.inner,
                            look,
                            subject.roles().iter().map(|role| (*role, role_name(look.words, *role))),
                        )
                        .unwrap_or(*role);
                    }
                });
            });
        });
        if self.layout != before {
            self.readings = subject.read(&self.grid, &self.layout);
        }
    }

    /// Every row of the grid, so that nothing is passed over unseen.
    fn rows(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let (words, colours) = (look.words, look.colours);
        list(ui, look, "preview", rect, self.grid.rows.len(), None, |ui, index, rect| {
            let [number, mark, first, second, toggle] =
                columns(rect, [Fixed(44.0), Fixed(28.0), Shares(1.0), Shares(1.3), Fixed(130.0)]);
            let (row, is_left_out) = (&self.grid.rows[index], self.left_out.contains(&index));
            let reading =
                self.readings.binary_search_by_key(&index, |(index, _)| *index).ok().map(|at| &self.readings[at].1);
            let raw = row.cells.join("  ").trim().replace(char::is_control, "\u{fffd}");
            let (tone, main, detail) = match reading {
                None => (None, raw, words.import_heading_row()),
                Some(Ok(Item::Entrant(Listed { number, entrant }))) => {
                    let number = number.map(|id| format!("{}.  ", id.0)).unwrap_or_default();
                    (Some(Tone::Good), number + &entrant.name, entrant.school.clone())
                }
                Some(Ok(Item::Question(question))) => {
                    (Some(Tone::Good), question_text(question), words.game(question.game()))
                }
                Some(Err(error)) => (Some(Tone::Bad), raw, error.message(words)),
            };
            let tone = tone.filter(|_| !is_left_out);
            figure(ui, number, row.number, Type::Small, colours.muted);
            tone.into_iter().for_each(|tone| tone.icon().paint(ui.painter(), mark.center(), 18.0, tone.tint(look).ink));
            cell(
                ui,
                first,
                main,
                if tone.is_some() { Type::Strong } else { Type::Body },
                if tone.is_some() { colours.text } else { colours.muted },
            );
            match tone {
                Some(Tone::Bad) => {
                    drop(strip(ui, second, Align::Min, |ui| paragraph(ui, detail, Type::Small, colours.bad.ink)))
                }
                _ => cell(ui, second, detail, Type::Body, colours.muted),
            }
            let name = if is_left_out { words.import_put_back() } else { words.import_leave_out() };
            let button = Button::new(name).keyed("toggle").style(Style::Quiet);
            if reading.is_some()
                && button.show_at(ui, look, toggle.shrink2(vec2(0.0, GAP / 2.0))).clicked()
                && !self.left_out.remove(&index)
            {
                self.left_out.insert(index);
            }
        });
    }

    /// Nothing can be added while a bad row is neither mended nor left out.
    fn verdict(&mut self, ui: &mut Ui, look: Look, [summary, take]: [Rect; 2], room: usize) -> Option<Vec<Item>> {
        let words = look.words;
        let kept = self.readings.iter().filter(|(index, _)| !self.left_out.contains(index));
        let bad: Vec<_> = kept.clone().filter_map(|(index, reading)| Some((*index, reading.as_ref().err()?))).collect();
        let count = kept.clone().count();
        let problem = match bad.first() {
            Some((index, error)) => Some(words.cli_row(self.grid.rows[*index].number, error.message(words))),
            None if count == 0 => Some(words.import_nothing()),
            None => (count > room).then(|| words.import_no_room(room, count)),
        };
        let is_fine = problem.is_none();
        problem.into_iter().for_each(|problem| {
            _ = strip(ui, summary, Align::Min, |ui| paragraph(ui, problem, Type::Small, look.colours.bad.ink))
        });
        if bad.is_empty() {
            let button = Button::new(words.import_add(count)).style(Style::Primary).enabled(is_fine);
            return button
                .show_at(ui, look, take)
                .clicked()
                .then(|| kept.filter_map(|(_, reading)| reading.clone().ok()).collect());
        }
        if Button::new(words.import_leave_out_bad(bad.len())).show_at(ui, look, take).clicked() {
            let indices: Vec<usize> = bad.iter().map(|(index, _)| *index).collect();
            self.left_out.extend(indices);
        }
        None
    }
}
