//! The lines of a journal, with those that only formats 2 to 4 wrote. A profile's file may bring such lines to a phone.

use std::io;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Unreadable;
use super::lines::{Record, read_record, record_as_ron};
use crate::coach::{AttemptId, JournalRecord};

impl Record for JournalRecord {
    fn from_ron(ron: &[u8]) -> Result<Self, Unreadable> {
        read_record(ron).or_else(|_| old_journal_record(ron))
    }

    fn to_ron(&self) -> io::Result<String> {
        record_as_ron(self)
    }
}

#[derive(Deserialize)]
enum OldJournalRecord {
    Star(AttemptId),
    Unstar(AttemptId),
    Delete(AttemptId),
    Restore(AttemptId),
    /// The score of a one-minute quiz, which nothing shows.
    Recall(IgnoredAny),
}

/// For a line that is no record of today's format.
fn old_journal_record(ron: &[u8]) -> Result<JournalRecord, Unreadable> {
    // A drill named its technique beforehand, as a fact's question does. The rest of such an attempt is as it is today.
    if let Ok(text) = str::from_utf8(ron)
        && text.contains("source:Drill,")
    {
        return read_record(text.replacen("source:Drill,", "source:Fact,", 1).as_bytes());
    }
    match read_record(ron)? {
        OldJournalRecord::Star(id) => Ok(JournalRecord::Star(id)),
        OldJournalRecord::Unstar(id) => Ok(JournalRecord::Unstar(id)),
        OldJournalRecord::Delete(id) => Ok(JournalRecord::Delete(id)),
        OldJournalRecord::Restore(id) => Ok(JournalRecord::Restore(id)),
        OldJournalRecord::Recall(_) => Err(Unreadable::Unused),
    }
}
