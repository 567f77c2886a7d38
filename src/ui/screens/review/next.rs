//! The head of Progress: what to do next, the pupil's one measure, and their contest day.

use std::sync::Arc;

use egui::{Rect, Ui};
use jiff::civil::Date;

use crate::coach::{AttemptId, ContestDate, JournalRecord};
use crate::games::Game;
use crate::practice::Today;
use crate::ui::Look;
use crate::ui::outlook::OutlookDigest;
use crate::ui::records::{Records, Snapshot};
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, MEASURE_HEIGHT, Style, cause_list, cell, columns, drop_down, measure, number_field, paint_card,
    paragraph, take_bottom, take_top, thinking, within,
};
use crate::view::TodayView;

pub const HEIGHT: f32 = height::CARD;

#[derive(Default)]
pub struct NextSteps {
    outlook: OutlookDigest,
    /// The day and the month, while they are being set.
    typed: Option<(u16, i8)>,
}

impl NextSteps {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        snapshot: &Arc<Snapshot>,
        game: Game,
        records: &mut Records,
    ) -> Option<Go> {
        let Some(outlook) = self.outlook.get(ui, look, snapshot, game) else {
            thinking(ui, look, rect);
            return None;
        };
        let today = outlook.today.clone();
        let view = TodayView::of(&today, &snapshot.progress, look.words);
        let [next, own, causes] = if view.causes.is_empty() {
            let [next, own] = columns(rect, [Shares(1.0); 2]);
            [next, own, Rect::NOTHING]
        } else {
            columns(rect, [Shares(1.0), Fixed(width::WIDE_PANEL), Shares(1.2)])
        };
        let go = next_card(ui, look, next, &view);
        paint_card(ui, look, own);
        let mut inside = own.shrink2(CARD_PADDING);
        measure(ui, look, take_top(&mut inside, MEASURE_HEIGHT), &view.measure);
        if (!snapshot.progress.is_beginner() || today.days_to_contest.is_some())
            && let Some(date) = self.contest_day(ui, look, inside, &today)
        {
            let id = AttemptId(rand::random());
            records.add(JournalRecord::ContestDate(ContestDate { id, at: records.date().timestamp(), date }));
        }
        if !view.causes.is_empty() {
            paint_card(ui, look, causes);
            cause_list(ui, look, causes.shrink2(CARD_PADDING), &view.causes, [Type::Strong, Type::Small]);
        }
        go
    }

    /// Returns the new date, or the lack of one, once it is set.
    fn contest_day(&mut self, ui: &mut Ui, look: Look, mut rect: Rect, today: &Today) -> Option<Option<Date>> {
        let words = look.words;
        let row = take_bottom(&mut rect, KEY_HEIGHT);
        let above = take_bottom(&mut rect, KEY_HEIGHT);
        let set = today.days_to_contest.map(|days| (look.today + days).date());
        let Some((day, month)) = &mut self.typed else {
            if let Some(days) = today.days_to_contest {
                cell(ui, above, words.contest_date_left(days), Type::Body, look.colours.text);
            }
            let name =
                set.map_or_else(|| words.contest_date_set(), |date| words.contest_date(words.day_and_month(date)));
            if Button::new(name).keyed("contest day").icon(Icon::Podium).show_at(ui, look, row).clicked() {
                let start = set.unwrap_or((look.today + 30).date());
                self.typed = Some((start.day().unsigned_abs().into(), start.month()));
            }
            return None;
        };
        let [day_field, months] = columns(above, [Fixed(width::FIGURE), Shares(1.0)]);
        number_field(ui, look, day_field, day, 1..=31, &words.contest_date_day());
        drop_down(ui, look, months, "month", month, &Vec::from_iter((1..=12).map(|month| (month, words.month(month)))));
        let date = look.today.next_with(*month, *day);
        let [clear, keep] = columns(row, [Shares(1.3), Shares(1.0)]);
        let is_cleared = Button::new(words.contest_date_clear()).show_at(ui, look, clear).clicked();
        let is_kept = Button::new(words.contest_date_keep())
            .style(Style::Soft)
            .enabled(date.is_some())
            .show_at(ui, look, keep)
            .clicked();
        self.typed.take_if(|_| is_cleared || is_kept)?;
        Some(if is_kept { date } else { None })
    }
}

fn next_card(ui: &mut Ui, look: Look, rect: Rect, view: &TodayView) -> Option<Go> {
    let colours = look.colours;
    paint_card(ui, look, rect);
    let mut inside = rect.shrink2(CARD_PADDING);
    let is_started =
        Button::primary(view.start.clone()).icon(Icon::Play).pressed_at(ui, look, take_bottom(&mut inside, KEY_HEIGHT));
    cell(ui, take_top(&mut inside, height::SMALL_LINE), look.words.today_up_next(), Type::Small, colours.accent.ink);
    within(ui, "next", inside, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let next = view.parts.iter().find(|part| !part.is_done);
        paragraph(ui, next.map_or(&view.title, |part| &part.name), Type::Heading, colours.text);
        if let Some(part) = next {
            paragraph(ui, &part.reason, Type::Small, colours.muted);
        }
    });
    is_started.then_some(Go::Today)
}
