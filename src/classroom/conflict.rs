//! One place or number that was given away twice. The teacher is told what became of it.

use serde::{Deserialize, Serialize};

use super::{Contest, ContestChange, EntrantId};

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conflict {
    /// The question that was at `place` is now at `moved_to`.
    Question { place: u16, moved_to: u16 },
    /// `name` had the number `id`, and now has `moved_to`.
    Entrant { name: String, id: EntrantId, moved_to: EntrantId },
    /// The number and its marks went to another name, most likely because the teacher changed the name.
    Name { id: EntrantId, before: String, after: String },
}

impl Conflict {
    pub(super) fn names(&mut self) -> Vec<&mut String> {
        match self {
            Self::Question { .. } => Vec::new(),
            Self::Entrant { name, .. } => vec![name],
            Self::Name { before, after, .. } => vec![before, after],
        }
    }

    /// The changes that say that the teacher accepts the contest as it is. They enter its question or pupil once more.
    pub(super) fn acceptance(&self, contest: &Contest) -> Vec<ContestChange> {
        match *self {
            Self::Question { moved_to: place, .. } => Vec::from_iter(
                contest.question(place).cloned().map(|question| ContestChange::Asked { place, question }),
            ),
            Self::Entrant { moved_to: id, .. } | Self::Name { id, .. } => contest
                .entrants()
                .get(&id)
                .into_iter()
                .flat_map(|entrant| ContestChange::amendment(id, entrant.clone()))
                .collect(),
        }
    }

    pub(super) fn is_settled_by(&self, change: &ContestChange) -> bool {
        match (self, change) {
            (Self::Question { moved_to, .. }, ContestChange::Asked { place, .. }) => moved_to == place,
            (Self::Entrant { moved_to: id, .. } | Self::Name { id, .. }, ContestChange::Withdrawn(withdrawn)) => {
                id == withdrawn
            }
            _ => false,
        }
    }
}
