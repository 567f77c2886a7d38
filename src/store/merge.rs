//! The one merge: gives this folder every change that another has. It changes nothing there.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::backup::{self, MAX_MEGABYTES};
use super::contest_merge::Arrived;
use super::erased_pupils::ErasedPupils;
use super::pictures::picture_ids;
use super::profile_merge::replace_erased_first;
use super::{Folder, Problem, ProblemKind, Removed};
use crate::changes::{Changes, FieldValue};
use crate::classroom::{Library, LibraryValue, School, SchoolValue};
use crate::formats::lines;
use crate::formats::{FirstProfile, ProfileId, ProfileValue, Settings, Visitor, all_profiles, was_erased};
use crate::i18n::{IoFailure, Words};

/// What came in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub new_contests: usize,
    pub changed_contests: usize,
    /// In the contests that were here already.
    pub changed_marks: usize,
    pub new_pupils: usize,
    pub changed_pupils: usize,
    pub erased_pupils: usize,
    /// New or changed question sets and presets.
    pub sets: usize,
    pub is_letterhead_changed: bool,
    pub new_profiles: usize,
    pub attempts: usize,
    /// What one of the two folders had, and the other had removed.
    pub removed: Vec<Removed>,
    pub brought_back: Vec<Removed>,
    pub has_damage: bool,
    settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MergeError {
    Unreadable(IoFailure),
    NotABackup,
    NotADataFolder,
    TooLarge,
    Newer,
    Stopped(Problem),
}

impl MergeError {
    pub fn message(&self, words: Words, path: &Path) -> String {
        let path = path.to_string_lossy();
        match self {
            Self::Unreadable(cause) => words.cli_cannot_read(path, words.cause(*cause)),
            Self::NotABackup => words.restore_not_a_backup(path),
            Self::NotADataFolder => words.restore_not_a_data_folder(path),
            Self::TooLarge => words.restore_too_large(path, MAX_MEGABYTES),
            Self::Newer => words.profile_newer(path),
            Self::Stopped(problem) => words.restore_stopped(problem.cause(words)),
        }
    }
}

impl From<Problem> for MergeError {
    fn from(problem: Problem) -> Self {
        Self::Stopped(problem)
    }
}

impl Merged {
    /// The other folder's settings, but for those that have been changed on this computer.
    pub fn settings_beside(&self, own: &Settings) -> Settings {
        let mut settings = Settings { profile: own.profile, ..self.settings };
        settings.take_changes(&Settings::default(), own);
        settings
    }

    pub fn message(&self, words: Words) -> String {
        type Part = fn(Words, usize) -> String;
        let counts: [(usize, Part); 10] = [
            (self.new_contests, |words, count| words.merged_new_contests(count)),
            (self.changed_contests, |words, count| words.merged_changed_contests(count)),
            (self.changed_marks, |words, count| words.merged_marks(count)),
            (self.new_pupils, |words, count| words.merged_new_pupils(count)),
            (self.changed_pupils, |words, count| words.merged_changed_pupils(count)),
            (self.erased_pupils, |words, count| words.merged_erased_pupils(count)),
            (self.sets, |words, count| words.merged_sets(count)),
            (self.is_letterhead_changed.into(), |words, _| words.merged_letterhead()),
            (self.new_profiles, |words, count| words.merged_profiles(count)),
            (self.attempts, |words, count| words.merged_attempts(count)),
        ];
        let mut parts: Vec<_> =
            counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, part)| part(words, count)).collect();
        if !self.brought_back.is_empty() {
            parts.push(words.merged_brought_back(Removed::names(&self.brought_back, words)));
        }
        let message =
            if parts.is_empty() { words.restore_nothing_new() } else { words.restore_done(parts.join(" · ")) };
        if self.has_damage { words.restore_damaged(message) } else { message }
    }
}

impl Folder {
    /// `source` is a backup or another data folder. One that is refused adds nothing. A merge that stops half way
    /// can be made again.
    pub fn merge(&mut self, source: &Path) -> Result<Merged, MergeError> {
        if source.is_dir() {
            return self.merge_folder(source);
        }
        let no_room = |error: std::io::Error| ProblemKind::CannotWrite(error.into()).at(&std::env::temp_dir());
        let unpacked = tempfile::tempdir().map_err(no_room)?;
        backup::unpack(source, unpacked.path())?;
        self.merge_folder(unpacked.path())
    }

    fn merge_folder(&mut self, source: &Path) -> Result<Merged, MergeError> {
        check(source)?;
        let mut other = Self::new(source);
        let (settings, bad_settings) = other.settings.load();
        if bad_settings.as_ref().is_some_and(|problem| problem.kind == ProblemKind::NewerSettings) {
            return Err(MergeError::Newer);
        }
        self.home.check()?;
        self.flush_work()?;
        let mut merged = Merged { settings, ..Merged::default() };
        let mut problems = Vec::from_iter(bad_settings);
        let profiles = self.merge_profiles(&mut other, &mut merged, &mut problems)?;

        let theirs = other.archive.school.readable_changes(&mut problems)?.map(|value| match value {
            // A profile has another id on each computer.
            SchoolValue::Profile(pupil, Some(id)) => {
                Some(SchoolValue::Profile(*pupil, profiles.get(&ProfileId(*id)).map(|own| own.0)))
            }
            _ => Some(value.clone()),
        });
        let mut changes = self.archive.school.readable_changes(&mut Vec::new())?;
        let known = changes.all().len();
        let before = School::of(&changes);
        let names = changes.values().chain(theirs.values()).filter_map(SchoolValue::name);
        let names: Vec<_> = names.map(|(id, name)| (id, name.clone())).collect();
        let news = changes.merge(&theirs);
        let school = School::of(&changes);
        let erased = ErasedPupils::of(&school, &names);
        merged.count_pupils([&before, &School::of(&theirs), &school], &changes);
        merged.is_letterhead_changed = before.letterhead != school.letterhead
            || news.iter().any(|value| matches!(value, SchoolValue::Picture(..)));

        self.merge_contests(&mut other, &erased, &mut merged, &mut problems)?;
        self.merge_library(&other, &erased, &mut merged, &mut problems)?;
        self.copy_pictures(&other, &changes, &mut problems)?;
        if !erased.is_empty() {
            self.profiles.log.log.update(|changes| erased.blank_removed_profiles(changes))?;
            self.scrub_damaged_copies(|line| erased.is_named_in(line))?;
        }
        // Last, so that a merge that stops before this still has the names to erase when it is made again.
        school.blank_erased_pupils(&mut changes);
        self.archive.school.pupils.log.store(&changes, known)?;
        merged.has_damage = problems.iter().any(|problem| problem.kind != ProblemKind::ReadFromSpare);
        Ok(merged)
    }

    /// Returns the id that each of the other folder's profiles has here.
    fn merge_profiles(
        &mut self,
        other: &mut Self,
        merged: &mut Merged,
        problems: &mut Vec<Problem>,
    ) -> Result<BTreeMap<ProfileId, ProfileId>, Problem> {
        let theirs = other.profiles.log.log.readable_changes(problems)?;
        let before = all_profiles(&self.profiles.log.log.readable_changes(&mut Vec::new())?);
        let mut ids = BTreeMap::new();
        let all = all_profiles(&theirs);
        for profile in all.iter().cloned() {
            let journal = other.profiles.journal(profile.id);
            journal.ledger(problems);
            let ledger = journal.whole_ledger()?;
            let is_its_own = |value: &ProfileValue| value.profile() == profile.id;
            let visitor = Visitor {
                records: ledger.records().collect(),
                unfinished: ledger.unfinished_records().collect(),
                changes: theirs.map(|value| is_its_own(value).then(|| value.clone())),
                profile: profile.clone(),
            };
            journal.forget();
            // A child who is listed under another id must not arrive as removed.
            let is_listed_too = profile.is_removed && all.iter().any(|other| !other.is_removed && visitor.is(other));
            if visitor.is_nobody() || is_listed_too {
                continue;
            }
            let (id, attempts) = self.profiles.take_in(visitor, FirstProfile::MayBeTaken)?;
            self.profiles.journal(id).forget();
            ids.insert(profile.id, id);
            let changes = self.profiles.log.log.readable_changes(&mut Vec::new())?;
            let after = all_profiles(&changes);
            let [was, is] = [&before, &after].map(|all| all.iter().find(|own| own.id == id));
            match is {
                Some(is) if !is.is_removed => {
                    merged.attempts += attempts;
                    merged.new_profiles += usize::from(was.is_none());
                }
                Some(is) if !was_erased(&changes, id) => {
                    let was_listed = !profile.is_removed || was.is_some_and(|was| !was.is_removed);
                    merged.removed.extend(was_listed.then(|| Removed::Profile(is.clone())));
                }
                _ => {}
            }
        }
        self.profiles.log.log.update(|changes| replace_erased_first(changes, &self.home.stamper))?;
        Ok(ids)
    }

    fn merge_contests(
        &mut self,
        other: &mut Self,
        erased: &ErasedPupils,
        merged: &mut Merged,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        other.archive.find_contests()?;
        self.archive.find_contests()?;
        for name in other.archive.contests.keys() {
            self.archive.file(name.clone());
        }
        let mut theirs: BTreeMap<_, _> = other.archive.contests.iter_mut().collect();
        let pairs: Vec<_> = self.archive.contests.iter_mut().map(|(name, own)| (own, theirs.remove(name))).collect();
        let take_in = |(own, theirs): (&mut super::ContestFile, Option<&mut super::ContestFile>)| {
            let mut problems = Vec::new();
            Ok((own.take_in(theirs.as_deref(), erased, &mut problems)?, problems))
        };
        for (arrived, mut own) in pairs.into_par_iter().map(take_in).collect::<Result<Vec<_>, Problem>>()? {
            problems.append(&mut own);
            match arrived {
                Arrived::Nothing => {}
                Arrived::Contest => merged.new_contests += 1,
                Arrived::Changes { marks } => {
                    merged.changed_contests += 1;
                    merged.changed_marks += marks;
                }
                Arrived::Removed(header) => merged.removed.push(Removed::Contest(header)),
            }
        }
        Ok(())
    }

    fn merge_library(
        &mut self,
        other: &Self,
        erased: &ErasedPupils,
        merged: &mut Merged,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let theirs = other.archive.library.log.readable_changes(problems)?;
        self.archive.library.log.update(|changes| {
            let before = Library::of(changes);
            let listed = [listed_in(changes), listed_in(&theirs)];
            changes.merge(&theirs);
            erased.blank_texts(changes);
            let after = Library::of(changes);
            merged.sets = after.sets.iter().filter(|set| !before.sets.contains(set)).count()
                + after.presets.iter().filter(|preset| !before.presets.contains(preset)).count();
            for value in changes.standing().filter(|value| value.is_removal()) {
                if listed.iter().any(|listed| listed.contains(&value.subject())) {
                    merged.removed.push(Removed::OfLibrary { name: value.name(changes), removal: value.clone() });
                }
            }
        })
    }

    fn copy_pictures(
        &mut self,
        other: &Self,
        changes: &Changes<SchoolValue>,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let own = &mut self.archive.school.pictures;
        for id in picture_ids(changes) {
            if own.get(id).is_err() {
                match other.archive.school.pictures.get(id) {
                    Ok(bytes) => _ = own.keep(bytes),
                    Err(problem) => problems.push(problem),
                }
            }
        }
        own.flush()
    }
}

impl Merged {
    fn count_pupils(&mut self, [own, theirs, after]: [&School; 3], changes: &Changes<SchoolValue>) {
        let before: BTreeMap<_, _> = own.pupils.iter().map(|(id, pupil)| (after.id_now(*id), pupil)).collect();
        self.new_pupils = after.pupils.keys().filter(|id| !before.contains_key(id)).count();
        self.changed_pupils =
            after.pupils.iter().filter(|(id, pupil)| before.get(id).is_some_and(|old| old != pupil)).count();
        self.erased_pupils = before.keys().filter(|id| after.is_erased(**id)).count();
        let listed: BTreeMap<_, _> = own.pupils.iter().chain(&theirs.pupils).collect();
        for (id, pupil) in listed {
            let removal = SchoolValue::Removed(*id, true);
            if changes.get(&removal) == Some(&removal) && !after.is_erased(*id) {
                self.removed.push(Removed::Pupil { id: *id, name: pupil.name.clone() });
            }
        }
    }
}

/// The subjects of the sets and presets that are not removed.
fn listed_in(changes: &Changes<LibraryValue>) -> BTreeSet<u64> {
    let removed: BTreeSet<_> = changes.standing().filter(|value| value.is_removal()).map(FieldValue::subject).collect();
    changes.standing().map(FieldValue::subject).filter(|subject| !removed.contains(subject)).collect()
}

/// Refuses a folder that is no data folder, is too large, or has any line from a newer release.
fn check(source: &Path) -> Result<(), MergeError> {
    let unreadable = |problem: Problem| match problem.kind {
        ProblemKind::CannotRead(cause) if problem.path == source => MergeError::Unreadable(cause),
        _ => problem.into(),
    };
    let files = backup::data_files(source).map_err(unreadable)?;
    if files.is_empty() {
        return Err(MergeError::NotADataFolder);
    }
    let sizes = files.iter().filter_map(|(_, path)| fs::metadata(path).ok()).map(|file| file.len());
    if backup::is_too_much(files.len(), sizes.sum()) {
        return Err(MergeError::TooLarge);
    }
    for (_, path) in files.iter().filter(|(name, _)| name.ends_with(".ron") || name.ends_with(".spare")) {
        let is_newer = fs::File::open(path).and_then(|file| lines::has_newer(std::io::BufReader::new(file)));
        if is_newer.map_err(|error| ProblemKind::CannotRead(error.into()).at(path))? {
            return Err(MergeError::Newer);
        }
    }
    Ok(())
}
