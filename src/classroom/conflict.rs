//! What two windows did to one contest, before a contest had a lock.
//!
//! Each window gave the next place and the next number to a question and a pupil of its own. The later one keeps it,
//! since the lines after it mean the later one. The earlier one moves to a free place or number, with its marks.

use super::{Change, Contest, Entrant, EntrantId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// The marked question that was at `place` is now at `moved_to`.
    Question { place: u16, moved_to: u16 },
    /// `name` had the number `id`, and now has `moved_to`.
    Entrant { name: String, id: EntrantId, moved_to: EntrantId },
    /// The number and its marks went to another name, most likely because the teacher changed the name.
    Name { id: EntrantId, before: String, after: String },
}

/// Reads a contest's changes in order, and parts what would fall on top of each other.
#[derive(Default)]
pub(super) struct Untangler {
    pub conflicts: Vec<Conflict>,
    /// Those who entered once play had begun, when two windows are likeliest to be open.
    latecomers: Vec<EntrantId>,
}

/// Whether one name may be a corrected spelling of the other.
fn is_respelling(first: &Entrant, second: &Entrant) -> bool {
    let [first, second] = [first, second].map(|entrant| entrant.identity().0.to_lowercase());
    let is_alike = |(a, b): (&str, &str)| {
        let (shorter, longer) = if a.len() < b.len() { (a, b) } else { (b, a) };
        longer.starts_with(shorter) && shorter.chars().count() > 2 || strsim::normalized_levenshtein(a, b) >= 0.75
    };
    first.replace(' ', "") == second.replace(' ', "") || first.split(' ').zip(second.split(' ')).all(is_alike)
}

impl Untangler {
    /// Call it before the change is applied.
    pub fn make_way(&mut self, contest: &mut Contest, change: &Change) {
        match change {
            Change::Asked { place, question }
                if contest
                    .asked(*place)
                    .is_some_and(|asked| asked.question != *question && !asked.marks.is_empty()) =>
            {
                self.move_question(contest, *place)
            }
            Change::Entered(id, entrant) => {
                if let Some(present) = contest.entrants().get(id).cloned() {
                    self.make_way_for_entrant(contest, *id, present, entrant);
                }
                if contest.asked(0).is_some() && !contest.entrants().contains_key(id) && !contest.has_marks(*id) {
                    self.latecomers.push(*id);
                }
            }
            _ => {}
        }
    }

    fn move_question(&mut self, contest: &mut Contest, from: u16) {
        let to = contest.move_question(from);
        for conflict in &mut self.conflicts {
            if let Conflict::Question { moved_to, .. } = conflict
                && *moved_to == from
            {
                return *moved_to = to;
            }
        }
        self.conflicts.push(Conflict::Question { place: from, moved_to: to });
    }

    fn make_way_for_entrant(&mut self, contest: &mut Contest, id: EntrantId, present: Entrant, newcomer: &Entrant) {
        // Neither window knew of a number that was given here, so this is no correction.
        for conflict in &mut self.conflicts {
            if let Conflict::Entrant { moved_to, .. } = conflict
                && *moved_to == id
            {
                return *moved_to = contest.move_entrant(id);
            }
        }
        if is_respelling(&present, newcomer) {
            return;
        }
        self.conflicts.push(if contest.has_marks(id) && !self.latecomers.contains(&id) {
            Conflict::Name { id, before: present.name, after: newcomer.name.clone() }
        } else {
            Conflict::Entrant { name: present.name, id, moved_to: contest.move_entrant(id) }
        });
    }
}
