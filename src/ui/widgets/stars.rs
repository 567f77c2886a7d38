//! Three stars, of which those that were won are filled.

use egui::{Color32, Pos2, Ui, vec2};

use super::Icon;
use crate::solver::split::Stars;
use crate::ui::Look;

pub fn paint_star(ui: &Ui, look: Look, centre: Pos2, size: f32) {
    Icon::FullStar.paint(ui.painter(), centre, size, Color32::from_rgb(0xff, 0xc4, 0x2e));
    // The outline keeps it apart from a light ground.
    Icon::Star.paint(ui.painter(), centre, size, look.colours.warning.ink);
}

pub fn paint_stars(ui: &Ui, look: Look, centre: Pos2, size: f32, won: Option<Stars>) {
    for (star, offset) in [(Stars::One, -1.0), (Stars::Two, 0.0), (Stars::Three, 1.0)] {
        let (place, is_won) = (centre + vec2(1.08 * offset * size, 0.0), won >= Some(star));
        match is_won {
            true => paint_star(ui, look, place, size),
            false => Icon::Star.paint(ui.painter(), place, size, look.colours.muted.gamma_multiply(0.4)),
        }
    }
}
