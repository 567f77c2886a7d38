//! The stage: what the room sees, and the keys and buttons that drive it.

mod answer_key;
mod answer_pad;
mod controls;
mod explanation;
mod ideas;
mod invitation;
mod lesson;
mod moves;
mod podium;
mod progress;
mod prompt;
mod scene;
mod standings;
mod teams;
mod undo_offer;
mod window;
mod writing;

use std::time::Duration;

use egui::{Rect, Ui};

use super::live::Live;
use crate::classroom::{Call, Overlay, StageAction, StagePhase, Undoable};
use crate::ui::commands::Command;
use crate::ui::{Look, commands, keyboard, theme};

pub use controls::{BAR_HEIGHT, bar, forward_button, obey, obey_keys};
pub use invitation::spaced;
pub use prompt::Prompt;
pub use undo_offer::{UndoOffer, offer_undo};
pub use window::StageWindow;

/// After the mouse has last moved.
const BAR_STAYS: Duration = Duration::from_secs(3);

/// The look of the stage, which may differ from the desk's.
pub fn stage_look(look: Look, live: &Live) -> Look {
    Look { colours: if live.settings().high_contrast { &theme::HIGH_CONTRAST } else { look.colours }, ..look }
}

/// The scene, and under it any teams, which can be pressed.
pub fn show(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) {
    if !live.room.contest().activity().has_teams()
        || live.room.stage().overlay.as_ref().is_some_and(|overlay| !matches!(overlay, Overlay::Exhibit(_)))
        || live.room.stage().is_blank
    {
        return show_scene(ui, look, rect, live);
    }
    let (scene, strip) = rect.split_top_bottom_at_fraction(0.83);
    ui.painter().rect_filled(strip, 0.0, look.colours.ground);
    show_scene(ui, look, scene, live);
    if let Some(team) = teams::show(ui, look, writing::part(strip, scene::WIDE, [0.12, 0.9]), &live.room) {
        live.act(StageAction::Call(team));
    }
}

fn show_scene(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) {
    if let Some(message) = scene::show(ui, look, rect, live) {
        live.send(message);
    }
    if live.room.stage().overlay == Some(Overlay::Invitation) && !live.room.stage().is_blank {
        invitation::offer_classes(ui, look, rect, live);
    }
}

/// What Esc does: it first closes what lies over the question. Returns whether it takes the stage down.
pub fn escapes(live: &mut Live) -> bool {
    if live.room.caller().is_some() {
        live.act(StageAction::Rule(Call::Withdrawn));
    } else if live.room.allows(&StageAction::Uncover) {
        live.act(StageAction::Uncover);
    } else {
        return true;
    }
    false
}

/// In the main window, with its buttons under it. Returns whether the teacher leaves it.
pub fn fill_window(ui: &mut Ui, look: Look, live: &mut Live) -> bool {
    let look = stage_look(look, live);
    let window = ui.ctx().content_rect();
    let is_typing = live.is_typing();
    let is_leaving =
        !is_typing && commands::is_given(ui, Command::Back) && !egui::Popup::is_any_open(ui.ctx()) && escapes(live);
    // The desk says why the room did not open.
    let is_leaving = is_leaving || live.room_failure.is_some();
    let (scene, strip) = window.split_top_bottom_at_y(window.bottom() - BAR_HEIGHT - 2.0 * theme::GAP);
    let is_blank = live.room.stage().is_blank && !is_typing;
    ui.painter().rect_filled(window, 0.0, look.colours.ground);
    show(ui, look, if is_blank { window } else { scene }, live);
    if is_blank && ui.input(|input| input.pointer.any_click()) {
        live.act(StageAction::Blank);
    }
    let idle = Duration::try_from_secs_f32(ui.input(|input| input.pointer.time_since_last_movement()))
        .unwrap_or(Duration::MAX);
    let is_needed = is_typing || live.room.caller().is_some() || live.room.stage().phase == StagePhase::Ready;
    if idle < BAR_STAYS {
        ui.ctx().request_repaint_after(BAR_STAYS - idle);
    }
    let is_closed = !is_blank
        && ui
            .scope(|ui| {
                // It is still there for the keyboard and for screen readers.
                let is_in_use =
                    is_needed || egui::Popup::is_any_open(ui.ctx()) || idle < BAR_STAYS || keyboard::is_focus_taken(ui);
                ui.set_opacity(f32::from(is_in_use));
                bar(ui, look, strip.shrink(theme::GAP), live)
            })
            .inner;
    // The class sees this, so a name that was taken out stays on the desk.
    if !is_blank && matches!(live.room.last_step(), Some(Undoable::Ended(_))) {
        offer_undo(ui, look, live);
    }
    if !is_typing {
        obey_keys(ui, live);
    }
    is_leaving || is_closed
}
