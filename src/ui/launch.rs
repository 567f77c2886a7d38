//! Reads the command line and opens the window.

use std::cell::Cell;
use std::io::IsTerminal;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use eframe::Error;

use super::app::{App, Launch};
use super::devices::Computer;
use super::theme::SMALLEST_WINDOW;
use crate::cli::{Status, complain, help, parse_game};
use crate::i18n::Language;
use crate::rules::{Game, Question};
use crate::store::default_folder;

#[derive(Parser)]
#[command(name = "lekreo", version, about = help().window_about())]
struct Arguments {
    #[arg(long, value_parser = parse_game, help = help().cli_game())]
    game: Option<Game>,
    #[arg(long, help = help().cli_question())]
    question: Option<String>,
    #[arg(long, env = "LEKREO_DATA_DIR", help = help().cli_data_dir())]
    data_dir: Option<PathBuf>,
    #[arg(long, ignore_case = true, hide_possible_values = true, help = help().cli_lang())]
    lang: Option<Language>,
}

/// The program in English without a window of its own, for a benchmark to drive.
pub fn app_on_folder(context: &egui::Context, folder: PathBuf) -> impl eframe::App + use<> {
    let (system_language, devices) = (Language::English, Arc::new(Computer));
    App::new(context, Launch { folder, system_language, language: None, game: None, question: None, seed: 0, devices })
}

/// Runs `lekreo` with this process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // On Windows this program has no console.
        if cfg!(windows) {
            show_in_dialog(&error.to_string());
        }
        error.exit()
    });
    let game = arguments.game.unwrap_or(Game::Level3);
    let question = match arguments.question.map(|text| Question::parse(game, &text)).transpose() {
        Ok(question) => question,
        Err(error) => {
            complain(&help().question_error(&error));
            if cfg!(windows) {
                show_in_dialog(&help().question_error(&error));
            }
            return Status::BadInput.into();
        }
    };
    let launch = Launch {
        folder: arguments.data_dir.unwrap_or_else(default_folder),
        system_language: Language::of_system(),
        language: arguments.lang,
        game: arguments.game,
        question,
        seed: rand::random(),
        devices: Arc::new(Computer),
    };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("lekreo")
        .with_inner_size(SMALLEST_WINDOW * 1.125)
        .with_min_inner_size(SMALLEST_WINDOW * 0.75)
        .with_clamp_size_to_monitor_size(true)
        .with_icon(super::top_bar::icon());
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let has_opened = Cell::new(false);
    let create: eframe::AppCreator = Box::new(|created| {
        has_opened.set(true);
        Ok(Box::new(App::new(&created.egui_ctx, launch)))
    });
    // winit panics where a system library is missing.
    let (cause, advice) = match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Lekreo", options, create))) {
        Ok(Ok(())) => return Status::Done.into(),
        Ok(Err(error @ (Error::Winit(_) | Error::WinitEventLoop(_)))) => {
            // winit keeps the kind of the cause to itself.
            let lacks_library = error.to_string().contains("librar");
            (error.to_string(), if lacks_library { help().window_no_library() } else { help().window_no_display() })
        }
        Ok(Err(error)) => (error.to_string(), help().window_no_opengl()),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            let advice = if has_opened.get() { help().window_crashed() } else { help().window_no_library() };
            (cause.unwrap_or_default().to_owned(), advice)
        }
    };
    let message = format!("{advice}\n\n{}", help().window_cause(cause));
    complain(&message);
    // Started from a menu or by a double click, it has no terminal to be read in.
    if !std::io::stderr().is_terminal() {
        show_in_dialog(&message);
    }
    ExitCode::FAILURE
}

fn show_in_dialog(message: &str) {
    rfd::MessageDialog::new().set_title("Lekreo").set_description(message).show();
}
