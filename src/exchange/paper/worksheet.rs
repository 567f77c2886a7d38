//! What pupils write on: a worksheet with its answer key, and blank answer sheets.

use super::pdf::{A4, Drawn, INK, MARGIN, MUTED, Page, PaperError, Pdf, Pen, RULE, slot};
use crate::classroom::{Contest, Key};
use crate::expr::equation;
use crate::fonts::Weight;
use crate::games::Game;
use crate::games::Placing;
use crate::i18n::Words;
use crate::practice::SetCode;
use crate::rules::Question;

const RIGHT: f32 = A4[0] - MARGIN;
const BOTTOM: f32 = A4[1] - 46.0;
const QUESTIONS_PER_PAGE: usize = 10;
const ANSWERS_PER_PAGE: usize = 15;
const BLANKS_PER_COLUMN: usize = 15;

pub struct Worksheet<'a> {
    pub title: &'a str,
    pub game: Game,
    /// What a pupil is to do, in a line.
    pub task: String,
    pub code: Option<SetCode>,
    pub questions: &'a [(Question, Key)],
}

impl Worksheet<'_> {
    /// The key starts on a page of its own, so that it can be kept back.
    pub fn pdf(&self, words: Words) -> Result<Vec<u8>, PaperError> {
        let mut pdf = Pdf::new(self.title);
        let details = format!("{} · {}", words.game_and_band(self.game), self.task);
        let note = self.code.map(|code| words.paper_code(code.to_string())).unwrap_or_default();
        let numbered: Vec<_> = (1..).zip(self.questions).collect();
        let pages = numbered.chunks(QUESTIONS_PER_PAGE);
        for (index, rows) in pages.clone().enumerate() {
            pdf.page(A4, |page| {
                let top = page.heading(self.title, &details, &words.paper_worksheet())?;
                let top = name_lines(page, words, top, ["", "", ""])?;
                let height = (BOTTOM - top) / QUESTIONS_PER_PAGE as f32;
                for (row, (number, (question, _))) in rows.iter().enumerate() {
                    let middle = top + (row as f32 + 0.5) * height;
                    let end = question_row(page, *number, question, middle, 25.0)?;
                    page.rule(end + 18.0, RIGHT, middle + 16.0);
                }
                page.footer(&note, &words.paper_page(index + 1, pages.len()))
            })?;
        }
        let pages = numbered.chunks(ANSWERS_PER_PAGE);
        for (index, rows) in pages.clone().enumerate() {
            pdf.page(A4, |page| {
                let top = page.heading(self.title, &words.game_and_band(self.game), &words.paper_key())?;
                let height = (BOTTOM - top) / ANSWERS_PER_PAGE as f32;
                for (row, (number, (question, key))) in rows.iter().enumerate() {
                    let top = top + row as f32 * height;
                    question_row(page, *number, question, top + height / 2.0, 16.0)?;
                    key_row(page, words, key, top, top + height)?;
                }
                page.footer(&note, &words.paper_page(index + 1, pages.len()))
            })?;
        }
        pdf.finish()
    }
}

fn key_row(page: &mut Page, words: Words, key: &Key, top: f32, bottom: f32) -> Drawn {
    let answer = &key.answer;
    let story_height = if key.plan().is_some() { 11.0 } else { 0.0 };
    if let Some(plan) = key.plan() {
        page.text(slot(222.0, RIGHT, bottom - 4.0), Pen(8.0, Weight::Medium, MUTED), &words.story_line(plan))?;
    }
    let rule = bottom;
    let bottom = bottom - story_height;
    page.formula([222.0, top + 2.0, 446.0, bottom - 2.0], 13.0, &equation(&answer.formula, Some(answer.value)))?;
    page.text(slot(452.0, RIGHT, (top + bottom) / 2.0 + 3.0).right(), Pen::NOTE, &words.reach_note(key.reach))?;
    page.rule(MARGIN, RIGHT, rule);
    Ok(())
}

/// The number, a tile of this size for each digit, an arrow and the target. Returns where it ends.
fn question_row(
    page: &mut Page,
    number: usize,
    question: &Question,
    middle: f32,
    tile: f32,
) -> Result<f32, PaperError> {
    const GAP: f32 = 0.12;
    const MOST_WIDTH: f32 = 8.4;
    let mut labels: Vec<String> = question.numbers().iter().map(u32::to_string).collect();
    if question.rules().placing == Placing::InOrder {
        labels = vec![labels.concat()];
    }
    let target = question.target().to_string();
    // Widths are in tiles of one digit.
    let width = |label: &str| (0.37 * label.len() as f32 + 0.5).max(1.0);
    let target_width = width(&target).max(1.8);
    let total = labels.iter().map(|label| width(label) + GAP).sum::<f32>() + 1.0 + target_width;
    let tile = tile * (MOST_WIDTH / total).min(1.0);
    let (pen, baseline) = (Pen(0.64 * tile, Weight::Bold, INK), middle + 0.225 * tile);
    page.text(
        slot(MARGIN, MARGIN + 20.0, middle + 3.8).right(),
        Pen(11.0, Weight::Medium, MUTED),
        &format!("{number}."),
    )?;
    let mut left = MARGIN + 28.0;
    let boxed = |page: &mut Page, left: f32, width: f32, label: &str, (line, colour)| {
        page.frame([left, middle - 0.56 * tile, left + width, middle + 0.56 * tile], 0.18 * tile, line, colour);
        page.text(slot(left + 1.0, left + width - 1.0, baseline).centred(), pen, label)
    };
    for label in &labels {
        boxed(page, left, width(label) * tile, label, (0.7, RULE))?;
        left += (width(label) + GAP) * tile;
    }
    page.text(slot(left - GAP * tile, left + tile, baseline).centred(), Pen(pen.0, Weight::Medium, MUTED), "→")?;
    boxed(page, left + tile, target_width * tile, &target, (1.3, INK))?;
    Ok(left + (1.0 + target_width) * tile)
}

/// Lines for the name, the school and the number, filled in where they are known. Returns the height under them.
fn name_lines(page: &mut Page, words: Words, top: f32, known: [&str; 3]) -> Result<f32, PaperError> {
    let captions = [words.column_name(), words.column_school(), words.column_number()];
    let (edges, baseline) = ([MARGIN, 290.0, 484.0, RIGHT + 8.0], top + 24.0);
    for ((caption, text), edges) in captions.iter().zip(known).zip(edges.windows(2)) {
        let (start, end) = (page.text(slot(edges[0], edges[1], baseline), Pen::NOTE, caption)? + 5.0, edges[1] - 8.0);
        page.rule(start, end, baseline + 4.5);
        page.text(slot(start + 2.0, end, baseline), Pen::STRONG, text)?;
    }
    Ok(top + 38.0)
}

/// A page for each entrant and round, round by round as they are handed out. Without entrants, one nameless set.
pub fn answer_sheets(words: Words, contest: &Contest) -> Result<Vec<u8>, PaperError> {
    let title = words.contest_title(&contest.header);
    let mut pdf = Pdf::new(&title);
    let named =
        contest.entrants().iter().map(|(id, entrant)| [entrant.name.clone(), entrant.school.clone(), id.0.to_string()]);
    let entrants: Vec<[String; 3]> = named.chain(contest.entrants().is_empty().then(Default::default)).collect();
    let mut first = 1;
    for (index, round) in contest.plan().rounds.iter().enumerate() {
        let details =
            [words.game_and_band(contest.plan().game()), words.part_round(index + 1), words.round_terms(round)]
                .join(" · ");
        let numbers: Vec<usize> = (first..).take(round.questions.into()).collect();
        first += numbers.len();
        for entrant in &entrants {
            let pages = numbers.chunks(2 * BLANKS_PER_COLUMN);
            for (index, numbers) in pages.clone().enumerate() {
                pdf.page(A4, |page| {
                    let top = page.heading(&title, &details, &words.paper_answer_sheet())?;
                    let top = name_lines(page, words, top, entrant.each_ref().map(String::as_str))?;
                    blanks(page, numbers, top + 4.0)?;
                    page.footer(&words.task(contest.plan().game()), &words.paper_page(index + 1, pages.len()))
                })?;
            }
        }
    }
    pdf.finish()
}

/// Two columns of numbered boxes, each with a corner for the marker.
fn blanks(page: &mut Page, numbers: &[usize], top: f32) -> Drawn {
    const GUTTER: f32 = 10.0;
    let rows = numbers.len().div_ceil(2);
    let (width, height) = ((RIGHT - MARGIN - GUTTER) / 2.0, ((BOTTOM - top) / rows as f32).min(90.0));
    for (index, number) in numbers.iter().enumerate() {
        let (left, top) = (MARGIN + (index / rows) as f32 * (width + GUTTER), top + (index % rows) as f32 * height);
        let (right, bottom) = (left + width, top + height - 4.0);
        page.frame([left, top, right, bottom], 4.0, 0.7, RULE);
        page.line([[right - 26.0, top], [right - 26.0, bottom]], 0.5, RULE);
        page.text(slot(left + 5.0, left + 30.0, top + 13.0), Pen(10.0, Weight::Bold, MUTED), &number.to_string())?;
    }
    Ok(())
}
