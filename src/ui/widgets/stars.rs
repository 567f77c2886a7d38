//! Rows that show how much is done: three stars, and dots with ticks.

use egui::{Color32, Pos2, Rect, Ui, vec2};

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
        let place = centre + vec2(1.08 * offset * size, 0.0);
        let is_won = won >= Some(star);
        if is_won {
            paint_star(ui, look, place, size)
        } else {
            Icon::Star.paint(ui.painter(), place, size, look.colours.muted.lerp_to_gamma(look.colours.card, 0.5))
        }
    }
}

/// A row of `count` dots that fills `rect`, of which the first are `done`: with a tick, or only passed.
pub fn pips(ui: &Ui, look: Look, rect: Rect, done: &[bool], count: usize) {
    let step = rect.width() / count as f32;
    let size = rect.height().min(step - 4.0);
    for pip in 0..count {
        let centre = rect.left_center() + vec2(step * (pip as f32 + 0.5), 0.0);
        ui.painter().circle_filled(
            centre,
            size / 2.0,
            done.get(pip).map_or(
                look.colours.line,
                |has_tick| if *has_tick { look.colours.good.ink } else { look.colours.muted },
            ),
        );
        if done.get(pip) == Some(&true) {
            Icon::Tick.paint(ui.painter(), centre, 0.6 * size, look.colours.on_ink);
        }
    }
}
