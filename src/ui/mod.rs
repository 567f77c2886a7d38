//! The window. It draws state and sends events; solving, loading and saving run on other threads.

mod app;
mod background;
mod backups;
mod closing;
mod commands;
mod devices;
mod digest;
mod fonts;
mod key_relay;
mod keyboard;
mod launch;
mod lock;
mod logo;
mod network;
mod outlook;
mod presence;
mod preview;
mod records;
mod saving;
mod screen;
mod screens;
mod settings_sheet;

mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod widgets;

pub use launch::{app_on_folder, app_with_room, run};

use crate::coach::Day;
use crate::formats::Motion;
use crate::i18n::{Language, Words};
use crate::practice::Moment;

/// What lies beyond the window.
#[derive(Clone)]
struct Outside {
    context: egui::Context,
    clock: crate::clock::Clock,
    storage: storage::StorageHandle,
    network: network::Network,
    devices: std::sync::Arc<dyn devices::Devices>,
}

/// What every screen and widget needs to draw one frame.
#[derive(Clone, Copy)]
struct Look {
    colours: &'static theme::Palette,
    language: Language,
    words: Words,
    motion: Motion,
    now: Moment,
    today: Day,
}

impl Look {
    fn new(context: &egui::Context, language: Language, now: Moment, today: Day) -> Self {
        Self {
            colours: theme::palette(context.theme()),
            language,
            words: Words::for_window(language),
            motion: theme::motion(context),
            now,
            today,
        }
    }

    /// How far to show a movement that has come this far, from 0 to 1. With reduced motion it is over once it has begun.
    fn moved(self, progress: f32) -> f32 {
        if self.motion == Motion::Reduced { 1.0 } else { progress }
    }
}
