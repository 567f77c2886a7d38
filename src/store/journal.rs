//! One profile's journal. It remembers what it has read, so that reading again costs only what is new.

use super::log::{Extent, Log};
use super::{Home, Problem, ProblemKind};
use crate::coach::{JournalRecord, Ledger};
use crate::formats::lines::Bookmark;

pub struct Journal {
    pub(super) log: Log<JournalRecord>,
    bookmark: Bookmark,
    ledger: Ledger,
}

impl Journal {
    pub fn new(home: &Home, name: &str) -> Self {
        Self { log: Log::new(home, name), bookmark: Bookmark::default(), ledger: Ledger::default() }
    }

    /// When this returns `Ok`, the records are on the disk. A star or a deletion is stored as a change.
    pub fn add(&mut self, records: impl IntoIterator<Item = JournalRecord>) -> Result<(), Problem> {
        let stamper = self.log.home().stamper.clone();
        for record in records {
            match record.attempt_value() {
                Some(value) => {
                    let changes = self.ledger(&mut Vec::new()).set(value, &stamper);
                    self.log.keep(changes);
                }
                None => self.log.keep([record]),
            }
        }
        self.log.add([])
    }

    /// With what other windows have added. While the data folder is gone, it keeps what it has read.
    pub fn ledger(&mut self, problems: &mut Vec<Problem>) -> &mut Ledger {
        if self.log.home().check().is_err() {
            self.ledger.take(self.log.unsaved().to_vec());
            return &mut self.ledger;
        }
        if self.log.ends_before(&self.bookmark) {
            self.forget();
        }
        self.log.read_on(&mut self.bookmark, problems, |records| self.ledger.take(records));
        &mut self.ledger
    }

    /// For a copy, which must not seem whole where a part of the journal could not be read. Damage is past saving.
    pub fn whole_ledger(&mut self) -> Result<&mut Ledger, Problem> {
        self.log.home().check()?;
        let mut problems = Vec::new();
        let ledger = self.ledger(&mut problems);
        problems
            .into_iter()
            .find(|problem| !matches!(problem.kind, ProblemKind::DamagedLines(_) | ProblemKind::ReadFromSpare))
            .map_or(Ok(ledger), Err)
    }

    /// What a copy of the folder needs besides the file: what is unsaved, and all that was read if the file is gone.
    pub(super) fn waiting(&self) -> Vec<JournalRecord> {
        let mut records = Vec::new();
        if self.log.check().is_err() {
            records.extend(self.ledger.records());
        }
        records.extend_from_slice(self.log.unsaved());
        records
    }

    pub fn repair(&self) -> Vec<Problem> {
        self.log.repair()
    }

    pub fn extent(&self) -> Extent {
        self.log.extent()
    }

    /// Frees what has been read. Records that are still unsaved stay.
    pub fn forget(&mut self) {
        self.bookmark = Bookmark::default();
        self.ledger = Ledger::default();
    }
}
