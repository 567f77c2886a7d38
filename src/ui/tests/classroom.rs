use std::path::Path;
use std::sync::Arc;

use egui::{Event, Key, Modifiers};
use tempfile::tempdir;

use super::desktop::Desktop;
use super::window::{Window, launch};
use crate::classroom::{Contest, Signal};
use crate::i18n::{Language, Words};
use crate::store::Archive;
use crate::ui::app::Launch;
use crate::ui::devices::Sound;

pub fn open(folder: &Path, desktop: &Arc<Desktop>) -> Window {
    let mut window = Window::open(Launch { devices: desktop.clone(), ..launch(folder) });
    if window.shows("Look around first") {
        window.click("Look around first");
    }
    window
}

pub fn stored(folder: &Path) -> Vec<Contest> {
    Archive::new(folder).read().contests
}

impl Window {
    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    /// From a pasted set to the desk of a contest with these entrants.
    pub fn set_up_contest(&mut self, words: Words, questions: &str, entrants: &str) {
        self.click(&words.nav_teacher());
        // A large window changes its zoom here.
        self.wait(0.1);
        self.click(&words.place_library());
        self.click(&words.section_sets());
        self.await_control(&words.set_generate());
        self.paste(questions);
        self.click(&words.import_add(questions.lines().count()));
        for name in [
            words.section_contests(),
            words.contest_new(),
            words.setup_change_rules(),
            words.setup_from_set(),
            words.set_default_name(),
        ] {
            self.click(&name);
        }
        self.click(&words.setup_begin());
        self.paste(entrants);
        self.click(&words.import_add(entrants.lines().count()));
        self.click(&words.pupils_done());
    }

    /// With a clicker, from the stage at rest to just after the next bell.
    pub fn play_question(&mut self, words: Words) {
        self.press(Key::PageDown);
        self.see(words.play_clock_label("").trim());
        for seconds in [4.5, 30.0, 2.0] {
            self.wait(seconds);
        }
        self.see(&words.result_time_up());
    }

    pub fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.press(Key::Enter);
    }
}

#[test]
fn one_click_projects_rounds_that_a_clicker_drives_and_that_are_kept() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Project"]);
    window.play_question(words);
    assert_eq!(desktop.heard.lock().unwrap().last(), Some(&Sound::Stage(Signal::Bell)));

    window.press(Key::M);
    window.press(Key::Q);
    window.enter("1234 = 50");
    for seconds in [4.0, 30.0, 2.0] {
        window.wait(seconds);
    }
    assert_eq!(desktop.heard.lock().unwrap().iter().filter(|signal| **signal == Sound::Stage(Signal::Bell)).count(), 1);
    for name in ["Give a hint", &words.hint_first_step(), &words.hint_next_step(), "The answer"] {
        assert!(window.shows("1 2 3 4 -> 50") && !window.shows("(3+4)^2+1"));
        window.await_control(name);
        window.press(Key::Space);
    }
    window.see("(3+4)^2+1=50");

    window.press(Key::A);
    window.enter("12*4+3");
    window.see("cannot be joined into 12");
    window.press(Key::Escape);
    assert!(!window.shows("cannot be joined") && window.shows("(3+4)^2+1=50"));
    window.press(Key::B);
    assert!(!window.shows("1 2 3 4"));
    for _ in 0..2 {
        window.press(Key::Escape);
    }

    window.click_all(&["Teacher", "Today", "Open"]);
    window.see("1  2  3  4  →  50");
    window.click("Show on stage");
    window.see("Question 1");
    drop(window);
    assert_eq!(stored(folder.path())[0].played().count(), 2);
}

#[test]
fn a_short_contest_is_played_marked_resumed_tie_broken_and_exported() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "1 2 3 4 = 50\n9 8 7 6 = 54", "มานี มีนา\n=Bo\nCy");
    window.play_question(words);
    window.click("Marking");
    window.enter("49");
    window.enter("(3+4)^2-1");
    window.see("1 of 3 scored, 1 away");
    window.type_text(" ");
    window.see("1 of 3 scored");
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.type_text("x");
    window.click("Stage");
    window.press(Key::PageDown);
    window.see("Clock: ");
    drop(window);

    let mut window = open(folder.path(), &desktop);
    window.click("Teacher");
    window.click("Resume");
    window.see("Question 2 of 2");
    assert!(!window.shows("9 8 7 6"));
    window.play_question(words);
    window.click("Marking");
    window.type_text("x x");
    window.click("Standings");
    window.await_control("Play a tie-break");
    window.click("Stage");
    window.press(Key::L);
    window.see("2 entrants are tied for a top place");
    window.click("Play a tie-break");
    for _ in 0..5 {
        window.play_question(words);
    }
    window.click("Marking");
    window.type_text(&"x ".repeat(5));
    window.click("Standings");
    window.see("5 won in the tie-break");
    window.click("Stage");
    window.press(Key::L);
    window.see("?");
    assert!(!window.shows("=Bo"));
    for _ in 0..2 {
        window.press(Key::Space);
    }
    window.see("=Bo");
    window.press(Key::Space);
    window.see("tie-break: 5");
    assert!(!window.shows("Cy"));
    window.click("Standings");

    let file = folder.path().join("results.csv");
    desktop.choose(&[&file]);
    window.click("Save as…");
    window.click("CSV table");
    window.see("Saved as");
    let rows = std::fs::read_to_string(file).unwrap();
    let openings: Vec<String> =
        rows.lines().skip(1).map(|row| row.split(',').take(5).collect::<Vec<_>>().join(",")).collect();
    assert_eq!(openings, ["1,2,'=Bo,,2", "2,1,มานี มีนา,,2", "3,3,Cy,,0"]);
}

#[test]
fn answers_and_the_next_question_show_only_beside_a_second_screen() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    desktop.connect(&[0.0, 1_000.0]);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "1 2 3 4 = 50\n9 8 7 6 = 54", "Ann\nBo");
    window.see("9*6*(8-7)=54");
    assert!(window.shows("(3+4)^2+1=50"));
    desktop.connect(&[0.0, 0.0]);
    window.wait(0.0);
    window.play_question(words);
    for tab in ["Stage", "Marking", "Standings", "Questions"] {
        window.click(tab);
        assert!(!window.shows("(3+4)") && !window.shows("54"), "{tab}");
    }
}

#[test]
fn a_file_from_thai_excel_is_previewed_and_adds_nothing_while_a_row_is_bad() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let file = folder.path().join("class.csv");
    std::fs::write(&file, encoding_rs::WINDOWS_874.encode("ชื่อ,โรงเรียน\nมานี,วัดใหม่\n,วัดใหม่\nปิติ,วัดใหม่").0).unwrap();
    desktop.choose(&[&file]);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Contests", "New contest", "Create the contest", "Import a file…"]);
    window.see("not in UTF-8");
    window.click("Thai (Windows-874)");
    assert!(window.shows("Row 3: The name is missing.") && !window.shows("Add "));
    window.click("Leave out the bad row");
    window.click("Add 2 rows");
    drop(window);
    assert!(stored(folder.path())[0].entrants().values().map(|entrant| &entrant.name).eq(["มานี", "ปิติ"]));
}

#[test]
fn a_generated_sets_code_is_practised_at_home_and_an_edit_drops_it() {
    let school = tempdir().unwrap();
    let home = tempdir().unwrap();
    let mut window = Window::at_practise(school.path());
    window.click_all(&["Teacher", "Library", "Question sets", "Generate"]);
    window.see("Pupils type this code");
    let code = window.see("Set ").replace("Set ", "");
    window.click("Move down");
    window.see("has no code");
    drop(window);
    let set = Archive::new(school.path()).read().library.sets.remove(0);

    let mut window = Window::at_practise(home.path());
    window.click("Your own question, a set code or a homework link");
    window.enter(&code.to_lowercase());
    assert_eq!((set.code, &window.watch_draw(set.level.game())), (None, &set.questions[1]));
    assert!(window.shows("Question 1 of 20"));
}

#[test]
fn a_preset_comes_back_in_a_later_run() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let mut window = open(folder.path(), &desktop);
    window.click_all(&[
        "Teacher",
        "Contests",
        "New contest",
        "Change the rules",
        "Remove round 2",
        "Presets",
        "Save as “Class contest”",
    ]);
    drop(window);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Contests"]);
    window.see("No contests yet");
    window.click("New contest");
    assert!(window.shows("50 questions"));
    window.click_all(&["Presets", "Class contest"]);
    assert!(window.shows("30 questions · Out of 60 points"));
}

#[test]
fn marking_by_paper_leaves_no_answer_unmarked_without_a_word() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "1 2 3 4 = 50\n9 8 7 6 = 54", "2. Ann\n17. Ann");
    window.play_question(words);
    window.play_question(words);
    window.click("Marking");
    window.type_text(" ");
    window.click("By paper");
    window.enter("0");
    window.click("By question");
    window.type_text("x");
    window.click("Standings");
    assert!(window.shows("1 answer is not marked yet") && window.shows("Ann (no. 17)"));
    window.click("Mark now");
    window.type_text("x");
    window.click("Standings");
    assert!(!window.shows("not marked yet"));

    window.click("Entrants");
    window.click("School");
    window.type_text("Ban Nong");
    window.click("Set school for 2");
    window.click("Take out");
    assert!(window.shows("2 entrants"));
    window.click("Take out, with all their marks");
    drop(window);
    let left = stored(folder.path())[0].class_list();
    assert_eq!((left.len(), left[0].number.unwrap().0, left[0].entrant.school.as_str()), (1, 17, "Ban Nong"));
}

#[test]
fn a_mark_closer_than_can_be_made_is_questioned() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "8 1 0 8 = 50", "Ann\nBo");
    window.play_question(words);
    window.click("Marking");
    window.enter("56");
    assert!(!window.shows("Impossible"));
    window.type_text(" ");
    window.see("The closest known answer is 56. Type the pupil’s formula");
    assert!(window.shows("1 of 2 scored, 6 away") && window.shows("Not marked"));
}

#[test]
fn a_list_that_is_pasted_twice_enters_each_pupil_once() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "1 2 3 4 = 50", "Ann\nBo");
    window.click("Entrants");
    window.paste("Ann\nBo\nCy");
    window.see("Already entered");
    window.click(&words.import_add(1));
    drop(window);
    assert!(stored(folder.path())[0].entrants().values().map(|entrant| &entrant.name).eq(["Ann", "Bo", "Cy"]));
}

#[test]
fn a_contest_that_was_cut_off_is_offered_on_the_first_screen() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "1 2 3 4 = 50\n9 8 7 6 = 54", "Ann\nBo");
    window.play_question(words);
    drop(window);
    let mut window = open(folder.path(), &desktop);
    window.see("1 of 2 played");
    window.click("Resume");
    window.click("Marking");
    window.see("Ann");
}
