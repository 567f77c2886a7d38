//! The standings, to pin up or hand in.

use super::pdf::{A4, MARGIN, PaperError, Pdf, Pen, slot};
use crate::classroom::{Contest, Scores};
use crate::i18n::Words;

const ROWS_PER_PAGE: usize = 30;
const ROW_HEIGHT: f32 = 22.5;
/// Where each column starts and ends. Those of figures are centred.
const COLUMNS: [(f32, f32, bool); 7] = [
    (MARGIN, 72.0, true),
    (74.0, 104.0, true),
    (110.0, 272.0, false),
    (278.0, 400.0, false),
    (404.0, 440.0, true),
    (442.0, 484.0, true),
    (490.0, A4[0] - MARGIN, false),
];

pub fn results(words: Words, contest: &Contest, scores: &Scores) -> Result<Vec<u8>, PaperError> {
    let title = words.contest_title(&contest.header);
    let details = [
        words.game_and_band(contest.plan().game()),
        words.long_date(contest.header.begun.date()),
        words.standings_out_of(scores.possible),
    ];
    let tie_break = if contest.tie_breaks().is_empty() { String::new() } else { words.column_tie_break() };
    let header = [
        words.column_rank(),
        words.column_number(),
        words.column_name(),
        words.column_school(),
        words.column_points(),
        tie_break,
        words.column_medal(),
    ];
    let rows: Vec<[String; 7]> = (scores.standings.iter())
        .filter_map(|standing| {
            let entrant = contest.entrants().get(&standing.entrant)?;
            Some([
                standing.rank.to_string(),
                standing.entrant.0.to_string(),
                entrant.name.clone(),
                entrant.school.clone(),
                standing.points.to_string(),
                standing.tie_break.map(|won| won.to_string()).unwrap_or_default(),
                standing.medal.map(|medal| words.medal(medal)).unwrap_or_default(),
            ])
        })
        .collect();
    let (mut pdf, pages) = (Pdf::new(&title), rows.chunks(ROWS_PER_PAGE));
    for (index, rows) in pages.clone().enumerate() {
        pdf.page(A4, |page| {
            let mut baseline = page.heading(&title, &details.join(" · "), &words.paper_results())? + 13.0;
            for (cells, pen) in [(&header, Pen::NOTE)].into_iter().chain(rows.iter().map(|row| (row, Pen::BODY))) {
                for (cell, (left, right, is_centred)) in cells.iter().zip(COLUMNS) {
                    let slot = slot(left, right, baseline);
                    page.text(if is_centred { slot.centred() } else { slot }, pen, cell)?;
                }
                page.rule(MARGIN, A4[0] - MARGIN, baseline + 7.0);
                baseline += ROW_HEIGHT;
            }
            page.footer(&words.medal_bars(contest.plan()), &words.paper_page(index + 1, pages.len()))
        })?;
    }
    pdf.finish()
}
