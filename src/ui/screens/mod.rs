//! One file or folder for each screen.

mod check;
mod home;
mod play;
mod rules;
mod statistics;
mod summary;
mod welcome;

pub use check::Check;
pub use home::Home;
pub use play::Play;
pub use rules::RulesPage;
pub use statistics::StatisticsPage;
pub use summary::Summary;
pub use welcome::welcome;

use super::top_bar::Tab;
use crate::coach::Attempt;
use crate::practice::Level;
use crate::rules::Question;

/// Where a screen asks to go.
pub enum Go {
    Tab(Tab),
    Play,
    Own(Question),
    Summary(Vec<Attempt>),
}

fn school_band(words: crate::i18n::Words, level: Level) -> String {
    match level {
        Level::One => words.level_band_1(),
        Level::Two => words.level_band_2(),
        Level::Three => words.level_band_3(),
    }
}
