//! `merge`: takes in a backup, another data folder or a profile's file, and says what came in.

use std::path::Path;

use super::{Failure, Printer, Status};
use crate::formats::PROFILE_EXTENSION;
use crate::store::{Folder, MergeError, Removed};

/// What becomes of a thing that one of the two folders has, and the other has removed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Removals {
    Stand,
    AreTakenBack,
}

pub fn print(printer: &mut Printer, home: &Path, source: &Path, removals: Removals) -> Result<Status, Failure> {
    let words = printer.words;
    let mut folder = Folder::new(home);
    let refused = |error: MergeError| Failure::Input(error.message(words, source));
    for problem in folder.repair() {
        writeln!(printer.out, "! {}", problem.message(words))?;
    }
    if source.is_file() && source.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(PROFILE_EXTENSION)) {
        let arrival = folder.profiles.import(source).map_err(|error| Failure::Input(error.message(words, source)))?;
        writeln!(printer.out, "{}", arrival.message(words))?;
        return Ok(Status::Done);
    }
    let mut merged = folder.merge(source).map_err(refused)?;
    let (own, _) = folder.settings.load();
    let settings = merged.settings_beside(&own);
    if settings != own
        && let Err(problem) = folder.settings.save(&own, &settings)
    {
        writeln!(printer.out, "! {}", problem.cause(words))?;
    }
    if removals == Removals::AreTakenBack {
        folder.bring_back(&mut merged).map_err(|problem| refused(problem.into()))?;
    }
    writeln!(printer.out, "{}", merged.message(words))?;
    if !merged.removed.is_empty() {
        let removed = words.merged_removed(Removed::names(&merged.removed, words));
        writeln!(printer.out, "{removed} {}", words.cli_merge_bring_back_hint())?;
    }
    let contents = folder.contents();
    for line in contents.open_questions(words) {
        writeln!(printer.out, "! {line}")?;
    }
    if !contents.differences.is_empty() {
        writeln!(printer.out, "{}", words.cli_merge_choose())?;
    }
    Ok(Status::Done)
}
