//! Results, question sets and attempts as spreadsheets, in which users' text stays text.

use std::io;

use jiff::civil::DateTime;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use crate::classroom::{Contest, Grade, GradeRow, Gradebook, Key, Scores, Work, percent};
use crate::coach::{Outcome, Reviewed};
use crate::i18n::Words;
use crate::rules::Question;

enum Cell {
    Text(String),
    Number(f64),
    Time(DateTime),
}

pub struct DataSheet {
    name: String,
    header: Vec<String>,
    rows: Vec<Vec<Cell>>,
}

fn number(value: impl TryInto<u32>) -> Cell {
    Cell::Number(value.try_into().map_or(f64::from(u32::MAX), f64::from))
}

fn question_cells(question: &Question) -> [Cell; 2] {
    let digits: Vec<String> = question.numbers().iter().map(u32::to_string).collect();
    // A spreadsheet would round a long goal.
    let target = u32::try_from(question.goal()).map_or_else(|_| Cell::Text(question.goal().to_string()), number);
    [Cell::Text(digits.join(" ")), target]
}

/// The standings with the points for each question, and then how the room did on each question.
pub fn results(words: Words, contest: &Contest, scores: &Scores) -> Vec<DataSheet> {
    let empty = || Cell::Text(String::new());
    let has_medals = contest.activity().has_medals();
    let has_places = contest.activity().has_places();
    let mut header = Vec::from_iter(has_places.then(|| words.column_rank()));
    header.extend([
        words.column_number(),
        words.column_name(),
        words.column_school(),
        words.column_points(),
        words.column_percent(),
    ]);
    if has_medals {
        header.extend([words.column_medal(), words.column_tie_break()]);
    }
    let rounds = Some(contest.plan().rounds.len()).filter(|rounds| *rounds > 1).unwrap_or(0);
    header.extend((1..=rounds).map(|round| words.part_round(round)));
    header.extend(scores.questions.keys().map(|&place| {
        if contest.plan().is_planned(place) {
            words.question_short(place + 1)
        } else {
            format!("{} ({})", words.question_short(place + 1), words.part_tie_break())
        }
    }));
    let has_coaches = contest.entrants().values().any(|entrant| !entrant.coach.is_empty());
    header.extend(has_coaches.then(|| words.column_coach()));
    let name =
        if scores.is_provisional(contest) { words.paper_provisional() } else { words.scores_tab(contest.activity()) };
    let mut standings = DataSheet { name, header, rows: Vec::new() };
    for (id, entrant, standing) in scores.listed(contest) {
        let mut row = Vec::from_iter(has_places.then(|| standing.map_or_else(empty, |own| number(own.rank))));
        row.push(number(id.0));
        row.extend([&entrant.name, &entrant.school].map(|text| Cell::Text(text.clone())));
        let coach = has_coaches.then(|| Cell::Text(entrant.coach.clone()));
        let Some(standing) = standing else {
            row.push(Cell::Text(words.no_points(contest.paper(id))));
            row.resize_with(standings.header.len() - usize::from(has_coaches), empty);
            standings.rows.push(row.into_iter().chain(coach).collect());
            continue;
        };
        let share = standing.points as f64 / scores.possible.max(1) as f64;
        row.extend([number(standing.points), Cell::Number(percent(share, 1))]);
        if has_medals {
            row.extend([Cell::Text(words.award(standing)), standing.tie_break.map_or_else(empty, number)]);
        }
        let by_round = scores.by_round(contest, standing.entrant);
        row.extend((0..rounds).map(|round| by_round.as_ref().map_or_else(empty, |points| number(points[round]))));
        row.extend(scores.questions.keys().map(|&place| {
            match contest.mark(place, standing.entrant) {
                None => empty(),
                Some(_) if by_round.is_none() => empty(),
                Some(_) if !scores.scored(place, standing.entrant) => number(0),
                // A tie-break question has no points, and shows as 1 where it was won.
                Some(_) => number(scores.earned(contest, place, standing.entrant).max(1)),
            }
        }));
        standings.rows.push(row.into_iter().chain(coach).collect());
    }
    let header = [
        Words::column_question,
        Words::column_numbers,
        Words::column_target,
        Words::column_marked,
        Words::column_scored,
    ];
    let rows = contest.played().filter_map(|(place, asked)| {
        let tally = scores.questions.get(&place)?;
        let [numbers, target] = question_cells(&asked.question);
        Some(vec![number(place + 1), numbers, target, number(tally.marked), number(tally.scorers.len())])
    });
    vec![
        standings,
        DataSheet { name: words.desk_questions(), header: header.map(|word| word(words)).into(), rows: rows.collect() },
    ]
}

/// The points of each work and the total, with the full marks, the weights and the means under them. Then the topics.
pub fn gradebook(words: Words, book: &Gradebook) -> Vec<DataSheet> {
    let figure = |figure: Option<f64>| figure.map_or(Cell::Text(String::new()), Cell::Number);
    let percent = |share: Option<f64>| figure(share.map(|share| percent(share, 1)));
    let total = |share: Option<f64>| figure(share.map(|share| book.scaled(share)));
    let sheet = |name, columns: Vec<String>, cells: &dyn Fn(&GradeRow) -> Vec<Cell>| {
        let row = |row: &GradeRow| {
            let own = [
                row.pupil.number.map_or(percent(None), number),
                Cell::Text(row.pupil.code.clone()),
                Cell::Text(row.pupil.name.clone()),
            ];
            own.into_iter().chain(cells(row)).collect()
        };
        let header =
            [words.column_number(), words.column_code(), words.column_name()].into_iter().chain(columns).collect();
        DataSheet { name, header, rows: book.rows.iter().map(row).collect() }
    };
    let grades = |row: &GradeRow| {
        let grade = |(grade, work): (&Grade, &Work)| match *grade {
            Grade::Marked { points, out_of } if out_of == work.out_of => number(points),
            _ => Cell::Text(words.grade(*grade)),
        };
        let note = Cell::Text(if row.needs_help() { words.gradebook_needs_help() } else { String::new() });
        let summary = [total(row.average()), percent(row.average()), percent(row.trend()), note];
        row.grades.iter().zip(&book.works).map(grade).chain(summary).collect()
    };
    let summary = [words.paper_total(), words.column_percent(), words.column_trend(), words.column_note()];
    let columns = book.works.iter().map(|work| words.work_heading(work)).chain(summary).collect();
    let mut marks = sheet(words.class_gradebook(), columns, &grades);
    let width = marks.header.len();
    let mut add_row = |name, of_work: &dyn Fn(usize) -> Cell, summary: Vec<Cell>| {
        let mut row = vec![figure(None), figure(None), Cell::Text(name)];
        row.extend((0..book.works.len()).map(of_work).chain(summary));
        row.resize_with(width, || figure(None));
        marks.rows.push(row);
    };
    let mean = book.mean_average();
    add_row(words.gradebook_mean(), &|work| figure(book.mean_points(work)), vec![total(mean), percent(mean)]);
    add_row(
        words.gradebook_full_marks(),
        &|work| number(book.works[work].out_of),
        vec![number(book.full_marks), number(100)],
    );
    let weight = |work: usize| match book.works[work].contest.weight {
        0 => Cell::Text(words.weight(0)),
        weight => number(weight),
    };
    add_row(words.gradebook_weight(), &weight, Vec::new());
    let topics: Vec<_> = book.topics().into_keys().collect();
    let shares =
        |row: &GradeRow| topics.iter().map(|topic| percent(row.topics.get(topic).map(|own| own.share()))).collect();
    vec![marks, sheet(words.class_topics(), topics.iter().map(|topic| words.topic(*topic)).collect(), &shares)]
}

/// In English it is also a table that `lekreo-cli` reads.
pub fn question_set(words: Words, questions: &[(Question, Key)]) -> Vec<DataSheet> {
    let header =
        [Words::column_question, Words::column_game, Words::column_numbers, Words::column_target, Words::column_answer];
    let rows = questions.iter().zip(1_usize..).map(|((question, key), count)| {
        let [numbers, target] = question_cells(question);
        let answer = format!("{} = {}", key.answer.formula, key.answer.value);
        vec![number(count), Cell::Text(question.game().to_string()), numbers, target, Cell::Text(answer)]
    });
    vec![DataSheet {
        name: words.desk_questions(),
        header: header.map(|word| word(words)).into(),
        rows: rows.collect(),
    }]
}

pub fn attempts(words: Words, name: &str, attempts: &[Reviewed]) -> Vec<DataSheet> {
    let header = [
        Words::column_when,
        Words::column_name,
        Words::column_game,
        Words::column_numbers,
        Words::column_target,
        Words::column_own_answer,
        Words::filter_result,
        Words::column_distance,
        Words::column_scored,
        Words::home_time,
        Words::column_kind,
        Words::hints_title,
        Words::column_fouls,
        Words::result_solver,
        Words::filter_technique,
        Words::band_title,
        Words::column_mode,
        Words::attempt_star,
    ];
    let text = |text: Option<String>| Cell::Text(text.unwrap_or_default());
    let row = |Reviewed { attempt, kind, technique, is_starred, .. }: &Reviewed| {
        let [numbers, target] = question_cells(&attempt.question);
        let (result, distance) = match attempt.outcome {
            Outcome::Exact => (words.figure_exact(), number(0)),
            Outcome::Close { distance } => (words.verdict_close(distance), Cell::Number(distance as f64)),
            Outcome::Foul(_) => (words.verdict_foul(), text(None)),
            Outcome::TooLarge => (words.verdict_too_large(), text(None)),
            Outcome::NoSolution => (words.verdict_called(), text(None)),
            Outcome::NoAnswer => (words.verdict_no_answer(), text(None)),
        };
        vec![
            Cell::Time(attempt.local_time()),
            Cell::Text(name.to_owned()),
            Cell::Text(words.game(attempt.question.game())),
            numbers,
            target,
            text(attempt.answer.clone()),
            Cell::Text(result),
            distance,
            number(attempt.scores()),
            Cell::Number(attempt.millis as f64 / 1e3),
            Cell::Text(words.try_kind(*kind)),
            number(attempt.hints.len()),
            Cell::Text(attempt.fouls.iter().map(|foul| words.foul_name(*foul)).collect::<Vec<_>>().join("; ")),
            text(attempt.solver.as_ref().map(|solver| solver.answer.clone())),
            text(technique.map(|technique| words.technique(technique))),
            text(attempt.difficulty.map(|difficulty| words.band(Some(difficulty.band(&attempt.question))))),
            text(words.source(attempt.source)),
            number(*is_starred),
        ]
    };
    let header = header.map(|word| word(words)).into();
    let rows = attempts.iter().map(row).collect();
    vec![DataSheet { name: words.section_history(), header, rows }]
}

fn iso_time(time: &DateTime) -> String {
    time.strftime("%F %T").to_string()
}

pub fn xlsx(sheets: &[DataSheet]) -> io::Result<Vec<u8>> {
    let write = || -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        // The text format keeps a cell text even after someone edits it.
        let bold = Format::new().set_bold();
        let text = Format::new().set_num_format("@");
        let clock = Format::new().set_num_format("yyyy-mm-dd hh:mm");
        for sheet in sheets {
            let page = workbook.add_worksheet().set_name(&sheet.name)?.set_freeze_panes(1, 0)?;
            page.write_row_with_format(0, 0, &sheet.header, &bold)?;
            for (row, cells) in (1..).zip(&sheet.rows) {
                for (column, cell) in (0..).zip(cells) {
                    match cell {
                        Cell::Text(content) => page.write_string_with_format(row, column, content, &text)?,
                        Cell::Number(value) => page.write_number(row, column, *value)?,
                        Cell::Time(time) => match ExcelDateTime::parse_from_str(&iso_time(time)) {
                            Ok(time) => page.write_datetime_with_format(row, column, time, &clock)?,
                            // Excel has no dates before 1900.
                            Err(_) => page.write_string_with_format(row, column, iso_time(time), &text)?,
                        },
                    };
                }
            }
            page.autofit();
            // A date is fitted as if it had no time.
            if let Some(Cell::Time(_)) = sheet.rows.first().and_then(|cells| cells.first()) {
                page.set_column_width(0, 17)?;
            }
        }
        workbook.save_to_buffer()
    };
    write().map_err(io::Error::other)
}

/// Whether a spreadsheet would take this text for a formula, a number or a date.
pub fn needs_guard(text: &str) -> bool {
    let is_figures = !text.is_empty() && !text.contains(|c: char| c.is_alphabetic() || c == ' ');
    is_figures || text.starts_with(['=', '+', '-', '@', '\t', '\r'])
}

fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

/// The first sheet. The byte order mark is what makes Excel read Thai.
pub fn csv(sheets: &[DataSheet]) -> io::Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    for sheet in sheets.iter().take(1) {
        writer.write_record(sheet.header.iter().map(|heading| guarded(heading)))?;
        for row in &sheet.rows {
            writer.write_record(row.iter().map(|cell| match cell {
                Cell::Text(text) => guarded(text),
                Cell::Number(value) => value.to_string(),
                Cell::Time(time) => iso_time(time),
            }))?;
        }
    }
    writer.into_inner().map_err(|error| error.into_error())
}
