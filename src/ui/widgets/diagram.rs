//! A lesson's diagram, whose counters glide and can be dragged, over its equation.

use egui::{Align, CursorIcon, Rect, Sense, Ui};

use super::drawing::{Canvas, colour_of};
use super::{Formula, hide_from_screen_readers, point_at};
use crate::formats::Motion;
use crate::ui::Look;
use crate::view::{DiagramView, Figure};

const GLIDE_SECONDS: f32 = 0.28;

/// `name` is that of its next move. Returns whether it was tapped, or dragged and let go.
pub fn diagram(ui: &mut Ui, look: Look, rect: Rect, view: &DiagramView, name: &str) -> bool {
    let (picture, equation) = rect.split_top_bottom_at_fraction(0.72);
    let canvas = Canvas::inside(picture, &view.drawing);
    let handle = view.handle.map(|[centre, size]| canvas.rect(centre, size));
    // It takes no focus, since the main button does the same.
    let response = ui.interact(picture, ui.scope_id().with("diagram"), Sense::CLICK | Sense::DRAG);
    hide_from_screen_readers(&response);
    let origin = ui.input(|input| input.pointer.press_origin());
    let held = origin
        .zip(response.interact_pointer_pos())
        .filter(|(origin, _)| handle.is_some_and(|own| own.contains(*origin)));
    let seconds = if look.motion == Motion::Full { GLIDE_SECONDS } else { 0.0 };
    for (figure, paint) in &view.drawing.figures {
        let colour = colour_of(*paint, look);
        let Figure::Counter { number, centre, radius } = figure else {
            canvas.paint(ui.painter(), look, figure, colour);
            continue;
        };
        let mut place = canvas.position(*centre);
        let mut seconds = seconds;
        if let Some((origin, pointer)) = held
            && handle.is_some_and(|own| own.contains(place))
        {
            place += pointer - origin;
            seconds = 0.0;
        }
        let glided = |axis: usize| {
            ui.ctx().animate_value_with_time(response.id.with((view.number, number, axis)), place[axis], seconds)
        };
        canvas.paint_counter(ui.painter(), [glided(0), glided(1)].into(), *radius, colour);
    }
    if let (Some(handle), None) = (handle, held) {
        point_at(ui, look, handle, name);
    }
    Formula::of(&view.equation, 0.55 * equation.height()).show_at(ui, look, equation, Align::Center);
    let is_moved = response.clicked() || response.drag_stopped();
    if handle.is_some() {
        response.on_hover_cursor(CursorIcon::PointingHand);
    }
    is_moved
}
