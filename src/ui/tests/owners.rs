//! Two windows and one contest.

use std::sync::Arc;

use tempfile::tempdir;

use super::classroom::{open, stored};
use crate::i18n::{Language, Words};

#[test]
fn a_second_window_says_where_the_contest_is_open_and_later_goes_on_from_its_marks() {
    let folder = tempdir().unwrap();
    let desktop = Arc::default();
    let words = Words::plain(Language::English);
    let mut first = open(folder.path(), &desktop);
    first.set_up_contest(words, "1 2 3 4 = 50\n9 8 7 6 = 54\n1 2 3 4 = 10", "Ann\nBo");
    first.play_question(words);
    first.until("the bell on the disk", |_| stored(folder.path()).first()?.has_rung(0).then_some(()));
    let mut second = open(folder.path(), &desktop);
    second.click("Resume");
    second.see("open in another Lekreo window on this computer, since");
    second.click_all(&["OK", "Remove", "Remove it and its marks"]);
    second.see("open in another Lekreo window");
    second.await_control("Resume");

    first.play_question(words);
    first.click("Marking");
    first.type_text(" x x");
    drop(first);
    second.click("Resume");
    second.see("Question 2 of 3");
    second.play_question(words);
    drop(second);
    let marks: Vec<_> = stored(folder.path())[0].played().map(|(_, asked)| asked.marks.len()).collect();
    assert_eq!(marks, [2, 2, 0]);
}

#[test]
fn a_log_in_conflict_opens_with_a_notice_and_both_pupils() {
    let folder = tempdir().unwrap();
    let contests = folder.path().join("contests");
    let log = include_str!("../../../tests/cases/accidents/two-windows-entrant.ron");
    std::fs::create_dir(&contests).and_then(|()| std::fs::write(contests.join("0000000000000001.ron"), log)).unwrap();
    let mut window = open(folder.path(), &Arc::default());
    window.click_all(&["Teacher", "Resume"]);
    window.see("Number 3 was given to two names. Bee is now number 4");
    window.click_all(&["OK", "Standings"]);
    assert!(window.shows("Bee") && window.shows("Ann") && !window.shows("two names"));
    drop(window);
    assert_eq!(stored(folder.path())[0].conflicts(), []);
}
