//! The referee, through its public door.

use crate::{Game, Question, Span, Verdict, judge};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn verdict(game: &str, question: &str, answer: &str) -> Verdict {
    judge(&Question::parse(game.parse().unwrap(), question).unwrap(), answer).verdict().clone()
}

fn check_table(table: &str) -> usize {
    let mut rows = 0;
    let mut wrong = Vec::new();
    for record in csv::Reader::from_reader(table.as_bytes()).deserialize() {
        let (game, numbers, target, answer, expected): (String, String, u32, String, String) = record.unwrap();
        let found = verdict(&game, &format!("{numbers} -> {target}"), &answer);
        if !expected.split('|').any(|code| code == found.code()) {
            wrong.push(format!("{answer}: {} instead of {expected}", found.code()));
        }
        rows += 1;
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    rows
}

#[test]
fn the_cases_of_the_rules_get_their_verdicts() {
    assert_eq!(check_table(include_str!("../../tests/cases/referee.csv")), 100);
}

#[test]
fn notations_and_hard_arithmetic_get_their_verdicts() {
    assert!(check_table(include_str!("../../tests/cases/referee-more.csv")) > 100);
}

#[test]
fn what_other_programs_and_pupils_write_gets_its_verdict() {
    assert_eq!(check_table(include_str!("../../tests/cases/notation.csv")), 7);
}

#[test]
fn a_summand_without_brackets_runs_through_the_last_term_with_its_variable() {
    let question = Question::new(Game::Level3, vec![1], 1).unwrap();
    for (written, read) in [
        ("Σ_{i=1}^{5} i+i-3", "sum(i,1,5,i+i)-3"),
        ("Σ_{i=1}^{5} 3+2-(i*4)+7", "sum(i,1,5,3+2-i*4)+7"),
        ("Σ_{i=1}^{5} i+3", "sum(i,1,5,i)+3"),
        ("Σ_{i=1}^{5} (i)+i", "sum(i,1,5,i)+i"),
        ("(Σ_{i=1}^{5} i+2)+i", "sum(i,1,5,i)+2+i"),
        ("Σ_{i=1}^{5} i+Σ_{i=2}^{3} i+i", "sum(i,1,5,i)+sum(i,2,3,i+i)"),
        ("Σ_{i=1}^{5} i+2-sum(i,2,3,i)", "sum(i,1,5,i)+2-sum(i,2,3,i)"),
        ("Σ_{i=1}^{5} i+Σ_{n=2}^{3} n+n", "sum(i,1,5,i)+sum(n,2,3,n+n)"),
        ("Σ_{n=1}^{Σ_{i=1}^{3} i+i} n+n", "sum(n,1,sum(i,1,3,i+i),n+n)"),
        ("Σ_{i=1}^{5} i+3=Σ_{i=1}^{5} i+3", "sum(i,1,5,i)+3"),
    ] {
        assert_eq!(judge(&question, written).canonical().as_deref(), Some(read), "{written}");
    }
}

#[test]
fn steps_may_each_stand_in_brackets() {
    for answer in
        ["[9-1=8] [5-2=3] 8×3=24", "(9-1=8), (5-2=3), (8×3)", "(9-1=8; 5-2=3; 8×3=24)", "((9-1)=8)\n(5-2=3)(8*3=24)"]
    {
        assert_eq!(verdict("24", "1 2 5 9", answer).code(), "exact", "{answer}");
    }
    assert_eq!(verdict("24", "1 2 5 9", "(9-1=7)(5-2=3)(7×3=21)").code(), "wrong-claim");
}

#[test]
fn the_proofs_of_the_solver_cases_are_legal_and_as_near_as_stated() {
    for table in [include_str!("../../tests/cases/solvable.csv"), include_str!("../../tests/cases/closest.csv")] {
        for row in csv::Reader::from_reader(table.as_bytes()).deserialize() {
            let row: std::collections::HashMap<String, String> = row.unwrap();
            let found = verdict(&row["game"], &format!("{} -> {}", row["numbers"], row["target"]), &row["answer"]);
            let distance = found.legal().map(|legal| legal.distance().to_string());
            assert_eq!(distance.as_deref(), Some(row.get("distance").map_or("0", String::as_str)), "{row:?}");
        }
    }
}

#[test]
fn a_foul_marks_the_part_at_fault() {
    for (game, question, answer, marked) in [
        ("level2", "4 2 5 5 -> 6", "sqrt(4+2^sqrt(5*5))", "sqrt(5*5)"),
        ("level1", "5 3 3 1 -> 10", "๑ + 5÷(3−3)", "5÷(3−3)"),
        ("level1", "1 2 3 4 -> 46", "1+2+34", "34"),
        ("level1", "3 9 -> 6", "(-3)+9", "-"),
        ("level2", "4 2 -> 26", "2+4!", "4!"),
        ("level3", "3 1 -> 721", "1+3!!", "!!"),
        ("level3", "0 9 -> 45", "Σ_{n=0}^{9} n", "0"),
        ("level2", "1 2 3 -> 9", "root(1/2,3)", "1/2"),
        ("level1", "1 2 3 4 -> 50", "3+4=8; 8^2=64; 64+1=65", "8"),
        ("level1", "8 2 1 3 -> 16", "8/2(1+3)", "/2(1+3)"),
        ("level1", "1 2 3 -> 6", "1+(2+3", "("),
        ("level1", "1 2 3 -> 6", "1+(2+3=6", "("),
        ("level1", "1 2 3 -> 9", "(1+2=3)*3", "="),
        ("sequence", "123456789 -> 1", "1+2+35+4+6789", "35"),
        ("level1", "1 2 -> 3", "1 บวก 2", "บวก"),
    ] {
        let Span { start, end } = verdict(game, question, answer).span().unwrap();
        assert_eq!(answer.chars().take(end).skip(start).collect::<String>(), marked, "{answer}");
    }
}

#[test]
fn only_what_a_judge_may_question_has_a_caution() {
    for (question, answer, has_caution) in [
        ("2 8 -> 4", "√2×√8", true),
        ("9 1 2 -> 3", "9^(1/2)", true),
        ("8 2 1 3 -> 2", "8*2^(1-3)", true),
        ("1 4 2 -> 8", "sum(i,1,4,2)", true),
        ("1 2 3 4 -> 50", "3+4=7^2=49+1=50", true),
        ("1 2 3 4 -> 50", "3+4=7; 7^2=49; 49+1=50", false),
        ("1 5 -> 30", "Σ_{i=1}^{5} i+i", true),
        ("1 5 3 -> 30", "Σ_{i=1}^{5} i*i+3", false),
        ("3 8 9 -> 5", "root(3,8)+√9", false),
        ("3 3 8 8 -> 24", "8/(3-8/3)", false),
        ("1 9 8 7 -> 1", "1^(9^8^7)", false),
    ] {
        assert_eq!(verdict("level3", question, answer).legal().map(|l| l.has_caution()), Some(has_caution), "{answer}");
    }
}

#[test]
fn input_past_a_limit_is_refused_and_input_at_it_is_judged() {
    let code = |answer: String| verdict("level3", "7 -> 7", &answer).code();
    let bracketed = |depth| format!("{}7{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!((code(bracketed(64)), code(bracketed(65))), ("exact", "too-large"));
    assert_eq!((code(format!("{:1000}", 7)), code(format!("{:1001}", 7))), ("exact", "too-large"));
    assert_eq!((code("7;".repeat(40)), code("7;".repeat(41))), ("exact", "too-large"));
    for piece in ["-", "√", "7^", r"\frac7"] {
        assert_eq!(code(piece.repeat(100) + "7"), "too-large", "{piece}");
    }
    assert_eq!(code("7+".repeat(499) + "7"), "numbers");
    assert_eq!(code("7=".repeat(499) + "7"), "exact");
}

fn pieces() -> impl Strategy<Value = String> {
    let pieces = "0 1 2 3 9 9 + - * / ^ ! ( ( ) ) [ ] { } √ ∛ ² ⁻ sqrt( root( sum(i, fact Σ_{i= }^ i n , ; = . \\frac \\sqrt \\ $ ๓ x \n";
    prop::collection::vec(prop::sample::select(pieces.split(' ').collect::<Vec<_>>()), 0..14)
        .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gets_a_verdict_whose_span_is_inside_it(answer in prop_oneof![4 => pieces(), 1 => ".{0,30}"]) {
        let question = Question::new(Game::Level3, vec![9, 2, 3], 10).unwrap();
        if let Some(span) = judge(&question, &answer).verdict().span() {
            prop_assert!(span.start <= span.end && span.end <= answer.chars().count());
        }
    }
}
