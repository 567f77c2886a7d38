//! One file or folder for each screen.

mod check;
mod classroom;
mod coach;
mod debrief;
mod games;
mod home;
mod play;
mod resume_offer;
mod review;
mod rules;
mod summary;
mod today;
mod welcome;

pub use coach::FactQuiz;
pub use play::{play, watch};
pub use summary::Summary;
pub use today::AwaitingToday;
pub use welcome::Welcome;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::screen::{Screen, Shared, Tab};
use crate::games::Game;

/// The screen of a tab. `game` is the one whose page the Games tab starts on.
pub fn of_tab(tab: Tab, shared: &Shared, game: Option<Game>, seed: u64) -> Box<dyn Screen> {
    match tab {
        Tab::Practise => Box::new(home::Home::new(&shared.outside)),
        Tab::Coach => Box::new(coach::Coach::new(StdRng::seed_from_u64(seed.wrapping_add(1)))),
        Tab::Games => Box::new(games::Games::new(game)),
        Tab::Review => Box::new(review::ReviewScreen::new(shared.outside.clone())),
        Tab::Check => Box::new(check::Check::default()),
        Tab::Classroom => Box::new(classroom::Classroom::new(shared.outside.clone(), StdRng::seed_from_u64(!seed))),
        Tab::Rules => Box::new(rules::RulesPage::new(shared.settings.practice.level)),
    }
}
