//! A computer that sleeps, a clock that is wrong, and a folder that comes and goes.

use egui::Key;
use tempfile::tempdir;

use super::window::{Window, on_disk};
use crate::coach::tests::attempt;
use crate::rules::Game;
use crate::store::tests::Journal;

#[test]
fn a_sleep_in_mid_round_costs_no_time_is_no_aid_and_is_explained() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)");
    window.wait(12.0);
    window.sleep(8.0 * 3_600.0);
    assert!(window.shows("The computer slept") && !window.shows("Question: "));
    window.press(Key::Enter);
    assert_eq!(window.see("Clock: "), "Clock: 18");
    window.type_text("^2+1");
    window.press(Key::Enter);
    window.see("Exact!");
    let saved = &on_disk(folder.path())[0];
    assert_eq!((saved.millis / 1_000, saved.pauses, saved.scores()), (12, 0, true));
}

#[test]
fn a_sleep_stops_the_stage_without_a_bell() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_home(folder.path());
    ["Project for a class", "Start"].into_iter().for_each(|name| window.click(name));
    window.see("Clock: ");
    window.wait(8.5);
    let clock = window.see("Clock: ");
    window.sleep(600.0);
    assert!(window.shows("The computer slept") && window.shows(&clock));
    window.press(Key::Space);
    assert!(window.shows("Question: ") && window.shows(&clock));
}

#[test]
fn attempts_from_a_clock_that_jumped_back_or_far_ahead_are_all_there() {
    let folder = tempdir().unwrap();
    for (id, days) in [(1, 0), (2, -20_458), (3, 2_000_000), (4, -60_000), (5, 1)] {
        Journal::new(folder.path()).add(attempt(&format!("1 2 3 4 = {}", 10 + id), "1+2+3+4", id, days)).unwrap();
    }
    let mut window = Window::at_home(folder.path());
    window.click("Review");
    window.see("Level 1 · 4 digits");
    window.click("History");
    (11..=15).for_each(|target| _ = window.await_control(&format!("Open 1 2 3 4 -> {target}")));
    ["Profiles", "Coach", "Practise", "Today’s practice"].into_iter().for_each(|name| window.click(name));
    window.see("Clock: ");
}

#[test]
fn what_could_not_be_saved_is_saved_by_itself_once_the_folder_is_mended() {
    let folder = tempdir().unwrap();
    let blocked = folder.path().join("ข้อมูล");
    std::fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut window = Window::on_question(&blocked, Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)^2+1");
    window.press(Key::Enter);
    window.see("Nothing can be saved");
    std::fs::remove_file(&blocked).unwrap();
    assert!(window.until("the attempt", |_| on_disk(&blocked).pop()).scores());
    window.until("an end to the warning", |window| (!window.shows("Nothing can be saved")).then_some(()));
}
