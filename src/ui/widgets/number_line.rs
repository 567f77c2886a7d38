//! The target on a number line, among its landmarks.

use egui::{Align2, FontId, Rangef, Rect, Stroke, Ui, pos2, vec2};

use super::describe;
use crate::coach::landmarks_near;
use crate::i18n::in_prose;
use crate::rules::Question;
use crate::solver::routes::RoutePlan;
use crate::ui::{Look, fonts};

const MOST_LANDMARKS: usize = 5;

/// It scales with the height of `rect`. The gap of `plan` is picked out, if it ends in one.
pub fn number_line(ui: &Ui, look: Look, rect: Rect, question: &Question, plan: Option<&RoutePlan>) {
    let colours = look.colours;
    let painter = ui.painter();
    let unit = rect.height();
    let goal = plan.map_or(question.target(), RoutePlan::goal);
    let from = plan.and_then(RoutePlan::before_gap);
    let near = landmarks_near(question.game(), goal).into_iter().take(MOST_LANDMARKS).map(|near| near.first.value());
    let values: Vec<u32> = from.into_iter().chain(near).collect();
    let (least, most) = values
        .iter()
        .fold((goal.saturating_sub(2), goal + 2), |(least, most), value| (least.min(*value), most.max(*value)));
    let span = rect.x_range().shrink(0.55 * unit);
    let y = rect.top() + 0.56 * unit;
    let x = |value: u32| span.min + span.span() * (value - least) as f32 / (most - least) as f32;
    painter.hline(rect.x_range(), y, Stroke::new(0.03 * unit, colours.line));

    let plain = FontId::proportional((0.23 * unit).round());
    let bold = FontId::new((0.27 * unit).round(), fonts::bold());
    let (mut taken, mut shown): (Vec<Rangef>, _) = (Vec::new(), Vec::new());
    for value in values {
        let (font, ink) =
            if Some(value) == from || value == goal { (&bold, colours.accent.ink) } else { (&plain, colours.muted) };
        let label = painter.layout_no_wrap(value.to_string(), font.clone(), ink);
        let place = Align2::CENTER_TOP.anchor_size(pos2(x(value), y + 0.08 * unit), label.size());
        if taken.iter().all(|other| !other.intersects(place.x_range().expand(0.1 * unit))) {
            painter.circle_filled(pos2(x(value), y), 0.06 * unit, ink);
            painter.galley(place.min, label, ink);
            taken.push(place.x_range());
            shown.push(value);
        }
    }

    let pill = Rect::from_center_size(pos2(x(goal), rect.top() + 0.19 * unit), vec2(0.8, 0.38) * unit);
    painter.vline(x(goal), pill.bottom()..=y, Stroke::new(0.04 * unit, colours.accent.ink));
    painter.rect_filled(pill, 0.1 * unit, colours.target.wash);
    painter.text(pill.center() - vec2(0.0, 0.02 * unit), Align2::CENTER_CENTER, goal, bold.clone(), colours.target.ink);
    if let Some(from) = from {
        painter.hline(
            Rangef::new(x(from.min(goal)), x(from.max(goal))),
            y,
            Stroke::new(0.08 * unit, colours.accent.ink),
        );
        // The gap is written on its own side, clear of the target.
        let middle = x(from).midpoint(x(goal));
        let room = 0.75 * unit;
        let at = if from < goal { middle.min(x(goal) - room) } else { middle.max(x(goal) + room) };
        let gap = in_prose(format!("{:+}", i64::from(goal) - i64::from(from)));
        painter.text(pos2(at, y - 0.07 * unit), Align2::CENTER_BOTTOM, gap, bold, colours.accent.ink);
    }
    shown.sort_unstable();
    describe(ui, rect, "number line", &look.words.number_line(goal, look.words.list(&shown)));
}
