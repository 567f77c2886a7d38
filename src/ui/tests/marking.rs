//! Marking by paper, where a tick or a cross is not enough.

use std::sync::Arc;

use egui::{Key, Modifiers, vec2};
use tempfile::tempdir;

use super::classroom::{open, stored};
use super::tour::tour;
use super::window::Window;
use crate::classroom::{EntrantId, Ruling, Scores};
use crate::i18n::{Language, Words};

const QUESTIONS: &str = "1 2 3 4 = 50\n9 8 7 6 = 54\n6 5 2 3 = 24";

fn play(window: &mut Window, words: Words) {
    window.set_up_contest(words, QUESTIONS, "Ann\nBo\nCy");
    for _ in QUESTIONS.lines() {
        window.play_question(words);
    }
    window.click(&words.desk_marking());
}

#[test]
fn where_nobody_is_exact_the_values_are_asked_for_before_the_result_is_final() {
    tour("values", &[], |tour| {
        let words = tour.words;
        tour.click(&[words.welcome_look_around()]);
        play(&mut tour.window, words);
        tour.click(&[words.marking_by_paper()]);
        tour.window.await_control(&words.grid_absent());
        for line in ["1 3", "1 3"] {
            tour.window.enter(line);
        }
        assert_eq!(tour.window.control(&words.standings_type_values()), None, "the last paper may be exact");
        tour.window.enter("1-3");
        tour.look("grid-values", &[words.standings_type_values()]);
        tour.click(&[words.desk_standings(), words.export(), words.export_csv()]);
        tour.window.await_control(&words.standings_save_provisional());
        assert_eq!(tour.window.control(&words.standings_break_tie()), None);
        tour.visit("standings-values", &[words.standings_type_values()]);
        tour.window.enter("49");
        tour.look("marking-values", &[words.marking_rest()]);
        tour.window.enter("47");
        tour.window.type_text("x");
        tour.window.enter("23");
        tour.click(&[words.marking_rest(), words.mark_wrong(), words.desk_standings()]);
        tour.settle(0.6);
        let contest = tour.window.until("the marks", |_| {
            stored(&tour.folder).pop().filter(|contest| !Scores::of(contest).is_provisional(contest))
        });
        assert!(Scores::of(&contest).standings.iter().map(|one| one.points).eq([6, 2, 0]));
        assert_eq!(tour.window.control(&words.standings_type_values()), None);
    });
}

#[test]
fn a_foul_keeps_its_formula_through_a_line_and_a_click() {
    let folder = tempdir().unwrap();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &Arc::default());
    play(&mut window, words);
    window.enter("12*4+3-1");
    window.click("By paper");
    window.await_control("Absent");
    window.enter("0");
    window.see("No. 1: Q1 stays as it was judged");
    let row = window.place_of("1. Ann");
    let first_mark = row.left_center() + vec2(285.0, 0.0);
    window.drag(first_mark, first_mark);
    drop(window);
    let contest = stored(folder.path()).remove(0);
    let mark = contest.mark(0, EntrantId(1)).unwrap();
    assert_eq!((mark.answer.text(), mark.ruling), (Some("12*4+3-1"), Some(Ruling::Award)));
}

#[test]
fn the_rest_of_all_questions_is_marked_in_one_step_that_can_be_undone() {
    let folder = tempdir().unwrap();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &Arc::default());
    play(&mut window, words);
    window.type_text(" ");
    window.click_all(&["Mark the rest", "Wrong or blank, on every question", "Standings"]);
    assert!(window.shows("Out of 6") && !window.shows("not marked"));
    window.click("Marking");
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.click("Standings");
    window.see("8 answers are not marked");
}
