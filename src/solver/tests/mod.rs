//! The parts of the solver that only the window uses.

mod widening;

use super::*;
use crate::expr::parse_formula;
use crate::games::Game;

fn question(game: Game, text: &str) -> Question {
    Question::parse(game, text).unwrap()
}

fn continued(game: Game, text: &str, start: &str, within: u64) -> Option<String> {
    let start = parse_formula(start).unwrap();
    let solution = continue_from(&question(game, text), &start, within, &Cancel::default()).unwrap()?;
    assert!(solution.formula.nodes().any(|node| *node == start) && solution.distance <= within);
    Some(solution.answer())
}

fn ways(game: Game, text: &str, limit: usize) -> Vec<Way> {
    let question = question(game, text);
    let best = solve(&question, &Cancel::default()).unwrap().best.unwrap();
    let ways = other_ways(&question, &best, limit, &Cancel::default()).unwrap();
    assert!(ways.iter().all(|way| way.solution.distance == best.distance && way.solution != best));
    ways
}

#[test]
fn a_start_is_continued_as_the_pupil_wrote_it() {
    assert_eq!(continued(Game::Level1, "1 2 3 4 -> 50", "3+4", 0).as_deref(), Some("(3+4)^2+1"));
    assert_eq!(continued(Game::Level1, "1 2 3 4 -> 10", "1+2", 0).as_deref(), Some("3+4+(1+2)"));
    assert_eq!(continued(Game::Level1, "1 2 3 4 -> 50", "1+(3+4)^2", 0).as_deref(), Some("1+(3+4)^2"));
    assert_eq!(continued(Game::Countdown, "100 75 50 25 6 3 -> 450", "3*50", 0).as_deref(), Some("(3*50-75)*6"));
}

#[test]
fn a_start_that_leads_nowhere_is_not_continued() {
    assert_eq!(continued(Game::Level1, "1 2 3 4 -> 50", "1+2", 0), None);
    assert_eq!(continued(Game::Level1, "1 2 3 4 -> 50", "4*3*2*1", 25), None);
    assert!(continued(Game::Level1, "1 2 3 4 -> 50", "1+2", 14).is_some());
}

#[test]
fn an_illegal_start_is_not_continued() {
    for start in ["3+5", "3+3", "sqrt(4)", "4/(3-2-1)", "12"] {
        assert_eq!(continued(Game::Level1, "1 2 3 4 -> 10", start, 100), None, "{start}");
    }
}

#[test]
fn the_roots_and_sums_of_a_start_limit_what_goes_round_it() {
    assert_eq!(continued(Game::Level2, "9 1 -> 2", "sqrt(9)+1", 0), None);
    assert_eq!(continued(Game::Level3, "9 1 -> 2", "sqrt(9)+1", 0).as_deref(), Some("sqrt(sqrt(9)+1)"));
    assert!(continued(Game::Level3, "1 2 1 7 -> 49", "sum(i,1,2,i)", 10).is_some());
}

#[test]
fn reordered_and_regrouped_answers_are_not_other_ways() {
    assert!(ways(Game::Level1, "7 8 9 -> 24", 10).is_empty());
    assert!(ways(Game::Level1, "5 7 9 -> 315", 10).is_empty());
    assert!(ways(Game::TwentyFour, "1 1 3 8", 10).is_empty());
}

#[test]
fn other_ways_come_with_their_lowest_level() {
    let ways = ways(Game::Level3, "2 2 4 9 -> 36", 30);
    for level in Game::LEVELS {
        assert!(ways.iter().any(|way| way.lowest_level == Some(level)), "{level}");
    }
    assert_eq!(ways.len(), 30);
}

#[test]
fn other_ways_and_continuing_can_be_cancelled() {
    let question = question(Game::Level3, "1 2 3 4 -> 50");
    let cancel = Cancel::default();
    let best = solve(&question, &cancel).unwrap().best.unwrap();
    cancel.cancel();
    assert!(other_ways(&question, &best, 3, &cancel).is_err());
    assert!(continue_from(&question, &Expr::number(3), 0, &cancel).is_err());
}

fn card_solutions(cards: Vec<u32>) -> Vec<String> {
    let question = Question::new(Game::TwentyFour, cards, 24).unwrap();
    let cancel = Cancel::default();
    let Some(best) = solve(&question, &cancel).unwrap().best.filter(|best| best.distance == 0) else {
        return Vec::new();
    };
    let others = other_ways(&question, &best, 1, &cancel).unwrap();
    [best].into_iter().chain(others.into_iter().map(|way| way.solution)).map(|solution| solution.answer()).collect()
}

#[test]
fn the_24_game_lists_each_really_different_solution_once() {
    assert_eq!(card_solutions(vec![3, 3, 8, 8]), ["8/(3-8/3)"]);
    assert_eq!(card_solutions(vec![1, 3, 4, 6]), ["6/(1-3/4)"]);
    assert_eq!(card_solutions(vec![4, 6, 13, 13]).len(), 2);
    assert_eq!(card_solutions(vec![2, 4, 8, 10]).len(), 11);
    let all = crate::games::Deck::Thirteen.hands().into_iter().map(|cards| card_solutions(cards).len());
    assert_eq!(all.sum::<usize>(), 3_017);
}

#[test]
fn a_start_is_continued_where_digits_are_joined_or_keep_their_order() {
    for (game, target, start) in [
        (Game::Sequence, "100", "1+2"),
        (Game::Sequence, "2026", "-1*2"),
        (Game::Sequence, "500", "5*67"),
        (Game::Fours, "45", "4/4"),
    ] {
        let question = Question::parse(game, target).unwrap();
        let start = parse_formula(start).unwrap();
        let onward = continue_from(&question, &start, 0, &Cancel::default()).unwrap().unwrap();
        assert!(onward.distance == 0 && onward.formula.nodes().any(|node| *node == start), "{}", onward.formula);
    }
}
