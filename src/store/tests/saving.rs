//! A data folder that goes away or cannot be written, and the backups that are made meanwhile.

use super::computers::*;
use super::*;
use crate::classroom::{Answer, Pupil, PupilId, SchoolChange};

fn saved(content: Vec<u8>) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    file
}

fn attempt(id: u64) -> Attempt {
    crate::coach::tests::attempt("1234=10", "1+2+3+4", id, 0)
}

/// Returns what each write came to.
fn work(window: &mut Folder) -> [Result<(), Problem>; 3] {
    let renamed = SchoolChange::Kept(PupilId(3), Pupil { name: "Anne Lee".to_owned(), ..pupil(3) });
    [
        window.archive.change_contest(QUIZ, vec![marked(0, 1, Answer::Wrong)]),
        window.archive.school.change(vec![renamed]),
        window.profiles.journal(ProfileId(0)).add([attempt(2).into()]),
    ]
}

fn at_work(release: Release) -> (Computer, Folder) {
    let computer = Computer::with_class(release);
    Journal::new(computer.path()).add(attempt(1)).unwrap();
    let mut window = computer.window();
    window.contents();
    review(&mut window.profiles, ProfileId(0));
    window.archive.open_contest(QUIZ).unwrap().unwrap();
    (computer, window)
}

fn assert_has_the_work(computer: &Computer) {
    assert_eq!((computer.points(QUIZ)[0].1, &*computer.school().pupils[&PupilId(3)].name), (2, "Anne Lee"));
    assert_eq!(Journal::new(computer.path()).history().attempts, [attempt(1), attempt(2)]);
}

// Windows does not rename a folder that has an open file.
#[cfg(unix)]
#[test]
fn with_the_folder_away_nothing_goes_into_a_stub_no_backup_is_made_and_all_is_saved_once_it_is_back() {
    type Stand = fn(&Path);
    let nothing: Stand = |_| {};
    let empty_mount_point: Stand = |path| fs::create_dir(path).unwrap();
    let another_folder: Stand = |path| Journal::new(path).add(attempt(9)).unwrap();
    for stand_in_its_place in [nothing, empty_mount_point, another_folder] {
        let (computer, mut window) = at_work(Release::Format4);
        let away = tempdir().unwrap();
        fs::rename(computer.path(), away.path().join("data")).unwrap();
        stand_in_its_place(computer.path());
        let files = || computer.path().exists().then(|| files_in(computer.path()));
        let before = files();
        let gone = ProblemKind::FolderGone.at(computer.path());
        assert_eq!(work(&mut window), [(); 3].map(|()| Err(gone.clone())));
        assert_eq!(window.settings.save(&Settings::default(), &Settings::default()), Err(gone.clone()));
        assert_eq!((window.back_up(), files()), (Err(BackupError::Unread(gone.clone())), before));
        let ArchiveContents { school, problems, .. } = window.contents();
        assert_eq!((school.pupils.len(), problems), (4, vec![gone]));

        let rescue = saved(window.rescue().unwrap());
        let original = Computer::new("ORIGINAL", 0, 1);
        let new = Computer::new("NEW", 0, 2);
        copy_folder(&away.path().join("data"), original.path());
        for computer in [original, new] {
            computer.window().merge(rescue.path()).unwrap();
            assert_has_the_work(&computer);
        }
        fs::remove_dir_all(computer.path()).ok();
        fs::rename(away.path().join("data"), computer.path()).unwrap();
        window.flush().unwrap();
        assert_has_the_work(&computer);
    }
}

/// Permissions do not stop a test that runs as root, and a cap on the size of files does.
#[cfg(unix)]
#[test]
fn a_backup_of_a_folder_that_cannot_be_written_has_the_waiting_work() {
    use std::io::Write;
    if let Some(path) = std::env::var_os(super::accidents::VICTIM) {
        let mut window = Folder::new(path);
        window.archive.open_contest(QUIZ).unwrap().unwrap();
        assert!(work(&mut window).iter().all(Result::is_err) && window.flush_work().is_err());
        return std::io::stderr().write_all(&window.back_up().unwrap()).unwrap();
    }
    let computer = at_work(Release::Today).0;
    let capped = std::process::Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" cannot_be_written_has_the_waiting_work"])
        .arg(std::env::current_exe().unwrap())
        .env(super::accidents::VICTIM, computer.path())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&capped.stdout).contains("ok. 1 passed"), "{capped:?}");
    let new = Computer::new("NEW", 0, 1);
    assert!(!new.window().merge(saved(capped.stderr).path()).unwrap().has_damage);
    assert_has_the_work(&new);
    assert_eq!(computer.points(QUIZ)[0].1, 3);
}

#[test]
fn a_contest_that_cannot_be_locked_is_not_opened() {
    let computer = Computer::with_class(Release::Format4);
    fs::write(computer.path().join("locks"), "a file in its place").unwrap();
    assert!(matches!(computer.window().archive.open_contest(QUIZ).unwrap_err().kind, ProblemKind::CannotWrite(_)));
}

#[test]
fn a_contest_whose_files_vanish_while_it_is_open_is_not_begun_again_and_is_whole_in_a_backup() {
    let (computer, mut window) = at_work(Release::Today);
    fs::remove_dir_all(computer.path().join("contests")).unwrap();
    assert_eq!(work(&mut window).map(|written| written.is_ok()), [false, true, true]);
    let new = Computer::new("NEW", 0, 1);
    new.window().merge(saved(window.back_up().unwrap()).path()).unwrap();
    assert_has_the_work(&new);
}

#[test]
fn a_backup_of_nothing_or_with_a_file_that_cannot_be_read_fails() {
    let folder = tempdir().unwrap();
    assert_eq!(Folder::new(folder.path().join("new")).back_up(), Err(BackupError::Empty));
    let computer = Computer::with_class(Release::Today);
    fs::create_dir(computer.path().join("library.ron")).unwrap();
    assert!(matches!(computer.window().back_up(), Err(BackupError::Unread(_))));
}
