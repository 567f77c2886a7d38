//! One place or number that was given away twice: by two computers, or by two windows before a contest had a lock.
//!
//! In the log of two such windows, each gave the next place and the next number to a question and a pupil of its own. The later one keeps it,
//! since the lines after it mean the later one. The earlier one moves to a free place or number, with its marks.
//!
//! Older logs store a corrected name just as they store a second pupil. So a pupil is moved only where that is the
//! likelier reading, and the teacher is told wherever there is doubt.

use serde::{Deserialize, Serialize};

use super::{Contest, ContestChange, Entrant, EntrantId};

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

/// Reads a contest's changes in order, and parts what would fall on top of each other.
#[derive(Default)]
pub struct Untangler {
    /// Those who entered once play had begun, when two windows are likeliest to be open.
    latecomers: Vec<EntrantId>,
}

pub(super) enum Moved {
    Question { from: u16, to: u16 },
    Entrant { from: EntrantId, to: EntrantId },
}

#[derive(Clone, Copy)]
enum Likeness {
    Same,
    Alike,
    Different,
}

fn likeness(first: &Entrant, second: &Entrant) -> Likeness {
    let [a, b] = [first, second].map(|entrant| entrant.identity().0.to_lowercase());
    let (shorter, longer) = if a.len() < b.len() { (&a, &b) } else { (&b, &a) };
    let is_part =
        longer.contains(shorter.as_str()) && shorter.chars().count() > 2 && !shorter.contains(char::is_numeric);
    let mut words = a.split(' ').zip(b.split(' '));
    let is_other_school = first.school != second.school && !first.school.is_empty() && !second.school.is_empty();
    if a.replace(' ', "") == b.replace(' ', "") {
        Likeness::Same
    } else if !is_other_school && (is_part || words.all(|(a, b)| strsim::normalized_levenshtein(a, b) >= 0.75)) {
        Likeness::Alike
    } else {
        Likeness::Different
    }
}

impl Untangler {
    /// Call it before the change is applied.
    pub(super) fn make_way(&mut self, contest: &mut Contest, change: &ContestChange) -> Option<Moved> {
        match change {
            ContestChange::Asked { place, question } => {
                let is_other = contest.question(*place).is_some_and(|present| present != question);
                let is_kept = is_other && (!contest.may_be_redrawn(*place) || is_moved(contest, *place));
                is_kept.then(|| Moved::Question { from: *place, to: move_question(contest, *place) })
            }
            ContestChange::Entered(id, entrant) => {
                let present = contest.entrants().get(id).cloned();
                let moved_to = present.and_then(|present| self.make_way_for_entrant(contest, *id, present, entrant));
                if contest.asked(0).is_some() && !contest.entrants().contains_key(id) && !contest.has_marks(*id) {
                    self.latecomers.push(*id);
                }
                moved_to.map(|to| Moved::Entrant { from: *id, to })
            }
            _ => None,
        }
    }

    /// Returns the number that the present entrant has moved to, if they have.
    fn make_way_for_entrant(
        &self,
        contest: &mut Contest,
        id: EntrantId,
        present: Entrant,
        newcomer: &Entrant,
    ) -> Option<EntrantId> {
        let was_moved_here =
            |conflict: &Conflict| matches!(conflict, Conflict::Entrant { moved_to, .. } if *moved_to == id);
        // Neither window knew of a number that was given here, so this is no correction.
        if let Some(index) = contest.conflicts.iter().position(was_moved_here) {
            let free = contest.move_entrant(id);
            if let Conflict::Entrant { moved_to, .. } = &mut contest.conflicts[index] {
                *moved_to = free;
            }
            return Some(free);
        }
        match (likeness(&present, newcomer), self.latecomers.contains(&id)) {
            (Likeness::Same, _) | (Likeness::Alike, false) => None,
            (Likeness::Different, true) => {
                let moved_to = contest.move_entrant(id);
                contest.conflicts.push(Conflict::Entrant { name: present.name, id, moved_to });
                Some(moved_to)
            }
            _ => {
                contest.conflicts.push(Conflict::Name { id, before: present.name, after: newcomer.name.clone() });
                None
            }
        }
    }
}

fn is_moved(contest: &Contest, place: u16) -> bool {
    contest
        .conflicts
        .iter()
        .any(|conflict| matches!(conflict, Conflict::Question { moved_to, .. } if *moved_to == place))
}

/// Returns its new place.
fn move_question(contest: &mut Contest, from: u16) -> u16 {
    let to = contest.move_question(from);
    for conflict in &mut contest.conflicts {
        if let Conflict::Question { moved_to, .. } = conflict
            && *moved_to == from
        {
            *moved_to = to;
            return to;
        }
    }
    contest.conflicts.push(Conflict::Question { place: from, moved_to: to });
    to
}
