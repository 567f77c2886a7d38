//! The result of a one-minute quiz, which formats 2 and 3 stored. It is kept in journals and backups, and no longer made.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::AttemptId;
use crate::games::Game;

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LandmarkDeck {
    Squares,
    Cubes,
    Powers,
    Factorials,
    Sums,
    Mixed,
}

/// A finished quiz. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recall {
    pub id: AttemptId,
    pub at: Timestamp,
    pub game: Game,
    pub deck: LandmarkDeck,
    pub right: u32,
    pub wrong: u32,
}
