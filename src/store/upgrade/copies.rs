//! The "(2)" copies of contests that the restores of formats 3 and 4 made.

use std::collections::{BTreeMap, HashSet};

use crate::classroom::{Contest, ContestId, ContestValue, Removal};
use crate::store::contest_merge::with_door_closed;
use crate::store::{Archive, Problem};

/// Each copy had the id of the one before it, plus this.
const STEP: u64 = 0x9e37_79b9_7f4a_7c15;
const MAX_COPIES: u64 = 1_000;

/// Gives each copy the id of the earliest contest that it was made from, unless the teacher keeps it apart.
pub fn find_copies(contests: &mut [Contest], kept_apart: &HashSet<ContestId>) {
    let mut by_start: BTreeMap<_, HashSet<ContestId>> = BTreeMap::new();
    for contest in contests.iter() {
        by_start.entry(contest.header.begun).or_default().insert(contest.header.id);
    }
    for contest in contests.iter_mut().filter(|contest| !kept_apart.contains(&contest.header.id)) {
        let id = contest.header.id;
        let others = &by_start[&contest.header.begun];
        if others.len() > 1 {
            let mut earlier = (1..MAX_COPIES).rev().map(|steps| ContestId(id.0.wrapping_sub(steps.wrapping_mul(STEP))));
            contest.copy_of = earlier.find(|original| others.contains(original));
        }
    }
}

impl Archive {
    /// Gives a contest the changes of its copy, and removes the copy.
    pub fn join_copy(&mut self, copy: ContestId, original: ContestId) -> Result<(), Problem> {
        let joined = self.contest(copy).take_lock().and_then(|()| self.move_changes(copy, original));
        self.contest(copy).release_if_done();
        joined
    }

    fn move_changes(&mut self, copy: ContestId, original: ContestId) -> Result<(), Problem> {
        let changes = self.contest(copy).log.readable_changes(&mut Vec::new())?;
        let is_of_the_copy = |value: &ContestValue| {
            use ContestValue::{Begun, KeptApart, Removed, Title};
            matches!(value, Begun(_) | Title(_) | Removed(_) | KeptApart(_))
        };
        let work = with_door_closed(&changes).map(|value| (!is_of_the_copy(value)).then(|| value.clone()));
        let school = self.school.latest();
        self.contest(original).log.update(|own| {
            own.merge(&work);
            school.blank_erased_entrants(own);
        })?;
        let removal = ContestValue::Removed(Some(Removal::of(changes.values())));
        self.contest(copy).log.set(vec![removal])
    }

    /// The copy is a work of its own from now on, and counts.
    pub fn keep_copy_apart(&mut self, copy: ContestId) -> Result<(), Problem> {
        self.contest(copy).log.set(vec![ContestValue::KeptApart(true)])
    }
}
