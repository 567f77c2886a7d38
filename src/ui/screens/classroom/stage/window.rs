//! The stage in a window of its own.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Context, Key, Ui, ViewportBuilder, ViewportClass, ViewportCommand, ViewportId};

use super::{BAR_HEIGHT, bar, escapes, obey_keys, show, stage_look};
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::GAP;
use crate::ui::{Look, key_relay, keyboard};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StageWindow {
    /// The teacher moves it to where it should be.
    Loose,
    Filling {
        monitor: usize,
    },
}

impl StageWindow {
    /// The two kinds are two windows, since egui would carry the size of one over to the other.
    pub fn ids() -> [ViewportId; 2] {
        ["loose stage", "full stage"].map(ViewportId::from_hash_of)
    }

    fn id(self) -> ViewportId {
        Self::ids()[usize::from(self != Self::Loose)]
    }

    pub fn builder(self) -> ViewportBuilder {
        let window = ViewportBuilder::default().with_icon(crate::ui::top_bar::icon());
        match self {
            Self::Loose => window.with_inner_size([1024.0, 640.0]),
            // With a size as well, Windows would shrink the full-screen window to it.
            Self::Filling { monitor } => window.with_monitor(monitor).with_active(false),
        }
    }

    pub fn toggle_full_screen(self, context: &Context) {
        let is_full = context.input(|input| input.raw.viewports.get(&self.id()).and_then(|window| window.fullscreen));
        context.send_viewport_cmd_to(self.id(), ViewportCommand::Fullscreen(is_full != Some(true)));
    }

    /// `has_own_screen` says that the desk is on another screen, and so can be seen beside the stage.
    pub fn show(self, context: &Context, look: Look, live: &Arc<Mutex<Live>>, has_own_screen: bool) {
        let window = self.builder().with_title(look.words.without_breaks().stage_window());
        // egui keeps this closure for a while, and must not keep the contest open with it.
        let live = Arc::downgrade(live);
        context.show_viewport_deferred(self.id(), window, move |ui, class| {
            let Some(live) = live.upgrade() else { return };
            let live = &mut *live.lock();
            live.refresh();
            let look = stage_look(Look::new(ui.ctx(), live.language, live.outside.clock.read().now), live);
            show(ui, look, ui.max_rect(), live);
            // Where the system has one window only, the desk has already taken the keys.
            if class == ViewportClass::Deferred {
                self.take_keys(ui, look, live, has_own_screen);
            }
        });
    }

    /// The system may give this window the focus at any time. While the desk can be seen, it gets the keys all the same.
    fn take_keys(self, ui: &mut Ui, look: Look, live: &mut Live, has_own_screen: bool) {
        let is_desk_hidden =
            ui.input(|input| input.raw.viewports.get(&ViewportId::ROOT).and_then(|desk| desk.visible()) == Some(false));
        let mut is_leaving = ui.input(|input| input.viewport().close_requested());
        if live.is_typing() {
            keyboard::read_thai_keys(ui.ctx());
            let strip = ui.max_rect().with_min_y(ui.max_rect().bottom() - BAR_HEIGHT - 2.0 * GAP);
            ui.painter().rect_filled(strip, 0.0, look.colours.ground);
            bar(ui, look, strip.shrink(GAP), live);
        } else if has_own_screen && !is_desk_hidden {
            key_relay::pass_on(ui.ctx(), ViewportId::ROOT, keyboard::take_typed(ui.ctx()));
        } else {
            is_leaving |= keyboard::pressed_once(ui, Key::Escape) && escapes(live);
            if keyboard::pressed_once(ui, Key::F11) {
                self.toggle_full_screen(ui.ctx());
            }
            obey_keys(ui, live);
        }
        if is_leaving {
            live.wants_to_close = true;
            live.repaint();
        }
    }
}
