//! A program that is killed, files that are cut or damaged, and a disk that fills up.

use std::io::{BufRead, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::classroom::{Answer, Contest, ContestPlan, Library, LibraryChange, Mark, Preset};
use crate::store::append::{Medium, append};

pub const CONTEST: ContestId = ContestId(0xc0ffee);
/// Tells a test that runs itself as another process where to save.
pub const VICTIM: &str = "LEKREO_TEST_VICTIM";

pub fn mark(number: u32) -> ContestChange {
    ContestChange::Marked { place: 0, entrant: EntrantId(number), mark: Some(Mark::from(Answer::Value(number.into()))) }
}

fn save_for_ever(folder: &Path, first: u32) -> ! {
    let mut journal = Journal::new(folder);
    let mut archive = Archive::new(folder);
    let mut settings = SettingsFile::new(folder);
    let sample = attempt(0);
    for number in first.. {
        journal.add(Attempt { id: AttemptId(number.into()), ..sample.clone() }).unwrap();
        archive.change_contest(CONTEST, vec![mark(number)]).unwrap();
        println!("\nsaved {number}");
        let changed = Settings { profile: ProfileId(number.into()), ..Settings::default() };
        settings.save(&Settings::default(), &changed).unwrap();
    }
    unreachable!("it is killed long before")
}

#[test]
fn two_hundred_kills_while_saving_lose_nothing_that_was_confirmed() {
    if let Some((first, folder)) = std::env::var(VICTIM).ok().as_deref().and_then(|order| order.split_once(' ')) {
        save_for_ever(Path::new(folder), first.parse().unwrap());
    }
    let folder = archive_with("0000000000c0ffee.ron", CONTEST_V1);
    let mut rng = StdRng::seed_from_u64(1);
    let mut confirmed = Vec::new();
    for life in 1..=200 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["two_hundred_kills", "--nocapture"])
            .env(VICTIM, format!("{} {}", life * 100_000, folder.path().display()))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        confirmed.push(saved.next().unwrap());
        std::thread::sleep(Duration::from_micros(rng.random_range(0..5_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        confirmed.extend(saved);
        assert!(SettingsFile::new(folder.path()).read().is_ok());
    }
    let history = Journal::new(folder.path()).history();
    let contents = Archive::new(folder.path()).read();
    for number in confirmed {
        assert!(history.attempts.iter().any(|attempt| attempt.id.0 == u64::from(number)), "attempt {number}");
        assert!(contents.contests[0].mark(0, EntrantId(number)).is_some(), "mark {number}");
    }
}

/// All that a folder holds.
pub type Content = (Vec<(Profile, Vec<JournalRecord>)>, Vec<Contest>, Library);

pub fn read_all(folder: &Path) -> (Content, Vec<Problem>) {
    let mut files = Profiles::new(folder);
    let ArchiveContents { contests, library, mut problems, .. } = Archive::new(folder).read();
    let with_records =
        |profile: Profile| (profile.clone(), files.journal(profile.id).ledger(&mut problems).records().collect());
    let profiles = Profiles::new(folder).list(&mut Vec::new()).into_iter().map(with_records).collect();
    files.list(&mut problems);
    ((profiles, contests, library), problems)
}

/// A folder that this release has written every kind of log into, and those logs.
pub fn written_folder() -> (TempDir, Vec<PathBuf>) {
    let folder = tempdir().unwrap();
    let old = archive_with("0000000000c0ffee.ron", CONTEST_V1);
    let mut files = Profiles::new(folder.path());
    let mut archive = Archive::new(folder.path());
    let changes = super::computers::old_records(&old.path().join("contests/0000000000c0ffee.ron"));
    archive.change_contest(CONTEST, changes).unwrap();
    let preset = Preset { name: "ป.6".to_owned(), plan: ContestPlan::standard(Level::Two) };
    archive.change_library(LibraryChange::Preset(preset)).unwrap();
    files.change(ProfileChange::Named(Profile::new(0xbeef))).unwrap();
    for (id, attempt) in [0, 0xbeef].into_iter().cycle().zip(history(ATTEMPTS_V1).attempts) {
        files.journal(ProfileId(id)).add([attempt.into()]).unwrap();
    }
    let logs = [
        "attempts.ron",
        "profiles.ron",
        "profiles/000000000000beef.ron",
        "library.ron",
        "contests/0000000000c0ffee.ron",
    ];
    let logs = logs.map(|name| folder.path().join(name)).into();
    (folder, logs)
}

#[test]
fn a_log_that_is_cut_or_corrupted_anywhere_loses_nothing_and_is_named() {
    let (folder, logs) = written_folder();
    let mut rng = StdRng::seed_from_u64(2);
    let (whole, problems) = read_all(folder.path());
    assert_eq!((whole.0.len(), whole.1.len(), problems), (2, 1, Vec::new()));
    for log in logs {
        let bytes = fs::read(&log).unwrap();
        let mut named = 0;
        for trial in 0..150 {
            let mut damaged = bytes.clone();
            let at = rng.random_range(0..bytes.len());
            match trial % 3 {
                0 => damaged.truncate(at),
                1 => damaged[at] ^= 1 << rng.random_range(0..8),
                _ => damaged[at..].iter_mut().take(512).for_each(|byte| *byte = 0),
            }
            fs::write(&log, &damaged).unwrap();
            let (content, problems) = read_all(folder.path());
            assert!(content == whole, "{log:?} {trial} at {at}: {problems:?}");
            assert!(problems.iter().all(|problem| problem.path == log) && fs::read(&log).unwrap() == damaged);
            named += usize::from(!problems.is_empty());
        }
        // The rest touched only a checksum or a line's end, and so spoilt no record.
        assert!(named >= 120, "{log:?}: {named}");
        fs::write(&log, bytes).unwrap();
    }
}

#[test]
fn a_log_that_is_cut_just_before_a_checksum_keeps_its_order() {
    let (folder, logs) = written_folder();
    let (whole, _) = read_all(folder.path());
    for log in logs {
        let text = fs::read_to_string(&log).unwrap();
        for (at, _) in text.match_indices(" // ") {
            fs::write(&log, &text[..at]).unwrap();
            assert!(read_all(folder.path()).0 == whole, "{log:?} at {at}");
        }
        fs::write(&log, text).unwrap();
    }
}

#[test]
fn saving_goes_on_and_nothing_is_lost_when_a_log_is_ahead_cut_or_gone() {
    let folder = folder_with("attempts.ron", ATTEMPTS_V1);
    let log = folder.path().join("attempts.ron");
    let count = ATTEMPTS_V1.lines().count();
    let add = |id| {
        Journal::new(folder.path()).add(attempt(id)).unwrap();
        let history = Journal::new(folder.path()).history();
        (history.attempts.len(), kinds(&history))
    };
    assert_eq!(add(1), (count + 1, vec![]));
    fs::write(&log, &ATTEMPTS_V1[..100]).unwrap();
    assert_eq!(add(2), (count + 2, vec![ProblemKind::ReadFromSpare]));
    fs::copy(log.with_added_extension("spare"), &log).unwrap();
    assert_eq!(add(3), (count + 3, vec![]));
    fs::remove_file(&log).unwrap();
    assert_eq!(Journal::new(folder.path()).history().attempts.len(), count + 3);
    assert_eq!(add(4), (count + 4, vec![ProblemKind::ReadFromSpare]));
    fs::remove_file(&log).and(fs::remove_file(log.with_added_extension("spare"))).unwrap();
    assert_eq!(add(5), (1, vec![]));
}

/// A cap on a file's size lets the cut log grow, but not its longer spare.
#[cfg(unix)]
#[test]
fn a_record_that_reaches_only_the_cut_log_is_read_after_those_of_the_spare() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        let mut journal = Journal::new(Path::new(&folder));
        let another = Attempt { id: AttemptId(99), ..journal.history().attempts.remove(0) };
        return journal.add(another).unwrap();
    }
    let folder = tempdir().unwrap();
    for id in 0..20 {
        Journal::new(folder.path()).add(attempt(id)).unwrap();
    }
    fs::write(folder.path().join("attempts.ron"), "").unwrap();
    let capped = Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 2; exec \"$0\" reaches_only_the_cut_log"])
        .arg(std::env::current_exe().unwrap())
        .env(VICTIM, folder.path())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&capped.stdout).contains("ok. 1 passed"), "{capped:?}");
    let ids: Vec<_> = Journal::new(folder.path()).history().attempts.iter().map(|attempt| attempt.id.0).collect();
    assert_eq!(ids, (0..20).chain([99]).collect::<Vec<_>>());
}

#[test]
fn every_log_that_is_damaged_or_gone_is_repaired_once_and_the_damaged_file_is_kept() {
    let (folder, logs) = written_folder();
    let (whole, _) = read_all(folder.path());
    for log in logs {
        let bytes = fs::read(&log).unwrap();
        let name = log.file_name().unwrap().to_str().unwrap();
        let damaged = [b"?", &bytes[1..]].concat();
        for number in 1..=2 {
            fs::write(&log, &damaged).unwrap();
            let kept_as = format!("{name}.damaged-{number}");
            assert_eq!(
                Folder::new(folder.path()).repair(),
                [ProblemKind::Repaired { kept_as: Some(kept_as.clone()) }.at(&log)]
            );
            assert!(fs::read(log.with_file_name(kept_as)).unwrap() == damaged && fs::read(&log).unwrap() == bytes);
        }
        fs::remove_file(&log).unwrap();
        assert!(read_all(folder.path()) == (whole.clone(), vec![ProblemKind::ReadFromSpare.at(&log)]));
        assert_eq!(Folder::new(folder.path()).repair(), [ProblemKind::Repaired { kept_as: None }.at(&log)]);
        assert!(
            Folder::new(folder.path()).repair().is_empty() && read_all(folder.path()) == (whole.clone(), Vec::new())
        );
    }
}

#[test]
fn a_log_and_its_spare_that_are_damaged_in_different_lines_make_a_whole() {
    let (folder, logs) = written_folder();
    let whole = read_all(folder.path()).0;
    let log = logs.last().unwrap();
    let text = fs::read_to_string(log).unwrap();
    for (path, line) in [(log.clone(), "Begun"), (log.with_added_extension("spare"), "Mark(")] {
        fs::write(path, text.replacen(line, "?", 1)).unwrap();
    }
    assert_eq!(Folder::new(folder.path()).repair().last(), Some(&ProblemKind::SpareDamagedToo.at(log)));
    assert!(fs::read_to_string(log).unwrap() == text && read_all(folder.path()) == (whole, Vec::new()));
}

#[test]
fn a_worksheet_with_a_damaged_first_line_and_no_spare_is_still_a_worksheet_in_either_format() {
    use super::computers::{Computer, QUIZ, Release};
    for release in [Release::Format4, Release::Today] {
        let computer = Computer::with_class(release);
        let whole = computer.contest(QUIZ);
        let log = computer.path().join("contests").join(contest_file::file_name(QUIZ));
        fs::write(&log, fs::read_to_string(&log).unwrap().replacen("Begun", "?", 1)).unwrap();
        fs::remove_file(log.with_added_extension("spare")).unwrap();
        let contests = Archive::new(computer.path()).read().contests;
        assert_eq!((contests[0].plan(), Scores::of(&contests[0])), (whole.plan(), Scores::of(&whole)));
    }
}

#[test]
fn a_contest_with_a_damaged_first_line_and_no_spare_opens_with_what_can_be_read() {
    let text = include_str!("../../../tests/cases/accidents/damaged-first-line.ron");
    let without_it = text.split_once('\n').unwrap().1;
    for (text, title, questions) in [(text, "Room 1", 20), (without_it, "a1abdf8f1ab12fb2", 50)] {
        let folder = archive_with("a1abdf8f1ab12fb2.ron", text);
        let ArchiveContents { contests, problems, .. } = Archive::new(folder.path()).read();
        assert_eq!(
            problems.iter().map(|problem| &problem.kind).collect::<Vec<_>>(),
            [&ProblemKind::DamagedHeader(contests[0].header.clone().into())]
        );
        assert_eq!(
            (contests[0].header.title.as_deref(), contests[0].plan().questions()),
            (Some(title), Some(questions))
        );
        let points: Vec<_> = Scores::of(&contests[0]).standings.iter().map(|team| team.points).collect();
        assert_eq!(points, [2, 0]);
    }
}

#[test]
fn settings_past_their_limits_are_named_and_take_their_defaults() {
    let folder = folder_with("settings.ron", include_str!("../../../tests/cases/accidents/settings-up-to-65535.ron"));
    let (settings, problem) = SettingsFile::new(folder.path()).load();
    let names = vec!["practice.limit_seconds", "classics.limit_seconds", "classics.up_to"];
    assert_eq!(problem.unwrap().kind, ProblemKind::SettingsOutOfRange(names));
    assert_eq!((settings.classics, settings.practice.limit_seconds), (Default::default(), Some(30)));
    assert_eq!(settings.practice.level, Level::Three);
}

#[test]
fn settings_that_were_refused_are_written_with_the_next_try() {
    let folder = tempdir().unwrap();
    let start = Settings::default();
    let mut file = SettingsFile::new(folder.path());
    let obstacle = folder.path().join("settings.lock");
    let dark = Settings { theme: Some(Theme::Dark), ..start };
    let dark_and_thai = Settings { language: Some(Language::Thai), ..dark };
    fs::create_dir(&obstacle).unwrap();
    assert!(file.save(&start, &dark).is_err() && file.save(&dark, &dark_and_thai).is_err());
    fs::remove_dir(&obstacle).unwrap();
    assert_eq!((file.flush(), file.load()), (Ok(()), (dark_and_thai, None)));
}

#[test]
fn settings_that_are_cut_or_corrupted_anywhere_are_read_or_named_and_left_alone() {
    let bytes = include_bytes!("../../../tests/fixtures/v3/settings.ron");
    for at in (0..bytes.len()).step_by(5) {
        for damaged in [bytes[..at].to_vec(), [&bytes[..at], b"\0", &bytes[at + 1..]].concat()] {
            let folder = folder_with("settings.ron", &damaged);
            let saved = SettingsFile::new(folder.path()).save(&Settings::default(), &Settings::default());
            assert_eq!(saved.unwrap_err().kind, ProblemKind::DamagedSettings);
            assert_eq!(fs::read(folder.path().join("settings.ron")).unwrap(), damaged);
        }
    }
}

struct SmallDisk {
    file: Cursor<Vec<u8>>,
    room: usize,
}

impl Read for SmallDisk {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl Seek for SmallDisk {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }
}

impl Write for SmallDisk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.room.saturating_sub(self.file.get_ref().len()).min(bytes.len()) {
            0 => Err(io::ErrorKind::StorageFull.into()),
            fitting => self.file.write(&bytes[..fitting]),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Medium for SmallDisk {
    fn cut_to(&mut self, length: u64) -> io::Result<()> {
        self.file.get_mut().truncate(length as usize);
        Ok(())
    }

    fn make_lasting(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_disk_that_fills_up_at_any_byte_leaves_the_file_as_it_was_and_is_named() {
    let (old, new) = ATTEMPTS_V1.split_at(ATTEMPTS_V1.find('\n').unwrap() + 1);
    for room in old.len()..ATTEMPTS_V1.len() {
        let mut disk = SmallDisk { file: Cursor::new(old.into()), room };
        let error = append(&mut disk, new).unwrap_err();
        assert_eq!((disk.file.get_ref().as_slice(), error.kind()), (old.as_bytes(), io::ErrorKind::StorageFull));
        disk.room = usize::MAX;
        append(&mut disk, new).unwrap();
        assert_eq!(disk.file.into_inner(), ATTEMPTS_V1.as_bytes());
    }
    let problem = ProblemKind::CannotWrite(IoFailure::Full).at(Path::new("data"));
    assert!(problem.message(Words::plain(Language::English)).contains("the disk is full"));
}

#[test]
fn marks_that_could_not_be_written_are_written_once_the_folder_is_back() {
    let folder = archive_with("0000000000c0ffee.ron", CONTEST_V1);
    let contests = folder.path().join("contests");
    let away = folder.path().join("away");
    let mut archive = Archive::new(folder.path());
    archive.open_contest(CONTEST).unwrap();
    fs::rename(&contests, &away).and_then(|()| fs::write(&contests, "a file in its place")).unwrap();
    assert!(archive.change_contest(CONTEST, vec![mark(7)]).is_err() && archive.flush().is_err());
    fs::remove_file(&contests).and_then(|()| fs::rename(&away, &contests)).unwrap();
    archive.flush().unwrap();
    assert!(Archive::new(folder.path()).read().contests[0].mark(0, EntrantId(7)).is_some());
}
