//! The rows of an import as they were read, with what each column holds and which rows are left out.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align, Rect, Ui, vec2};

use crate::classroom::{Entrant, EntrantId, Listed};
use crate::exchange::import::{BadRow, Grid, Item, Layout, LayoutDoubt, Omission, Role, Subject};
use crate::fonts::can_draw;
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, figure, line_pair, list, menu, paragraph, question_text, strip, within,
};

pub struct ImportTable {
    subject: Subject,
    grid: Grid,
    layout: Layout,
    lines: Vec<Line>,
    /// Whether the teacher wants a line, by its place. The other lines go by what the file says.
    wanted: BTreeMap<(usize, usize), bool>,
    /// Whether these lines have been compared with the entrants of the contest.
    has_checked_repeats: bool,
}

/// A row of the grid, or one of several names in it.
struct Line {
    /// The index of the row, and that of the name.
    place: (usize, usize),
    /// `None` for a heading or a note.
    reading: Option<Result<Item, BadRow>>,
    omission: Option<Omission>,
    /// Whether the entrant is in the contest already.
    is_repeat: bool,
}

impl ImportTable {
    pub fn new(grid: Grid, layout: Layout, subject: Subject) -> Self {
        let mut table =
            Self { subject, grid, layout, lines: Vec::new(), wanted: BTreeMap::new(), has_checked_repeats: false };
        table.read();
        table
    }

    fn read(&mut self) {
        let mut readings = self.subject.read(&self.grid, &self.layout).into_iter().peekable();
        self.lines.clear();
        self.has_checked_repeats = false;
        for (index, row) in self.grid.rows.iter().enumerate() {
            let omission = self.layout.omission(row);
            let line = |name, reading| Line { place: (index, name), reading, omission, is_repeat: false };
            let mut names = 0;
            while let Some((_, reading)) = readings.next_if(|(own, _)| *own == index) {
                self.lines.push(line(names, Some(reading)));
                names += 1;
            }
            if names == 0 {
                self.lines.push(line(0, None));
            }
        }
    }

    /// A button for each column, with a sample of it, that sets what the column holds.
    pub fn column_roles(&mut self, ui: &mut Ui, look: Look, page: &mut Rect) {
        let before = self.layout.clone();
        let rows = &self.grid.rows[self.layout.skipped..];
        let height = within(ui, "roles", *page, |ui| {
            egui::ScrollArea::vertical().max_height(2.0 * KEY_HEIGHT + GAP).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for (column, role) in self.layout.roles.iter_mut().enumerate() {
                        let Some(sample) = rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty()) else {
                            continue;
                        };
                        let mut characters = sample.chars();
                        let mut sample: String = characters.by_ref().take(14).collect();
                        sample.extend(characters.next().map(|_| '…'));
                        let button = Button::new(format!("{sample} → {}", role.name(look.words))).icon(Icon::Down);
                        let button =
                            button.keyed("role").style(if *role == Role::Skip { Style::Quiet } else { Style::Plain });
                        let (_, place) = ui.allocate_space(vec2(button.width(ui), KEY_HEIGHT));
                        let button = within(ui, &column.to_string(), place, |ui| button.show_at(ui, look, place));
                        *role =
                            menu(&button, look, self.subject.roles().iter().map(|role| (*role, role.name(look.words))))
                                .unwrap_or(*role);
                    }
                });
            });
            ui.min_rect().height()
        });
        page.min.y += height + GAP;
        if self.layout != before {
            self.layout.doubts.retain(|doubt| !matches!(doubt, LayoutDoubt::UnknownHeading(..)));
            self.read();
        }
    }

    pub fn leave_out_repeats(&mut self, present: &BTreeMap<EntrantId, Entrant>) {
        if !self.has_checked_repeats {
            self.has_checked_repeats = true;
            let known: BTreeSet<_> = present.values().map(Entrant::identity).collect();
            for line in &mut self.lines {
                if let Some(Ok(Item::Entrant(listed))) = &line.reading {
                    line.is_repeat = known.contains(&listed.entrant.identity());
                }
            }
        }
    }

    fn is_kept(&self, line: &Line) -> bool {
        self.wanted.get(&line.place).copied().unwrap_or(line.omission.is_none() && !line.is_repeat)
    }

    /// The line's text and what is said of it.
    fn describe(&self, line: &Line, words: Words) -> (Tone, String, String) {
        let raw = || self.grid.rows[line.place.0].cells.join("  ").trim().replace(char::is_control, "\u{fffd}");
        let (tone, text, detail) = match &line.reading {
            None => return (Tone::Skipped, raw(), words.import_heading_row()),
            Some(Ok(Item::Entrant(Listed { number, entrant, code, class, event }))) => {
                let text = number.map(|id| format!("{}.  ", id.0)).unwrap_or_default() + &entrant.name;
                let event = event.map(|event| words.event(event)).unwrap_or_default();
                let known: Vec<&str> =
                    [&*event, class, code, &entrant.school].into_iter().filter(|text| !text.is_empty()).collect();
                if line.is_repeat {
                    (Tone::Good, text, words.import_entered())
                } else if can_draw(&entrant.name) && can_draw(&entrant.school) {
                    (Tone::Good, text, known.join(" · "))
                } else {
                    (Tone::Warning, text, words.name_undrawable())
                }
            }
            Some(Ok(Item::Question(question))) => (Tone::Good, question_text(question), words.game(question.game())),
            Some(Err(error)) => (Tone::Bad, raw(), error.message(words)),
        };
        match line.omission {
            Some(omission) if !self.is_kept(line) => (tone, text, omission.message(words)),
            _ => (tone, text, detail),
        }
    }

    /// Every row of the grid, so that nothing is passed over unseen.
    pub fn rows(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let words = look.words;
        let colours = look.colours;
        let mut is_header_refused = false;
        list(ui, look, "preview", rect, self.lines.len(), None, |ui, index, rect| {
            let [number, mark, first, second, toggle] = columns(
                rect,
                [Fixed(width::ROW_NUMBER), Fixed(width::ICON), Shares(1.2), Shares(1.0), Fixed(width::SMALL_BUTTON)],
            );
            let line = &self.lines[index];
            let (tone, text, detail) = self.describe(line, words);
            let press = |ui: &mut Ui, name| {
                let button = Button::new(name).keyed("toggle").style(Style::Quiet);
                button.show_at(ui, look, toggle.shrink2(vec2(0.0, GAP / 2.0))).clicked()
            };
            figure(ui, number, self.grid.rows[line.place.0].number, Type::Small, colours.muted);
            if line.reading.is_none() {
                let may_be_a_pupil =
                    line.place.0 + 1 == self.layout.skipped && self.layout.doubts.contains(&LayoutDoubt::UnknownHeader);
                let (upper, lower) = line_pair(first.union(if may_be_a_pupil { second } else { toggle }));
                cell(ui, upper, text, if may_be_a_pupil { Type::Body } else { Type::Small }, colours.muted);
                cell(ui, lower, detail, Type::Small, colours.muted);
                is_header_refused |= may_be_a_pupil && press(ui, words.import_put_back());
                return;
            }
            let is_kept = self.is_kept(line);
            if is_kept {
                tone.icon().paint(ui.painter(), mark.center(), icon_size::BODY, tone.tint(look).ink);
                cell(ui, first, text, Type::Strong, colours.text);
            } else {
                cell(ui, first, text, Type::Body, colours.muted);
            }
            if is_kept && tone != Tone::Good {
                strip(ui, second, Align::Min, |ui| paragraph(ui, detail, Type::Small, tone.tint(look).ink));
            } else {
                cell(ui, second, detail, Type::Body, colours.muted);
            }
            if press(ui, if is_kept { words.import_leave_out() } else { words.import_put_back() }) {
                self.wanted.insert(line.place, !is_kept);
            }
        });
        if is_header_refused {
            self.layout.skipped -= 1;
            self.layout.doubts.retain(|doubt| *doubt != LayoutDoubt::UnknownHeader);
            self.read();
        }
    }

    fn kept(&self) -> impl Iterator<Item = (&Line, &Result<Item, BadRow>)> {
        self.lines.iter().filter(|line| self.is_kept(line)).filter_map(|line| Some((line, line.reading.as_ref()?)))
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.kept().filter_map(|(_, reading)| reading.as_ref().ok())
    }

    fn bad_lines(&self) -> impl Iterator<Item = (&Line, &BadRow)> {
        self.kept().filter_map(|(line, reading)| Some((line, reading.as_ref().err()?)))
    }

    pub fn is_plainly_a_list(&self) -> bool {
        self.layout.is_plainly_a_list
    }

    pub fn has_bad_rows(&self) -> bool {
        self.bad_lines().next().is_some()
    }
}

/// What the main button of a preview does.
pub struct Offer {
    pub label: String,
    /// How many rows it takes.
    pub count: usize,
    /// How many it can take.
    pub room: usize,
}

/// Returns whether the offer was taken. It cannot be while a bad row is neither fixed nor left out.
pub fn verdict(
    ui: &mut Ui,
    look: Look,
    [summary, take]: [Rect; 2],
    tables: Vec<&mut ImportTable>,
    offer: Offer,
) -> bool {
    let words = look.words;
    let mut bad = Vec::new();
    for table in &tables {
        bad.extend(table.bad_lines().map(|(line, error)| (table.grid.rows[line.place.0].number, error)));
    }
    let problem = match bad.first() {
        Some((number, error)) => Some(words.cli_row(*number, error.message(words))),
        None if offer.count == 0 => Some(words.import_nothing()),
        None => (offer.count > offer.room).then(|| words.import_no_room(offer.room, offer.count)),
    };
    let doubt = tables.iter().find_map(|table| table.layout.doubts.first());
    if let Some(problem) = &problem {
        strip(ui, summary, Align::Min, |ui| paragraph(ui, problem, Type::Small, look.colours.bad.ink));
    } else if let Some(doubt) = doubt {
        let [mark, text] = columns(summary, [Fixed(width::ICON), Shares(1.0)]);
        Icon::Alert.paint(ui.painter(), mark.center(), icon_size::BODY, look.colours.warning.ink);
        strip(ui, text, Align::Min, |ui| paragraph(ui, doubt.message(words), Type::Small, look.colours.warning.ink));
    }
    if bad.is_empty() {
        return Button::primary(offer.label).enabled(problem.is_none()).pressed_at(ui, look, take);
    }
    if Button::new(words.import_leave_out_bad(bad.len())).show_at(ui, look, take).clicked() {
        for table in tables {
            let places: Vec<_> = table.bad_lines().map(|(line, _)| (line.place, false)).collect();
            table.wanted.extend(places);
        }
    }
    false
}
