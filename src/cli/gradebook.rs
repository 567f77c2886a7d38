//! `gradebook`: a class's marks, as the window has them. It changes nothing in the data folder.

use std::io;
use std::path::Path;

use jiff::civil::Date;
use serde::Serialize;

use super::{Failure, Format, Printer, Status, complain};
use crate::classroom::{Grade, GradeRow, Gradebook, Marks, Roster, School, Work, percent, tidy_name};
use crate::i18n::Words;
use crate::store::{ArchiveContents, Folder};

#[derive(Serialize)]
struct PupilLine<'a> {
    number: Option<u32>,
    name: &'a str,
    average: Option<f64>,
    works: Vec<WorkLine>,
}

#[derive(Serialize)]
struct WorkLine {
    title: String,
    day: Date,
    state: &'static str,
    points: Option<u64>,
    out_of: u64,
}

impl WorkLine {
    fn of(work: &Work, grade: Grade, words: Words) -> Self {
        let (state, points, out_of) = match grade {
            Grade::NotGiven => ("missing", None, work.out_of),
            Grade::NotHandedIn => ("marked", Some(0), work.out_of),
            Grade::Absent => ("absent", None, work.out_of),
            Grade::Unmarked | Grade::NotBack => ("unmarked", None, work.out_of),
            Grade::Marked { points, out_of } => ("marked", Some(points), out_of),
        };
        Self { title: words.contest_title(&work.contest.header), day: work.contest.day(), state, points, out_of }
    }
}

pub fn read(folder: &mut Folder, path: &Path, words: Words) -> Result<ArchiveContents, Failure> {
    // A mistyped name must not pass for an empty folder.
    if let Err(error) = std::fs::read_dir(path) {
        return Err(Failure::Input(words.cli_cannot_read(path.to_string_lossy(), words.cause(error))));
    }
    let contents = folder.archive.read();
    for problem in &contents.problems {
        complain(&problem.message(words));
    }
    Ok(contents)
}

pub fn class_named(class: &str, school: &School, path: &Path, words: Words) -> Result<Roster, Failure> {
    let class = tidy_name(class);
    let classes: Vec<String> = school.classes().into_iter().filter_map(|(name, _)| name).collect();
    match &classes[..] {
        [] => Err(Failure::Input(words.cli_no_classes(path.to_string_lossy()))),
        _ if classes.contains(&class) => Ok(Roster::Class(class)),
        _ => Err(Failure::Input(words.cli_no_such_class(class, classes.join(", ")))),
    }
}

pub fn print(printer: &mut Printer, path: &Path, class: &str) -> Result<Status, Failure> {
    let words = printer.words;
    let contents = read(&mut Folder::new(path), path, words)?;
    let roster = class_named(class, &contents.school, path, words)?;
    let marks = Marks::of(&contents.school, &roster, &contents.contests);
    let mut book = marks.book(None, School::USUAL_FULL_MARKS);
    // Every work is listed, and the average is that of the latest school year.
    let latest = marks.book(marks.periods().first().map(|period| period.whole_year()), book.full_marks);
    for (row, of_the_year) in book.rows.iter_mut().zip(latest.rows) {
        row.counted = of_the_year.counted;
    }
    match printer.format {
        Format::Json => book.rows.iter().try_for_each(|row| printer.json(&pupil_line(&book, row, words)))?,
        Format::Text => table(printer, &book)?,
    }
    Ok(Status::Done)
}

fn pupil_line<'a>(book: &Gradebook, row: &'a GradeRow, words: Words) -> PupilLine<'a> {
    PupilLine {
        number: row.pupil.number,
        name: &row.pupil.name,
        average: row.average().map(|share| percent(share, 2)),
        works: book.works.iter().zip(&row.grades).map(|(work, grade)| WorkLine::of(work, *grade, words)).collect(),
    }
}

/// With tabs between its columns.
fn table(printer: &mut Printer, book: &Gradebook) -> io::Result<()> {
    let words = printer.words;
    let mut header = vec![words.column_number(), words.column_name(), words.column_average()];
    header.extend(book.works.iter().map(|work| words.work_heading(work)));
    writeln!(printer.out, "{}", header.join("\t"))?;
    for row in &book.rows {
        let mut cells = vec![
            row.pupil.number.map(|number| number.to_string()).unwrap_or_default(),
            row.pupil.name.clone(),
            row.average().map(|share| words.percent(share)).unwrap_or_default(),
        ];
        cells.extend(row.grades.iter().map(|grade| match grade {
            Grade::NotGiven => "–".to_owned(),
            other => words.grade(*other),
        }));
        writeln!(printer.out, "{}", cells.join("\t"))?;
    }
    Ok(())
}
