//! The question: digit tiles, an arrow, and a bigger target.

use egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, emath::easing, pos2, vec2};

use super::suit::paint_corners;
use super::tile::paint_tile;
use super::{Icon, announce, describe_maths};
use crate::games::NumberLook;
use crate::rules::Question;
use crate::ui::{Look, fonts};

/// A question on one line, for a list.
pub fn question_text(question: &Question) -> String {
    // Many tiles need the room.
    let space = if question.to_string().len() > 18 { " " } else { "  " };
    question.to_string().replace("->", "→").replace(' ', space)
}

/// `shown` says how far each digit, and after them the target, has come out: from 0 to 1.
/// Returns the digits' places.
pub fn question_row(ui: &Ui, look: Look, rect: Rect, question: &Question, shown: impl Fn(usize) -> f32) -> Vec<Rect> {
    if shown(question.numbers().len()) >= 1.0 {
        describe_question(ui, look, rect, question);
    }
    paint_question(ui, look, rect, question, shown)
}

pub fn describe_question(ui: &Ui, look: Look, rect: Rect, question: &Question) {
    let response = ui.interact(rect, ui.scope_id().with("question"), Sense::hover());
    let words = look.words.without_breaks();
    describe_maths(&response, || words.play_question_label(question.to_string()), || words.spoken_question(question));
    announce(&response);
}

/// As a picture, of which a screen reader hears nothing.
pub fn paint_question(ui: &Ui, look: Look, rect: Rect, question: &Question, shown: impl Fn(usize) -> f32) -> Vec<Rect> {
    let colours = look.colours;
    let painter = ui.painter();
    let count = question.numbers().len();
    // Widths, in heights of the target tile.
    let gap = 0.09;
    let arrow = 0.62;
    let is_cards = question.game().definition().look == NumberLook::Cards;
    let width = |number: &u32| if is_cards { 0.76 } else { 0.76 + 0.27 * number.checked_ilog10().unwrap_or(0) as f32 };
    let target = 0.62 + 0.4 * question.goal().to_string().len().max(2) as f32;
    let total = question.numbers().iter().map(|number| width(number) + gap).sum::<f32>() - gap + arrow + target;
    let unit = rect.height().min(rect.width() / total);
    let edge_width = (0.014 * unit).max(2.0);
    let place = |left: f32, width: f32, height: f32| {
        Rect::from_center_size(
            pos2(rect.center().x + (left + (width - total) / 2.0) * unit, rect.center().y),
            vec2(width, height) * unit,
        )
    };
    let draw = |place: Rect, number: u64, position: usize| {
        let shown = Some(shown(position)).filter(|shown| *shown > 0.0).map_or(0.0, |shown| look.moved(shown));
        let is_target = position == count;
        let is_card = is_cards && !is_target;
        let radius = if is_card { 0.1 } else { 0.18 } * unit;
        if shown < 1.0 {
            painter.rect_stroke(place, radius, Stroke::new(edge_width, colours.line), StrokeKind::Inside);
        }
        // It drops into its place.
        let mut painter = painter.clone();
        painter.set_opacity((2.5 * shown).min(1.0));
        let place = place.translate(vec2(0.0, -0.25 * unit * (1.0 - easing::cubic_out(shown))));
        if !is_card {
            return paint_tile(
                &painter,
                place,
                place.height(),
                if is_target { colours.target } else { colours.tile },
                number,
            );
        }
        painter.rect(place, radius, colours.card, Stroke::new(edge_width, colours.line), StrokeKind::Inside);
        let ink = paint_corners(&painter, look, place, number as u32, position);
        let font = FontId::new((0.5 * place.height()).round(), fonts::bold());
        painter.text(place.center() - vec2(0.0, 0.068 * font.size), Align2::CENTER_CENTER, number, font, ink);
    };
    let mut left = 0.0;
    let mut tiles = Vec::new();
    for (position, number) in question.numbers().iter().enumerate() {
        tiles.push(place(left, width(number), if is_cards { 1.0 } else { 0.84 }));
        draw(tiles[position], (*number).into(), position);
        left += width(number) + gap;
    }
    Icon::Right.paint(painter, place(total - target - arrow, arrow, 1.0).center(), 0.4 * unit, colours.muted);
    draw(place(total - target, target, 1.0), question.goal(), count);
    tiles
}
