//! The stage: what the room sees, and the keys and buttons that drive it.

mod controls;
mod lesson;
mod prompt;
mod scene;
mod standings;
mod teams;
mod tiles;
mod writing;

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Context, Key, Rect, Ui, ViewportBuilder, ViewportClass, ViewportCommand, ViewportId};

use super::live::Live;
use crate::classroom::{Answering, Cue};
use crate::ui::{Look, keyboard, theme};
pub use controls::{BAR_HEIGHT, Keys, bar, forward_button, obey_keys, stage_keys};
pub use prompt::Prompt;

pub fn stage_viewport() -> ViewportId {
    ViewportId::from_hash_of("stage")
}

/// The look of the stage, which may differ from the desk's.
pub fn stage_look(look: Look, live: &Live) -> Look {
    Look { colours: if live.settings.high_contrast { &theme::HIGH_CONTRAST } else { look.colours }, ..look }
}

/// The scene, and under it any teams, which can be pressed.
pub fn show(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) {
    if live.room.contest().plan().answering != Answering::FirstToCall || live.room.stage().is_blank {
        return scene::paint(ui, look, rect, &live.room);
    }
    let (scene, strip) = rect.split_top_bottom_at_fraction(0.83);
    ui.painter().rect_filled(strip, 0.0, look.colours.ground);
    scene::paint(ui, look, scene, &live.room);
    if let Some(team) = teams::show(ui, look, writing::part(strip, scene::WIDE, [0.12, 0.9]), &live.room) {
        live.cue(Cue::Call(team), look.now);
    }
}

/// Esc first closes what lies over the question. Returns whether it takes the stage down.
fn escapes(ui: &Ui, look: Look, live: &mut Live) -> bool {
    let is_pressed = live.room.caller().is_none() && keyboard::pressed_once(ui, Key::Escape);
    let is_covered = live.room.allows(&Cue::Uncover);
    if is_pressed && is_covered {
        live.cue(Cue::Uncover, look.now);
    }
    is_pressed && !is_covered
}

/// In the main window, with its buttons under it. Returns whether the teacher leaves it.
pub fn fill_window(ui: &mut Ui, look: Look, live: &mut Live) -> bool {
    let (look, window) = (stage_look(look, live), ui.ctx().content_rect());
    let is_leaving = live.prompt.is_none() && escapes(ui, look, live);
    let is_typing = live.prompt.is_some();
    let (scene, strip) = window.split_top_bottom_at_y(window.bottom() - BAR_HEIGHT - 2.0 * theme::GAP);
    let is_blank = live.room.stage().is_blank && !is_typing;
    ui.painter().rect_filled(window, 0.0, look.colours.ground);
    show(ui, look, if is_blank { window } else { scene }, live);
    if is_blank && ui.input(|input| input.pointer.any_click()) {
        live.cue(Cue::Blank, look.now);
    }
    let is_closed = !is_blank && bar(ui, look, strip.shrink(theme::GAP), live);
    if !is_typing {
        obey_keys(ui, look, live, Keys::All);
    }
    is_leaving || is_closed
}

/// In a window of its own, which fills `monitor` if one is given.
pub fn own_window(context: &Context, look: Look, live: &Arc<Mutex<Live>>, monitor: Option<usize>) {
    let title = crate::i18n::Words::plain(look.language).stage_window();
    let window = ViewportBuilder::default()
        .with_title(title)
        .with_icon(crate::ui::top_bar::icon())
        .with_inner_size([1024.0, 640.0]);
    // The keys stay with the console.
    let window = monitor.into_iter().fold(window.with_active(monitor.is_none()), ViewportBuilder::with_monitor);
    let live = live.clone();
    context.show_viewport_deferred(stage_viewport(), window, move |ui, class| {
        let live = &mut *live.lock();
        let look = stage_look(Look::new(ui.ctx(), live.language), live);
        live.update(look.now);
        let is_leaving = escapes(ui, look, live);
        // Where the system has one window only, the desk has already taken the keys.
        if class == ViewportClass::Deferred {
            obey_keys(ui, look, live, Keys::WithoutTyping);
        }
        show(ui, look, ui.max_rect(), live);
        let (is_closed, toggles, is_full) = ui.input(|input| {
            let viewport = input.viewport();
            (viewport.close_requested() || is_leaving, input.key_pressed(Key::F11), viewport.fullscreen == Some(true))
        });
        if toggles {
            ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
        if is_closed {
            live.wants_to_close = true;
            live.repaint();
        }
    });
}
