//! The one look of a number that can be used, and of the target.

use egui::{Align2, Color32, FontId, Painter, Rect, vec2};

use crate::ui::fonts;
use crate::ui::theme::Tint;

/// The colour of the lip under a fill.
pub fn shaded(fill: Color32) -> Color32 {
    fill.lerp_to_gamma(Color32::BLACK, 0.18)
}

/// `height` is the one that the tile comes to rest at, so that gliding needs no new glyphs.
pub fn paint_tile(painter: &Painter, rect: Rect, height: f32, tint: Tint, face: impl ToString) {
    let radius = 0.2 * rect.height();
    let top = rect.with_max_y(rect.bottom() - 0.07 * rect.height());
    painter.rect_filled(rect, radius, shaded(tint.wash));
    painter.rect_filled(top, radius, tint.wash);
    let font = FontId::new((0.66 * height).round().max(2.0), fonts::bold());
    painter.text(top.center() - vec2(0.0, 0.068 * font.size), Align2::CENTER_CENTER, face, font, tint.ink);
}
