use std::path::Path;
use std::sync::Arc;

use calamine::{Data, Reader};
use egui::{Key, Modifiers, vec2};
use tempfile::tempdir;

use super::desktop::Desktop;
use super::window::{Window, launch, on_disk};
use crate::coach::tests::{FIRST_DAY, attempt};
use crate::coach::{Attempt, Day, Outcome, Rung};
use crate::rules::FoulCode;
use crate::store::tests::Journal;
use crate::ui::app::Launch;

/// On five attempts of the last ten days.
fn reviewing(folder: &Path) -> (Window, Arc<Desktop>) {
    let yesterday = Day::of(&crate::clock::TestClock::new().clock.date()).0 - FIRST_DAY.0 - 1;
    let mut journal = Journal::new(folder);
    for attempt in [
        attempt("9876=54", "9*6*(8-7)", 1, yesterday - 9),
        Attempt { hints: vec![Rung::Reach, Rung::Idea], ..attempt("1234=50", "(3+4)^2-1", 2, yesterday - 9) },
        Attempt { millis: 29_000, ..attempt("12345=100", "(1*2+3)*4*5", 3, yesterday) },
        Attempt { fouls: vec![FoulCode::NotWhole; 2], ..attempt("8471=59", "8*7+1/4", 4, yesterday) },
        attempt("1234=50", "(3+4)^2+1", 5, yesterday),
    ] {
        journal.add(attempt).unwrap();
    }
    let desktop = Arc::new(Desktop::default());
    let mut window = Window::sized(Launch { devices: desktop.clone(), ..launch(folder) }, vec2(1024.0, 2000.0));
    window.click("Look around first");
    window.click("Progress");
    window.see("More figures");
    (window, desktop)
}

fn listed(window: &Window) -> Vec<String> {
    window
        .shown()
        .iter()
        .filter_map(|(name, _)| Some(name.strip_prefix("Open ")?.split("-> ").nth(1)?.to_owned()))
        .collect()
}

#[test]
fn every_plot_leads_to_the_attempts_that_it_counted() {
    let folder = tempdir().unwrap();
    let (mut window, _) = reviewing(folder.path());
    assert!(!window.shows("Scored"));
    window.reveal("More figures");
    window.click("More figures");
    window.wait(1.0);
    assert!(window.place_of("By level and size").bottom() < 1400.0, "it scrolls into sight");
    for (mark, targets) in [
        (": 50% (1/2)", &["54", "50"][..]),
        (": 29.0 s", &["100"]),
        ("A power, then adjust: 0% (0/1)", &["50"]),
        ("Result not whole: 1 attempt", &["59"]),
        ("9–12 s: 1 attempt", &["54"]),
        (": 3 attempts", &["100", "59", "50"]),
    ] {
        let name = window.see(mark);
        window.reveal(&name);
        window.click(&name);
        window.see("Show all");
        assert_eq!(listed(&window).into_iter().rev().collect::<Vec<_>>(), targets, "{mark}");
        window.click("Overview");
    }
}

#[test]
fn the_history_is_filtered_and_searched() {
    let folder = tempdir().unwrap();
    let (mut window, _) = reviewing(folder.path());
    window.click("History");
    assert_eq!(listed(&window), ["50", "59", "100", "50", "54"]);
    for (menu, entry, targets) in [
        ("Game, level", "Level 2", &[][..]),
        ("Digits", "5 digits", &["100"]),
        ("Result", "Missed", &["59", "50"]),
        ("Technique", "Make a 1", &["100", "54"]),
        ("Date", "Last 7 days", &["50", "59", "100"]),
    ] {
        window.click(menu);
        window.click(entry);
        assert_eq!(listed(&window), targets, "{entry}");
        window.click("Show all");
    }
    window.click("Search by digits or target");
    window.type_text("๗ ๘");
    assert_eq!(listed(&window), ["59", "54"]);
    window.type_text("x");
    window.see("Search with digits");
}

#[test]
fn an_attempt_opens_with_its_fix_and_is_starred_deleted_restored_and_tried_again() {
    let folder = tempdir().unwrap();
    let (mut window, _) = reviewing(folder.path());
    ["History", "Result", "Near miss", "Open 1 2 3 4 -> 50"].into_iter().for_each(|name| window.click(name));
    window.see("Nearly! Just change − to +");
    assert!(window.shows("(3+4)^2-1=48") && window.shows("Hints: a first look, the idea") && window.shows("10.0 s"));
    window.click("Other ways");
    window.click("Star");
    window.click("Delete");
    window.see("No attempt matches");
    ["Playing as My profile", "Add or manage profiles…", "History"].into_iter().for_each(|name| window.click(name));
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.click("Open 1 2 3 4 -> 50");
    window.await_control("Starred");
    window.click("Try again");
    window.type_text("(3+4)^2+1");
    window.press(Key::Enter);
    window.see("Exact!");
    window.wait(1.0);
    window.click("Back");
    window.see("(3+4)^2-1=48");
    assert_eq!(on_disk(folder.path()).pop().unwrap().outcome, Outcome::Exact);
    drop(window);

    let mut window = Window::open(launch(folder.path()));
    ["Progress", "History", "Starred only"].into_iter().for_each(|name| window.click(name));
    assert!(listed(&window) == ["50"] && window.shows("(3+4)^2-1"));
}

#[test]
fn profiles_keep_pupils_apart_and_travel_as_a_file() {
    let folder = tempdir().unwrap();
    let stick = tempdir().unwrap();
    let (mut window, desktop) = reviewing(folder.path());
    ["Playing as My profile", "Add or manage profiles…", "A pupil’s name"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.type_text("นก");
    window.press(Key::Enter);
    window.await_control("Play as นก");
    window.type_text("นก");
    window.press(Key::Enter);
    window.see("Another profile has this name");
    ["More for My profile", "Rename"].into_iter().for_each(|name| window.click(name));
    window.press_with(Modifiers::COMMAND, Key::A);
    window.type_text("Ann");
    window.click("Save name");
    window.await_control("Play as Ann");
    assert!(window.shows("50%") && window.shows("19.5 s"), "{:#?}", window.shown());

    desktop.choose(&[&stick.path().join("ann.lekreo")]);
    ["More for Ann", "Save for another computer…"].into_iter().for_each(|name| window.click(name));
    window.see("Saved as");
    ["More for Ann", "Remove…"].into_iter().for_each(|name| window.click(name));
    window.see("all its attempts (5)");
    ["Keep it", "More for Ann", "Remove…", "Remove"].into_iter().for_each(|name| window.click(name));
    window.see("You are now playing as นก");
    ["Practise", "Play"].into_iter().for_each(|name| window.click(name));
    window.watch_draw(crate::games::Game::Level1);
    window.click("Give up");
    window.see("Not answered");
    drop(window);

    let mut window = Window::open(Launch { devices: desktop, ..launch(folder.path()) });
    ["Progress", "History"].into_iter().for_each(|name| window.click(name));
    window.see("1 attempt");
    ["Profiles", "Import a profile…"].into_iter().for_each(|name| window.click(name));
    window.see("5 attempts were added to Ann");
    window.click("Import a profile…");
    window.see("Nothing new");
    ["Play as Ann", "History"].into_iter().for_each(|name| window.click(name));
    window.see("5 attempts");
}

#[test]
fn the_attempts_in_view_are_saved_as_csv_and_xlsx() {
    let folder = tempdir().unwrap();
    let stick = tempdir().unwrap();
    let (mut window, desktop) = reviewing(folder.path());
    ["History", "Result", "Missed"].into_iter().for_each(|name| window.click(name));
    for (entry, name) in [("CSV table", "a.csv"), ("Excel workbook (xlsx)", "a.xlsx")] {
        desktop.choose(&[&stick.path().join(name)]);
        window.click("Save as…");
        window.click(entry);
        window.see(name);
    }
    let text = std::fs::read_to_string(stick.path().join("a.csv")).unwrap();
    assert_eq!(text.lines().count(), 3);
    assert!(
        text.contains(" 12:00:02,My profile,Level 1,1 2 3 4,50,'(3+4)^2-1,2 away,2,0,10,with help,2,,'(3+4)^2+1,"),
        "{text}"
    );
    let sheet = calamine::open_workbook_auto(stick.path().join("a.xlsx")).unwrap().worksheet_range("History").unwrap();
    assert!(matches!(sheet[(2, 0)], Data::DateTime(_)));
    assert_eq!([&sheet[(2, 4)], &sheet[(2, 5)]], [&Data::Float(59.0), &Data::String("8*7+1/4".to_owned())]);
}
