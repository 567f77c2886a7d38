//! A table that runs over pages, each under the same heading.

use super::pdf::{A4, INK, MARGIN, Page, Pdf, Pen, RED, slot};
use super::signatures::{Signer, signatures};
use crate::fonts::Weight;
use crate::i18n::Words;

const RIGHT: f32 = A4[0] - MARGIN;
const TOP: f32 = 100.0;
const BOTTOM: f32 = A4[1] - 50.0;
const LINE: f32 = 14.0;
const PADDING: f32 = 8.0;
const BETWEEN: f32 = 6.0;
const SIGNATURES: f32 = 100.0;
const PEN: Pen = Pen(10.5, Weight::Medium, INK);

pub struct TableColumn {
    heading: String,
    /// In points. Columns of words share what the figures leave, in this ratio.
    width: f32,
    has_figures: bool,
}

impl TableColumn {
    pub fn of_figures(heading: String, width: f32) -> Self {
        Self { heading, width, has_figures: true }
    }

    pub fn of_words(heading: String, width: f32) -> Self {
        Self { heading, width, has_figures: false }
    }
}

pub enum Row {
    /// A line break in a cell starts a line.
    Cells(Vec<String>),
    /// These two run across all columns.
    Heading(String),
    Text(String),
}

#[derive(Default)]
pub struct Table {
    pub title: String,
    pub details: Vec<String>,
    /// What kind of document it is.
    pub kind: String,
    pub is_provisional: bool,
    pub columns: Vec<TableColumn>,
    pub rows: Vec<Row>,
    pub signers: Vec<Signer>,
    pub footnote: String,
}

/// A row, broken into lines. Each cell has its two ends, and whether it is centred.
struct Lines {
    cells: Vec<([f32; 2], bool, Vec<String>)>,
    pen: Pen,
    above: f32,
    is_ruled: bool,
}

impl Lines {
    fn height(&self) -> f32 {
        self.above + PADDING + LINE * self.cells.iter().map(|(.., lines)| lines.len()).max().unwrap_or(1) as f32
    }

    /// Returns the height under it.
    fn draw(&self, page: &mut Page, top: f32) -> f32 {
        for ([left, right], is_centred, lines) in &self.cells {
            for (index, line) in lines.iter().enumerate() {
                let slot = slot(*left, *right, top + self.above + 1.0 + LINE * (index + 1) as f32);
                page.text(if *is_centred { slot.centred() } else { slot }, self.pen, line);
            }
        }
        if self.is_ruled {
            page.rule(MARGIN, RIGHT, top + self.height());
        }
        top + self.height()
    }
}

impl Table {
    fn cells(&self, pdf: &Pdf, texts: &[String], pen: Pen) -> Lines {
        let total =
            |figures| self.columns.iter().filter(|own| own.has_figures == figures).map(|own| own.width).sum::<f32>();
        let stretch = (RIGHT - MARGIN - BETWEEN * (self.columns.len() as f32 - 1.0) - total(true)) / total(false);
        let mut left = MARGIN;
        let mut cells = Vec::new();
        for (column, text) in self.columns.iter().zip(texts) {
            let width = if column.has_figures { column.width } else { column.width * stretch };
            let lines = text.split('\n').flat_map(|line| pdf.lines(line, pen, width)).collect();
            cells.push(([left, left + width], column.has_figures, lines));
            left += width + BETWEEN;
        }
        Lines { cells, pen, above: 0.0, is_ruled: true }
    }

    fn lines(&self, pdf: &Pdf, row: &Row) -> Lines {
        let across = |text, pen, above| Lines {
            cells: vec![([MARGIN, RIGHT], false, pdf.lines(text, pen, RIGHT - MARGIN))],
            pen,
            above,
            is_ruled: false,
        };
        match row {
            Row::Cells(texts) => self.cells(pdf, texts, PEN),
            Row::Heading(text) => across(text, Pen::STRONG, LINE),
            Row::Text(text) => across(text, PEN, -PADDING / 2.0),
        }
    }

    /// In any one cell.
    #[cfg(test)]
    pub fn most_lines(&self, pdf: &Pdf) -> usize {
        let cells = self.rows.iter().flat_map(|row| self.lines(pdf, row).cells);
        cells.map(|(.., lines)| lines.len()).max().unwrap_or(0)
    }

    pub fn print(&self, pdf: &mut Pdf, words: Words) {
        let header = self.cells(pdf, &Vec::from_iter(self.columns.iter().map(|own| own.heading.clone())), Pen::NOTE);
        let mut pages: Vec<Vec<Lines>> = vec![Vec::new()];
        let mut used = TOP + header.height();
        for (index, row) in self.rows.iter().enumerate() {
            let lines = self.lines(pdf, row);
            // The last row goes with the signatures, and a heading with what follows it.
            let below = match row {
                _ if index + 1 == self.rows.len() && !self.signers.is_empty() => SIGNATURES,
                Row::Heading(_) => 3.0 * LINE,
                _ => 0.0,
            };
            if used + lines.height() + below > BOTTOM {
                pages.push(Vec::new());
                used = TOP + header.height();
            }
            used += lines.height();
            if let Some(page) = pages.last_mut() {
                page.push(lines);
            }
        }
        let details =
            Vec::from_iter(self.details.iter().filter(|part| !part.is_empty()).map(String::as_str)).join(" · ");
        for (index, rows) in pages.iter().enumerate() {
            pdf.page(A4, |page| {
                page.heading(&self.title, &details, &self.kind);
                if self.is_provisional {
                    page.text(slot(MARGIN, RIGHT, 34.0), Pen(13.0, Weight::Bold, RED), &words.paper_provisional());
                }
                let mut top = if rows.iter().any(|row| row.is_ruled) { header.draw(page, TOP) } else { TOP };
                for row in rows {
                    top = row.draw(page, top);
                }
                if index + 1 == pages.len() {
                    signatures(page, &self.signers, None, [MARGIN, RIGHT], top + 56.0);
                }
                page.footer(&self.footnote, &words.paper_page(index + 1, pages.len()));
            });
        }
    }
}
