//! A burst of paper for a right answer.

use std::f32::consts::PI;
use std::time::Duration;

use egui::{Id, LayerId, Order, Pos2, Stroke, Ui, Vec2, emath::easing, vec2};

use crate::practice::Moment;
use crate::ui::Look;

const FLIGHT: Duration = Duration::from_millis(1_100);
/// Multiples of it spread evenly between 0 and 1, so the pieces need no dice.
const GOLDEN: f32 = 0.618_034;

/// More `pieces` fly further.
pub fn confetti(ui: &Ui, look: Look, origin: Pos2, since: Moment, pieces: u8) {
    let progress = look.moved(look.now.saturating_sub(since).div_duration_f32(FLIGHT));
    if progress >= 1.0 {
        return;
    }
    ui.ctx().request_repaint();
    let colours = [look.colours.tile.wash, look.colours.target.wash, look.colours.accent.ink, look.colours.good.ink];
    let mut painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("confetti")));
    painter.set_opacity((3.0 * (1.0 - progress)).min(1.0));
    for (piece, colour) in (0..pieces).map(f32::from).zip(colours.into_iter().cycle()) {
        let direction = Vec2::angled(PI * (0.1 - 1.2 * piece / f32::from(pieces))) * vec2(1.6, 0.7);
        let reach = (100.0 + 3.0 * f32::from(pieces)) * (0.3 + 0.7 * (piece * GOLDEN).fract());
        let centre = origin + direction * reach * easing::cubic_out(progress) + vec2(0.0, 150.0 * progress * progress);
        let half = 6.0 * Vec2::angled(piece + 7.0 * progress);
        painter.line_segment([centre - half, centre + half], Stroke::new(7.0, colour));
    }
}
