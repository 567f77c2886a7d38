//! Homework in the window: giving it, doing it at home, and collecting it.

use std::path::Path;
use std::sync::Arc;

use egui::{Event, Key, OutputCommand, PointerButton};
use jiff::civil::date;
use tempfile::tempdir;

use super::classroom::{open, stored};
use super::desktop::Desktop;
use super::tour::tour;
use super::window::Window;
use crate::classroom::{Activity, ContestId, ContestPlan, Header, QuestionSet, Room, Roster, SetId};
use crate::coach::RunId;
use crate::homework::tests::{ANSWERS, CODE, homework, result};
use crate::homework::{Homework, HomeworkResult, SentAnswer, results_in};
use crate::phone::tests::{Browser, site};
use crate::solver::{Cancel, solve};
use crate::store::Folder;

const CLASS: &str =
    "No.\tName\tClass\n1\tAnn Apple\tP.2/1\n2\tBee Berry\tP.2/1\n3\tCy Cherry\tP.2/1\n4\tDee Date\tP.2/1\n";
const CLOSE: &str = "Close. Everything is saved.";

impl Window {
    /// What a click on a button puts on the clipboard.
    fn copied_by(&mut self, name: &str) -> String {
        let pos = self.await_control(name).center();
        self.send([Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let click =
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Default::default() };
            self.harness.input_mut().events.push(click);
            self.step();
        }
        let [OutputCommand::CopyText(text)] = &self.harness.output().platform_output.commands[..] else {
            panic!("no copy")
        };
        text.clone()
    }
}

/// From the class to the link in four presses. Returns it with an exact answer to each question.
fn give(folder: &Path, desktop: &Arc<Desktop>) -> (Window, String, Vec<String>) {
    let mut window = open(folder, desktop);
    window.click_all(&["Teacher", "Classes"]);
    window.see("No classes yet");
    window.paste(CLASS);
    window.click_all(&["Add 4 rows", "Not now", "Give", "Homework, by a link", "Give"]);
    let link = window.copied_by("Copy the link");
    let contest = window.until("homework", |_| stored(folder).pop().filter(|contest| contest.asked(19).is_some()));
    let answer = |question| solve(question, &Cancel::default()).unwrap().plain().unwrap().answer();
    (window, link, contest.all_asked().map(|asked| answer(&asked.question)).collect())
}

#[test]
fn a_chat_reaches_the_gradebook_and_the_pupils_page() {
    let (folder, desktop) = (tempdir().unwrap(), Arc::<Desktop>::default());
    let (mut window, link, answers) = give(folder.path(), &desktop);
    let answers = Vec::from_iter(answers.iter().map(String::as_str));
    window.see("For phones, the phone app must be on a web site");
    let id = Homework::in_text(&link).unwrap().unwrap().id;
    let mut late = HomeworkResult { day: date(2040, 2, 3), ..result(id, &answers[..7]) };
    late.answers[0].2 = 2;
    window.click_all(&[CLOSE, "Gradebook"]);
    window.see(": Not back");
    window.click("Today");
    window.see("4 not back");
    window.click("Open");
    window.see("0 of 4 back");
    let other = result(RunId(1), &answers).line(3);
    window.paste(&format!("9:01 {}\n9:02 {}\n9:03 {other}", Browser::homework(&link, "1", &answers), late.line(2)));
    for text in [
        "Results taken: 2.",
        "Line 3, no. 3: the result is for other work.",
        "20/20",
        "late (3 Feb) · did 7 of 20 · hints on 1",
    ] {
        window.see(text);
    }

    let file = folder.path().join("chat.txt");
    std::fs::write(&file, result(id, &answers[..3]).line(1)).unwrap();
    desktop.choose(&[&file]);
    window.click("Open a file…");
    window.see("no. 1: it differs");
    window.click_all(&["Different results…", "Count: 3 exact of 3, hints on 0, 2 Jan"]);
    window.see("3/20");
    window.click("Bee Berry");
    window.see("hints on 1");
    window.see("7/20");
}

#[test]
fn the_sites_address_is_checked_kept_and_put_into_the_link() {
    let (folder, desktop) = (tempdir().unwrap(), Arc::<Desktop>::default());
    let (mut window, bare, _) = give(folder.path(), &desktop);
    window.click("The phone app’s address");
    window.enter("http://a.example");
    window.see("must start with https://");
    window.click("The phone app’s address");
    window.press_with(egui::Modifiers::COMMAND, Key::A);
    window.enter("a.example/app");
    window.await_control("Print slips");
    window.see("https://a.example/app/");
    drop(window);
    let mut window = Window::open(super::window::launch(folder.path()));
    window.click("Open");
    assert_eq!(window.copied_by("Copy the link"), format!("https://a.example/app/?openExternalBrowser=1#{bare}"));
}

#[test]
fn a_pupil_does_homework_on_a_computer_over_two_sittings() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    let answer = |window: &mut Window, place: usize| {
        window.see(&format!("Question {} of 5", place + 1));
        window.see("Clock:");
        window.wait(3.0);
        window.enter(ANSWERS[place]);
        window.see("Exact!");
        window.wait(1.0);
        window.press(Key::Enter);
    };
    window.click("Your own question, a set code or a homework link");
    window.enter(&homework().link(None));
    window.await_control("Start");
    window.enter("7");
    (0..2).for_each(|place| answer(&mut window, place));
    drop(window);
    let mut window = Window::open(super::window::launch(folder.path()));
    window.click_all(&["Open", "Carry on"]);
    (2..5).for_each(|place| answer(&mut window, place));
    let found = results_in(&window.copied_by("Copy the result")).unwrap().remove(0);
    let texts = Vec::from_iter(found.result.unwrap().answers.into_iter().map(|SentAnswer(text, ..)| text));
    assert_eq!((found.number, texts), (Some(7), ANSWERS.map(String::from).into()));
}

#[test]
#[ignore = "needs the site, Chromium, Node.js and playwright-core"]
fn three_browsers_with_no_network_do_homework_and_their_chat_is_collected() {
    let (folder, desktop) = (tempdir().unwrap(), Arc::<Desktop>::default());
    let (mut window, link, answers) = give(folder.path(), &desktop);
    window.paste(&site::play("homework", &[&link, &answers.join(" ")]));
    for text in ["Results taken: 3.", "20/20", "19/20", "18/20", "hints on 1", "Not back"] {
        window.see(text);
    }
}

#[test]
fn snapshots_of_homework() {
    tour("homework", &[], |tour| {
        let words = tour.words;
        tour.click(&[words.welcome_teacher(), words.section_classes()]);
        tour.settle(0.6);
        let pupil = if words.nav_games().is_ascii() { "Pupil" } else { "นักเรียนคนที่" };
        let rows = (1..=9).map(|number| format!("{number}\t{pupil} {number}\t4/1\n"));
        tour.window.paste(&format!("No.\tName\tClass\n{}", String::from_iter(rows)));
        tour.settle(0.6);
        tour.click(&[words.import_add(9), words.give(), words.homework_give()]);
        tour.look("give-homework", &[words.give()]);

        // With an id of its own, so that the QR code stands still.
        let mut archive = Folder::new(&tour.folder).archive;
        let pupils = archive.read().school.list_of(&Roster::Class("4/1".to_owned()));
        let set = QuestionSet::generated(SetId(1), String::new(), CODE.parse().unwrap());
        let plan = ContestPlan::handed_out(set, Activity::homework(date(2027, 1, 8), 1, 5, &pupils));
        let header = Header { id: ContestId(7), title: Some(words.homework()), begun: date(2027, 1, 1).into(), plan };
        archive.add_contest(header.id, Room::begin(header, pupils).take_changes()).unwrap();
        tour.click(&[
            words.go_back(),
            words.nav_practise(),
            words.nav_teacher(),
            words.place_today(),
            words.contest_open(),
        ]);
        tour.look("homework-no-site", &[words.homework_copy_link(), words.homework_paste_chat()]);
        tour.fill(words.homework_site(), "https://school.example/lekreo/");
        tour.click(&[words.homework_save()]);
        let mut late = HomeworkResult { day: date(2027, 1, 9), ..result(RunId(7), &ANSWERS[..3]) };
        late.answers[1].2 = 1;
        let whole = result(RunId(7), &ANSWERS);
        let lines = [
            whole.line(1),
            late.line(2),
            result(RunId(7), &ANSWERS[..2]).line(4),
            result(RunId(7), &["", ANSWERS[1]]).line(4),
            whole.line(5)[..30].to_owned(),
        ];
        tour.window.paste(&lines.join("\n"));
        tour.illustrate("teacher-homework");
        tour.click(&[words.homework_large_code()]);
        tour.look("homework-code", &[words.go_back()]);

        tour.click(&[words.desk_leave(), words.nav_practise()]);
        tour.fill(words.home_own_or_code(), &homework().link(None));
        tour.window.press(Key::Enter);
        tour.look("homework-number", &[words.start()]);
    });
}
