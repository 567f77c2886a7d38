//! The draw of a projected game, as a contest stores it. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::{Deck, Direction, DrawOptions, Game, LargeTiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pack {
    Cards(Deck),
    Tiles(LargeTiles),
    Fours,
    Sequence { direction: Direction, up_to: u16 },
}

impl Pack {
    /// `None` for a game that has nothing to store.
    pub fn of(game: Game, options: &DrawOptions) -> Option<Self> {
        match game {
            Game::TwentyFour => Some(Self::Cards(options.deck)),
            Game::Countdown => Some(Self::Tiles(options.large_tiles)),
            Game::Fours => Some(Self::Fours),
            Game::Sequence => Some(Self::Sequence { direction: options.direction, up_to: options.largest_target }),
            _ => None,
        }
    }

    pub fn options(self) -> DrawOptions {
        let usual = DrawOptions::default();
        match self {
            Self::Cards(deck) => DrawOptions { deck, ..usual },
            Self::Tiles(large_tiles) => DrawOptions { large_tiles, ..usual },
            Self::Fours => usual,
            Self::Sequence { direction, up_to } => DrawOptions { direction, largest_target: up_to, ..usual },
        }
    }
}
