//! The records of the pupil at the keyboard, kept up to date by the storage thread.

use std::sync::Arc;

use super::Outside;
use super::storage::StorageHandle;
use crate::clock::Clock;
use crate::coach::{JournalRecord, Review};
use crate::course::{Outfit, Progress};
use crate::formats::{Animal, Profile, ProfileChange, ProfileId};
use crate::run::PupilHistory;
use crate::store::{Problem, Profiles};
use crate::work::Pending;

pub struct Snapshot {
    pub profile: Profile,
    /// All of them, this one too.
    pub profiles: Vec<Profile>,
    pub review: Arc<Review>,
    pub progress: Arc<Progress>,
    pub problems: Vec<Problem>,
}

impl Snapshot {
    /// Where the wanted profile is gone, it is that of the first.
    fn read(files: &mut Profiles, wanted: ProfileId) -> Self {
        let mut problems = Vec::new();
        let profiles = files.list(&mut problems);
        let profile = profiles.iter().find(|profile| profile.id == wanted).or(profiles.first());
        let profile = profile.cloned().unwrap_or_default();
        files.keep_only(profile.id);
        let PupilHistory { review, progress } = files.journal(profile.id).ledger(&mut problems).review().into();
        Self { profile, profiles, progress, review, problems }
    }

    pub fn history(&self) -> PupilHistory {
        PupilHistory { review: self.review.clone(), progress: self.progress.clone() }
    }
}

pub struct Records {
    storage: StorageHandle,
    clock: Clock,
    profile: ProfileId,
    reading: Option<Pending<Snapshot>>,
    snapshot: Option<Arc<Snapshot>>,
    /// The profile that was wanted is gone, and nobody has been told yet.
    pub has_fallen_back: bool,
}

impl Records {
    pub fn new(Outside { storage, clock, .. }: Outside, profile: ProfileId) -> Self {
        let mut records = Self { storage, clock, profile, reading: None, snapshot: None, has_fallen_back: false };
        records.refresh();
        records
    }

    /// For a record that is made now.
    pub fn date(&self) -> jiff::ZonedDateTime {
        self.clock.date()
    }

    /// Reads what is new, so that attempts from another window count too.
    pub fn refresh(&mut self) {
        let wanted = self.profile;
        self.reading = Some(self.storage.with_profiles(move |files| Snapshot::read(files, wanted)));
    }

    /// Returns the snapshot if it is the first of a profile that has just been switched to.
    pub fn poll(&mut self) -> Option<&Snapshot> {
        let snapshot = Pending::take_finished(&mut self.reading)?;
        self.has_fallen_back |= std::mem::replace(&mut self.profile, snapshot.profile.id) != snapshot.profile.id;
        let before = self.snapshot.replace(snapshot.into());
        if before?.profile.id == self.profile { None } else { self.snapshot.as_deref() }
    }

    pub fn profile(&self) -> ProfileId {
        self.profile
    }

    /// It may be a moment old.
    pub fn snapshot(&self) -> Option<&Arc<Snapshot>> {
        self.snapshot.as_ref().filter(|snapshot| snapshot.profile.id == self.profile)
    }

    /// With everything that has been saved.
    pub fn fresh_snapshot(&self) -> Option<&Arc<Snapshot>> {
        if self.reading.is_none() { self.snapshot() } else { None }
    }

    pub fn switch(&mut self, profile: ProfileId) {
        self.profile = profile;
        self.has_fallen_back = false;
        self.refresh();
    }

    /// Finishes when the record is on the disk, or has failed to get there.
    pub fn save(&self, record: JournalRecord) -> Pending<()> {
        self.storage.save_record(self.profile, record)
    }

    pub fn add(&mut self, record: JournalRecord) {
        self.save(record);
        self.refresh();
    }

    pub fn choose_picture(&mut self, picture: Animal) {
        self.change(ProfileChange::Picture(self.profile, picture));
    }

    pub fn wear(&mut self, outfit: Option<Outfit>) {
        self.change(ProfileChange::Outfit(self.profile, outfit));
    }

    pub fn change(&mut self, change: ProfileChange) {
        self.storage.change_profiles(change);
        self.refresh();
    }
}
