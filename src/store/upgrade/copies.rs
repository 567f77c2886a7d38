//! The "(2)" copies of contests that the restores of formats 3 and 4 made.

use std::collections::{BTreeMap, HashSet};

use crate::classroom::{Contest, ContestId};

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
        let (id, others) = (contest.header.id, &by_start[&contest.header.begun]);
        if others.len() > 1 {
            let mut earlier = (1..MAX_COPIES).rev().map(|steps| ContestId(id.0.wrapping_sub(steps.wrapping_mul(STEP))));
            contest.copy_of = earlier.find(|original| others.contains(original));
        }
    }
}
