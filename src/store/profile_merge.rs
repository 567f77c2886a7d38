//! Takes in a profile from another computer, whether from its own file or from a whole data folder.

use super::profiles::{ProfileValue, all_profiles, was_erased};
use super::{Problem, Profile, ProfileId, Profiles};
use crate::changes::{Change, Changes, Stamper};
use crate::coach::JournalRecord;

/// One profile, as another computer has it.
pub struct Visitor {
    pub profile: Profile,
    /// Those of its name and picture, and of its removal.
    pub changes: Changes<ProfileValue>,
    pub records: Vec<JournalRecord>,
    pub unfinished: Vec<JournalRecord>,
}

/// Whether a visitor may become the first profile of a new computer, which belongs to nobody yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstProfile {
    MayBeTaken,
    Stays,
}

/// A first profile that has never left its computer has no origin, and is known by this.
pub fn first_record<'a>(records: impl IntoIterator<Item = &'a JournalRecord>) -> Option<u64> {
    records.into_iter().find_map(|record| match record {
        JournalRecord::Attempt(attempt) => Some(attempt.id.0.max(1)),
        // These come after all attempts, so they count only where there is none.
        JournalRecord::FactTry(one) => Some(one.id.0.max(1)),
        _ => None,
    })
}

/// A change with no stamp is the same for any two children who chose the same picture.
fn tells_who(change: &Change<ProfileValue>) -> bool {
    change.at.is_some() || matches!(change.values[..], [ProfileValue::Name(..)])
}

impl Visitor {
    fn origin(&self) -> u64 {
        match self.profile.origin {
            0 => {
                let first_change = self.changes.all().iter().find(|change| tells_who(change));
                first_record(&self.records).or(first_change.map(|change| change.id.0)).unwrap_or(1)
            }
            origin => origin,
        }
    }

    /// A first profile's origin may have come from any record or change that it had at the time.
    pub fn is(&self, known: &Profile) -> bool {
        let is_from_record = |record: &JournalRecord| first_record([record]) == Some(known.origin);
        let is_from_change = |change: &Change<ProfileValue>| change.id.0 == known.origin && tells_who(change);
        known.origin == self.origin()
            || self.records.iter().any(is_from_record)
            || self.changes.all().iter().any(is_from_change)
    }

    /// A profile that nobody has named or used.
    pub fn is_nobody(&self) -> bool {
        let is_named = self.changes.values().any(|value| matches!(value, ProfileValue::Name(..)));
        self.records.is_empty() && self.unfinished.is_empty() && !is_named
    }
}

impl Profiles {
    /// Returns the profile here that the visitor is, and how many attempts were new.
    pub(super) fn take_in(&mut self, visitor: Visitor, first: FirstProfile) -> Result<(ProfileId, usize), Problem> {
        let own = self.log.log.readable_changes(&mut Vec::new())?;
        let (id, origin) = self.home_of(&visitor, &own, first)?;
        let changes = visitor.changes.map(|value| value.of_profile(id));
        let stamper = self.log.log.home().stamper.clone();
        self.log.log.update(|own| {
            if own.get(&ProfileValue::Origin(id, 0)).is_none() {
                own.set(Vec::from_iter(origin.map(|origin| ProfileValue::Origin(id, origin))), &stamper);
            }
            own.merge(&changes);
            blank_erased_names(own);
        })?;
        Ok((id, self.add_missing(id, visitor.records, visitor.unfinished)?))
    }

    /// The profile here that is the same pupil, or else a new one. With it comes the origin that it should have.
    fn home_of(
        &mut self,
        visitor: &Visitor,
        own: &Changes<ProfileValue>,
        first: FirstProfile,
    ) -> Result<(ProfileId, Option<u64>), Problem> {
        let all = all_profiles(own);
        let origin = visitor.origin();
        if let Some(known) = all.iter().filter(|known| visitor.is(known)).min_by_key(|known| known.is_removed) {
            return Ok((known.id, None));
        }
        let id = ProfileId::default();
        let own_changes = own.map(|value| (value.profile() == id).then(|| value.clone()));
        let ledger = self.journal(id).whole_ledger()?;
        let is_shared = |record: &JournalRecord| first_record([record]).is_some() && !ledger.lacks(record);
        let shares_a_change = visitor.changes.map(|value| value.of_profile(id)).all().iter().any(|change| {
            own_changes.has(change) && tells_who(change) && (change.at.is_some() || ledger.records().next().is_none())
        });
        let is_free = first == FirstProfile::MayBeTaken
            && visitor.profile.id == id
            && ledger.records().next().is_none()
            && own_changes.values().all(|value| matches!(value, ProfileValue::Picture(..)));
        if visitor.records.iter().any(is_shared) || shares_a_change || is_free {
            return Ok((id, Some(visitor.profile.origin).filter(|origin| *origin != 0)));
        }
        Ok((ProfileId(origin), Some(origin)))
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

/// A removed profile whose name was erased on one computer loses the names that it had on the others too.
fn blank_erased_names(changes: &mut Changes<ProfileValue>) {
    let blanked = changes.all().iter().filter(|change| !change.blanked.is_empty()).flat_map(|change| &change.values);
    let is_removed =
        |id: &ProfileId| changes.get(&ProfileValue::Removed(*id, true)) == Some(&ProfileValue::Removed(*id, true));
    let erased: Vec<_> = blanked.map(ProfileValue::profile).filter(is_removed).collect();
    blank_names(changes, &erased);
}

pub fn blank_names(changes: &mut Changes<ProfileValue>, profiles: &[ProfileId]) {
    changes.blank(|value, _| match value {
        ProfileValue::Name(id, _) if profiles.contains(id) => Some(ProfileValue::Name(*id, String::new())),
        _ => None,
    });
}

/// Where no profile is left the first is listed, but an erased child's attempts must not become the next child's.
pub fn replace_erased_first(changes: &mut Changes<ProfileValue>, stamper: &Stamper) {
    if all_profiles(changes).iter().all(|profile| profile.is_removed) && was_erased(changes, ProfileId::default()) {
        let Profile { id, origin, .. } = Profile::random();
        changes.set(vec![ProfileValue::Origin(id, origin)], stamper);
    }
}
