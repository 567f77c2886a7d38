//! A date that is wrong, a folder that comes and goes, damaged files, work that fails, and backups.

use std::fs;
use std::sync::Arc;

use egui::Key;
use tempfile::tempdir;

use super::classroom::open;
use super::desktop::Desktop;
use super::window::{Window, launch, on_disk};
use crate::coach::tests::attempt;
use crate::formats::Theme;
use crate::games::Game;
use crate::store::SettingsFile;
use crate::store::tests::Journal;
use crate::ui::background::runner;

#[test]
fn attempts_from_a_clock_that_jumped_back_or_far_ahead_are_all_there() {
    let folder = tempdir().unwrap();
    for (id, days) in [(1, 0), (2, -20_458), (3, 2_000_000), (4, -60_000), (5, 1)] {
        Journal::new(folder.path()).add(attempt(&format!("1 2 3 4 = {}", 10 + id), "1+2+3+4", id, days)).unwrap();
    }
    let mut window = Window::at_practise(folder.path());
    window.click("Progress");
    window.see("What to do next");
    window.click("History");
    (11..=15).for_each(|target| _ = window.await_control(&format!("Open 1 2 3 4 -> {target}")));
    ["Profiles", "Learn", "Mixed practice"].into_iter().for_each(|name| window.click(name));
    window.see("Clock: ");
}

#[test]
fn what_could_not_be_saved_is_saved_by_itself_once_the_folder_is_fixed() {
    let folder = tempdir().unwrap();
    let blocked = folder.path().join("ข้อมูล");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut window = Window::on_question(&blocked, Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)^2+1");
    window.press(Key::Enter);
    window.see("Nothing can be saved");
    fs::remove_file(&blocked).unwrap();
    assert!(window.until("the attempt", |_| on_disk(&blocked).pop()).scores());
    window.until("an end to the warning", |window| (!window.shows("Nothing can be saved")).then_some(()));
}

#[test]
fn a_setting_that_was_refused_is_saved_later_and_the_warning_ends() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("settings.lock");
    fs::create_dir(&obstacle).unwrap();
    let mut window = Window::at_practise(folder.path());
    ["Settings and keys", "Dark colours", "Close"].into_iter().for_each(|name| window.click(name));
    window.see("Nothing can be saved");
    fs::remove_dir(&obstacle).unwrap();
    window.until("an end to the warning", |window| (!window.shows("Nothing can be saved")).then_some(()));
    assert_eq!(SettingsFile::new(folder.path()).load().0.theme, Some(Theme::Dark));
}

#[test]
fn settings_past_their_limits_are_named_and_the_game_is_dealt() {
    let folder = tempdir().unwrap();
    let settings = include_str!("../../../tests/cases/accidents/settings-up-to-65535.ron");
    fs::write(folder.path().join("settings.ron"), settings).unwrap();
    let mut window = Window::open(launch(folder.path()));
    window.see("classics.up_to");
    ["OK", "Games", "Play 1 to 9"].into_iter().for_each(|name| window.click(name));
    window.see("Question: ");
}

#[test]
fn work_that_panics_or_gives_nothing_is_reported_and_nothing_waits_for_it() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    for work in [|| panic!("as a fault in the solver would"), || None::<()>] {
        window.click("Play");
        let _job = runner(&window.harness.ctx).run_here(move |_| work());
        window.see("could not finish");
        window.click("OK");
        assert!(!window.shows("could not finish") && !window.shows("Thinking"));
    }
}

#[test]
fn a_contest_whose_file_is_gone_is_brought_back_at_the_start() {
    let folder = tempdir().unwrap();
    let log = include_str!("../../../tests/fixtures/v1/contests/0000000000c0ffee.ron");
    let contests = folder.path().join("contests");
    fs::create_dir(&contests).and_then(|()| fs::write(contests.join("0000000000c0ffee.ron.spare"), log)).unwrap();
    let mut window = Window::open(launch(folder.path()));
    window.see("has brought it back from its spare copy");
    ["OK", "Look around first", "Teacher", "Open"].into_iter().for_each(|name| window.click(name));
    window.see("สมชาย");
    assert_eq!(fs::read_to_string(contests.join("0000000000c0ffee.ron")).unwrap(), log);
}

#[test]
fn a_backup_from_the_settings_is_restored_on_another_computer() {
    let [old, new, stick] = [(); 3].map(|()| tempdir().unwrap());
    let desktop = Arc::<Desktop>::default();
    Journal::new(old.path()).add(attempt("1 2 3 4 = 10", "1+2+3+4", 1, 0)).unwrap();
    desktop.choose(&[&stick.path().join("ป.4.zip")]);
    for (folder, button, news) in [(&old, "Back up…", "Saved as"), (&new, "Restore…", "Came in: 1 attempt.")] {
        let mut window = open(folder.path(), &desktop);
        ["Settings and keys", button].into_iter().for_each(|name| window.click(name));
        window.see(news);
    }
    assert_eq!(on_disk(new.path()), on_disk(old.path()));
}
