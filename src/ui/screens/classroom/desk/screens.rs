//! Where the stage is shown, and whether the desk may show what the class must not see.

use std::time::Duration;

use egui::{ViewportCommand, ViewportId};

use crate::classroom::Message;
use crate::ui::devices::Monitors;
use crate::ui::keyboard;
use crate::ui::screens::classroom::live::Live;
use crate::ui::screens::classroom::stage::StageWindow;

/// Windows does not wake a window when a second screen becomes a mirror.
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Display {
    #[default]
    Off,
    /// Full screen, in place of the desk.
    ThisWindow,
    OwnWindow(StageWindow),
}

#[derive(Default)]
pub struct Screens {
    display: Display,
    monitors: Monitors,
    /// Answers and coming questions. They show unasked only where the room has a screen of its own.
    pub shows_notes: bool,
    /// Held while the stage is up.
    awake: Option<Box<dyn Send>>,
}

impl Screens {
    pub fn display(&self) -> Display {
        self.display
    }

    fn has_projector(&self) -> bool {
        self.monitors.projector().is_some()
    }

    pub fn best(&self) -> Display {
        let filling = |monitor| Display::OwnWindow(StageWindow::Filling { monitor });
        self.monitors.projector().map_or(Display::ThisWindow, filling)
    }

    pub fn set_display(&mut self, display: Display, live: &mut Live) {
        let context = live.outside.context.clone();
        let before = std::mem::replace(&mut self.display, display);
        if (before == Display::ThisWindow) != (display == Display::ThisWindow) {
            context.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Fullscreen(display == Display::ThisWindow));
        }
        if display == Display::Off {
            live.send(Message::Hold);
            self.awake = None;
        } else {
            self.awake.get_or_insert_with(|| live.outside.devices.keep_awake());
        }
        live.prompt = None;
        keyboard::drop_focus(&context);
        live.repaint();
    }

    pub fn bring_up_stage(&mut self, live: &mut Live) {
        if self.display == Display::Off {
            self.set_display(self.best(), live);
        }
    }

    /// Call it on every frame, before anything private is drawn.
    pub fn follow(&mut self, monitors: &Monitors, live: &mut Live) {
        if self.monitors != *monitors {
            let had_projector = self.has_projector();
            self.monitors = monitors.clone();
            // After any other change, the class may be looking at the desk.
            self.shows_notes = !had_projector && self.has_projector();
            if matches!(self.display, Display::OwnWindow(StageWindow::Filling { .. })) && self.display != self.best() {
                live.send(Message::Hold);
                self.set_display(self.best(), live);
            }
        }
        if self.shows_notes || matches!(self.display, Display::OwnWindow(_)) {
            live.outside.context.request_repaint_after(LOOK_AGAIN_AFTER);
        }
    }
}
