use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use crate::coach::*;
use crate::expr::{BinaryOp, Expr, Kind, parse_formula};
use crate::games::{Game, Size};
use crate::practice::Dealt;
use crate::rules::{Question, judge_formula};
use crate::solver::{Cancel, Census, evaluate, solve};

fn technique(formula: &str) -> Option<Technique> {
    Technique::of(&parse_formula(formula).unwrap())
}

#[test]
fn a_technique_is_known_however_it_is_written() {
    use Technique::*;
    for (formula, expected) in [
        ("(9*6)^(8-7)", Some(MakeOne)),
        ("9*6*8/8", Some(MakeOne)),
        ("9*6+8-8", Some(MakeZero)),
        ("(4+5)*6*1", Some(Factor)),
        ("1*(2+8*7)", Some(NearProduct)),
        ("9+2^6+0", Some(NearPower)),
        ("2*3+4+0", Some(NearProduct)),
        ("9*1+8-3", Some(AddUp)),
        ("9*8/2+1", Some(Divide)),
        ("(7/2+4)*6", Some(Fraction)),
        ("root(3,8)*9*4", Some(RootOfDigit)),
        ("sqrt(9)!*7+1+2", Some(ThreeFactorial)),
        ("sum(k,1,6,k^2)+4", Some(SumOfSquares)),
        ("sum(i,1,6,3*i)+4", Some(SumOfMultiples)),
        ("sum(i,1,4,i!)+4+2", Some(SumOfFactorials)),
        ("sum(i,1,4,i^i)+4+2", None),
        ("7", None),
    ] {
        assert_eq!(technique(formula), expected, "{formula}");
    }
}

fn share(techniques: &[Option<Technique>]) -> f64 {
    100.0 * techniques.iter().flatten().count() as f64 / techniques.len() as f64
}

#[test]
fn techniques_cover_nine_in_ten_of_a_sample_of_exact_answers() {
    for level in Game::LEVELS {
        let rng = &mut StdRng::seed_from_u64(3);
        let draws = (0..400).filter_map(|_| Dealt::drawn(level, Size::Four, Source::Own, rng, &Cancel::default()));
        let techniques: Vec<_> = draws
            .filter(Dealt::is_solvable)
            .map(|dealt| dealt.explained(&Cancel::default()).unwrap().technique())
            .collect();
        assert!(share(&techniques) >= 90.0, "{level}: {}", share(&techniques));
    }
}

#[test]
#[ignore = "solves all 153,900 four-digit questions, which takes about a minute"]
fn techniques_cover_nine_in_ten_of_each_four_digit_census() {
    for level in Game::LEVELS {
        let mut lines = Vec::new();
        Census::new(level, Size::Four).write(&mut lines, &|| {}).unwrap();
        let lines = String::from_utf8(lines).unwrap();
        let rows: Vec<_> = lines.lines().map(|line| line.rsplit_once('\t').unwrap()).collect();
        let listed: Vec<_> = rows.iter().map(|(_, answer)| technique(answer)).collect();
        let simplest = |(question, _): &(&str, &str)| {
            let analysis = solve(&Question::parse(level, question).unwrap(), &Cancel::default()).unwrap();
            Technique::of(&analysis.best.unwrap().formula)
        };
        let simplest: Vec<_> = rows.par_iter().map(simplest).collect();
        let met = simplest.iter().flatten().collect::<BTreeSet<_>>().len();
        println!(
            "{level}: {:.1} % of simplest answers, {:.1} % as listed, {met} techniques",
            share(&simplest),
            share(&listed)
        );
        for technique in Technique::ALL {
            println!("  {technique:?} {}", simplest.iter().filter(|own| **own == Some(technique)).count());
        }
        assert!(share(&simplest) >= 90.0 && share(&listed) >= 90.0);
    }
}

fn fixed(game: Game, question: &str, answer: &str) -> Option<(Vec<Correction>, String)> {
    let question = Question::parse(game, question).unwrap();
    let answer = parse_formula(answer).unwrap();
    fix(&question, &answer, &Cancel::default()).map(|fix| (fix.changes, fix.formula.to_string()))
}

#[test]
fn a_near_miss_gets_its_smallest_change() {
    let sign = |from, to| Correction::Sign { from, to };
    for (game, question, answer, changes, formula) in [
        (Game::Level1, "1234=50", "(3+4)^2-1", vec![sign(BinaryOp::Subtract, BinaryOp::Add)], "(3+4)^2+1"),
        (Game::Level1, "8471=59", "8*7+1-4", vec![Correction::Swap(1, 4)], "8*7+4-1"),
        (Game::Level1, "1234=50", "3+4^2+1", vec![Correction::Brackets], "(3+4)^2+1"),
        (Game::Level1, "1234=50", "(3+4)^2", vec![Correction::Use(1)], "(3+4)^2+1"),
        (Game::Level2, "8971=60", "8*7+9+1", vec![Correction::AddRoot], "8*7+sqrt(9)+1"),
        (Game::Level3, "5741=93", "5-7*4+1", vec![Correction::AddFactorial], "5!-7*4+1"),
    ] {
        assert_eq!(fixed(game, question, answer), Some((changes, formula.to_owned())), "{answer}");
    }
    assert_eq!(fixed(Game::Level1, "1234=50", "(3+4)*2-1").unwrap().0.len(), 2);
    assert_eq!(fixed(Game::Level1, "8971=60", "8*7+9+1").filter(|(_, formula)| formula.contains("sqrt")), None);
    assert_eq!(fixed(Game::Level1, "1111=12", "1+1+1+1"), None);
}

#[test]
fn an_exact_answer_with_one_sign_spoilt_is_fixed_in_one_change() {
    let rng = &mut StdRng::seed_from_u64(8);
    for level in Game::LEVELS.into_iter().cycle().take(120) {
        let dealt = Dealt::drawn(level, Size::Five, Source::Own, rng, &Cancel::default()).unwrap();
        let best = &dealt.analysis.plain().unwrap().formula;
        let Kind::Binary { op, left, right } = best.kind.clone() else { continue };
        let spoilt = Expr::binary(if op == BinaryOp::Add { BinaryOp::Multiply } else { BinaryOp::Add }, *left, *right);
        if dealt.is_solvable() && evaluate(&spoilt, None) != evaluate(best, None) {
            let fix = fix(&dealt.question, &spoilt, &Cancel::default()).unwrap();
            assert_eq!((fix.changes.len(), judge_formula(&dealt.question, &fix.formula).code()), (1, "exact"));
        }
    }
}

#[test]
fn the_landmarks_near_a_target_arrive_at_it() {
    for target in 0..1_000 {
        assert!(landmarks_near(Game::Level3, target).iter().all(|plan| plan.goal() == target));
    }
    let near: Vec<_> = landmarks_near(Game::Level3, 654).iter().take(4).map(|plan| plan.first.value()).collect();
    assert!(near.contains(&650) && near.contains(&720), "{near:?}");
    assert!(factor_pairs(50).eq([(10, 5), (25, 2)]));
}
