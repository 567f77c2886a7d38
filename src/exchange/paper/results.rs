//! The standings, to pin up or hand in.

use super::pdf::{A4, INK, MARGIN, MUTED, Page, Pdf, Pen, RED, slot};
use crate::classroom::{Contest, Letterhead, Scores, Standing};
use crate::exchange::{ExportError, Rendered};
use crate::fonts::Weight;
use crate::i18n::Words;

const RIGHT: f32 = A4[0] - MARGIN;
const TOP: f32 = 122.0;
const BOTTOM: f32 = A4[1] - 50.0;
const LINE: f32 = 14.0;
const PADDING: f32 = 8.0;
const SIGNATURES: f32 = 100.0;
const PEN: Pen = Pen(10.5, Weight::Medium, INK);
/// Where each column starts and ends. Those of figures are centred.
const COLUMNS: [(f32, f32, bool); 7] = [
    (MARGIN, 70.0, true),
    (72.0, 98.0, true),
    (102.0, 240.0, false),
    (246.0, 352.0, false),
    (356.0, 408.0, true),
    (410.0, 448.0, true),
    (454.0, RIGHT, false),
];

/// The lines of each cell.
type Row = [Vec<String>; 7];

fn height(row: &Row) -> f32 {
    PADDING + LINE * row.iter().map(Vec::len).max().unwrap_or(1) as f32
}

pub fn results(words: Words, contest: &Contest, letterhead: &Letterhead) -> Result<Rendered, ExportError> {
    let title = words.contest_title(&contest.header);
    let scores = Scores::of(contest);
    let issuer = if letterhead.issuer.is_empty() { &letterhead.school } else { &letterhead.issuer };
    let details = [
        issuer.clone(),
        words.years(contest.plan()),
        words.long_date(contest.day()),
        words.standings_out_of(scores.possible),
    ];
    let details = details.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    let mut pdf = Pdf::new(&title);
    let rounds = if contest.plan().rounds.len() > 1 { words.column_rounds() } else { String::new() };
    let header = [
        words.column_rank(),
        words.column_number(),
        words.column_name(),
        words.column_school(),
        rounds,
        words.column_points(),
        words.column_medal(),
    ];
    let mut pages: Vec<Vec<Row>> = vec![Vec::new()];
    let mut used = TOP;
    for row in scores.standings.iter().filter_map(|standing| row(&pdf, words, contest, &scores, standing)) {
        if used + height(&row) > BOTTOM {
            pages.push(Vec::new());
            used = TOP;
        }
        used += height(&row);
        if let Some(page) = pages.last_mut() {
            page.push(row);
        }
    }
    pages.extend((used + SIGNATURES > BOTTOM).then(Vec::new));
    let plus = scores.standings.iter().any(|standing| standing.tie_break.is_some()).then(|| words.standings_plus());
    let note = format!("{}  {}", words.medal_bars(contest.plan()), plus.unwrap_or_default());
    for (index, rows) in pages.iter().enumerate() {
        pdf.page(A4, |page| {
            page.heading(&title, &details, &words.paper_results());
            if scores.is_provisional(contest) {
                page.text(slot(MARGIN, RIGHT, 34.0), Pen(13.0, Weight::Bold, RED), &words.paper_provisional());
            }
            let mut top = draw(page, &header.clone().map(|cell| vec![cell]), TOP - LINE - PADDING, Pen::NOTE);
            for row in rows.iter() {
                top = draw(page, row, top, PEN);
            }
            if index + 1 == pages.len() {
                signatures(
                    page,
                    letterhead,
                    &[words.paper_judge(), words.paper_judge(), words.paper_judge()],
                    [MARGIN, RIGHT],
                    top + 56.0,
                );
            }
            page.footer(&note, &words.paper_page(index + 1, pages.len()));
        });
    }
    pdf.finish()
}

fn row(pdf: &Pdf, words: Words, contest: &Contest, scores: &Scores, standing: &Standing) -> Option<Row> {
    let entrant = contest.entrants().get(&standing.entrant)?;
    let wrapped = |text: &str, column: usize| pdf.lines(text, PEN, COLUMNS[column].1 - COLUMNS[column].0);
    Some([
        vec![standing.rank.to_string()],
        vec![standing.entrant.0.to_string()],
        wrapped(&entrant.name, 2),
        wrapped(&entrant.school, 3),
        wrapped(&words.round_totals(contest, scores, standing.entrant), 4),
        vec![
            standing.tie_break.map_or_else(|| standing.points.to_string(), |won| format!("{} +{won}", standing.points)),
        ],
        words.award(standing).split(" · ").map(str::to_owned).collect(),
    ])
}

/// Returns the height under the row.
fn draw(page: &mut Page, row: &Row, top: f32, pen: Pen) -> f32 {
    for (lines, (left, right, is_centred)) in row.iter().zip(COLUMNS) {
        for (index, line) in lines.iter().enumerate() {
            let slot = slot(left, right, top + 1.0 + LINE * (index + 1) as f32);
            page.text(if is_centred { slot.centred() } else { slot }, pen, line);
        }
    }
    page.rule(MARGIN, RIGHT, top + height(row));
    top + height(row)
}

/// A line for each signatory, over their name in brackets and their position. Where the school names none, there
/// is a line for each of `unnamed`.
pub fn signatures(page: &mut Page, letterhead: &Letterhead, unnamed: &[String], [left, right]: [f32; 2], line: f32) {
    let named = letterhead.signatories.iter().filter(|one| !one.name.is_empty() || !one.position.is_empty());
    let mut all: Vec<(&str, &str)> = named.map(|one| (one.name.as_str(), one.position.as_str())).collect();
    if all.is_empty() {
        all.extend(unnamed.iter().map(|position| ("", position.as_str())));
    }
    let width = (right - left) / all.len() as f32;
    for (index, (name, position)) in all.into_iter().enumerate() {
        let middle = left + (index as f32 + 0.5) * width;
        let half = (width / 2.0 - 14.0).min(100.0);
        let below = |by: f32| slot(middle - width / 2.0 + 4.0, middle + width / 2.0 - 4.0, line + by).centred();
        page.rule(middle - half, middle + half, line);
        let name = if name.is_empty() { ".".repeat(44) } else { name.to_owned() };
        page.text(below(18.0), Pen(12.5, Weight::Medium, INK), &format!("({name})"));
        page.text(below(36.0), Pen(11.5, Weight::Medium, MUTED), position);
    }
}
