//! `lekreo-cli solve`.

use std::io;
use std::time::Instant;

use serde::Serialize;

use super::names::band_name;
use super::{Format, Printer, Status};
use crate::coach::{HintRequest, Lead, Reachability, Source};
use crate::expr::{steps, text_of};
use crate::games::SearchKind;
use crate::i18n::Words;
use crate::rules::{Question, judge_formula};
use crate::solver::routes::{Effort, routes};
use crate::solver::{Analysis, Cancel, Cancelled, Coverage, Difficulty, Solution, other_ways, solve};

const WAYS_LISTED: usize = 8;

/// What is asked for besides the answer.
#[derive(Clone, Copy)]
pub struct Extras {
    pub ways: bool,
    pub routes: bool,
    pub rate: bool,
}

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
    routes: Option<Vec<RouteLine>>,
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

#[derive(Serialize)]
struct RouteLine {
    answer: String,
    landmark: Option<u32>,
    effort: Option<Effort>,
    hints: Vec<String>,
}

/// Where there is no route, the solver's answer stands in for one.
fn route_lines(
    words: Words,
    question: &Question,
    analysis: &Analysis,
    cancel: &Cancel,
) -> Result<Vec<RouteLine>, Cancelled> {
    let Some(best) = analysis.best() else { return Ok(Vec::new()) };
    let request = HintRequest {
        question: question.clone(),
        source: Source::SolvableDraw,
        best: best.clone(),
        coverage: analysis.coverage(),
        followed: None,
        draft: None,
    };
    let mut leads: Vec<_> =
        routes(question, best, None, cancel)?.into_iter().map(|route| Lead::Route(route.into())).collect();
    if leads.is_empty() {
        leads.push(Lead::Formula(best.clone()));
    }
    let line = |lead: Lead| {
        let effort = if let Lead::Route(route) = &lead { Some(route.effort) } else { None };
        let answer = lead.solution().answer();
        let landmark = lead.plan().and_then(|plan| plan.first.landmark()).map(|landmark| landmark.value);
        let guide = request.towards(lead, None);
        let hint = |hint| match words.hint(hint, &guide, question) {
            (text, formula) if formula.is_empty() => text,
            (text, formula) => format!("{text}: {}", text_of(&formula)),
        };
        RouteLine { answer, landmark, effort, hints: guide.ladder.iter().map(hint).collect() }
    };
    Ok(leads.into_iter().map(line).collect())
}

pub fn print(printer: &mut Printer, question: &Question, extras: Extras) -> io::Result<Status> {
    let started = Instant::now();
    let cancel = Cancel::default();
    let words = printer.words;
    let analysis = solve(question, &cancel).map_err(|_| io::ErrorKind::Interrupted)?;
    let best = analysis.best();
    let ways = match best {
        Some(best) if extras.ways => {
            other_ways(question, best, WAYS_LISTED, &cancel).map_err(|_| io::ErrorKind::Interrupted)?
        }
        _ => Vec::new(),
    };
    let routes = extras
        .routes
        .then(|| route_lines(words, question, &analysis, &cancel))
        .transpose()
        .map_err(io::Error::other)?;
    // The search for cards has every way in hand, so a rating costs nothing there.
    let is_rated = extras.rate || question.game().definition().search == SearchKind::Cards;
    let rated = if is_rated { analysis.plain().or(best) } else { None };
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
            routes,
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
            for (number, route) in (1..).zip(routes.iter().flatten()) {
                writeln!(out, "{}", words.cli_route(number, &route.answer))?;
                route.hints.iter().flat_map(|hint| hint.lines()).try_for_each(|line| writeln!(out, "  {line}"))?;
            }
            if extras.ways {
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
