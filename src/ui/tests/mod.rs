//! The real window, driven through `egui_kittest`, with real files in a temporary folder.

mod classroom;
mod desktop;
mod playing;
mod screens;
mod window;
