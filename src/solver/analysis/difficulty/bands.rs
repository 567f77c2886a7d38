//! Easy, medium and hard: the thirds of a game's solvable draws.

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::rules::{Game, Question, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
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
        // The test `measure_the_bands` prints these.
        let edges = match (game, size) {
            (Game::Level1, Size::Four) => [216, 279],
            (Game::Level1, Size::Five) => [419, 514],
            (Game::Level2, Size::Four) => [215, 285],
            (Game::Level2, Size::Five) => [428, 529],
            (Game::Level3, Size::Four) => [225, 320],
            (Game::Level3, Size::Five) => [450, 540],
            (Game::TwentyFour, _) => [194, 230],
            (Game::Fours, _) => [174, 221],
            (Game::Sequence, _) => [630, 657],
            // Digit splitting is never rated: its bands go by par.
            (Game::Countdown | Game::Split, _) => [378, 489],
        };
        edges.map(Self)
    }

    pub fn band(self, question: &Question) -> Band {
        let size = if question.numbers().len() <= Size::Four.digits() { Size::Four } else { Size::Five };
        match Self::band_edges(question.game(), size) {
            [medium, _] if self < medium => Band::Easy,
            [_, hard] if self < hard => Band::Medium,
            _ => Band::Hard,
        }
    }
}
