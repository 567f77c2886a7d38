//! A room for the fuzzer to send messages to.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{FromDevices, Room};
use crate::classroom::{
    Activity, Claim, ContestId, ContestPlan, Door, DoorState, Header, RoomCode, SeatToken, Stage, StageAction,
};
use crate::games::Game;
use crate::practice::Moment;
use crate::rules::Question;
use crate::solver::Cancel;

impl Room {
    /// Its first question is open, and solved.
    pub fn with_two_devices(activity: Activity) -> Arc<Self> {
        let question = Question::parse(Game::Level3, "2 9 7 2 9 -> 946").unwrap();
        let mut rng = StdRng::seed_from_u64(1);
        let plan = ContestPlan { activity, ..ContestPlan::starting_with(question) };
        let mut room =
            Self::begin(Header { id: ContestId(1), title: None, begun: Default::default(), plan }, Vec::new());
        room.set_door(Door {
            state: DoorState::Open,
            code: RoomCode::random(&mut rng),
            port: 0,
            day: Default::default(),
            takes_guests: true,
        });
        for name in ["1", "2"] {
            room.hear_devices(FromDevices::Seat(Claim::Guest(name.to_owned()), SeatToken::random(&mut rng)));
        }
        while let Some(request) = room.deal_request(None) {
            room.deliver(request.run(&mut rng, &Cancel::default()).unwrap());
        }
        room.act(StageAction::Forward, Moment::ZERO);
        room.advance(Moment::ZERO);
        room.advance(Stage::TILE_TIME * 6);
        room.into()
    }
}
