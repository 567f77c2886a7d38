//! The stage in a window of its own.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Context, InputState, Rect, Ui, ViewportBuilder, ViewportClass, ViewportCommand, ViewportId, ViewportInfo};

use super::{BAR_HEIGHT, bar, escapes, obey_keys, show, stage_look};
use crate::coach::Day;
use crate::ui::commands::Command;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::GAP;
use crate::ui::{Look, commands, key_relay, keyboard};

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
        let window = ViewportBuilder::default().with_icon(crate::ui::logo::icon());
        match self {
            Self::Loose => window.with_inner_size([960.0, 540.0]),
            // With a size as well, Windows would shrink the full-screen window to it.
            Self::Filling { monitor } => window.with_monitor(monitor).with_active(false),
        }
    }

    pub fn toggle_full_screen(self, context: &Context) {
        let is_full = context.input(|input| input.raw.viewports.get(&self.id()).and_then(|window| window.fullscreen));
        context.send_viewport_cmd_to(self.id(), ViewportCommand::Fullscreen(is_full != Some(true)));
    }

    pub fn show(self, context: &Context, look: Look, live: &Arc<Mutex<Live>>) {
        let window = self.builder().with_title(look.words.without_breaks().stage_window());
        // egui keeps this closure for a while, and must not keep the contest open with it.
        let live = Arc::downgrade(live);
        context.show_viewport_deferred(self.id(), window, move |ui, class| {
            let Some(live) = live.upgrade() else { return };
            let live = &mut *live.lock();
            live.refresh();
            let clock = &live.outside.clock;
            let look = stage_look(Look::new(ui.ctx(), live.language, clock.read().now, Day::of(&clock.date())), live);
            let is_deferred = class == ViewportClass::Deferred;
            let whole = ui.max_rect();
            let prompt_height = BAR_HEIGHT + 2.0 * GAP;
            ui.painter().rect_filled(whole, 0.0, look.colours.ground);
            let (scene, strip) = whole.split_top_bottom_at_y(whole.bottom() - prompt_height);
            show(ui, look, if is_deferred && live.is_typing() { scene } else { whole }, live);
            // Where the system has one window only, the desk has already taken the keys.
            if is_deferred {
                self.take_keys(ui, look, strip.shrink(GAP), live);
            }
        });
    }

    /// Nobody should mark, or type a question, in a window that they cannot see.
    fn leaves_desk_in_view(self, input: &InputState) -> bool {
        let Some(desk) = input.raw.viewports.get(&ViewportId::ROOT) else { return false };
        let in_pixels = |window: &ViewportInfo| Some(window.outer_rect? * window.native_pixels_per_point?);
        let is_covered = match (in_pixels(desk), in_pixels(input.viewport())) {
            (Some(desk), Some(stage)) => desk.intersects(stage) && desk.intersect(stage).area() > desk.area() / 2.0,
            // Wayland does not say where a window is.
            _ => self == Self::Loose && input.viewport().fullscreen == Some(true),
        };
        !is_covered && desk.visible() != Some(false)
    }

    /// The system may give this window the focus at any time. While the desk can be seen, it gets the keys all the same.
    fn take_keys(self, ui: &mut Ui, look: Look, prompt: Rect, live: &mut Live) {
        let mut is_leaving = ui.input(|input| input.viewport().close_requested());
        if live.is_typing() {
            keyboard::read_thai_keys(ui.ctx());
            bar(ui, look, prompt, live);
        } else if ui.input(|input| self.leaves_desk_in_view(input)) {
            key_relay::pass_on(ui.ctx(), ViewportId::ROOT, keyboard::take_typed(ui.ctx()));
        } else {
            is_leaving |= commands::is_given(ui, Command::Back) && escapes(live);
            if commands::is_given(ui, Command::FullScreen) {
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
