//! Where `--out` goes, and what a failure leaves there.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{AS_THE_PROGRAM, Run};

/// `"$@"` in the script is `lekreo-cli`.
fn shell(folder: &Path, script: &str) -> Run {
    let mut command = Command::new("sh");
    command.args(["-c", script, "sh"]).arg(std::env::current_exe().unwrap()).args(AS_THE_PROGRAM);
    Run::of(command.current_dir(folder))
}

#[test]
fn a_file_that_cannot_be_written_whole_leaves_the_old_one() {
    for call in ["census --game 24", "sheet --game level1 --count 3"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("old"), "last term").unwrap();
        let failed = shell(folder.path(), &format!(r#"trap "" XFSZ; ulimit -f 4; "$@" {call} --out old"#));
        assert_eq!(failed.status, 2, "{failed:?}");
        assert_eq!(fs::read_to_string(folder.path().join("old")).unwrap(), "last term");
        assert_eq!(shell(folder.path(), &format!(r#""$@" {call} --out old"#)).status, 0);
        assert!(fs::read(folder.path().join("old")).unwrap().len() > 4_096);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn standard_output_and_a_named_pipe_are_written_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let census = r#""$@" census --game 24 --out"#;
    for script in [
        format!("{census} /dev/stdout"),
        format!("{census} /dev/stdout > log; cat log"),
        format!("mkfifo pipe; {census} pipe > count & cat pipe; wait; cat count"),
    ] {
        let out = shell(folder.path(), &script).out;
        assert_eq!((out.lines().count(), out.lines().last()), (1_363, Some("solved 1362 of 1820")), "{script}");
    }
}
