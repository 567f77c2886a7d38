use egui::Key;
use tempfile::tempdir;

use super::playing::best;
use super::window::{Window, on_disk};
use crate::coach::Entry;
use crate::coach::Source;
use crate::games::Game;
use crate::rules::Question;
use crate::solver::Band;

fn answer(window: &mut Window, question: &Question) {
    window.send([egui::Event::Text(best(question).answer())]);
    window.press(Key::Enter);
}

#[test]
fn practice_hides_its_options_and_today_has_mixed_practice() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    assert!(window.control("Play").is_some() && window.control("Hard").is_none());
    ["Level 2", "Learn", "Mixed practice"].into_iter().for_each(|name| window.click(name));
    for _ in 0..10 {
        let question = window.watch_draw(Game::Level2);
        answer(&mut window, &question);
        window.see("Exact!");
        window.wait(1.0);
        window.press(Key::Enter);
    }
    window.see("You solved 10 of 10");
    let attempts = on_disk(folder.path());
    assert!(attempts.iter().all(|attempt| attempt.source == Source::Today));
    assert!(attempts[9].difficulty > attempts[0].difficulty, "success brings harder questions");
    window.press(Key::Enter);
    window.see("Question 1 of 10");
}

#[test]
fn practice_deals_the_difficulty_that_was_chosen() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    ["Options", "Hard", "Play"].into_iter().for_each(|name| window.click(name));
    let question = window.watch_draw(Game::Level1);
    window.click("Give up");
    window.see("Not answered");
    assert_eq!(on_disk(folder.path())[0].difficulty.unwrap().band(&question), Band::Hard);
}

#[test]
fn a_mock_contest_ends_on_its_medal_and_its_misses_can_be_tried_again() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    window.click("Mock contest");
    let mut missed = Vec::new();
    for number in 1..=50 {
        if [1, 31].contains(&number) {
            window.see(if number == 1 {
                "Round 1: 30 questions with 4 digits"
            } else {
                "Round 2: 20 questions with 5 digits"
            });
            window.wait(60.0);
            window.press(Key::Enter);
        }
        window.see(&format!("Question {number} of 50"));
        let question = window.watch_draw(Game::Level1);
        assert!(window.control("Hint").is_none() && !window.shows("solved"));
        match number {
            4..=14 => window.press(Key::G),
            50 => window.wait(31.0),
            _ => {
                let plain = crate::solver::solve(&question, &Default::default()).unwrap().plain.unwrap();
                window.send([egui::Event::Text(plain.answer())]);
                assert!(!window.shows("On target"));
                window.press(Key::Enter);
                continue;
            }
        }
        missed.push(question);
    }
    window.see("You solved 38 of 50");
    window.press(Key::Enter);
    assert!(window.shows("19 / 30") && window.shows("19 / 20"));
    assert!(window.shows("Silver") && window.shows("2 more for the next medal: Gold"), "{:#?}", window.shown());
    window.wait(3.0);
    window.click("Missed");
    window.click(&format!("Open {}", missed[0]));
    window.see("1 / 12");
    window.press(Key::ArrowRight);
    window.see(&format!("Question: {}", missed[1]));
    assert!(window.shows("Hidden, in case") && window.control("Show the answer").is_some());
    window.click("Try again");
    window.click("Give up");
    window.see("Not answered");
    window.wait(1.0);
    window.press(Key::Enter);
    window.see("2 / 12");
    window.press(Key::Escape);
    window.press(Key::Escape);
    window.see("Your best: 38 / 50 · Silver");
}

#[test]
fn a_second_round_on_paper_is_typed_in_after_the_bell_and_carried_on_in_another_window() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    ["Mock contest", "Round 2", "Paper", "Start"].into_iter().for_each(|name| window.click(name));
    let question = window.watch_draw(Game::Level1);
    assert!(question.numbers().len() == 5 && window.control("Hand in").is_none());
    window.wait(90.0);
    answer(&mut window, &question);
    window.see("Question 2 of 20");
    window.watch_draw(Game::Level1);
    assert_eq!(window.see("Clock: "), "Clock: 30");
    drop(window);
    assert!(matches!(&on_disk(folder.path())[..], [only] if only.scores() && only.entry == Entry::Paper));

    let mut window = Window::open(super::window::launch(folder.path()));
    ["Practise", "Mock contest", "Open the contest with 1 / 1"].into_iter().for_each(|name| window.click(name));
    window.see("You solved 1 of 1");
    ["Back", "Mock contest", "Resume", "Go on at question 2"].into_iter().for_each(|name| window.click(name));
    window.see("Question 2 of 20");
    assert!(window.watch_draw(Game::Level1).numbers().len() == 5 && window.control("Hand in").is_none());
}

#[test]
fn a_sprint_can_have_five_digits() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    ["Three-minute sprint", "5 digits", "Start"].into_iter().for_each(|name| window.click(name));
    let question = Question::parse(Game::Level1, &window.see("Question: ").replace("Question: ", "")).unwrap();
    assert_eq!(question.numbers().len(), 5);
}

#[test]
fn a_sprint_runs_on_one_clock_and_keeps_personal_bests() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    window.click("Three-minute sprint");
    for (solved, is_best) in [(2, true), (1, false)] {
        window.click("Start");
        for number in 1..=solved {
            window.see(&format!("Question {number}"));
            let question = Question::parse(Game::Level1, &window.see("Question: ").replace("Question: ", "")).unwrap();
            window.wait(20.0);
            answer(&mut window, &question);
        }
        window.see(&format!("Question {}", solved + 1));
        assert_eq!(window.see("Clock: "), format!("Clock: 2:{}", 60 - 20 * solved));
        window.press(Key::Escape);
        window.wait(180.0);
        window.see(&format!("You solved {solved} of {solved}"));
        window.see("This one");
        assert_eq!(window.shows("A new personal best!"), is_best);
        window.wait(3.0);
        window.click("Play again");
    }
    window.press(Key::Escape);
    window.see("Your best: 2");
    assert_eq!(on_disk(folder.path()).len(), 3);
}

#[test]
fn two_computers_have_one_daily_question() {
    let questions = [5, 6].map(|seed| {
        let folder = tempdir().unwrap();
        let mut window = Window::open(crate::ui::app::Launch { seed, ..super::window::launch(folder.path()) });
        ["Look around first", "Practise", "Level 2", "Learn", "Daily question"]
            .into_iter()
            .for_each(|name| window.click(name));
        let question = window.watch_draw(Game::Level2);
        answer(&mut window, &question);
        window.see("Exact!");
        window.wait(1.0);
        window.click("Back");
        window.see("Done");
        (on_disk(folder.path())[0].day(), question)
    });
    assert!(questions[0] == questions[1] || questions[0].0 != questions[1].0);
}

#[test]
fn the_explorer_shows_a_hands_targets_and_the_ways_to_one() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    window.click("Explorer");
    window.see("These digits make");
    window.see("(3+4)^2+1=50");
    assert!(window.shows("49 + 1") && window.shows("99: no way found"));
    window.click("Level 3");
    window.click("99: Level 3");
    window.see("=99");
    window.click("Digits");
    window.type_text(" 5 = 321");
    window.see("321: Level");
    window.press(Key::Home);
    window.type_text("6 ");
    window.see("this one has 6");
}

#[test]
fn a_contest_day_is_set_under_progress_and_brings_a_mock_into_today() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    ["Progress", "Set my contest day", "Set it"].into_iter().for_each(|name| window.click(name));
    window.see("30 days to your contest");
    drop(window);
    let mut window = Window::open(super::window::launch(folder.path()));
    window.see("One each week. Days to go: 30");
    window.click("Start");
    window.see("Round 1: 30 questions");
}
