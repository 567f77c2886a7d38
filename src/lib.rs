//! Lekreo: an exact referee and a solver for Fastmath (คิดเลขเร็ว), and the trainer built on them.

#![forbid(unsafe_code)]
// The layers under the window also serve it; the default build still finds what nothing uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod changes;
mod classroom;
mod cli;
mod clock;
mod coach;
mod course;
mod debrief;
mod editor;
mod exchange;
mod expr;
mod fonts;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod games;
mod host;
mod i18n;
mod live_room;
mod number;
mod practice;
mod rules;
mod run;
mod runner;
pub mod solver;
mod store;
mod typeset;
#[cfg(feature = "gui")]
mod ui;
mod view;
mod work;

#[doc(hidden)]
pub use cli::run as run_cli;
pub use expr::Span;
pub use games::{Game, Size, UnknownGame};
pub use rules::{Foul, Judgement, Legal, Limit, Question, QuestionError, Verdict, judge};
#[cfg(feature = "gui")]
#[doc(hidden)]
pub use ui::{app_on_folder, app_with_room, run as run_window};
