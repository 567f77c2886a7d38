//! The window. It draws state and sends events; solving, loading and saving run on other threads.

mod app;
mod fonts;
mod job;
mod keyboard;
mod launch;
mod screens;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod widgets;

pub use launch::run;

use crate::i18n::{Language, Words};
use crate::practice::Moment;

/// What every screen and widget needs to draw one frame.
#[derive(Clone, Copy)]
struct Look {
    colours: &'static theme::Palette,
    language: Language,
    words: Words,
    now: Moment,
}
