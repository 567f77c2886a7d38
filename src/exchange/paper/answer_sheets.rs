//! What entrants write their answers on.

use super::pdf::{A4, MARGIN, MUTED, Page, Pdf, Pen, RULE, slot};
use super::without_set_code;
use crate::classroom::Contest;
use crate::exchange::{ExportError, Rendered};
use crate::fonts::Weight;
use crate::i18n::Words;

const RIGHT: f32 = A4[0] - MARGIN;
const BOXES_PER_PAGE: usize = 30;
/// A round of so few questions takes half a page.
const BOXES_PER_HALF: usize = 10;

struct Sheet<'a> {
    title: &'a str,
    details: &'a str,
    /// The name, the school and the number.
    entrant: &'a [String; 3],
    numbers: &'a [usize],
    points: usize,
}

/// A sheet for each entrant and round, round by round as they are handed out. Without entrants, one nameless set.
pub fn answer_sheets(words: Words, contest: &Contest) -> Result<Rendered, ExportError> {
    let title = without_set_code(&words.contest_title(&contest.header), words);
    let mut pdf = Pdf::new(&title);
    let named =
        contest.entrants().iter().map(|(id, entrant)| [entrant.name.clone(), entrant.school.clone(), id.0.to_string()]);
    let entrants: Vec<[String; 3]> = named.chain(contest.entrants().is_empty().then(Default::default)).collect();
    let mut first = 1;
    for (index, round) in contest.plan().rounds.iter().enumerate() {
        let details = [words.years(contest.plan()), words.part_round(index + 1), words.round_terms(round)].join(" · ");
        // An endless round gets one page.
        let numbers: Vec<usize> = (first..).take(round.questions.map_or(BOXES_PER_PAGE, usize::from)).collect();
        first += numbers.len();
        let per_sheet = numbers.len().div_ceil(numbers.len().div_ceil(BOXES_PER_PAGE).max(1)).max(1);
        let sheet = |entrant, numbers| Sheet {
            title: &title,
            details: &details,
            entrant,
            numbers,
            points: round.points.into(),
        };
        let sheets: Vec<_> = entrants
            .iter()
            .flat_map(|entrant| numbers.chunks(per_sheet).map(move |numbers| sheet(entrant, numbers)))
            .collect();
        let per_page = if per_sheet <= BOXES_PER_HALF { 2 } else { 1 };
        let height = A4[1] / per_page as f32;
        for sheets in sheets.chunks(per_page) {
            pdf.page(A4, |page| {
                for (place, sheet) in sheets.iter().enumerate() {
                    page.lowered(place as f32 * height, |page| sheet.draw(page, words, height));
                }
                for _ in 1..per_page {
                    page.rule(0.0, A4[0], height);
                }
            });
        }
    }
    pdf.finish()
}

impl Sheet<'_> {
    fn draw(&self, page: &mut Page, words: Words, height: f32) {
        const GUTTER: f32 = 10.0;
        const SCORE: f32 = 32.0;
        let top = page.heading(self.title, self.details, &words.paper_answer_sheet());
        let captions = [words.column_name(), words.column_school(), words.column_number()];
        let edges = [MARGIN, 280.0, 490.0, RIGHT + 8.0];
        for ((caption, known), edges) in captions.iter().zip(self.entrant).zip(edges.windows(2)) {
            page.blank(edges[0], edges[1] - 8.0, top + 18.0, caption, known);
        }
        let top = top + 32.0;
        let last_line = height - 30.0;
        let rows = self.numbers.len().div_ceil(2);
        let width = (RIGHT - MARGIN - GUTTER) / 2.0;
        let step = (last_line - 20.0 - top) / rows as f32;
        let small = Pen(7.5, Weight::Medium, MUTED);
        for (index, number) in self.numbers.iter().enumerate() {
            let left = MARGIN + (index / rows) as f32 * (width + GUTTER);
            let top = top + (index % rows) as f32 * step;
            let right = left + width;
            let bottom = top + step - 3.0;
            let score = left + width - SCORE;
            page.frame([left, top, right, bottom], 4.0, 0.7, RULE);
            page.line([[score, top], [score, bottom]], 0.5, RULE);
            page.line([[left + 72.0, top], [left + 72.0, bottom]], 0.5, RULE);
            page.text(slot(left + 4.0, left + 22.0, top + 10.5), Pen(9.0, Weight::Bold, MUTED), &number.to_string());
            page.text(slot(left + 22.0, left + 70.0, top + 10.0), small, &words.column_question_text());
            page.text(slot(left + 76.0, score, top + 10.0), small, &words.paper_working());
            page.text(slot(score + 1.0, right - 1.0, top + 10.0).centred(), small, &words.paper_score());
        }
        page.blank(MARGIN, 330.0, last_line, &words.paper_marker(), "");
        page.blank(390.0, RIGHT - 36.0, last_line, &words.paper_total(), "");
        page.text(slot(RIGHT - 34.0, RIGHT, last_line), Pen::BODY, &format!("/ {}", self.numbers.len() * self.points));
    }
}
