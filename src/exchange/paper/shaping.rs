//! Cuts a text into runs of one face each, and shapes them.

use std::sync::LazyLock;

use harfrust::{Buffer, ClusterLevel, ShapeOptions, ShaperFont};
use krilla::text::{GlyphId, KrillaGlyph};

use crate::classroom::split_sara_am;
use crate::fonts::{self, Weight};

static FACES: LazyLock<[Vec<FontFace>; 2]> = LazyLock::new(|| {
    [Weight::Medium, Weight::Bold].map(|weight| fonts::faces(weight).into_iter().filter_map(FontFace::new).collect())
});

pub struct FontFace {
    pub font: harfrust::Font,
    pub embedded: krilla::text::Font,
}

/// A piece of text that one face can draw. Thai marks are placed rightly only in a run of their own script.
#[derive(Clone)]
pub struct TextRun {
    pub face: &'static FontFace,
    pub text: String,
    /// A letter and its marks are one cluster, so that no viewer copies them out of order.
    pub glyphs: Vec<KrillaGlyph>,
}

impl TextRun {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }

    /// The same glyphs with one character each, and the text that they spell.
    pub fn letter_by_letter(&self) -> (String, Vec<KrillaGlyph>) {
        let text = split_sara_am(&self.text);
        let glyphs = self.face.shape(&text, ClusterLevel::MonotoneCharacters);
        (text, glyphs)
    }
}

impl FontFace {
    fn new(bytes: &'static [u8]) -> Option<Self> {
        Some(Self { font: harfrust::Font::new(bytes, 0)?, embedded: krilla::text::Font::new(bytes.into(), 0)? })
    }

    fn shape(&self, text: &str, clusters: ClusterLevel) -> Vec<KrillaGlyph> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_cluster_level(clusters);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let infos = buffer.glyph_infos();
        let ems = |units: i32| units as f32 / f32::from(self.font.units_per_em());
        let glyphs = infos.iter().zip(buffer.glyph_positions()).map(|(info, place)| {
            let next = infos.get(infos.partition_point(|other| other.cluster <= info.cluster));
            let characters = info.cluster as usize..next.map_or(text.len(), |next| next.cluster as usize);
            let [advance, x, y] = [place.x_advance, place.x_offset, place.y_offset].map(ems);
            KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, x, y, 0.0, characters, None)
        });
        glyphs.collect()
    }
}

/// `None` where no face has one of the characters.
pub fn runs(text: &str, weight: Weight) -> Option<Vec<TextRun>> {
    let mut runs: Vec<TextRun> = Vec::new();
    for character in text.chars() {
        let face = FACES[weight as usize].iter().find(|face| fonts::has_glyph(&face.font, character))?;
        match runs.last_mut().filter(|run| std::ptr::eq(run.face, face)) {
            Some(run) => run.text.push(character),
            None => runs.push(TextRun { face, text: character.into(), glyphs: Vec::new() }),
        }
    }
    for run in &mut runs {
        run.glyphs = run.face.shape(&run.text, ClusterLevel::MonotoneGraphemes);
    }
    Some(runs)
}
