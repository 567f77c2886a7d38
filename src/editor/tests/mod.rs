mod classics;
mod steps;

use proptest::prelude::*;

use super::*;
use crate::expr::strategy::{formula, seeded};
use crate::expr::{Kind, Numeral};
use crate::games::Game;
use crate::rules::unused_numbers;
use crate::typeset::{Mode, typeset};

fn editor(game: Game, digits: &str) -> Editor {
    Editor::new(Question::parse(game, &format!("{digits}=50")).unwrap())
}

/// Types `keys`, where `<` and `>` are the arrows, `«` selects leftwards and `⌫` is Backspace. Gives the last key's result.
fn press(editor: &mut Editor, keys: &str) -> Result<(), Refusal> {
    keys.chars().map(|key| editor.apply(&edit(key))).collect::<Vec<_>>().pop().unwrap()
}

fn edit(key: char) -> Edit {
    match key {
        '<' => Edit::Left(CaretMove::Move),
        '>' => Edit::Right(CaretMove::Move),
        '«' => Edit::Left(CaretMove::Select),
        '⌫' => Edit::Backspace,
        _ => Edit::Type(key),
    }
}

fn typed(digits: &str, keys: &str) -> String {
    let mut editor = editor(Game::Level3, digits);
    assert_eq!(press(&mut editor, keys), Ok(()), "{keys}");
    editor.text()
}

#[test]
fn a_sum_takes_fifteen_keys() {
    let keys = "s2>9+3>i*i>+7-2";
    assert_eq!((typed("29372", keys).as_str(), keys.len()), ("sum(i,2,9+3,i*i)+7-2", 15));
}

#[test]
fn keys_do_what_a_pupil_expects() {
    for (keys, text) in [
        ("3+4)^2+1", "(3+4)^2+1"),
        ("2(3+4)1", "2*(3+4)*1"),
        ("3**2", "3^2"),
        ("3²", "3^2"),
        ("3!!", "(3!)!"),
        ("3+4*2<<<<<(>>>)", "(3+4)*2"),
        ("4+1<<<r", "sqrt(4)+1"),
        ("2*(s1,4,i)+3", "2*(sum(i,1,4,i))+3"),
        ("2*(s1,4,i>)+3", "2*(sum(i,1,4,i))+3"),
        ("s1,4,(i+2))*3", "sum(i,1,4,(i+2))*3"),
        ("2*(sum(i,1,4,i)+3)", "2*(sum(i,1,4,i)+3)"),
        ("n3,4", "root(3,4)"),
        ("sum(n,1,4,n*n)", "sum(n,1,4,n*n)"),
        ("1+3+4«««r*2", "1+sqrt(3+4)*2"),
        ("1+2«««!", "(1+2)!"),
        ("1+2«««/3", "(1+2)/3"),
        ("(1+2)«^3", "(1+2)^3"),
        ("i*i«««s1,4", "sum(i,1,4,i*i)"),
        ("r4<<⌫", "4"),
        ("1+s⌫", "1+"),
        ("s1,4,i><<<<<<⌫⌫", ""),
        ("1+2<⌫", "1 2"),
        ("1+2/4<<-3", "1+(2-3)/4"),
        ("(1+2)/4<<+3", "(1+2+3)/4"),
    ] {
        assert_eq!(typed("1234", keys), text, "{keys}");
    }
}

#[test]
fn a_root_ends_after_one_number_or_bracket_unless_it_is_spelt_out() {
    for (keys, text) in [
        ("r9!!-7", "(sqrt(9)!)!-7"),
        ("rr9+7", "sqrt(sqrt(9))+7"),
        ("n3,9+7", "root(3,9)+7"),
        ("r(9+7)*3", "sqrt((9+7))*3"),
        ("r(9+7>*3", "sqrt((9+7))*3"),
        ("r9<+7>*3", "sqrt(9+7)*3"),
        ("s3,r9,ri+7", "sum(i,3,sqrt(9),sqrt(i)+7)"),
        ("sqrt(9+7)*3", "sqrt(9+7)*3"),
        ("sqr(9+7)*3", "sqrt(9+7)*3"),
    ] {
        assert_eq!(typed("937", keys), text, "{keys}");
    }
    let mut fours = editor(Game::Fours, "4444");
    press(&mut fours, "r44+r4+4").unwrap();
    assert_eq!(fours.text(), "sqrt(44)+sqrt(4)+4");
}

#[test]
fn leaving_goes_through_the_slots_of_a_sum_and_then_out() {
    let mut editor = editor(Game::Level3, "1234");
    for keys in ["s1", "(2+3", "i*i<<"] {
        press(&mut editor, keys).unwrap();
        assert_eq!(editor.enclosure().unwrap().is_in_last_slot(), keys.starts_with('i'));
        editor.apply(&Edit::Leave).unwrap();
    }
    press(&mut editor, "-4").unwrap();
    assert_eq!((editor.text().as_str(), editor.enclosure()), ("sum(i,1,(2+3),i*i)-4", None));
}

#[test]
fn the_caret_stands_where_the_next_sign_lands() {
    for (keys, is_on_the_line) in [
        ("2^3", true),
        ("2/3", true),
        ("1/2^(3+4)", true),
        ("2^", false),
        ("2/", false),
        ("2^(3", false),
        ("2/3<<", false),
    ] {
        let mut editor = editor(Game::Level1, "1234");
        press(&mut editor, keys).unwrap();
        let caret = typeset(&editor.tokens(), Mode::Editing).carets[editor.caret()];
        assert_eq!(caret.baseline.y == 0.0, is_on_the_line, "{keys}");
    }
}

#[test]
fn the_gates_say_why_and_change_nothing() {
    for (keys, refusal) in [
        ("1+1", Refusal::Spent(1)),
        ("1+7", Refusal::NotDrawn(7)),
        ("1+22", Refusal::Joined),
        ("1+r", Refusal::Locked(Operator::Root)),
        ("1+sqrt(", Refusal::Locked(Operator::Root)),
        ("1+!", Refusal::Locked(Operator::Factorial)),
        ("1+sum(i,", Refusal::Locked(Operator::Sum)),
        ("1+%", Refusal::UnknownKey),
    ] {
        let mut editor = editor(Game::Level1, "1224");
        assert_eq!(press(&mut editor, keys), Err(refusal), "{keys}");
        assert!(["1+", "1+2"].contains(&editor.text().as_str()), "{keys}");
    }
    let mut editor = editor(Game::Level2, "9");
    assert_eq!((press(&mut editor, "sqrt(9)"), editor.text()), (Ok(()), "sqrt(9)".into()));
    assert_eq!(press(&mut editor, &"(".repeat(13)), Err(Refusal::Full));
}

#[test]
fn pasting_passes_the_same_gates() {
    let paste = |text: &str| {
        let mut editor = editor(Game::Level1, "1234");
        editor.apply(&Edit::Paste(text.into())).map(|()| editor.text())
    };
    assert_eq!(paste("[๓ + 4]² + 1 = 50"), Ok("(3+4)^2+1".into()));
    assert_eq!(paste("√4"), Err(Refusal::Locked(Operator::Root)));
    assert_eq!(paste("3+3"), Err(Refusal::Spent(3)));
    assert!(matches!(paste("12+3"), Err(Refusal::Pasted(verdict)) if verdict.code() == "numbers"));
}

#[test]
fn the_tile_that_is_clicked_is_the_one_spent() {
    let mut editor = editor(Game::Level1, "3344");
    editor.apply(&Edit::Press(Symbol::Tile(1))).unwrap();
    assert_eq!([editor.is_spent(0), editor.is_spent(1)], [false, true]);
}

#[test]
fn a_spelt_word_is_one_step_to_undo() {
    let mut editor = editor(Game::Level3, "1234");
    press(&mut editor, "1+sqrt(").unwrap();
    editor.apply(&Edit::Undo).unwrap();
    assert_eq!(editor.text(), "1+");
    editor.apply(&Edit::Redo).unwrap();
    assert_eq!(editor.text(), "1+sqrt()");
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let reach = prop::sample::select(vec![CaretMove::Move, CaretMove::Select]);
    prop_oneof![
        10 => prop::sample::select("12234+-*/^!()rnsiqotum,".chars().collect::<Vec<_>>()).prop_map(Edit::Type),
        3 => (0_usize..14, reach).prop_map(|(place, reach)| Edit::Place(place, reach)),
        4 => prop::sample::select(vec![
            Edit::Backspace, Edit::Delete, Edit::Undo, Edit::Redo, Edit::SelectAll, Edit::Leave,
            Edit::Left(CaretMove::Select), Edit::Right(CaretMove::Move), Edit::Paste("√(2+3)".into()),
        ]),
    ]
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn typing_the_canonical_text_gives_that_answer(tree in formula()) {
        let digits = tree.nodes().filter_map(|node| match node.kind {
            Kind::Number(Numeral::Whole(digit)) => Some(digit),
            _ => None,
        });
        if let Ok(question) = Question::new(Game::Level3, digits.collect(), 1) {
            let mut editor = Editor::new(question);
            for key in tree.to_string().chars() {
                prop_assert_eq!(editor.apply(&Edit::Type(key)), Ok(()));
            }
            prop_assert_eq!(editor.formula(), Some(tree));
        }
    }

    #[test]
    fn any_edits_keep_the_gates_and_can_be_shown_and_undone(edits in prop::collection::vec(any_edit(), 0..40)) {
        let mut editor = editor(Game::Level3, "1223");
        for edit in &edits {
            let before = editor.text();
            if editor.apply(edit).is_err() {
                prop_assert_eq!(editor.text(), before);
            }
            prop_assert_eq!(typeset(&editor.tokens(), Mode::Editing).carets.len(), editor.tokens().len() + 1);
            prop_assert!(editor.caret() <= editor.tokens().len());
            prop_assert!(editor.draft().is_none_or(|draft| unused_numbers(&editor.question, &draft).is_ok()));
        }
        while editor.can_undo() {
            editor.apply(&Edit::Undo).unwrap();
        }
        prop_assert!(editor.is_empty());
    }
}

#[test]
fn a_summands_key_fills_the_sum_and_leaves_it() {
    assert_eq!(typed("29372", "s2>9+3e+7-2"), "sum(i,2,9+3,i*i)+7-2");
    assert_eq!(
        ["q", "w", "f", ">q"].map(|keys| typed("1234", &format!("s1>4{keys}+2"))),
        ["i", "i+i", "i!", "i"].map(|summand| format!("sum(i,1,4,{summand})+2"))
    );
    assert_eq!(typed("1234", "s1>(2+3e-4"), "sum(i,1,(2+3),i*i)-4");
    for keys in ["1+e", "s1>4>ie"] {
        assert_eq!(press(&mut editor(Game::Level3, "1234"), keys), Err(Refusal::NoSumToFill));
    }
}
