use crate::practice::order::daily_question;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::tests::FIRST_DAY;
use crate::coach::{Asking, Day, FactMemory, FactSet, Source};
use crate::games::Level;
use crate::games::{Game, Size};
use crate::practice::*;
use crate::solver::routes::targets_opened;
use crate::solver::{Band, Cancel, Census, solve};

fn rng(seed: usize) -> StdRng {
    StdRng::seed_from_u64(seed as u64)
}

#[test]
fn practice_and_sets_deal_the_difficulty_that_is_asked_for() {
    let cancel = Cancel::default();
    for (band, level) in Band::ALL.into_iter().flat_map(|band| Level::ALL.map(|level| (band, level))) {
        let recipe = Recipe {
            level,
            digits: DigitCount::Mixed,
            targets: Targets::Solvable,
            count: 5,
            selection: Selection::AtRandom,
        };
        let questions = deal_set(recipe, band, &mut rng(1), &cancel).unwrap();
        assert_eq!(questions.iter().map(|question| question.numbers().len()).collect::<Vec<_>>(), [4, 4, 4, 5, 5]);
        for question in questions {
            let dealt = Dealt::given(question, Source::Set, &cancel).unwrap();
            assert!(dealt.is_solvable() && dealt.difficulty.unwrap().band(&dealt.question) == band);
        }
    }
}

#[test]
fn the_daily_question_is_pinned_to_its_date() {
    let days = Level::ALL.map(|level| daily_question(level, FIRST_DAY).unwrap().to_string());
    assert_eq!(days, ["6 4 3 5 -> 38", "8 8 4 1 -> 88", "2 5 6 1 2 -> 212"]);
    assert_ne!(daily_question(Level::One, FIRST_DAY), daily_question(Level::One, FIRST_DAY + 1));
}

#[test]
fn a_missed_fact_comes_back_in_its_sitting_and_each_answer_has_its_own_time() {
    let mut quiz = Quiz::new(
        QuizKind::Learn,
        FactSet::TimesTable(Game::Level1, 2).facts(),
        &FactMemory::default(),
        Day(0),
        &mut rng(1),
        Duration::ZERO,
    );
    let mut now = Duration::ZERO;
    while let Some(card) = quiz.card() {
        now += Duration::from_secs(2);
        if !quiz.takes_typing() {
            quiz.go_on(now);
        } else if quiz.answers.is_empty() {
            quiz.pass(now);
        } else {
            card.answer().to_string().chars().for_each(|digit| quiz.type_digit(digit, now));
        }
    }
    let of_first: Vec<_> = quiz
        .answers
        .iter()
        .filter(|one| (one.fact, one.asking) == (quiz.new_facts[0], Asking::Value))
        .map(|one| one.is_right)
        .collect();
    assert_eq!((of_first, quiz.answers.len()), (vec![false, true], 10));
    assert!(quiz.answers.iter().all(|one| one.millis == 2_000));
}

#[test]
fn every_fact_that_is_taught_opens_a_question() {
    let sets = [FactSet::Repertoire(Game::Level1, Size::Four), FactSet::Repertoire(Game::Level3, Size::Five)];
    for set in sets.into_iter().chain((2..=12).map(|table| FactSet::TimesTable(Game::Level1, table))) {
        for fact in set.facts().into_iter().filter(|fact| fact.opens_questions()) {
            let (game, size) = set.questions();
            assert!(size.hands().iter().rev().any(|hand| !targets_opened(game, size, hand, fact).is_empty()), "{fact}");
        }
    }
}

#[test]
fn the_targets_of_a_hand_are_those_that_the_solver_makes() {
    for level in Game::LEVELS {
        let hand = vec![7, 1, 0, 7];
        let cancel = Cancel::default();
        let is_made = |target: &u32| {
            let question = crate::rules::Question::new(level, hand.clone(), *target).unwrap();
            solve(&question, &cancel).unwrap().best.unwrap().distance == 0
        };
        let made = Census::of_hand(level, hand.clone(), Size::Four.targets()).targets_made(&cancel);
        assert_eq!(made, Ok(Size::Four.targets().filter(is_made).collect()));
    }
}
