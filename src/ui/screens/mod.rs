//! One file or folder for each screen.

mod classroom;

mod debrief;
mod games;
mod homework;
mod learn;
mod pin_gate;
mod play;
mod players;
mod practise;
mod review;
mod rules;
mod welcome;

pub use classroom::offer_differences;
pub use homework::HomeworkScreen;
pub use learn::FactsScreen;
pub use pin_gate::PinGate;
pub use play::{Play, watch};
pub use players::Players;
pub use welcome::Welcome;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::screen::{Screen, Shared, Tab};
use crate::games::Game;

/// The screen of a tab. `game` is the one whose page the Games tab starts on.
pub fn of_tab(tab: Tab, shared: &Shared, game: Option<Game>, seed: u64) -> Box<dyn Screen> {
    match tab {
        Tab::Learn => Box::new(learn::Learn::new(&shared.outside)),
        Tab::Practise => Box::new(practise::Practise::new(StdRng::seed_from_u64(seed.wrapping_add(1)))),
        Tab::Games => Box::new(games::Games::new(game)),
        Tab::Progress => Box::new(review::ReviewScreen::new(shared.outside.clone())),

        Tab::Teacher => Box::new(classroom::Classroom::new(shared.outside.clone(), StdRng::seed_from_u64(!seed))),
    }
}
