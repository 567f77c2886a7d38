//! Ways to go from place to place. They are flat, so that they look like neither switches nor actions.

use egui::{Align2, Color32, Rect, Response, Role, Ui, WidgetInfo, vec2};

use super::{Icon, Style, pressable};
use crate::i18n::WORD_BREAK;
use crate::ui::Look;
use crate::ui::theme::{GAP, MARGIN, Type, icon_size};

const MARKER: f32 = 4.0;

/// Returns the colour for its face.
fn place(ui: &Ui, look: Look, rect: Rect, name: &str, is_open: bool) -> (Response, Color32) {
    let (response, ink) = pressable(ui, look, rect, ui.scope_id().with(("place", name)), name, Style::Quiet);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, name.replace(WORD_BREAK, "")));
    (response, if is_open { look.colours.accent.ink } else { ink })
}

/// Names side by side, with a line under the one that is open.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, look: Look, rect: Rect, value: &mut T, all: &[(T, String)]) {
    let width =
        |name: &String| ui.painter().layout_no_wrap(name.clone(), Type::Strong.font(), Color32::PLACEHOLDER).size().x;
    let spare = rect.width() - all.iter().map(|(_, name)| width(name)).sum::<f32>();
    let padding = (spare / all.len() as f32).min(2.0 * MARGIN);
    let mut left = rect.left();
    for (option, name) in all {
        let tab = Rect::from_x_y_ranges(left..=left + width(name) + padding, rect.y_range());
        left = tab.right();
        let (response, ink) = place(ui, look, tab, name, option == value);
        ui.painter().text(tab.center(), Align2::CENTER_CENTER, name, Type::Strong.font(), ink);
        if option == value {
            ui.painter().rect_filled(
                tab.with_min_y(tab.bottom() - MARKER).shrink2(vec2(padding / 2.0, 0.0)),
                MARKER,
                ink,
            );
        }
        if response.clicked() {
            *value = *option;
            ui.ctx().request_repaint();
        }
    }
}

/// An icon over its name, with a line beside it while it is open. Returns whether it was pressed.
pub fn rail_place(ui: &Ui, look: Look, rect: Rect, icon: Icon, name: &str, is_open: bool) -> bool {
    let (response, ink) = place(ui, look, rect, name, is_open);
    icon.paint(ui.painter(), rect.center() - vec2(0.0, 1.25 * GAP), icon_size::LARGE + MARKER, ink);
    ui.painter().text(rect.center() + vec2(0.0, 2.0 * GAP), Align2::CENTER_CENTER, name, Type::Small.font(), ink);
    if is_open {
        ui.painter().rect_filled(rect.with_max_x(rect.left() + MARKER).shrink2(vec2(0.0, GAP)), MARKER, ink);
    }
    response.clicked()
}
