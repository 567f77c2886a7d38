//! `lekreo-cli` as a process of its own, on real files. The test program stands in for it, so the crate is compiled once.

mod commands;
mod gradebook;
mod homework;
mod merge;
#[cfg(unix)]
mod saving;

use std::path::Path;
use std::process::Command;

use clap::Parser;
use serde_json::Value;

use super::{Arguments, run_with};

/// What follows these is the call.
const AS_THE_PROGRAM: [&str; 5] = ["--quiet", "--ignored", "--exact", "cli::tests::program", "--"];

#[test]
#[ignore = "the other tests start it as lekreo-cli"]
fn program() {
    if std::env::args().skip(1).take(AS_THE_PROGRAM.len()).eq(AS_THE_PROGRAM) {
        let call = std::env::args_os().skip(AS_THE_PROGRAM.len());
        std::process::exit(run_with(Arguments::parse_from(call)) as i32);
    }
}

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        // Otherwise the harness would keep clap's messages to itself.
        let output = command.env("RUST_TEST_NOCAPTURE", "1").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let out = text(output.stdout).replacen("\nrunning 1 test\n", "", 1);
        Self { status: output.status.code().unwrap(), out, err: text(output.stderr) }
    }

    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn field(&self, name: &str) -> Vec<Value> {
        self.lines().iter().map(|line| line[name].clone()).collect()
    }
}

fn run_in(language: &str, arguments: &[&str]) -> Run {
    let mut command = Command::new(std::env::current_exe().unwrap());
    Run::of(command.args(AS_THE_PROGRAM).args(["--lang", language]).args(arguments))
}

fn run(arguments: &[&str]) -> Run {
    run_in("en", arguments)
}

fn run_on(command: &str, table: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, table).unwrap();
    run(&[command, "--json", "--file", file.path().to_str().unwrap()])
}

fn run_on_folder(folder: &Path, arguments: &[&str]) -> Run {
    run(&[&["--data-dir", folder.to_str().unwrap()], arguments].concat())
}
