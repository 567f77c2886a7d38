//! A medal, told by its name as well as its colour.

use egui::{Align2, Color32, FontId, Rect, Stroke, Ui, vec2};

use super::{strip, text};
use crate::classroom::Medal;
use crate::ui::theme::Type;
use crate::ui::{Look, fonts};

fn colour(medal: Medal) -> Color32 {
    let [red, green, blue] = medal.colour();
    Color32::from_rgb(red, green, blue)
}

/// A pill with the metal's name on it.
pub fn paint_medal(ui: &Ui, look: Look, rect: Rect, medal: Medal) {
    ui.painter().rect_filled(rect, rect.height() / 2.0, colour(medal));
    let name = look.words.medal(medal);
    let font = |size: f32| FontId::new(size.floor().max(2.0), fonts::bold());
    super::describe(ui, rect, &format!("medal at {:?}", rect.min), &name);
    let size = 0.6 * rect.height();
    let width = ui.painter().layout_no_wrap(name.clone(), font(size), Color32::WHITE).size().x;
    let size = size.min(size * (rect.width() - 0.5 * rect.height()) / width);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font(size), Color32::WHITE);
}

pub fn medal_cell(ui: &mut Ui, look: Look, rect: Rect, medal: Option<Medal>) {
    let Some(medal) = medal else { return };
    let centre = rect.left_center() + vec2(12.0, 0.0);
    ui.painter().circle_filled(centre, 11.0, colour(medal));
    ui.painter().circle_stroke(centre, 7.0, Stroke::new(1.2, Color32::WHITE));
    // Never cut short: in Thai, the start of "bronze" is "gold".
    strip(ui, rect.with_min_x(centre.x + 19.0), egui::Align::Min, |ui| {
        text(ui, look.words.medal(medal), Type::Body, look.colours.text)
    });
}
