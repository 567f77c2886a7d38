//! The digit-splitting solver, as `lekreo-cli solve` reports it: `cargo bench --bench split`
//!
//! The baseline is the campaign's kind of puzzle: goals of two digits. Memory is read on Linux only.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim().parse().ok()
}

fn measure(name: &str, rows: &[(u64, usize, u64)]) -> Result<()> {
    let lines = rows.iter().map(|(start, digits, goal)| format!("{start:0digits$},{goal}\n"));
    let table = tempfile::NamedTempFile::new()?;
    std::fs::write(&table, format!("numbers,target\n{}", lines.collect::<String>()))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_lekreo-cli"));
    command.args(["solve", "--json", "--game", "split", "--file"]).arg(table.path());
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut times = Vec::new();
    let mut pars = BTreeMap::new();
    let mut unproved = 0;
    let mut longest = 0;
    let mut peak = 0;
    for (line, (start, digits, goal)) in BufReader::new(child.stdout.take().ok_or("no output")?).lines().zip(rows) {
        let line: serde_json::Value = serde_json::from_str(&line?)?;
        times.push((
            Duration::from_micros(line["micros"].as_u64().ok_or("no time")?),
            format!("{start:0digits$} -> {goal}"),
        ));
        *pars.entry(line["par"].as_u64()).or_insert(0) += 1;
        unproved += usize::from(line["proven"] == false);
        longest = longest.max(line["moves"].as_array().map_or(0, Vec::len));
        peak = peak_kilobytes(child.id()).unwrap_or(peak);
    }
    child.wait()?;
    times.sort();
    let [(median, _), (p99, _), (worst, row)] = [50, 99, 100].map(|percent| &times[(times.len() - 1) * percent / 100]);
    println!(
        "{name}, {} rows: median {median:.2?}, 99% {p99:.2?}, worst {worst:.2?} ({row}), {} MB",
        rows.len(),
        peak / 1024
    );
    println!("  not proved {unproved}, longest plan {longest} moves, pars {pars:?}");
    Ok(())
}

fn random(count: usize, digits: Range<usize>, goals: Range<u64>) -> Vec<(u64, usize, u64)> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut row = || {
        let digits = rng.random_range(digits.clone());
        (rng.random_range(0..10_u64.pow(digits as u32)), digits, rng.random_range(goals.clone()))
    };
    std::iter::repeat_with(&mut row).take(count).collect()
}

/// The order of the digits never matters, so one start and one goal stand for each set of digits.
fn every(digits: usize) -> Vec<(u64, usize, u64)> {
    let is_rising = |number: u64| number.to_string().as_bytes().is_sorted();
    let is_falling = |number: &u64| number.to_string().as_bytes().is_sorted_by(|a, b| a >= b);
    let starts = (0..10_u64.pow(digits as u32)).filter(|start| is_rising(*start));
    starts.flat_map(|start| (0..1_000).filter(is_falling).map(move |goal| (start, digits, goal))).collect()
}

fn main() -> Result<()> {
    measure("two or three digits, goals below 100", &random(1_000, 2..4, 10..100))?;
    for digits in 2..=4 {
        measure(&format!("every start of {digits} digits, every goal below 1,000"), &every(digits))?;
    }
    measure("goals of 5 to 9 digits", &random(100, 2..7, 10_000..10_u64.pow(9)))?;
    let repeated = (1..=9).flat_map(|digit| [36, 78, 26].map(|start| (start, 2, digit * 111_111_111_111_111_111)));
    measure("goals of one digit 18 times", &repeated.collect::<Vec<_>>())?;
    for (name, digits) in [("2 to 6", 2..7), ("7 to 18", 7..19)] {
        measure(&format!("goals of 18 digits from {name}"), &random(100, digits, 10_u64.pow(17)..10_u64.pow(18)))?;
    }
    Ok(())
}
