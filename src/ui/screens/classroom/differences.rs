//! What a merge leaves for the teacher to settle: marks and fields that two computers changed differently, copies of
//! contests, and pupils who are listed twice.

use std::collections::HashMap;

use egui::{Align, Rect, Ui, vec2};

use super::archive_cache::ArchiveCache;
use super::{Outside, PageRequest};
use crate::store::{Difference, DifferenceText, Problem};
use crate::ui::theme::{GAP, KEY_HEIGHT, LIP, ROW_PADDING, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, line_pair, list_with_rows, message_card, notice_with, paragraph,
    pressable, strip, take_bottom, take_top, thinking, two_lines,
};
use crate::ui::{Look, commands};
use crate::work::Pending;

#[derive(Default)]
pub struct DifferencesPage {
    /// The place of the chosen option, by the place of the difference. The first is chosen unless another is.
    chosen: HashMap<usize, usize>,
    /// Of the archive that those places are in.
    version: u64,
    saving: Option<Pending<Result<(), Problem>>>,
}

/// Returns whether the teacher wants to see them.
pub fn offer(ui: &mut Ui, look: Look, count: usize) -> bool {
    let button = |ui: &mut Ui| Button::new(look.words.differences_show()).show(ui, look).clicked();
    count > 0 && notice_with(ui, look, Tone::Warning, &look.words.differences_waiting(count), button)
}

impl DifferencesPage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        archive: &mut ArchiveCache,
        outside: &Outside,
    ) -> Option<PageRequest> {
        match Pending::take_finished(&mut self.saving) {
            Some(Ok(())) => return Some(PageRequest::Close),
            Some(Err(problem)) => archive.refusal = Some(problem),
            None => {}
        }
        archive.show_problems(ui, look);
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        if archive.is_loading() || self.saving.is_some() {
            thinking(ui, look, page);
            return None;
        }
        if std::mem::replace(&mut self.version, archive.version) != archive.version {
            self.chosen.clear();
        }
        let all = &archive.contents.differences;
        let [later, _, save] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::BUTTON), Shares(1.0), Fixed(width::PANEL)]);
        let leave = if all.is_empty() { words.go_back() } else { words.differences_later() };
        if Button::new(leave).show_at(ui, look, later).clicked() || commands::is_escaped(ui) {
            return Some(PageRequest::Close);
        }
        if all.is_empty() {
            return message_card(ui, look, page, [words.differences_none(), String::new()], 0.0, |_| None);
        }
        cell(ui, take_top(&mut page, height::HEADING), words.differences_title(), Type::Heading, look.colours.text);
        strip(ui, take_top(&mut page, height::LINE), Align::Min, |ui| {
            paragraph(ui, words.differences_detail(), Type::Body, look.colours.muted)
        });
        let now = outside.clock.date();
        list_with_rows(ui, look, "differences", page, (all.len(), height::LARGE_KEY), None, |ui, index, rect| {
            row(ui, look, rect, all[index].text(words, now.time_zone()), self.chosen.entry(index).or_default());
        });
        if Button::new(words.differences_save()).style(Style::Primary).show_at(ui, look, save).clicked() {
            let chosen =
                |(index, one): (usize, &Difference)| (one.clone(), self.chosen.get(&index).copied().unwrap_or(0));
            let choices: Vec<_> = all.iter().enumerate().map(chosen).collect();
            self.saving = Some(outside.storage.with_folder(move |folder| folder.settle(&choices)));
        }
        None
    }
}

fn row(ui: &mut Ui, look: Look, rect: Rect, text: DifferenceText, chosen: &mut usize) {
    let [about, options] = columns(rect.shrink2(vec2(GAP / 2.0, GAP / 2.0)), [Shares(1.0), Shares(1.8)]);
    two_lines(ui, look, about, &text.subject, &text.field);
    let step = (options.width() + GAP) / text.options.len() as f32;
    for (index, [value, detail]) in text.options.iter().enumerate() {
        let left = options.left() + step * index as f32;
        let place = Rect::from_x_y_ranges(left..=left + step - GAP, options.y_range());
        let style = if index == *chosen { Style::Selected } else { Style::Plain };
        let name = format!("{}, {}: {value}", text.subject, text.field);
        let (response, ink) = pressable(ui, look, place, ui.scope_id().with(index), &name, style);
        if response.on_hover_text(format!("{value}\n{detail}")).clicked() {
            *chosen = index;
            ui.ctx().request_repaint();
        }
        let [tick, lines] = columns(place.shrink2(ROW_PADDING), [Fixed(icon_size::BODY), Shares(1.0)]);
        if index == *chosen {
            Icon::Tick.paint(ui.painter(), tick.center(), icon_size::BODY, ink);
        }
        let (top, bottom) = line_pair(lines.with_max_y(lines.bottom() - LIP));
        cell(ui, top, value, Type::Strong, look.colours.text);
        cell(ui, bottom, detail, Type::Small, look.colours.muted);
    }
}
