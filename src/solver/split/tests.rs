use std::collections::{BTreeSet, HashMap};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::plan::Planner;
use super::*;
use crate::expr::BinaryOp;
use crate::games::MAX_TILE;
use crate::games::{Game, hands_from};
use crate::rules::board::{Board, Calculation, Illegal, Move, TileValue};
use crate::rules::{Question, judge, moves_text};
use crate::solver::{Band, Cancel};

/// Its moves have been played, and they win.
fn plan(start: &[TileValue], goal: TileValue) -> Option<SplitPlan> {
    let board = Board::new(start.iter().copied());
    let plan = solve(&board, goal, &Cancel::default()).unwrap()?;
    assert!(plan.moves().fold(board, |board, step| board.after(step, &[]).unwrap()).is_won(goal), "{start:?} {goal}");
    Some(plan)
}

fn starts(length: usize) -> Vec<Vec<TileValue>> {
    let cards: Vec<u32> = (0..10).flat_map(|digit| std::iter::repeat_n(digit, length)).collect();
    hands_from(&cards, length).into_iter().map(|hand| hand.into_iter().map(TileValue::from).collect()).collect()
}

#[test]
fn moves_keep_to_the_rules() {
    let calculation = |a, op, b| Move::Calculation(Calculation(a, op, b));
    for (step, result) in [
        (Move::Join(2, 6), Ok(vec![26])),
        (Move::Join(0, 65), Ok(vec![65])),
        (Move::Join(65, 0), Ok(vec![650])),
        (Move::Join(0, MAX_TILE), Ok(vec![MAX_TILE])),
        (Move::Join(MAX_TILE, 0), Err(Illegal::TooManyDigits)),
        (Move::Split(407), Ok(vec![4, 0, 7])),
        (Move::Split(7), Err(Illegal::OneDigit)),
        (calculation(3, BinaryOp::Subtract, 4), Err(Illegal::BelowZero)),
        (calculation(7, BinaryOp::Divide, 2), Err(Illegal::Remainder)),
        (calculation(0, BinaryOp::Divide, 0), Err(Illegal::DivisionByZero)),
        (calculation(0, BinaryOp::Power, 0), Err(Illegal::ZeroToZero)),
        (calculation(1, BinaryOp::Power, MAX_TILE), Ok(vec![1])),
        (calculation(10, BinaryOp::Power, 18), Err(Illegal::TooManyDigits)),
    ] {
        assert_eq!(step.results(), result, "{step}");
    }
    assert_eq!(Board::new([7, 8]).after(calculation(7, BinaryOp::Add, 7), &[]), Err(Illegal::Missing(7)));
}

#[test]
fn the_referee_replays_moves_as_they_are_typed() {
    let question = Question::parse(Game::Split, "๗๘ → 65").unwrap();
    for (moves, code, span) in [
        ("7*8; split 56; join 6 5", "exact", None),
        ("๗ × ๘\r\n\nSplit 56\nJOIN 6, 5;", "exact", None),
        ("7*8", "close", None),
        ("7*8; split 56", "numbers", Some(0..13)),
        ("7-8; split 56", "step", Some(0..3)),
        ("7*8;cut 56", "syntax", Some(4..10)),
        (&"join 7 8; split 78;".repeat(501), "too-large", None),
    ] {
        let verdict = judge(&question, moves).verdict;
        assert_eq!((verdict.code(), verdict.span().map(|span| span.start..span.end)), (code, span), "{moves}");
    }
}

#[test]
fn the_known_pars_are_met_or_beaten() {
    for row in include_str!("../../../tests/cases/split.csv").lines().skip(1) {
        let [_, numbers, target, par] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let question = Question::from_columns(Game::Split, numbers, target).unwrap();
        let found = plan(&question.board().tiles().collect::<Vec<_>>(), question.goal());
        assert_eq!(found.is_none(), par == "none", "{row}");
        assert!(found.zip(par.parse().ok()).is_none_or(|(found, par)| found.par() <= par), "{row}");
    }
}

#[test]
fn every_par_of_the_campaign_is_proved() {
    let mut seen = BTreeSet::new();
    for (place, (_, Puzzle { question, par })) in Puzzle::all().enumerate() {
        let found = solve(&question.board(), question.goal(), &Cancel::default()).unwrap().unwrap();
        assert_eq!((found.par(), found.is_shortest), (*par, true), "{question}");
        assert_eq!(
            (judge(question, &moves_text(found.moves())).verdict.code(), Puzzle::place_of(question)),
            ("exact", Some(place))
        );
        seen.insert(question.to_string());
    }
    assert!(seen.len() == 40 && seen.contains("7 8 -> 65") && seen.contains("4 4 4 4 -> 11"));
}

#[test]
fn the_incomplete_starts_are_those_of_the_theorem_and_every_other_has_a_route() {
    let is_listed = |start: &[TileValue]| {
        let is_zeros_and_one_digit = start[..start.len() - 1].iter().all(|digit| *digit == 0);
        is_zeros_and_one_digit || matches!(start, [1, _] | [2, 2..=5] | [0, 1, 1] | [1, 1, 1])
    };
    for (length, count) in [(2, 23), (3, 12), (4, 10), (5, 10)] {
        let is_incomplete = |start: &&Vec<TileValue>| {
            let board = Board::new(start.to_vec());
            let closure = Closure::of(DigitSet::of_all(start.to_vec()));
            let route = route_to_seed(&board, &Cancel::default());
            assert_eq!((closure.is_some(), route.is_none()), (is_listed(start), is_listed(start)), "{start:?}");
            let end = route.map(|route| route.moves().fold(board, |board, step| board.after(step, &[]).unwrap()));
            assert!(end.is_none_or(|end| end.pieces().len() == 2 && DigitSet::of_all(end.tiles()) == DigitSet::SEED));
            closure.is_some()
        };
        assert_eq!(starts(length).par_iter().filter(is_incomplete).count(), count);
    }
}

/// Every position within `most_digits` and `most_calculations`, on real tiles and with every move, with its fewest calculations.
fn plain_search(start: &[TileValue], most_digits: usize, most_calculations: usize) -> HashMap<Vec<TileValue>, usize> {
    let mut fewest = HashMap::new();
    let mut queue = std::collections::VecDeque::from([(start.to_vec(), 0)]);
    while let Some((mut tiles, calculations)) = queue.pop_front() {
        tiles.sort_unstable();
        if calculations > most_calculations
            || DigitSet::of_all(tiles.clone()).len() > most_digits
            || fewest.contains_key(&tiles)
        {
            continue;
        }
        let board = Board::new(tiles.clone());
        let pairs = tiles.iter().flat_map(|a| tiles.iter().map(|b| (*a, *b)));
        let both = pairs.flat_map(|(a, b)| {
            BinaryOp::ALL.map(|op| Move::Calculation(Calculation(a, op, b))).into_iter().chain([Move::Join(a, b)])
        });
        for step in both.chain(tiles.iter().map(|tile| Move::Split(*tile))) {
            let Ok(next) = board.after(step, &[]) else { continue };
            if step.is_calculation() {
                queue.push_back((next.tiles().collect(), calculations + 1));
            } else {
                queue.push_front((next.tiles().collect(), calculations));
            }
        }
        fewest.insert(tiles, calculations);
    }
    fewest
}

#[test]
fn no_plain_search_on_real_tiles_finds_a_shorter_plan() {
    [&[2, 6][..], &[4, 4], &[7, 9], &[0, 1, 2], &[0, 5, 8], &[1, 1, 1, 1]].into_par_iter().for_each(|start| {
        let fewest = plain_search(start, 4, 4);
        let mut seen = BTreeSet::new();
        for goal in (0..1_000).filter(|goal| seen.insert(DigitSet::of(*goal))) {
            assert!(
                fewest.get(&vec![goal]).is_none_or(|calculations| plan(start, goal).unwrap().par() <= *calculations),
                "{start:?} {goal}"
            );
        }
    });
}

#[test]
fn an_incomplete_start_makes_just_what_a_plain_search_finds() {
    for start in (1..=4).flat_map(starts) {
        let Some(closure) = Closure::of(DigitSet::of_all(start.clone())) else { continue };
        let made: BTreeSet<TileValue> =
            plain_search(&start, 18, 99).into_keys().filter(|tiles| tiles.len() == 1).flatten().collect();
        assert_eq!(closure.goals(), made, "{start:?}");
        assert!((0..130).chain(made.iter().copied()).all(|goal| plan(&start, goal).is_some() == made.contains(&goal)));
    }
}

#[test]
fn the_last_move_is_found_wherever_there_is_one() {
    use std::ops::ControlFlow::Continue;
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..60 {
        let digits = DigitSet::of_all((0..rng.random_range(2..=7)).map(|_| rng.random_range(0..10)));
        let mut reached = BTreeSet::new();
        for taken in 2..=digits.len() {
            let _ = digits.each_move::<()>(taken, &mut |_, next| Continue(_ = reached.insert(next)));
        }
        let near = reached.iter().copied().step_by(reached.len() / 20 + 1);
        for goal in
            near.chain((0..20).map(|_| DigitSet::of(rng.random_range(0..1_000)))).filter(|goal| !digits.spells(*goal))
        {
            let found = match last_move::search(digits, goal, &mut { u64::MAX }).break_value() {
                Some(last_move::SearchStop::Found(calculation)) => Some(calculation),
                _ => last_move::swallowing(digits, goal),
            };
            assert!(found.is_none_or(|calculation| digits.after(calculation).unwrap().spells(goal)), "{found:?}");
            assert_eq!(found.is_some(), reached.iter().any(|next| next.spells(goal)), "{digits:?} {goal:?}");
        }
    }
}

#[test]
fn a_complete_start_makes_any_goal_in_hundreds_of_moves_at_most() {
    let mut rng = StdRng::seed_from_u64(3);
    let random = (0..6).map(|_| rng.random_range(0..=MAX_TILE));
    let goals: Vec<TileValue> =
        [0, MAX_TILE, MAX_TILE / 9, 10_u64.pow(17), 777_777_777_000_000_000].into_iter().chain(random).collect();
    let crowded = vec![987_654_321_987_654_321; 8];
    let starts = [&[3, 6][..], &[0, 1, 2], &[1, 1, 1, 1], &[9; 18], &crowded];
    goals.par_iter().enumerate().for_each(|(index, goal)| {
        assert!(plan(starts[index % starts.len()], *goal).unwrap().moves().count() < 500);
        let looped = super::solve::by_loops(Planner::new(Board::new([2, 6])), *goal, &Cancel::default()).unwrap();
        assert!(looped.moves().fold(Board::new([2, 6]), |board, step| board.after(step, &[]).unwrap()).is_won(*goal));
        assert!(looped.moves().count() < 400 && !looped.is_shortest, "{goal}: {}", looped.moves().count());
    });
}

#[test]
fn drawn_puzzles_have_the_par_of_their_band() {
    let rng = &mut StdRng::seed_from_u64(4);
    for (band, par) in Band::ALL.into_iter().zip(1..).cycle().take(30) {
        let (question, _) = draw(band, rng, &Cancel::default()).unwrap();
        assert_eq!(plan(&question.board().tiles().collect::<Vec<_>>(), question.goal()).unwrap().par(), par);
    }
}

#[test]
fn a_search_that_was_cut_short_claims_no_proof() {
    use super::search::{SearchBudget, SearchOutcome, search};
    let claim = |moves, last_move_steps| {
        let effort = SearchBudget { moves, last_move_steps, cut_layers: 9 };
        match search(DigitSet::of(36), DigitSet::of(1_111), effort, &Cancel::default()).unwrap() {
            SearchOutcome::Found { calculations, is_shortest } => Some((calculations.len(), is_shortest)),
            SearchOutcome::Impossible => panic!("{moves} moves"),
            SearchOutcome::GaveUp => None,
        }
    };
    assert_eq!(claim(1_000_000, 1_000_000), Some((3, true)));
    assert!(claim(1_000_000, 0).is_some_and(|(_, is_proved)| !is_proved));
    let longer: Vec<_> = (1..30).filter_map(|moves| claim(moves, 1_000_000)).filter(|(par, _)| *par > 3).collect();
    assert!(!longer.is_empty() && longer.iter().all(|(_, is_proved)| !is_proved), "{longer:?}");
    assert!(!plan(&[987_654_321_987_654_321; 2], 5).unwrap().is_shortest);
}
