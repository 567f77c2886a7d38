//! `lekreo-cli census`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;

use super::{Failure, Status, complain};
use crate::games::{Game, Size};
use crate::i18n::Words;
use crate::solver::Census;
use crate::store::write_whole;

pub fn print(
    out: &mut dyn Write,
    words: Words,
    game: Game,
    size: Size,
    file: Option<&Path>,
) -> Result<Status, Failure> {
    let census = Census::new(game, size);
    if census.hands() == 0 {
        return Err(Failure::Input(words.cli_no_census(game.to_string())));
    }
    let hands = census.hands();
    let done = AtomicUsize::new(0);
    let bar = ProgressBar::new(hands as u64);
    let is_terminal = io::stderr().is_terminal();
    let on_hand_done = || {
        bar.inc(1);
        // A log has no bar, so it gets a line for each tenth.
        let before = done.fetch_add(1, Ordering::Relaxed);
        if !is_terminal && (before + 1) * 10 / hands > before * 10 / hands {
            complain(&format!("{}/{hands}", before + 1));
        }
    };
    let solved = match file {
        Some(path) => write_whole(path, |file| census.write(file, &on_hand_done))
            .map_err(|error| Failure::OutputFile(path.to_owned(), error))?,
        None => census.count(&on_hand_done),
    };
    bar.finish_and_clear();
    // Scripts read this line, so it is the same in every language.
    writeln!(out, "solved {solved} of {}", census.questions())?;
    Ok(Status::Done)
}
