//! The arrow that shows a pupil what to press next.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Color32, Id, LayerId, Order, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::announce;
use crate::i18n::WORD_BREAK;
use crate::practice::Moment;
use crate::ui::Look;
use crate::ui::theme::{RADIUS, rgb};

const ORANGE: Color32 = rgb(0xe8590c);
/// It hops twice and then rests, so that the window can rest too.
const HOPPING: Duration = Duration::from_millis(1_000);

/// `name` is that of the key or the tile at `rect`.
pub fn point_at(ui: &Ui, look: Look, rect: Rect, name: &str) {
    let id = Id::unique("pointer");
    let said = look.words.course_point(name).replace(WORD_BREAK, "");
    let since = ui.data_mut(|data| {
        let last: &mut (Rect, Moment) = data.get_temp_mut_or(id, (rect, look.now));
        *last = if last.0 == rect { *last } else { (rect, look.now) };
        last.1
    });
    let progress = look.moved(look.now.saturating_sub(since).div_duration_f32(HOPPING).min(1.0));
    if progress < 1.0 {
        ui.ctx().request_repaint();
    }
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, id));
    painter.rect_stroke(rect.expand(1.0), RADIUS + 4.0, Stroke::new(4.0, ORANGE), StrokeKind::Outside);
    let tip = rect.center_top() + vec2(0.0, 4.0 - 10.0 * (TAU * progress).sin().abs());
    let head = [(0.0, 0.0), (-17.0, -19.0), (17.0, -19.0)].map(|(x, y)| tip + vec2(x, y));
    painter.rect_filled(Rect::from_min_max(tip + vec2(-7.0, -34.0), tip + vec2(7.0, -18.0)), 3.0, ORANGE);
    painter.add(Shape::convex_polygon(head.into(), ORANGE, Stroke::NONE));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &said));
    announce(&response);
}
