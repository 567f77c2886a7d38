//! `lekreo-cli solve`.

use std::io;
use std::time::Instant;

use serde::Serialize;

use super::names::band_name;
use super::{Format, Printer, Status};
use crate::coach::Reachability;
use crate::expr::{steps, text_of};
use crate::games::SearchKind;
use crate::rules::{Question, judge_formula};
use crate::solver::{Cancel, Coverage, Difficulty, Solution, other_ways, solve};

pub const WAYS_LISTED: usize = 8;

#[derive(Serialize)]
struct Line {
    answer: Option<String>,
    value: Option<i64>,
    distance: Option<u64>,
    /// Whether no nearer answer can exist.
    proven: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cautions: Vec<String>,
    /// The nearest answer without a caution, where `answer` has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    plain: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ways: Vec<OtherWay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    band: Option<&'static str>,
    micros: u128,
}

#[derive(Serialize)]
struct OtherWay {
    answer: String,
    level: Option<String>,
}

pub fn print(printer: &mut Printer, question: &Question, ways_wanted: usize, rate: bool) -> io::Result<Status> {
    let (started, cancel, words) = (Instant::now(), Cancel::default(), printer.words);
    let analysis = solve(question, &cancel).map_err(|_| io::ErrorKind::Interrupted)?;
    let best = analysis.best();
    let ways = match best.filter(|_| ways_wanted > 0) {
        Some(best) => other_ways(question, best, ways_wanted, &cancel).map_err(|_| io::ErrorKind::Interrupted)?,
        None => Vec::new(),
    };
    // The search for cards has every way in hand, so a rating costs nothing there.
    let rated = analysis.plain().or(best).filter(|_| rate || question.game().definition().search == SearchKind::Cards);
    let difficulty = rated.map(|answer| Difficulty::of(question, answer, &cancel)).transpose();
    let difficulty = difficulty.map_err(|_| io::ErrorKind::Interrupted)?;
    let cautioned = best.filter(|best| best.cautioned);
    let cautions = cautioned.map(|best| words.cautions(&judge_formula(question, &best.formula))).unwrap_or_default();
    let plain = cautioned.and(analysis.plain());
    match (printer.format, best) {
        (Format::Json, _) => printer.json(&Line {
            answer: best.map(Solution::answer),
            value: best.map(|best| best.value),
            distance: best.map(Solution::distance),
            proven: analysis.coverage() == Coverage::Exhaustive || best.is_some_and(|best| best.distance == 0),
            cautions,
            plain: plain.map(Solution::answer),
            ways: ways
                .iter()
                .map(|way| OtherWay {
                    answer: way.solution.answer(),
                    level: way.lowest_level.map(|game| game.to_string()),
                })
                .collect(),
            difficulty: difficulty.map(Difficulty::log_seconds),
            band: difficulty.map(|own| band_name(own.band(question))),
            micros: started.elapsed().as_micros(),
        })?,
        (Format::Text, None) => writeln!(printer.out, "{}", words.solver_none())?,
        (Format::Text, Some(best)) => {
            let out = &mut printer.out;
            let equation = |solution: &Solution| format!("{} = {}", solution.formula, solution.value);
            if best.distance > 0 {
                writeln!(out, "{}", words.reach(Reachability::of(best, analysis.coverage()), question))?;
            }
            writeln!(out, "{}", equation(best))?;
            for step in steps(&best.formula) {
                writeln!(out, "  {}", text_of(&step.tokens()).replace('=', " = "))?;
            }
            cautions.iter().try_for_each(|caution| writeln!(out, "caution: {caution}"))?;
            if let Some(plain) = plain {
                writeln!(out, "{} {}", words.result_plain(), equation(plain))?;
            }
            if let Some(difficulty) = difficulty {
                let band = words.band(Some(difficulty.band(question)));
                writeln!(out, "{}", words.cli_rated(format!("{:.2}", difficulty.log_seconds()), band))?;
            }
            if ways_wanted > 0 {
                writeln!(out, "{}", if ways.is_empty() { words.result_no_other_ways() } else { words.other_ways() })?;
            }
            for way in &ways {
                let level = way.lowest_level.map(|level| format!("  ({})", words.game(level))).unwrap_or_default();
                writeln!(out, "  {}{level}", equation(&way.solution))?;
            }
        }
    }
    Ok(Status::Done)
}
