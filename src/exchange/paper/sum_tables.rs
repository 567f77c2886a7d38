//! The tables of sums, to pin on a wall.

use super::pdf::{A4, INK, MARGIN, MUTED, Page, Pdf, Pen, slot};
use crate::exchange::{ExportError, Rendered};
use crate::fonts::Weight;
use crate::i18n::Words;
use crate::solver::routes::{LATEST_START, Summand};

const BOTTOM: f32 = A4[1] - 46.0;
const TALLEST_ROW: f32 = 24.0;

/// The long tables have a page each, and the short ones share one.
pub fn sum_tables(words: Words) -> Result<Rendered, ExportError> {
    let mut pdf = Pdf::new(&words.sums_title());
    let title = words.sums_title();
    let pages = [&Summand::FREE[..1], &Summand::FREE[1..2], &Summand::FREE[2..]];
    for (index, summands) in pages.into_iter().enumerate() {
        pdf.page(A4, |page| {
            let mut top = page.heading(&title, &words.sums_how(), "");
            let rows = summands.iter().map(|summand| summand.table().len() + 3).sum::<usize>();
            let height = ((BOTTOM - top) / rows as f32).min(TALLEST_ROW);
            for summand in summands {
                table(page, words, *summand, top, height);
                top += (summand.table().len() + 3) as f32 * height;
            }
            page.footer("", &words.paper_page(index + 1, pages.len()))
        });
    }
    pdf.finish()
}

fn table(page: &mut Page, words: Words, summand: Summand, top: f32, height: f32) {
    let right = A4[0] - MARGIN;
    let size = (0.72 * height).min(14.0);
    let width = (right - MARGIN) / (LATEST_START + 1) as f32;
    let baseline = |row: usize| top + (row as f32 + 1.5) * height;
    let cell = |row: usize, column: u32| {
        slot(MARGIN + column as f32 * width, MARGIN + (column + 1) as f32 * width - 6.0, baseline(row)).right()
    };
    page.text(slot(MARGIN, right, baseline(0) - 2.0), Pen(14.0, Weight::Bold, INK), &words.sums_of(summand.text()));
    for first in 1..=LATEST_START {
        page.text(cell(1, first), Pen(size, Weight::Bold, MUTED), &words.sums_from(first));
    }
    for (row, (last, totals)) in (2..).zip(summand.table()) {
        page.rule(MARGIN, right, baseline(row) - 0.74 * height);
        page.text(cell(row, 0), Pen(size, Weight::Bold, MUTED), &words.sums_to(last));
        for (first, total) in (1..).zip(totals).filter_map(|(first, total)| Some((first, total?))) {
            page.text(
                cell(row, first),
                Pen(size, if first == 1 { Weight::Bold } else { Weight::Medium }, INK),
                &total.to_string(),
            );
        }
    }
}
