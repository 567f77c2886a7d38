//! Lekreo: an exact referee and a solver for Fastmath (คิดเลขเร็ว), and the trainer built on them.

#![forbid(unsafe_code)]
// The layers under the window also serve it; the default build still finds what nothing uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// What also builds for WebAssembly is the core, which has no files, clock or system randomness there.
mod changes;
mod classroom;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod clock;
mod coach;
mod course;
mod debrief;
mod editor;
#[cfg(not(target_family = "wasm"))]
mod exchange;
mod expr;
#[cfg(not(target_family = "wasm"))]
mod fonts;
mod formats;
#[cfg(all(any(fuzzing, test), not(target_family = "wasm")))]
pub mod fuzzing;
mod games;
mod homework;
#[cfg(not(target_family = "wasm"))]
mod host;
mod i18n;
#[cfg(not(target_family = "wasm"))]
mod live_room;
mod number;
mod phone;
mod practice;
mod rules;
mod run;
#[cfg(not(target_family = "wasm"))]
mod runner;
pub mod solver;
#[cfg(not(target_family = "wasm"))]
mod store;
#[cfg(test)]
mod tests;
mod typeset;
#[cfg(feature = "gui")]
mod ui;
mod view;
mod work;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run as run_cli;
pub use expr::Span;
pub use games::{Game, Size, UnknownGame};
#[doc(hidden)]
pub use phone::{Phone, run_task};
pub use rules::{Foul, Judgement, Legal, Limit, Question, QuestionError, Verdict, judge};
#[cfg(feature = "gui")]
#[doc(hidden)]
pub use ui::{app_on_folder, app_with_room, run as run_window};
