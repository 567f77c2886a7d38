//! The pupils who share this computer, each with a journal.

use std::collections::HashMap;

use super::change_log::ShownLog;
use super::journal::Journal;
use super::{Home, Problem};
use crate::changes::Versions;
use crate::formats::{Profile, ProfileChange, ProfileId, ProfileValue, listed_profiles};

impl Profile {
    pub fn random() -> Self {
        Self::new(rand::random_range(1..=u64::MAX))
    }
}

pub struct Profiles {
    pub(super) log: ShownLog<ProfileValue>,
    journals: HashMap<ProfileId, Journal>,
}

impl Profiles {
    pub fn new(home: impl Into<Home>) -> Self {
        Self { log: ShownLog::new(&home.into(), "profiles.ron"), journals: HashMap::new() }
    }

    /// In the order they were added. There is always one.
    pub fn list(&mut self, problems: &mut Vec<Problem>) -> Vec<Profile> {
        listed_profiles(self.log.show(problems))
    }

    pub(super) fn clashes(&self) -> Vec<Versions<ProfileValue>> {
        let changes = self.log.log.changes(&mut Vec::new());
        let all = listed_profiles(&changes);
        changes.clashes().filter(|clash| all.iter().any(|profile| profile.id == clash.all[0].value.profile())).collect()
    }

    pub fn change(&mut self, change: ProfileChange) -> Result<(), Problem> {
        self.log.set(|seen| change.values(seen))
    }

    pub fn journal(&mut self, id: ProfileId) -> &mut Journal {
        let home = self.log.log.home();
        self.journals.entry(id).or_insert_with(|| match id {
            ProfileId(0) => Journal::new(home, "attempts.ron"),
            ProfileId(number) => Journal::new(home, &format!("profiles/{number:016x}.ron")),
        })
    }

    /// Those that have been used.
    pub(super) fn journals(&self) -> impl Iterator<Item = &Journal> {
        self.journals.values()
    }

    /// Tries again to write whatever could not be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let results: Vec<_> = self.journals.values_mut().map(|journal| journal.add([])).collect();
        self.log.log.add([]).and(results.into_iter().collect())
    }

    pub(super) fn repair(&mut self) -> Vec<Problem> {
        let mut problems = self.log.log.repair();
        for profile in self.list(&mut Vec::new()) {
            problems.extend(self.journal(profile.id).repair());
        }
        problems
    }

    /// Frees the memory of every other journal.
    pub fn keep_only(&mut self, id: ProfileId) {
        self.journals.iter_mut().filter(|(other, _)| **other != id).for_each(|(_, journal)| journal.forget());
    }
}
