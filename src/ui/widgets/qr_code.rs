//! Paints a QR code.

use egui::emath::GuiRounding;
use egui::{Color32, Rect, Ui, vec2};

use crate::exchange::QrModules;

/// Black on white in every theme, since that is what cameras read best.
pub fn paint_qr_code(ui: &Ui, rect: Rect, code: &QrModules) {
    let step = rect.width() / code.width as f32;
    ui.painter().rect_filled(rect, 0.0, Color32::WHITE);
    let mut mesh = egui::Mesh::default();
    for [row, column, length] in code.runs.iter().map(|run| run.map(|count| count as f32 * step)) {
        let run = Rect::from_min_size(rect.min + vec2(column, row), vec2(length, step));
        mesh.add_colored_rect(run.round_to_pixels(ui.pixels_per_point()), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
