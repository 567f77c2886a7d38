//! What has happened in a run so far, and what came before it.

use std::sync::Arc;

use crate::coach::{Review, Reviewed, RunId};
use crate::course::Progress;
use crate::games::Game;
use crate::practice::Options;
use crate::rules::Fingerprint;

#[derive(Clone, Debug)]
pub struct RunRecord {
    pub id: RunId,
    pub game: Game,
    pub options: Options,
    pub attempts: Vec<Reviewed>,
    /// The questions that have been dealt.
    pub seen: Vec<Fingerprint>,
}

/// The pupil's journal, as it was last read.
#[derive(Clone, Debug, Default)]
pub struct PupilHistory {
    pub review: Arc<Review>,
    pub progress: Arc<Progress>,
}

impl From<Review> for PupilHistory {
    fn from(review: Review) -> Self {
        Self { progress: Progress::of(&review.attempts).into(), review: review.into() }
    }
}

impl RunRecord {
    /// The attempts without those that went on after the bell.
    pub fn first_tries(&self) -> impl Iterator<Item = &Reviewed> {
        self.attempts.iter().filter(|reviewed| !reviewed.attempt.is_late())
    }

    /// With or without help.
    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|reviewed| reviewed.attempt.scores()).count()
    }

    pub fn solved_alone(&self) -> usize {
        self.attempts.iter().filter(|one| one.attempt.is_found_alone()).count()
    }

    /// The total, in a game that has points.
    pub fn points(&self) -> Option<u32> {
        self.game.rules().scoring.points(None)?;
        Some(self.attempts.iter().filter_map(|reviewed| reviewed.attempt.points()).sum())
    }

    /// Whether it is a mock contest or a sprint that the computer slept in, and so earns no medal or best.
    pub fn has_slept(&self) -> bool {
        self.attempts.iter().any(|reviewed| reviewed.attempt.has_slept())
    }
}
