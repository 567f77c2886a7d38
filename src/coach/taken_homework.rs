//! What a journal keeps of homework, besides its attempts. This is a stored format: see `docs/storage.md`.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AttemptId, Rung, Source};

/// The pupil has put their number to it. Of several for one link, the latest stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakenHomework {
    pub id: AttemptId,
    pub at: Timestamp,
    /// Without its site.
    pub link: String,
    pub number: u32,
}

/// Stored as it is taken, so that the question can be left and done later, and the teacher still hears of the hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomeworkHint {
    pub id: AttemptId,
    pub question: Source,
    pub rung: Rung,
}
