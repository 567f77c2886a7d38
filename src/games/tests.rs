use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::definition::AllQuestions;
use super::*;
use crate::rules::{Question, judge};

fn census(game: Game, size: Size) -> AllQuestions {
    game.definition().census.unwrap()(size)
}

fn draws(game: Game, options: DrawOptions, count: usize) -> impl Iterator<Item = Question> {
    let mut rng = StdRng::seed_from_u64(1);
    (0..count).map(move |_| Question::draw(game, &options, &mut rng).unwrap())
}

#[test]
fn the_hands_are_as_many_as_the_rules_say() {
    let counts = [(Game::Level1, Size::Four), (Game::Level1, Size::Five), (Game::Countdown, Size::Four)];
    assert_eq!(counts.map(|(game, size)| census(game, size).0.len()), [570, 1_296, 13_243]);
}

#[test]
fn every_game_is_found_by_its_id_and_its_example_is_exact() {
    for &game in Game::ALL {
        let Example { question, answer } = game.definition().example;
        assert_eq!(game.to_string().parse(), Ok(game));
        assert_eq!(judge(&Question::parse(game, question).unwrap(), answer).verdict().code(), "exact", "{game}");
        for (famous, _) in game.definition().famous {
            assert!(Question::parse(game, famous).is_ok(), "{famous}");
        }
    }
}

#[test]
fn every_draw_is_a_question_of_the_census() {
    for &game in Game::ALL.iter().filter(|game| game.definition().census.is_some()) {
        for size in [Size::Four, Size::Five] {
            let (hands, targets) = census(game, size);
            for question in draws(game, size.into(), 300) {
                let mut numbers = question.numbers().to_vec();
                numbers.sort_unstable();
                assert!(hands.contains(&numbers) && targets.contains(&question.target()), "{question}");
            }
        }
    }
}

#[test]
fn countdown_deals_as_many_large_tiles_as_were_asked_for() {
    for large_tiles in LargeTiles::ALL {
        for question in draws(Game::Countdown, DrawOptions { large_tiles, ..Default::default() }, 40) {
            let large = question.numbers().iter().filter(|tile| **tile > 10).count();
            assert_eq!((question.numbers().len(), large), (6, large_tiles as usize));
        }
    }
}

#[test]
fn a_deck_deals_all_its_cards_and_no_others() {
    for deck in Deck::ALL {
        let hands = draws(Game::TwentyFour, DrawOptions { deck, ..Default::default() }, 100);
        let seen: BTreeSet<u32> = hands.flat_map(|hand| hand.numbers().to_vec()).collect();
        assert!(seen.into_iter().eq(1..=deck as u32));
    }
}

#[test]
fn a_stored_pack_draws_what_its_options_drew() {
    let options = DrawOptions {
        deck: Deck::Nine,
        large_tiles: LargeTiles::Four,
        direction: Direction::Falling,
        largest_target: 1_000,
        ..Default::default()
    };
    for game in Game::others().filter(|game| game.definition().pool.is_some()) {
        let stored = Pack::of(game, &options).map(Pack::options).unwrap_or_default();
        assert!(draws(game, options, 20).eq(draws(game, stored, 20)), "{game}");
    }
}
