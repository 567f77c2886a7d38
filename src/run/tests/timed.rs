//! The mock contest and the sprint.

use super::*;
use crate::classroom::Medal;
use crate::coach::tests::review;
use crate::coach::{Outcome, Source};
use crate::games::Game;
use crate::practice::{Absence, PastMock};
use crate::rules::FoulCode;
use crate::run::trainings::OFFERS;
use crate::solver::Band;

fn offered(title: &str) -> Player {
    let offer = OFFERS.iter().find(|offer| (offer.title)(words()) == title).unwrap();
    Player::with((offer.start)(), Options { limit_seconds: None, ..Options::default() }, Vec::new())
}

fn start_button(player: &Player) -> String {
    let RunView::Introduction(introduction) = player.view() else { panic!("no introduction shows") };
    introduction.start
}

#[test]
fn a_mock_has_two_rounds_no_help_and_a_medal_and_a_foul_in_it_stands() {
    let mut player = offered("Mock contest");
    player.act(Action::Next);
    let digit = player.question().numbers()[0].to_string();
    for action in [Action::Pause, Action::Hint, Action::HandIn] {
        player.act(action);
    }
    let round = player.round();
    assert!(round.hints.is_empty() && round.buildings.is_empty() && round.clock.unwrap().runs);
    assert_eq!(round.clock.unwrap().limit_millis, Some(30_000));
    player.hand_in(&digit);
    for number in 2..=50 {
        if number == 31 {
            player.act(Action::Next);
            assert_eq!(start_button(&player), "Start", "a key that was meant for the last question starts nothing");
            player.go_on();
        }
        player.solve();
    }
    let sizes = [0, 29, 30, 49].map(|index| player.journal[index].question.numbers().len());
    assert_eq!((sizes, player.journal[0].outcome), ([4, 4, 5, 5], Outcome::Foul(FoulCode::Numbers)));
    assert_eq!((player.end().medal, &player.cheers[..]), (Some(Medal::Gold), &[Cheer::Best][..]));
}

#[test]
fn a_mock_stops_at_the_second_press_keeps_the_question_that_was_seen_and_can_be_carried_on() {
    let mut player = offered("Mock contest");
    player.act(Action::Next);
    player.solve();
    player.question();
    player.act(Action::Stop);
    player.wait(4.0);
    player.act(Action::Stop);
    assert_eq!(player.journal.len(), 1);
    player.act(Action::Stop);
    assert_eq!((player.end().medal, player.journal[1].outcome), (None, Outcome::NoAnswer));

    let past = PastMock::latest(&review(player.journal.clone()), Game::Level1).remove(0);
    let id = past.id;
    let mut resumed = Player::of(Run::resume(past, Options::default(), dice(9)), player.journal);
    assert!(start_button(&resumed).contains('3'));
    resumed.act(Action::Next);
    resumed.solve();
    assert_eq!(resumed.journal[2].source, Source::Mock(id));
}

#[test]
fn a_mock_runs_on_while_nobody_looks() {
    let mut player = offered("Mock contest");
    player.act(Action::Next);
    player.question();
    let since = player.now;
    player.now += Duration::from_secs(100);
    player.send(RunEvent::CameBack(Absence { since, has_slept: false }));
    assert_eq!(Vec::from_iter(player.journal.iter().map(|attempt| attempt.millis)), [30_000; 3]);
}

#[test]
fn a_sprint_has_one_clock_grows_harder_and_its_last_question_is_no_miss() {
    let mut player = offered("Three-minute sprint");
    player.act(Action::Next);
    (0..17).for_each(|_| player.solve());
    let bands = [0, 8, 16].map(|index| &player.journal[index]).map(|one| one.difficulty.unwrap().band(&one.question));
    assert_eq!(bands, Band::ALL);
    assert_eq!((player.round().clock.unwrap().elapsed_millis, player.round().score.unwrap().solved), (17_000, 17));
    player.wait(163.0);
    assert_eq!((player.journal.len(), player.cheers.last()), (17, Some(&Cheer::Best)));
    player.act(Action::Again);
    assert!(player.end().honour.is_some(), "a key that was meant for the sprint starts nothing");
}
