use egui::Key;
use tempfile::tempdir;

use super::playing::best;
use super::window::{Window, launch, on_disk};
use crate::coach::Outcome;
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::rules::Question;
use crate::ui::app::Launch;

fn in_game(folder: &std::path::Path, name: &str) -> Window {
    let mut window = Window::at_practise(folder);
    window.click("Games");
    window.click(&format!("Options and rules: {name}"));
    window
}

fn click_all(window: &mut Window, names: &[&str]) {
    for name in names {
        window.click(name);
        window.wait(0.6);
    }
}

#[test]
fn the_famous_countdown_is_won_by_tapping_tiles_and_opens_from_the_history() {
    let folder = tempdir().unwrap();
    let mut window = in_game(folder.path(), "Countdown");
    window.click("Play 100 75 50 25 6 3 -> 952");
    click_all(&mut window, &["Tile 75", "Divide", "Tile 50"]);
    window.see("Every step must make a whole number");
    click_all(&mut window, &["Divide", "Tile 75", "Tile 100", "Plus", "Tile 6", "Times", "Tile 3", "Times", "Tile 75"]);
    click_all(&mut window, &["Minus", "Tile 50", "Divide", "Tile 25"]);

    window.see("Exact! · 10 points");
    window.see("With the fewest tiles: 6");
    window.wait(1.0);
    click_all(&mut window, &["Back", "Progress", "History", "Open 100 75 50 25 6 3 -> 952"]);
    window.see("((100+6)*3*75-50)/25=952");
}

#[test]
fn a_run_of_24_judges_each_call_and_lists_all_solutions() {
    let folder = tempdir().unwrap();
    let mut window = in_game(folder.path(), "The 24 game");
    click_all(&mut window, &["1–13", "Any, with a “no solution” call", "Play"]);
    let mut unsolvable = 0;
    for _ in 0..10 {
        let is_solvable = best(&window.watch_draw(Game::TwentyFour)).distance == 0;
        window.type_text("n");
        window.see(if is_solvable { "There is a solution" } else { "Right, there is none!" });
        let cards = ["The only solution", "really different solutions", "24 is impossible here"];
        let card = window.until("the solver’s card", |window| cards.into_iter().find(|card| window.shows(card)));
        assert_eq!(card.contains("solution"), is_solvable);
        unsolvable += usize::from(!is_solvable);
        window.wait(1.0);
        window.press(Key::Enter);
    }
    assert!(unsolvable > 0);
    window.see(&format!("You solved {unsolvable} of 10"));
    assert!(on_disk(folder.path()).iter().all(|attempt| attempt.outcome == Outcome::NoSolution));
    click_all(&mut window, &["Back", "Your own cards"]);
    window.type_text("2 4 8 10");
    window.press(Key::Enter);
    window.click("Give up");
    window.see("All 11 really different solutions");
}

#[test]
fn the_board_of_fours_fills_and_opens_a_set_at_each_wall() {
    let folder = tempdir().unwrap();
    let mut window = in_game(folder.path(), "Four Fours");
    window.click("11: Set 3, not open yet");
    window.see("opens once you have made every target below 11");
    assert!(window.control("Make 11").is_none());
    window.click("0: Set 1");
    for target in 0..=11 {
        // Between two walls, one target follows another.
        if [0, 10, 11].contains(&target) {
            window.await_control(&format!("Make {target}"));
            assert_eq!(window.shows("the wall at"), target >= 10);
            window.press(Key::Enter);
        }
        window.see(&format!("Question: 4 4 4 4 -> {target}"));
        window.click("Formula");
        assert_eq!(window.shows("Factorial: opens at Set 3"), target < 11);
        window.type_text(&best(&Question::parse(Game::Fours, &target.to_string()).unwrap()).answer());
        window.press(Key::Enter);
        window.see("Exact!");
        window.wait(1.0);
        window.press(Key::Enter);
    }
    drop(window);
    let mut window = Window::open(Launch { game: Some(Game::Fours), ..launch(folder.path()) });
    window.see("12 of 79 found");
    click_all(&mut window, &["33: No answer found", "Split digits"]);
    assert_eq!(window.see("Tiles: "), "Tiles: {4, 4, 4, 4}");
}

#[test]
fn one_to_nine_is_played_sign_by_sign_and_10958_is_shown_as_unanswered() {
    let folder = tempdir().unwrap();
    let mut window = in_game(folder.path(), "1 to 9");
    window.click("Play 1 2 3 4 5 6 7 8 9 -> 100");
    click_all(&mut window, &["Join", "Join", "Minus", "Join"]);
    assert!(window.shows("= 78") && window.shows("so far"));
    click_all(&mut window, &["Minus", "Join", "Minus", "Join", "Hand in"]);
    window.see("That makes −78");
    click_all(&mut window, &["Rub out", "Rub out", "Plus", "Join", "Hand in"]);
    window.see("Exact!");
    window.wait(1.0);
    click_all(&mut window, &["Back", "Play 1 2 3 4 5 6 7 8 9 -> 10958"]);
    window.see("10958 has no known answer under these rules");
    click_all(&mut window, &["Pause", "Stop playing", "Falling: 9 to 1", "Your own target"]);
    window.type_text("10,958");
    window.press(Key::Enter);
    window.click("Hint");
    window.see("10958 can be made exactly");
}

#[test]
fn an_empty_place_beside_a_bracket_is_no_product() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Sequence, "100");
    window.type_text("1+2+3+4+5+6+7+(8)");
    assert!(!window.shows("= 100"));
    window.press(Key::Enter);
    window.see(&Words::plain(Language::English).syntax_missing_operator());
    assert!(on_disk(folder.path()).is_empty());
    window.type_text("*");
    window.press(Key::Enter);
    window.see("Exact!");
}

#[test]
fn an_answer_that_the_bell_takes_says_so_and_two_tiles_fix_it_in_one_phrase() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Countdown, "100 75 25 1 = 200");
    window.type_text("100*1");
    window.wait(31.0);
    window.see("Time ran out. You made 100");
    let changes = [crate::coach::Correction::Use(75), crate::coach::Correction::Use(25)];
    assert_eq!(Words::plain(Language::English).fix(&changes), "Nearly! Just use the 75 and the 25 too:");
}

#[test]
fn a_space_parts_two_typed_tiles() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::TwentyFour, "1 2 3 12");
    window.click("Tiles");
    window.type_text("3+1 2");
    assert_eq!(window.answer(), "3+1");
}

#[test]
fn tiles_are_offered_in_fastmath_and_the_choice_is_kept() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 = 50");
    window.type_text("3+4");
    click_all(&mut window, &["Tiles", "Power", "Tile 2", "Plus", "Tile 1"]);
    window.see("(3+4)^2+1=50");
    drop(window);
    let mut window = Window::at_practise(folder.path());
    window.click("Play");
    window.watch_draw(Game::Level1);
    assert!(window.shows("Tiles: {"));
}

#[test]
fn first_to_call_keeps_the_score_on_the_stage() {
    let folder = tempdir().unwrap();
    let mut window = in_game(folder.path(), "The 24 game");
    click_all(&mut window, &["Project for a class", "First to call: 3 teams", "Start"]);
    window.see("Clock: ");
    window.wait(5.0);
    window.press(Key::Num1);
    window.see("Team 1 calls!");
    window.press(Key::Escape);
    click_all(&mut window, &["Team 2: 0", "Wrong", "Team 3: 0", "Right"]);
    assert!(window.shows("A point for Team 3") && window.shows("Team 3: 1") && window.shows("Team 2: 0"));
    (0..2).for_each(|_| window.press(Key::Escape));
    window.await_control("Your own cards");
}

#[test]
fn each_game_starts_in_one_press() {
    for (name, control) in [
        ("The 24 game", "Hint"),
        ("Countdown", "Hint"),
        ("Digit splitting", "Give up"),
        ("Four Fours", "Hint"),
        ("1 to 9", "Hint"),
    ] {
        let folder = tempdir().unwrap();
        let mut window = Window::at_practise(folder.path());
        click_all(&mut window, &["Games", &format!("Play {name}")]);
        window.see(control);
    }
}
