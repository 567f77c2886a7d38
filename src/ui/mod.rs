//! The window. It draws state and sends events; solving, loading and saving run on other threads.

mod app;
mod devices;
mod digest;
mod fonts;
mod job;
mod keyboard;
mod launch;
mod records;
mod saving;
mod screens;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod widgets;

pub use launch::{app_on_folder, run};

use crate::i18n::{Language, Words};
use crate::practice::Moment;

/// What lies beyond the window.
#[derive(Clone)]
struct Outside {
    context: egui::Context,
    clerk: storage::Clerk,
    devices: std::sync::Arc<dyn devices::Devices>,
}

/// What every screen and widget needs to draw one frame.
#[derive(Clone, Copy)]
struct Look {
    colours: &'static theme::Palette,
    language: Language,
    words: Words,
    now: Moment,
}

impl Look {
    fn new(context: &egui::Context, language: Language) -> Self {
        let now = Moment::try_from_secs_f64(context.input(|input| input.time)).unwrap_or_default();
        Self { colours: theme::palette(context.theme()), language, words: Words::for_window(language), now }
    }
}
