//! `inspect`: what a data folder holds. It changes nothing there.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::{Failure, Format, Printer, Status};
use crate::classroom::{Contest, Scores};
use crate::i18n::Words;
use crate::store::Folder;

#[derive(Serialize)]
struct Report {
    profiles: Vec<ProfileLine>,
    contests: Vec<ContestLine>,
    classes: Vec<ClassLine>,
    question_sets: usize,
    presets: usize,
    problems: Vec<String>,
}

#[derive(Serialize)]
struct ProfileLine {
    name: String,
    attempts: usize,
}

#[derive(Serialize)]
struct ClassLine {
    name: String,
    pupils: usize,
}

#[derive(Serialize)]
struct ContestLine {
    title: String,
    asked: usize,
    marks: usize,
    /// In the order of their numbers, as are the points. One who was absent has 0.
    entrants: Vec<String>,
    points: Vec<u64>,
}

impl ContestLine {
    fn of(contest: &Contest, words: Words) -> Self {
        let points: BTreeMap<_, _> =
            Scores::of(contest).standings.iter().map(|one| (one.entrant, one.points)).collect();
        Self {
            title: words.contest_title(&contest.header),
            asked: contest.all_asked().count(),
            marks: contest.all_asked().map(|asked| asked.marks.len()).sum(),
            entrants: contest.entrants().values().map(|entrant| entrant.name.clone()).collect(),
            points: contest.entrants().keys().map(|id| points.get(id).copied().unwrap_or(0)).collect(),
        }
    }
}

impl Report {
    fn of(mut folder: Folder, words: Words) -> Self {
        let mut problems = Vec::from_iter(folder.settings.load().1);
        let mut profiles = Vec::new();
        for profile in folder.profiles.list(&mut problems) {
            folder.profiles.keep_only(profile.id);
            let attempts = folder.profiles.journal(profile.id).ledger(&mut problems).review().attempts.len();
            profiles.push(ProfileLine { name: profile.name(words), attempts });
        }
        let contents = folder.contents();
        let class = |(name, pupils): (Option<String>, usize)| Some(ClassLine { name: name?, pupils });
        let problems = problems.iter().chain(&contents.problems).map(|problem| problem.message(words));
        Self {
            profiles,
            contests: contents.contests.iter().map(|contest| ContestLine::of(contest, words)).collect(),
            classes: contents.school.classes().into_iter().filter_map(class).collect(),
            question_sets: contents.library.sets.len(),
            presets: contents.library.presets.len(),
            problems: problems.chain(contents.open_questions(words)).collect(),
        }
    }
}

pub fn print(printer: &mut Printer, path: &Path) -> Result<Status, Failure> {
    let words = printer.words;
    // A mistyped name must not pass for an empty folder.
    if let Err(error) = std::fs::read_dir(path) {
        return Err(Failure::Input(words.cli_cannot_read(path.to_string_lossy(), words.cause(error))));
    }
    let report = Report::of(Folder::new(path), words);
    if let Format::Json = printer.format {
        printer.json(&report)?;
        return Ok(Status::Done);
    }
    for profile in report.profiles {
        writeln!(printer.out, "{}", words.plot_count(profile.name, profile.attempts))?;
    }
    for contest in report.contests {
        writeln!(printer.out, "{}", words.inspect_contest(contest.title, contest.asked, contest.marks))?;
        for (name, points) in contest.entrants.iter().zip(contest.points) {
            writeln!(printer.out, "  {}", words.team_score(name, points))?;
        }
    }
    for class in report.classes {
        writeln!(printer.out, "{}: {}", class.name, words.count_pupils(class.pupils))?;
    }
    writeln!(printer.out, "{}", words.inspect_library(report.question_sets, report.presets))?;
    for problem in report.problems {
        writeln!(printer.out, "! {problem}")?;
    }
    Ok(Status::Done)
}
