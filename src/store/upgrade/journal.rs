//! The lines of a journal that only formats 2 to 4 wrote.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::coach::{AttemptId, JournalRecord};
use crate::store::Unreadable;
use crate::store::lines::read_record;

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
pub fn old_journal_record(ron: &[u8]) -> Result<JournalRecord, Unreadable> {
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
