//! Today's practice cannot be dealt until the journal has been read.

use egui::Ui;

use crate::practice::{Course, Today};
use crate::ui::Look;
use crate::ui::screen::{Go, News, Screen, Shared};
use crate::ui::widgets::thinking;

pub struct AwaitingToday;

impl Screen for AwaitingToday {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        if matches!(news, News::Shown) {
            shared.records.refresh();
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        thinking(ui, look, ui.available_rect_before_wrap());
        let game = shared.settings.practice.level.game();
        let today = Today::new(game, shared.records.fresh_snapshot()?.review.learner(game), look.today);
        Some(Go::Instead(Go::Play(Course::Today(today.into())).into()))
    }
}
