//! Tiles of several digits, joined 4s, and digits that stand fixed.

use proptest::prelude::*;

use super::*;
use crate::games::OperatorSet;
use crate::rules::{NumberFoul, judge};
use crate::solver::{Cancel, solve};

fn in_game(game: Game, question: &str) -> Editor {
    Editor::new(Question::parse(game, question).unwrap())
}

fn after(game: Game, question: &str, keys: &str) -> Result<String, Refusal> {
    let mut editor = in_game(game, question);
    press(&mut editor, keys).map(|()| editor.text())
}

#[test]
fn a_tile_of_several_digits_is_typed_digit_by_digit_and_undone_as_one() {
    let typed = |keys| after(Game::Countdown, "100 10 1 50 5 25 = 500", keys);
    for text in ["100+10+1", "1+10+100", "5*50-25", "(50+5)*10"] {
        assert_eq!(typed(text).as_deref(), Ok(text));
    }
    assert_eq!(typed("2").as_deref(), Ok("25"));
    assert_eq!(
        (typed("50+50"), typed("51"), typed("7")),
        (Err(Refusal::Spent(50)), Err(Refusal::Joined), Err(Refusal::NotDrawn(7)))
    );
    let mut editor = in_game(Game::Countdown, "100 10 1 = 500");
    press(&mut editor, "100").unwrap();
    editor.apply(&Edit::Undo).unwrap();
    assert!(editor.is_empty() && !editor.can_undo());
    editor.apply(&Edit::Paste("100×10".into())).unwrap();
    assert!(editor.is_spent(0) && editor.is_spent(1) && !editor.is_spent(2));
}

#[test]
fn fours_join_and_take_higher_signs_only_once_their_set_is_open() {
    let with = |set, keys| {
        let mut editor = Editor::new(Question::parse(Game::Fours, "10").unwrap().with_set(set));
        press(&mut editor, keys).map(|()| editor.formula().unwrap().to_string())
    };
    assert_eq!(with(OperatorSet::Arithmetic, "44"), Err(Refusal::Joined));
    assert_eq!(with(OperatorSet::Joining, "(44-4)/4").as_deref(), Ok("(44-4)/4"));
    assert_eq!(with(OperatorSet::Joining, "4!"), Err(Refusal::Locked(Operator::Factorial)));
    assert_eq!(with(OperatorSet::Everything, "44+4<<<<r").as_deref(), Ok("sqrt(44)+4"));
    assert_eq!(with(OperatorSet::Everything, "44444"), Err(Refusal::Spent(4)));
}

#[test]
fn signs_go_between_digits_that_stand_fixed() {
    let typed = |keys| after(Game::Sequence, "100", keys);
    for (keys, text) in [
        ("jj-j-j+j", "123-45-67+89"),
        ("--", "-1-2 3 4 5 6 7 8 9"),
        ("(+)^", "(1+2)^3 4 5 6 7 8 9"),
        ("+(-)*", "1+(2-3)*4 5 6 7 8 9"),
        ("+j⌫", "1+2 3 4 5 6 7 8 9"),
        ("+*⌫⌫", "1 2 3 4 5 6 7 8 9"),
        ("(+)⌫", "1+2 3 4 5 6 7 8 9"),
        ("+<*", "1*2 3 4 5 6 7 8 9"),
        ("123<<-", "1-23 4 5 6 7 8 9"),
        ("1+2+3««««(", "1+(2+3) 4 5 6 7 8 9"),
        ("12+34«««««⌫", "1 2 3 4 5 6 7 8 9"),
    ] {
        assert_eq!(typed(keys).as_deref(), Ok(text), "{keys}");
    }
    assert_eq!(typed("1+3"), Err(Refusal::Breaks(Rule::Numbers(NumberFoul::OutOfOrder { due: 2 }))));
    assert_eq!((typed("(+)j"), typed("123456789+")), (Err(Refusal::JoinedResult), Err(Refusal::NoDigitLeft)));
}

#[test]
fn the_solvers_answer_can_be_typed_or_pasted_in_every_classic() {
    let sequences = (0..=11_111)
        .step_by(101)
        .chain([9_668])
        .flat_map(|target| ["123456789", "987654321"].map(|digits| format!("{digits}={target}")));
    let others = [Game::TwentyFour, Game::Countdown].map(|game| (game, game.definition().example.question.to_owned()));
    let fours = (0..=100).map(|target| (Game::Fours, target.to_string()));
    for (game, text) in sequences.map(|text| (Game::Sequence, text)).chain(fours).chain(others) {
        let mut typed = in_game(game, &text);
        let mut pasted = in_game(game, &text);
        let answer = solve(&typed.question, &Cancel::default()).unwrap().best.unwrap().answer();
        assert_eq!(
            (press(&mut typed, &answer), pasted.apply(&Edit::Paste(answer.clone()))),
            (Ok(()), Ok(())),
            "{answer}"
        );
        assert_eq!((typed.text(), pasted.text()), (answer.clone(), answer));
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_edit_moves_a_fixed_digit_or_leaves_a_row_that_cannot_be_shown(
        edits in prop::collection::vec(prop_oneof![6 => any_edit(), 1 => Just(Edit::Type('j'))], 0..40),
    ) {
        let mut editor = in_game(Game::Sequence, "100");
        for edit in &edits {
            _ = editor.apply(edit);
            let text = editor.text();
            prop_assert_eq!(text.replace(|c: char| !c.is_ascii_digit(), ""), "123456789");
            prop_assert_eq!(typeset(&editor.tokens(), Mode::Editing).carets.len(), editor.tokens().len() + 1, "{}", text);
            prop_assert!(editor.caret() <= editor.tokens().len() && editor.draft().is_some(), "{}", text);
            let filled = judge(&editor.question, &text.replace(' ', "+"));
            prop_assert!(!["syntax", "numbers", "sign-minus"].contains(&filled.verdict.code()), "{}", text);
        }
    }
}
