//! Cuts a text into runs of one face each, and shapes them.

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{BufferClusterLevel, UnicodeBuffer};

use crate::classroom::split_sara_am;
use crate::fonts::{self, Weight};

pub struct FontFace {
    pub font: krilla::text::Font,
    shaper: rustybuzz::Face<'static>,
}

/// A piece of text that one face can draw. Thai marks are placed rightly only in a run of their own script.
pub struct TextRun<'a> {
    pub face: &'a FontFace,
    pub text: String,
    /// A letter and its marks are one cluster, so that no viewer copies them out of order.
    pub glyphs: Vec<KrillaGlyph>,
}

impl TextRun<'_> {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }

    /// The same glyphs with one character each, and the text that they spell.
    pub fn letter_by_letter(&self) -> (String, Vec<KrillaGlyph>) {
        let text = split_sara_am(&self.text);
        let glyphs = self.face.shape(&text, BufferClusterLevel::MonotoneCharacters);
        (text, glyphs)
    }
}

impl FontFace {
    fn shape(&self, text: &str, clusters: BufferClusterLevel) -> Vec<KrillaGlyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_cluster_level(clusters);
        let shaped = rustybuzz::shape(&self.shaper, &[], buffer);
        let (infos, ems) = (shaped.glyph_infos(), |units: i32| units as f32 / self.font.units_per_em());
        let glyphs = infos.iter().zip(shaped.glyph_positions()).map(|(info, place)| {
            let next = infos.get(infos.partition_point(|other| other.cluster <= info.cluster));
            let characters = info.cluster as usize..next.map_or(text.len(), |next| next.cluster as usize);
            let [advance, x, y] = [place.x_advance, place.x_offset, place.y_offset].map(ems);
            KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, x, y, 0.0, characters, None)
        });
        glyphs.collect()
    }
}

pub struct Faces([Vec<FontFace>; 2]);

impl Faces {
    pub fn load() -> Self {
        let face = |bytes: &'static [u8]| {
            Some(FontFace {
                font: krilla::text::Font::new(bytes.into(), 0)?,
                shaper: rustybuzz::Face::from_slice(bytes, 0)?,
            })
        };
        Self([Weight::Medium, Weight::Bold].map(|weight| fonts::faces(weight).into_iter().filter_map(face).collect()))
    }

    /// `None` where no face has one of the characters.
    pub fn runs(&self, text: &str, weight: Weight) -> Option<Vec<TextRun<'_>>> {
        let mut runs: Vec<TextRun> = Vec::new();
        for character in text.chars() {
            let face = self.0[weight as usize].iter().find(|face| face.shaper.glyph_index(character).is_some())?;
            match runs.last_mut().filter(|run| std::ptr::eq(run.face, face)) {
                Some(run) => run.text.push(character),
                None => runs.push(TextRun { face, text: character.into(), glyphs: Vec::new() }),
            }
        }
        for run in &mut runs {
            run.glyphs = run.face.shape(&run.text, BufferClusterLevel::MonotoneGraphemes);
        }
        Some(runs)
    }
}
