//! `lekreo-cli solve --game split`.

use std::io;
use std::time::Instant;

use serde::Serialize;

use super::{Format, Printer, Status};
use crate::practice::Path;
use crate::rules::Question;
use crate::solver::Cancel;
use crate::solver::split::{SplitPlan, solve};

#[derive(Serialize)]
struct Line {
    par: Option<usize>,
    moves: Option<Vec<String>>,
    /// Whether no plan can have a lower par, or that there can be none.
    proven: bool,
    micros: u128,
}

pub fn print(printer: &mut Printer, question: &Question) -> io::Result<Status> {
    let started = Instant::now();
    let words = printer.words;
    let plan = solve(&question.board(), question.goal(), &Cancel::default()).map_err(|_| io::ErrorKind::Interrupted)?;
    match (printer.format, &plan) {
        (Format::Json, _) => printer.json(&Line {
            par: plan.as_ref().map(SplitPlan::par),
            moves: plan.as_ref().map(|plan| plan.moves().map(|step| step.to_string()).collect()),
            proven: plan.as_ref().is_none_or(|plan| plan.is_shortest),
            micros: started.elapsed().as_micros(),
        })?,
        (Format::Text, None) => writeln!(printer.out, "{}", words.split_impossible(question.goal().to_string()))?,
        (Format::Text, Some(plan)) => {
            writeln!(printer.out, "{}", words.par_of(plan))?;
            let path = Path::new(question.board(), plan.moves());
            for (step, board) in path.moves().iter().zip(&path.all_boards()[1..]) {
                writeln!(printer.out, "  {:<16} {board}", step.to_string())?;
            }
        }
    }
    Ok(Status::Done)
}
