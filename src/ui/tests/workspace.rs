//! The teacher's side as a whole: its density, its memory, quizzes, groups, marking in any order, and the PIN.

use std::sync::Arc;

use egui::{Key, vec2};
use tempfile::tempdir;

use super::classroom::{open, stored};
use super::desktop::Desktop;
use super::term::marking;
use super::window::{Window, launch};
use crate::classroom::{Activity, Scores};
use crate::games::Level;
use crate::i18n::{Language, Words};
use crate::store::Pin;

const CLOSE: &str = "Close. Everything is saved.";

fn add_classes(window: &mut Window, pupils: usize) {
    window.click_all(&["Teacher", "Classes"]);
    window.see("No classes yet");
    let rows = [("P.2/1", "two"), ("P.5/1", "five")].map(|(class, family)| {
        let letter = |number: usize| char::from(b'A' + (number % 26) as u8).to_string().repeat(1 + number / 26);
        String::from_iter((1..=pupils).map(|number| format!("{number}\tChild {} {family}\t{class}\n", letter(number))))
    });
    window.paste(&format!("No.\tName\tClass\n{}", rows.concat()));
    window.click(&format!("Add {} rows", 2 * pupils));
}

#[test]
fn a_larger_window_shows_more_pupils_and_opens_where_the_teacher_was() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_home(folder.path());
    add_classes(&mut window, 35);
    window.click_all(&["Not now", "P.2/1", "P.5/1"]);
    drop(window);
    for (size, least) in [(vec2(1024.0, 600.0), 13), (vec2(1366.0, 768.0), 18), (vec2(1920.0, 1080.0), 28)] {
        let mut window = Window::sized(launch(folder.path()), size);
        window.click("Classes");
        let foot = window.place_of("No marks in this period yet. Press Quiz or Give.").top();
        let mut names = Vec::from_iter(
            window
                .shown()
                .into_iter()
                .filter(|(name, place)| name.ends_with("five") && place.bottom() <= foot)
                .map(|(name, _)| name),
        );
        names.dedup();
        assert!(names.len() >= least, "{} at {size}", names.len());
    }
}

#[test]
fn a_quiz_takes_five_presses_and_has_no_medals_places_or_entrants() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_home(folder.path());
    add_classes(&mut window, 3);
    window.click("Today");
    window.click_all(&["Classes", "P.2/1", "P.5/1", "Quiz", "Project"]);
    (0..5).for_each(|_| window.play_question(Words::plain(Language::English)));
    window.press(Key::Space);
    window.see("Hand in your papers");
    window.press(Key::Escape);
    window.click_all(&[CLOSE, "Today"]);
    window.see("3 to mark");
    window.click("Open");
    window.await_control("Absent");
    ["0", "1 2", "n"].into_iter().for_each(|line| window.enter(line));
    window.click("Scores");
    assert!(
        ["Gold", "ntrant", "Standings", "tie"].iter().all(|word| !window.shows(word)) && window.shows("Not handed in")
    );
    drop(window);
    let quiz = &stored(folder.path())[0];
    assert_eq!(
        (quiz.activity(), quiz.plan().level, quiz.header.title.as_deref()),
        (Activity::Quiz, Level::Two, Some("Quiz 1"))
    );
}

#[test]
fn papers_are_marked_in_any_order_and_a_refused_line_spoils_no_other() {
    let folder = tempdir().unwrap();
    let mut window = marking(folder.path(), &Arc::default(), 6, 10);
    ["1", "2 99", "1 2 3", "๖: 1-6", "0", "20: 3"].into_iter().for_each(|line| window.enter(line));
    assert!(
        window.shows("Not taken: “2 99”. This paper has no question 99. Type “2:”")
            && window.shows("no paper with the number 20")
    );
    window.paste("4: 1-4\r\n1-5\n\n2: 1 2\n");
    assert!(!window.shows("2 99"));
    drop(window);
    assert!(
        Scores::of(&stored(folder.path())[0])
            .standings
            .iter()
            .map(|one| (one.entrant.0, one.points))
            .eq((1..=6).zip((4..=9).rev()))
    );
}

#[test]
fn a_group_gets_its_own_work_and_a_weight_and_full_marks_change_a_total() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let mut window = marking(folder.path(), &desktop, 3, 10);
    ["0", "1 2", "1-5"].into_iter().for_each(|line| window.enter(line));
    window.click_all(&[CLOSE, "More", "New group…"]);
    window.await_control("Name of the group");
    window.press(Key::Escape);
    window.click_all(&["More", "New group…", "Name of the group"]);
    window.type_text("Team");
    window.click_all(&[
        "Child C · My class (no. 2)",
        "Child D · My class (no. 3)",
        "Save",
        "Give",
        "Unit 1 · Add up to 10",
        "Print and give",
        "Save…",
        "OK",
    ]);
    window.await_control("Absent");
    ["1", "0"].into_iter().for_each(|line| window.enter(line));
    window.click_all(&[CLOSE, "Gradebook"]);
    window.see("90.0");
    window.click_all(&["Team", "My class", "Full marks"]);
    window.enter("15");
    window.see("7.5");
    assert!(window.shows("12.0") && !window.shows("Add up to 10"));
    window.click_all(&["Set 18 Nov /10", "Does not count"]);
    window.see("not counted");
    window.until("no total", |window| (!window.shows("12.0")).then_some(()));
    window.click("Child C");
    window.see("Extra");
    assert!(window.shows("Does not count") && window.shows("9/10"));
}

#[test]
fn a_pin_guards_the_teachers_side_and_the_backups_and_forgetting_it_loses_nothing() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_home(folder.path());
    add_classes(&mut window, 2);
    window.click("Set a PIN");
    window.await_control("New PIN");
    ["2468", "2469"].into_iter().for_each(|pin| window.enter(pin));
    window.see("do not agree");
    window.click("The same again");
    window.press(Key::Backspace);
    window.enter("8");
    window.click_all(&["Lock", "Settings and keys"]);
    assert!(window.see("To back up or restore").contains("PIN") && !window.shows("Restore…"));
    drop(window);

    let mut window = open(folder.path(), &Arc::default());
    window.click("Teacher");
    (0..5).for_each(|_| window.enter("1111"));
    window.enter("2468");
    assert!(window.shows("Too many tries") && !window.shows("Classes"));
    window.wait(31.0);
    window.enter("๒๔๖๘");
    window.click_all(&["Classes", "Learn", "Teacher", "Forgot the PIN?"]);
    assert!(window.shows("teacher.pin") && !window.shows("Child"));
    std::fs::remove_file(Pin::path(folder.path())).unwrap();
    window.click("Teacher");
    window.see("Child B");
}
