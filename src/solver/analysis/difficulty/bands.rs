//! Easy, medium and hard: the thirds of a game's solvable draws.

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::games::{Game, Size};
use crate::rules::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Band {
    Easy,
    Medium,
    Hard,
}

impl Band {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl Difficulty {
    /// The least difficulties of a medium and of a hard question.
    pub fn band_edges(game: Game, size: Size) -> [Self; 2] {
        game.definition().band_edges[size as usize].map(Self)
    }

    pub fn band(self, question: &Question) -> Band {
        let size = Size::of(question.numbers().len());
        match Self::band_edges(question.game(), size) {
            [medium, _] if self < medium => Band::Easy,
            [_, hard] if self < hard => Band::Medium,
            _ => Band::Hard,
        }
    }
}
