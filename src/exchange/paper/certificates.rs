//! Certificates (เกียรติบัตร), worded as Thai schools word them.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::pdf::{A4, Colour, INK, MUTED, Page, Pdf, Pen, RED, arc, slot};
use super::picture::{PagePicture, for_paper};
use super::results::signatures;
use crate::classroom::{Contest, Letterhead, Medal, PictureUse, SchoolEvent, Scores, Standing, Stationery};
use crate::exchange::{ExportError, Rendered};
use crate::fonts::Weight::{Bold, Medium};
use crate::i18n::Words;

const LANDSCAPE: [f32; 2] = [A4[1], A4[0]];
const MIDDLE: f32 = LANDSCAPE[0] / 2.0;
const EDGE: f32 = 70.0;
const BLUE: Colour = [0x41, 0x48, 0xd6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recipients {
    /// Those with a medal or one of the first three places.
    Winners,
    /// Those with a mark.
    Everyone,
    /// Each once, with the award of their best pupil.
    Coaches,
}

struct Certificate {
    serial: String,
    name: String,
    school: String,
    award: String,
    colour: Colour,
}

/// What the certificates of one contest share.
struct Occasion {
    title: String,
    years: String,
    day: Date,
    is_provisional: bool,
}

impl Recipients {
    pub fn among<'a>(self, contest: &Contest, scores: &'a Scores) -> Vec<&'a Standing> {
        let mut coaches = BTreeSet::new();
        let is_due = |standing: &&Standing| match (self, contest.entrants().get(&standing.entrant)) {
            (_, None) => false,
            (Self::Winners, _) => standing.has_award(),
            (Self::Everyone, _) => true,
            (Self::Coaches, Some(entrant)) => {
                !entrant.coach.is_empty() && coaches.insert((&entrant.coach, &entrant.school))
            }
        };
        scores.standings.iter().filter(|standing| contest.has_marks(standing.entrant)).filter(is_due).collect()
    }
}

pub fn certificates(
    words: Words,
    contest: &Contest,
    to: Recipients,
    stationery: &Stationery,
) -> Result<Rendered, ExportError> {
    let scores = Scores::of(contest);
    let certificate = |standing: &Standing| {
        let entrant = contest.entrants().get(&standing.entrant)?;
        let award = award(words, standing);
        // It goes by the entrant's number, so a certificate that is printed again keeps it.
        let serial = format!("{:04}-{:03}", contest.header.id.0 % 10_000, standing.entrant.0);
        let (serial, name, award) = match to {
            Recipients::Coaches => (serial + "-1", &entrant.coach, words.certificate_coach(award)),
            _ => (serial, &entrant.name, award),
        };
        let colour = standing.medal.map_or(BLUE, Medal::colour);
        Some(Certificate { serial, name: name.clone(), school: entrant.school.clone(), award, colour })
    };
    let occasion = Occasion {
        title: words.contest_title(&contest.header),
        years: words.years(contest.plan()),
        day: contest.day(),
        is_provisional: scores.is_provisional(contest),
    };
    occasion.print(words, to.among(contest, &scores).into_iter().filter_map(certificate), stationery)
}

/// One to look at while the school is set up.
pub fn sample_certificate(words: Words, day: Date, stationery: &Stationery) -> Result<Rendered, ExportError> {
    let name = words.certificate_sample_name();
    let school = stationery.letterhead.school.clone();
    let award = words.certificate_medal_and_place(words.medal(Medal::Gold), words.place_first());
    let certificate = Certificate { serial: "0000-001".to_owned(), name, school, award, colour: Medal::Gold.colour() };
    let title = words.contest_default_title();
    let years = words.event(SchoolEvent::UpperPrimary);
    Occasion { title, years, day, is_provisional: false }.print(words, [certificate].into_iter(), stationery)
}

fn award(words: Words, standing: &Standing) -> String {
    let metal = standing.medal.filter(|medal| *medal != Medal::Commended).map(|medal| words.medal(medal));
    match (metal, standing.place().and_then(|rank| words.place(rank))) {
        (Some(medal), Some(place)) => words.certificate_medal_and_place(medal, place),
        (Some(medal), None) => words.certificate_medal(medal),
        (None, Some(place)) => words.certificate_place(place),
        (None, None) if standing.medal.is_some() => words.certificate_commended(),
        (None, None) => words.certificate_took_part(),
    }
}

impl Occasion {
    fn print(
        &self,
        words: Words,
        all: impl Iterator<Item = Certificate>,
        stationery: &Stationery,
    ) -> Result<Rendered, ExportError> {
        let mut pdf = Pdf::new(&self.title);
        let Letterhead { school, issuer, numerals, .. } = &stationery.letterhead;
        let [logo, background] = [PictureUse::Logo, PictureUse::Background]
            .map(|picture| for_paper(stationery.pictures.get(&picture)?, picture).ok());
        let lacks_picture = logo.iter().chain(&background).count() < stationery.pictures.len();
        let issuers = if issuer.is_empty() {
            ["", school]
        } else if school.is_empty() {
            ["", issuer]
        } else {
            [school.as_str(), issuer]
        };
        for certificate in all {
            let lines = [
                (156.0, Pen(19.0, Bold, INK), issuers[0].to_owned()),
                (180.0, Pen(19.0, Bold, INK), issuers[1].to_owned()),
                (214.0, Pen(18.0, Medium, INK), words.certificate_awarded()),
                (264.0, Pen(32.0, Bold, INK), certificate.name),
                (291.0, Pen(16.0, Medium, INK), certificate.school),
                (330.0, Pen(22.0, Bold, certificate.colour), certificate.award),
                (358.0, Pen(16.0, Medium, INK), words.certificate_contest(&self.years)),
                (382.0, Pen(16.0, Medium, INK), self.title.clone()),
                (410.0, Pen(14.0, Medium, INK), words.certificate_date(words.long_date(self.day))),
                (434.0, Pen(14.0, Medium, MUTED), words.certificate_blessing()),
            ];
            pdf.page(LANDSCAPE, |page| {
                decorate(page, logo.as_ref(), background.as_ref(), certificate.colour);
                let serial = numerals.write(&words.certificate_serial(&certificate.serial, words.year(self.day)));
                page.text(slot(MIDDLE + 90.0, LANDSCAPE[0] - EDGE, 66.0).right(), Pen(11.0, Medium, MUTED), &serial);
                if self.is_provisional {
                    page.text(slot(EDGE, MIDDLE - 90.0, 68.0), Pen(16.0, Bold, RED), &words.paper_provisional());
                }
                for (baseline, pen, text) in &lines {
                    page.text(slot(EDGE, LANDSCAPE[0] - EDGE, *baseline).centred(), *pen, &numerals.write(text));
                }
                signatures(
                    page,
                    &stationery.letterhead,
                    &[words.certificate_signature()],
                    [EDGE, LANDSCAPE[0] - EDGE],
                    496.0,
                );
            });
        }
        pdf.finish().map(|file| Rendered { lacks_picture, ..file })
    }
}

/// The school's own background has a border and an emblem already.
fn decorate(page: &mut Page, logo: Option<&PagePicture>, background: Option<&PagePicture>, colour: Colour) {
    match background {
        Some(picture) => page.picture(picture, [0.0, 0.0, LANDSCAPE[0], LANDSCAPE[1]]),
        None => {
            for (inset, width) in [(24.0, 4.0), (33.0, 0.8)] {
                page.frame([inset, inset, LANDSCAPE[0] - inset, LANDSCAPE[1] - inset], 38.0 - inset, width, colour);
            }
        }
    }
    match logo {
        Some(logo) => {
            let width = logo.size().0 as f32;
            let height = logo.size().1 as f32;
            let scale = (160.0 / width).min(82.0 / height) / 2.0;
            page.picture(
                logo,
                [MIDDLE - scale * width, 88.0 - scale * height, MIDDLE + scale * width, 88.0 + scale * height],
            );
        }
        None if background.is_none() => emblem(page, colour),
        None => {}
    }
}

/// A medal with a star on it, over two ribbons.
fn emblem(page: &mut Page, colour: Colour) {
    const WHITE: Colour = [255; 3];
    let centre = [MIDDLE, 80.0];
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
