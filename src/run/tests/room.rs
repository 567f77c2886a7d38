//! A seat's run, where the room's key is late.

use super::*;
use crate::coach::Outcome;
use crate::editor::Building;
use crate::games::Game;
use crate::practice::{Cautions, Conditions, RoomQuestion};
use crate::run::CurrentRound;
use crate::run::trainings::RoomWork;
use crate::view::BoardState;

fn at_own_pace(question: &str) -> Player {
    let asked = RoomQuestion {
        question: Question::parse(Game::Level2, question).unwrap(),
        lesson: None,
        building: Building::Formula,
        conditions: Conditions::OwnPace,
        cautions: Cautions::Accept,
    };
    let mut run = Run::in_a_room(Box::new(RoomWork { lesson: None }), Options::default());
    run.turn_to(Some(CurrentRound::asked(asked, Moment::ZERO)));
    let mut player = Player::of(run, Vec::new());
    player.is_disk_slow = true;
    player
}

#[test]
fn an_exact_answer_waits_for_no_key_and_stays_as_it_was_handed_in() {
    let mut player = at_own_pace("1 2 3 4 -> 50");
    player.hand_in("(3+4)^2+1");
    player.act(Action::Build(Building::Steps));
    assert!(player.journal[0].outcome == Outcome::Exact && player.round().answer.steps.is_none());
}

#[test]
fn a_near_answer_is_sent_back_and_stands_once_the_key_is_no_nearer() {
    let mut player = at_own_pace("1 1 1 1 -> 97");
    player.hand_in("1+1+1+1");
    assert!(player.round().state == BoardState::Open && player.journal.is_empty());
    let round = player.run.round_mut().unwrap();
    round.set_key(solve(round.question(), &Cancel::default()).unwrap(), None, Moment::ZERO);
    player.wait(0.0);
    assert_eq!(player.journal[0].outcome, Outcome::Close { distance: 93 });
}

#[test]
fn an_empty_box_is_no_miss_and_the_way_out_of_a_root_stays() {
    let mut player = at_own_pace("1 2 3 4 -> 50");
    player.hand_in("r(1+");
    let round = player.round();
    assert_eq!((round.note.unwrap().text.as_str(), round.leave.is_some()), ("Fill every empty box first.", true));
    assert_eq!(player.run.round().unwrap().misses(), 0);
}
