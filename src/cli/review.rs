//! `lekreo-cli review`.

use std::path::Path;

use jiff::Timestamp;
use rayon::prelude::*;
use serde::Serialize;

use super::{Failure, Format, Printer, Status};
use crate::coach::{Attempt, AttemptId, Benchmark, Cause, Entry, Finding, Forecast, Outcome, Source, Timing, diagnose};
use crate::exchange::{QuestionRow, QuestionTable, Wanted};
use crate::games::Game;
use crate::practice::Dealt;
use crate::rules::judge;
use crate::solver::Cancel;
use crate::view::CauseView;

const MOST_QUESTIONS: usize = 2_000;

#[derive(Serialize)]
struct Line {
    cause: &'static str,
    lost: usize,
    points: usize,
    /// The questions, counted from 1.
    rows: Vec<usize>,
    /// How many questions were solved with this technique.
    solved: usize,
    facts: Vec<String>,
}

/// A bad row stops it, since a review of part of a paper could name the wrong cause.
pub fn print(printer: &mut Printer, file: &Path, game: Game) -> Result<Status, Failure> {
    let words = printer.words;
    let table =
        QuestionTable::read(file, Wanted::Answers).map_err(|error| Failure::Input(error.message(words, file)))?;
    let mut rows = Vec::new();
    for (line, row) in table.rows(game) {
        let refuse = |message| Failure::Input(words.cli_row(line, message));
        let row = row.map_err(|error| refuse(error.message(words)))?;
        if row.question.game().has_moves() {
            return Err(refuse(words.cli_review_game(words.game(row.question.game()))));
        }
        if rows.len() == MOST_QUESTIONS {
            return Err(refuse(words.cli_review_too_long(MOST_QUESTIONS)));
        }
        rows.push(row);
    }
    let attempts: Vec<Attempt> = rows.into_par_iter().filter_map(attempt).collect();
    let findings = diagnose(&attempts);
    for finding @ Finding { cause, misses, solved, facts } in &findings {
        let rows: Vec<usize> = misses.iter().map(|place| place + 1).collect();
        match printer.format {
            Format::Json => printer.json(&Line {
                cause: code(*cause),
                lost: rows.len(),
                points: Forecast::POINTS_PER_QUESTION * rows.len(),
                rows,
                solved: *solved,
                facts: facts.iter().map(ToString::to_string).collect(),
            })?,
            Format::Text => {
                let CauseView { name, cost, evidence } = CauseView::of(finding, words);
                let evidence = evidence.replace('\n', "\n  ");
                let rows = Vec::from_iter(rows.iter().map(usize::to_string)).join(", ");
                writeln!(printer.out, "{name}: {cost}\n  {evidence}\n  {}", words.cli_review_rows(rows))?;
            }
        }
    }
    if findings.is_empty() && matches!(printer.format, Format::Text) {
        let has_misses = attempts.iter().any(|attempt| !attempt.scores());
        writeln!(printer.out, "{}", if has_misses { words.review_nothing() } else { words.mock_no_misses_detail() })?;
    }
    Ok(Status::Done)
}

/// A paper has no times, so the clock is never its cause.
fn attempt(QuestionRow { question, answer }: QuestionRow) -> Option<Attempt> {
    let cancel = Cancel::default();
    let judgement = (!answer.trim().is_empty()).then(|| judge(&question, &answer));
    let dealt = Dealt::solved(question, Source::Own, &cancel)?.explained(&cancel)?;
    Some(Attempt {
        id: AttemptId(0),
        at: Timestamp::UNIX_EPOCH,
        utc_offset_seconds: 0,
        source: dealt.source,
        entry: Entry::Paper,
        limit_seconds: None,
        millis: 0,
        timing: Timing::InTime,
        pauses: 0,
        live_value: false,
        hints: Vec::new(),
        wrong_tries: 0,
        fouls: Vec::new(),
        answer: judgement.as_ref().and_then(|judgement| judgement.canonical()),
        outcome: judgement.map_or(Outcome::NoAnswer, |judgement| judgement.verdict().into()),
        solver: Benchmark::of(&dealt.analysis, dealt.lead.as_ref()),
        difficulty: None,
        question: dealt.question,
    })
}

fn code(cause: Cause) -> &'static str {
    match cause {
        Cause::Sum => "sum",
        Cause::Factorial => "factorial",
        Cause::Root => "root",
        Cause::Power => "power",
        Cause::Product => "arithmetic",
        Cause::SpareDigits => "spare-digits",
        Cause::Closest => "closest",
        Cause::Fact(_) => "fact",
        Cause::Foul => "foul",
        Cause::Slip => "slip",
        Cause::Clock => "clock",
        Cause::Settling => "settling",
    }
}
