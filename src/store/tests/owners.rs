//! A contest has one owner at a time.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::accidents::{CONTEST, VICTIM, mark};
use super::*;

fn is_refused(archive: &mut Archive) -> bool {
    match archive.open_contest(CONTEST) {
        Err(Problem { kind: ProblemKind::OpenElsewhere(owner), .. }) => owner.unwrap().is_this_computer(),
        opened => opened.unwrap().is_none(),
    }
}

#[test]
fn a_second_window_is_refused_and_then_reads_what_the_first_has_written() {
    let folder = archive_with("0000000000c0ffee.ron", CONTEST_V1);
    let [mut first, mut second] = [(); 2].map(|()| Archive::new(folder.path()));
    assert_eq!(second.read().contests.len(), 1);
    assert!(!is_refused(&mut first) && is_refused(&mut second));
    first.change_contest(CONTEST, vec![mark(7)]).unwrap();
    assert!(is_refused(&mut second));
    first.close_contest(CONTEST).unwrap();
    assert!(second.open_contest(CONTEST).unwrap().unwrap().mark(0, EntrantId(7)).is_some());
    assert!(is_refused(&mut first));
}

#[test]
fn a_contest_stays_locked_until_its_last_marks_are_written() {
    let folder = archive_with("0000000000c0ffee.ron", CONTEST_V1);
    let contests = folder.path().join("contests");
    let away = folder.path().join("away");
    let [mut first, mut second] = [(); 2].map(|()| Archive::new(folder.path()));
    assert!(!is_refused(&mut first));
    fs::rename(&contests, &away).and_then(|()| fs::write(&contests, "a file in its place")).unwrap();
    assert!(first.change_contest(CONTEST, vec![mark(7)]).is_err() && first.close_contest(CONTEST).is_err());
    fs::remove_file(&contests).and_then(|()| fs::rename(&away, &contests)).unwrap();
    assert!(is_refused(&mut second));
    first.flush().unwrap();
    assert!(second.open_contest(CONTEST).unwrap().unwrap().mark(0, EntrantId(7)).is_some());
}

#[test]
fn the_lock_dies_with_its_process() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        let mut archive = Archive::new(Path::new(&folder));
        println!("\nrefused: {}", is_refused(&mut archive));
        return drop(std::io::stdin().read_line(&mut String::new()));
    }
    let folder = archive_with("0000000000c0ffee.ron", CONTEST_V1);
    let mut owner = Command::new(std::env::current_exe().unwrap())
        .args(["the_lock_dies", "--nocapture"])
        .env(VICTIM, folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    assert!(BufReader::new(owner.stdout.take().unwrap()).lines().any(|line| line.unwrap() == "refused: false"));
    let mut archive = Archive::new(folder.path());
    assert!(is_refused(&mut archive));
    owner.kill().unwrap();
    owner.wait().unwrap();
    assert!(!is_refused(&mut archive));
}
