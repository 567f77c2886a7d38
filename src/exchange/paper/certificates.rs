//! Certificates (เกียรติบัตร), worded as Thai schools word them.

use jiff::civil::Date;

use super::pdf::{A4, Colour, INK, MUTED, Page, Pdf, Pen, RED, arc, slot};
use super::picture::{PagePicture, for_paper};
use super::signatures::{Signer, signatures};
use crate::classroom::{
    Award, CertificateLine, Letterhead, Medal, Meet, Merit, PictureUse, SchoolEvent, Standing, Stationery,
};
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
    /// The entrants with a mark.
    Everyone,
    /// Each once, with the award of their best pupil.
    Coaches,
}

pub struct Certificate {
    serial: String,
    name: String,
    school: String,
    award: String,
    colour: Colour,
    title: String,
    /// The school years of the event. A judge may have served in several, and has none.
    years: Option<String>,
    day: Date,
    is_provisional: bool,
}

impl Recipients {
    pub fn include(self, merit: Merit) -> bool {
        match (self, merit) {
            (Self::Winners, Merit::Entrant(standing)) => standing.has_award(),
            (Self::Everyone, Merit::Entrant(_)) | (Self::Coaches, Merit::Coach(_)) => true,
            _ => false,
        }
    }
}

impl Certificate {
    pub fn all(words: Words, meet: &Meet, is_wanted: impl Fn(&Award) -> bool) -> Vec<Self> {
        let open = Vec::from_iter(meet.provisional().map(|event| event.header.id));
        let certificate = |Award { event, merit, name, school, serial }| Self {
            serial,
            name: String::from(name),
            school: String::from(school),
            award: match merit {
                Merit::Entrant(standing) => award(words, &standing),
                Merit::Coach(standing) => words.certificate_coach(award(words, &standing)),
                Merit::Judge => words.certificate_judge(),
            },
            colour: merit.medal().map_or(BLUE, Medal::colour),
            title: words.contest_title(&event.header),
            years: (merit != Merit::Judge).then(|| words.years(event.plan())),
            day: event.day(),
            is_provisional: merit != Merit::Judge && open.contains(&event.header.id),
        };
        meet.awards().into_iter().filter(is_wanted).map(certificate).collect()
    }

    /// One to look at while the school is set up.
    pub fn sample(words: Words, meet: Option<&Meet>, today: Date, letterhead: &Letterhead) -> Self {
        let first = meet.map(Meet::first);
        let serial = first.map(|event| event.first_serial).filter(|serial| *serial > 0);
        Self {
            serial: serial.map_or_else(|| "0000-001".to_owned(), |serial| serial.to_string()),
            name: words.certificate_sample_name(),
            school: letterhead.school.clone(),
            award: words.certificate_medal_and_place(words.medal(Medal::Gold), words.place_first()),
            colour: Medal::Gold.colour(),
            title: first.map_or_else(|| words.contest_default_title(), |event| words.contest_title(&event.header)),
            years: Some(
                first.map_or_else(|| words.event(SchoolEvent::UpperPrimary), |event| words.years(event.plan())),
            ),
            day: first.map_or(today, |event| event.day()),
            is_provisional: false,
        }
    }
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

pub fn certificates(pdf: &mut Pdf, words: Words, all: Vec<Certificate>, stationery: &Stationery) {
    let letterhead @ Letterhead { school, issuer, numerals, .. } = &stationery.letterhead;
    let pictures = [PictureUse::Logo, PictureUse::Background, PictureUse::Signature]
        .map(|picture| for_paper(stationery.pictures.get(&picture)?, picture).ok());
    pdf.lacks_picture |= pictures.iter().flatten().count() < stationery.pictures.len();
    let [logo, background, signature] = pictures.each_ref().map(Option::as_ref);
    let issuers = if issuer.is_empty() {
        ["", school]
    } else if school.is_empty() {
        ["", issuer]
    } else {
        [school.as_str(), issuer]
    };
    let [opening, occasion, closing] = CertificateLine::ALL.map(|line| match &letterhead.wording[line as usize] {
        own if own.is_empty() => words.usual_wording(line),
        own => own.clone(),
    });
    let mut signers = Signer::of_the_school(letterhead);
    if signers.is_empty() {
        signers.push(Signer { name: String::new(), position: words.certificate_signature() });
    }
    for Signer { name, position } in &mut signers {
        (*name, *position) = (numerals.write(name), numerals.write(position));
    }
    for certificate in all {
        let occasion = certificate.years.map_or(occasion.clone(), |years| words.certificate_contest(&occasion, years));
        let lines = [
            (156.0, Pen(19.0, Bold, INK), issuers[0].to_owned()),
            (180.0, Pen(19.0, Bold, INK), issuers[1].to_owned()),
            (214.0, Pen(18.0, Medium, INK), opening.clone()),
            (264.0, Pen(32.0, Bold, INK), certificate.name),
            (291.0, Pen(16.0, Medium, INK), certificate.school),
            (330.0, Pen(22.0, Bold, certificate.colour), certificate.award),
            (358.0, Pen(16.0, Medium, INK), occasion),
            (382.0, Pen(16.0, Medium, INK), certificate.title),
            (410.0, Pen(14.0, Medium, INK), words.certificate_date(words.long_date(certificate.day))),
            (434.0, Pen(14.0, Medium, MUTED), closing.clone()),
        ];
        pdf.page(LANDSCAPE, |page| {
            decorate(page, logo, background, certificate.colour);
            let serial = numerals.write(&words.certificate_serial(&certificate.serial, words.year(certificate.day)));
            page.text(slot(MIDDLE + 90.0, LANDSCAPE[0] - EDGE, 66.0).right(), Pen(11.0, Medium, MUTED), &serial);
            if certificate.is_provisional {
                page.text(slot(EDGE, MIDDLE - 90.0, 68.0), Pen(16.0, Bold, RED), &words.paper_provisional());
            }
            for (baseline, pen, text) in &lines {
                page.text(slot(EDGE, LANDSCAPE[0] - EDGE, *baseline).centred(), *pen, &numerals.write(text));
            }
            signatures(page, &signers, signature, [EDGE, LANDSCAPE[0] - EDGE], 496.0);
        });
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
        Some(logo) => page.picture_within(logo, [MIDDLE, 88.0], [160.0, 82.0]),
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
