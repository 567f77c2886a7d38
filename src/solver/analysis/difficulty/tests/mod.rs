mod fit;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::Game;
use crate::games::{Deck, Direction, DrawOptions, Size};
use crate::solver::solve;

/// Every game that is rated, with each size that it draws.
fn draws() -> impl Iterator<Item = (Game, Size)> {
    let sizes = |game: Game| match game.rules().count.end() {
        _ if game.is_level() => vec![Size::Four, Size::Five],
        ..=4 => vec![Size::Four],
        _ => vec![Size::Five],
    };
    let rated = Game::ALL.iter().copied().filter(|game| !game.has_moves());
    rated.flat_map(move |game| sizes(game).into_iter().map(move |size| (game, size)))
}

fn best(question: &Question) -> Solution {
    solve(question, &Cancel::default()).unwrap().best.unwrap()
}

pub fn rated(question: &Question) -> Difficulty {
    Difficulty::of(question, &best(question), &Cancel::default()).unwrap()
}

fn typed(game: Game, text: &str) -> Difficulty {
    rated(&Question::parse(game, text).unwrap())
}

fn card_hands() -> Vec<Vec<u32>> {
    Deck::Thirteen.hands()
}

/// Endless draws that have an exact answer without a caution. The 24 game's hands come in turn, shuffled.
fn solvable_draws(game: Game, size: Size, seed: u64) -> impl Iterator<Item = (Question, Solution)> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut hands = card_hands();
    hands.shuffle(&mut rng);
    let tiles: Vec<_> = (1..=10).chain(1..=10).chain([25, 50, 75, 100]).collect();
    let questions = hands.into_iter().cycle().map(move |cards| match game {
        Game::TwentyFour => Question::new(game, cards, 24).ok(),
        Game::Countdown => {
            Question::new(game, tiles.sample(&mut rng, 6).copied().collect(), rng.random_range(100..=999)).ok()
        }
        Game::Sequence => {
            let direction = [Direction::Rising, Direction::Falling][rng.random_range(0..2)];
            Question::draw(game, &DrawOptions { direction, largest_target: 11_111, ..size.into() }, &mut rng)
        }
        _ => Question::draw(game, &size.into(), &mut rng),
    });
    questions.map(Option::unwrap).filter_map(|question| {
        let best = best(&question);
        (best.distance == 0 && !best.cautioned).then_some((question, best))
    })
}

#[test]
fn questions_come_in_the_order_that_a_teacher_expects() {
    let rising = |game, texts: &[&str]| {
        let difficulties: Vec<_> = texts.iter().map(|text| typed(game, text)).collect();
        assert!(difficulties.is_sorted_by(|a, b| a < b), "{texts:?}: {difficulties:?}");
    };
    rising(Game::TwentyFour, &["1 1 4 6 = 24", "2 3 5 7 = 24", "1 3 4 6 = 24"]);
    rising(Game::Level1, &["9 6 = 54", "9 6 8 7 = 54", "9 6 8 7 = 93"]);
    rising(Game::Level3, &["9 6 8 7 = 54", "9 3 2 1 1 = 731", "7 2 7 0 1 = 515"]);
    rising(Game::Countdown, &["100 5 3 7 8 9 = 500", "100 5 3 7 8 9 = 521", "100 75 50 25 6 3 = 952"]);
}

#[test]
fn a_further_operator_makes_a_question_easier_where_it_helps() {
    assert!(typed(Game::Level3, "5 1 2 3 = 120") < typed(Game::Level2, "5 1 2 3 = 120"));
}

#[test]
fn a_target_just_out_of_reach_takes_twice_as_long_as_the_nearest_value() {
    for (game, target) in [(Game::TwentyFour, 24), (Game::Level1, 5)] {
        let extra =
            typed(game, &format!("1 1 1 1 = {target}")).log_seconds() - typed(game, "1 1 1 1 = 4").log_seconds();
        assert!((extra - OUT_OF_REACH).abs() < 0.011, "{game}: {extra}");
    }
}

#[test]
fn a_known_fact_makes_a_question_easy_and_a_far_miss_is_never_easy() {
    let band = |game, text| typed(game, text).band(&Question::parse(game, text).unwrap());
    assert_eq!(band(Game::Level3, "1 6 9 4 4 = 882"), Band::Easy);
    assert!(Game::LEVELS[..2].iter().all(|level| band(*level, "1 9 0 9 3 = 608") != Band::Easy));
}

#[test]
fn the_order_of_the_draw_changes_nothing() {
    for (game, size) in draws().filter(|(game, _)| *game != Game::Sequence) {
        for (question, best) in solvable_draws(game, size, 1).take(5) {
            let numbers = question.numbers().iter().rev().copied().collect();
            let reversed = Question::new(game, numbers, question.target()).unwrap();
            assert_eq!(Difficulty::of(&question, &best, &Cancel::default()), Ok(rated(&reversed)), "{question}");
        }
    }
}

#[test]
fn questions_that_no_contest_draws_are_rated_too() {
    let fastmath = ["0 = 0", "7 = 7", "9 = 9999", "0 0 = 1", "0 0 0 0 0 = 0", "1 1 1 1 1 = 9999", "9 9 9 = 9999"];
    let classic = ["1 1 1 1 = 0", "13 13 13 13 = 9999", "1 5 11 13 = 1"];
    let levels = Game::LEVELS.into_iter().flat_map(|game| fastmath.map(|text| (game, text)));
    let classics = [Game::TwentyFour, Game::Countdown].into_iter().flat_map(|game| classic.map(|text| (game, text)));
    for (game, text) in levels.chain(classics).chain([(Game::Countdown, "100 = 0")]) {
        let log_seconds = typed(game, text).log_seconds();
        assert!((1.5..10.0).contains(&log_seconds), "{game} {text}: {log_seconds}");
    }
}

#[test]
fn the_short_search_of_the_24_game_finds_what_the_general_one_does() {
    for cards in card_hands() {
        let mut short = 0.0;
        card_ways::for_each_way(cards[..].try_into().unwrap(), 24, |way| {
            if way.0.iter().all(|step| step.result.bottom() <= familiar_ways::LARGEST_DENOMINATOR) {
                short += (-features::effort(|note| way.describe(note))).exp();
            }
        });
        let question = Question::new(Game::TwentyFour, cards, 24).unwrap();
        let general = familiar_ways::rate(&question, values_at(24, 0), &Cancel::default());
        assert!((short - general).abs() <= 1e-9 * general, "{question}: {short} and {general}");
    }
}

#[test]
fn a_cancel_is_reported() {
    let cancel = Cancel::default();
    cancel.cancel();
    for game in Game::ALL.iter().copied().filter(|game| *game != Game::Split) {
        let question = Question::parse(game, game.definition().example.question).unwrap();
        assert_eq!(Difficulty::of(&question, &best(&question), &cancel), Err(Cancelled));
    }
}

#[test]
fn each_band_holds_about_a_third_of_the_solvable_draws() {
    // A third of 600 is 200, and chance moves that by about 12.
    for (game, size) in draws() {
        let bands: Vec<_> = solvable_draws(game, size, 2)
            .take(600)
            .map(|(question, best)| Difficulty::of(&question, &best, &Cancel::default()).unwrap().band(&question))
            .collect();
        let counts = Band::ALL.map(|band| bands.iter().filter(|own| **own == band).count());
        assert!(counts.iter().all(|count| (160..=240).contains(count)), "{game} {size:?}: {counts:?}");
    }
}

#[test]
#[ignore = "takes about a minute in a release build; docs/teaching.md has the table that it prints"]
fn the_stored_band_edges_are_the_measured_ones() {
    // In hundredths of a logarithm, so a tenth of the time.
    const TOLERANCE: u16 = 10;
    let mut wrong = Vec::new();
    for (game, size) in draws() {
        let count = if game == Game::TwentyFour { 1_362 } else { 3_000 };
        let rate = |(question, best)| Difficulty::of(&question, &best, &Cancel::default()).unwrap().0;
        let mut difficulties: Vec<_> = solvable_draws(game, size, 0).take(count).map(rate).collect();
        difficulties.sort_unstable();
        let edges = [1, 2].map(|thirds| difficulties[count * thirds / 3]);
        let spread = [5, 50, 95].map(|percent| difficulties[count * percent / 100]);
        println!("{game} {size:?}: edges {edges:?}, percentiles {spread:?}");
        let stored = Difficulty::band_edges(game, size);
        if stored.iter().zip(edges).any(|(stored, measured)| stored.0.abs_diff(measured) > TOLERANCE) {
            wrong.push((game, size, edges));
        }
    }
    assert!(wrong.is_empty(), "these should be stored: {wrong:?}");
}
