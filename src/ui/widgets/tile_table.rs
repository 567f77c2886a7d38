//! Digit-splitting tiles, which glide to their places and can be tapped, dragged and split.

use std::time::Duration;

use egui::{Align2, CursorIcon, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use egui::{emath::easing, pos2, vec2};

use super::describe;
use crate::practice::{Gesture, Moment, Picking};
use crate::rules::tiles::{Board, Piece, length};
use crate::ui::{Look, fonts};

const GLIDE: Duration = Duration::from_millis(260);
/// In heights of a tile.
const SPACING: f32 = 0.2;

struct Sprite {
    piece: Piece,
    from: Rect,
    to: Rect,
    /// It has been used, and fades into what it became.
    is_spent: bool,
}

#[derive(Default)]
pub struct TileTable {
    sprites: Vec<Sprite>,
    since: Moment,
    /// With how far it has been moved.
    dragged: Option<(Piece, Vec2)>,
    /// A double click splits only a tile that both clicks were on.
    last_tapped: Option<Piece>,
}

/// In centred rows, as large as fits up to `tallest`.
fn places(board: &Board, rect: Rect, tallest: f32) -> Vec<Rect> {
    let widths: Vec<f32> = board.tiles().map(|tile| 0.5 + 0.38 * length(tile) as f32).collect();
    let rows_at = |height: f32| {
        let mut rows: Vec<(f32, Vec<f32>)> = Vec::new();
        for width in widths.iter().map(|width| width * height) {
            match rows.last_mut().filter(|(used, _)| used + SPACING * height + width <= rect.width()) {
                Some((used, row)) => (*used, ()) = (*used + SPACING * height + width, row.push(width)),
                None => rows.push((width, vec![width])),
            }
        }
        rows
    };
    let total = |rows: usize, height: f32| (rows as f32 * (1.0 + SPACING) - SPACING) * height;
    let fits = |height: &f32| {
        let rows = rows_at(*height);
        total(rows.len(), *height) <= rect.height() && rows.iter().all(|(used, _)| *used <= rect.width())
    };
    let height = std::iter::successors(Some(tallest), |height| Some(0.9 * height)).take(30).find(fits).unwrap_or(4.0);
    let (rows, mut places) = (rows_at(height), Vec::new());
    let mut top = rect.center().y - total(rows.len(), height) / 2.0;
    for (used, row) in rows {
        let mut left = rect.center().x - used / 2.0;
        for width in row {
            places.push(Rect::from_min_size(pos2(left, top), vec2(width, height)));
            left += width + SPACING * height;
        }
        top += (1.0 + SPACING) * height;
    }
    places
}

impl TileTable {
    fn progress(&self, now: Moment) -> f32 {
        easing::cubic_out(now.saturating_sub(self.since).div_duration_f32(GLIDE).min(1.0))
    }

    /// New tiles come out of the ones that were used.
    fn follow(&mut self, board: &Board, places: Vec<Rect>, now: Moment) {
        let wanted: Vec<(Piece, Rect)> = board.pieces().iter().copied().zip(places).collect();
        if self
            .sprites
            .iter()
            .filter(|sprite| !sprite.is_spent)
            .map(|sprite| (sprite.piece, sprite.to))
            .eq(wanted.clone())
        {
            return;
        }
        let progress = self.progress(now);
        let live = self.sprites.iter().filter(|sprite| !sprite.is_spent);
        let before: Vec<_> =
            live.map(|sprite| (sprite.piece, sprite.from.lerp_towards(&sprite.to, progress))).collect();
        let find = |all: &[(Piece, Rect)], piece| all.iter().find(|(own, _)| *own == piece).map(|(_, rect)| *rect);
        let spent: Vec<_> = before.iter().filter(|(piece, _)| find(&wanted, *piece).is_none()).collect();
        let made = wanted.iter().find(|(piece, _)| find(&before, *piece).is_none()).map(|(_, rect)| *rect);
        let fading =
            spent.iter().map(|&&(piece, from)| Sprite { piece, from, to: made.unwrap_or(from), is_spent: true });
        let staying = wanted.iter().map(|&(piece, to)| {
            let from =
                find(&before, piece).or(spent.last().map(|(_, rect)| Rect::from_center_size(rect.center(), to.size())));
            Sprite { piece, from: from.unwrap_or(to), to, is_spent: false }
        });
        (self.sprites, self.since) = (fading.chain(staying).collect(), now);
    }

    /// Only to look at.
    pub fn show(&mut self, ui: &Ui, look: Look, rect: Rect, board: &Board, tallest: f32) {
        self.follow(board, places(board, rect, tallest), look.now);
        self.paint(ui, look, |_| false);
        describe(ui, rect, "tiles", &look.words.tile_board(board.to_string()));
    }

    pub fn play(&mut self, ui: &Ui, look: Look, rect: Rect, board: &Board, picking: &Picking) -> Option<Gesture> {
        self.follow(board, places(board, rect, 104.0), look.now);
        describe(ui, rect, "tiles", &look.words.tile_board(board.to_string()));
        let live: Vec<_> =
            self.sprites.iter().filter(|sprite| !sprite.is_spent).map(|sprite| (sprite.piece, sprite.to)).collect();
        // Where the dragged tile is, and not the pointer, since that is what a player sees.
        let target = self.dragged.and_then(|(dragged, offset)| {
            let held = live.iter().find(|(piece, _)| *piece == dragged)?.1.translate(offset);
            let overlaps = live
                .iter()
                .filter(|(piece, place)| *piece != dragged && place.intersects(held.shrink(0.15 * held.height())));
            overlaps.min_by_key(|(_, place)| place.center().distance(held.center()) as u32).map(|(piece, _)| *piece)
        });
        let (mut gesture, mut focused) = (None, None);
        for (piece, place) in live {
            let response =
                ui.interact(place, ui.scope_id().with(("tile", piece.id, piece.tile)), Sense::click_and_drag());
            let is_picked = [picking.first, picking.second].contains(&Some(piece));
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    is_picked,
                    look.words.without_breaks().tile_name(piece.tile.to_string()),
                )
            });
            focused = focused.or(response.has_focus().then_some(place));
            gesture = self.listen(&response.on_hover_cursor(CursorIcon::Grab), piece, target, look.now).or(gesture);
        }
        let is_typed = |piece: Piece| !picking.typed.is_empty() && piece.tile.to_string().starts_with(&picking.typed);
        self.paint(ui, look, |piece| [picking.first, picking.second, target].contains(&Some(piece)) || is_typed(piece));
        if let Some(place) = focused {
            ui.painter().rect_stroke(
                place.expand(2.0),
                0.2 * place.height(),
                Stroke::new(2.5, look.colours.text),
                StrokeKind::Outside,
            );
        }
        gesture
    }

    fn listen(&mut self, response: &Response, piece: Piece, target: Option<Piece>, now: Moment) -> Option<Gesture> {
        if response.dragged_by(egui::PointerButton::Primary) {
            let origin = response.ctx.input(|input| input.pointer.press_origin());
            self.dragged =
                response.interact_pointer_pos().zip(origin).map(|(pointer, origin)| (piece, pointer - origin));
        } else if let Some((_, offset)) = self.dragged.take_if(|(dragged, _)| *dragged == piece) {
            // It glides home from where it was let go.
            for sprite in &mut self.sprites {
                sprite.from = sprite.to.translate(if sprite.piece == piece { offset } else { Vec2::ZERO });
            }
            self.sprites.retain(|sprite| !sprite.is_spent);
            self.since = now;
            return target.map(|onto| Gesture::Drop { dragged: piece, onto });
        }
        let is_twice = response.clicked()
            && self.last_tapped.replace(piece) == Some(piece)
            && (response.double_clicked() || response.triple_clicked());
        match response.secondary_clicked() || is_twice && piece.tile >= 10 {
            true => Some(Gesture::Split(Some(piece))),
            false => response.clicked().then_some(Gesture::Tap(piece)),
        }
    }

    fn paint(&self, ui: &Ui, look: Look, is_lit: impl Fn(Piece) -> bool) {
        let (colours, progress) = (look.colours, self.progress(look.now));
        if progress < 1.0 {
            ui.ctx().request_repaint();
        }
        let offset =
            |sprite: &Sprite| self.dragged.filter(|(piece, _)| *piece == sprite.piece).map(|(_, offset)| offset);
        let mut sprites: Vec<_> = self.sprites.iter().filter(|sprite| !sprite.is_spent || progress < 1.0).collect();
        sprites.sort_by_key(|sprite| offset(sprite).is_some());
        for sprite in sprites {
            let place = sprite.from.lerp_towards(&sprite.to, progress).translate(offset(sprite).unwrap_or_default());
            let mut painter = ui.painter().clone();
            painter.set_opacity(if sprite.is_spent {
                1.0 - progress
            } else if offset(sprite).is_some() {
                0.85
            } else {
                1.0
            });
            let (fill, ink) = match is_lit(sprite.piece) {
                true => (colours.accent.ink, colours.on_ink),
                false => (colours.accent.wash, colours.accent.ink),
            };
            painter.rect(place, 0.18 * place.height(), fill, Stroke::new(1.5, colours.accent.ink), StrokeKind::Inside);
            // By its final size, so that gliding needs no new glyphs.
            let size = if sprite.is_spent { sprite.from } else { sprite.to }.height();
            let font = FontId::new((0.62 * size).round().max(2.0), fonts::bold());
            painter.text(
                place.center() - vec2(0.0, 0.068 * font.size),
                Align2::CENTER_CENTER,
                sprite.piece.tile,
                font,
                ink,
            );
        }
    }
}
