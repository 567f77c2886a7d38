//! Before a contest had a lock, two windows could take turns to write its log.
//!
//! Each gave the next place and the next number to a question and a pupil of its own. The later one keeps it, since the
//! lines after it mean the later one. The earlier one moves to a free place or number, with its marks.
//!
//! These logs store a corrected name just as they store a second pupil. So a pupil is moved only where that is the
//! likelier reading, and the teacher is told wherever there is doubt.

use crate::classroom::{Conflict, Contest, ContestChange, Entrant, EntrantId, Recording};
use crate::rules::Question;

/// What an old log is read into.
pub trait ContestState {
    fn contest(&self) -> &Contest;
    fn apply(&mut self, change: ContestChange);
}

impl ContestState for Contest {
    fn contest(&self) -> &Contest {
        self
    }

    fn apply(&mut self, change: ContestChange) {
        Contest::apply(self, change);
    }
}

impl ContestState for Recording {
    fn contest(&self) -> &Contest {
        Recording::contest(self)
    }

    fn apply(&mut self, change: ContestChange) {
        Recording::apply(self, change);
    }
}

/// Applies an old log's changes in order, and parts what would fall on top of each other.
pub struct Untangler<S> {
    pub state: S,
    /// Those who entered once play had begun, when two windows are likeliest to be open.
    latecomers: Vec<EntrantId>,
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

impl<S: ContestState> Untangler<S> {
    pub fn new(state: S) -> Self {
        Self { state, latecomers: Vec::new() }
    }

    pub fn apply(&mut self, change: ContestChange) {
        match &change {
            // Format 4 rang a bell for each question of a worksheet, and of work at the pupils' own pace.
            ContestChange::Rang { place } if !self.state.contest().has_bell(*place) => return,
            ContestChange::Asked { place, question } => self.make_way_for_question(*place, question),
            ContestChange::Entered(id, entrant) => {
                self.make_way_for_entrant(*id, entrant);
                let contest = self.state.contest();
                if contest.asked(0).is_some() && !contest.entrants().contains_key(id) && !contest.has_marks(*id) {
                    self.latecomers.push(*id);
                }
            }
            _ => {}
        }
        self.state.apply(change);
    }

    fn make_way_for_question(&mut self, from: u16, newcomer: &Question) {
        let contest = self.state.contest();
        if contest.question(from).is_none_or(|present| present == newcomer) {
            return;
        }
        let to = contest.free_place();
        let mut conflicts = contest.conflicts().to_vec();
        let moved_here = conflicts.iter_mut().find_map(|conflict| match conflict {
            Conflict::Question { moved_to, .. } if *moved_to == from => Some(moved_to),
            _ => None,
        });
        match moved_here {
            Some(moved_to) => *moved_to = to,
            None if contest.may_be_redrawn(from) => return,
            None => conflicts.push(Conflict::Question { place: from, moved_to: to }),
        }
        self.state.apply(ContestChange::QuestionMoved { from, to });
        self.state.apply(ContestChange::Conflicts(conflicts));
    }

    fn make_way_for_entrant(&mut self, id: EntrantId, newcomer: &Entrant) {
        let contest = self.state.contest();
        let Some(present) = contest.entrants().get(&id).cloned() else { return };
        let free = contest.free_number();
        let mut conflicts = contest.conflicts().to_vec();
        let moved_here = conflicts.iter_mut().find_map(|conflict| match conflict {
            Conflict::Entrant { moved_to, .. } if *moved_to == id => Some(moved_to),
            _ => None,
        });
        let renumbering = ContestChange::Renumbered { from: id, to: free };
        // Neither window knew of a number that was given here, so this is no correction.
        if let Some(moved_to) = moved_here {
            *moved_to = free;
            self.state.apply(renumbering);
        } else {
            match (likeness(&present, newcomer), self.latecomers.contains(&id)) {
                (Likeness::Same, _) | (Likeness::Alike, false) => return,
                (Likeness::Different, true) => {
                    conflicts.push(Conflict::Entrant { name: present.name, id, moved_to: free });
                    self.state.apply(renumbering);
                }
                _ => conflicts.push(Conflict::Name { id, before: present.name, after: newcomer.name.clone() }),
            }
        }
        self.state.apply(ContestChange::Conflicts(conflicts));
    }
}
