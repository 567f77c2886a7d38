//! Reviews of papers with a planted weakness. `--nocapture` prints the figures.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{LEVEL_3, attempt, attempt_at};
use crate::coach::*;
use crate::practice::Dealt;

const PAPERS: u64 = 100;

/// `answer` is given the right answer. 4 % of the questions are left blank by chance.
fn paper(seed: u64, answer: impl Fn(&Dealt, String, &mut StdRng) -> Option<String>) -> Vec<Attempt> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let questions: Vec<_> =
        [30, 20].into_iter().zip(&*LEVEL_3).flat_map(|(count, all)| all.sample(rng, count)).collect();
    let play = |dealt: &Dealt| {
        let right = dealt.lead.as_ref().unwrap().solution().answer();
        let written = if rng.random_bool(0.04) { None } else { answer(dealt, right, rng) };
        attempt_at(dealt, written, 0, 0)
    };
    questions.into_iter().map(play).collect()
}

fn first_cause(paper: &[Attempt]) -> Option<Cause> {
    diagnose(paper).first().map(|finding| finding.cause)
}

#[test]
fn a_planted_weakness_is_named_first_nine_times_in_ten() {
    let count = |cause, answer: &dyn Fn(&Dealt, String, &mut StdRng) -> Option<String>| {
        let named = (0..PAPERS).filter(|seed| first_cause(&paper(*seed, answer)) == Some(cause)).count();
        println!("{cause:?}: {named} of {PAPERS}");
        named
    };
    let mut named = Vec::new();
    for (cause, sign) in [(Cause::Sum, "sum"), (Cause::Factorial, "!"), (Cause::Root, "sqrt"), (Cause::Power, "^")] {
        named.push(count(cause, &|_, right, _| (!right.contains(sign)).then_some(right)));
    }
    named.push(count(Cause::Foul, &|_, right, rng| Some(if rng.random_bool(0.2) { right + "*11" } else { right })));
    named.push(count(Cause::Slip, &|_, right, rng| {
        Some(if rng.random_bool(0.3) { right.replacen('+', "-", 1) } else { right })
    }));
    assert!(named.iter().all(|named| *named >= 90), "{named:?}");
}

#[test]
fn misses_by_chance_and_a_paper_with_no_success_seldom_get_a_cause() {
    for (share, most) in [(0.0, 3), (0.25, 12), (1.0, 0)] {
        let papers = (0..PAPERS).map(|seed| paper(seed, |_, right, rng| (!rng.random_bool(share)).then_some(right)));
        let named = papers.filter(|paper| first_cause(paper).is_some()).count();
        println!("{share} missed by chance: a cause in {named} of {PAPERS}");
        assert!(named <= most);
    }
}

#[test]
fn one_missing_fact_is_told_from_a_missing_technique() {
    let fact = Cause::Fact(crate::solver::routes::Fact::Factorial(6));
    let papers = (0..PAPERS).map(|seed| paper(seed, |dealt, right, _| (!dealt.needs(fact)).then_some(right)));
    let causes: Vec<_> = papers.filter_map(|paper| first_cause(&paper)).collect();
    assert!(
        causes.len() >= 25 && 10 * causes.iter().filter(|cause| **cause == fact).count() >= 7 * causes.len(),
        "{causes:?}"
    );
}

#[test]
fn the_clock_and_settling_too_early_are_told_apart_by_the_time_that_was_left() {
    let near = attempt("9 8 7 6 = 54", "9+8+7+6", 0, 0);
    let at_the_bell = Attempt { millis: 30_000, timing: Timing::AtBell, ..near.clone() };
    let causes = [vec![near.clone(); 2], vec![near; 3], vec![at_the_bell; 3]].map(|run| first_cause(&run));
    assert_eq!(causes, [None, Some(Cause::Settling), Some(Cause::Clock)]);
}
