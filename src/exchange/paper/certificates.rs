//! A certificate (เกียรติบัตร) for each medal, or for everyone.

use super::pdf::{A4, Colour, INK, MUTED, Page, PaperError, Pdf, Pen, arc, slot};
use crate::classroom::{Contest, Medal, Scores, Standing};
use crate::fonts::Weight::{Bold, Medium};
use crate::i18n::Words;

const LANDSCAPE: [f32; 2] = [A4[1], A4[0]];
const MIDDLE: f32 = LANDSCAPE[0] / 2.0;

const BLUE: Colour = [0x41, 0x48, 0xd6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recipients {
    Medallists,
    Everyone,
}

pub fn certificates(words: Words, contest: &Contest, scores: &Scores, to: Recipients) -> Result<Vec<u8>, PaperError> {
    let title = words.contest_title(&contest.header);
    let mut pdf = Pdf::new(&title);
    for standing in &scores.standings {
        let is_due = standing.medal.is_some() || to == Recipients::Everyone;
        let Some(entrant) = contest.entrants().get(&standing.entrant).filter(|_| is_due) else { continue };
        let colour = standing.medal.map_or(BLUE, Medal::colour);
        let lines = [
            (192.0, Pen(38.0, Bold, INK), words.certificate_title()),
            (226.0, Pen(16.0, Medium, MUTED), words.certificate_awarded()),
            (280.0, Pen(32.0, Bold, INK), entrant.name.clone()),
            (310.0, Pen(17.0, Medium, INK), entrant.school.clone()),
            (356.0, Pen(23.0, Bold, colour), award(words, standing)),
            (386.0, Pen(16.0, Medium, INK), words.certificate_contest(words.game_and_band(contest.plan().game()))),
            (412.0, Pen(16.0, Medium, INK), title.clone()),
            (442.0, Pen(14.0, Medium, MUTED), words.certificate_date(words.long_date(contest.header.begun.date()))),
        ];
        pdf.page(LANDSCAPE, |page| {
            for (inset, width) in [(24.0, 4.0), (33.0, 0.8)] {
                page.frame(
                    [inset, inset, LANDSCAPE[0] - inset, LANDSCAPE[1] - inset],
                    34.0 - inset + 4.0,
                    width,
                    colour,
                );
            }
            emblem(page, colour);
            for (baseline, pen, text) in &lines {
                page.text(slot(70.0, LANDSCAPE[0] - 70.0, *baseline).centred(), *pen, text)?;
            }
            page.rule(MIDDLE - 110.0, MIDDLE + 110.0, 512.0);
            page.text(
                slot(0.0, LANDSCAPE[0], 530.0).centred(),
                Pen(12.0, Medium, MUTED),
                &words.certificate_signature(),
            )
            .map(drop)
        })?;
    }
    pdf.finish()
}

fn award(words: Words, standing: &Standing) -> String {
    match (standing.medal.map(|medal| words.medal(medal)), standing.rank) {
        (None, _) => words.certificate_took_part(),
        (Some(medal), 1) => words.certificate_first(medal),
        (Some(medal), 2) => words.certificate_second(medal),
        (Some(medal), 3) => words.certificate_third(medal),
        (Some(medal), _) => words.certificate_medal(medal),
    }
}

/// A medal with a star on it, over two ribbons.
fn emblem(page: &mut Page, colour: Colour) {
    const WHITE: Colour = [255; 3];
    let centre = [MIDDLE, 88.0];
    for side in [-1.0, 1.0] {
        let ribbon = [[2.0, 20.0], [20.0, 12.0], [34.0, 48.0], [22.0, 45.0], [16.0, 56.0]];
        page.shape(ribbon.map(|[x, y]| [centre[0] + side * x, centre[1] + y]), BLUE);
    }
    page.shape(arc(centre, 31.0, 0.0, 1.0), colour);
    page.line(arc(centre, 25.5, 0.0, 1.0), 1.0, WHITE);
    let star = (0..10_u8).map(|point| {
        let (sin, cos) = (std::f32::consts::TAU * f32::from(point) / 10.0).sin_cos();
        let radius = if point % 2 == 0 { 18.0 } else { 7.5 };
        [centre[0] + radius * sin, centre[1] - radius * cos]
    });
    page.shape(star, WHITE);
}
