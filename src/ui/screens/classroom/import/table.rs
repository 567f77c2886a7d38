//! The rows of an import as they were read, with what each column holds and which rows are left out.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align, Rect, Ui, vec2};

use crate::classroom::{Entrant, EntrantId, Listed};
use crate::exchange::import::{Grid, ImportedRow, Item, Layout, Role, Subject};
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::theme::{GAP, Type, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, figure, list, menu, paragraph, question_text, strip, within,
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
        Role::Numbers => words.column_numbers(),
        Role::Target => words.column_target(),
        Role::Level => words.column_level(),
    }
}

impl ImportTable {
    pub fn new(grid: Grid, subject: Subject) -> Self {
        let layout = subject.layout(&grid);
        Self { readings: subject.read(&grid, &layout), grid, layout, left_out: BTreeSet::new(), repeats: None }
    }

    /// A button for each column, with a sample of it, that sets what the column holds.
    pub fn column_roles(&mut self, ui: &mut Ui, look: Look, rect: Rect, subject: Subject) {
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
                [Fixed(width::ROW_NUMBER), Fixed(width::ICON), Shares(1.0), Shares(1.3), Fixed(width::LABEL)],
            );
            let (row, is_left_out) = (&self.grid.rows[index], self.left_out.contains(&index));
            let reading =
                self.readings.binary_search_by_key(&index, |(index, _)| *index).ok().map(|at| &self.readings[at].1);
            let raw = row.cells.join("  ").trim().replace(char::is_control, "\u{fffd}");
            let (tone, main, detail) = match reading {
                None => (None, raw, words.import_heading_row()),
                Some(Ok(Item::Entrant(Listed { number, entrant }))) => {
                    let number = number.map(|id| format!("{}.  ", id.0)).unwrap_or_default();
                    let is_repeat = self.repeats.as_ref().is_some_and(|repeats| repeats.contains(&index));
                    let detail = if is_repeat { words.import_entered() } else { entrant.school.clone() };
                    (Some(Tone::Good), number + &entrant.name, detail)
                }
                Some(Ok(Item::Question(question))) => {
                    (Some(Tone::Good), question_text(question), words.game(question.game()))
                }
                Some(Err(error)) => (Some(Tone::Bad), raw, error.message(words)),
            };
            let tone = tone.filter(|_| !is_left_out);
            figure(ui, number, row.number, Type::Small, colours.muted);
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

    /// Nothing can be added while a bad row is neither fixed nor left out.
    pub fn verdict(&mut self, ui: &mut Ui, look: Look, [summary, take]: [Rect; 2], room: usize) -> Option<Vec<Item>> {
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
