//! The real page in Chromium. `.ci/run` installs what this needs, and runs it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, PoisonError};

use egui::Key;
use tempfile::tempdir;

use super::classroom::open;
use super::desktop::Desktop;
use super::live_room::{connect, first_class};
use super::window::Window;
use crate::games::Game;
use crate::phone::tests::site::ONE_BROWSER;

/// Runs a script of `tests/browser`, and does for the teacher what it asks.
fn play(script: &str, mut window: Window, folder: &Path) {
    let _turn = ONE_BROWSER.lock().unwrap_or_else(PoisonError::into_inner);
    let door = window.door(folder);
    let mut node = Command::new("node");
    node.args([format!("tests/browser/{script}.js"), door.port.to_string(), door.code.to_string()]);
    let mut pupils = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    for request in BufReader::new(pupils.stdout.take().unwrap()).lines() {
        let request = request.unwrap();
        match request.split_once(' ').unwrap_or((&request, "")) {
            ("start", _) => window.start_question(Key::Space),
            ("ring", _) => window.ring(),
            ("leave", "the stage") => window.press(Key::Escape),
            ("wait", seconds) => window.wait(seconds.parse().unwrap()),
            ("click", "the class") => window.click(&first_class(folder)),
            ("click", name) => window.click(name),
            ("see", text) => drop(window.see(text)),
            _ => panic!("the teacher cannot {request}"),
        }
        writeln!(pupils.stdin.as_ref().unwrap(), "done").unwrap();
    }
    assert!(pupils.wait().unwrap().success());
}

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn a_pupil_joins_writes_a_sum_and_reloads_over_a_slow_network() {
    let folder = tempdir().unwrap();
    play("play", Window::with_room(folder.path(), "2 9 7 2 9 -> 284"), folder.path());
}

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn pupils_find_the_room_and_their_names_however_they_type_them() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    connect(&desktop);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Classes"]);
    window.see("No classes yet");
    window.paste("1. Ann\n2. Bee\n3. Cy\n4. Dee\n5. Eve\n6. Fay\n7. Gus\n8. Hal\n9. Ivy\n10. ด.ญ.น้ำผึ้ง ปั้นฟื้นผู้ดี\n");
    window.click_all(&["Add 10 rows", "Today", "Project", "Room"]);
    play("joining", window, folder.path());
}

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn the_visible_tab_has_the_seat_and_a_pupil_who_loses_the_wifi_is_told_and_not_blamed() {
    let folder = tempdir().unwrap();
    play("connection", Window::with_room(folder.path(), "9 8 7 6 -> 54"), folder.path());
}

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn a_double_tap_gives_nothing_up_and_takes_no_hint() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    connect(&desktop);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Library", "Question sets"]);
    window.await_control("Level 3 (Secondary 1–6)");
    window.click("Level 3 (Secondary 1–6)");
    window.paste("2 9 7 2 9 = 284\n9 8 7 6 = 54\n");
    window.click_all(&["Add 2 rows", "Give", "On devices, at their own pace", "Give"]);
    play("own_pace", window, folder.path());
}

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn the_keys_of_the_longest_questions_fit_the_smallest_phones() {
    for (game, question) in [(Game::Countdown, "100 75 50 25 6 3 -> 952"), (Game::Sequence, "1 2 3 4 5 6 7 8 9 -> 100")]
    {
        let folder = tempdir().unwrap();
        play("keys", Window::with_room_for(folder.path(), game, question), folder.path());
    }
}

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn a_lesson_on_a_phone_ends_with_its_stars() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    connect(&desktop);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Library", "Give", "On devices, at their own pace", "Give"]);
    play("lesson", window, folder.path());
}
