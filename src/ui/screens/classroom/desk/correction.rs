//! Putting a contest's title, date, rounds, medals and ties right, at any time.

use egui::{Align, Rect, Ui};
use jiff::civil::Date;

use super::super::form_area;
use super::super::live::Live;
use super::super::setup::{rounds, scoring};
use crate::classroom::{Contest, ContestPlan, MAX_NAME_LENGTH, Message, tidy_name};
use crate::ui::theme::{KEY_HEIGHT, MARGIN, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Style, captioned, captioned_name, columns, drop_down, number_field, paragraph, strip,
    take_bottom, take_top,
};
use crate::ui::{Look, commands};

pub struct CorrectionForm {
    title: String,
    plan: ContestPlan,
    day: u16,
    month: i8,
    year: i16,
}

impl CorrectionForm {
    pub fn of(contest: &Contest) -> Self {
        let title = contest.header.title.clone().unwrap_or_default();
        let date = contest.day();
        Self {
            title,
            plan: contest.plan().clone(),
            day: date.day().unsigned_abs().into(),
            month: date.month(),
            year: date.year(),
        }
    }

    /// Returns whether it is done with.
    pub fn show(&mut self, ui: &mut Ui, look: Look, live: &mut Live) -> bool {
        let words = look.words;
        let mut page = form_area(ui);
        let is_escaped = commands::is_escaped(ui);
        let [cancel, message, save] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::PANEL)]);
        let [mut left, _, right] = columns(page, [Shares(1.2), Fixed(MARGIN), Shares(1.0)]);
        captioned_name(ui, look, take_top(&mut left, FIELD_HEIGHT), &mut self.title, &words.setup_title());
        let date = self.date(ui, look, take_top(&mut left, FIELD_HEIGHT));
        let contest = live.room.contest();
        // A tie-break follows the last round, and a set's questions are as they are.
        let may_resize =
            contest.tie_breaks().is_empty() && contest.activity().has_clock() && !live.room.stage().is_busy();
        rounds(ui, look, left, &mut self.plan.rounds, may_resize.then(|| contest.free_place()));
        if contest.activity().has_medals() {
            scoring(ui, look, right, &mut self.plan);
        }
        let title: String = tidy_name(&self.title).chars().take(MAX_NAME_LENGTH).collect();
        let problem = match self.plan.check() {
            Err(error) => Some(words.plan_error(error)),
            Ok(()) if date.is_none() => Some(words.correct_no_such_day()),
            Ok(()) => title.is_empty().then(|| words.name_missing()),
        };
        let save =
            Button::new(words.pupil_save()).style(Style::Primary).enabled(problem.is_none()).show_at(ui, look, save);
        if let Some(problem) = problem {
            strip(ui, message, Align::Max, |ui| paragraph(ui, problem, Type::Body, look.colours.bad.ink));
        }
        if save.clicked()
            && let Some(day) = date
        {
            live.send(Message::Correct { title, plan: self.plan.clone().into(), day });
        }
        save.clicked() || Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped
    }

    fn date(&mut self, ui: &mut Ui, look: Look, rect: Rect) -> Option<Date> {
        let words = look.words;
        let era = look.words.era_offset();
        let [day, month, year] = columns(
            captioned(ui, look, rect, &words.correct_day_of_play()),
            [Fixed(width::FIGURE), Shares(1.0), Fixed(width::SMALL_BUTTON)],
        );
        number_field(ui, look, day, &mut self.day, 1..=31, &words.paper_date());
        let months: Vec<_> = (1..=12).map(|month| (month, words.month(month))).collect();
        drop_down(ui, look, month, "month", &mut self.month, &months);
        let mut shown = (self.year + era).unsigned_abs();
        number_field(
            ui,
            look,
            year,
            &mut shown,
            (2_000 + era).unsigned_abs()..=(2_200 + era).unsigned_abs(),
            &words.correct_year(),
        );
        self.year = shown.cast_signed() - era;
        Date::new(self.year, self.month, self.day as i8).ok()
    }
}
