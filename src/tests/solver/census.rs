//! Counts over whole games.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::solver::Census;
use crate::{Game, Question, Size};
use rayon::prelude::*;

use super::{distance, judged_distance, question};

pub fn written(census: &Census, threads: usize) -> String {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let mut out = Vec::new();
    let solved = pool.install(|| census.write(&mut out, &|| ())).unwrap();
    let text = String::from_utf8(out).unwrap();
    assert_eq!(text.lines().count() as u64, solved);
    text
}

/// Each line's question, once its answer has been judged exact.
pub fn solved_questions(game: Game, text: &str) -> Vec<Question> {
    let read = |line: &str| {
        let (asked, answer) = line.rsplit_once('\t').unwrap();
        let question = question(game, &asked.replace('\t', " -> "));
        assert_eq!(judged_distance(&question, answer), Some(0), "{line}");
        question
    };
    text.lines().map(read).collect()
}

#[test]
fn the_24_game_has_its_published_totals() {
    let census = Census::new(Game::TwentyFour, Size::Four);
    assert_eq!((census.hands(), census.count(&|| ())), (1_820, 1_362));
    let solved = solved_questions(Game::TwentyFour, &written(&census, 2));
    let up_to =
        |most: u32| solved.iter().filter(|question| question.numbers().iter().all(|card| *card <= most)).count();
    assert_eq!([13, 10, 9].map(up_to), [1_362, 566, 404]);
}

#[test]
fn the_nearest_answer_to_four_cards_is_that_of_a_plain_search() {
    fn values(cards: &[f64]) -> Vec<f64> {
        let pairs = (0..cards.len()).flat_map(|a| (0..cards.len()).filter(move |b| a != *b).map(move |b| (a, b)));
        let after = |(a, b): (usize, usize)| {
            let rest: Vec<_> =
                (0..cards.len()).filter(|other| ![a, b].contains(other)).map(|other| cards[other]).collect();
            let results = [cards[a] + cards[b], cards[a] - cards[b], cards[a] * cards[b], cards[a] / cards[b]];
            results
                .into_iter()
                .filter(|result| result.is_finite())
                .flat_map(move |result| values(&[&rest[..], &[result]].concat()))
        };
        if let [only] = cards { vec![*only] } else { pairs.flat_map(after).collect() }
    }
    for code in (0..13_u32.pow(4)).step_by(211) {
        let cards = [0, 1, 2, 3].map(|place| code / 13_u32.pow(place) % 13 + 1);
        let whole: Vec<_> =
            values(&cards.map(f64::from)).into_iter().filter(|value| (value - value.round()).abs() < 1e-9).collect();
        for target in [0, 24, 97, 1_000, 9_999] {
            let nearest = whole.iter().map(|value| (value.round() - f64::from(target)).abs() as u64).min();
            assert_eq!(
                Some(distance(&Question::new(Game::TwentyFour, cards.to_vec(), target).unwrap())),
                nearest,
                "{cards:?} {target}"
            );
        }
    }
}

#[test]
fn countdown_has_its_published_totals() {
    let census = Census::new(Game::Countdown, Size::Four);
    let done = AtomicUsize::new(0);
    let solved = census.count(&|| _ = done.fetch_add(1, Ordering::Relaxed));
    assert_eq!((done.into_inner(), census.questions(), solved), (13_243, 13_243 * 900, 10_871_986));
}

#[test]
fn the_famous_countdown_tiles_make_832_targets() {
    let is_made = |target: &u32| distance(&question(Game::Countdown, &format!("100 75 50 25 6 3 -> {target}"))) == 0;
    assert_eq!((100..=999).into_par_iter().filter(is_made).count(), 832);
}

/// How many questions there are at each level, and how many are solved. `docs/solver.md` has the same figures.
fn totals(size: Size) -> [(u64, u64); 3] {
    let censuses = [Game::Level1, Game::Level2, Game::Level3].map(|game| Census::new(game, size));
    censuses.map(|census| (census.questions(), census.count(&|| ())))
}

#[test]
fn four_digits_have_the_totals_in_the_manual() {
    assert_eq!(totals(Size::Four), [25_062, 31_394, 51_063].map(|solved| (51_300, solved)));
}

#[test]
#[ignore = "about half a minute in a release build"]
fn five_digits_have_the_totals_in_the_manual() {
    assert_eq!(totals(Size::Five), [370_908, 535_208, 1_165_977].map(|solved| (1_166_400, solved)));
}

#[test]
fn the_number_of_threads_changes_no_answer() {
    let census = Census::new(Game::Level2, Size::Four);
    assert!(written(&census, 1) == written(&census, 3));
}

/// The census sweeps forwards and `solve` works backwards, so each checks the other.
#[test]
fn the_census_and_single_questions_agree() {
    let solved = solved_questions(Game::Level2, &written(&Census::new(Game::Level2, Size::Four), 2));
    for same_hand in solved.chunk_by(|a, b| a.numbers() == b.numbers()).step_by(23) {
        let all = (10..=99).map(|target| Question::new(Game::Level2, same_hand[0].numbers().to_vec(), target).unwrap());
        assert_eq!(all.filter(|question| distance(question) == 0).collect::<Vec<_>>(), same_hand);
    }
}
