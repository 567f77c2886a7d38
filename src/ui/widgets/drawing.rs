//! Paints a [`Drawing`].

use egui::{Align, Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::tile::shaded;
use super::{Formula, round_line};
use crate::ui::theme::{MARGIN, RADIUS, rgb};
use crate::ui::{Look, fonts};
use crate::view::{Drawing, Figure, Paint, Spot};

/// Where a drawing stands on the screen.
#[derive(Clone, Copy)]
pub struct Canvas {
    centre: Pos2,
    scale: f32,
}

impl Canvas {
    /// As large as fits.
    pub fn inside(rect: Rect, drawing: &Drawing) -> Self {
        Self { centre: rect.center(), scale: (rect.size() / Vec2::from(drawing.size)).min_elem() }
    }

    pub fn position(self, spot: Spot) -> Pos2 {
        self.centre + self.scale * Vec2::from(spot)
    }

    pub fn rect(self, centre: Spot, size: Spot) -> Rect {
        Rect::from_center_size(self.position(centre), self.scale * Vec2::from(size))
    }

    pub fn paint(self, painter: &Painter, look: Look, figure: &Figure, colour: Color32) {
        let scale = self.scale;
        let positions = |spots: &[Spot]| spots.iter().map(|spot| self.position(*spot)).collect();
        match figure {
            Figure::Oval { centre, radii } => {
                painter.add(Shape::ellipse_filled(self.position(*centre), scale * Vec2::from(*radii), colour));
            }
            Figure::Box { centre, size, rounding } => {
                painter.rect_filled(self.rect(*centre, *size), scale * rounding, colour);
            }
            Figure::Polygon(corners) => {
                painter.add(Shape::convex_polygon(positions(corners), colour, Stroke::NONE));
            }
            Figure::Line { points, width } => {
                round_line(painter, positions(points), Stroke::new(scale * width, colour))
            }
            Figure::Counter { centre, radius, .. } => {
                self.paint_counter(painter, self.position(*centre), *radius, colour)
            }
            Figure::Text { centre, height, text } => {
                let font = FontId::new((scale * height).round().max(2.0), fonts::bold());
                let middle = self.position(*centre) - vec2(0.0, 0.068 * font.size);
                painter.text(middle, Align2::CENTER_CENTER, text, font, colour);
            }
            Figure::Formula { centre, size, maths } => {
                let formula = Formula::of(maths, 16.0 * scale);
                formula.paint(painter, look, formula.place(self.rect(*centre, *size), Align::Center), colour);
            }
        }
    }

    pub fn paint_counter(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let radius = self.scale * radius;
        painter.circle_filled(centre, radius, shaded(colour));
        painter.circle_filled(centre - vec2(0.0, 0.08 * radius), 0.9 * radius, colour);
    }
}

pub fn colour_of(paint: Paint, look: Look) -> Color32 {
    let colours = look.colours;
    match paint {
        Paint::Rgb(code) => rgb(code),
        Paint::Text => colours.text,
        Paint::Muted => colours.muted,
        Paint::Line => colours.line,
        Paint::Ground => colours.ground,
        Paint::Tile => colours.tile.wash,
        Paint::OnTile => colours.tile.ink,
        Paint::Target => colours.target.wash,
        Paint::OnTarget => colours.target.ink,
        Paint::Accent => colours.accent.ink,
        Paint::AccentWash => colours.accent.wash,
        Paint::Good => colours.good.ink,
    }
}

/// As large as fits `rect`.
pub fn paint_drawing(painter: &Painter, look: Look, rect: Rect, drawing: &Drawing) {
    let canvas = Canvas::inside(rect, drawing);
    for (figure, paint) in &drawing.figures {
        canvas.paint(painter, look, figure, colour_of(*paint, look));
    }
}

/// In a square of this size.
pub fn paint_figure(painter: &Painter, look: Look, centre: Pos2, size: f32, drawing: &Drawing) {
    paint_drawing(painter, look, Rect::from_center_size(centre, Vec2::splat(size)), drawing);
}

/// It covers `rect`, and is cut at its edges.
pub fn paint_landscape(painter: &Painter, look: Look, rect: Rect, drawing: &Drawing) {
    let colours = look.colours;
    let painter = painter.with_clip_rect(rect);
    let canvas = Canvas { centre: rect.center(), scale: (rect.size() / Vec2::from(drawing.size)).max_elem() };
    for (figure, paint) in &drawing.figures {
        canvas.paint(&painter, look, figure, colour_of(*paint, look).lerp_to_gamma(colours.ground, colours.dusk));
    }
    // This rounds its corners.
    painter.rect_stroke(rect.shrink(0.5), RADIUS + 4.0, Stroke::new(MARGIN, colours.ground), StrokeKind::Outside);
}
