//! The real window, driven through `egui_kittest`, with real files in a temporary folder.

mod playing;
mod screens;
mod window;
