//! The app's pages, and the ways between them.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::Browser;

fn presses(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(all) if all.get("press").is_some_and(Value::is_string) => vec![&all["press"]],
        Value::Object(all) => all.values().flat_map(presses).collect(),
        Value::Array(all) => all.iter().flat_map(presses).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn back_leads_home_from_wherever_a_random_tapper_gets() {
    for seed in 0..6 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut browser = Browser::new();
        for _ in 0..120 {
            let press = presses(&browser.view).choose(&mut rng).map(|press| json!({"press": press}));
            let action =
                json!({"act": *["hint", "give_up", "skip", "hand_in", "other_ways"].choose(&mut rng).unwrap()});
            browser.send(press.filter(|_| rng.random_bool(0.75)).unwrap_or(action));
            browser.wait(rng.random_range(0..4));
            assert!(!browser.shows("could not finish"), "{}", browser.view);
        }
        for _ in 0..30 {
            browser.send(json!("back"));
            browser.wait(1);
        }
        assert_eq!((&browser.view["can_go_back"], browser.view["tabs"].as_array().unwrap().len()), (&json!(false), 4));
    }
}

#[test]
fn a_mock_contest_has_rivals_goes_on_after_a_reload_and_ends_in_its_review() {
    let mut browser = Browser::new();
    ["Look around first", "Practise", "Mock contest", "Start"].into_iter().for_each(|name| browser.tap(name));
    for _ in 0..4 {
        browser.question();
        assert!(browser.view["body"]["round"]["race"].is_object());
        browser.wait(40);
    }
    let mut browser = browser.reload("");
    let played = browser.attempts();
    ["Practise", "Mock contest", &format!("0 / {played}")].into_iter().for_each(|name| browser.tap(name));
    browser.send(json!("enter"));
    browser.question();
    browser.see(&format!("Question {} of", played + 1));
    (0..2).for_each(|_| browser.send(json!("back")));
    browser.wait(3);
    browser.see(&browser.phone.words().review_causes());
}

#[test]
fn practice_pauses_when_another_app_has_the_screen() {
    let mut browser = Browser::new();
    browser.practise();
    let question = browser.question();
    browser.send(json!("hidden"));
    browser.wait(300);
    assert!(!browser.shows(&question.to_string()));
    browser.tap("Carry on");
    assert_eq!((browser.question(), browser.attempts()), (question, 0));
}

#[test]
fn an_answer_is_checked_as_it_is_typed() {
    let mut browser = Browser::new();
    ["Look around first", "Practise", "Check an answer"].into_iter().for_each(|name| browser.tap(name));
    browser.fill("question", "1 2 3 4 = 50");
    browser.fill("answer", "4!×2+3−1");
    browser.see("Legal from Level 3");
    assert!(!browser.shows("Exact"));
    browser.tap("Level 3");
    browser.see("Exact");
}

#[test]
fn each_player_has_their_own_level_and_attempts() {
    let mut browser = Browser::new();
    browser.practise();
    browser.solve();
    let mut browser = browser.reload("");
    browser.tap("Playing as");
    browser.fill("name", "Ton");
    browser.tap("Add a player");
    let level = |browser: &mut Browser| (browser.attempts(), browser.phone.pupils.settings().practice.level as u8);
    let new = level(&mut browser.reload(""));
    browser.tap("My profile");
    assert_eq!((new, level(&mut browser)), ((0, new.1), (1, new.1 + 1)));
}
