//! Every game, each as one value. Other code reads a game's [`Definition`] and never asks which game it has.
//! `docs/architecture.md` says how to add one.

mod countdown;
mod definition;
mod draw;
mod fastmath;
mod fours;
mod pack;
mod rules;
mod sequence;
mod split;
#[cfg(test)]
mod tests;
mod twenty_four;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use countdown::LargeTiles;
pub use definition::{
    Clocking, Definition, Example, GameOption, GamePage, NumberLook, Origin, RuleExample, SearchKind,
};
pub use draw::{DrawOptions, Numbers, Pool, hands_from};
pub use fastmath::{Level, Size};
pub use fours::OperatorSet;
pub use pack::Pack;
pub use rules::{AnswerForm, Operator, Placing, Rules, Scoring, Usage};
pub use sequence::Direction;
pub use split::{MAX_TILE, MAX_TILE_DIGITS};
pub use twenty_four::Deck;

macro_rules! games {
    ($($(#[$doc:meta])* $name:ident = $definition:path,)*) => {
        /// A set of rules for making a target.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Game {
            $($(#[$doc])* $name,)*
        }

        impl Game {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$name => &$definition,)*
                }
            }
        }
    };
}

// These names are stored, and the screens list the games in this order.
games! {
    Level1 = fastmath::LEVEL_1,
    Level2 = fastmath::LEVEL_2,
    Level3 = fastmath::LEVEL_3,
    TwentyFour = twenty_four::GAME,
    Countdown = countdown::GAME,
    /// Digit splitting. An answer is a list of moves, such as `7*8; split 56; join 6 5`.
    Split = split::GAME,
    /// Four Fours.
    Fours = fours::GAME,
    /// The digits 1 to 9, rising or falling.
    Sequence = sequence::GAME,
}

impl Game {
    /// Fastmath's levels, lowest first.
    pub(crate) const LEVELS: [Self; 3] = [Self::Level1, Self::Level2, Self::Level3];

    /// Where a question comes without its game. This level allows every answer that a lower one does.
    pub(crate) const DEFAULT: Self = Self::Level3;

    /// The games that are no level.
    pub(crate) fn others() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|game| !game.is_level())
    }

    pub(crate) fn rules(self) -> Rules {
        self.definition().rules.clone()
    }

    pub(crate) fn is_level(self) -> bool {
        Self::LEVELS.contains(&self)
    }

    /// 1, 2 or 3 for a level.
    pub(crate) fn level_number(self) -> Option<usize> {
        Level::of(self).map(|level| level as usize + 1)
    }

    pub(crate) fn has_fixed_digits(self) -> bool {
        !self.definition().rules.fixed_hands.is_empty()
    }

    /// Whether an answer is a list of moves, and not a formula.
    pub(crate) fn has_moves(self) -> bool {
        self.definition().rules.answers == AnswerForm::Moves
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.definition().id)
    }
}

/// A name that is no game's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called \"{0}\"")]
pub struct UnknownGame(pub(crate) String);

impl FromStr for Game {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let id: String = text.chars().map(crate::expr::characters::plain).filter(|c| !" \n-_".contains(*c)).collect();
        Self::ALL.iter().copied().find(|game| game.definition().id == id).ok_or_else(|| UnknownGame(text.to_owned()))
    }
}
