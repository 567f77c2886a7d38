//! Four Fours, the 1-to-9 sequence, and Countdown's fewest tiles.

use std::collections::BTreeSet;

use crate::solver::{Cancel, Census, solve};
use crate::{Game, Question, Size};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::census::{solved_questions, written};
use super::{distance, judged_distance, question};

fn answer(question: &Question) -> String {
    solve(question, &Cancel::default()).unwrap().best().unwrap().answer()
}

#[test]
fn the_sequence_makes_every_target_both_ways_but_10958_rising() {
    let census = Census::new(Game::Sequence, Size::Four);
    let solved = solved_questions(Game::Sequence, &written(&census, 2));
    assert_eq!((solved.len(), census.questions()), (22_223, 22_224));
    let unanswered = question(Game::Sequence, "123456789 = 10958");
    assert!(!solved.contains(&unanswered));
    assert_eq!(distance(&unanswered), 1);
    // A single question has shorter tables than the census, and works further back.
    for question in solved.iter().step_by(97) {
        assert_eq!(judged_distance(question, &answer(question)), Some(0), "{question}");
    }
}

#[test]
fn the_sequence_gives_the_answers_that_people_know_and_uses_fractions_where_it_must() {
    assert_eq!(answer(&question(Game::Sequence, "100")), "123-45-67+89");
    assert_eq!(distance(&question(Game::Sequence, "987654321 = 9668")), 0);
}

#[test]
fn four_fours_keeps_to_the_smallest_set_that_makes_a_target() {
    let answers: Vec<String> = (0..=11).map(|target| answer(&question(Game::Fours, &target.to_string()))).collect();
    let is_higher = |answer: &str| answer.contains(['^', '!', 't']);
    assert!(answers[..10].iter().all(|answer| !answer.contains("44") && !is_higher(answer)), "{answers:?}");
    assert!(answers[10].contains("44") && !is_higher(&answers[10]) && is_higher(&answers[11]), "{answers:?}");
    let solved = solved_questions(Game::Fours, &written(&Census::new(Game::Fours, Size::Four), 2));
    assert_eq!(solved.len(), 79);
}

#[test]
fn countdown_comes_as_close_with_as_few_tiles_as_a_plain_search() {
    let mut rng = StdRng::seed_from_u64(3);
    let all = (1..=10).chain(1..=10).chain([25, 50, 75, 100]).collect::<Vec<u32>>();
    for _ in 0..40 {
        let tiles = all.sample(&mut rng, 6).copied().collect::<Vec<_>>();
        let target = rng.random_range(100..=999);
        // What each subset of the tiles makes, by the bits of its index.
        let mut made = vec![BTreeSet::<u64>::new(); 64];
        for subset in 1..64_usize {
            let mut own: BTreeSet<u64> =
                (0..6).filter(|tile| subset == 1 << tile).map(|tile| tiles[tile].into()).collect();
            for part in (1..subset).filter(|part| part & subset == *part) {
                for (a, b) in made[part].iter().flat_map(|a| made[subset - part].range(..=a).map(move |b| (a, b))) {
                    own.extend(
                        [a + b, a - b, a * b, if a % b == 0 { a / b } else { 0 }]
                            .into_iter()
                            .filter(|value| *value > 0),
                    );
                }
            }
            made[subset] = own;
        }
        let nearest = |subset: usize| {
            Some((made[subset].iter().map(|value| value.abs_diff(target.into())).min()?, subset.count_ones()))
        };
        let question = Question::new(Game::Countdown, tiles, target).unwrap();
        let used = answer(&question).split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count();
        assert_eq!(Some((distance(&question), used as u32)), (1..64).filter_map(nearest).min(), "{question}");
    }
}
