use egui::{Event, Key, Modifiers, PointerButton};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::window::{Window, launch, on_disk};
use crate::coach::{Outcome, Rung, Source};
use crate::games::Game;
use crate::rules::{Question, judge};
use crate::solver::split::Stars;

fn tiles(window: &mut Window) -> String {
    window.see("Tiles: ").replace("Tiles: ", "")
}

fn at_the_puzzles(folder: &std::path::Path) -> Window {
    let mut window = Window::at_practise(folder);
    window.click("Games");
    window.click("Options and rules: Digit splitting");
    window
}

fn on_puzzle(folder: &std::path::Path, question: &str) -> Window {
    let mut window = Window::on_question(folder, Game::Split, question);
    window.see("Tiles: ");
    window
}

fn see_the_result(window: &mut Window, title: &str) {
    window.see("Best: ");
    window.wait(1.0);
    window.see(title);
}

#[test]
fn a_puzzle_is_won_by_dragging_and_its_attempt_replays_from_the_history() {
    let folder = tempdir().unwrap();
    let mut window = at_the_puzzles(folder.path());
    window.click_all(&["Chapter 2: Splitting", "Puzzle 9: 7 8 -> 65, stars: 0"]);
    let [seven, eight] = ["Tile 7", "Tile 8"].map(|name| window.await_control(name).center());
    window.drag(seven, eight);
    assert!(
        window.shows("8 − 7 = 1") && window.shows("Join 8, 7 → 87") && !window.shows("7 − 8") && !window.shows("÷ ")
    );
    window.click("7 × 8 = 56");
    window.wait(1.0);
    (0..2).for_each(|_| window.click("Tile 56"));
    assert!(window.shows("{7,\u{a0}8} → {56} → {5,\u{a0}6}"));
    ["Tile 6", "Join", "Tile 5"].into_iter().for_each(|name| window.click(name));
    see_the_result(&mut window, "You found the best way!");
    let attempt = on_disk(folder.path()).remove(0);
    assert_eq!((attempt.answer.as_deref(), attempt.source), (Some("7*8; split 56; join 6 5"), Source::Campaign));
    window.press(Key::Enter);
    window.see("Puzzle 10 of 40");
    assert_eq!(tiles(&mut window), "{3, 7}");
    window.press(Key::Escape);
    window.await_control("Puzzle 9: 7 8 -> 65, stars: 3");

    window.click("Progress");
    window.see("100%");
    ["History", "Open 7 8 -> 65", "To the start"].into_iter().for_each(|name| window.click(name));
    let boards = [0; 3].map(|_| {
        window.press(Key::ArrowRight);
        tiles(&mut window)
    });
    assert_eq!(boards, ["{56}", "{5, 6}", "{65}"]);
}

#[test]
fn keys_alone_play_undo_redo_and_restart_and_a_refused_move_says_why() {
    let folder = tempdir().unwrap();
    let mut window = on_puzzle(folder.path(), "4 4 4 4 -> 11");
    for (keys, board, message) in [
        ("s", "{4, 4, 4, 4}", "Pick a tile first"),
        ("4s", "{4, 4, 4, 4}", "cannot be split"),
        ("9", "{4, 4, 4, 4}", "no free tile 9"),
        ("4j4", "{44, 4, 4}", "Calculations: 0"),
        ("4-44", "{44, 4, 4}", "cannot go below 0"),
        ("44^4", "{3748096, 4}", "Calculations: 1"),
        ("^4", "{3748096, 4}", "more than 18 digits"),
        ("r", "{4, 4, 4, 4}", "Calculations: 0"),
    ] {
        window.type_text(keys);
        assert!(tiles(&mut window) == board && window.shows(message), "{keys}: {:#?}", window.shown());
    }
    (0..3).for_each(|_| window.press_with(Modifiers::COMMAND, Key::Y));
    window.press(Key::Backspace);
    assert_eq!(tiles(&mut window), "{44, 4, 4}");
    window.type_text("44/4*4s");
    assert_eq!(tiles(&mut window), "{4, 4}");
    window.type_text("r4/44/41j1");
    see_the_result(&mut window, "You found the best way!");
}

#[test]
fn an_unfinished_puzzle_is_there_after_the_window_closes_with_its_hints() {
    let folder = tempdir().unwrap();
    let mut window = on_puzzle(folder.path(), "7 7 -> 31");
    window.type_text("h");
    window.see("with 2 more calculations");
    window.type_text("7*7s");
    drop(window);
    assert_eq!(tiles(&mut on_puzzle(folder.path(), "7 7 -> 31")), "{4, 9}");

    let mut window = Window::open(launch(folder.path()));
    ["Look around first", "Games", "Options and rules: Digit splitting", "Free play", "Carry on with 7 7 -> 31"]
        .into_iter()
        .for_each(|name| window.click(name));
    assert_eq!(tiles(&mut window), "{4, 9}");
    window.type_text("4+9s3j1");
    see_the_result(&mut window, "You found the best way!");
    assert_eq!(on_disk(folder.path())[0].hints, [Rung::Reach]);
    window.click("Done");
    window.see("is kept here");
}

#[test]
fn hints_climb_from_the_position_and_say_at_once_when_it_is_lost() {
    let folder = tempdir().unwrap();
    let mut window = on_puzzle(folder.path(), "7 8 -> 65");
    window.type_text("7+8s1*5h");
    assert!(window.shows("65 can no longer be made"));
    window.click("Undo 3 moves");
    for hint in ["one more calculation", "Its sign: times", "Next: 8 × 7 = 56", "Back to my tiles"] {
        window.type_text("h");
        window.see(hint);
    }
    (0..3).for_each(|_| window.wait(1.2));
    assert_eq!(tiles(&mut window), "{65}");
    window.press(Key::Escape);
    window.type_text("7*8");
    let pos = window.await_control("Tile 56").center();
    window.send([Event::PointerMoved(pos)]);
    window.send([true, false].map(|pressed| Event::PointerButton {
        pos,
        button: PointerButton::Secondary,
        pressed,
        modifiers: Modifiers::NONE,
    }));
    window.type_text("6j5");
    see_the_result(&mut window, "Solved after seeing the plan");
    assert_eq!(on_disk(folder.path())[0].stars(), Some(Stars::One));
}

#[test]
fn a_typed_goal_gets_a_plan_or_the_truth_that_there_is_none() {
    let folder = tempdir().unwrap();
    let mut window = at_the_puzzles(folder.path());
    window.click("Free play");
    for (question, button, seen) in [
        ("3 6 = 1,234,567,890,123,456,789", "Try it", "up to 18 digits"),
        ("2 5 = 11", "Try it", "11 cannot be made from this start"),
        ("3 6 = 777,777,777,777,777,777", "Show a plan", "Loop round for a 7"),
    ] {
        if !window.shows("Your own start and goal") {
            window.press(Key::Escape);
        }
        window.click("Your own start and goal");
        window.press_with(Modifiers::COMMAND, Key::A);
        window.send([Event::Paste(question.into())]);
        window.click(button);
        window.see(seen);
    }
    window.click("To the end");
    assert!(tiles(&mut window) == "{777777777777777777}" && window.shows("Can you beat it?"));
    assert_eq!(on_disk(folder.path()), []);
}

#[test]
fn the_proof_plays_the_loop_and_tests_any_start() {
    let folder = tempdir().unwrap();
    let mut window = at_the_puzzles(folder.path());
    window.click("The proof");
    (0..4).for_each(|_| window.click("One move on"));
    assert_eq!(tiles(&mut window), "{3, 6, 1}");
    assert_eq!(window.shown().iter().filter(|(name, _)| name.ends_with(": not complete")).count(), 43);
    window.click("2 2: not complete");
    assert_eq!(window.see("22"), "0,  1,  4,  22");
    window.click("7 8: complete");
    window.click("To the end");
    assert!(["{3, 6}", "{6, 3}"].contains(&tiles(&mut window).as_str()));
    window.click("Type any start to test it");
    window.press_with(Modifiers::COMMAND, Key::A);
    window.type_text("๐๐๐๗");
    window.see("{0, 0, 0, 7} is not complete");
}

#[test]
fn the_stage_projects_puzzles_and_reveals_the_plan_move_by_move() {
    let folder = tempdir().unwrap();
    let mut window = at_the_puzzles(folder.path());
    ["Free play", "Medium", "Project for a class"].into_iter().for_each(|name| window.click(name));
    window.see("Make the goal the only tile");
    window.press(Key::Space);
    while !window.shows("Question: ") {
        window.wait(0.5);
    }
    let question = Question::parse(Game::Split, &window.see("Question: ").replace("Question: ", "")).unwrap();
    window.wait(10.0);
    window.wait(130.0);
    window.wait(5.0);
    window.press(Key::Space);
    window.see("The best way takes 2");
    let ending = format!("→ {{{}}}", question.goal());
    let presses = (1..20).find(|_| {
        window.press(Key::Space);
        window.shows(&ending)
    });
    assert!(presses >= Some(2), "{:#?}", window.shown());
    (0..2).for_each(|_| window.press(Key::Escape));
    ["Teacher", "Today"].into_iter().for_each(|name| window.click(name));
    window.see("Digit splitting · ");
}

#[test]
fn random_play_leaves_attempts_that_the_referee_agrees_with() {
    let folder = tempdir().unwrap();
    let mut rng = StdRng::seed_from_u64(4);
    let mut window = at_the_puzzles(folder.path());
    ["Free play", "Play"].into_iter().for_each(|name| window.click(name));
    let screen = window.harness.ctx.content_rect().with_min_y(70.0);
    let keys = "0123456789+-*/^jsshr".as_bytes();
    for turn in 0..1_200 {
        let mut place = || screen.lerp_inside(egui::vec2(rng.random(), rng.random()));
        let from = place();
        let to = place();
        match turn % 12 {
            0 => window.drag(from, to),
            1 => window.drag(from, from),
            2 => window.wait(0.5),
            3 => window.press(*[Key::Enter, Key::Backspace, Key::Tab].choose(&mut rng).unwrap()),
            _ => window.type_text(&char::from(*keys.choose(&mut rng).unwrap()).to_string()),
        }
        if turn % 200 == 199 && window.control("Give up").is_some() {
            window.click("Give up");
        }
    }
    drop(window);
    let attempts: Vec<_> = on_disk(folder.path()).into_iter().filter(|attempt| attempt.has_moves()).collect();
    for attempt in &attempts {
        let code = judge(&attempt.question, attempt.answer.as_deref().unwrap()).verdict.code();
        assert!(
            ["exact", "close", "numbers"].contains(&code) && (code == "exact") == (attempt.outcome == Outcome::Exact)
        );
    }
    assert!(!attempts.is_empty());
}
