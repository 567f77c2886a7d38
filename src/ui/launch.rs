//! Reads the command line and opens the window.

use std::cell::Cell;
use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use eframe::{Error, Renderer};
use egui::{Vec2, vec2};

use super::app::{App, Launch};
use super::devices::Computer;
use super::network::Listening;
use super::theme::SMALLEST_WINDOW;
use crate::cli::{Status, complain, help, parse_game};
use crate::clock::Clock;
use crate::games::Game;
use crate::i18n::Language;
use crate::i18n::game_ids;
use crate::rules::Question;
use crate::store::default_folder;

#[derive(Parser)]
#[command(name = "lekreo", version, about = help().window_about())]
struct Arguments {
    #[arg(long, value_parser = parse_game, help = help().cli_game(game_ids()))]
    game: Option<Game>,
    #[arg(long, help = help().cli_question())]
    question: Option<String>,
    #[arg(long, value_name = "ADDRESS:PORT", help = help().cli_room())]
    room: Option<SocketAddr>,
    #[arg(long, env = "LEKREO_DATA_DIR", help = help().cli_data_dir())]
    data_dir: Option<PathBuf>,
    #[arg(long, ignore_case = true, hide_possible_values = true, help = help().cli_lang())]
    lang: Option<Language>,
}

/// The size that the window starts with, where the screen has room for it.
const FIRST_SIZE: Vec2 = vec2(1.125 * SMALLEST_WINDOW.x, 1.125 * SMALLEST_WINDOW.y);
/// A title bar and a taskbar together. No system says how much they take.
const BARS_HEIGHT: f32 = 80.0;

/// The program in English without a window of its own, for a benchmark to drive.
pub fn app_on_folder(context: &egui::Context, folder: PathBuf) -> impl eframe::App + use<> {
    app_for_a_benchmark(context, folder, None)
}

/// The same, as `--question` and `--room 127.0.0.1:0` open it.
pub fn app_with_room(context: &egui::Context, folder: PathBuf, question: Question) -> impl eframe::App + use<> {
    app_for_a_benchmark(context, folder, Some(question))
}

fn app_for_a_benchmark(context: &egui::Context, folder: PathBuf, question: Option<Question>) -> App {
    let system_language = Language::English;
    let clock = Clock::start();
    let devices = Arc::new(Computer::default());
    let listening = question.as_ref().map_or(Listening::Everywhere, |_| Listening::At((Ipv4Addr::LOCALHOST, 0).into()));
    App::new(
        context,
        Launch { folder, system_language, language: None, game: None, question, seed: 0, listening, clock, devices },
    )
}

/// The question, if any, or what is wrong with the arguments.
fn check(arguments: &Arguments) -> Result<Option<Question>, String> {
    let game = arguments.game.unwrap_or(Game::DEFAULT);
    if let Some(address) = arguments.room {
        if game.has_moves() {
            return Err(help().room_needs_formulas());
        }
        TcpListener::bind(address).map_err(|error| help().room_cannot_listen(format!("{address}: {error}")))?;
    }
    arguments
        .question
        .as_ref()
        .map(|text| Question::parse(game, text))
        .transpose()
        .map_err(|error| help().question_error(&error))
}

/// Whether the first window, with its top edge where centring puts it, ends above the taskbar. Sizes are in points.
fn fits_when_centred(monitor: Vec2) -> bool {
    monitor.x >= FIRST_SIZE.x && (monitor.y - FIRST_SIZE.y) / 2.0 >= BARS_HEIGHT
}

fn options(renderer: Renderer) -> eframe::NativeOptions {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("lekreo")
        .with_inner_size(FIRST_SIZE)
        // 1366×768 at 150 % leaves a height of 440.
        .with_min_inner_size(SMALLEST_WINDOW * 0.7)
        .with_clamp_size_to_monitor_size(true)
        .with_icon(super::logo::icon());
    eframe::NativeOptions { viewport, renderer, centered: true, ..Default::default() }
}

/// On a small screen the system lays the window out, since only it knows where the taskbar is.
fn fit_to_screen(created: &eframe::CreationContext) {
    let monitor = created.winit_window().and_then(|window| window.current_monitor());
    let size = monitor.map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
    if size.is_some_and(|size| !fits_when_centred(vec2(size.width, size.height))) {
        created.egui_ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
    }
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
    let question = match check(&arguments) {
        Ok(question) => question,
        Err(message) => {
            complain(&message);
            if cfg!(windows) {
                show_in_dialog(&message);
            }
            return Status::BadInput.into();
        }
    };
    let folder = arguments.data_dir.unwrap_or_else(default_folder);
    let has_opened = Cell::new(false);
    let open = |renderer| {
        let create: eframe::AppCreator = Box::new(|created| {
            has_opened.set(true);
            fit_to_screen(created);
            let launch = Launch {
                folder: folder.clone(),
                system_language: Language::of_system(),
                language: arguments.lang,
                game: arguments.game,
                question: question.clone(),
                seed: rand::random(),
                listening: arguments.room.map_or(Listening::Everywhere, Listening::At),
                clock: Clock::start(),
                devices: Arc::new(Computer::with_window(created)),
            };
            Ok(Box::new(App::new(&created.egui_ctx, launch)))
        });
        // winit panics where a system library is missing.
        catch_unwind(AssertUnwindSafe(|| eframe::run_native("Lekreo", options(renderer), create)))
    };
    let ending = open(Renderer::Glow);
    // Without OpenGL 2, Windows still has Direct3D 12, in software if need be.
    #[cfg(windows)]
    let ending = if has_opened.get() { ending } else { open(Renderer::Wgpu) };
    let (cause, advice) = match ending {
        Ok(Ok(())) => return Status::Done.into(),
        Ok(Err(error @ (Error::Winit(_) | Error::WinitEventLoop(_)))) => {
            // winit keeps the kind of the cause to itself.
            let lacks_library = error.to_string().contains("librar");
            (error.to_string(), if lacks_library { help().window_no_library() } else { help().window_no_display() })
        }
        Ok(Err(error)) => (error.to_string(), help().window_no_opengl()),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            let advice = if has_opened.get() {
                help().window_crashed()
            } else if cfg!(windows) {
                help().window_no_opengl()
            } else {
                help().window_no_library()
            };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_is_left_to_the_system_on_the_screens_of_school_computers() {
        let screens =
            [vec2(1366.0, 768.0), vec2(1920.0, 1080.0) / 1.5, vec2(1024.0, 1280.0), vec2(1920.0, 1080.0) / 1.25];
        assert_eq!(screens.map(fits_when_centred), [false, false, false, true]);
    }
}
