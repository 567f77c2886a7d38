mod accidents;
mod backups;
pub mod computers;
mod erasing;
mod format_4;
mod merging;
mod owners;
mod played;
mod profiles;
mod saving;

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::classroom::{ContestChange, ContestId, EntrantId, Medal, Scores};
use crate::coach::{Attempt, AttemptId, JournalRecord, Outcome, Review, Statistics, Timing};
use crate::formats::*;
use crate::games::Level;
use crate::i18n::{IoFailure, Language, Words};
use crate::practice::Options;
pub use backups::back_up;
pub use erasing::with_traces;
pub use merging::with_copy;

const ATTEMPTS_V1: &str = include_str!("../../../tests/fixtures/v1/attempts.ron");
const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/v1/settings.ron");
const CONTEST_V1: &str = include_str!("../../../tests/fixtures/v1/contests/0000000000c0ffee.ron");
const LIBRARY_V1: &str = include_str!("../../../tests/fixtures/v1/library.ron");

#[derive(Debug, PartialEq)]
pub struct History {
    pub attempts: Vec<Attempt>,
    pub problems: Vec<Problem>,
}

/// The first profile's journal, for tests that are about attempts alone.
pub struct Journal(Profiles);

impl Journal {
    pub fn new(folder: &Path) -> Self {
        Self(Profiles::new(folder))
    }

    pub fn add(&mut self, attempt: Attempt) -> Result<(), Problem> {
        self.0.journal(ProfileId::default()).add([attempt.into()])
    }

    pub fn history(&mut self) -> History {
        let mut problems = Vec::new();
        let records = self.0.journal(ProfileId::default()).ledger(&mut problems).records();
        let attempts = records
            .filter_map(|record| if let JournalRecord::Attempt(attempt) = record { Some(*attempt) } else { None });
        History { attempts: attempts.collect(), problems }
    }
}

fn review(files: &mut Profiles, id: ProfileId) -> Review {
    let mut problems = Vec::new();
    let review = files.journal(id).ledger(&mut problems).review();
    assert_eq!(problems, []);
    review
}

fn folder_with(name: &str, content: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    folder
}

fn history(content: impl AsRef<[u8]>) -> History {
    Journal::new(folder_with("attempts.ron", content).path()).history()
}

fn attempt(id: u64) -> Attempt {
    Attempt { id: AttemptId(id), ..history(ATTEMPTS_V1).attempts.remove(0) }
}

fn kinds(history: &History) -> Vec<ProblemKind> {
    history.problems.iter().map(|problem| problem.kind.clone()).collect()
}

#[test]
fn version_1_opens_whole() {
    let History { attempts, problems } = history(ATTEMPTS_V1);
    assert_eq!((attempts.len(), problems), (ATTEMPTS_V1.lines().count(), Vec::new()));
    assert_eq!((attempts[0].answer.as_deref(), attempts[0].outcome), (Some("(3+4)^2+1"), Outcome::Exact));
    assert!(attempts.windows(2).any(|pair| pair[1].timing == Timing::Late { after: pair[0].id }));
    assert_eq!(
        Statistics::of(&crate::coach::tests::review(attempts).attempts, crate::coach::Scope::AllLevels).groups.len(),
        3
    );

    let settings = SettingsFile::new(folder_with("settings.ron", SETTINGS_V1).path()).read().unwrap();
    assert_eq!((settings.language, settings.practice.level), (Some(Language::Thai), Level::Three));
}

#[test]
fn a_journal_saved_by_notepad_reads_the_same() {
    let saved = format!("\u{feff}{}\r\n", ATTEMPTS_V1.replace('\n', "\r\n\r\n"));
    assert_eq!(history(saved), history(ATTEMPTS_V1));
}

#[test]
fn a_line_torn_anywhere_loses_that_line_only() {
    let whole = history(ATTEMPTS_V1).attempts;
    let extra = attempt(1);
    let last_line = ATTEMPTS_V1.trim_end().rfind('\n').unwrap() + 1;
    for cut in (last_line + 1..ATTEMPTS_V1.len() - 1).step_by(17) {
        let folder = folder_with("attempts.ron", &ATTEMPTS_V1[..cut]);
        Journal::new(folder.path()).add(extra.clone()).unwrap();
        let history = Journal::new(folder.path()).history();
        assert_eq!(history.attempts, [&whole[..whole.len() - 1], std::slice::from_ref(&extra)].concat());
        assert_eq!(kinds(&history), [ProblemKind::DamagedLines(1)]);
    }
}

#[test]
fn damaged_and_newer_lines_are_counted_and_kept() {
    let newer = b"(version:99,record:Star((id:5,colour:Gold)))\n";
    let content = [b"\xff\xfe\x00\n", &newer[..], &[b'('; 100_000], b"\n", ATTEMPTS_V1.as_bytes()].concat();
    let folder = folder_with("attempts.ron", &content);
    let mut journal = Journal::new(folder.path());
    journal.add(attempt(1)).unwrap();
    assert!(fs::read(folder.path().join("attempts.ron")).unwrap().starts_with(&content));
    assert_eq!(journal.history().attempts.len(), ATTEMPTS_V1.lines().count() + 1);
    assert_eq!(kinds(&journal.history()), [ProblemKind::DamagedLines(2), ProblemKind::NewerLines(1)]);
}

#[test]
fn two_writers_lose_no_attempt() {
    let folder = tempdir().unwrap();
    let sample = attempt(0);
    std::thread::scope(|scope| {
        for writer in 0..2 {
            let mut journal = Journal::new(folder.path());
            let sample = &sample;
            scope.spawn(move || {
                (0..40).for_each(|n| journal.add(Attempt { id: AttemptId(2 * n + writer), ..sample.clone() }).unwrap())
            });
        }
    });
    let history = Journal::new(folder.path()).history();
    assert_eq!((history.attempts.len(), history.problems), (80, Vec::new()));
}

#[test]
fn an_attempt_that_cannot_be_written_is_kept_and_written_with_the_next() {
    let folder = folder_with("data", "a file where the folder should be");
    let blocked = folder.path().join("data");
    let mut journal = Journal::new(&blocked);
    assert!(matches!(journal.add(attempt(1)), Err(Problem { kind: ProblemKind::CannotWrite(_), .. })));
    assert_eq!(journal.history().attempts, [attempt(1)]);
    fs::remove_file(&blocked).unwrap();
    journal.add(attempt(2)).unwrap();
    assert_eq!(Journal::new(&blocked).history().attempts, [attempt(1), attempt(2)]);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = tempdir().unwrap();
    let start = Settings::default();
    let mut file = SettingsFile::new(folder.path());
    let practice = Options { limit_seconds: None, ..start.practice };
    file.save(&start, &Settings { theme: Some(Theme::Dark), ..start }).unwrap();
    file.save(&start, &Settings { practice, ..start }).unwrap();
    assert_eq!(file.read(), Ok(Settings { theme: Some(Theme::Dark), practice, ..start }));
}

#[test]
fn damaged_or_newer_settings_are_never_overwritten() {
    let newer = SETTINGS_V1.replace("version: 1", "version: 99");
    for (content, kind) in [(&SETTINGS_V1[..40], ProblemKind::DamagedSettings), (&newer, ProblemKind::NewerSettings)] {
        let folder = folder_with("settings.ron", content);
        let changed = Settings { has_seen_welcome: true, ..Settings::default() };
        assert_eq!(SettingsFile::new(folder.path()).save(&Settings::default(), &changed).unwrap_err().kind, kind);
        assert_eq!(fs::read_to_string(folder.path().join("settings.ron")).unwrap(), content);
    }
}

fn archive_with(name: &str, contest: &str) -> TempDir {
    let folder = folder_with("library.ron", LIBRARY_V1);
    fs::create_dir(folder.path().join("contests")).unwrap();
    fs::write(folder.path().join("contests").join(name), contest).unwrap();
    folder
}

#[test]
fn a_teachers_files_of_version_1_open_whole() {
    let contents = Archive::new(archive_with("0000000000c0ffee.ron", CONTEST_V1).path()).read();
    assert_eq!(contents.problems, []);
    let [contest] = &contents.contests[..] else { panic!("{:?}", contents.contests) };
    assert_eq!(contest.entrants()[&EntrantId(1)].name, "สมชาย ใจดี");
    let standings = Scores::of(contest).standings;
    let rows: Vec<_> = standings.iter().map(|row| (row.entrant.0, row.points, row.medal)).collect();
    assert_eq!(rows, [(2, 4, Some(Medal::Gold)), (1, 4, Some(Medal::Gold)), (3, 0, None)]);
    let sets = contents.library.sets;
    let presets = contents.library.presets;
    assert_eq!(
        sets.iter().map(|set| (set.questions.len(), set.code.is_some())).collect::<Vec<_>>(),
        [(3, true), (2, false)]
    );
    assert_eq!(
        presets.iter().map(|preset| (&*preset.name, preset.plan.questions())).collect::<Vec<_>>(),
        [("ป.6", Some(50))]
    );
}

#[test]
fn a_renamed_contest_is_named_as_a_problem_and_a_removed_one_keeps_its_lines() {
    let contents = Archive::new(archive_with("copy.ron", CONTEST_V1).path()).read();
    assert_eq!(contents.contests, []);
    assert_eq!(contents.problems[0].kind, ProblemKind::Renamed("0000000000c0ffee.ron".to_owned()));

    let folder = archive_with("0000000000c0ffee.ron", CONTEST_V1);
    Archive::new(folder.path()).change_contest(ContestId(0xc0ffee), vec![ContestChange::Removed]).unwrap();
    assert_eq!(Archive::new(folder.path()).read().contests, []);
    assert!(fs::read_to_string(folder.path().join("contests/0000000000c0ffee.ron")).unwrap().starts_with(CONTEST_V1));
}

#[test]
fn a_folder_beside_the_program_makes_it_portable() {
    let stick = tempdir().unwrap();
    let program = stick.path().join("โรงเรียน").join("lekreo.exe");
    assert_eq!(portable_folder(&program), None);
    fs::create_dir_all(stick.path().join("โรงเรียน/lekreo-data")).unwrap();
    assert_eq!(portable_folder(&program), Some(stick.path().join("โรงเรียน/lekreo-data")));
}
