//! The bundled fonts.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak};

/// Latin and Thai are separate faces, Latin first: with one face for both, egui misplaces the Thai
/// marks in a text that opens in Latin letters.
const FACES: [(&str, &[u8]); 5] = [
    ("medium-latin", include_bytes!("../../assets/fonts/Sarabun-Medium-Latin.ttf")),
    ("medium-thai", include_bytes!("../../assets/fonts/Sarabun-Medium-Thai.ttf")),
    ("bold-latin", include_bytes!("../../assets/fonts/Sarabun-Bold-Latin.ttf")),
    ("bold-thai", include_bytes!("../../assets/fonts/Sarabun-Bold-Thai.ttf")),
    ("maths", include_bytes!("../../assets/fonts/STIXTwoMath-Subset.otf")),
];

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in FACES {
        // The thin space is the mark for a Thai word break, so it takes no room.
        let tweak = FontTweak { thin_space_width: 0.0, ..FontTweak::default() };
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    for (family, weight) in [(FontFamily::Proportional, "medium"), (FontFamily::Monospace, "medium"), (bold(), "bold")]
    {
        fonts.families.insert(family, vec![format!("{weight}-latin"), format!("{weight}-thai"), "maths".to_owned()]);
    }
    context.set_fonts(fonts);
}
