//! One profile's journal. It remembers what it has read, so that reading again costs only what is new.

use std::path::PathBuf;

use super::Problem;
use super::lines::Bookmark;
use super::log::Log;
use crate::coach::{Ledger, Record};

pub struct Journal {
    log: Log<Record>,
    bookmark: Bookmark,
    ledger: Ledger,
}

impl Journal {
    pub fn new(folder: PathBuf, name: &str) -> Self {
        Self { log: Log::new(folder, name), bookmark: Bookmark::default(), ledger: Ledger::default() }
    }

    /// When this returns `Ok`, the records are on the disk.
    pub fn add(&mut self, records: impl IntoIterator<Item = Record>) -> Result<(), Problem> {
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

    /// Frees what has been read. Records that are still unsaved stay.
    pub fn forget(&mut self) {
        (self.bookmark, self.ledger) = Default::default();
    }
}
