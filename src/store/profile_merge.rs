//! Takes in a profile from another computer, whether from its own file or from a whole data folder.

use super::{Problem, Profiles};
use crate::changes::{Changes, Stamper};
use crate::coach::JournalRecord;
use crate::formats::{FirstProfile, Profile, ProfileId, ProfileValue, Visitor, all_profiles, was_erased};

impl Profiles {
    /// Returns the profile here that the visitor is, and how many attempts were new.
    pub(super) fn take_in(&mut self, visitor: Visitor, first: FirstProfile) -> Result<(ProfileId, usize), Problem> {
        let own = self.log.log.readable_changes(&mut Vec::new())?;
        let home = match visitor.known_as(&own) {
            Some(id) => (id, None),
            None => visitor.new_home(&own, self.journal(ProfileId::default()).whole_ledger()?, first),
        };
        let stamper = self.log.log.home().stamper.clone();
        self.log.log.update(|own| visitor.move_in(own, home, &stamper))?;
        let (id, _) = home;
        Ok((id, self.add_missing(id, visitor.records, visitor.unfinished)?))
    }

    /// Returns how many attempts were new. The `unfinished` puzzles are taken only into an empty journal.
    fn add_missing(
        &mut self,
        id: ProfileId,
        mut records: Vec<JournalRecord>,
        unfinished: Vec<JournalRecord>,
    ) -> Result<usize, Problem> {
        let journal = self.journal(id);
        let ledger = journal.whole_ledger()?;
        let before = ledger.review().attempts.len();
        records.retain(|record| ledger.lacks(record));
        if ledger.records().chain(ledger.unfinished_records()).next().is_none() {
            records.extend(unfinished);
        } else if !records.is_empty() {
            // An old attempt from elsewhere must not end a puzzle that is under way here.
            records.extend(ledger.unfinished_records());
        }
        journal.add(records)?;
        Ok(journal.ledger(&mut Vec::new()).review().attempts.len().saturating_sub(before))
    }
}

/// Where no profile is left the first is listed, but an erased child's attempts must not become the next child's.
pub fn replace_erased_first(changes: &mut Changes<ProfileValue>, stamper: &Stamper) {
    if all_profiles(changes).iter().all(|profile| profile.is_removed) && was_erased(changes, ProfileId::default()) {
        let Profile { id, origin, .. } = Profile::random();
        changes.set(vec![ProfileValue::Origin(id, origin)], stamper);
    }
}
