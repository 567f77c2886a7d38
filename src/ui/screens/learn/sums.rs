//! The tables of sums, by start and end.

use egui::{Rect, Ui, vec2};

use crate::exchange::Export;
use crate::solver::routes::{LATEST_START, Summand};
use crate::ui::saving::Saving;
use crate::ui::theme::{KEY_HEIGHT, MARGIN, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::list_with_rows;
use crate::ui::widgets::{Button, Style, cell, choices, columns, figure, take_bottom, take_top};
use crate::ui::{Look, Outside};

const COLUMNS: usize = LATEST_START as usize + 1;

pub struct SumsPage {
    summand: Summand,
    pub saving: Saving,
}

impl Default for SumsPage {
    fn default() -> Self {
        Self { summand: Summand::Plain, saving: Saving::default() }
    }
}

impl SumsPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, mut page: Rect, outside: &Outside) {
        let words = look.words;
        let colours = look.colours;
        let [summands, _, save] = columns(
            take_top(&mut page, KEY_HEIGHT),
            [Fixed(width::FOUR_CHOICES), Shares(1.0), Fixed(width::WIDE_PANEL)],
        );
        choices(
            ui,
            look,
            summands,
            &mut self.summand,
            &Summand::FREE.map(|summand| (summand, format!("Σ {}", summand.text()))),
        );
        if Button::new(words.sums_save()).style(Style::Soft).pressed_at(ui, look, save) {
            self.saving.start(outside, Export::SumTables, look.language);
        }
        cell(
            ui,
            take_bottom(&mut page, height::SMALL_LINE).shrink2(ROW_PADDING),
            words.sums_how(),
            Type::Small,
            colours.muted,
        );
        // Room for a scroll bar is always kept, so that the heading stays over its columns.
        let across = page.shrink2(vec2(2.0 * MARGIN, 0.0)).x_range();
        let cells = |row: Rect| columns(Rect::from_x_y_ranges(across, row.y_range()), [Shares(1.0); COLUMNS]);
        for (first, place) in (0..).zip(cells(take_top(&mut page, height::SMALL_LINE))).skip(1) {
            figure(ui, place, words.sums_from(first), Type::Strong, colours.accent.ink);
        }
        let table = self.summand.table();
        list_with_rows(ui, look, &self.summand.text(), page, (table.len(), height::HEADING), None, |ui, index, row| {
            let (last, totals) = &table[index];
            let [end, places @ ..] = cells(row);
            figure(ui, end, words.sums_to(*last), Type::Strong, colours.accent.ink);
            for (column, (total, place)) in totals.iter().zip(places).enumerate() {
                if let Some(total) = total {
                    figure(ui, place, total, if column == 0 { Type::Strong } else { Type::Body }, colours.text);
                }
            }
        });
    }
}
