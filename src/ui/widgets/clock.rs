//! The clock: a ring that empties, round the seconds that are left.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Align2, FontId, Rect, Stroke, Ui, Vec2, vec2};

use super::describe;
use super::icon::round_line;
use crate::ui::{Look, fonts};

const WARNING_SECONDS: u64 = 5;
/// A longer limit is shown in minutes and seconds.
const LONGEST_IN_SECONDS: Duration = Duration::from_secs(120);
const PULSE: Duration = Duration::from_millis(250);

/// Without a limit it counts up. Returns how long the picture stays true while the clock runs.
pub fn clock(ui: &Ui, look: Look, rect: Rect, elapsed: Duration, limit: Option<Duration>) -> Duration {
    let colours = look.colours;
    let painter = ui.painter();
    let seconds = elapsed.as_secs();
    let into_second = Duration::from_nanos(elapsed.subsec_nanos().into());
    let left = limit.map(|limit| limit.as_secs().saturating_sub(seconds));
    let is_warning = left.is_some_and(|left| left <= WARNING_SECONDS);
    let is_pulsing = is_warning && left != Some(0) && look.moved(into_second.div_duration_f32(PULSE)) < 1.0;
    let swell = if is_pulsing { 0.07 * (1.0 - into_second.div_duration_f32(PULSE)) } else { 0.0 };

    let centre = rect.center();
    let radius = rect.size().min_elem() * 0.45 * (1.0 + swell);
    let tint = if is_warning { colours.bad } else { colours.accent };
    let width = 0.19 * radius;
    painter.circle_filled(centre, radius, if is_warning { tint.wash } else { colours.card });
    painter.circle_stroke(
        centre,
        radius - width / 2.0,
        Stroke::new(width, if is_warning { tint.wash } else { colours.line }),
    );
    if let Some((left, limit)) = left.zip(limit).filter(|(left, _)| *left > 0) {
        let turn = TAU * left as f32 / limit.as_secs_f32();
        let points = (0..=64_u8).map(|step| centre + Vec2::angled(turn * f32::from(step) / 64.0 - TAU / 4.0) * radius);
        round_line(painter, points.collect(), Stroke::new(width, tint.ink));
    }
    let time = match (left, left.unwrap_or(seconds)) {
        (Some(left), _) if limit <= Some(LONGEST_IN_SECONDS) => left.to_string(),
        (_, shown) => format!("{}:{:02}", shown / 60, shown % 60),
    };
    let font = FontId::new((rect.size().min_elem() * if time.len() > 2 { 0.27 } else { 0.42 }).round(), fonts::bold());
    let ink = if is_warning { tint.ink } else { colours.text };
    painter.text(centre - vec2(0.0, 0.068 * font.size), Align2::CENTER_CENTER, &time, font, ink);
    describe(ui, rect, "clock", &look.words.play_clock_label(time));

    if is_pulsing { Duration::ZERO } else { Duration::from_secs(1) - into_second }
}
