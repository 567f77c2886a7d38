//! Gives egui the bundled fonts.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak};

use crate::fonts::{Weight, faces};

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (family, weight) in
        [(FontFamily::Proportional, Weight::Medium), (FontFamily::Monospace, Weight::Medium), (bold(), Weight::Bold)]
    {
        for (index, bytes) in faces(weight).into_iter().enumerate() {
            // The thin space is the mark for a Thai word break, so it takes no room.
            let tweak = FontTweak { thin_space_width: 0.0, ..FontTweak::default() };
            let name = format!("{weight:?} {index}");
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    context.set_fonts(fonts);
}
