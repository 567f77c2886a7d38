//! Nothing that a pupil has done on a phone is lost.

use serde_json::json;

use super::Browser;
use crate::coach::tests::{LEVEL_3, attempt_at};
use crate::i18n::{Language, Words};
use crate::store::Profiles;

#[test]
fn no_result_shows_before_its_attempt_is_stored() {
    let mut browser = Browser::new();
    browser.practise();
    browser.question();
    browser.is_disk_slow = true;
    browser.act("give_up");
    browser.wait(5);
    assert!(browser.view["body"]["result"].is_null());
    browser.send(json!({"saved": null}));
    assert!(browser.view["body"]["result"].is_object());
}

#[test]
fn two_tabs_keep_each_others_attempts() {
    let mut first = Browser::new();
    let mut second = first.reload("");
    for browser in [&mut first, &mut second] {
        browser.practise();
    }
    first.solve();
    second.solve();
    first.solve();
    assert_eq!(first.reload("").attempts(), 3);
    let all = first.storage.borrow().clone();
    second.send(json!({"read": all}));
    assert_eq!(second.attempts(), 3);
}

#[test]
fn a_full_phone_says_so_and_play_goes_on() {
    let mut browser = Browser::new();
    browser.practise();
    browser.fault = json!("full");
    browser.question();
    browser.act("give_up");
    browser.see("This phone is full");
    browser.send(json!({"retried": null}));
    assert!(browser.view["body"]["result"].is_object() && !browser.shows("This phone is full"));
}

#[test]
fn progress_goes_to_a_computer_and_back_and_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let (mut computer, file) = (Profiles::new(folder.path()), folder.path().join("Mali.lekreo"));
    let mut browser = Browser::new();
    browser.practise();
    browser.solve();
    let mut browser = browser.reload("");
    browser.tap("Playing as");
    browser.fill("name", "มะลิ");
    ["Use as my name", "Frog", "Save my progress"].into_iter().for_each(|name| browser.tap(name));
    std::fs::write(&file, browser.download["text"].as_str().unwrap()).unwrap();
    let arrival = computer.import(&file).unwrap();
    assert_eq!((arrival.added, arrival.profile.name(Words::plain(Language::Thai)).as_str()), (1, "มะลิ"));

    let id = arrival.profile.id;
    let there = attempt_at(&LEVEL_3[0][0], None, 1, 0);
    computer.journal(id).add([there.into()]).unwrap();
    let text = computer.export(id, Words::plain(Language::Thai)).unwrap();
    for mut phone in [browser.reload(""), Browser::new()] {
        (0..2).for_each(|_| phone.send(json!({"file": {"name": "a.lekreo", "bytes": text.len(), "text": text}})));
        let mut phone = phone.reload("");
        phone.see("มะลิ");
        assert_eq!((phone.attempts(), phone.phone.pupils.all().len()), (2, 1));
    }
}

#[test]
fn a_file_of_an_older_release_opens_and_any_other_file_is_named() {
    let mut browser = Browser::new();
    let text = include_str!("../../../tests/fixtures/v2/somchai.lekreo");
    browser.send(json!({"file": {"name": "a.jpg", "bytes": 3, "text": "abc"}}));
    browser.see("a.jpg is not a Lekreo profile");
    browser.send(json!({"file": {"name": "a.lekreo", "bytes": 1_u64 << 30, "text": ""}}));
    browser.see("larger than 128 MB");
    browser.send(json!({"file": {"name": "a.lekreo", "bytes": text.len(), "text": text}}));
    assert_eq!(browser.attempts(), text.matches("record:Attempt").count() - text.matches("record:Delete").count());
}

#[test]
fn the_storage_of_format_5_opens_whole_beside_a_newer_line() {
    let mut lines: Vec<_> = serde_json::from_str(include_str!("../../../tests/fixtures/v5/phone.json")).unwrap();
    lines.push(json!({"log": "profiles", "text": "{\"version\":99,\"record\":{\"Playing\":7}}\n"}));
    let mut browser = Browser::open(&std::rc::Rc::new(lines.into()), "", 0);
    ["มะลิ", "การบ้านครั้งที่ 1", "5/5", "cannot be read (1)"].into_iter().for_each(|text| browser.see(text));
    assert_eq!(browser.attempts(), 5);
}

#[test]
fn a_double_tap_removes_one_player() {
    let mut browser = Browser::new();
    ["Look around first", "Playing as"].into_iter().for_each(|name| browser.tap(name));
    for name in ["Bee", "Cat"] {
        browser.fill("name", name);
        browser.tap("Add a player");
    }
    browser.tap("Remove…");
    let shown = browser.view.clone();
    for _ in 0..2 {
        browser.view = shown.clone();
        browser.tap("Remove");
    }
    assert_eq!(browser.phone.pupils.all().len(), 2);
}
