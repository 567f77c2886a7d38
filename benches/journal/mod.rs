//! Writes the data folder of a made-up pupil: real questions with the solver's answers, over two years up to now.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use lekreo::solver::{Cancel, solve};
use lekreo::{Game, Question};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const SPAN_SECONDS: i64 = 2 * 365 * 24 * 60 * 60;

fn line(index: u32, count: u32, now: i64) -> Option<String> {
    let mut rng = StdRng::seed_from_u64(index.into());
    let game = [Game::Level1, Game::Level2, Game::Level3][index as usize % 3];
    let (digits, targets) = if index % 5 < 3 { (4, 10..100) } else { (5, 100..1_000) };
    let numbers = (0..digits).map(|_| rng.random_range(2..10)).collect();
    let question = Question::new(game, numbers, rng.random_range(targets)).ok()?;
    let analysis = solve(&question, &Cancel::default()).ok()?;
    let best = analysis.best()?;
    let progress = f64::from(index) / f64::from(count);
    let answer = best.answer();
    let distance = best.distance();
    let (own, outcome) = match distance {
        _ if !rng.random_bool(0.45 + 0.35 * progress) => ("None".to_owned(), "NoAnswer".to_owned()),
        0 => (format!("Some({answer:?})"), "Exact".to_owned()),
        _ => (format!("Some({answer:?})"), format!("Close(distance:{distance})")),
    };
    let at = jiff::Timestamp::from_second(now - ((1.0 - progress) * SPAN_SECONDS as f64) as i64).ok()?;
    let id = rng.random::<u64>();
    let millis = rng.random_range(4_000..30_000);
    let difficulty = rng.random_range(170..500);
    let hints = if rng.random_bool(0.1) { "Reach,Idea" } else { "" };
    let fouls = ["Numbers", "Numbers", "NotWhole", "Syntax"].get(rng.random_range(0..40)).unwrap_or(&"");
    Some(format!(
        "(version:2,record:Attempt((id:{id},at:\"{at}\",utc_offset_seconds:25200,question:({game:?},\"{question}\"),\
         source:ContestDraw,entry:Screen,limit_seconds:Some(30),millis:{millis},timing:InTime,pauses:0,live_value:true,\
         hints:[{hints}],fouls:[{fouls}],answer:{own},outcome:{outcome},solver:Some((answer:{answer:?},\
         distance:{distance},plain_distance:Some({distance}))),difficulty:Some({difficulty}))))"
    ))
}

pub fn write(folder: &Path, count: u32) -> Result<(), Box<dyn Error>> {
    std::fs::write(folder.join("settings.ron"), "(version: 2, settings: (has_seen_welcome: true))")?;
    let now = jiff::Timestamp::now().as_second();
    let lines: Option<Vec<String>> = (0..count).into_par_iter().map(|index| line(index, count, now)).collect();
    let mut file = BufWriter::new(File::create(folder.join("attempts.ron"))?);
    lines.ok_or("a question had no answer")?.iter().try_for_each(|line| writeln!(file, "{line}"))?;
    Ok(file.flush()?)
}
