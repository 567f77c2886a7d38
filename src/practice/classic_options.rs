//! What a player chooses for the games that are no level. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::{Opponent, Options, RunLength, Targets};
use crate::editor::Building;
use crate::games::{Clocking, Deck, Direction, DrawOptions, Game, GameOption, LargeTiles, Scoring};
use crate::solver::Band;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClassicOptions {
    pub deck: Deck,
    /// A contest draw may have no solution.
    pub hands: Targets,
    pub band: Option<Band>,
    pub limit_seconds: Option<u16>,
    pub large_tiles: LargeTiles,
    pub direction: Direction,
    /// The largest target that is drawn.
    pub up_to: u16,
    pub building: Building,
    pub opponent: Option<Opponent>,
}

impl Default for ClassicOptions {
    fn default() -> Self {
        let DrawOptions { deck, large_tiles, direction, largest_target, .. } = DrawOptions::default();
        Self {
            deck,
            hands: Targets::Solvable,
            band: None,
            limit_seconds: Some(60),
            large_tiles,
            direction,
            up_to: largest_target,
            building: Building::Steps,
            opponent: None,
        }
    }
}

impl ClassicOptions {
    pub fn draw(&self) -> DrawOptions {
        let Self { deck, large_tiles, direction, up_to, .. } = *self;
        DrawOptions { deck, large_tiles, direction, largest_target: up_to, ..DrawOptions::default() }
    }

    /// How a run of this game is played. The level and the digits mean nothing.
    pub fn options(&self, game: Game) -> Options {
        let definition = game.definition();
        let offers = |option| definition.options.contains(&option);
        let mut options = Options { building: self.building, opponent: self.opponent, ..Options::default() };
        if offers(GameOption::Hands) {
            options.targets = self.hands;
        } else if definition.rules.scoring == Scoring::Points {
            options.targets = Targets::Contest;
        }
        if offers(GameOption::Band) {
            options.band = self.band;
        }
        match definition.clock {
            Clocking::Chosen => Options { limit_seconds: self.limit_seconds, ..options },
            Clocking::Seconds(seconds) => Options { limit_seconds: Some(seconds), ..options },
            Clocking::Untimed => Options { limit_seconds: None, length: RunLength::Endless, ..options },
        }
    }
}
