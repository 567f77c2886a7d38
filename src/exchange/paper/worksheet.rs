//! A worksheet, and its answer key.

use super::pdf::{A4, INK, MARGIN, MUTED, Page, Pdf, Pen, RULE, slot};
use crate::classroom::{Key, tidy_name};
use crate::exchange::{ExportError, Rendered};
use crate::expr::equation;
use crate::fonts::Weight;
use crate::games::{Game, Placing};
use crate::i18n::Words;
use crate::practice::SetCode;
use crate::rules::Question;

const RIGHT: f32 = A4[0] - MARGIN;
const BOTTOM: f32 = A4[1] - 46.0;
const QUESTIONS_PER_PAGE: usize = 10;
const ANSWERS_PER_PAGE: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pages {
    /// The key starts on a page of its own, so that it can be kept back.
    Both,
    Questions,
    Key,
}

/// A set code gives the questions and their answers to anyone who types it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetUse {
    Practice,
    /// Only the key has the code.
    Marks,
}

/// The title for work that is done for marks. A generated set has its code in its name.
pub fn without_set_code(title: &str, words: Words) -> String {
    let mut rest = title.to_owned();
    for word in title.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-') {
        let word = word.trim_matches('-');
        if word.parse::<SetCode>().is_ok_and(|code| code.to_string().eq_ignore_ascii_case(word)) {
            rest = tidy_name(&rest.replace(word, "").replace("()", ""));
        }
    }
    if rest.is_empty() { words.paper_default_title() } else { rest }
}

impl SheetUse {
    pub fn title(self, title: &str, words: Words) -> String {
        match self {
            Self::Practice => title.to_owned(),
            Self::Marks => without_set_code(title, words),
        }
    }
}

pub struct Worksheet<'a> {
    pub title: &'a str,
    pub used_for: SheetUse,
    pub game: Game,
    pub code: Option<SetCode>,
    pub example: Option<(Question, Key)>,
    pub questions: &'a [(Question, Key)],
}

impl Worksheet<'_> {
    pub fn pdf(&self, words: Words, wanted: Pages) -> Result<Rendered, ExportError> {
        let mut pdf = Pdf::new(self.title);
        let task = self.code.and_then(SetCode::lesson).map_or_else(|| words.task(self.game), |_| words.course_task());
        let details = format!("{} · {task}", words.game_and_band(self.game));
        let note = self.code.map(|code| words.paper_code(code.to_string())).unwrap_or_default();
        let pupils_note = if self.used_for == SheetUse::Practice { note.as_str() } else { "" };
        let numbered: Vec<_> = (1..).map(|number: usize| format!("{number}.")).zip(self.questions).collect();
        let pages = numbered.chunks(QUESTIONS_PER_PAGE);
        if wanted != Pages::Key {
            for (index, rows) in pages.clone().enumerate() {
                pdf.page(A4, |page| {
                    let top = page.heading(self.title, &details, &words.paper_worksheet());
                    let top = if index == 0 { self.opening(page, words, top) } else { name_line(page, words, top) };
                    let height = (BOTTOM - top) / QUESTIONS_PER_PAGE as f32;
                    for (row, (number, (question, _))) in rows.iter().enumerate() {
                        let middle = top + (row as f32 + 0.5) * height;
                        let end = question_row(page, number, question, middle, 25.0);
                        page.rule(end + 18.0, RIGHT, middle + 16.0);
                    }
                    page.footer(pupils_note, &words.paper_page(index + 1, pages.len()));
                });
            }
        }
        let pages = numbered.chunks(ANSWERS_PER_PAGE);
        if wanted != Pages::Questions {
            for (index, rows) in pages.clone().enumerate() {
                pdf.page(A4, |page| {
                    let top = page.heading(self.title, &words.game_and_band(self.game), &words.paper_key());
                    let height = (BOTTOM - top) / ANSWERS_PER_PAGE as f32;
                    for (row, (number, (question, key))) in rows.iter().enumerate() {
                        let top = top + row as f32 * height;
                        question_row(page, number, question, top + height / 2.0, 16.0);
                        key_row(page, words, question, key, top, top + height);
                    }
                    page.footer(&note, &words.paper_page(index + 1, pages.len()));
                });
            }
        }
        let key_page = (wanted == Pages::Both).then(|| numbered.len().div_ceil(QUESTIONS_PER_PAGE) + 1);
        pdf.finish().map(|file| Rendered { key_page, ..file })
    }

    /// What only the first page has. Returns the height under it.
    fn opening(&self, page: &mut Page, words: Words, top: f32) -> f32 {
        let top = name_line(page, words, top);
        page.blank(MARGIN, 250.0, top + 14.0, &words.paper_date(), "");
        page.blank(400.0, RIGHT - 30.0, top + 14.0, &words.paper_score(), "");
        page.text(slot(RIGHT - 28.0, RIGHT, top + 14.0), Pen::BODY, &format!("/ {}", self.questions.len()));
        let idea = self.code.and_then(SetCode::lesson).map(|lesson| words.lesson_task(lesson));
        let top = idea.filter(|idea| *idea != words.course_task()).map_or(top, |idea| {
            page.text(slot(MARGIN, RIGHT, top + 42.0), Pen(10.5, Weight::Bold, INK), &idea);
            top + 17.0
        });
        let operators =
            self.questions.iter().map(|(question, _)| question.rules().operators).max_by_key(|all| all.len());
        let signs: Vec<String> =
            operators.unwrap_or_default().iter().map(|operator| words.operator(*operator)).collect();
        page.text(
            slot(MARGIN, RIGHT, top + 42.0),
            Pen(10.5, Weight::Medium, INK),
            &words.paper_signs(signs.join(" · ")),
        );
        let Some((question, Key { answer, .. })) = &self.example else { return top + 52.0 };
        page.frame([MARGIN, top + 52.0, RIGHT, top + 102.0], 6.0, 0.7, RULE);
        page.text(slot(MARGIN + 8.0, 200.0, top + 65.0), Pen::NOTE, &words.paper_example());
        let end = question_row(page, "", question, top + 83.0, 19.0);
        page.formula(
            [end + 24.0, top + 56.0, RIGHT - 8.0, top + 100.0],
            15.0,
            &question.written(equation(&answer.formula, Some(answer.value))),
        );
        top + 104.0
    }
}

/// Returns the height under it.
fn name_line(page: &mut Page, words: Words, top: f32) -> f32 {
    page.blank(MARGIN, 370.0, top + 24.0, &words.column_name(), "");
    page.blank(378.0, 470.0, top + 24.0, &words.column_class(), "");
    page.blank(478.0, RIGHT, top + 24.0, &words.column_number(), "");
    top + 38.0
}

fn key_row(page: &mut Page, words: Words, question: &Question, key: &Key, top: f32, bottom: f32) {
    let answer = &key.answer;
    let story_height = if key.plan().is_some() { 11.0 } else { 0.0 };
    if let Some(plan) = key.plan() {
        page.text(
            slot(222.0, RIGHT, bottom - 4.0),
            Pen(8.0, Weight::Medium, MUTED),
            &words.story_line(plan, answer.distance),
        );
    }
    let rule = bottom;
    let bottom = bottom - story_height;
    page.formula(
        [222.0, top + 2.0, 446.0, bottom - 2.0],
        13.0,
        &question.written(equation(&answer.formula, Some(answer.value))),
    );
    page.text(slot(452.0, RIGHT, (top + bottom) / 2.0 + 3.0).right(), Pen::NOTE, &words.reach_note(key.reach));
    page.rule(MARGIN, RIGHT, rule);
}

/// The number, a tile of this size for each digit, an arrow and the target. Returns where it ends.
fn question_row(page: &mut Page, label: &str, question: &Question, middle: f32, tile: f32) -> f32 {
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
    let pen = Pen(0.64 * tile, Weight::Bold, INK);
    let baseline = middle + 0.225 * tile;
    page.text(slot(MARGIN - 20.0, MARGIN + 22.0, middle + 3.8).right(), Pen(11.0, Weight::Medium, MUTED), label);
    let mut left = MARGIN + 28.0;
    let boxed = |page: &mut Page, left: f32, width: f32, label: &str, (line, colour)| {
        page.frame([left, middle - 0.56 * tile, left + width, middle + 0.56 * tile], 0.18 * tile, line, colour);
        page.text(slot(left + 1.0, left + width - 1.0, baseline).centred(), pen, label)
    };
    for label in &labels {
        boxed(page, left, width(label) * tile, label, (0.7, RULE));
        left += (width(label) + GAP) * tile;
    }
    page.text(slot(left - GAP * tile, left + tile, baseline).centred(), Pen(pen.0, Weight::Medium, MUTED), "→");
    boxed(page, left + tile, target_width * tile, &target, (1.3, INK));
    left + (1.0 + target_width) * tile
}
