//! The real window, driven through `egui_kittest`, with real files in a temporary folder.

mod access;
mod accidents;
mod classics;
mod classroom;
mod coaching;
mod desktop;
mod playing;
mod reviewing;
mod screens;
mod splitting;
mod window;
