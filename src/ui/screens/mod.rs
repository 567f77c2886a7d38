//! One file or folder for each screen.

mod check;
mod classroom;
mod coach;
mod debrief;
mod home;
mod play;
mod review;
mod rules;
mod summary;
mod tiles;
mod welcome;

pub use check::Check;
pub use classroom::Classroom;
pub use coach::Coach;
pub use home::Home;
pub use play::Play;
pub use review::ReviewScreen;
pub use rules::RulesPage;
pub use summary::Summary;
pub use tiles::{TileCourse, TilePlay, TilesHome};
pub use welcome::welcome;

use super::top_bar::Tab;
use crate::coach::Filter;
use crate::practice::{Course, Run};
use crate::solver::Band;

/// Where a screen asks to go.
pub enum Go {
    Tab(Tab),
    Play(Course),
    /// Today's practice, which waits for the journal.
    Today,
    Tiles(TileCourse),
    Project,
    ProjectTiles(Band),
    Summary(Box<Run>),
    History(Filter),
    Profiles,
    /// To the screen that play was started from.
    Back,
    /// Back, and on from there.
    Instead(Box<Go>),
}
