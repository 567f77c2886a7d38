//! What slow work takes and gives must come through JSON unchanged.

use std::fmt::Debug;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FIRST_DAY, attempt};
use crate::coach::*;
use crate::course::{Progress, lessons};
use crate::expr::{BinaryOp, Expr, parse_formula, steps};
use crate::games::{DrawOptions, Game, Operator, OperatorSet};
use crate::rules::{Question, judge};
use crate::solver::routes::routes;
use crate::solver::split::{Closure, DigitSet};
use crate::solver::{Cancel, Census, other_ways, solve};

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// `Debug` shows the spans too, which `==` leaves out.
fn assert_survives<T: Serialize + DeserializeOwned + Debug>(value: &T) {
    assert_eq!(format!("{:?}", sent(value)), format!("{value:?}"));
}

#[test]
fn the_results_of_the_solver_survive() {
    let mut rng = StdRng::seed_from_u64(24);
    let cancel = Cancel::default();
    for game in [Game::Level1, Game::Level2, Game::Level3, Game::TwentyFour] {
        let question = Question::draw(game, &DrawOptions::default(), &mut rng).unwrap();
        let analysis = solve(&question, &cancel).unwrap();
        let best = analysis.best.clone().unwrap();
        assert_survives(&(question.fingerprint(), judge(&question, &best.answer()), steps(&best.formula)));
        assert_survives(&routes(&question, &best, None, &cancel).unwrap());
        assert_survives(&other_ways(&question, &best, 2, &cancel).unwrap());
        assert_survives(&analysis);
        let coverage = analysis.coverage;
        let request = HintRequest { question, source: Source::Own, best, coverage, followed: None, draft: None };
        assert_survives(&request.guide(&cancel).unwrap());
        let question = request.question.up_to(Operator::Binary(BinaryOp::Divide)).with_set(OperatorSet::ALL[0]);
        assert_survives(&HintRequest { question, ..request });
    }
    let puzzle = Question::parse(Game::Split, "7 8 -> 65").unwrap();
    assert_survives(&(puzzle.board(), solve(&puzzle, &cancel).unwrap()));
    assert_survives(&Closure::of(DigitSet::of_all([1, 9, 0])));
    assert_survives(&Census::of_hand(Game::Level1, vec![1, 2, 3, 4], 10..=99));
}

#[test]
fn any_judgement_survives() {
    let question = Question::parse(Game::Level3, "1 2 3 4 -> 50").unwrap();
    let long = "1+".repeat(200) + "1";
    for answer in ["(4!*3)!-2^1", "root(3,4)+sqrt(2)-1", "sum(i,1,4,i*3)/2", "-1.5+2", "4/(3-2-1)", "1+?", &long] {
        assert_survives(&judge(&question, answer));
        assert_survives(&parse_formula(answer).map(|formula| formula.tokens()));
    }
    for broken in ["[]", r#"[["Negate",0,0]]"#, r#"[[{"Variable":"i"},0,0],[{"Variable":"i"},0,0]]"#] {
        assert!(serde_json::from_str::<Expr>(broken).is_err(), "{broken}");
    }
}

#[test]
fn a_review_survives() {
    let lesson = lessons().next().unwrap();
    let solved = attempt("1234=50", "(3+4)^2+1", 1, 0);
    let in_lesson =
        Attempt { source: Source::Lesson(lesson.number, RunId(u64::MAX), Some(Turn::Question)), ..solved.clone() };
    let mut attempts = vec![solved.clone(), attempt("8471=59", "", 2, 0)];
    attempts.extend(vec![in_lesson; lesson.helps().len()]);
    let facts = FactMemory::of(&[FactTry {
        id: solved.id,
        at: solved.at,
        utc_offset_seconds: 0,
        fact: "5!".to_owned(),
        asking: Asking::Value,
        millis: 1,
        is_right: true,
    }]);
    let review = Review::new(
        attempts.into_iter().map(Reviewed::within_its_run).collect(),
        &[],
        facts,
        Some(FIRST_DAY),
        Vec::new(),
    );
    assert_survives(&review);
    assert_survives(&Statistics::of(&review.attempts, Scope::AllLevels));
    assert_eq!(sent(&lesson), lesson);
    let progress = sent(&Progress::of(&review.attempts));
    assert_eq!((progress.next(), progress.latest), (lesson.following(), Some((lesson, FIRST_DAY))));
}
