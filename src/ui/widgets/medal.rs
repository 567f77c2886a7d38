//! A medal, told by its name as well as its colour.

use egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, Ui, vec2};

use super::{Icon, strip, text};
use crate::classroom::Medal;
use crate::ui::theme::Type;
use crate::ui::{Look, fonts};

fn colour(medal: Medal) -> Color32 {
    let [red, green, blue] = medal.colour();
    Color32::from_rgb(red, green, blue)
}

pub fn shine(medal: Medal) -> Color32 {
    let [red, green, blue] = medal.shine();
    Color32::from_rgb(red, green, blue)
}

/// A disc of the metal with a star on it, which hangs from a ribbon.
pub fn paint_disc(ui: &Ui, look: Look, centre: Pos2, radius: f32, medal: Medal) {
    let painter = ui.painter();
    for side in [-1.0, 1.0] {
        let ribbon = [centre + radius * vec2(0.6 * side, -1.55), centre + radius * vec2(0.15 * side, -0.6)];
        painter.line_segment(ribbon, Stroke::new(0.5 * radius, look.colours.accent.ink));
    }
    painter.circle(centre, radius, shine(medal), Stroke::new((0.08 * radius).max(1.0), colour(medal)));
    Icon::FullStar.paint(painter, centre, 1.25 * radius, colour(medal));
}

/// A pill with the metal's name on it.
pub fn paint_medal(ui: &Ui, look: Look, rect: Rect, medal: Medal) {
    ui.painter().rect_filled(rect, rect.height() / 2.0, shine(medal));
    let name = look.words.medal(medal);
    let font = |size: f32| FontId::new(size.floor().max(2.0), fonts::bold());
    super::describe(ui, rect, &format!("medal at {:?}", rect.min), &name);
    let size = 0.6 * rect.height();
    let width = ui.painter().layout_no_wrap(name.clone(), font(size), Color32::WHITE).size().x;
    let size = size.min(size * (rect.width() - 0.5 * rect.height()) / width);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font(size), Color32::BLACK);
}

pub fn medal_cell(ui: &mut Ui, look: Look, rect: Rect, medal: Option<Medal>) {
    let Some(medal) = medal else { return };
    let centre = rect.left_center() + vec2(12.0, 0.0);
    paint_disc(ui, look, centre + vec2(0.0, 3.0), 11.0, medal);
    // Never cut short: in Thai, the start of "bronze" is "gold".
    strip(ui, rect.with_min_x(centre.x + 19.0), egui::Align::Min, |ui| {
        text(ui, look.words.medal(medal), Type::Body, look.colours.text)
    });
}
