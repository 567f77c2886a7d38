//! The rows of an import as they were read, with what each column holds and which rows are left out.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align, Rect, Ui, vec2};

use crate::classroom::{Entrant, EntrantId, Listed};
use crate::exchange::import::{BadRow, Grid, ImportedRow, Item, Layout, Role, Subject};
use crate::fonts::can_draw;
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, figure, line_pair, list, menu, paragraph, question_text, strip, within,
};

pub struct ImportTable {
    grid: Grid,
    layout: Layout,
    readings: Vec<ImportedRow>,
    /// By index in the grid.
    left_out: BTreeSet<usize>,
    /// The rows of entrants who are in the contest already. `None` until these readings have been looked through.
    repeats: Option<BTreeSet<usize>>,
}

fn role_name(words: Words, role: Role) -> String {
    match role {
        Role::Skip => words.role_skip(),
        Role::Number => words.column_number(),
        Role::Title => words.role_title(),
        Role::Name => words.column_name(),
        Role::Family => words.role_family(),
        Role::School => words.column_school(),
        Role::Code => words.column_code(),
        Role::Class => words.column_class(),
        Role::Room => words.column_room(),
        Role::Coach => words.column_coach(),
        Role::Numbers => words.column_numbers(),
        Role::Target => words.column_target(),
        Role::Level => words.column_level(),
    }
}

impl ImportTable {
    pub fn new(grid: Grid, layout: Layout, subject: Subject) -> Self {
        Self { readings: subject.read(&grid, &layout), grid, layout, left_out: BTreeSet::new(), repeats: None }
    }

    /// A button for each column, with a sample of it, that sets what the column holds.
    pub fn column_roles(&mut self, ui: &mut Ui, look: Look, page: &mut Rect, subject: Subject) {
        let (before, rows) = (self.layout.clone(), &self.grid.rows[self.layout.skipped..]);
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
                        let button =
                            Button::new(format!("{sample} → {}", role_name(look.words, *role))).icon(Icon::Down);
                        let button =
                            button.keyed("role").style(if *role == Role::Skip { Style::Quiet } else { Style::Plain });
                        let (_, place) = ui.allocate_space(vec2(button.width(ui), KEY_HEIGHT));
                        let button = within(ui, &column.to_string(), place, |ui| button.show_at(ui, look, place));
                        *role = menu(
                            &button,
                            look,
                            subject.roles().iter().map(|role| (*role, role_name(look.words, *role))),
                        )
                        .unwrap_or(*role);
                    }
                });
            });
            ui.min_rect().height()
        });
        page.min.y += height + GAP;
        if self.layout != before {
            self.readings = subject.read(&self.grid, &self.layout);
            self.left_out = &self.left_out - &self.repeats.take().unwrap_or_default();
        }
    }

    pub fn leave_out_repeats(&mut self, present: &BTreeMap<EntrantId, Entrant>) {
        if self.repeats.is_none() {
            let known: BTreeSet<_> = present.values().map(Entrant::identity).collect();
            let repeats = self.readings.iter().filter_map(|(index, reading)| match reading {
                Ok(Item::Entrant(listed)) if known.contains(&listed.entrant.identity()) => Some(*index),
                _ => None,
            });
            self.left_out.extend(self.repeats.insert(repeats.collect()).iter());
        }
    }

    /// Every row of the grid, so that nothing is passed over unseen.
    pub fn rows(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let (words, colours) = (look.words, look.colours);
        list(ui, look, "preview", rect, self.grid.rows.len(), None, |ui, index, rect| {
            let [number, mark, first, second, toggle] = columns(
                rect,
                [Fixed(width::ROW_NUMBER), Fixed(width::ICON), Shares(1.2), Shares(1.0), Fixed(width::SMALL_BUTTON)],
            );
            let (row, is_left_out) = (&self.grid.rows[index], self.left_out.contains(&index));
            let reading =
                self.readings.binary_search_by_key(&index, |(index, _)| *index).ok().map(|at| &self.readings[at].1);
            let raw = row.cells.join("  ").trim().replace(char::is_control, "\u{fffd}");
            let (tone, main, detail) = match reading {
                None => (None, raw, words.import_heading_row()),
                Some(Ok(Item::Entrant(Listed { number, entrant, code, class }))) => {
                    let number = number.map(|id| format!("{}.  ", id.0)).unwrap_or_default();
                    let is_repeat = self.repeats.as_ref().is_some_and(|repeats| repeats.contains(&index));
                    let known: Vec<&str> = [class, code, &entrant.school]
                        .into_iter()
                        .map(String::as_str)
                        .filter(|text| !text.is_empty())
                        .collect();
                    let (tone, detail) = match can_draw(&entrant.name) && can_draw(&entrant.school) {
                        _ if is_repeat => (Tone::Good, words.import_entered()),
                        true => (Tone::Good, known.join(" · ")),
                        false => (Tone::Warning, words.name_undrawable()),
                    };
                    (Some(tone), number + &entrant.name, detail)
                }
                Some(Ok(Item::Question(question))) => {
                    (Some(Tone::Good), question_text(question), words.game(question.game()))
                }
                Some(Err(error)) => (Some(Tone::Bad), raw, error.message(words)),
            };
            let tone = tone.filter(|_| !is_left_out);
            figure(ui, number, row.number, Type::Small, colours.muted);
            if reading.is_none() {
                let (upper, lower) = line_pair(first.union(toggle));
                cell(ui, upper, main, Type::Body, colours.muted);
                return cell(ui, lower, detail, Type::Small, colours.muted);
            }
            tone.into_iter()
                .for_each(|tone| tone.icon().paint(ui.painter(), mark.center(), icon_size::BODY, tone.tint(look).ink));
            cell(
                ui,
                first,
                main,
                if tone.is_some() { Type::Strong } else { Type::Body },
                if tone.is_some() { colours.text } else { colours.muted },
            );
            match tone {
                Some(tone @ (Tone::Bad | Tone::Warning)) => {
                    drop(strip(ui, second, Align::Min, |ui| paragraph(ui, detail, Type::Small, tone.tint(look).ink)))
                }
                _ => cell(ui, second, detail, Type::Body, colours.muted),
            }
            let name = if is_left_out { words.import_put_back() } else { words.import_leave_out() };
            let button = Button::new(name).keyed("toggle").style(Style::Quiet);
            if button.show_at(ui, look, toggle.shrink2(vec2(0.0, GAP / 2.0))).clicked() && !self.left_out.remove(&index)
            {
                self.left_out.insert(index);
            }
        });
    }

    fn kept(&self) -> impl Iterator<Item = &ImportedRow> {
        self.readings.iter().filter(|(index, _)| !self.left_out.contains(index))
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.kept().filter_map(|(_, reading)| reading.as_ref().ok())
    }

    fn bad_rows(&self) -> impl Iterator<Item = (usize, &BadRow)> {
        self.kept().filter_map(|(index, reading)| Some((*index, reading.as_ref().err()?)))
    }

    pub fn is_plainly_a_list(&self) -> bool {
        self.layout.is_plainly_a_list
    }

    pub fn has_bad_rows(&self) -> bool {
        self.bad_rows().next().is_some()
    }
}

/// Nothing can be added while a bad row is neither fixed nor left out.
pub fn verdict(
    ui: &mut Ui,
    look: Look,
    [summary, take]: [Rect; 2],
    tables: Vec<&mut ImportTable>,
    room: usize,
    is_wanted: impl Fn(&Item) -> bool,
) -> Option<Vec<Item>> {
    let words = look.words;
    let items = || tables.iter().flat_map(|table| table.items()).filter(|item| is_wanted(item));
    let bad: Vec<_> = tables
        .iter()
        .flat_map(|table| table.bad_rows().map(|(index, error)| (table.grid.rows[index].number, error)))
        .collect();
    let (count, bad_count) = (items().count(), bad.len());
    let problem = match bad.first() {
        Some((number, error)) => Some(words.cli_row(*number, error.message(words))),
        None if count == 0 => Some(words.import_nothing()),
        None => (count > room).then(|| words.import_no_room(room, count)),
    };
    let is_fine = problem.is_none();
    problem.into_iter().for_each(|problem| {
        _ = strip(ui, summary, Align::Min, |ui| paragraph(ui, problem, Type::Small, look.colours.bad.ink))
    });
    if bad_count == 0 {
        let button = Button::new(words.import_add(count)).style(Style::Primary).enabled(is_fine);
        return button.show_at(ui, look, take).clicked().then(|| items().cloned().collect());
    }
    if Button::new(words.import_leave_out_bad(bad_count)).show_at(ui, look, take).clicked() {
        for table in tables {
            let indices: Vec<usize> = table.bad_rows().map(|(index, _)| index).collect();
            table.left_out.extend(indices);
        }
    }
    None
}
