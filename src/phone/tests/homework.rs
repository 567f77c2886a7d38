//! Homework on a phone.

use serde_json::json;

use super::{Browser, Storage};
use crate::homework::tests::{ANSWERS, homework};
use crate::homework::{Homework, SentAnswer, results_in};

fn begin(homework: &Homework) -> Browser {
    let mut browser = Browser::open(&Storage::default(), &homework.link(None), 0);
    browser.fill("number", "12");
    browser.send(json!("enter"));
    browser
}

fn sent(browser: &Browser) -> (Option<u32>, Vec<(String, u8)>) {
    let found = results_in(&browser.result().unwrap()).unwrap().remove(0);
    (found.number, found.result.unwrap().answers.into_iter().map(|SentAnswer(text, _, hints)| (text, hints)).collect())
}

#[test]
fn it_goes_on_after_a_reload_and_its_number_can_be_put_right() {
    let mut browser = begin(&homework());
    ANSWERS[..2].iter().for_each(|answer| browser.answer(answer));
    let mut browser = browser.reload("");
    browser.see("2/5");
    browser.tap("การบ้านครั้งที่ 1");
    assert_eq!(browser.result(), None);
    browser.tap("Carry on");
    ANSWERS[2..].iter().for_each(|answer| browser.answer(answer));
    browser.see("You solved 5 of 5");
    browser.tap("No. 12");
    browser.fill("number", "twenty");
    browser.tap("Save");
    browser.see("Type only your number");
    browser.fill("number", "21");
    browser.tap("Save");
    let expected = ANSWERS.map(|answer| (answer.to_owned(), 0)).into();
    assert_eq!(sent(&browser.reload(&homework().link(None))), (Some(21), expected));
}

#[test]
fn hints_are_sent_and_an_answer_that_they_gave_away_is_not() {
    let mut browser = begin(&homework());
    for (place, answer) in ANSWERS.into_iter().enumerate() {
        browser.question();
        (0..[1, 9, 0, 0, 0][place]).for_each(|_| browser.act("hint"));
        browser.write(answer);
        browser.send(json!("enter"));
        assert_eq!((browser.shows("earns no point"), browser.shows("does not score")), (place == 1, false));
        browser.send(json!("enter"));
        browser.wait(1);
    }
    browser.see("You solved 4 of 5");
    let (_, answers) = sent(&browser);
    assert_eq!((&answers[0], answers[1].0.as_str()), (&(ANSWERS[0].to_owned(), 1), ""));
    assert!(answers[1].1 > 1);
}

#[test]
fn practice_for_some_days_opens_one_share_a_day() {
    let homework = Homework { days: 2, ..homework() };
    let mut browser = begin(&homework);
    ANSWERS[..3].iter().for_each(|answer| browser.answer(answer));
    browser.see("The next questions open tomorrow");
    assert!(!browser.shows("Carry on") && browser.shows("Send what is done so far"));
    let mut browser = Browser::open(&browser.storage, &homework.link(None), 3);
    browser.tap("Carry on");
    ANSWERS[3..].iter().for_each(|answer| browser.answer(answer));
    assert_eq!(sent(&browser).1.len(), 5);
}

#[test]
fn a_sister_does_the_same_homework_under_her_own_number() {
    let mut browser = begin(&homework());
    ANSWERS.iter().for_each(|answer| browser.answer(answer));
    browser.tap("Is this for a brother");
    browser.fill("name", "Mali");
    ["Add a player", "Back"].into_iter().for_each(|name| browser.tap(name));
    browser.see("Your class number");
    assert_eq!(browser.result(), None);
    browser.tap("My profile");
    assert_eq!(sent(&browser).0, Some(12));
}

#[test]
fn a_link_waits_for_the_round_and_a_damaged_one_says_why() {
    let link = homework().link(None);
    let mut browser = Browser::new();
    browser.practise();
    let question = browser.question();
    browser.send(json!({"link": link}));
    assert_eq!(browser.question(), question);
    browser.act("back");
    browser.see("Your class number");
    let mut browser = browser.reload(&link[..30]);
    browser.see("The end of this homework link is missing");
    browser.fill("link", &format!("ครูส่งมา {link}"));
    browser.send(json!("enter"));
    browser.see("5 questions");
}
