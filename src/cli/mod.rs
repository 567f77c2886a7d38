//! `lekreo-cli`: a thin second door to the referee and the solver. `docs/cli.md` is its manual.

mod arguments;
mod census;
mod check;
mod course;
mod gradebook;
mod homework;
mod inspect;
mod merge;
mod names;
mod repertoire;
mod review;
mod roster;
mod sheet;
mod solve;
mod split;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use serde::Serialize;

use crate::exchange::import::Encoding;
use crate::exchange::{QuestionRow, QuestionTable, Wanted};
use crate::games::AnswerForm;
use crate::i18n::{Language, Words};
use crate::rules::Question;
use crate::store::default_folder;
use arguments::{Arguments, CliCommand, QuestionSource};
pub use arguments::{help, parse_game};

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    NotLegal = 1,
    BadInput = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

enum Failure {
    Input(String),
    Output(io::Error),
    OutputFile(PathBuf, io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

#[derive(Clone, Copy)]
enum Format {
    Text,
    Json,
}

/// Where results go, and in what form.
struct Printer<'a> {
    out: &'a mut dyn Write,
    format: Format,
    words: Words,
}

impl<'a> Printer<'a> {
    fn new(out: &'a mut dyn Write, is_json: bool, words: Words) -> Self {
        Self { out, format: if is_json { Format::Json } else { Format::Text }, words }
    }

    fn json(&mut self, line: &impl Serialize) -> io::Result<()> {
        writeln!(self.out, "{}", serde_json::to_string(line)?)
    }
}

/// Runs `lekreo-cli` with this process's arguments.
pub fn run() -> ExitCode {
    run_with(Arguments::parse()).into()
}

fn run_with(arguments: Arguments) -> Status {
    let words = Words::plain(arguments.lang.unwrap_or_else(Language::of_system));
    let message = match execute(arguments, words) {
        Ok(status) => return status,
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Done,
        Err(Failure::Output(error)) => words.cli_cannot_write("stdout", words.cause(error)),
        Err(Failure::OutputFile(path, error)) => words.cli_cannot_write(path.to_string_lossy(), words.cause(error)),
        Err(Failure::Input(message)) => message,
    };
    complain(&message);
    Status::BadInput
}

/// Unlike `eprintln!`, this does not panic where there is no stderr to write to.
pub fn complain(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}

fn execute(arguments: Arguments, words: Words) -> Result<Status, Failure> {
    let out = &mut io::stdout().lock();
    match arguments.command {
        CliCommand::Check { input, answer } => each_row(&input, Wanted::Answers, answer, out, words, check::print),
        CliCommand::Solve { input, ways, routes, rate } => {
            let extras = solve::Extras { ways, routes, rate };
            each_row(&input, Wanted::Questions, None, out, words, |printer, row| match row.question.rules().answers {
                AnswerForm::Moves => split::print(printer, &row.question),
                AnswerForm::Formula => solve::print(printer, &row.question, extras),
            })
        }
        CliCommand::Review { game, json, file } => review::print(&mut Printer::new(out, json, words), &file, game),
        CliCommand::Census { game, size, out: file } => census::print(out, words, game, size, file.as_deref()),
        CliCommand::Repertoire { compute: true, .. } => repertoire::compute(out),
        CliCommand::Repertoire { game, size, json, .. } => {
            repertoire::print(&mut Printer::new(out, json, words), game, size)
        }
        CliCommand::Course { json, sample } => course::print(&mut Printer::new(out, json, words), sample.into()),
        CliCommand::Roster { json, windows_874, after, file } => roster::print(
            &mut Printer::new(out, json, words),
            after.as_deref(),
            &file,
            if windows_874 { Encoding::Windows874 } else { Encoding::Utf8 },
        ),
        CliCommand::Merge { bring_back, source } => {
            let removals = if bring_back { merge::Removals::AreTakenBack } else { merge::Removals::Stand };
            let folder = arguments.data_dir.unwrap_or_else(default_folder);
            merge::print(&mut Printer::new(out, false, words), &folder, &source, removals)
        }
        CliCommand::Sheet(order) => sheet::write(&order, words),
        CliCommand::Gradebook { json, class } => {
            let folder = arguments.data_dir.unwrap_or_else(default_folder);
            gradebook::print(&mut Printer::new(out, json, words), &folder, &class)
        }
        CliCommand::Homework(order) => {
            homework::give(out, words, &arguments.data_dir.unwrap_or_else(default_folder), order)
        }
        CliCommand::Collect { file } => {
            homework::collect(out, words, &arguments.data_dir.unwrap_or_else(default_folder), &file)
        }
        CliCommand::Inspect { json } => {
            inspect::print(&mut Printer::new(out, json, words), &arguments.data_dir.unwrap_or_else(default_folder))
        }
    }
}

/// Prints the one question of the call, or every row of its file. A bad row does not stop those after it.
fn each_row(
    input: &QuestionSource,
    wanted: Wanted,
    answer: Option<String>,
    out: &mut dyn Write,
    words: Words,
    print: impl Fn(&mut Printer, &QuestionRow) -> io::Result<Status>,
) -> Result<Status, Failure> {
    let printer = &mut Printer::new(out, input.json, words);
    let Some(path) = &input.file else {
        let question = Question::parse(input.game, input.question.as_deref().unwrap_or_default());
        let question = question.map_err(|error| Failure::Input(words.question_error(&error)))?;
        return Ok(print(printer, &QuestionRow { question, answer: answer.unwrap_or_default() })?);
    };
    let table = QuestionTable::read(path, wanted).map_err(|error| Failure::Input(error.message(words, path)))?;
    let mut status = Status::Done;
    for (line, row) in table.rows(input.game) {
        match row {
            Ok(row) => {
                if !input.json {
                    writeln!(printer.out, "[{}] {}", row.question.game(), row.question)?;
                }
                print(printer, &row)?;
            }
            Err(error) => {
                let message = error.message(words);
                if input.json {
                    printer.json(&serde_json::json!({ "error": message, "row": line }))?;
                }
                complain(&words.cli_row(line, message));
                status = Status::BadInput;
            }
        }
    }
    Ok(status)
}
