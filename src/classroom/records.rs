//! Each pupil's results across contests.

use std::collections::BTreeMap;

use super::grade::Grading;
use super::{Contest, Entrant, Grade, Standing, name_order};

/// One entrant's result in one contest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appearance {
    /// Its position among the contests that were given.
    pub contest: usize,
    pub standing: Standing,
    pub possible: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilRecord {
    pub entrant: Entrant,
    /// From 1, in the order of the class list, among those of one name and school.
    pub namesake: usize,
    pub appearances: Vec<Appearance>,
}

/// The papers that count, by name. An entrant who is in no class is known again by name and school.
pub fn records(contests: &[Contest]) -> Vec<PupilRecord> {
    let mut all = BTreeMap::new();
    // Teams that called on the stage are no pupils.
    let counts = |contest: &Contest| contest.activity().has_points() && contest.copy_of.is_none();
    for (index, contest) in contests.iter().enumerate().filter(|(_, contest)| counts(contest)) {
        let grading = Grading::of(contest);
        let mut standings = grading.scores().standings.clone();
        standings.sort_by_key(|standing| standing.entrant);
        let mut seen = BTreeMap::new();
        for standing in standings {
            let Some(entrant) = contest.entrants().get(&standing.entrant) else { continue };
            let key = entrant.pupil.ok_or(entrant.identity());
            let namesake = *seen.entry(key).and_modify(|count| *count += 1).or_insert(1);
            let Grade::Marked { out_of: possible, .. } = grading.grade(standing.entrant) else { continue };
            let first = || PupilRecord { entrant: entrant.clone(), namesake, appearances: Vec::new() };
            let record = all.entry((key, namesake)).or_insert_with(first);
            record.appearances.push(Appearance { contest: index, standing, possible });
        }
    }
    let mut all: Vec<_> = all.into_values().collect();
    all.sort_by(|a, b| {
        name_order(&a.entrant.name, &b.entrant.name).then_with(|| name_order(&a.entrant.school, &b.entrant.school))
    });
    all
}
