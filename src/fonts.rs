//! The bundled fonts, which the window and the PDFs share.

use std::sync::LazyLock;

use harfrust::{Font, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Medium,
    Bold,
}

const MATHS: &[u8] = include_bytes!("../assets/fonts/STIXTwoMath-Subset.otf");
/// These two are for names, and have one weight.
const LAO: &[u8] = include_bytes!("../assets/fonts/NotoLoopedLao-Subset.ttf");
const BURMESE: &[u8] = include_bytes!("../assets/fonts/NotoSansMyanmar-Subset.ttf");

/// The faces to look for a character in, in order: Latin, Thai, maths, rarer accents, Lao, Burmese. With one face for Latin
/// and Thai, the Thai marks are misplaced in a text that opens in Latin letters.
pub fn faces(weight: Weight) -> [&'static [u8]; 6] {
    match weight {
        Weight::Medium => [
            include_bytes!("../assets/fonts/Sarabun-Medium-Latin.ttf"),
            include_bytes!("../assets/fonts/Sarabun-Medium-Thai.ttf"),
            MATHS,
            include_bytes!("../assets/fonts/Sarabun-Medium-Accents.ttf"),
            LAO,
            BURMESE,
        ],
        Weight::Bold => [
            include_bytes!("../assets/fonts/Sarabun-Bold-Latin.ttf"),
            include_bytes!("../assets/fonts/Sarabun-Bold-Thai.ttf"),
            MATHS,
            include_bytes!("../assets/fonts/Sarabun-Bold-Accents.ttf"),
            LAO,
            BURMESE,
        ],
    }
}

pub fn has_glyph(face: &Font, character: char) -> bool {
    face.charmap().map_unicode(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
}

pub fn can_draw(text: &str) -> bool {
    static FACES: LazyLock<Vec<Font>> =
        LazyLock::new(|| faces(Weight::Bold).into_iter().filter_map(|bytes| Font::new(bytes, 0)).collect());
    text.chars().all(|character| FACES.iter().any(|face| has_glyph(face, character)))
}

/// With a question mark for each character that no face has, so that a name never shows as a gap.
pub fn drawable(text: String) -> String {
    let is_drawn = |sign: char| {
        sign.is_ascii()
            || ('ก'..='๙').contains(&sign)
            || !sign.is_alphabetic()
            || can_draw(sign.encode_utf8(&mut [0; 4]))
    };
    if text.chars().all(is_drawn) {
        text
    } else {
        text.chars().map(|sign| if is_drawn(sign) { sign } else { '?' }).collect()
    }
}
