//! What the journal says about the ways to train: how today stands, and the mock contests so far.

use serde::{Deserialize, Serialize};

use super::Today;
use crate::coach::{Day, Review, Reviewed, RunId, RunScore};
use crate::course::Progress;
use crate::games::{Game, Size};

/// At one level.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outlook {
    pub today: Today,
    pub best_sprint: Option<RunScore>,
    pub best_mock: Option<RunScore>,
}

impl Outlook {
    pub fn of(review: &Review, game: Game, today: Day) -> Self {
        Self {
            today: Today::plan(review, &Progress::of(&review.attempts), game, today),
            best_sprint: review.best_sprints(game, Size::Four).next().copied(),
            best_mock: review.best_mock(game).copied(),
        }
    }
}

/// A mock contest from the journal, to look at or to carry on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PastMock {
    pub id: RunId,
    pub attempts: Vec<Reviewed>,
}

impl PastMock {
    const MOST_LISTED: usize = 20;

    /// The latest first.
    pub fn latest(review: &Review, game: Game) -> Vec<Self> {
        review.latest_mocks(game, Self::MOST_LISTED).into_iter().map(|(id, attempts)| Self { id, attempts }).collect()
    }

    /// One that starts with four digits may go on to five, even if only its first round was chosen.
    pub fn first_size(&self) -> Size {
        self.attempts.first().map_or(Size::Four, |first| Size::of(first.attempt.question.numbers().len()))
    }

    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|reviewed| reviewed.attempt.scores()).count()
    }

    pub fn is_finished(&self) -> bool {
        let length = match self.first_size() {
            Size::Four => Size::contest_length(),
            Size::Five => Size::Five.contest_questions().into(),
        };
        self.attempts.len() >= length
    }
}
