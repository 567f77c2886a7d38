//! Lays out text, lines and typeset maths on pages. Lengths are in points from the top left corner.

use super::picture::PagePicture;
use super::shaping::{TextRun, runs};
use super::writer;
use crate::exchange::{ExportError, Rendered};
use crate::expr::Spanned;
use crate::fonts::Weight;
use crate::i18n::{WORD_BREAK, with_word_breaks};
use crate::typeset::{self, Ink, Mode, typeset};

pub const A4: [f32; 2] = [595.28, 841.89];
pub const MARGIN: f32 = 42.0;

pub type Colour = [u8; 3];
pub const INK: Colour = [0x1e, 0x20, 0x33];
pub const MUTED: Colour = [0x5a, 0x5e, 0x73];
pub const RED: Colour = [0xb4, 0x23, 0x2a];
pub const RULE: Colour = [0xb8, 0xb9, 0xc4];

/// A stretch of a baseline for one text, which shrinks to fit it.
#[derive(Clone, Copy)]
pub struct Slot {
    left: f32,
    width: f32,
    baseline: f32,
    /// 0 for the left end, 1 for the right.
    lean: f32,
}

pub fn slot(left: f32, right: f32, baseline: f32) -> Slot {
    Slot { left, width: right - left, baseline, lean: 0.0 }
}

impl Slot {
    pub fn centred(self) -> Self {
        Self { lean: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { lean: 1.0, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Pen(pub f32, pub Weight, pub Colour);

impl Pen {
    pub const TITLE: Self = Self(19.0, Weight::Bold, INK);
    pub const STRONG: Self = Self(11.5, Weight::Bold, INK);
    pub const BODY: Self = Self(11.5, Weight::Medium, INK);
    pub const NOTE: Self = Self(9.5, Weight::Medium, MUTED);
}

pub struct Pdf {
    title: String,
    pages: Vec<Page>,
    /// One of the school's pictures could not be used.
    pub lacks_picture: bool,
}

/// What stands on a page. The file and the preview are both painted from it.
#[derive(Clone)]
pub struct Page {
    pub(super) size: [f32; 2],
    pub(super) items: Vec<PageItem>,
    /// The texts that the fonts cannot draw.
    left_blank: Vec<String>,
}

#[derive(Clone)]
pub enum PageItem {
    /// It starts on its baseline.
    Text {
        start: [f32; 2],
        size: f32,
        colour: Colour,
        run: TextRun,
    },
    /// With round ends and corners.
    Line {
        points: Vec<[f32; 2]>,
        width: f32,
        colour: Colour,
    },
    Shape {
        points: Vec<[f32; 2]>,
        colour: Colour,
    },
    Picture {
        corner: [f32; 2],
        size: [f32; 2],
        picture: PagePicture,
    },
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        Self { title: title.to_owned(), pages: Vec::new(), lacks_picture: false }
    }

    pub fn page(&mut self, size: [f32; 2], draw: impl FnOnce(&mut Page)) {
        let mut page = Page { size, items: Vec::new(), left_blank: Vec::new() };
        draw(&mut page);
        self.pages.push(page);
    }

    /// Breaks a text between its words into lines of this width.
    pub fn lines(&self, text: &str, Pen(size, weight, _): Pen, width: f32) -> Vec<String> {
        let fits = |line: &str| {
            runs(line.trim_end(), weight)
                .is_none_or(|runs| size * runs.iter().map(TextRun::width).sum::<f32>() <= width)
        };
        if fits(text) {
            return vec![text.to_owned()];
        }
        let mut lines: Vec<String> = Vec::new();
        // A name is broken at its spaces first, and inside a part only where that is too long by itself.
        for part in text.split_inclusive(' ') {
            let words = if fits(part) { part.to_owned() } else { with_word_breaks(part) };
            for word in words.split(WORD_BREAK) {
                match lines.last_mut().filter(|line| fits(&format!("{line}{word}"))) {
                    Some(line) => line.push_str(word),
                    None => lines.push(word.to_owned()),
                }
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    pub fn finish(self) -> Result<Rendered, ExportError> {
        let bytes = writer::write(self.title, &self.pages)?;
        let mut left_blank = Vec::new();
        for text in self.pages.iter().flat_map(|page| &page.left_blank) {
            if !left_blank.contains(text) {
                left_blank.push(text.clone());
            }
        }
        Ok(Rendered { bytes, pages: self.pages, left_blank, key_page: None, lacks_picture: self.lacks_picture })
    }
}

impl Page {
    /// Returns where the text ends. One that the fonts cannot draw becomes a line to write it on by hand.
    pub fn text(&mut self, slot: Slot, Pen(size, weight, colour): Pen, text: &str) -> f32 {
        let Some(runs) = runs(text, weight) else {
            let width = slot.width.min(12.0 * size);
            let left = slot.left + slot.lean * (slot.width - width);
            self.rule(left, left + width, slot.baseline + 2.0);
            self.left_blank.push(text.to_owned());
            return left + width;
        };
        let ems: f32 = runs.iter().map(TextRun::width).sum();
        let size = size.min(slot.width / ems.max(0.1));
        let mut left = slot.left + slot.lean * (slot.width - ems * size);
        for run in runs {
            let start = [left, slot.baseline];
            left += run.width() * size;
            self.items.push(PageItem::Text { start, size, colour, run });
        }
        left
    }

    /// A caption, and after it a line to write on, with what is known already.
    pub fn blank(&mut self, left: f32, right: f32, baseline: f32, caption: &str, known: &str) {
        let start = self.text(slot(left, right, baseline), Pen::NOTE, caption) + 5.0;
        self.rule(start, right, baseline + 4.5);
        self.text(slot(start + 2.0, right, baseline), Pen::STRONG, known);
    }

    pub fn picture(&mut self, picture: &PagePicture, [left, top, right, bottom]: [f32; 4]) {
        let size = [right - left, bottom - top];
        self.items.push(PageItem::Picture { corner: [left, top], size, picture: picture.clone() });
    }

    /// As large as fits that room around a centre.
    pub fn picture_within(&mut self, picture: &PagePicture, [x, y]: [f32; 2], room: [f32; 2]) {
        let (width, height) = (picture.size().0 as f32, picture.size().1 as f32);
        let scale = (room[0] / width).min(room[1] / height) / 2.0;
        self.picture(picture, [x - scale * width, y - scale * height, x + scale * width, y + scale * height]);
    }

    /// Draws as if the page started so far down.
    pub fn lowered(&mut self, by: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.items.len();
        draw(self);
        for item in &mut self.items[first..] {
            match item {
                PageItem::Text { start: [_, y], .. } | PageItem::Picture { corner: [_, y], .. } => *y += by,
                PageItem::Line { points, .. } | PageItem::Shape { points, .. } => {
                    points.iter_mut().for_each(|[_, y]| *y += by);
                }
            }
        }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = [f32; 2]>, width: f32, colour: Colour) {
        self.items.push(PageItem::Line { points: Vec::from_iter(points), width, colour });
    }

    pub fn shape(&mut self, points: impl IntoIterator<Item = [f32; 2]>, colour: Colour) {
        self.items.push(PageItem::Shape { points: Vec::from_iter(points), colour });
    }

    pub fn rule(&mut self, left: f32, right: f32, y: f32) {
        self.line([[left, y], [right, y]], 0.5, RULE);
    }

    /// The outline of a box with round corners.
    pub fn frame(&mut self, [left, top, right, bottom]: [f32; 4], radius: f32, width: f32, colour: Colour) {
        let centres = [
            [right - radius, bottom - radius],
            [left + radius, bottom - radius],
            [left + radius, top + radius],
            [right - radius, top + radius],
        ];
        let corners =
            centres.into_iter().zip([0.0, 0.25, 0.5, 0.75]).flat_map(|(centre, from)| arc(centre, radius, from, 0.25));
        self.line(corners.chain([[right, bottom - radius]]), width, colour);
    }

    /// At the left of a box and centred on its height, as large as fits up to `size`.
    pub fn formula(&mut self, [left, top, right, bottom]: [f32; 4], size: f32, tokens: &[Spanned]) {
        let typeset = typeset(tokens, Mode::Finished);
        let size = size.min((right - left) / typeset.width).min((bottom - top) / (typeset.ascent + typeset.descent));
        let baseline = (top + bottom + (typeset.ascent - typeset.descent) * size) / 2.0;
        let place = |point: &typeset::Point| [left + point.x * size, baseline + point.y * size];
        for mark in &typeset.marks {
            match &mark.ink {
                Ink::Glyph { character, at, size: scale } => {
                    let ([x, y], pen) = (place(at), Pen(size * scale, Weight::Medium, INK));
                    self.text(slot(x - 4.0 * size, x + 4.0 * size, y).centred(), pen, &character.to_string());
                }
                Ink::Line { points, width } => self.line(points.iter().map(place), width * size, INK),
                // Only an unfinished formula has these.
                Ink::Slot => {}
            }
        }
    }

    /// The title over a line of details. Returns the height at which the page's content starts.
    pub fn heading(&mut self, title: &str, details: &str, corner: &str) -> f32 {
        let right = A4[0] - MARGIN;
        self.text(slot(MARGIN, right - 140.0, 58.0), Pen::TITLE, title);
        self.text(slot(right - 134.0, right, 58.0).right(), Pen(11.5, Weight::Bold, MUTED), corner);
        self.text(slot(MARGIN, right, 78.0), Pen(11.0, Weight::Medium, MUTED), details);
        self.line([[MARGIN, 88.0], [right, 88.0]], 1.2, INK);
        94.0
    }

    pub fn footer(&mut self, note: &str, page_number: &str) {
        let right = A4[0] - MARGIN;
        let baseline = A4[1] - 28.0;
        self.text(slot(MARGIN, right - 80.0, baseline), Pen::NOTE, note);
        self.text(slot(right - 76.0, right, baseline).right(), Pen::NOTE, page_number);
    }
}

/// Points on a circle, between angles given in turns.
pub fn arc([x, y]: [f32; 2], radius: f32, from: f32, turns: f32) -> impl Iterator<Item = [f32; 2]> {
    let steps = (turns * 64.0) as u8;
    (0..=steps).map(move |step| {
        let (sin, cos) = (std::f32::consts::TAU * (from + turns * f32::from(step) / f32::from(steps))).sin_cos();
        [x + radius * cos, y + radius * sin]
    })
}
