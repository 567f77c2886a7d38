//! The tables of questions with a known answer.

use crate::{Game, Question};
use rayon::prelude::*;
use serde::Deserialize;

use super::{distance, question};

#[derive(Deserialize)]
struct Row {
    game: String,
    numbers: String,
    target: u32,
    #[serde(default)]
    distance: u64,
}

/// The questions that the solver comes less near to than the table does.
fn misses(table: &str) -> Vec<String> {
    let rows: Vec<Row> = csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert!(rows.len() >= 100);
    let asked =
        |row: &Row| -> Question { question(row.game.parse().unwrap(), &format!("{} -> {}", row.numbers, row.target)) };
    rows.par_iter()
        .filter(|row| distance(&asked(row)) > row.distance)
        .map(|row| format!("{} {}", row.game, asked(row)))
        .collect()
}

#[test]
fn every_solvable_question_is_solved() {
    assert_eq!(misses(include_str!("../../../tests/cases/solvable.csv")), [""; 0]);
}

#[test]
fn each_of_the_widest_stages_has_a_question_of_its_own() {
    for (text, needs) in [
        ("0 1 1 6 7 -> 562", "irrational terms"),
        ("0 1 1 6 6 -> 278", "bounds in the hundreds"),
        ("0 1 1 2 8 -> 402", "three digits and two variables in a summand"),
        ("0 1 1 2 2 -> 789", "a negative base in a summand"),
        ("0 1 1 2 7 -> 634", "a twelve-digit term under two roots"),
    ] {
        assert_eq!(distance(&question(Game::Level3, text)), 0, "{needs}");
    }
}

#[test]
fn no_known_answer_is_closer() {
    assert_eq!(misses(include_str!("../../../tests/cases/closest.csv")), [""; 0]);
}
