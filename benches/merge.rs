//! Reading and merging a school of 2,400 pupils and 600 quizzes: `cargo bench --bench merge`
//!
//! Each figure is the processor time of one `lekreo-cli`, on Linux. The baseline only parses every line as plain RON.
//! `-- --keep FOLDER` leaves the folders there, so that another release can be measured on them.

mod school;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use school::{Format, QUIZZES, Result, processor_time, write_folder};

const RUNS: usize = 3;

fn measure(name: &str, mut prepare: impl FnMut() -> Result<()>, work: impl Fn() -> Result<()>) -> Result<()> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        prepare()?;
        let before = processor_time()?;
        work()?;
        times.push(processor_time()? - before);
    }
    times.sort_by(f64::total_cmp);
    println!("{name:<56} {:.2} s", times[RUNS / 2]);
    Ok(())
}

fn cli(folder: &Path, arguments: &[&std::ffi::OsStr]) -> Result<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lekreo-cli"));
    let output = command.arg("--data-dir").arg(folder).args(arguments).output()?;
    // A line that starts so is a warning, and a folder that is misread would be quick.
    match String::from_utf8(output.stdout)?.lines().find(|line| line.starts_with('!')) {
        Some(warning) => Err(warning.into()),
        None if output.status.success() => Ok(()),
        None => Err(String::from_utf8(output.stderr)?.into()),
    }
}

fn parse_every_line(folder: &Path) -> Result<()> {
    for id in 1..=QUIZZES {
        for line in fs::read_to_string(folder.join(format!("contests/{id:016x}.ron")))?.lines() {
            std::hint::black_box(ron::from_str::<ron::Value>(line)?);
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let kept = std::env::args().skip_while(|argument| argument != "--keep").nth(1).map(PathBuf::from);
    let root = kept.unwrap_or_else(|| scratch.path().to_owned());
    let [old, changed, by_paper, by_mark, own] =
        ["old", "changed", "by-paper", "by-mark", "own"].map(|name| root.join(name));
    write_folder(&old, Format::Four, None)?;
    write_folder(&changed, Format::Four, Some(1))?;
    write_folder(&by_paper, Format::FiveByPaper, None)?;
    write_folder(&by_mark, Format::FiveByMark, None)?;
    let nothing = || Ok(());
    let empty = || if own.exists() { fs::remove_dir_all(&own).map_err(Into::into) } else { Ok(()) };
    let read = |folder: &Path| cli(folder, &["inspect".as_ref()]);
    let merge = |source: &Path| cli(&own, &["merge".as_ref(), source.as_ref()]);

    measure("baseline: parsing the lines of format 4", nothing, || parse_every_line(&old))?;
    measure("reading format 4", nothing, || read(&old))?;
    measure("reading format 5, marked by paper", nothing, || read(&by_paper))?;
    measure("reading format 5, marked by question", nothing, || read(&by_mark))?;
    measure("merging format 5, marked by paper, into an empty folder", empty, || merge(&by_paper))?;
    measure("merging format 4 into an empty folder", empty, || merge(&old))?;
    measure("merging it again", nothing, || merge(&old))?;
    let diverged = || empty().and_then(|()| write_folder(&own, Format::Four, Some(2)));
    measure("merging format 4, with every quiz changed on both", diverged, || merge(&changed))?;
    measure("reading what that merge left", nothing, || read(&own))
}
