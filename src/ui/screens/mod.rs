//! One file or folder for each screen.

mod check;
mod classroom;
mod coach;
mod debrief;
mod games;
mod home;
mod play;
mod review;
mod rules;
mod summary;
mod tiles;
mod welcome;

pub use check::Check;
pub use classroom::{Classroom, stage_keys};
pub use coach::Coach;
pub use games::Games;
pub use home::Home;
pub use play::Play;
pub use review::ReviewScreen;
pub use rules::RulesPage;
pub use summary::Summary;
pub use tiles::{TileCourse, TilePlay};
pub use welcome::welcome;

use super::top_bar::Tab;
use crate::classroom::{ContestPlan, Entrant};
use crate::coach::Filter;
use crate::practice::{Course, Run};

/// Where a screen asks to go.
pub enum Go {
    Tab(Tab),
    Play(Course),
    /// Today's practice, which waits for the journal.
    Today,
    Tiles(TileCourse),
    Project,
    /// Quick rounds of a game that is not Fastmath, with any teams that play them.
    ProjectGame(Box<ContestPlan>, Vec<Entrant>),
    Summary(Box<Run>),
    History(Filter),
    Profiles,
    /// To the screen that play was started from.
    Back,
    /// Back, and on from there.
    Instead(Box<Go>),
}
