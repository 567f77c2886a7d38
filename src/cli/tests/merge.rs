//! `lekreo-cli merge` and `inspect`, run as programs on copies of a folder that an older release left.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::run_on_folder;

const WORKSHEET: &str = "contests/c6592a871b761d32.ron";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/played").join(name)
}

/// The exit status, and all that was printed.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let run = run_on_folder(folder, arguments);
    (run.status, run.out + &run.err)
}

fn merge(folder: &Path, source: &Path) -> String {
    let (status, printed) = run(folder, &["merge", source.to_str().unwrap()]);
    assert_eq!(status, 0, "{printed}");
    printed
}

fn inspect(folder: &Path) -> Value {
    serde_json::from_str(&run(folder, &["inspect", "--json"]).1).unwrap()
}

/// The school and its worksheet, after format 4 has added these records to the worksheet.
fn folder_with(records: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("contests")).unwrap();
    fs::copy(fixture("v4/school.ron"), folder.path().join("school.ron")).unwrap();
    let added: String = records.iter().map(|record| format!("(version:4,record:{record})\n")).collect();
    fs::write(folder.path().join(WORKSHEET), fs::read_to_string(fixture("v4").join(WORKSHEET)).unwrap() + &added)
        .unwrap();
    folder
}

#[test]
fn a_folder_a_backup_and_a_profiles_file_each_say_what_came_in_and_come_in_once() {
    let folder = tempdir().unwrap();
    let new = folder.path().join("new");
    let printed = merge(&new, &fixture("v4"));
    assert!(printed.starts_with("Came in: 2 new contests or worksheets · 3 new pupils · 1 question set"), "{printed}");
    assert_eq!(
        (inspect(&new), &inspect(&new)["classes"]),
        (inspect(&fixture("v4")), &json!([{ "name": "4/1", "pupils": 3 }]))
    );
    assert_eq!(
        [fixture("v4"), fixture("v3-backup.zip")].map(|source| merge(&new, &source)),
        ["Nothing new came in.\n"; 2]
    );
    assert!(merge(&new, &fixture("v4/exported.lekreo")).starts_with("Nothing new"));
    assert_eq!(inspect(&new), inspect(&fixture("v4")));
}

#[test]
fn an_absent_entrant_does_not_shift_the_points_of_the_others() {
    let worksheet = &inspect(&fixture("v4"))["contests"][0];
    assert_eq!((&worksheet["entrants"][3], &worksheet["points"]), (&json!("Pupil 4"), &json!([17, 0, 11, 2])));
}

#[test]
fn a_clash_is_printed_with_both_marks_and_is_a_problem_until_it_is_settled() {
    let mark = |answer| format!("Marked(place:0,entrant:1,mark:Some((answer:{answer},ruling:None)))");
    let [here, there] = ["Wrong", "Value(24)"].map(|answer| folder_with(&[&mark(answer)]));
    let printed = merge(here.path(), there.path());
    let has = |text| printed.contains(text);
    assert!(has("1 Pupil 1 · Test 1 · Question 1: two computers differ.") && has("Wrong") && has("24"), "{printed}");
    merge(there.path(), here.path());
    let report = inspect(here.path());
    assert_eq!((report["contests"].as_array().unwrap().len(), report["problems"].as_array().unwrap().len()), (1, 1));
    assert_eq!(report, inspect(there.path()));
}

#[test]
fn a_removed_worksheet_comes_back_only_when_it_is_asked_for() {
    let here = folder_with(&["Removed"]);
    let there = folder_with(&[]);
    assert!(
        merge(here.path(), there.path()).contains("not listed here: Test 1. To list them again, add --bring-back.")
    );
    assert_eq!(inspect(here.path())["contests"], json!([]));
    assert!(
        run(here.path(), &["merge", "--bring-back", there.path().to_str().unwrap()]).1.contains("brought back: Test 1")
    );
    assert_eq!(inspect(here.path()), inspect(there.path()));
}

#[test]
fn a_source_that_is_refused_is_named_and_adds_nothing() {
    let folder = tempdir().unwrap();
    let newer = folder_with(&[]);
    fs::write(newer.path().join("library.ron"), "(version: 6, change: Other)\n").unwrap();
    let new = folder.path().join("new");
    for (source, cause) in [
        (folder.path().join("missing.zip"), "not found"),
        (folder.path().to_owned(), "holds no Lekreo data"),
        (fixture("v4/school.ron"), "is not a Lekreo backup"),
        (newer.path().to_owned(), "newer Lekreo"),
    ] {
        let (status, printed) = run(&new, &["merge", source.to_str().unwrap()]);
        assert!(status == 2 && printed.contains(cause) && !new.exists(), "{printed}");
    }
}
