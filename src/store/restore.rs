//! Adds to a folder what a backup has and it lacks. Nothing that is there is changed or taken away.

use std::path::Path;

use super::archive::{Erased, without_names};
use super::backup::{MAX_MEGABYTES, unpack};
use super::{Archive, Folder, Problem, ProblemKind, Profile, ProfileChange, ProfileId, Profiles, Settings};
use crate::classroom::{
    ContestChange, ContestId, Entrant, Header, Library, LibraryChange, Preset, QuestionSet, School, SetId,
};
use crate::coach::JournalRecord;
use crate::i18n::{Cause, Words};

/// Of one contest or set. More can only come of a disk that misbehaves.
const MAX_COPIES: u64 = 1_000;

/// How much was new.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub attempts: usize,
    /// Those that were brought up to date count too.
    pub contests: usize,
    /// Question sets and presets.
    pub sets: usize,
    pub pupils: usize,
    pub has_damage: bool,
    settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RestoreError {
    Unreadable(Cause),
    NotABackup,
    TooLarge,
    Newer,
    Unsaved(Problem),
}

impl RestoreError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        let path = path.to_string_lossy();
        match self {
            Self::Unreadable(cause) => words.cli_cannot_read(path, words.cause(*cause)),
            Self::NotABackup => words.restore_not_a_backup(path),
            Self::TooLarge => words.restore_too_large(path, MAX_MEGABYTES),
            Self::Newer => words.profile_newer(path),
            Self::Unsaved(problem) => problem.message(words),
        }
    }
}

impl From<Problem> for RestoreError {
    fn from(problem: Problem) -> Self {
        Self::Unsaved(problem)
    }
}

impl Restored {
    /// The backup's settings, but for those that have been changed on this computer.
    pub fn settings_beside(&self, own: &Settings) -> Settings {
        let mut settings = Settings { profile: own.profile, ..self.settings };
        settings.take_changes(&Settings::default(), own);
        settings
    }
}

/// An id, and then others for its copies. They are the same every time, so a second restore finds the copies.
fn ids_from(id: u64) -> impl Iterator<Item = u64> {
    (0..MAX_COPIES).map(move |copy| id.wrapping_add(copy.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// The first has the name as it is.
fn numbered(name: &str, number: usize) -> String {
    if number == 1 { name.to_owned() } else { format!("{name} ({number})") }
}

impl Folder {
    /// A backup that is refused adds nothing.
    pub fn restore(&mut self, file: &Path, words: Words) -> Result<Restored, RestoreError> {
        let no_room = |error: std::io::Error| ProblemKind::CannotWrite(error.into()).at(&std::env::temp_dir());
        let unpacked = tempfile::tempdir().map_err(no_room)?;
        unpack(file, unpacked.path())?;
        let mut backup = Self::new(unpacked.path());
        backup.repair();
        let (holdings, (settings, bad_settings)) = (backup.archive.read(), backup.settings.load());
        let mut problems: Vec<_> = holdings.problems.into_iter().chain(bad_settings).collect();
        let profiles = backup.profiles.list(&mut problems);
        for profile in &profiles {
            backup.profiles.journal(profile.id).ledger(&mut problems);
            backup.profiles.journal(profile.id).forget();
        }
        if problems
            .iter()
            .any(|problem| matches!(problem.kind, ProblemKind::NewerLines(_) | ProblemKind::NewerSettings))
        {
            return Err(RestoreError::Newer);
        }
        self.flush()?;
        let mut restored = Restored { has_damage: !problems.is_empty(), settings, ..Restored::default() };
        for profile in profiles {
            restored.attempts += self.profiles.restore(&profile, &mut backup.profiles, words)?;
        }
        let school = self.archive.school.school(&mut Vec::new());
        for id in holdings.contests.iter().map(|contest| contest.header.id) {
            restored.contests += usize::from(self.archive.restore_contest(backup.archive.changes(id)?, &school)?);
        }
        restored.pupils = self.archive.school.restore(&backup.archive.school, &mut Vec::new())?;
        restored.sets = self.archive.restore_library(holdings.library)?;
        Ok(restored)
    }
}

impl Profiles {
    /// Returns how many attempts were new.
    fn restore(&mut self, profile: &Profile, backup: &mut Self, words: Words) -> Result<usize, Problem> {
        let ledger = backup.journal(profile.id).ledger(&mut Vec::new());
        let (records, unfinished): (Vec<_>, Vec<_>) =
            (ledger.records().collect(), ledger.unfinished_records().collect());
        backup.journal(profile.id).forget();
        if records.is_empty() && unfinished.is_empty() && !profile.is_named() {
            return Ok(0);
        }
        let own = self.home_of(profile, &records, words)?;
        let added = self.add_missing(own, records, unfinished);
        self.journal(own).forget();
        added
    }

    /// The profile here that is the same pupil, or else a new one.
    fn home_of(&mut self, profile: &Profile, records: &[JournalRecord], words: Words) -> Result<ProfileId, Problem> {
        let all = self.list(&mut Vec::new());
        if let Some(first) = all.iter().find(|known| known.id == ProfileId::default() && profile.id == known.id) {
            let ledger = self.journal(first.id).ledger(&mut Vec::new());
            if records.iter().any(|record| {
                matches!(record, JournalRecord::Attempt(_) | JournalRecord::FactTry(_)) && !ledger.lacks(record)
            }) {
                return Ok(first.id);
            }
            // On a new computer, the first profile belongs to nobody yet.
            if ledger.records().next().is_none() && (!first.is_named() && first.origin == 0 || first == profile) {
                let is_free = !all.iter().any(|other| other.origin == profile.origin && other.origin != 0);
                if is_free && profile.named(&profile.name(words), &all, words).is_ok() {
                    self.change(ProfileChange::Kept(profile.clone()))?;
                    return Ok(first.id);
                }
            }
        }
        // A first profile that has never left its computer has no origin, and is known by its first attempt.
        let first_attempt = records.iter().find_map(|record| match record {
            JournalRecord::Attempt(attempt) => Some(attempt.id.0),
            // These come after all attempts, so they count only where there is none.
            JournalRecord::FactTry(one) => Some(one.id.0),
            _ => None,
        });
        let origin = if profile.origin == 0 { first_attempt.unwrap_or(0).max(1) } else { profile.origin };
        Ok(self.find_or_add(origin, &profile.name(words), profile.picture, words)?.id)
    }
}

impl Archive {
    /// Where the contest here was removed, has gone another way or is open, the backup's is added beside it.
    /// Returns whether anything was added.
    fn restore_contest(&mut self, changes: Vec<ContestChange>, school: &School) -> Result<bool, Problem> {
        let Some(ContestChange::Begun(original)) = changes.first().cloned() else { return Ok(false) };
        let erased = |change: &ContestChange| match change {
            ContestChange::Entered(id, Entrant { pupil: Some(pupil), .. }) => {
                Some((*id, (*pupil, school.erased.get(pupil)?.as_str())))
            }
            _ => None,
        };
        let erased: Erased = self.changes(original.id)?.iter().chain(&changes).filter_map(erased).collect();
        let mut changes: Vec<_> = changes.into_iter().map(|change| without_names(change, &erased)).collect();
        for (number, id) in (1..).zip(ids_from(original.id.0).map(ContestId)) {
            let title = original.title.as_ref().map(|title| numbered(title, number));
            changes[0] = ContestChange::Begun(Header { id, title, ..original.clone() });
            let own = self.changes(id)?;
            if own.starts_with(&changes) && !own.contains(&ContestChange::Removed) {
                break;
            }
            if self.extend_contest(id, &changes)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn restore_library(&mut self, backup: Library) -> Result<usize, Problem> {
        let (own, mut changes) = (self.read().library, Vec::new());
        for set in backup.sets.into_iter().rev() {
            let is_there = own.sets.iter().any(|known| *known == QuestionSet { id: known.id, ..set.clone() });
            let id = ids_from(set.id.0).map(SetId).find(|id| own.sets.iter().all(|known| known.id != *id));
            changes.extend(id.filter(|_| !is_there).map(|id| LibraryChange::Set(QuestionSet { id, ..set })));
        }
        for Preset { name, plan } in backup.presets.into_iter().rev() {
            let is_there = own.presets.iter().any(|known| known.plan == plan && known.name.starts_with(&name));
            let mut names = (1..).map(|number| numbered(&name, number));
            let name = names.find(|name| own.presets.iter().all(|known| known.name != *name));
            changes.extend(name.filter(|_| !is_there).map(|name| LibraryChange::Preset(Preset { name, plan })));
        }
        let count = changes.len();
        changes.into_iter().try_for_each(|change| self.change_library(change)).map(|()| count)
    }
}
