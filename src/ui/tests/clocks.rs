//! A window that is hidden and a computer that sleeps, and what they, a pause or a hint cost.

use std::path::Path;

use egui::Key;
use tempfile::tempdir;

use super::window::{Window, on_disk};
use crate::games::Game;
use crate::rules::Question;
use crate::solver::{Cancel, solve};

impl Window {
    fn in_run(folder: &Path, name: &str) -> Self {
        let mut window = Self::at_home(folder);
        ["Practise", name, "Start"].into_iter().for_each(|name| window.click(name));
        window.see("Clock: ");
        window
    }

    fn solve_question(&mut self) {
        let question = Question::parse(Game::Level1, &self.see("Question: ").replace("Question: ", "")).unwrap();
        self.enter(&solve(&question, &Cancel::default()).unwrap().best().unwrap().answer());
    }
}

#[test]
fn in_practice_time_away_is_a_pause_whose_cost_is_told_before_and_after() {
    let absences: [fn(&mut Window); 3] =
        [|window| window.hide(3.0), |window| window.sleep(8.0 * 3_600.0), |window| window.press(Key::Escape)];
    for go_away in absences {
        let folder = tempdir().unwrap();
        let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
        window.type_text("(3+4)");
        window.wait(12.0);
        assert!(window.shows("After a hint or a pause you can still solve it, but it will not score."));
        go_away(&mut window);
        assert!(window.shows("Paused") && window.shows("it will not score") && !window.shows("Question: "));
        window.press(Key::Enter);
        assert_eq!(window.see("Clock: "), "Clock: 18");
        window.enter("^2+1");
        window.see("It does not score, because the clock was stopped.");
        let saved = &on_disk(folder.path())[0];
        assert_eq!((saved.millis / 1_000, saved.pauses), (12, 1));
    }
}

#[test]
fn the_clock_of_a_mock_contest_runs_on_while_it_is_hidden() {
    let folder = tempdir().unwrap();
    let mut window = Window::in_run(folder.path(), "Mock contest");
    window.wait(2.1);
    window.hide(15.0);
    assert_eq!(window.see("Clock: "), "Clock: 15");
    // The rest of this question, all of the next with its draw, and the draw and ten seconds of the third.
    window.hide(15.0 + 32.1 + 12.1);
    window.see("Question 3 of 50");
    assert_eq!(window.see("Clock: "), "Clock: 20");
    let saved: Vec<_> = on_disk(folder.path()).iter().map(|one| (one.millis, one.pauses, one.scores())).collect();
    assert_eq!(saved, [(30_000, 0, false); 2]);
}

#[test]
fn a_sprint_runs_on_while_it_is_hidden_and_sets_no_best_after_a_sleep() {
    let folder = tempdir().unwrap();
    let mut window = Window::in_run(folder.path(), "Three-minute sprint");
    window.hide(40.0);
    assert_eq!(window.see("Clock: "), "Clock: 2:20");
    window.solve_question();
    window.see("Question 2");
    window.sleep(600.0);
    window.see("this run will not count for a medal");
    window.press(Key::Enter);
    window.wait(141.0);
    window.see("You solved 1 of 2");
    window.see("Your best sprints");
    assert!(
        window.shows("does not count for a medal") && !window.shows("This one") && !window.shows("A new personal best")
    );
}

#[test]
fn under_contest_conditions_nothing_is_worked_out_even_for_a_pupil_who_prefers_tiles() {
    for name in ["Mock contest", "Three-minute sprint"] {
        let folder = tempdir().unwrap();
        let mut window = Window::at_practise(folder.path());
        ["Play", "Tiles"].into_iter().for_each(|name| window.click(name));
        drop(window);
        let mut window = Window::open(super::window::launch(folder.path()));
        ["Practise", name, "Start"].into_iter().for_each(|name| window.click(name));
        window.see("Clock: ");
        window.wait(2.5);
        let digits: Vec<char> = window.see("Question: ").chars().filter(char::is_ascii_digit).collect();
        window.type_text(&format!("{}+{}", digits[0], digits[1]));
        assert_eq!(window.answer().len(), 3);
        assert!(window.control("Tiles").is_none() && !window.shows("="), "{:?}", window.shown());
    }
}

#[test]
fn a_sleep_stops_the_stage_without_a_bell_and_a_hidden_window_does_not() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    ["Teacher", "Project", "Start"].into_iter().for_each(|name| window.click(name));
    window.see("Clock: ");
    window.wait(8.5);
    let clock = window.see("Clock: ");
    window.sleep(600.0);
    assert!(window.shows("The computer slept") && window.shows(&clock));
    window.press(Key::Space);
    assert!(window.shows("Question: ") && window.shows(&clock));
    window.hide(40.0);
    assert!(window.shows("Time’s up"));
}
