//! Restoring and choosing, erasing, joining pupils, and closing with unsaved work.

use std::sync::Arc;

use egui::{ViewportCommand, ViewportEvent, ViewportId};
use tempfile::tempdir;

use super::classroom::open;
use super::desktop::Desktop;
use super::tour::{FULL_HD, tour};
use super::window::Window;
use crate::classroom::{Answer, ContestChange, Pupil, PupilId, SchoolChange};
use crate::store::tests::computers::*;
use crate::store::tests::{back_up, with_copy, with_traces};

impl Window {
    fn restore(&mut self) {
        self.click("Settings and keys");
        self.wait(1.0);
        self.await_control("Restore…");
        self.reveal("Restore…");
        self.click("Restore…");
    }

    /// Presses the window's own close button. Returns whether the window refuses.
    fn refuses_to_close(&mut self) -> bool {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.step();
        self.has_sent(&ViewportCommand::CancelClose)
    }

    fn has_sent(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }
}

#[test]
fn a_restore_says_what_came_in_and_the_teacher_chooses_between_two_marks_and_brings_back_a_quiz() {
    let here = Computer::with_class(Release::Today);
    let desktop = Arc::<Desktop>::default();
    let other = crate::classroom::ContestId(0x22);
    here.change(other, quiz(other, "Old quiz", &[]));
    let there = here.copied("LAPTOP", -30, 1);
    here.change(other, vec![ContestChange::Removed]);
    here.change(QUIZ, vec![marked(0, 3, Answer::Wrong)]);
    there.change(QUIZ, vec![marked(0, 3, Answer::Value(11)), marked(1, 1, Answer::Wrong)]);
    let backup = back_up(there.path());
    desktop.choose(&[backup.path()]);
    let mut window = open(here.path(), &desktop);
    window.restore();
    window.see("Came in: changes to 1 contest or worksheet · 1 mark.");
    window.see("not listed here: Old quiz.");
    window.click("Bring back");
    window.see("brought back: Old quiz");
    window.click("Choose…");
    window.see("LAPTOP");
    let option = window.see("3 Ann Lee, Quiz · Question 1: 11");
    window.click_all(&[&option, "Save these choices"]);
    window.see("Old quiz");
    assert!(!window.shows("your choice"));
    drop(window);
    assert_eq!(here.contest(QUIZ).mark(0, crate::classroom::EntrantId(3)).unwrap().answer, Answer::Value(11));
}

#[test]
fn an_open_contest_shows_what_a_restore_has_brought() {
    let here = Computer::with_class(Release::Today);
    let desktop = Arc::<Desktop>::default();
    let there = here.copied("LAPTOP", 0, 1);
    let late = crate::classroom::Entrant::new("Latecomer", "").unwrap();
    there.change(QUIZ, vec![ContestChange::Entered(crate::classroom::EntrantId(5), late)]);
    let backup = back_up(there.path());
    desktop.choose(&[backup.path()]);
    let mut window = open(here.path(), &desktop);
    window.click_all(&["Teacher", "Open"]);
    window.see("Ann Lee");
    window.restore();
    window.see("Came in");
    window.see("Latecomer");
}

#[test]
fn an_open_question_set_keeps_what_a_restore_has_added() {
    let here = Computer::with_class(Release::Today);
    let desktop = Arc::<Desktop>::default();
    let keep = |computer: &Computer, questions| {
        let set = crate::classroom::tests::set_of(crate::games::Level::One, questions);
        computer.window().archive.change_library(crate::classroom::LibraryChange::Set(set)).unwrap();
    };
    keep(&here, &QUESTIONS[..1]);
    let there = here.copied("LAPTOP", 0, 1);
    keep(&there, &QUESTIONS);
    let backup = back_up(there.path());
    desktop.choose(&[backup.path()]);
    let mut window = open(here.path(), &desktop);
    window.click_all(&["Teacher", "Library", "Question sets", "Set"]);
    window.see("→");
    assert!(!window.shows("54"));
    window.restore();
    window.see("Came in: 1 question set");
    window.see("54");
}

#[test]
fn a_pupil_who_is_listed_twice_is_joined_and_parted_in_their_form() {
    let computer = Computer::with_class(Release::Today);
    let misspelt = Pupil { name: "Ann Li".to_owned(), number: Some(5), ..pupil(3) };
    computer.change_school(vec![SchoolChange::Kept(PupilId(9), misspelt)]);
    let mut window = open(computer.path(), &Arc::default());
    window.click_all(&["Teacher", "Classes", "Pupils", "Edit Ann Lee", "Listed twice?"]);
    let double = window.see("The same child as Ann Li");
    window.click(&double);
    window.until("one child", |window| (window.shows("Edit Ann Lee") && !window.shows("Ann Li")).then_some(()));
    assert_eq!(computer.school().id_now(PupilId(9)), PupilId(3));
    window.click_all(&["Edit Ann Lee", "Listed twice?", "They are different children: part them again"]);
    window.see("Edit Ann Li");
}

#[test]
fn closing_with_unsaved_marks_asks_and_saves_them_in_another_place() {
    let computer = Computer::with_class(Release::Today);
    let desktop = Arc::<Desktop>::default();
    let stick = tempdir().unwrap();
    let before = computer.copied("BEFORE", 0, 1);
    let mut window = open(computer.path(), &desktop);
    window.click_all(&["Teacher", "Open"]);
    window.see("Ann Lee");
    assert!(!window.refuses_to_close());
    // As a drive that is taken out, which cannot be done to a folder with a locked file on Windows.
    std::fs::write(computer.path().join("folder.id"), "another folder").unwrap();
    window.enter("all but 1");
    window.see("is gone, or its drive is away");
    assert!(window.refuses_to_close());
    window.click("Keep the window open");
    assert!(!window.shows("Some work is not saved") && window.refuses_to_close());
    desktop.choose(&[&stick.path().join("rescue.zip")]);
    window.click("Save in another place…");
    window.see("Your work is saved in another place");
    window.click("Close Lekreo");
    assert!(!window.refuses_to_close());
    drop(window);
    assert_eq!(computer.copied("AFTER", 0, 2).points(QUIZ)[0].1, 3);
    before.window().merge(&stick.path().join("rescue.zip")).unwrap();
    assert_eq!(before.points(QUIZ)[0].1, 2);
}

#[test]
fn snapshots_of_differences_erasing_and_closing() {
    tour("merging", &[FULL_HD], |tour| {
        let words = tour.words;
        let (computer, _) = with_copy();
        let laptop = computer.copied("LAPTOP", 1, 1);
        computer.change(QUIZ, vec![marked(2, 3, Answer::Wrong)]);
        laptop.change(QUIZ, vec![marked(2, 3, Answer::Value(53))]);
        computer.edit_pupil(2, |pupil| pupil.class = None);
        laptop.edit_pupil(2, |pupil| pupil.class = Some("ป.4/2".to_owned()));
        computer.change_school(vec![SchoolChange::Kept(PupilId(9), pupil(4))]);
        computer.merge(&laptop);
        crate::store::Folder::new(&tour.folder).merge(computer.path()).unwrap();
        tour.click(&[words.welcome_look_around(), words.nav_teacher()]);
        tour.visit("teacher-differences-offer", &[words.differences_show()]);
        tour.window.await_control(&words.differences_save());
        tour.illustrate("teacher-differences");
    });
    tour("erasing", &[FULL_HD], |tour| {
        let words = tour.words;
        crate::store::Folder::new(&tour.folder).merge(with_traces(Release::Today).path()).unwrap();
        tour.click(&[
            words.welcome_look_around(),
            words.nav_teacher(),
            words.section_classes(),
            words.class_pupils(),
            words.pupil_edit(NAMES[0]),
        ]);
        tour.click(&[words.pupil_erase()]);
        tour.visit("teacher-erasing", &[words.pupil_erase_sure(), words.cancel()]);
        tour.window.await_control(&words.pupil_edit(NAMES[1]));
        assert!(!tour.window.shows(NAMES[0]));
        std::fs::write(tour.folder.join("folder.id"), "another folder").unwrap();
        tour.click(&[words.pupil_edit(NAMES[1]), words.pupil_has_left()]);
        assert!(tour.window.refuses_to_close());
        tour.look("closing-unsaved", &[words.closing_elsewhere(), words.closing_stay(), words.closing_lose()]);
    });
}
