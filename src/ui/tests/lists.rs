//! Importing into the school, and going up a year.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers};
use tempfile::tempdir;

use super::classroom::open;
use super::desktop::Desktop;
use super::tour::{FULL_HD, tour};
use super::window::Window;
use crate::classroom::{Pupil, PupilId, School};
use crate::store::Archive;

fn case(name: &str) -> PathBuf {
    Path::new("tests/cases/imports").join(name)
}

fn at_classes(folder: &Path) -> (Window, Arc<Desktop>) {
    let desktop = Arc::<Desktop>::default();
    let mut window = open(folder, &desktop);
    window.click_all(&["Teacher", "Classes"]);
    window.until("the classes", |window| window.control("Import a file…").or(window.control("Pupils")));
    if window.control("Pupils").is_some() {
        window.click("Pupils");
    }
    (window, desktop)
}

/// At the preview of a case.
fn importing(folder: &Path, name: &str) -> Window {
    let (mut window, desktop) = at_classes(folder);
    desktop.choose(&[&case(name)]);
    window.click("Import a file…");
    window.see("Check before adding");
    window
}

/// Closes the window.
fn stored(window: Window, folder: &Path) -> School {
    drop(window);
    Archive::new(folder).read().school
}

fn import(folder: &Path, name: &str) -> School {
    let mut window = importing(folder, name);
    window.press(Key::Enter);
    window.await_control("Add a pupil");
    stored(window, folder)
}

fn named<'a>(school: &'a School, name: &str) -> (&'a PupilId, &'a Pupil) {
    school.pupils.iter().find(|(_, pupil)| pupil.name.contains(name)).unwrap()
}

fn classes(school: &School) -> Vec<String> {
    let class = |(class, size): (Option<String>, usize)| format!("{} {size}", class.as_deref().unwrap_or("left"));
    school.classes().into_iter().map(class).collect()
}

#[test]
fn two_lists_that_are_numbered_from_1_keep_both_classes() {
    let folder = tempdir().unwrap();
    let (mut window, _) = at_classes(folder.path());
    for rows in ["1,Ann Apple,P4/1\n2,Bo Berry,P4/1", "1,Cy Cherry,P4/2\n2,Di Date,P4/2"] {
        window.paste(&format!("Student No.,Name,Class\n{rows}"));
        window.click("Add 2 rows");
    }
    assert_eq!(classes(&stored(window, folder.path())), ["P4/1 2", "P4/2 2"]);
}

#[test]
fn a_reused_id_is_asked_about_and_changes_nothing_without_an_answer() {
    let folder = tempdir().unwrap();
    let before = import(folder.path(), "again/reused-id-before.csv");
    let mut window = importing(folder.path(), "again/reused-id-after.csv");
    window.press(Key::Enter);
    assert!(window.shows("1 to decide · 3 the same") && window.shows("This id belongs to a pupil with another name"));
    window.press(Key::Enter);
    window.await_control("Add a pupil");
    assert_eq!(stored(window, folder.path()), before);

    let mut window = importing(folder.path(), "again/reused-id-after.csv");
    window.click_all(&["Next: who is who", "Who is this?", "A new pupil, with no marks yet", "Add 1 pupil"]);
    let after = stored(window, folder.path());
    assert_eq!((after.pupils.len(), named(&after, "กล้า")), (5, named(&before, "กล้า")));
}

#[test]
fn a_team_stays_in_its_class_unless_the_teacher_moves_it() {
    let folder = tempdir().unwrap();
    import(folder.path(), "again/team-before.csv");
    let mut window = importing(folder.path(), "again/team-after.csv");
    window.click("Next: who is who");
    assert!(window.shows("2 the same") && window.shows("Change nothing"));
    window.click("Move them to team-after");
    window.see("Class: ป.4/1 → team-after");
    window.click("Change 2 pupils");
    assert_eq!(classes(&stored(window, folder.path())), ["ป.4/1 2", "team-after 2"]);
}

#[test]
fn rows_that_are_hidden_or_were_taken_for_a_header_can_be_put_back() {
    let folder = tempdir().unwrap();
    let mut window = importing(folder.path(), "lists/hidden-row.xlsx");
    assert!(window.shows("Hidden in the file") && window.shows("Add 4 rows"));
    window.click_all(&["Put back", "Add 5 rows"]);
    window.paste("เอ\nด.ช.บี ดี\nด.ช.ซี ดี");
    window.see("taken for headings");
    window.click_all(&["Put back", "Add 3 rows"]);
    assert_eq!(classes(&stored(window, folder.path())), ["ป.4/1 5", "My class 3"]);
}

#[test]
fn the_new_year_is_shown_first_and_can_be_taken_back_after_a_restart() {
    for (name, expected) in [
        ("again/new-year.csv", &["ป.1/1 1", "ป.3/1 1", "left 1"][..]),
        ("again/new-year-rooms.xlsx", &["ป.5/1 2", "ป.5/6 2"]),
    ] {
        let folder = tempdir().unwrap();
        let before = import(folder.path(), name);
        let (mut window, _) = at_classes(folder.path());
        window.click_all(&["More", "All classes go up a year…", "Go up a year"]);
        window.click_all(&["More", "All classes go up a year…"]);
        window.see("have gone up before");
        window.press(Key::Enter);
        assert_eq!(classes(&stored(window, folder.path())), expected);
        let (mut window, _) = at_classes(folder.path());
        window.click_all(&["More", "Go back to last year’s classes…", "Go back a year"]);
        assert_eq!(stored(window, folder.path()), before);
    }
}

#[test]
fn a_class_cannot_go_up_into_one_that_stays() {
    let folder = tempdir().unwrap();
    let (mut window, _) = at_classes(folder.path());
    window.paste("Name,Class\nAnn,P4/1\nBo,Club 2");
    window.click_all(&["Add 2 rows", "More", "All classes go up a year…"]);
    for (name, can_go) in [("club 2", false), ("", false), ("P5/3", true)] {
        window.click("New name of P4/1");
        window.press_with(Modifiers::COMMAND, Key::A);
        window.press(Key::Backspace);
        window.type_text(name);
        window.press(Key::Enter);
        assert_eq!(
            (window.shows("Where does each class go?"), window.control("Go up a year").is_some()),
            (true, can_go)
        );
    }
    window.click("Go up a year");
    assert_eq!(classes(&stored(window, folder.path())), ["P5/3 1", "Club 2 1"]);
}

#[test]
fn snapshots() {
    tour("lists", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.click(&[words.welcome_look_around(), words.nav_teacher(), words.section_classes()]);
        tour.window.await_control(&words.import_file());
        tour.window.paste(
            "เลขที่,เลขประจำตัว,สมาชิก,ชั้น,สถานะ\n1,7101,เด็กชายกล้า สมมุติ,ป.4/1\n2,7102,เด็กหญิงแก้ว สมมุติ,ป.4/1\n\
             3,7109,เด็กชายดิน สมมุติ,ป.4/1,ย้ายออก\n3,7103,เด็กชายต้น สมมุติ,ป.4/1\n1,7104,เด็กหญิงฝน สมมุติ,อ.3/1\n\
             1,7105,เด็กชายน้ำ สมมุติ,ป.6/1\n1,7106,เด็กหญิงเมฆ สมมุติ,ชุมนุมคณิต 2",
        );
        tour.visit("import-unsure", &[words.import_add(6)]);
        tour.window.paste(
            "เลขที่,เลขประจำตัว,ชื่อ-สกุล,ชั้น\n1,7101,เด็กหญิงตาล ตัวอย่าง,ป.4/1\n2,7102,เด็กหญิงแก้ว สมมุติ,ป.4/1\n\
             3,7103,เด็กชายต้น สมมติ,ป.4/1\n4,,เด็กชายน้ำ สมมุติ,ป.4/1\n5,7107,เด็กชายหิน สมมุติ,ป.4/1\n\
             6,7106,เด็กหญิงเมฆ สมมุติ,ป.4/1",
        );
        tour.click(&[words.who_next()]);
        tour.visit("import-who", &[words.go_back(), words.who_add_and_change(1, 2), words.who_answer_all()]);
        tour.click(&[words.cancel(), words.classes_more(), words.classes_year_up()]);
        tour.visit("new-year", &[words.year_up(), words.year_stays()]);
        tour.click(&[words.classes_more(), words.classes_year_up()]);
        tour.visit("new-year-again", &[words.cancel(), words.year_up_another()]);
        tour.click(&[words.classes_more(), words.classes_year_back()]);
        tour.look("new-year-back", &[words.year_back()]);
    });
}
