//! Homework on a sheet: its QR code six times, to cut out or to pin up.

use qrcode::{Color, EcLevel, QrCode};

use super::pdf::{A4, MARGIN, Pdf, Pen, RULE, slot};
use crate::homework::Homework;
use crate::i18n::Words;

/// The dark squares of a QR code, on a grid that has the standard's margin.
pub struct QrModules {
    pub width: usize,
    /// Each is a row, its first dark column, and how many follow.
    pub runs: Vec<[usize; 3]>,
}

impl QrModules {
    /// `None` for a text that is too long.
    pub fn of(text: &str) -> Option<Self> {
        const MARGIN: usize = 4;
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let mut runs = Vec::new();
        for (row, colours) in code.to_colors().chunks(code.width()).enumerate() {
            let mut column = 0;
            for run in colours.chunk_by(PartialEq::eq) {
                runs.extend((run[0] == Color::Dark).then_some([row + MARGIN, column + MARGIN, run.len()]));
                column += run.len();
            }
        }
        Some(Self { width: code.width() + 2 * MARGIN, runs })
    }
}

pub fn homework_sheet(pdf: &mut Pdf, words: Words, homework: &Homework, link: &str) {
    const SIDE: f32 = 185.0;
    let Some(code) = QrModules::of(link) else { return };
    let step = SIDE / code.width as f32;
    let [width, height] = [(A4[0] - MARGIN) / 2.0, (A4[1] - MARGIN) / 3.0];
    pdf.page(A4, |page| {
        for slip in 0..6_u8 {
            let left = MARGIN / 2.0 + f32::from(slip % 2) * width;
            let top = MARGIN / 2.0 + f32::from(slip / 2) * height;
            let line = |down: f32| slot(left + 12.0, left + width - 12.0, top + down).centred();
            page.frame([left, top, left + width, top + height], 0.0, 0.4, RULE);
            page.text(line(24.0), Pen::STRONG, &homework.title);
            page.text(line(41.0), Pen::NOTE, &words.homework_terms(homework.count(), homework.days, homework.due));
            page.text(line(height - 18.0), Pen::NOTE, &words.homework_scan());
            for [row, column, length] in code.runs.iter().map(|run| run.map(|count| count as f32 * step)) {
                let [x, y] = [left + (width - SIDE) / 2.0 + column, top + 48.0 + row];
                // Rows overlap by a hair, so that no printer leaves a seam.
                let below = y + step + 0.1;
                page.shape([[x, y], [x + length, y], [x + length, below], [x, below]], [0; 3]);
            }
        }
    });
}
