use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::{ATTEMPTS_V1, folder_with, review};
use crate::coach::tests::attempt;
use crate::coach::{AttemptId, JournalRecord, Source, Unfinished};
use crate::formats::*;
use crate::games::{Game, Size};
use crate::i18n::{Language, Words};
use crate::rules::Question;
use crate::store::*;

fn words() -> Words {
    Words::plain(Language::English)
}

fn names(files: &mut Profiles) -> Vec<String> {
    files.list(&mut Vec::new()).iter().map(|profile| profile.name(words())).collect()
}

fn import(files: &mut Profiles, content: impl AsRef<[u8]>) -> Result<Arrival, ArrivalError> {
    files.import(&folder_with("pupil.lekreo", content).path().join("pupil.lekreo"))
}

fn exported_v1() -> String {
    Profiles::new(folder_with("attempts.ron", ATTEMPTS_V1).path()).export(ProfileId(0), words()).unwrap()
}

#[test]
fn version_3_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3");
    assert_eq!(SettingsFile::new(&folder).read().unwrap().classics.hands, crate::practice::Targets::Contest);
    let review = review(&mut Profiles::new(&folder), ProfileId(0));
    let played: Vec<_> =
        review.attempts.iter().map(|one| (one.attempt.question.game(), one.attempt.scores())).collect();
    let games = [Game::Sequence, Game::Fours, Game::TwentyFour, Game::Countdown, Game::TwentyFour];
    assert_eq!(played, games.into_iter().zip([false, true, true, false, true]).collect::<Vec<_>>());
    let contents = Archive::new(&folder).read();
    let standings = crate::classroom::Scores::of(&contents.contests[0]).standings;
    assert_eq!((standings.iter().map(|team| team.points).collect(), contents.problems), (vec![1, 0, 0, 0], vec![]));
}

#[test]
fn version_2_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2");
    let mut files = Profiles::new(&folder);
    let settings = SettingsFile::new(&folder).read().unwrap();
    assert_eq!(names(&mut files), ["สมชาย", "Nok"]);
    assert_eq!(
        (files.list(&mut Vec::new())[1].id, settings.practice.band),
        (settings.profile, Some(crate::solver::Band::Hard))
    );
    let first = review(&mut files, ProfileId(0));
    let second = review(&mut files, settings.profile);
    assert_eq!(
        first.attempts.iter().map(|one| (one.attempt.id.0, one.is_starred)).collect::<Vec<_>>(),
        [(1, true), (3, false), (4, false), (5, false), (6, false)]
    );
    assert_eq!(first.best_sprints(Game::Level1, Size::Four).count(), 1);
    assert!(second.attempts[0].attempt.difficulty.is_some() && second.attempts[1].attempt.stars().is_some());
    assert_eq!(second.all_unfinished[0].question.goal(), 123_456_789_012_345_678);
    let elsewhere = tempdir().unwrap();
    let mut files = Profiles::new(elsewhere.path());
    let arrival = files.import(&folder.join("somchai.lekreo")).unwrap();
    assert_eq!(review(&mut files, arrival.profile.id).attempts, first.attempts);
    let contents = Archive::new(&folder).read();
    assert_eq!(
        (contents.problems, contents.library.presets[0].plan.band),
        (Vec::new(), Some(crate::solver::Band::Easy))
    );
}

#[test]
fn a_profile_goes_to_another_computer_and_back_and_importing_twice_adds_nothing() {
    let home = folder_with("attempts.ron", ATTEMPTS_V1);
    let school = tempdir().unwrap();
    super::Journal::new(school.path()).add(attempt("1234=10", "1+2+3+4", 99, 0)).unwrap();
    let mut at_home = Profiles::new(home.path());
    let mut at_school = Profiles::new(school.path());
    let [starred, deleted] = [0, 1].map(|place| review(&mut at_home, ProfileId(0)).attempts[place].attempt.id);
    at_home.journal(ProfileId(0)).add([JournalRecord::Star(starred), JournalRecord::Delete(deleted)]).unwrap();
    let file = at_home.export(ProfileId(0), words()).unwrap();

    let Arrival { profile, added, .. } = import(&mut at_school, &file).unwrap();
    assert_eq!((added, names(&mut at_school)), (5, vec!["My profile".to_owned(), "My profile (2)".to_owned()]));
    assert_eq!(review(&mut at_school, profile.id).attempts, review(&mut at_home, ProfileId(0)).attempts);
    assert_eq!(review(&mut at_school, ProfileId(0)).attempts.len(), 1);

    let older = attempt("1234=10", "1+2+3+4", 7, 0);
    at_school
        .journal(profile.id)
        .add([JournalRecord::Unstar(starred), JournalRecord::Restore(deleted), older.into()])
        .unwrap();
    let journal = school.path().join(format!("profiles/{:016x}.ron", profile.id.0));
    let before = fs::read(&journal).unwrap();
    assert_eq!((import(&mut at_school, &file).unwrap().added, fs::read(&journal).unwrap()), (0, before));

    let arrival = import(&mut at_home, at_school.export(profile.id, words()).unwrap()).unwrap();
    assert_eq!((arrival.profile.id, arrival.added, names(&mut at_home).len()), (ProfileId(0), 2, 1));
    assert_eq!(review(&mut at_home, ProfileId(0)).attempts[0].attempt.id, AttemptId(7));
    assert_eq!(review(&mut at_home, ProfileId(0)).attempts, review(&mut at_school, profile.id).attempts);
}

#[test]
fn a_profiles_file_is_read_as_notepad_saves_it_and_a_cut_one_says_so() {
    let file = exported_v1();
    let folder = tempdir().unwrap();
    let mut files = Profiles::new(folder.path());
    let cut = import(&mut files, &file[..file.len() - 40]).unwrap();
    let whole = import(&mut files, format!("\u{feff}\r\n{}", file.replace('\n', "\r\n\r\n"))).unwrap();
    assert_eq!([(cut.added, cut.damaged_lines), (whole.added, whole.damaged_lines)], [(5, 1), (1, 0)]);
}

#[test]
fn a_file_that_is_refused_changes_nothing() {
    let file = exported_v1();
    let folder = tempdir().unwrap();
    let mut files = Profiles::new(folder.path());
    for (content, error) in [
        (String::new(), ArrivalError::File(ProfileFileError::NotAProfile)),
        ("name,school\nA,B\n".to_owned(), ArrivalError::File(ProfileFileError::NotAProfile)),
        ("\n".repeat(10_000), ArrivalError::File(ProfileFileError::NotAProfile)),
        (ATTEMPTS_V1.to_owned(), ArrivalError::File(ProfileFileError::NotAProfile)),
        (format!("(version:99,record:Profile(origin:1))\n{file}"), ArrivalError::File(ProfileFileError::Newer)),
        (file + "(version:99,record:Other)\n", ArrivalError::File(ProfileFileError::Newer)),
    ] {
        assert_eq!(import(&mut files, content), Err(error));
    }
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(129 << 20).unwrap();
    assert_eq!(files.import(huge.path()), Err(ArrivalError::File(ProfileFileError::TooLarge)));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn names_differ_and_the_last_profile_stays() {
    let folder = tempdir().unwrap();
    let mut files = Profiles::new(folder.path());
    let first = [Profile::default()];
    let named = |typed: &str| Profile::random().named(typed, &first, words());
    let errors = [" \u{200b}", " MY  profile ", &"ก".repeat(61)].map(|typed| named(typed).unwrap_err());
    assert_eq!(errors, [ProfileNameError::Missing, ProfileNameError::Taken, ProfileNameError::TooLong]);
    let nok = named(" Nok\t").unwrap();
    for change in
        [ProfileChange::Named(nok.clone()), ProfileChange::Removed(ProfileId(0)), ProfileChange::Removed(nok.id)]
    {
        files.change(change).unwrap();
    }
    assert_eq!(names(&mut Profiles::new(folder.path())), ["Nok"]);
}

#[test]
fn a_journal_that_stays_open_follows_the_file_byte_by_byte() {
    let folder = tempdir().unwrap();
    let mut open = Profiles::new(folder.path());
    let path = folder.path().join("attempts.ron");
    let read = |files: &mut Profiles| {
        let mut problems = Vec::new();
        (files.journal(ProfileId(0)).ledger(&mut problems).review().attempts, problems)
    };
    let content = ["damage\n", ATTEMPTS_V1].concat();
    for length in (0..content.len()).step_by(13).chain([content.len() - 1, content.len(), 500]) {
        fs::write(&path, &content[..length]).unwrap();
        assert_eq!(read(&mut open), read(&mut Profiles::new(folder.path())), "{length}");
    }
}

#[test]
fn a_rename_from_an_older_list_keeps_the_origin_and_a_removed_profile_is_not_exported() {
    let folder = folder_with("attempts.ron", ATTEMPTS_V1);
    let mut files = Profiles::new(folder.path());
    let file = files.export(ProfileId(0), words()).unwrap();
    files.change(ProfileChange::Named(Profile::default().named("Ann", &[], words()).unwrap())).unwrap();
    assert_eq!((import(&mut files, file).unwrap().added, files.export(ProfileId(7), words()).is_err()), (0, true));
    assert_eq!(names(&mut files), ["Ann"]);
}

#[test]
fn an_import_that_cannot_be_saved_says_so_every_time_and_is_saved_when_it_can_be() {
    let folder = folder_with("data", "a file where the folder should be");
    let blocked = folder.path().join("data");
    let mut files = Profiles::new(&blocked);
    let file = exported_v1();
    assert!((0..3).all(|_| matches!(import(&mut files, &file), Err(ArrivalError::Unsaved(_)))));
    fs::remove_file(&blocked).unwrap();
    let profile = import(&mut files, &file).unwrap().profile;
    assert_eq!(review(&mut Profiles::new(&blocked), profile.id).attempts.len(), 6);
}

#[test]
fn an_imported_attempt_leaves_a_puzzle_that_is_under_way_here() {
    let attempt = include_str!("../../../tests/fixtures/v2/profiles/000000000000beef.ron").lines().nth(1).unwrap();
    let folder = tempdir().unwrap();
    let header = "(version:2,record:Profile(origin:5,name:\"Nok\"))\n";
    let mut files = Profiles::new(folder.path());
    let id = import(&mut files, header).unwrap().profile.id;
    let puzzle = Unfinished {
        question: Question::parse(Game::Split, "7 8 = 65").unwrap(),
        source: Source::Campaign,
        moves: "7*8".to_owned(),
        millis: 0,
        hints: Vec::new(),
    };
    files.journal(id).add([JournalRecord::Unfinished(puzzle.into())]).unwrap();
    assert_eq!(import(&mut files, [header, attempt].concat()).unwrap().added, 1);
    assert_eq!(review(&mut files, id).all_unfinished.len(), 1);
}
