//! A teacher's term: classes, marking by paper, the gradebook, and what is printed.

use std::path::Path;
use std::sync::Arc;

use egui::Key;
use tempfile::tempdir;

use super::classroom::{open, stored};
use super::desktop::Desktop;
use super::window::Window;
use crate::classroom::{School, Scores};
use crate::i18n::{Language, Words};
use crate::store::Archive;

fn school(folder: &Path) -> School {
    Archive::new(folder).read().school
}

/// With a class of so many, and a worksheet of so many questions open for marking.
pub fn marking(folder: &Path, desktop: &Arc<Desktop>, pupils: usize, questions: usize) -> Window {
    let mut window = open(folder, desktop);
    window.click_all(&["Teacher", "Library", "Question sets"]);
    window.await_control("Generate");
    window.paste(
        &(0..questions).map(|index| format!("1 2 3 {} = {}\n", 4 + index % 6, 10 + index / 6)).collect::<String>(),
    );
    window.click_all(&[&format!("Add {questions} rows"), "Classes"]);
    window.see("No classes yet");
    window.paste(
        &(1..=pupils)
            .map(|number| format!("{number}. Child {}\n", char::from(b'@' + number as u8 % 26 + 1)))
            .collect::<String>(),
    );
    window.click_all(&[&format!("Add {pupils} rows"), "Give", "Set", "Print and give"]);
    window.see("A picture of the page");
    desktop.choose(&[&folder.join("worksheet.pdf")]);
    window.click_all(&["Save…", "OK"]);
    window.await_control("Absent");
    window
}

#[test]
fn a_worksheet_whose_preview_is_cancelled_is_not_given() {
    let folder = tempdir().unwrap();
    let desktop = Arc::default();
    let mut window = marking(folder.path(), &desktop, 3, 12);
    window.click_all(&["Close. Everything is saved.", "Give", "Set", "Print and give"]);
    window.see("A picture of the page");
    window.click("Cancel");
    window.await_control("Give");
    drop(window);
    assert_eq!(stored(folder.path()).len(), 1);
}

#[test]
fn a_worksheet_is_given_only_once_its_own_file_is_saved() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let mut window = marking(folder.path(), &desktop, 3, 12);
    window.click("Close. Everything is saved.");
    let unwritable = folder.path().join("gone/worksheet.pdf");
    for (chosen, cause) in [(&[][..], "No file was chosen"), (&[unwritable.as_path()], "cannot be written")] {
        desktop.choose(chosen);
        window.click_all(&["Give", "Set", "Print and give", "Save…"]);
        assert!(window.see(cause).starts_with("The worksheet was not given to the class."));
        window.click("OK");
    }
    desktop.choose(&[&folder.path().join("lesson.pdf")]);
    window.click_all(&["Library", "Lessons", "Print", "Worksheet and key (PDF)", "Save…"]);
    window.see("Saved as");
    drop(window);
    assert_eq!(stored(folder.path()).len(), 1);
}

#[test]
fn a_generated_set_is_given_without_its_code_and_leaves_open_what_was_opened_meanwhile() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let mut window = marking(folder.path(), &desktop, 3, 2);
    window.click_all(&["Close. Everything is saved.", "Library", "Question sets", "New set", "Generate"]);
    window.see("Pupils type this code");
    let name = window.see("Set ");
    let file = folder.path().join("test.pdf");
    desktop.choose(&[&file]);
    let dialog = desktop.chosen_files.lock().unwrap();
    window.click_all(&["Classes", "Give", &name, "Print and give", "Save…", "More", "New contest"]);
    drop(dialog);
    window.see("Saved as");
    assert!(window.control("Create the contest").is_some());
    drop(window);
    assert!(stored(folder.path()).iter().map(|contest| contest.header.title.as_deref()).eq([Some("Set"); 2]));
    let text = lopdf::Document::load(file).unwrap().extract_text(&[1, 2]).unwrap().replace(char::is_whitespace, "");
    assert!(text.contains("Worksheet") && !text.contains(&name["Set ".len()..]), "{text}");
}

#[test]
fn a_paper_of_39_in_49_is_under_80_per_cent_and_one_that_is_begun_does_not_count() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let mut window = marking(folder.path(), &desktop, 3, 49);
    window.click("By question");
    window.type_text("xx ");
    window.click("By paper");
    window.click("1. Child B");
    for line in ["0", "1-10"] {
        window.enter(line);
    }
    window.click("Scores");
    assert!(!window.shows("Silver") && !window.shows("Entrants"));
    window.click_all(&["Close. Everything is saved.", "Gradebook"]);
    window.see("79.5");
    assert!(window.shows("Not marked"));
    let file = folder.path().join("gradebook.csv");
    desktop.choose(&[&file]);
    window.click_all(&["Save as…", "CSV table"]);
    window.see("Saved as");
    let table = std::fs::read_to_string(file).unwrap();
    let rows = [
        "1,,Child B,49,100,100,,",
        "2,,Child C,39,79.5,79.5,,",
        "3,,Child D,Not marked,,,,",
        ",,Class mean,44,89.7,89.7,,",
        ",,Full marks,49,100,100,,",
        ",,Weight,1,,,,",
    ];
    assert_eq!(Vec::from_iter(table.lines().skip(1)), rows);
}

#[test]
fn a_whole_school_comes_from_one_workbook_by_ticks_and_the_import_can_be_undone() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    desktop.choose(&[Path::new("tests/cases/lists/whole-school.xlsx")]);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Classes", "Import a file…"]);
    window.await_control("Add 600 rows");
    let class = window.shown().into_iter().find(|(name, _)| name.starts_with("ป.") && !name.contains(' ')).unwrap().0;
    window.click_all(&[&class, "Add 560 rows", "Import a file…", "Next: who is who", "Add 40 pupils", "Undo"]);
    drop(window);
    assert_eq!((school(folder.path()).pupils.len(), school(folder.path()).classes().len()), (560, 14));
}

#[test]
fn an_import_cannot_be_undone_once_its_pupils_have_been_given_work() {
    let folder = tempdir().unwrap();
    let desktop = Arc::default();
    let mut window = marking(folder.path(), &desktop, 3, 12);
    window.enter("1 2");
    window.click("Close. Everything is saved.");
    window.see("Child B");
    assert_eq!(window.control("Undo"), None);
    window.click("Child B");
    window.see("10/12");
    window.click("Today");
    window.see("2 to mark");
    drop(window);
    assert_eq!(school(folder.path()).pupils.len(), 3);
}

#[test]
fn forty_papers_with_eight_misses_in_fifty_take_under_a_thousand_presses_and_their_totals_under_two_hundred() {
    let folder = tempdir().unwrap();
    let desktop = Arc::default();
    let mut window = marking(folder.path(), &desktop, 40, 50);
    let enter_all = |window: &mut Window, line: &dyn Fn(usize) -> String| -> usize {
        let presses = |pupil| {
            window.send([egui::Event::Text(line(pupil))]);
            window.press(Key::Enter);
            line(pupil).len() + 1
        };
        (0..40).map(presses).sum()
    };
    let misses =
        |pupil: usize| (0..8).map(|miss| (1 + (pupil + 6 * miss) % 50).to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!(enter_all(&mut window, &misses), 902);
    window.click("Scores");
    assert!(window.shows("42") && !window.shows("not marked"));
    window.click_all(&["See marks", "Totals"]);
    assert_eq!(enter_all(&mut window, &|pupil| (10 + pupil).to_string()), 120);
    drop(window);
    assert!(Scores::of(&stored(folder.path())[0]).standings.iter().map(|one| one.points).eq((10..50).rev()));
}

#[test]
fn the_heat_map_leads_to_a_worksheet_that_is_saved_and_opened_and_an_erased_name_is_in_no_file() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let out = tempdir().unwrap();
    let mut window = marking(folder.path(), &desktop, 3, 12);
    for line in ["all but 1-3", "only 2 and 4", "a"] {
        window.enter(line);
    }
    window.click_all(&["Close. Everything is saved.", "Gradebook"]);
    window.see("For the team");
    assert!(window.shows("16.6") && window.shows("Needs help") && window.shows("Absent"));
    desktop.choose(&[&out.path().join("remedial.pdf")]);
    window.click_all(&["Weak spots", "Child C"]);
    let remedy = window.see("Worksheet: ");
    window.click_all(&[&remedy, "Print and give", "Save…", "Open the file"]);
    assert_eq!(*desktop.opened_files.lock().unwrap(), [out.path().join("remedial.pdf")]);
    desktop.choose(&[&out.path().join("backup.zip")]);
    window.click("Settings and keys");
    window.wait(1.0);
    window.await_control("Back up…");
    window.reveal("Back up…");
    window.click("Back up…");
    window.see("Saved as");
    window.press(Key::Escape);
    window.click_all(&["Close. Everything is saved.", "Edit Child C", "Erase…", "Erase for good"]);
    window.await_control("Quiz");
    window.click("Settings and keys");
    window.wait(1.0);
    window.reveal("Restore…");
    window.click("Restore…");
    window.see("Nothing new came in.");
    drop(window);
    let names: Vec<Vec<String>> = stored(folder.path())
        .iter()
        .map(|contest| contest.entrants().values().map(|one| one.name.clone()).collect())
        .collect();
    assert!(names.contains(&vec!["(erased)".to_owned()]) && names.concat().len() == 4, "{names:?}");
    let files =
        [folder.path().to_owned(), folder.path().join("contests")].map(|folder| std::fs::read_dir(folder).unwrap());
    for file in files.into_iter().flatten().map(|file| file.unwrap().path()).filter(|file| file.is_file()) {
        assert!(!String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains("Child C"), "{file:?}");
    }
}

#[test]
fn an_overruled_answer_shows_whole_with_its_reason_and_an_open_result_is_saved_only_as_provisional() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "6 5 2 3 = 24", "Ann\nBo");

    window.play_question(words);
    window.click("Marking");
    window.enter("6*5-2*3=84");
    window.press(Key::ArrowUp);
    window.type_text("o");
    window.enter("Badly written 2");
    window.click("Show on stage");
    window.see("As written: 6*5-2*3=84");
    assert!(window.shows("The judges accept it") && window.shows("Badly written 2"));
    for _ in 0..2 {
        window.press(Key::Escape);
    }
    window.click_all(&["Standings", "Save as…", "Results (PDF)"]);
    assert!(!window.shows("Preview"));
    window.click("Save as provisional");
    window.see("Provisional results.pdf");
}

#[test]
fn a_warm_up_without_a_clock_gives_teams_points_and_ends() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_home(folder.path());
    window.click_all(&["Teacher", "Change…", "No limit", "2", "5", "Project"]);
    for question in 1..=5 {
        window.press(if question == 1 { Key::Space } else { Key::N });
        window.see("Drawing…");
        window.see("Question 1 of 5".replace('1', &question.to_string()).as_str());
        window.until("the draw", |window| (!window.shows("No limit")).then_some(()));
        window.wait(200.0);
        assert!(!window.shows("Clock: "));
        for key in [Key::Space, Key::Num2] {
            window.press(key);
        }
        window.see(&format!("Team 2: {question}"));
    }
    window.press(Key::N);
    window.see("First place");
}
