//! One file or folder for each screen.

mod check;
mod classroom;
mod home;
mod play;
mod rules;
mod statistics;
mod summary;
mod welcome;

pub use check::Check;
pub use classroom::{Classroom, Outside};
pub use home::Home;
pub use play::Play;
pub use rules::RulesPage;
pub use statistics::StatisticsPage;
pub use summary::Summary;
pub use welcome::welcome;

use super::top_bar::Tab;
use crate::classroom::SetCode;
use crate::coach::Attempt;
use crate::rules::Question;

/// Where a screen asks to go.
pub enum Go {
    Tab(Tab),
    Play,
    Own(Question),
    Set(SetCode),
    Project,
    Summary(Vec<Attempt>),
}
