//! Paints a typeset formula.

use egui::{Align, Color32, FontId, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::describe_maths;
use super::icon::round_line;
use crate::expr::{Span, Spanned, Token, text_of};
use crate::typeset::{Area, Ink, Mode, Point, Typeset, typeset};
use crate::ui::Look;
use crate::view::Maths;

pub struct Formula<'a> {
    tokens: &'a [Spanned],
    pub typeset: Typeset,
    /// Points to the em, at most.
    size: f32,
    foul: Option<Span>,
}

/// Where a formula stands on the screen.
#[derive(Clone, Copy)]
pub struct Placement {
    origin: Pos2,
    pub size: f32,
}

impl Placement {
    pub fn position(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.size
    }

    pub fn point(self, position: Pos2) -> Point {
        let Vec2 { x, y } = (position - self.origin) / self.size;
        Point { x, y }
    }

    pub fn rect(self, area: Area) -> Rect {
        Rect::from_min_max(self.position(area.min), self.position(area.max))
    }
}

impl<'a> Formula<'a> {
    /// Room round the marks, in ems.
    const PADDING: f32 = 0.2;

    pub fn new(tokens: &'a [Spanned], size: f32) -> Self {
        Self::in_mode(tokens, size, Mode::Finished)
    }

    pub fn of(maths: &'a Maths, size: f32) -> Self {
        Self::in_mode(maths.tokens(), size, maths.picture.mode()).foul(maths.picture.foul)
    }

    pub fn in_mode(tokens: &'a [Spanned], size: f32, mode: Mode) -> Self {
        Self { tokens, typeset: typeset(tokens, mode), size, foul: None }
    }

    /// Marks the tokens that stand for this part of the answer's text.
    pub fn foul(self, foul: Option<Span>) -> Self {
        Self { foul, ..self }
    }

    fn extent(&self) -> Vec2 {
        vec2(self.typeset.width, self.typeset.ascent + self.typeset.descent + 2.0 * Self::PADDING)
    }

    /// As large as it may be inside `rect`.
    pub fn place(&self, rect: Rect, align: Align) -> Placement {
        let size = (rect.size() / self.extent()).min_elem().min(self.size).max(1.0);
        let left = rect.left() + align.to_factor() * (rect.width() - self.typeset.width * size);
        Placement {
            origin: pos2(left, rect.center().y + (self.typeset.ascent - self.typeset.descent) * size / 2.0),
            size,
        }
    }

    /// Takes its place in the layout, shrinking if the row is too narrow.
    pub fn show(&self, ui: &mut Ui, look: Look) {
        let size = (ui.available_width() / self.typeset.width).clamp(1.0, self.size);
        let (_, rect) = ui.allocate_space(self.extent() * size);
        self.show_at(ui, look, rect, Align::Center);
    }

    /// As [`Self::show`], but a long equation breaks before each `=` rather than shrink far.
    pub fn show_in_lines(&self, ui: &mut Ui, look: Look) {
        if 0.7 * self.size * self.typeset.width <= ui.available_width() {
            return self.show(ui, look);
        }
        for line in self.tokens.chunk_by(|_, next| next.token != Token::Equals) {
            Formula::new(line, self.size).show(ui, look);
        }
    }

    pub fn show_at(&self, ui: &mut Ui, look: Look, rect: Rect, align: Align) {
        let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
        ui.skip_ahead_auto_ids(1);
        describe_maths(&response, || text_of(self.tokens), || look.words.spoken(self.tokens));
        if ui.is_rect_visible(rect) {
            self.paint(ui.painter(), look, self.place(rect, align), look.colours.text);
        }
    }

    pub fn paint(&self, painter: &Painter, look: Look, placement: Placement, ink: Color32) {
        let colours = look.colours;
        let size = placement.size;
        let is_foul = |token: usize| {
            let span = self.tokens.get(token).map(|spanned| spanned.span).filter(|span| span.start < span.end);
            self.foul.zip(span).is_some_and(|(foul, span)| foul.covers(span))
        };
        if let Some(area) = self.typeset.area_of(is_foul) {
            let rect = placement.rect(area).expand2(vec2(0.04, 0.14) * size);
            painter.rect_filled(rect, 0.12 * size, colours.bad.wash);
            painter.hline(rect.x_range(), rect.bottom(), Stroke::new(0.06 * size, colours.bad.ink));
        }
        for mark in &self.typeset.marks {
            let colour = match mark.token {
                Some(token) if is_foul(token) => colours.bad.ink,
                _ if mark.is_faint => colours.card.lerp_to_gamma(ink, 0.45),
                _ => ink,
            };
            match &mark.ink {
                Ink::Glyph { character, at, size: scale } => {
                    // Few different sizes keep the glyph cache small.
                    let font = FontId::proportional((2.0 * scale * size).round().max(2.0) / 2.0);
                    let galley = painter.layout_no_wrap(character.to_string(), font, colour);
                    let baseline =
                        galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
                    painter.galley(placement.position(*at) - vec2(galley.size().x / 2.0, baseline), galley, colour);
                }
                Ink::Line { points, width } => {
                    let points = points.iter().map(|point| placement.position(*point)).collect();
                    round_line(painter, points, Stroke::new((width * size).max(1.1), colour));
                }
                Ink::Slot => {
                    let edge =
                        Stroke::new((0.035 * size).max(1.2), if ink == colours.text { colours.muted } else { ink });
                    painter.rect_stroke(placement.rect(mark.area), 0.03 * size, edge, StrokeKind::Inside);
                }
            }
        }
    }
}
