//! What the fuzzer sends messages and results to.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{FromDevices, Room};
use crate::classroom::{
    Activity, Claim, Contest, ContestId, ContestPlan, Door, DoorState, Entrant, Header, RoomCode, SeatToken, Stage,
    StageAction,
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

impl Contest {
    /// Of one question.
    pub fn homework_for_two() -> Self {
        let question = Question::parse(Game::Level1, "1 2 3 4 -> 50").unwrap();
        let activity = Activity::homework(Default::default(), 1, 1, &[]);
        let plan = ContestPlan { activity, ..ContestPlan::starting_with(question) };
        let pupils = ["1", "2"].map(|name| Entrant::new(name, "").unwrap().into());
        Room::begin(Header { id: ContestId(1), title: None, begun: Default::default(), plan }, pupils.into()).contest
    }
}
