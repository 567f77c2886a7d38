//! The end of a run.

use egui::{Align, Key, Layout, Ui};

use super::Go;
use crate::coach::{Attempt, Tally};
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};
use crate::ui::top_bar::Tab;
use crate::ui::widgets::{Button, attempt_list, figures, scrolling, seconds, text, within};
use crate::ui::{Look, keyboard};

pub struct Summary {
    attempts: Vec<Attempt>,
    tally: Tally,
}

impl Summary {
    pub fn new(attempts: Vec<Attempt>) -> Self {
        Self { tally: Tally::of(&attempts), attempts }
    }

    pub fn show(&self, ui: &mut Ui, look: Look) -> Option<Go> {
        let (words, tally, page) = (look.words, &self.tally, ui.available_rect_before_wrap());
        let footer = page.with_min_y(page.bottom() - KEY_HEIGHT);
        within(ui, "summary", page.with_max_y(footer.top() - GAP), |ui| {
            ui.add_space(GAP);
            text(ui, words.summary_title(tally.scored, tally.attempts), Type::Title, look.colours.text);
            let headline = [
                (words.figure_exact(), tally.exact.to_string()),
                (words.figure_median(), seconds(words, tally.median_millis)),
                (words.figure_best_streak(), tally.best_streak.to_string()),
                (words.figure_hints(), tally.with_hints.to_string()),
            ];
            figures(ui, look, &headline);
            scrolling(ui, |ui| attempt_list(ui, look, &self.attempts));
        });
        let buttons = |ui: &mut Ui| {
            let again = Button::primary(words.summary_again()).show(ui, look).clicked() || keyboard::confirmed(ui);
            let home = Button::new(words.go_home()).shortcut("Esc").show(ui, look).clicked();
            let home = home || ui.input(|input| input.key_pressed(Key::Escape));
            again.then_some(Go::Play).or(home.then_some(Go::Tab(Tab::Practise)))
        };
        within(ui, "footer", footer, |ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner)
    }
}
