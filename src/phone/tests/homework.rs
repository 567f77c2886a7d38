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
fn hints_stop_short_of_the_answer_and_are_sent_even_if_the_question_was_left() {
    let mut browser = begin(&homework());
    browser.question();
    (0..9).for_each(|_| browser.act("hint"));
    let hints = browser.view["body"]["round"]["hints"].as_array().unwrap().len();
    assert!(hints > 1 && !browser.shows("The whole answer"));
    let mut browser = browser.reload(&homework().link(None));
    browser.tap("Start");
    browser.write(ANSWERS[0]);
    browser.send(json!("enter"));
    browser.see("This one scores");
    browser.send(json!("enter"));
    browser.wait(1);
    browser.question();
    browser.act("hint");
    (0..2).for_each(|_| browser.send(json!("back")));
    browser.see("1 of 5 done");
    browser.tap("Carry on");
    ANSWERS[1..].iter().for_each(|answer| browser.answer(answer));
    browser.see("You solved 5 of 5");
    assert_eq!(Vec::from_iter(sent(&browser).1.iter().map(|(_, hints)| usize::from(*hints))), [hints, 1, 0, 0, 0]);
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

#[test]
fn the_due_day_opens_every_share_and_a_new_title_keeps_the_number() {
    let mut browser = begin(&Homework { days: 4, ..homework() });
    ANSWERS[..2].iter().for_each(|answer| browser.answer(answer));
    browser.see("open tomorrow");
    let renamed = Homework { days: 4, title: "Week 1".to_owned(), ..homework() };
    let mut browser = Browser::open(&browser.storage, &renamed.link(None), 6);
    browser.tap("Carry on");
    ANSWERS[2..].iter().for_each(|answer| browser.answer(answer));
    assert_eq!(sent(&browser).0, Some(12));
}
