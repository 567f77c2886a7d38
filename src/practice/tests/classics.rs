use rand::SeedableRng;
use rand::rngs::StdRng;

use super::rounds::{at, attempt, hand_in, write};
use crate::coach::{Hint, Outcome, Source};
use crate::editor::Building;
use crate::expr::text_of;
use crate::games::{Deck, DrawOptions, Game};
use crate::practice::*;
use crate::rules::Question;
use crate::solver::{Band, Cancel};

fn round(game: Game, question: &str) -> FormulaRound {
    let question = Question::parse(game, question).unwrap();
    let options = ClassicOptions { building: Building::Formula, ..ClassicOptions::default() }.options(game);
    let mut round = Round::known(question.clone(), Source::Own, options, at(0));
    round.set_solved(Dealt::given(question, Source::Own, &Cancel::default()).unwrap(), at(0));
    round
}

#[test]
fn a_call_of_no_solution_scores_only_where_it_is_true_and_a_near_miss_never() {
    for (cards, scores) in [("1 1 1 1", true), ("3 3 8 8", false)] {
        let mut called = round(Game::TwentyFour, cards);
        called.send(FormulaEvent::CallNoSolution, at(3));
        assert_eq!((attempt(&called).outcome, attempt(&called).scores()), (Outcome::NoSolution, scores));
    }
    let mut near = round(Game::TwentyFour, "1 1 1 1");
    hand_in(&mut near, "1+1+1+1", 3);
    assert_eq!(*near.phase(), RoundPhase::Playing);
    near.tick(at(60));
    assert_eq!((attempt(&near).outcome, attempt(&near).scores()), (Outcome::Close { distance: 20 }, false));
    assert!(!round(Game::Level1, "1 1 1 1 24").may_be_called());
}

#[test]
fn countdown_gives_10_7_or_5_points_for_what_stands_at_the_bell_after_30_seconds() {
    for (target, points) in [(175, 10), (176, 7), (170, 7), (181, 5), (165, 5), (186, 0)] {
        let mut round = round(Game::Countdown, &format!("100 75 50 25 6 3 = {target}"));
        write(&mut round, "100+75", 29);
        round.tick(at(30));
        assert_eq!(attempt(&round).points(), Some(points), "{target}");
    }
}

#[test]
fn every_deck_deals_every_band_and_hands_without_a_solution_only_where_asked() {
    let mut rng = StdRng::seed_from_u64(1);
    let cancel = Cancel::default();
    for (deck, band) in Deck::ALL.into_iter().flat_map(|deck| Band::ALL.map(|band| (deck, band))) {
        for (hands, unsolvable) in [(Targets::Solvable, 0..=0), (Targets::Contest, 3..=30)] {
            let options =
                ClassicOptions { hands, band: Some(band), ..ClassicOptions::default() }.options(Game::TwentyFour);
            let dealt = (0..100).map(|_| {
                deal_from(Game::TwentyFour, &DrawOptions { deck, ..Default::default() }, &options, &mut rng, &cancel)
                    .unwrap()
            });
            let (solvable, others): (Vec<_>, Vec<_>) = dealt.partition(Dealt::is_solvable);
            assert!(unsolvable.contains(&others.len()), "{deck:?} {band:?}: {}", others.len());
            assert!(solvable.iter().all(|dealt| dealt.difficulty.unwrap().band(&dealt.question) == band));
            // The button for the call must not give away whether there is a solution.
            assert!(solvable.iter().chain(&others).all(|dealt| dealt.source == solvable[0].source));
        }
    }
}

#[test]
fn hints_for_fixed_digits_build_on_the_players_signs_and_keep_signs_back() {
    let mut round = round(Game::Sequence, "100");
    let shape = |round: &FormulaRound| {
        let guide = round.hint_request().unwrap().guide(&Cancel::default()).unwrap();
        let shape = guide
            .ladder
            .iter()
            .find_map(|hint| if let Hint::Shape(shape) = hint { Some(text_of(shape)) } else { None });
        (shape.unwrap(), guide.start.map(|start| (start.formula.to_string(), start.leads_on())))
    };
    assert_eq!(shape(&round), ("123 45 67 89".to_owned(), None));
    write(&mut round, "1+2*3", 1);
    assert_eq!(shape(&round).1, Some(("1+2*3".to_owned(), true)));
}
