//! Statistics: the headline figures, the same by level and size, and the recent attempts.

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::Go;
use crate::coach::{Statistics, Tally};
use crate::store::Problem;
use crate::ui::job::Job;
use crate::ui::storage::Clerk;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};
use crate::ui::widgets::{
    Button, Icon, Tone, attempt_list, card, figures, message_card, notice, paragraph, scrolling, seconds, text,
};
use crate::ui::{Look, keyboard};

pub struct StatisticsPage {
    loading: Job<(Statistics, Vec<Problem>)>,
    loaded: Option<(Statistics, Vec<Problem>)>,
}

impl StatisticsPage {
    /// Reads the journal afresh, so that attempts from another window count too.
    pub fn new(clerk: &Clerk) -> Self {
        Self { loading: clerk.statistics(), loaded: None }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        self.loaded = self.loaded.take().or_else(|| self.loading.poll());
        let ((statistics, problems), words) = (self.loaded.as_ref()?, look.words);
        for problem in problems {
            notice(ui, look, Tone::Warning, &problem.message(words));
        }
        if statistics.recent.is_empty() {
            let (page, message) =
                (ui.available_rect_before_wrap(), [words.statistics_empty(), words.statistics_empty_detail()]);
            let play = |ui: &mut Ui| Button::primary(words.home_play()).icon(Icon::Play).show(ui, look).clicked();
            return (message_card(ui, look, page, message, KEY_HEIGHT, play) || keyboard::confirmed(ui))
                .then_some(Go::Play);
        }
        scrolling(ui, |ui| {
            figures(ui, look, &columns(look, &statistics.overall)[..5]);
            heading(ui, look, words.statistics_groups());
            card(ui, look, |ui| groups(ui, look, statistics));
            heading(ui, look, words.statistics_recent());
            attempt_list(ui, look, &statistics.recent);
        });
        None
    }
}

fn heading(ui: &mut Ui, look: Look, title: String) {
    ui.add_space(GAP / 2.0);
    text(ui, title, Type::Heading, look.colours.text);
}

/// Each figure of a tally with its name, the weightiest first.
fn columns(look: Look, tally: &Tally) -> [(String, String); 8] {
    let words = look.words;
    [
        (words.figure_attempts(), tally.attempts.to_string()),
        (words.figure_scored(), format!("{}%", tally.percent(tally.scored))),
        (words.figure_exact(), format!("{}%", tally.percent(tally.exact))),
        (words.figure_median(), seconds(words, tally.median_millis)),
        (words.figure_streak(), tally.streak.to_string()),
        (words.figure_best_streak(), tally.best_streak.to_string()),
        (words.figure_hints(), tally.with_hints.to_string()),
        (words.figure_late(), tally.late.to_string()),
    ]
}

fn groups(ui: &mut Ui, look: Look, statistics: &Statistics) {
    const NAME_WIDTH: f32 = 150.0;
    let colours = look.colours;
    let row = |ui: &mut Ui, name: String, cells: [String; 8], style: Type, ink| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        let mut cell = |place: Rect, layout, content: String, style| {
            text(&mut ui.new_child(UiBuilder::new().max_rect(place).layout(layout)), content, style, ink);
        };
        cell(rect, Layout::left_to_right(Align::Center), name, Type::Strong);
        let width = (rect.width() - NAME_WIDTH) / cells.len() as f32;
        for (column, content) in (1_u8..).zip(cells) {
            let place = rect.with_max_x(rect.left() + NAME_WIDTH + f32::from(column) * width);
            cell(place, Layout::right_to_left(Align::Center), content, style);
        }
    };
    row(ui, String::new(), columns(look, &statistics.overall).map(|(name, _)| name), Type::Small, colours.muted);
    for ((game, count), tally) in &statistics.groups {
        let name = look.words.statistics_group(look.words.game(*game), *count);
        row(ui, name, columns(look, tally).map(|(_, value)| value), Type::Body, colours.text);
    }
    paragraph(ui, look.words.statistics_note(), Type::Small, colours.muted);
}
