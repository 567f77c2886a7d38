//! A digit-splitting puzzle that was left half way. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::{Rung, Source};
use crate::rules::Question;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub question: Question,
    pub source: Source,
    /// Canonical text.
    pub moves: String,
    pub millis: u64,
    pub hints: Vec<Rung>,
}

impl Unfinished {
    /// Hints count too, or leaving and coming back would wipe them.
    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty() || !self.hints.is_empty()
    }
}
