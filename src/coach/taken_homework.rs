//! Homework that a pupil has put their number to. This is a stored format: see `docs/storage.md`.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::AttemptId;

/// Of several for one link, the latest stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakenHomework {
    pub id: AttemptId,
    pub at: Timestamp,
    /// Without its site.
    pub link: String,
    pub number: u32,
}
