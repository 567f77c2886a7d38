//! The real page in Chromium. `.ci/run` installs what this needs, and runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use egui::Key;
use tempfile::tempdir;

use super::window::Window;

#[test]
#[ignore = "needs Chromium, Node.js and playwright-core"]
fn a_pupil_joins_writes_a_sum_and_reloads_over_a_slow_network() {
    let folder = tempdir().unwrap();
    let mut window = Window::with_room(folder.path(), "2 9 7 2 9 -> 284");
    let door = window.door(folder.path());
    let mut script = Command::new("node");
    script.args(["tests/browser/play.js", &door.port.to_string(), &door.code.to_string()]);
    let mut pupils = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    for request in BufReader::new(pupils.stdout.take().unwrap()).lines() {
        match request.unwrap().as_str() {
            "start" => window.start_question(Key::Space),
            "ring" => window.ring(),
            other => drop(window.see(other.strip_prefix("see ").unwrap())),
        }
        writeln!(pupils.stdin.as_ref().unwrap(), "done").unwrap();
    }
    assert!(pupils.wait().unwrap().success());
}
