//! What makes a tile a playing card: a rank and a suit in its corners.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::ui::{Look, fonts};

#[derive(Clone, Copy)]
enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

/// The suits mean nothing in the game, so each place has its own and no card shows twice. Returns the suit's colour.
pub fn paint_corners(painter: &Painter, look: Look, card: Rect, rank: u32, place: usize) -> Color32 {
    let suit = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds][place % 4];
    let ink = if matches!(suit, Suit::Hearts | Suit::Diamonds) { look.colours.bad.ink } else { look.colours.text };
    let inset = vec2(0.13, 0.14) * card.height();
    let size = 0.15 * card.height();
    suit.paint(painter, card.max - inset, size, ink);
    match [(1, "A"), (11, "J"), (12, "Q"), (13, "K")].into_iter().find(|(value, _)| *value == rank) {
        Some((_, letter)) => {
            let font = FontId::new((1.3 * size).round(), fonts::bold());
            painter.text(card.min + inset, Align2::CENTER_CENTER, letter, font, ink);
        }
        None => suit.paint(painter, card.min + inset, size, ink),
    }
    ink
}

impl Suit {
    fn paint(self, painter: &Painter, centre: Pos2, size: f32, ink: Color32) {
        let at = |(x, y): (f32, f32)| centre + vec2(x, y) * size;
        let discs = |centres: &[(f32, f32)]| {
            centres.iter().for_each(|one| _ = painter.circle_filled(at(*one), 0.25 * size, ink))
        };
        let polygon = |corners: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(corners.iter().copied().map(at).collect(), ink, Stroke::NONE));
        };
        let stem = [(0.0, -0.05), (0.16, 0.52), (-0.16, 0.52)];
        match self {
            Self::Diamonds => polygon(&[(0.0, -0.55), (0.42, 0.0), (0.0, 0.55), (-0.42, 0.0)]),
            Self::Hearts => {
                discs(&[(-0.22, -0.2), (0.22, -0.2)]);
                polygon(&[(0.0, -0.2), (0.43, -0.06), (0.0, 0.5), (-0.43, -0.06)]);
            }
            Self::Spades => {
                discs(&[(-0.22, 0.1), (0.22, 0.1)]);
                polygon(&[(0.0, -0.55), (0.43, -0.04), (0.0, 0.1), (-0.43, -0.04)]);
                polygon(&stem);
            }
            Self::Clubs => {
                discs(&[(-0.26, 0.1), (0.26, 0.1), (0.0, -0.28)]);
                polygon(&stem);
            }
        }
    }
}
