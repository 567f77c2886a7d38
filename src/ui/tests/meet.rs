//! A district's contest day, on the organiser's computer and a judge's.

use std::path::Path;
use std::sync::Arc;

use tempfile::tempdir;

use super::classroom::{open, stored};
use super::desktop::Desktop;
use super::tour::{FULL_HD, tour};
use super::window::Window;
use crate::classroom::Meet;
use crate::i18n::{Language, Words};
use crate::store::tests::computers::copy_folder;

const CLOSE: &str = "Close. Everything is saved.";
const REGISTRATION: &str = "ที่\tชื่อ-สกุล\tโรงเรียน\tรายการแข่งขัน\tครูผู้ฝึกสอน
1\tเด็กหญิงหนึ่ง ทดลอง\tโรงเรียนตัวอย่าง ก\tคิดเลขเร็ว ป.1-ป.3\tครูฝึก ก
2\tสอง ທົດລອງ\tโรงเรียนตัวอย่าง ข\tคิดเลขเร็ว ป.1-ป.3\tครูฝึก ข
3\tสาม စမ်းသပ်\tโรงเรียนตัวอย่าง ค\tคิดเลขเร็ว ป.1-ป.3\t
4\tเด็กชายสี่ ทดลอง\tโรงเรียนตัวอย่าง ก\tคิดเลขเร็ว ป.4-ป.6\tครูฝึก ก
5\tเด็กชายห้า ทดลอง\tโรงเรียนตัวอย่าง ข\tคิดเลขเร็ว ม.1-ม.3\t
6\tนายหก ทดลอง\tโรงเรียนตัวอย่าง ข\tคิดเลขเร็ว ม.4-ม.6\t
7\tนายเจ็ด ทดลอง\tโรงเรียนตัวอย่าง ข\t\t
";

fn name_judges(window: &mut Window, words: Words) {
    window.click(&words.judges());
    for (number, name) in [(1, "Judge A"), (2, "Judge B"), (3, "Judge C")] {
        window.click(&words.judges_number(number));
        window.type_text(name);
    }
    window.click(&words.judges_save_all());
}

#[test]
fn one_registration_fills_a_meet_and_judges_mark_their_shares_on_two_computers() {
    let [own, other, stick] = [(); 3].map(|()| tempdir().unwrap());
    let words = Words::plain(Language::English);
    let desktop = Arc::<Desktop>::default();
    let registration = stick.path().join("registration.tsv");
    std::fs::write(&registration, REGISTRATION).unwrap();
    desktop.choose(&[&registration]);
    let mut window = open(own.path(), &desktop);
    window.click_all(&[
        "Teacher",
        "Contests",
        "New contest",
        "All four: a meet",
        "Create the contest",
        "Import entrants…",
        "Add 7 rows",
    ]);
    assert!(window.see("Not entered").ends_with("(1): นายเจ็ด ทดลอง"));
    window.click("OK");
    name_judges(&mut window, words);
    window.click_all(&["Open", "To the stage"]);
    window.play_question(words);
    window.click_all(&["Standings", "Finish early", "End it with the 1 question so far", CLOSE]);
    window.see("3 to mark");
    assert!(!window.shows("marked:") && window.shown().iter().any(|(name, _)| name == "Judge B"));
    let [out, back] = ["out.zip", "back.zip"].map(|name| stick.path().join(name));
    desktop.choose(&[&out]);
    window.click("File for a judge…");
    window.see("Saved as");

    let mut judges = open(other.path(), &desktop);
    judges.click_all(&["Teacher", "Contests", "Take in a file…"]);
    judges.until("the event", |_| (stored(other.path()).len() == 1).then_some(()));
    judges.see("1 new contest");
    assert!(!judges.shows("Restore…"), "the settings stay shut");
    judges.click("Open");
    judges.until("a desk without the report", |window| (!window.shows("1 new contest")).then_some(()));
    judges.click("Judge C · papers 3");
    judges.await_control("Absent");
    ["a", "1: 1"].into_iter().for_each(|line| judges.enter(line));
    desktop.choose(&[&back]);
    judges.click_all(&[CLOSE, "Judges and documents", "File for a judge…"]);
    judges.see("Saved as");

    window.click_all(&["OK", "Open", "Judge A · papers 1"]);
    window.await_control("Absent");
    window.enter("0");
    window.click_all(&["Change the judge", "Judge B · papers 2"]);
    window.enter("=0");
    window.click_all(&[CLOSE, "Take in a file…", &words.differences_show()]);
    let source = window.see("Judge C (");
    assert!(source.starts_with("Judge C") && source.contains("18 Nov") && window.shows("Judge A ("));
    window.click(&words.differences_save());
    window.see("Judge C · papers 3 · marked: 1, 3");
    drop((window, judges));
    let all = stored(own.path());
    assert_eq!(
        Vec::from_iter(Meet::of(&all[0], &all).events().iter().map(|event| event.entrants().len())),
        [3, 1, 1, 1]
    );
}

#[test]
fn an_event_says_which_it_is_and_is_not_finished_while_a_tie_is_open() {
    let [folder, stick] = [(); 2].map(|()| tempdir().unwrap());
    copy_folder(Path::new("tests/fixtures/played/v5-meet"), folder.path());
    let desktop = Arc::<Desktop>::default();
    let mut window = open(folder.path(), &desktop);
    window.click("Teacher");
    window.enter("2468");
    window.click_all(&["Contests", "Open"]);
    window.see("Finished");
    assert!(!window.shows("Provisional results"));

    let file = stick.path().join("event.zip");
    for (button, notice) in [("File for a judge…", "Saved as"), ("Take in a file…", "othing new")] {
        desktop.choose(&[&file]);
        window.click(button);
        window.see(notice);
    }
    assert!(window.await_control("Contests").bottom() <= window.await_control("Lock").top(), "under two notices");

    window.click("Open");
    window.see("Primary 1–3 · งานศิลปหัตถกรรม");
    window.click_all(&["Marking", "นายเที่ยง ตัวอย่าง · papers 1–2", "By paper"]);
    window.await_control("Absent");
    window.enter("4: =8");
    window.click(CLOSE);
    window.see("Provisional results");
}

#[test]
fn a_contest_is_resized_before_it_starts_and_a_round_that_has_begun_keeps_its_digits() {
    let folder = tempdir().unwrap();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &Arc::default());
    window.click_all(&[
        "Teacher",
        "Contests",
        "New contest",
        "Create the contest",
        &words.correct_open(),
        "Remove round 1",
        "Round 1: Questions",
    ]);
    window.enter("2");
    window.click_all(&["Save", "Stage"]);
    window.play_question(words);
    window.click(&words.correct_open());
    assert!(window.shows("5 digits") && window.control("5 digits").is_none());
    drop(window);
    let contest = &stored(folder.path())[0];
    assert_eq!((contest.plan().questions(), contest.question(0).unwrap().numbers().len()), (Some(2), 5));
}

#[test]
fn the_pages_of_a_meet() {
    tour("meet", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.click(&[
            words.welcome_teacher(),
            words.section_contests(),
            words.contest_new(),
            words.meet_all(),
            words.setup_begin(),
        ]);
        tour.window.await_control(&words.meet_import());
        tour.window.paste(REGISTRATION);
        tour.click(&[words.import_add(7), words.dismiss()]);
        name_judges(&mut tour.window, words);
        tour.illustrate("teacher-meet");
        tour.click(&[words.documents_open()]);
        tour.fill(words.school_name(), "โรงเรียนตัวอย่าง");
        tour.window.see(&words.preview_picture());
        tour.visit("documents", &[words.documents_signatories(), words.documents_print()]);
        tour.look("documents-signatories", &[]);
    });
}
