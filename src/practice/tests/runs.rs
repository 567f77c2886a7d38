use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::tests::{FIRST_DAY, attempt, attempt_at, review};
use crate::coach::{Asking, Day, FactMemory, FactSet, Outcome, RunId, Source};
use crate::editor::Edit;
use crate::games::Level;
use crate::games::{Game, Size};
use crate::practice::run::daily_question;
use crate::practice::*;
use crate::rules::FoulCode;
use crate::solver::routes::targets_opened;
use crate::solver::{Band, Cancel, Census, solve};

fn rng(seed: usize) -> StdRng {
    StdRng::seed_from_u64(seed as u64)
}

pub fn dealt(run: &mut Run, index: usize) -> Dealt {
    // A search that finds nothing goes on until it is cancelled.
    let (cancel, (_alive, ended)) = (Cancel::default(), std::sync::mpsc::channel::<()>());
    let watchdog = cancel.clone();
    std::thread::spawn(move || ended.recv_timeout(Duration::from_secs(120)).map_err(|_| watchdog.cancel()));
    run.dealing(index, rng(index))(&cancel).unwrap()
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
fn today_brings_back_a_miss_as_its_third_question() {
    let review = review([attempt("9876=54", "", 1, 0)]);
    for (days, third) in [(0, Source::Today), (1, Source::BroughtBack)] {
        let today = Today::new(Game::Level1, review.learner(Game::Level1), &Default::default(), FIRST_DAY + days);
        let mut run = Run::new(RunKind::Today(today.into()), Options::default());
        let sources = [0, 1, 2, 5].map(|index| dealt(&mut run, index).source);
        assert_eq!(sources, [Source::Today, Source::Today, third, Source::Today]);
    }
}

#[test]
fn a_contest_has_no_help_and_a_foul_in_it_stands() {
    let chosen = Options { limit_seconds: None, band: Some(Band::Easy), ..Options::default() };
    let mut run = Run::new(RunKind::Mock(RunId(1), MockRounds::Both), chosen);
    assert_eq!([0, 29, 30, 49].map(|index| dealt(&mut run, index).question.numbers().len()), [4, 4, 5, 5]);
    assert_eq!((0..50).filter(|index| run.starts_a_round(*index)).collect::<Vec<_>>(), [0, 30]);
    let (first, now) = (dealt(&mut run, 0), Duration::from_secs(5));
    let digit = char::from_digit(first.question.numbers()[0], 10).unwrap();
    let mut round = FormulaRound::dealt(first, run.options, run.conditions(), Duration::ZERO);
    for event in [Event::Pause, Event::Draft(FormulaEvent::HandIn), Event::Draft(FormulaEvent::Edit(Edit::Type(digit)))]
    {
        round.handle(event, now);
    }
    assert!(*round.phase() == RoundPhase::Playing && round.hint_request().is_none() && round.preview().is_none());
    assert_eq!(round.dial(now).1, Some(Duration::from_secs(30)));
    round.send(FormulaEvent::HandIn, now);
    let attempt = round.attempt(crate::coach::AttemptId(1), &jiff::ZonedDateTime::default()).unwrap();
    assert_eq!((attempt.outcome, attempt.source), (Outcome::Foul(FoulCode::Numbers), Source::Mock(RunId(1))));
}

#[test]
fn a_sprint_has_one_clock_and_grows_harder() {
    let mut run = Run::new(RunKind::Sprint(RunId(1), Size::Four), Options::default());
    let bands =
        [0, 8, 16].map(|index| dealt(&mut run, index)).map(|dealt| dealt.difficulty.unwrap().band(&dealt.question));
    assert_eq!(bands, Band::ALL);
    for index in 0..17 {
        let dealt = dealt(&mut run, index);
        run.record(attempt_at(&dealt, None, index as u64, 0));
    }
    let mut round = FormulaRound::dealt(dealt(&mut run, 17), run.options, run.conditions(), Duration::ZERO);
    round.tick(Duration::from_secs(9));
    assert_eq!((round.phase(), round.dial(Duration::from_secs(9)).0.as_secs()), (&RoundPhase::Playing, 179));
    round.tick(Duration::from_secs(10));
    assert!(round.was_ended_by_bell());
}

#[test]
fn a_missed_fact_comes_back_in_its_sitting_and_each_answer_has_its_own_time() {
    let mut quiz = Quiz::new(
        FactSet::TimesTables(Game::Level1).facts(),
        &FactMemory::default(),
        Day(0),
        &mut rng(1),
        Duration::ZERO,
    );
    let mut now = Duration::ZERO;
    while let Some(card) = quiz.card() {
        now += Duration::from_secs(2);
        match quiz.takes_typing() {
            true if quiz.answers.is_empty() => quiz.pass(now),
            true => card.answer().to_string().chars().for_each(|digit| quiz.type_digit(digit, now)),
            false => quiz.go_on(now),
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
    let sets = [
        FactSet::TimesTables(Game::Level1),
        FactSet::Repertoire(Game::Level1, Size::Four),
        FactSet::Repertoire(Game::Level3, Size::Five),
    ];
    for set in sets {
        for fact in set.facts().into_iter().filter(|fact| fact.opens_questions()) {
            let (game, size) = set.questions();
            assert!(size.hands().iter().rev().any(|hand| !targets_opened(game, size, hand, fact).is_empty()), "{fact}");
        }
    }
}

#[test]
fn the_targets_of_a_hand_are_those_that_the_solver_makes() {
    for level in Game::LEVELS {
        let (hand, cancel) = (vec![7, 1, 0, 7], Cancel::default());
        let is_made = |target: &u32| {
            let question = crate::rules::Question::new(level, hand.clone(), *target).unwrap();
            solve(&question, &cancel).unwrap().best.unwrap().distance == 0
        };
        let made = Census::of_hand(level, hand.clone(), Size::Four.targets()).targets_made(&cancel);
        assert_eq!(made, Ok(Size::Four.targets().filter(is_made).collect()));
    }
}
