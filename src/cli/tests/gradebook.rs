//! `lekreo-cli gradebook`, on a folder that the window has left.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::run_on_folder;

const FOLDER: &str = "tests/fixtures/played/v4";
const WORKSHEET: &str = "contests/c6592a871b761d32.ron";

/// The exit status, stdout and stderr.
fn gradebook(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let run = run_on_folder(folder, &[&["gradebook"], arguments].concat());
    (run.status, run.out, run.err)
}

/// The number, the average, and the points and the most of the one work.
fn figures(folder: &Path) -> Value {
    let (_, out, _) = gradebook(folder, &["--json", "--class", "4/1"]);
    let lines = out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines
        .map(|line| json!([line["number"], line["average"], line["works"][0]["points"], line["works"][0]["out_of"]]))
        .collect()
}

#[test]
fn each_pupil_has_a_line_in_json_and_in_text() {
    assert_eq!(figures(FOLDER.as_ref()), json!([[1, 89.47, 17, 19], [2, null, null, 19], [4, 10.52, 2, 19]]));
    let (status, out, _) = gradebook(FOLDER.as_ref(), &["--class", " 4/1"]);
    let table =
        "No.\tName\tAverage\tTest 1 (15 Dec)\n1\tPupil 1\t89%\t17/19\n2\tPupil 2\t\tAbsent\n4\tPupil 4\t10%\t2/19\n";
    assert_eq!((status, out.as_str()), (0, table));
}

#[test]
fn a_paper_that_is_part_marked_has_no_points_and_the_folder_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let contests = folder.path().join("contests");
    fs::create_dir(&contests).unwrap();
    fs::copy(Path::new(FOLDER).join("school.ron"), folder.path().join("school.ron")).unwrap();
    let log = fs::read_to_string(Path::new(FOLDER).join(WORKSHEET)).unwrap();
    let begun: String =
        log.split_inclusive('\n').take_while(|line| !line.contains("Marked(place:5,entrant:4")).collect();
    fs::write(folder.path().join(WORKSHEET), &begun).unwrap();
    assert_eq!(figures(folder.path()), json!([[1, 89.47, 17, 19], [2, null, null, 19], [4, null, null, 19]]));
    assert_eq!([folder.path(), &contests].map(|path| path.read_dir().unwrap().count()), [2, 1]);
    assert_eq!(fs::read_to_string(folder.path().join(WORKSHEET)).unwrap(), begun);
}

#[test]
fn an_unknown_class_and_a_missing_folder_are_named() {
    let empty = tempfile::tempdir().unwrap();
    for (folder, message) in [
        (Path::new(FOLDER), "There is no class \"4/2\". The classes are: 4/1"),
        (empty.path(), "There are no classes in"),
        (&empty.path().join("gone"), "not found"),
    ] {
        let (status, out, err) = gradebook(folder, &["--json", "--class", "4/2"]);
        assert!(status == 2 && out.is_empty() && err.contains(message), "{err}");
    }
    assert_eq!(empty.path().read_dir().unwrap().count(), 0);
}
