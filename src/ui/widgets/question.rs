//! The question: digit tiles, an arrow, and a bigger target.

use egui::{Align2, FontId, Rect, Stroke, StrokeKind, Ui, emath::easing, pos2, vec2};

use super::{Icon, describe};
use crate::rules::Question;
use crate::ui::{Look, fonts};

/// A question on one line, for a list.
pub fn question_text(question: &Question) -> String {
    question.to_string().replace("->", "→").replace(' ', "  ")
}

/// `shown` says how far each digit, and after them the target, has come out: from 0 to 1.
/// Returns the digits' places.
pub fn question_row(ui: &Ui, look: Look, rect: Rect, question: &Question, shown: impl Fn(usize) -> f32) -> Vec<Rect> {
    let (colours, painter, count) = (look.colours, ui.painter(), question.numbers().len());
    // Widths, in heights of the target tile.
    let (tile, gap, arrow) = (0.76, 0.09, 0.62);
    let target = 0.62 + 0.4 * question.goal().to_string().len().max(2) as f32;
    let total = count as f32 * (tile + gap) - gap + arrow + target;
    let unit = rect.height().min(rect.width() / total);
    let edge_width = (0.014 * unit).max(2.0);
    let place = |left: f32, width: f32, height: f32| {
        Rect::from_center_size(
            pos2(rect.center().x + (left + (width - total) / 2.0) * unit, rect.center().y),
            vec2(width, height) * unit,
        )
    };
    let draw = |place: Rect, number: u64, shown: f32, [fill, edge, ink]: [egui::Color32; 3]| {
        if shown < 1.0 {
            painter.rect_stroke(place, 0.18 * unit, Stroke::new(edge_width, colours.line), StrokeKind::Inside);
        }
        // It drops into its place.
        let mut painter = painter.clone();
        painter.set_opacity((2.5 * shown).min(1.0));
        let place = place.translate(vec2(0.0, -0.25 * unit * (1.0 - easing::cubic_out(shown))));
        painter.rect(place, 0.18 * unit, fill, Stroke::new(edge_width, edge), StrokeKind::Inside);
        let font = FontId::new((0.7 * place.height()).round(), fonts::bold());
        painter.text(place.center() - vec2(0.0, 0.068 * font.size), Align2::CENTER_CENTER, number, font, ink);
    };
    let tiles: Vec<_> = (0..count).map(|position| place(position as f32 * (tile + gap), tile, 0.84)).collect();
    for (position, digit) in question.numbers().iter().enumerate() {
        draw(tiles[position], (*digit).into(), shown(position), [colours.card, colours.line, colours.text]);
    }
    Icon::Right.paint(painter, place(total - target - arrow, arrow, 1.0).center(), 0.4 * unit, colours.muted);
    draw(
        place(total - target, target, 1.0),
        question.goal(),
        shown(count),
        [colours.accent.ink, colours.accent.ink, colours.on_ink],
    );
    if shown(count) >= 1.0 {
        describe(ui, rect, "question", &look.words.play_question_label(question.to_string()));
    }
    tiles
}
