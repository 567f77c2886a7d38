//! `lekreo-cli check`.

use std::io;

use serde::Serialize;
use serde_json::value::RawValue;
use unicode_width::UnicodeWidthStr;

use super::{Format, Printer, Status};
use crate::exchange::QuestionRow;
use crate::expr::Span;
use crate::rules::judge;

/// Many JSON readers refuse a longer number, so it is given as a string.
const MAX_NUMBER_DIGITS: usize = 4_000;

#[derive(Serialize)]
struct Line {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cautions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    formula: Option<String>,
}

pub fn print(printer: &mut Printer, QuestionRow { question, answer }: &QuestionRow) -> io::Result<Status> {
    let judgement = judge(question, answer);
    let verdict = judgement.verdict();
    let message = printer.words.verdict(verdict, question);
    let cautions = printer.words.cautions(verdict);
    match printer.format {
        Format::Json => printer.json(&Line {
            verdict: verdict.code(),
            value: verdict.legal().map(|legal| json_number(legal.value().to_string())).transpose()?,
            distance: verdict.legal().map(|legal| json_number(legal.distance().to_string())).transpose()?,
            cautions,
            message: verdict.legal().is_none().then_some(message),
            span: verdict.span().map(|span| [span.start, span.end]),
            formula: judgement.canonical(),
        })?,
        Format::Text => {
            writeln!(printer.out, "{}: {message}", verdict.code())?;
            if let Some(span) = verdict.span().filter(|span| span.start < span.end) {
                writeln!(printer.out, "{}", marked(answer, span))?;
            }
            cautions.iter().try_for_each(|caution| writeln!(printer.out, "caution: {caution}"))?;
        }
    }
    Ok(if verdict.legal().is_some() { Status::Done } else { Status::NotLegal })
}

fn json_number(digits: String) -> serde_json::Result<Box<RawValue>> {
    RawValue::from_string(if digits.len() > MAX_NUMBER_DIGITS { format!("\"{digits}\"") } else { digits })
}

/// The answer on one line, with a marker under the span.
fn marked(answer: &str, span: Span) -> String {
    let on_one_line = |character: char| match character {
        '\n' => ';',
        _ if character.is_control() => ' ',
        _ => character,
    };
    let up_to = |end: usize| answer.chars().take(end).map(on_one_line).collect::<String>();
    let start = up_to(span.start).width();
    let end = up_to(span.end).width();
    format!("  {}\n  {}{}", up_to(usize::MAX), " ".repeat(start), "^".repeat(end.saturating_sub(start).max(1)))
}
