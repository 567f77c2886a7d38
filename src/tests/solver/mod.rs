//! The solver from outside: known cases, a reference search, published totals, and its promises to callers.

mod cases;
mod census;
mod classics;
mod reference;

use crate::solver::{Analysis, Cancel, Cancelled, Coverage, solve};
use crate::{Game, Question, judge};

fn question(game: Game, text: &str) -> Question {
    Question::parse(game, text).unwrap()
}

/// Solves a question, and checks the printed answers against the referee.
fn analyse(question: &Question) -> Analysis {
    let analysis = solve(question, &Cancel::default()).unwrap();
    for solution in analysis.best().into_iter().chain(analysis.plain()) {
        assert_eq!(judged_distance(question, &solution.answer()), Some(solution.distance()), "{question}");
    }
    analysis
}

fn judged_distance(question: &Question, answer: &str) -> Option<u64> {
    judge(question, answer).verdict().legal()?.distance().try_into().ok()
}

fn distance(question: &Question) -> u64 {
    analyse(question).best().unwrap().distance()
}

fn answer(game: Game, text: &str) -> String {
    analyse(&question(game, text)).best().unwrap().answer()
}

#[test]
fn the_first_answer_is_a_pupils() {
    for game in [Game::Level1, Game::Level2, Game::Level3] {
        assert_eq!(answer(game, "9 8 7 6 -> 54"), "9*6*(8-7)");
        assert_eq!(answer(game, "1 2 3 4 -> 50"), "(3+4)^2+1");
        assert_eq!(answer(game, "1 2 3 4 -> 10"), "1+2+3+4");
    }
    assert_eq!(answer(Game::TwentyFour, "3 3 8 8"), "8/(3-8/3)");
}

#[test]
fn a_spare_0_or_1_is_used_up_last() {
    assert_eq!(answer(Game::Level1, "8 0 6 7 -> 90"), "(8+7)*6+0");
    assert_eq!(answer(Game::Level1, "4 1 7 9 5 -> 688"), "5^4+7*9*1");
    assert_eq!(answer(Game::Level1, "0 1 9 7 -> 63"), "9*7*1+0");
}

#[test]
fn a_caution_is_given_only_where_nothing_plainer_is_as_close() {
    let has_caution =
        |question: &Question, answer: String| judge(question, &answer).verdict().legal().unwrap().has_caution();

    let needs_a_caution = question(Game::Level1, "9 5 2 -> 243");
    let analysis = analyse(&needs_a_caution);
    let best = analysis.best().unwrap();
    let plain = analysis.plain().unwrap();
    assert_eq!((best.answer().as_str(), best.distance()), ("9^(5/2)", 0));
    assert!(plain.distance() > 0 && !has_caution(&needs_a_caution, plain.answer()));

    let has_a_root_instead = question(Game::Level2, "9 5 2 -> 243");
    let analysis = analyse(&has_a_root_instead);
    assert_eq!(analysis.best(), analysis.plain());
    assert!(!has_caution(&has_a_root_instead, analysis.best().unwrap().answer()));
}

#[test]
fn a_miss_is_called_impossible_only_after_an_exhaustive_search() {
    for (game, text, coverage) in [
        (Game::TwentyFour, "1 1 1 1", Coverage::Exhaustive),
        (Game::Countdown, "1 1 2 2 3 3 -> 999", Coverage::Exhaustive),
        (Game::Level1, "1 1 2 2 -> 63", Coverage::Exhaustive),
        (Game::Level1, "1 1 9 5 9 -> 967", Coverage::Capped),
        (Game::Level2, "2 0 1 3 -> 52", Coverage::Capped),
        (Game::Level3, "1 1 -> 73", Coverage::Capped),
    ] {
        let analysis = analyse(&question(game, text));
        assert!(analysis.best().unwrap().distance() > 0, "{text}");
        assert_eq!(analysis.coverage(), coverage, "{text}");
    }
}

#[test]
fn questions_that_no_contest_draws_have_answers_too() {
    for (game, text, expected) in [
        (Game::Level1, "0 -> 0", 0),
        (Game::Level1, "7 -> 9999", 9_992),
        (Game::Level1, "0 0 0 0 0 -> 1", 1),
        (Game::Level1, "0 9 9 8 7 -> 0", 0),
        (Game::Level1, "1 1 1 1 1 -> 9999", 9_990),
        (Game::Level2, "9 -> 3", 0),
        (Game::Level3, "0 0 0 0 0 -> 120", 0),
        (Game::Level3, "3 -> 720", 0),
        (Game::Level3, "7 -> 5000", 40),
        (Game::Level3, "5 6 4 7 -> 870", 0),
    ] {
        assert_eq!(distance(&question(game, text)), expected, "{text}");
    }
}

#[test]
fn countdown_uses_the_fewest_tiles() {
    assert_eq!(answer(Game::Countdown, "100 75 50 25 6 3 -> 100"), "100");
    assert_eq!(answer(Game::Countdown, "100 75 50 25 6 3 -> 603"), "100*6+3");
    assert_eq!(distance(&question(Game::Countdown, "100 75 50 25 6 3 -> 952")), 0);
}

#[test]
fn numbers_side_by_side_stay_in_the_order_of_the_draw() {
    assert_eq!(answer(Game::Level1, "5 9 7 -> 315"), "5*9*7");
    assert_eq!(answer(Game::Level1, "7 5 9 -> 315"), "7*5*9");
}

#[test]
fn a_spare_core_does_not_change_the_answer() {
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    // Solved before the last stage, solved in it, and not solved.
    for text in ["0 1 1 6 6 -> 278", "0 1 1 2 8 -> 402", "0 1 7 8 8 -> 941"] {
        let [alone, helped] = [1, 3].map(|threads| pool(threads).install(|| analyse(&question(Game::Level3, text))));
        assert_eq!(alone, helped, "{text}");
    }
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.clone().cancel();
    assert_eq!(solve(&question(Game::Level3, "0 1 2 1 7 -> 369"), &cancel), Err(Cancelled));
}

/// Tables are left half built by a cancel, and nothing read from them may be reported.
#[test]
fn a_cancel_from_another_thread_never_leaves_a_worse_answer() {
    let question = question(Game::Level3, "1 7 0 7 -> 73");
    let complete = analyse(&question);
    for delay in [0, 100, 1_000, 10_000].map(std::time::Duration::from_micros) {
        let cancel = Cancel::default();
        let outcome = std::thread::scope(|scope| {
            let search = scope.spawn(|| solve(&question, &cancel));
            std::thread::sleep(delay);
            cancel.cancel();
            search.join().unwrap()
        });
        assert!(outcome == Err(Cancelled) || outcome.as_ref() == Ok(&complete));
    }
}
