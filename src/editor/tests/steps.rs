//! Answers that are built tile by tile.

use proptest::prelude::*;

use super::*;
use crate::expr::{Fault, text_of};

fn in_steps(game: Game, question: &str) -> Workings {
    Workings::new(&Question::parse(game, question).unwrap(), Building::Steps)
}

fn keys(workings: &mut Workings, keys: &str) -> Result<(), Refusal> {
    keys.chars().map(|key| workings.apply(&edit(key))).collect::<Vec<_>>().pop().unwrap()
}

fn tiles(workings: &Workings) -> Vec<String> {
    workings.steps().unwrap().tiles().iter().map(ToString::to_string).collect()
}

#[test]
fn each_result_is_a_tile_and_the_steps_make_one_formula() {
    for (game, question, typed, formula) in [
        (Game::Level1, "1234=50", "3+4^2+1", "(3+4)^2+1"),
        (Game::Level1, "1 2 5 4=27", "1+2; 5+4; 9*3", "(5+4)*(1+2)"),
        (Game::Level3, "3 8 9 4=5", "3n8 9r!-2", "sqrt(9)!-root(3,8)"),
        (Game::TwentyFour, "3 3 8 8", "8/3 3-a 8/a", "8/(3-8/3)"),
        (Game::Countdown, "100 75 50 25 6 3=952", "100+6*3*75-50/25", "((100+6)*3*75-50)/25"),
        (Game::Countdown, "100 10 1 5 50=1", "100+50-10", "100+50-10"),
        (Game::Countdown, "100 50 8 5 10 3=297", "100*3 8-5", "100*3"),
        (Game::Countdown, "100 50 8 5 10 3=297", "100*3 8-5 300-3", "100*3-(8-5)"),
        (Game::Fours, "10", "4j4-4/4", "(44-4)/4"),
    ] {
        let mut workings = in_steps(game, question);
        assert_eq!((keys(&mut workings, typed), workings.text().as_str()), (Ok(()), formula), "{typed}");
    }
    let mut workings = in_steps(Game::TwentyFour, "3 3 8 8");
    keys(&mut workings, "3-8/3+").unwrap();
    let steps = workings.steps().unwrap();
    assert_eq!(tiles(&workings), ["−5/3", "8"]);
    assert_eq!(
        (text_of(&steps.done()[0].tokens()), text_of(&steps.pending().unwrap())),
        ("3-8=-5".into(), "-(5/3)+?".into())
    );
}

#[test]
fn a_step_against_the_rules_is_refused_and_changes_nothing() {
    for (game, question, typed, refusal) in [
        (Game::Countdown, "75 50 3=150", "75/50", Refusal::Breaks(Rule::Evaluation(Fault::Step))),
        (Game::Countdown, "75 50 3=150", "3-50", Refusal::Breaks(Rule::Evaluation(Fault::Step))),
        (Game::Level1, "1234=50", "+", Refusal::NothingPicked),
        (Game::Level1, "1234=50", "4r", Refusal::Locked(Operator::Root)),
        (Game::Level2, "1234=50", "2r", Refusal::NeedsFormula),
        (Game::Level2, "9 1 5=2", "9r+1r", Refusal::Breaks(Rule::RootDepth { most: 1 })),
        (Game::Fours, "84", "4+4j4", Refusal::JoinedResult),
    ] {
        let mut workings = in_steps(game, question);
        let mut before = in_steps(game, question);
        _ = keys(&mut before, &format!(" {}", &typed[..typed.len() - 1]));
        assert_eq!((keys(&mut workings, typed), tiles(&workings)), (Err(refusal), tiles(&before)), "{typed}");
    }
}

#[test]
fn the_work_goes_along_between_tiles_and_a_formula() {
    let mut workings = in_steps(Game::Level1, "1234=50");
    keys(&mut workings, "3+4^2").unwrap();
    workings.change_to(Building::Formula);
    assert_eq!((keys(&mut workings, "+1"), workings.text().as_str()), (Ok(()), "(3+4)^2+1"));
    workings.change_to(Building::Steps);
    assert_eq!((tiles(&workings), workings.steps().unwrap().done().len()), (vec!["50".to_owned()], 3));
    keys(&mut workings, "⌫").unwrap();
    assert_eq!(tiles(&workings), ["1", "49"]);
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_steps_keep_to_the_questions_numbers_and_can_be_undone(edits in prop::collection::vec(any_edit(), 0..40)) {
        let question = Question::parse(Game::Level3, "1223=50").unwrap();
        let mut workings = Workings::new(&question, Building::Steps);
        for edit in &edits {
            _ = workings.apply(edit);
            prop_assert!(workings.formula().is_none_or(|formula| unused_numbers(&question, &formula).is_ok()));
        }
        while workings.can_undo() {
            workings.apply(&Edit::Undo).unwrap();
        }
        prop_assert_eq!(tiles(&workings), ["1", "2", "2", "3"]);
    }
}
