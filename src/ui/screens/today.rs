//! Today's practice cannot be dealt until the journal has been read.

use egui::Ui;

use crate::practice::{RunKind, Today};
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
        let snapshot = shared.records.fresh_snapshot()?;
        let today = Today::new(game, snapshot.review.learner(game), &snapshot.progress, look.today);
        Some(Go::Instead(Go::Play(RunKind::Today(today.into())).into()))
    }
}
