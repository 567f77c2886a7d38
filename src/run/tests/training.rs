//! The course, the facts and mixed practice: what each deals, and what is won.

use super::*;
use crate::coach::tests::{FIRST_DAY, attempt};
use crate::coach::{FactSet, Source, Technique};
use crate::course::Lesson;
use crate::games::Game;
use crate::run::trainings::{DrawnQuestions, FactDrill, MixedPractice, PlacementRun};

#[test]
fn a_placement_ends_at_the_second_miss_and_raises_the_level_only_when_it_is_passed() {
    let mut missing = Player::new(PlacementRun);
    for _ in 0..2 {
        missing.give_up();
        missing.go_on();
    }
    assert!(missing.end().title.contains('1') && missing.level.is_none());

    let mut passing = Player::new(PlacementRun);
    for _ in Lesson::probes() {
        passing.solve();
        passing.go_on();
    }
    assert_eq!(passing.level, Some(Level::Three));
}

#[test]
fn every_answer_to_a_fact_is_stored_once_and_the_new_facts_get_questions() {
    let mut player =
        Player::new(FactDrill::new(FactSet::TimesTable(Game::Level1, 2), crate::practice::QuizKind::Learn));
    let mut answered = 0;
    while let RunView::FactCard(card) = player.view() {
        let crate::run::Step::Facts(sitting) = &player.run.step else { unreachable!() };
        let answer = sitting.quiz.card().unwrap().answer().to_string();
        if card.takes_digits {
            answer.chars().for_each(|digit| player.act(Action::Type(digit)));
            answered += 1;
        } else {
            player.go_on();
        }
    }
    assert_eq!((answered, player.records.len()), (9, 9));
    player.act(Action::Next);
    assert!(matches!(player.view(), RunView::FactsEnd(_)), "Enter after an answer is a habit");
    player.go_on();
    player.solve();
    assert_eq!((player.journal[0].source, player.journal[0].limit_seconds), (Source::Fact, None));
}

#[test]
fn mixed_practice_brings_back_a_miss_as_its_third_question() {
    for (days, third) in [(0, Source::Today), (1, Source::BroughtBack)] {
        let missed = vec![attempt("9876=54", "", 1, 0)];
        let run = Run::new(Box::new(MixedPractice::default()), Options::default(), dice(1));
        let mut player = Player::on_day(run, missed, FIRST_DAY + days);
        for _ in 0..4 {
            player.solve();
            player.go_on();
        }
        let sources = Vec::from_iter(player.journal[1..].iter().map(|attempt| attempt.source));
        assert_eq!(sources, [Source::Today, Source::Today, third, Source::Today]);
    }
}

#[test]
fn after_twenty_misses_mixed_practice_still_varies() {
    let miss_ten = |training: Box<dyn Training>, journal| {
        let mut player = Player::with(training, Options::default(), journal);
        for _ in 0..10 {
            player.give_up();
            player.go_on();
        }
        player.journal
    };
    let twenty = miss_ten(Box::<DrawnQuestions>::default(), miss_ten(Box::<DrawnQuestions>::default(), Vec::new()));
    let techniques =
        Vec::from_iter(miss_ten(Box::<MixedPractice>::default(), twenty)[20..].iter().map(Attempt::technique));
    assert!(techniques.windows(2).all(|pair| pair[0] != pair[1]), "{techniques:?}");
    assert!(techniques.iter().filter(|own| **own == Some(Technique::MakeZero)).count() <= 2, "{techniques:?}");
}
