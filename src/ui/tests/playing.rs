use egui::{Event, Key, Modifiers, vec2};
use tempfile::tempdir;

use super::window::{Window, launch, on_disk};
use crate::coach::{Rung, Timing};
use crate::editor::Symbol;
use crate::expr::{Bracket, Token};
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::rules::{FoulCode, Question};
use crate::solver::{Cancel, Solution, solve};

const LEVEL_CARDS: [&str; 3] = ["Level 1", "Level 2", "Level 3"];

pub fn best(question: &Question) -> Solution {
    solve(question, &Cancel::default()).unwrap().best.unwrap()
}

fn click_formula(window: &mut Window, text: &str) {
    let words = Words::plain(Language::English);
    let key = |symbol| words.symbol(symbol, &[]);
    let tokens: Vec<_> = crate::expr::parse_formula(text).unwrap().tokens().into_iter().map(|one| one.token).collect();
    // Each open bracket, with the key that ends it. A root over one digit ends by itself.
    let mut open = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let name = match token {
            Token::Number(digit) => Some(format!("Digit {digit}")),
            Token::Variable(_) => Some(key(Symbol::Variable)),
            Token::Operator(op) => Some(key(Symbol::Binary(*op))),
            Token::Bang => Some(key(Symbol::Factorial)),
            Token::Open(bracket) => {
                open.push((*bracket, Some(words.key_right())));
                Some(key(match bracket {
                    Bracket::Round => Symbol::Open,
                    Bracket::SquareRoot => Symbol::SquareRoot,
                    Bracket::Root => Symbol::Root,
                    Bracket::Sum(_) => Symbol::Sum,
                }))
            }
            Token::Close => open.pop().unwrap().1,
            _ => Some(words.key_right()),
        };
        name.iter().for_each(|name| window.click(name));
        if let (Token::Open(Bracket::SquareRoot), Some((_, ending)))
        | (Token::Separator, Some((Bracket::Root, ending))) = (token, open.last_mut())
        {
            *ending = (tokens[place + 2] != Token::Close).then(|| key(Symbol::Close));
            ending.iter().for_each(|_| window.click(&key(Symbol::Open)));
        }
    }
}

#[test]
fn each_level_is_played_by_clicks_and_by_keys_and_the_attempts_are_there_next_time() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    let mut answers = Vec::new();
    for (game, card) in Game::LEVELS.into_iter().zip(LEVEL_CARDS) {
        window.click(card);
        window.click("Play");
        let by_clicks = best(&window.watch_draw(game)).answer();
        click_formula(&mut window, &by_clicks);
        window.click("Hand in");
        window.see("Exact!");
        assert_eq!(on_disk(folder.path()).pop().unwrap().answer.as_ref(), Some(&by_clicks));
        window.wait(1.0);
        window.click("Next question");

        let by_keys = best(&window.watch_draw(game)).answer();
        window.type_text(&by_keys);
        window.press(Key::Enter);
        window.see("Exact!");
        window.wait(1.0);
        window.press(Key::Escape);
        window.see("You solved 2 of 2");
        window.press(Key::Escape);
        answers.extend([by_clicks, by_keys]);
    }
    drop(window);

    let mut window = Window::sized(launch(folder.path()), vec2(1024.0, 1400.0));
    window.click("Progress");
    window.see("100% (6/6)");
    window.click("History");
    window.see("6 attempts");
    assert!(answers[3..].iter().all(|answer| window.shows(answer)), "{:#?}", window.shown());
    assert_eq!(on_disk(folder.path()).into_iter().filter_map(|attempt| attempt.answer).collect::<Vec<_>>(), answers);
}

#[test]
fn roots_sums_and_factorials_are_clicked_in() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level3, "3 8 9 4 1 -> 116");
    click_formula(&mut window, "sum(i,root(3,8),sqrt(9),i*i)+(4+1)!");
    assert_eq!(window.answer(), "sum(i,root(3,8),sqrt(9),i*i)+(4+1)!");
    assert!(window.shows("= 133") && window.shows("17 away"));
}

#[test]
fn the_keypad_and_the_keyboard_obey_the_same_gates() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    assert!(window.shows("Square root: opens at Level 2") && window.control("Square root: opens at Level 2").is_none());
    window.type_text("3+s");
    window.see("Sum (∑) opens at Level 3");
    window.type_text("3");
    window.see("The 3 is used up");
    assert!(window.control("Digit 3").is_none() && window.control("Digit 4").is_some());
    assert_eq!(window.answer(), "3+");
}

#[test]
fn the_thai_layout_types_the_same_answer() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level3, "1 2 3 4 9 -> 50");
    let strokes = [
        (Key::Num9, true, "๖"),
        (Key::Num3, false, "-"),
        (Key::Equals, true, "๙"),
        (Key::Num4, false, "ภ"),
        (Key::Num0, true, "๗"),
        (Key::Num6, true, "ู"),
        (Key::Num2, false, "/"),
        (Key::Minus, false, "ข"),
        (Key::Num1, false, "ๅ"),
        (Key::Num1, true, "+"),
        (Key::Slash, false, "ฝ"),
        (Key::R, false, "พ"),
        (Key::Num9, false, "ต"),
    ];
    for (key, shift, text) in strokes {
        let modifiers = Modifiers { shift, ..Modifiers::NONE };
        let stroke = |pressed| Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers };
        window.send([stroke(true), Event::Text(text.into()), stroke(false)]);
    }
    assert_eq!(window.answer(), "(3+4)^2-1!/sqrt(9)");
}

#[test]
fn the_thai_layout_opens_the_same_tabs() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    for (key, place, control) in [(Key::Minus, Key::Num3, "Play Countdown"), (Key::Slash, Key::Num2, "Explorer")] {
        let physical_key = Some(place);
        let modifiers = Modifiers::COMMAND;
        window.send([true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers }));
        window.await_control(control);
    }
}

#[test]
fn the_mouse_selects_a_part_and_a_key_wraps_it() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level3, "1 2 3 4 -> 50");
    window.type_text("1+2+3");
    let field = window.place_of("Answer: 1+2+3");
    window.drag(field.center() - vec2(16.0, 0.0), field.right_center() - vec2(4.0, 0.0));
    window.click("Factorial");
    assert_eq!(window.answer(), "1+(2+3)!");
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.answer(), "1+2+3");
    window.click("Clear");
    window.send([Event::Paste(r"\frac{4}{2}".into())]);
    window.press(Key::ArrowUp);
    window.type_text("!");
    assert_eq!(window.answer(), "4!/2");
    window.harness.input_mut().events.push(Event::Copy);
    window.step();
    assert_eq!(window.harness.output().platform_output.commands, [egui::OutputCommand::CopyText("4!/2".into())]);
}

#[test]
fn a_foul_is_explained_and_fixed_and_hints_follow_the_pupil() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)");
    window.press(Key::Enter);
    window.see("You still have 1 and 2");
    window.click("Hint");
    assert_eq!(window.see("short"), "7² = 49, which is 1 short");
    assert!(window.shows("Good start!"));
    window.type_text("^2h");
    window.see("You have 49. You need 1 more.");
    window.type_text("+1");
    window.press(Key::Enter);
    window.see("That is the simplest way!");
    window.click("Show steps");
    window.see("49+1=50");
    let attempt = on_disk(folder.path()).remove(0);
    assert_eq!((attempt.hints, attempt.fouls), (vec![Rung::Idea], vec![FoulCode::Numbers]));
}

#[test]
fn keys_pressed_as_the_bell_rings_do_not_skip_the_result() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)^2+1");
    window.wait(31.0);
    window.see("Exact!");
    for _ in 0..3 {
        window.type_text("1");
        window.wait(0.8);
        window.press(Key::Enter);
    }
    assert!(window.shows("Exact!"));
    window.wait(2.0);
    window.press(Key::Enter);
    window.see("Primary 1–3");
}

#[test]
fn after_the_bell_the_answer_stays_hidden_and_going_on_is_late() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)^");
    window.wait(31.0);
    window.see("Time’s up");
    assert!(!window.shows("(3+4)^2+1"));
    window.wait(2.0);
    window.click("Keep trying, untimed");
    window.wait(100.0);
    window.type_text("2+1");
    window.press(Key::Enter);
    window.see("recorded as late");
    window.see("That is the simplest way!");
    assert_eq!(window.shown().iter().filter(|(name, _)| name.ends_with("=50")).count(), 1);
    let attempts = on_disk(folder.path());
    assert_eq!([attempts[0].timing, attempts[1].timing], [Timing::AtBell, Timing::Late { after: attempts[0].id }]);
}

#[test]
fn a_pause_hides_the_question_and_stops_the_clock() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    window.wait(10.0);
    window.press(Key::Escape);
    window.wait(100.0);
    assert!(window.shows("Paused") && !window.shows("Question: ") && !window.shows("Digit"));
    window.click("Carry on");
    assert_eq!(window.see("Clock: "), "Clock: 20");
}

#[test]
fn on_paper_a_question_of_ones_own_is_typed_in_after_the_bell() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    window.click("Options");
    window.click("Paper");
    window.click("Hide");
    window.click("Your own question, a set code or a homework link");
    window.type_text("1 2 3 4");
    window.type_text("=");
    window.press(Key::Enter);
    window.see("The target is missing");
    window.type_text("50");
    window.press(Key::Enter);
    window.see("Work it out on paper");
    window.wait(40.0);
    window.type_text("(3+4)^2+1");
    assert!(window.shows("type the answer from your paper") && !window.shows("= 50"));
    window.press(Key::Enter);
    window.see("Your first in ");
    assert!(!on_disk(folder.path())[0].live_value);
}

#[test]
fn a_folder_that_cannot_be_written_is_named_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window::on_question(file.path(), Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)^2+1");
    window.press(Key::Enter);
    window.see("Exact!");
    assert!(window.see("Nothing can be saved").contains(file.path().to_str().unwrap()));
    window.wait(1.0);
    window.click("OK");
    window.click("Back");
    window.click("Progress");
    window.see("100% (1/1)");
}

#[test]
fn the_big_tiles_and_the_locked_keys_answer_a_click() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    let place = |window: &Window, text| window.shown().into_iter().find(|(name, _)| name.starts_with(text)).unwrap().1;
    let third_digit = place(&window, "Question: ").center() - vec2(40.0, 0.0);
    window.drag(third_digit, third_digit);
    assert_eq!(window.answer(), "3");
    let locked = place(&window, "Factorial: ").center();
    window.drag(locked, locked);
    assert!(window.shows("Factorial opens at Level 3"));
}

#[test]
fn unfinished_work_is_still_shown_after_the_bell() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    window.type_text("(3+4)^2+");
    window.wait(31.0);
    window.see("Time’s up");
    assert!(window.shows("(3+4)^2+") && window.shows("You still have 1."));
}

#[test]
fn a_sum_says_that_the_caret_is_in_it_and_one_press_leaves_it() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level3, "2 9 3 7 2 -> 654");
    for (keys, button) in [("s2", "Next box"), ("9+3", "Next box"), ("i*i", "Leave the sum")] {
        window.type_text(keys);
        window.click(button);
    }
    window.type_text("+7-2");
    assert!(!window.shows("Leave the sum"));
    assert_eq!(window.answer(), "sum(i,2,9+3,i*i)+7-2");
}
