//! Reads the command line and opens the window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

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
    let arguments = Arguments::parse();
    let game = arguments.game.unwrap_or(Game::Level3);
    let question = match arguments.question.map(|text| Question::parse(game, &text)).transpose() {
        Ok(question) => question,
        Err(error) => {
            complain(&help().question_error(&error));
            return Status::BadInput.into();
        }
    };
    let launch = Launch {
        folder: arguments.data_dir.or_else(default_folder).unwrap_or_else(|| "lekreo-data".into()),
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
    match eframe::run_native("Lekreo", options, Box::new(|created| Ok(Box::new(App::new(&created.egui_ctx, launch))))) {
        Ok(()) => Status::Done.into(),
        Err(error) => {
            complain(&help().window_failed(error.to_string()));
            ExitCode::FAILURE
        }
    }
}
