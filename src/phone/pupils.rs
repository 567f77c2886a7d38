//! The profiles on a phone, with their journals and settings. This is a stored format: see `docs/storage.md`.
//!
//! Lines are only ever added, and taking one twice changes nothing, so two tabs lose nothing of each other's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use rand::Rng;
use rand::rngs::StdRng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::messages::StoredLines;
use crate::changes::{Change, ChangeId, Changes, Stamp, Stamper};
use crate::coach::{JournalRecord, Ledger};
use crate::formats::{
    Arrival, FirstProfile, Profile, ProfileChange, ProfileFile, ProfileId, ProfileValue, Settings, VERSION, Visitor,
    listed_profiles,
};
use crate::i18n::Words;
use crate::practice::{ClassicOptions, Options};
use crate::run::PupilHistory;

/// Every other log is a journal, and has its profile's id for a name.
const PROFILES: &str = "profiles";

#[derive(Clone, Serialize, Deserialize)]
enum PhoneRecord {
    Change(Change<ProfileValue>),
    /// Of these two, the latest stands.
    Options(ProfileId, Options, ClassicOptions),
    Playing(ProfileId),
}

/// In JSON, which a phone reads several times as fast as RON. The browser's storage needs no checksum.
#[derive(Serialize, Deserialize)]
struct Line<R> {
    version: u32,
    record: R,
}

#[derive(Default)]
struct PhoneJournal {
    ledger: Ledger,
    /// A brother's lines are read only when he plays.
    unread: Vec<String>,
}

pub struct PhonePupils {
    changes: Changes<ProfileValue>,
    settings: HashMap<ProfileId, Settings>,
    journals: HashMap<String, PhoneJournal>,
    playing: ProfileId,
    /// That of the pupil who plays, until their journal changes.
    history: Option<PupilHistory>,
    stamps: Arc<Mutex<(StdRng, Timestamp)>>,
    unsaved: Vec<StoredLines>,
    /// Lines that are damaged, or from a newer release. They stay in the browser.
    pub unreadable: usize,
}

fn log_of(profile: ProfileId) -> String {
    format!("{:016x}", profile.0)
}

fn records_in<R: DeserializeOwned>(text: &str, unreadable: &mut usize) -> Vec<R> {
    let read = |line| serde_json::from_str(line).ok().filter(|line: &Line<R>| line.version <= VERSION);
    let records = Vec::from_iter(text.lines().filter_map(read).map(|line| line.record));
    *unreadable += text.lines().count() - records.len();
    records
}

impl PhonePupils {
    pub fn new(dice: StdRng) -> Self {
        Self {
            changes: Changes::default(),
            settings: HashMap::new(),
            journals: HashMap::new(),
            playing: ProfileId::default(),
            history: None,
            stamps: Arc::new(Mutex::new((dice, Timestamp::UNIX_EPOCH))),
            unsaved: Vec::new(),
            unreadable: 0,
        }
    }

    pub fn set_time(&self, now: Timestamp) {
        self.stamps.lock().unwrap_or_else(PoisonError::into_inner).1 = now;
    }

    fn stamper(&self) -> Stamper {
        let stamps = self.stamps.clone();
        Arc::new(move || {
            let (dice, at) = &mut *stamps.lock().unwrap_or_else(PoisonError::into_inner);
            Stamp { id: ChangeId(dice.next_u64()), at: *at, computer: String::new() }
        })
    }

    pub fn open(&mut self, lines: Vec<StoredLines>) {
        self.playing = self.take(lines).unwrap_or_default();
    }

    /// Another tab may be a sister's, so who plays here does not change.
    pub fn read(&mut self, lines: Vec<StoredLines>) {
        self.take(lines);
    }

    /// Returns who played last.
    fn take(&mut self, lines: Vec<StoredLines>) -> Option<ProfileId> {
        let mut playing = None;
        for StoredLines { log, text } in lines {
            self.history = None;
            if log != PROFILES {
                self.journals.entry(log).or_default().unread.push(text);
                continue;
            }
            for record in records_in(&text, &mut self.unreadable) {
                match record {
                    PhoneRecord::Change(change) => self.changes.insert(change),
                    PhoneRecord::Options(profile, practice, classics) => {
                        self.settings.insert(profile, Settings { practice, classics, ..Settings::default() });
                    }
                    PhoneRecord::Playing(profile) => playing = Some(profile),
                }
            }
        }
        playing
    }

    fn store<R: Serialize>(&mut self, log: String, records: &[R]) {
        let line = |record| serde_json::to_string(&Line { version: VERSION, record }).ok();
        let text = String::from_iter(records.iter().filter_map(line).map(|line| line + "\n"));
        self.unsaved.extend((!text.is_empty()).then_some(StoredLines { log, text }));
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn take_unsaved(&mut self) -> Vec<StoredLines> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn has_begun(&self) -> bool {
        !self.journals.is_empty() || !self.settings.is_empty()
    }

    pub fn all(&self) -> Vec<Profile> {
        listed_profiles(&self.changes)
    }

    /// Where the one who played has been removed, it is the first.
    pub fn profile(&self) -> Profile {
        let all = self.all();
        all.iter().find(|own| own.id == self.playing).or(all.first()).cloned().unwrap_or_default()
    }

    pub fn switch(&mut self, profile: ProfileId) {
        self.playing = profile;
        self.history = None;
        self.store(PROFILES.to_owned(), &[PhoneRecord::Playing(profile)]);
    }

    pub fn settings(&self) -> Settings {
        self.settings.get(&self.profile().id).copied().unwrap_or_default()
    }

    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let (profile, mut settings) = (self.profile().id, self.settings());
        edit(&mut settings);
        if self.settings.insert(profile, settings) != Some(settings) {
            self.store(PROFILES.to_owned(), &[PhoneRecord::Options(profile, settings.practice, settings.classics)]);
        }
    }

    fn update(&mut self, edit: impl FnOnce(&mut Changes<ProfileValue>, &Stamper)) {
        let (known, stamper) = (self.changes.all().len(), self.stamper());
        edit(&mut self.changes, &stamper);
        let new = Vec::from_iter(self.changes.all()[known..].iter().cloned().map(PhoneRecord::Change));
        self.store(PROFILES.to_owned(), &new);
        self.history = None;
    }

    pub fn change(&mut self, change: ProfileChange) {
        self.update(|changes, stamper| _ = changes.set(change.values(changes), stamper));
    }

    fn ledger(&mut self, profile: ProfileId) -> &mut Ledger {
        let journal = self.journals.entry(log_of(profile)).or_default();
        journal.ledger.take(records_in(&std::mem::take(&mut journal.unread).concat(), &mut self.unreadable));
        &mut journal.ledger
    }

    fn add_to(&mut self, profile: ProfileId, records: Vec<JournalRecord>) {
        self.store(log_of(profile), &records);
        self.ledger(profile).take(records);
        self.history = None;
    }

    pub fn add(&mut self, record: JournalRecord) {
        self.add_to(self.profile().id, vec![record]);
    }

    pub fn history(&mut self) -> PupilHistory {
        let history = self.history.take().unwrap_or_else(|| self.ledger(self.profile().id).review().into());
        self.history.insert(history).clone()
    }

    /// The content of the profile's file. `new_origin` is for one that has nothing yet to be known by.
    pub fn export(&mut self, new_origin: u64, words: Words) -> Option<String> {
        let profile = self.profile();
        let records = Vec::from_iter(self.ledger(profile.id).records());
        let origin = ProfileFile::origin(&profile, &records).unwrap_or(new_origin);
        self.update(|changes, stamper| _ = changes.set(vec![ProfileValue::Origin(profile.id, origin)], stamper));
        ProfileFile::text(&profile, origin, &self.changes, &records, words).ok()
    }

    /// The pupil of the file plays next.
    pub fn import(&mut self, file: &ProfileFile, mut visitor: Visitor) -> Arrival {
        let (first, own) = (ProfileId::default(), self.changes.clone());
        let home = match visitor.known_as(&own) {
            Some(id) => (id, None),
            None => visitor.new_home(&own, self.ledger(first), FirstProfile::Stays),
        };
        let (id, _) = home;
        self.update(|changes, stamper| {
            visitor.move_in(changes, home, stamper);
            file.welcome(id, changes, stamper);
        });
        let ledger = self.ledger(id);
        visitor.records.retain(|record| ledger.lacks(record));
        let is_attempt = |record: &JournalRecord| matches!(record, JournalRecord::Attempt(_));
        let mut added = visitor.records.iter().filter(|record| is_attempt(record)).count();
        if listed_profiles(&own).iter().all(|listed| listed.id != id) {
            added += ledger.records().filter(is_attempt).count();
        }
        self.add_to(id, visitor.records);
        let is_unnamed = self.all().iter().any(|profile| profile.id == first && !profile.is_named());
        if id != first && is_unnamed && self.ledger(first).records().next().is_none() {
            self.change(ProfileChange::Removed(first));
        }
        self.switch(id);
        let PupilHistory { review, progress } = self.history();
        self.change_settings(|settings| settings.practice.hand_over(&review, &progress));
        Arrival { profile: self.profile(), added, damaged_lines: file.damaged_lines }
    }
}
