//! Backing a folder up, and restoring into an empty folder, the same one and somebody else's.

use std::io::Write;

use super::accidents::{CONTEST, mark, read_all, written_folder};
use super::*;
use crate::coach::{Asking, FactTry};

pub fn back_up(folder: &Path) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, Folder::new(folder).back_up().unwrap()).unwrap();
    file
}

/// The counts of new attempts, of new or changed contests, and of sets.
fn restore(folder: &Path, backup: impl AsRef<Path>) -> Result<[usize; 3], MergeError> {
    let merged = Folder::new(folder).merge(backup.as_ref())?;
    assert!(!merged.has_damage);
    Ok([merged.attempts, merged.new_contests + merged.changed_contests, merged.sets])
}

fn zip_of(files: &[(&str, &str)]) -> tempfile::NamedTempFile {
    let mut zip = zip::ZipWriter::new(tempfile::NamedTempFile::new().unwrap());
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap()
}

#[test]
fn a_folder_of_every_version_comes_back_whole_on_a_new_computer_and_only_once() {
    for (version, contests) in (1..).zip::<[usize; VERSION as usize]>([1, 1, 1, 2, 3]) {
        let played = super::played::played(version);
        let new = tempdir().unwrap();
        let backup = back_up(&played);
        assert_eq!(restore(new.path(), &backup).unwrap()[1..], [contests, 1]);
        assert_eq!(read_all(new.path()), read_all(&played), "version {version}");
        let [there, here] = [&played, new.path()].map(|folder| Archive::new(folder).read());
        assert_eq!((here.school, here.pictures), (there.school, there.pictures));
        assert_eq!(restore(new.path(), &backup), Ok([0; 3]));
    }
}

#[test]
fn newer_work_stays_and_what_was_removed_comes_back_when_it_is_asked_for() {
    let (folder, _) = written_folder();
    let mut archive = Archive::new(folder.path());
    let folder = folder.path();
    let older = back_up(folder);
    archive.change_contest(CONTEST, vec![mark(7)]).unwrap();
    Journal::new(folder).add(attempt(1)).unwrap();
    let newer = back_up(folder);
    let now = read_all(folder);
    assert_eq!((restore(folder, &older), read_all(folder)), (Ok([0; 3]), now.clone()));

    let other = tempdir().unwrap();
    restore(other.path(), &older).unwrap();
    assert_eq!((restore(other.path(), &newer), read_all(other.path()).0.1), (Ok([1, 1, 0]), now.0.1.clone()));
    Archive::new(other.path()).change_contest(CONTEST, vec![mark(8)]).unwrap();
    archive.change_contest(CONTEST, vec![mark(9)]).unwrap();
    assert_eq!(restore(other.path(), back_up(folder)), Ok([0, 1, 0]));
    let marked =
        |id| read_all(other.path()).0.1.iter().filter(|contest| contest.mark(0, EntrantId(id)).is_some()).count();
    assert_eq!([7, 8, 9].map(marked), [1, 1, 1]);

    archive.change_contest(CONTEST, vec![ContestChange::Removed]).unwrap();
    Profiles::new(folder).change(ProfileChange::Removed(ProfileId(0xbeef))).unwrap();
    let mut merged = Folder::new(folder).merge(newer.path()).unwrap();
    assert_eq!((merged.removed.len(), read_all(folder).0.0.len(), read_all(folder).0.1.len()), (2, 1, 0));
    Folder::new(folder).bring_back(&mut merged).unwrap();
    assert_eq!(Folder::new(folder).merge(newer.path()).unwrap().removed, []);
    let ((profiles, contests, _), _) = read_all(folder);
    assert_eq!((profiles[1].1.len(), Scores::of(&contests[0])), (now.0.0[1].1.len(), Scores::of(&now.0.1[0])));
}

#[test]
fn another_pupils_first_profile_is_not_mixed_with_the_one_here() {
    let [here, there] = [1, 2].map(|id| {
        let folder = tempdir().unwrap();
        Journal::new(folder.path()).add(attempt(id)).unwrap();
        folder
    });
    let backup = back_up(there.path());
    assert_eq!([restore(here.path(), &backup), restore(here.path(), &backup)], [Ok([1, 0, 0]), Ok([0; 3])]);
    let profiles = read_all(here.path()).0.0;
    let records: Vec<_> = profiles.into_iter().map(|(_, records)| records).collect();
    assert_eq!(records, [[attempt(1).into()], [attempt(2).into()]]);
}

#[test]
fn a_pupil_who_only_learnt_facts_is_known_in_a_backup() {
    let [here, there] = [1, 2].map(|id| {
        let folder = tempdir().unwrap();
        let Attempt { id, at, .. } = attempt(id);
        let fact = "6!".to_string();
        let asking = Asking::Value;
        let one = FactTry { id, at, utc_offset_seconds: 0, fact, asking, millis: 900, is_right: true };
        Profiles::new(folder.path()).journal(ProfileId::default()).add([JournalRecord::FactTry(one)]).unwrap();
        folder
    });
    let profiles_after = |from: &TempDir| {
        restore(here.path(), back_up(from.path())).unwrap();
        read_all(here.path()).0.0.len()
    };
    assert_eq!([&here, &there, &there].map(profiles_after), [1, 2, 2]);
}

#[test]
fn settings_are_taken_from_a_backup_only_where_none_were_chosen_here() {
    let there = tempdir().unwrap();
    let here = tempdir().unwrap();
    let start = Settings::default();
    let theirs = Settings { theme: Some(Theme::Dark), language: Some(Language::Thai), profile: ProfileId(5), ..start };
    SettingsFile::new(there.path()).save(&start, &theirs).unwrap();
    let restored = Folder::new(here.path()).merge(back_up(there.path()).path());
    let own = Settings { theme: Some(Theme::Light), ..start };
    assert_eq!(restored.unwrap().settings_beside(&own), Settings { language: Some(Language::Thai), ..own });
}

#[test]
fn a_folder_zipped_by_hand_is_taken_and_any_other_file_adds_nothing() {
    let folder = tempdir().unwrap();
    let newer = format!("{ATTEMPTS_V1}(version:99,record:Gold)\n");
    assert_eq!(restore(folder.path(), zip_of(&[("attempts.ron", &newer)])), Err(MergeError::Newer));
    let strays = zip_of(&[("../attempts.ron", ATTEMPTS_V1), ("notes.txt", "")]);
    assert_eq!(restore(folder.path(), strays), Err(MergeError::NotABackup));
    assert_eq!(restore(folder.path(), folder_with("a.zip", "text").path().join("a.zip")), Err(MergeError::NotABackup));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    let by_hand = zip_of(&[("data/attempts.ron", ATTEMPTS_V1), ("data/contests/0000000000c0ffee.ron", CONTEST_V1)]);
    assert_eq!(restore(folder.path(), by_hand), Ok([ATTEMPTS_V1.lines().count(), 1, 0]));
}

#[test]
fn a_contest_that_cannot_be_read_here_stops_the_restore_and_is_named() {
    let there = written_folder().0;
    let here = tempdir().unwrap();
    fs::create_dir_all(here.path().join("contests/0000000000c0ffee.ron")).unwrap();
    let refusal = restore(here.path(), back_up(there.path()));
    assert!(matches!(refusal, Err(MergeError::Stopped(Problem { kind: ProblemKind::CannotRead(_), .. }))));
}

#[test]
fn the_backup_that_the_first_program_with_backups_made_is_restored_whole() {
    let played = super::played::played(3);
    let new = tempdir().unwrap();
    assert_eq!(restore(new.path(), played.with_file_name("v3-backup.zip")), Ok([4, 1, 1]));
    assert_eq!(read_all(new.path()), read_all(&played));
}
