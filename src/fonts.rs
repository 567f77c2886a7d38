//! The bundled fonts, which the window and the PDFs share.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Medium,
    Bold,
}

const MATHS: &[u8] = include_bytes!("../assets/fonts/STIXTwoMath-Subset.otf");

/// The faces to look for a character in, in order: Latin, Thai, maths. With one face for Latin and Thai, the Thai
/// marks are misplaced in a text that opens in Latin letters.
pub fn faces(weight: Weight) -> [&'static [u8]; 3] {
    match weight {
        Weight::Medium => [
            include_bytes!("../assets/fonts/Sarabun-Medium-Latin.ttf"),
            include_bytes!("../assets/fonts/Sarabun-Medium-Thai.ttf"),
            MATHS,
        ],
        Weight::Bold => [
            include_bytes!("../assets/fonts/Sarabun-Bold-Latin.ttf"),
            include_bytes!("../assets/fonts/Sarabun-Bold-Thai.ttf"),
            MATHS,
        ],
    }
}
