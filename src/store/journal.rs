//! One profile's journal. It remembers what it has read, so that reading again costs only what is new.

use std::path::PathBuf;

use super::lines::Bookmark;
use super::log::Log;
use super::{Problem, ProblemKind};
use crate::coach::{JournalRecord, Ledger};

pub struct Journal {
    log: Log<JournalRecord>,
    bookmark: Bookmark,
    ledger: Ledger,
}

impl Journal {
    pub fn new(folder: PathBuf, name: &str) -> Self {
        Self { log: Log::new(folder, name), bookmark: Bookmark::default(), ledger: Ledger::default() }
    }

    /// When this returns `Ok`, the records are on the disk.
    pub fn add(&mut self, records: impl IntoIterator<Item = JournalRecord>) -> Result<(), Problem> {
        self.log.add(records)
    }

    /// With what other windows have added.
    pub fn ledger(&mut self, problems: &mut Vec<Problem>) -> &mut Ledger {
        if self.log.ends_before(&self.bookmark) {
            self.forget();
        }
        self.log.read_on(&mut self.bookmark, problems, |records| self.ledger.take(records));
        &mut self.ledger
    }

    /// For a copy, which must not seem whole where a part of the journal could not be read. Damage is past saving.
    pub fn whole_ledger(&mut self) -> Result<&mut Ledger, Problem> {
        let mut problems = Vec::new();
        let ledger = self.ledger(&mut problems);
        problems
            .into_iter()
            .find(|problem| !matches!(problem.kind, ProblemKind::DamagedLines(_) | ProblemKind::ReadFromSpare))
            .map_or(Ok(ledger), Err)
    }

    pub fn repair(&self) -> Vec<Problem> {
        self.log.repair()
    }

    /// It changes whenever a record is added.
    pub fn extent(&self) -> (u64, usize) {
        self.log.extent()
    }

    /// Frees what has been read. Records that are still unsaved stay.
    pub fn forget(&mut self) {
        (self.bookmark, self.ledger) = Default::default();
    }
}
