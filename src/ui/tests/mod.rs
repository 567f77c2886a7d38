//! The real window, driven through `egui_kittest`, with real files in a temporary folder.

mod access;
mod accidents;
mod browser;
mod classics;
mod classroom;
mod clocks;
mod coaching;
mod course;
mod desktop;
mod equipment;
mod facts;
mod legibility;
mod lists;
mod live_room;
mod owners;
mod painter;
mod playing;
mod reviewing;
mod screens;
mod snapshots;
mod splitting;
mod term;
mod tour;
mod window;
