//! A profile from another device, and which profile here is the same pupil.

use super::{Profile, ProfileId, ProfileValue, all_profiles};
use crate::changes::{Change, Changes, Stamper};
use crate::coach::{JournalRecord, Ledger};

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
pub(super) fn first_record<'a>(records: impl IntoIterator<Item = &'a JournalRecord>) -> Option<u64> {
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

    /// The profile here that is known to be the same pupil.
    pub fn known_as(&self, own: &Changes<ProfileValue>) -> Option<ProfileId> {
        let all = all_profiles(own);
        all.iter().filter(|known| self.is(known)).min_by_key(|known| known.is_removed).map(|known| known.id)
    }

    /// Failing that, the first profile, whose `ledger` this is, or a new one. With it comes the origin that it should have.
    pub fn new_home(
        &self,
        own: &Changes<ProfileValue>,
        ledger: &Ledger,
        first: FirstProfile,
    ) -> (ProfileId, Option<u64>) {
        let id = ProfileId::default();
        let own_changes = own.map(|value| (value.profile() == id).then(|| value.clone()));
        let is_shared = |record: &JournalRecord| first_record([record]).is_some() && !ledger.lacks(record);
        let shares_a_change = self.changes.map(|value| value.of_profile(id)).all().iter().any(|change| {
            own_changes.has(change) && tells_who(change) && (change.at.is_some() || ledger.records().next().is_none())
        });
        let is_free = first == FirstProfile::MayBeTaken
            && self.profile.id == id
            && ledger.records().next().is_none()
            && own_changes.values().all(|value| matches!(value, ProfileValue::Picture(..)));
        if self.records.iter().any(is_shared) || shares_a_change || is_free {
            return (id, Some(self.profile.origin).filter(|origin| *origin != 0));
        }
        (ProfileId(self.origin()), Some(self.origin()))
    }

    /// Merges its name, picture and outfit into that home.
    pub fn move_in(&self, own: &mut Changes<ProfileValue>, (id, origin): (ProfileId, Option<u64>), stamper: &Stamper) {
        if own.get(&ProfileValue::Origin(id, 0)).is_none() {
            own.set(Vec::from_iter(origin.map(|origin| ProfileValue::Origin(id, origin))), stamper);
        }
        own.merge(&self.changes.map(|value| value.of_profile(id)));
        blank_erased_names(own);
    }

    /// A profile that nobody has named or used.
    pub fn is_nobody(&self) -> bool {
        let is_named = self.changes.values().any(|value| matches!(value, ProfileValue::Name(..)));
        self.records.is_empty() && self.unfinished.is_empty() && !is_named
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
