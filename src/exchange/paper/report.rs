//! One pupil's report, to take home.

use super::table::{Row, Table, TableColumn};
use crate::classroom::Letterhead;
use crate::i18n::Words;
use crate::view::PupilReport;

pub fn pupil_report(words: Words, report: &PupilReport, letterhead: &Letterhead) -> Table {
    let works = report
        .works
        .iter()
        .map(|work| Row::Cells([&work.day, &work.title, &work.grade, &work.weight].map(String::clone).into()));
    let mut rows = Vec::from_iter(works);
    for section in &report.sections {
        rows.push(Row::Heading(section.title.clone()));
        rows.extend(section.lines.iter().cloned().map(Row::Text));
    }
    Table {
        title: report.name.clone(),
        details: vec![letterhead.school.clone(), report.place.clone(), report.period.clone()],
        kind: words.report_title(),
        columns: vec![
            TableColumn::of_figures(words.paper_date(), 60.0),
            TableColumn::of_words(words.column_work(), 1.0),
            TableColumn::of_figures(words.column_points(), 80.0),
            TableColumn::of_figures(words.gradebook_weight(), 90.0),
        ],
        rows,
        ..Table::default()
    }
}
