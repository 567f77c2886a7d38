//! `homework` and `collect`, with a phone between them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{Run, run_on_folder};
use crate::homework::Homework;
use crate::homework::tests::{ANSWERS, CODE, result};
use crate::phone::tests::Browser;

fn school() -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy("tests/fixtures/played/v4/school.ron", folder.path().join("school.ron")).unwrap();
    folder
}

fn give(folder: &Path) -> String {
    let call = ["homework", "--class", "4/1", "--code", CODE, "--title", "Week 1", "--site", "https://a.example/app"];
    let run = run_on_folder(folder, &call);
    assert_eq!((run.status, run.out.lines().count(), run.err.as_str()), (0, 1, ""));
    run.out
}

fn collect(folder: &Path, chat: impl AsRef<[u8]>) -> Run {
    fs::write(folder.join("chat.txt"), chat).unwrap();
    run_on_folder(folder, &["collect", folder.join("chat.txt").to_str().unwrap()])
}

fn points(folder: &Path) -> Value {
    let lines = run_on_folder(folder, &["gradebook", "--json", "--class", "4/1"]).lines();
    lines.iter().map(|line| line["works"][0]["points"].clone()).collect()
}

#[test]
fn homework_goes_to_a_phone_and_comes_back_into_the_gradebook() {
    let folder = school();
    let link = give(folder.path());
    assert!(link.starts_with("https://a.example/app/?openExternalBrowser=1#"));
    assert_eq!(points(folder.path()), json!([null, null, null]));
    let mut answers = ANSWERS;
    answers[1] = "7+6+1+4";
    let lines = [("1", ANSWERS), ("๔", answers)].map(|(number, answers)| Browser::homework(&link, number, &answers));
    let chat = format!(
        "2027.01.02 Saturday\r\n18:04\tMali\t\"ส่งค่ะ {}\"\r\n18:05 Ton {}ครับ\r\n{}",
        lines[0],
        lines[1],
        &lines[1][..40]
    );
    let cut = "! Line 4, no. 4: the result is cut short. Ask for it again.\n";
    assert_eq!(collect(folder.path(), &chat).out, format!("Week 1: Results taken: 2.\n{cut}"));
    assert_eq!(points(folder.path()), json!([5, null, 4]));

    let as_notepad_saves_it = Vec::from_iter(format!("\u{feff}{chat}").encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [as_notepad_saves_it, encoding_rs::WINDOWS_874.encode(&chat).0.into_owned()] {
        assert!(collect(folder.path(), saved).out.contains("Results taken: 0. Already here, and counted once: 2."));
    }
    assert_eq!(points(folder.path()), json!([5, null, 4]));
}

#[test]
fn results_that_two_computers_collected_are_all_there_after_a_merge() {
    let (here, there) = (school(), tempdir().unwrap());
    let id = Homework::in_text(&give(here.path())).unwrap().unwrap().id;
    run_on_folder(there.path(), &["merge", here.path().to_str().unwrap()]);
    let [first, second, other] = [(1, &ANSWERS[..]), (2, &ANSWERS[..2]), (1, &["", ANSWERS[1]])]
        .map(|(number, answers)| result(id, answers).line(number));
    collect(here.path(), &first);
    assert!(collect(there.path(), format!("{first} {second} {other}")).out.contains("no. 1: it differs"));
    run_on_folder(here.path(), &["merge", there.path().to_str().unwrap()]);
    assert_eq!(points(here.path()), json!([5, 2, null]));
    let contest = crate::store::Folder::new(here.path()).archive.read().contests.remove(0);
    assert_eq!(contest.homework_standing(crate::classroom::EntrantId(1)).unwrap().waiting.len(), 1);
}

#[test]
fn a_wrong_call_names_its_cause_and_gives_nothing() {
    let folder = school();
    for (wrong, cause) in
        [(["--class", "9/9"], "9/9"), (["--site", "http://a.example"], "https://"), (["--due", "Friday"], "2027-01-31")]
    {
        let class: &[&str] = if wrong[0] == "--class" { &[] } else { &["--class", "4/1"] };
        let run = run_on_folder(folder.path(), &[&["homework", "--code", CODE], class, &wrong].concat());
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
    assert!(!folder.path().join("contests").exists());
    assert!(collect(folder.path(), "hello").out.starts_with("There is no homework result"));
    assert_eq!(collect(folder.path(), vec![b' '; 9 << 20]).status, 2);
}
