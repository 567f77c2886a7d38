//! What a player chooses for the classic games. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::{Options, RunLength, Targets};
use crate::editor::Building;
use crate::rules::{Deck, Direction, Game, LargeTiles, Pack};
use crate::solver::Band;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClassicOptions {
    pub deck: Deck,
    /// In the 24 game, as are the band and the limit. A contest draw may have no solution.
    pub hands: Targets,
    pub band: Option<Band>,
    pub limit_seconds: Option<u16>,
    pub large_tiles: LargeTiles,
    pub direction: Direction,
    /// The largest target that is drawn for 1 to 9.
    pub up_to: u16,
    pub building: Building,
}

impl Default for ClassicOptions {
    fn default() -> Self {
        Self {
            deck: Deck::Ten,
            hands: Targets::Solvable,
            band: None,
            limit_seconds: Some(60),
            large_tiles: LargeTiles::Two,
            direction: Direction::Rising,
            up_to: 100,
            building: Building::Steps,
        }
    }
}

impl ClassicOptions {
    /// `None` for a game that is no classic.
    pub fn pack(&self, game: Game) -> Option<Pack> {
        match game {
            Game::TwentyFour => Some(Pack::Cards(self.deck)),
            Game::Countdown => Some(Pack::Tiles(self.large_tiles)),
            Game::Fours => Some(Pack::Fours),
            Game::Sequence => Some(Pack::Sequence { direction: self.direction, up_to: self.up_to }),
            Game::Level1 | Game::Level2 | Game::Level3 | Game::Split => None,
        }
    }

    /// How a run of this classic is played. The level and the digits mean nothing.
    pub fn options(&self, game: Game) -> Options {
        let shared = Options { building: self.building, ..Options::default() };
        match game {
            Game::TwentyFour => {
                Options { targets: self.hands, band: self.band, limit_seconds: self.limit_seconds, ..shared }
            }
            Game::Countdown => Options { targets: Targets::Contest, ..shared },
            _ => Options { limit_seconds: None, length: RunLength::Endless, ..shared },
        }
    }
}
