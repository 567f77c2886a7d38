//! Tiles, which glide to their places and can be tapped and dragged.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::time::Duration;

use egui::{CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use egui::{emath::easing, pos2, vec2};

use super::describe;
use super::tile::paint_tile;
use crate::practice::Moment;
use crate::ui::Look;

const GLIDE: Duration = Duration::from_millis(260);
/// In heights of a tile.
const SPACING: f32 = 0.2;

/// It shows its value, and differs from every other tile, even one of that value.
pub trait TileFace: Copy + PartialEq + Hash + Debug + Display {}

impl<P: Copy + PartialEq + Hash + Debug + Display> TileFace for P {}

pub enum Touch<P> {
    Tap(P),
    /// The second click of two.
    TapAgain(P),
    RightClick(P),
    Drop {
        dragged: P,
        onto: P,
    },
}

struct Sprite<P> {
    piece: P,
    from: Rect,
    to: Rect,
    /// It has been used, and fades into what it became.
    is_spent: bool,
}

pub struct TileTable<P> {
    sprites: Vec<Sprite<P>>,
    since: Moment,
    /// With how far it has been moved.
    dragged: Option<(P, Vec2)>,
    /// A double click counts only for a tile that both clicks were on.
    last_tapped: Option<P>,
}

impl<P> Default for TileTable<P> {
    fn default() -> Self {
        Self { sprites: Vec::new(), since: Moment::ZERO, dragged: None, last_tapped: None }
    }
}

/// In centred rows, as large as fits up to `tallest`.
fn places(pieces: &[impl TileFace], rect: Rect, tallest: f32) -> Vec<Rect> {
    let widths: Vec<f32> = pieces.iter().map(|piece| 0.5 + 0.38 * piece.to_string().chars().count() as f32).collect();
    let rows_at = |height: f32| {
        let mut rows: Vec<(f32, Vec<f32>)> = Vec::new();
        for width in widths.iter().map(|width| width * height) {
            match rows.last_mut().filter(|(used, _)| used + SPACING * height + width <= rect.width()) {
                Some((used, row)) => {
                    *used += SPACING * height + width;
                    row.push(width);
                }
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
    let rows = rows_at(height);
    let mut places = Vec::new();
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

impl<P: TileFace> TileTable<P> {
    fn progress(&self, now: Moment) -> f32 {
        easing::cubic_out(now.saturating_sub(self.since).div_duration_f32(GLIDE).min(1.0))
    }

    /// New tiles come out of the ones that were used.
    fn follow(&mut self, pieces: &[P], places: Vec<Rect>, now: Moment) {
        let wanted: Vec<(P, Rect)> = pieces.iter().copied().zip(places).collect();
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
        let find = |all: &[(P, Rect)], piece| all.iter().find(|(own, _)| *own == piece).map(|(_, rect)| *rect);
        let spent: Vec<_> = before.iter().filter(|(piece, _)| find(&wanted, *piece).is_none()).collect();
        let made = wanted.iter().find(|(piece, _)| find(&before, *piece).is_none()).map(|(_, rect)| *rect);
        let fading =
            spent.iter().map(|&&(piece, from)| Sprite { piece, from, to: made.unwrap_or(from), is_spent: true });
        let staying = wanted.iter().map(|&(piece, to)| {
            let from =
                find(&before, piece).or(spent.last().map(|(_, rect)| Rect::from_center_size(rect.center(), to.size())));
            Sprite { piece, from: from.unwrap_or(to), to, is_spent: false }
        });
        self.sprites = fading.chain(staying).collect();
        self.since = now;
    }

    pub fn place_of(&self, is_wanted: impl Fn(P) -> bool) -> Option<(P, Rect)> {
        let sprite = self.sprites.iter().find(|sprite| !sprite.is_spent && is_wanted(sprite.piece))?;
        Some((sprite.piece, sprite.to))
    }

    /// Only to look at.
    pub fn show(&mut self, ui: &Ui, look: Look, rect: Rect, pieces: &[P], tallest: f32) {
        self.lay_out(ui, look, rect, pieces, tallest);
        self.paint(ui, look, |_| false);
    }

    fn lay_out(&mut self, ui: &Ui, look: Look, rect: Rect, pieces: &[P], tallest: f32) {
        self.follow(pieces, places(pieces, rect, tallest), look.now);
        let faces: Vec<String> = pieces.iter().map(P::to_string).collect();
        describe(ui, rect, "tiles", &look.words.tile_board(format!("{{{}}}", faces.join(", "))));
    }

    pub fn play(
        &mut self,
        ui: &Ui,
        look: Look,
        rect: Rect,
        pieces: &[P],
        tallest: f32,
        is_picked: impl Fn(P) -> bool,
    ) -> Option<Touch<P>> {
        self.lay_out(ui, look, rect, pieces, tallest);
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
        let mut touch = None;
        let mut focused = None;
        for (piece, place) in live {
            let response = ui.interact(place, ui.scope_id().with(("tile", piece)), Sense::click_and_drag());
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    is_picked(piece),
                    look.words.without_breaks().tile_name(piece.to_string()),
                )
            });
            focused = focused.or(response.has_focus().then_some(place));
            touch = self.listen(&response.on_hover_cursor(CursorIcon::Grab), piece, target, look.now).or(touch);
        }
        self.paint(ui, look, |piece| is_picked(piece) || target == Some(piece));
        if let Some(place) = focused {
            ui.painter().rect_stroke(
                place.expand(2.0),
                0.2 * place.height(),
                Stroke::new(2.5, look.colours.text),
                StrokeKind::Outside,
            );
        }
        touch
    }

    fn listen(&mut self, response: &Response, piece: P, target: Option<P>, now: Moment) -> Option<Touch<P>> {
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
            return target.map(|onto| Touch::Drop { dragged: piece, onto });
        }
        let is_twice = response.clicked()
            && self.last_tapped.replace(piece) == Some(piece)
            && (response.double_clicked() || response.triple_clicked());
        let tap = if is_twice { Touch::TapAgain(piece) } else { Touch::Tap(piece) };
        response.secondary_clicked().then_some(Touch::RightClick(piece)).or(response.clicked().then_some(tap))
    }

    fn paint(&self, ui: &Ui, look: Look, is_lit: impl Fn(P) -> bool) {
        let colours = look.colours;
        let progress = look.moved(self.progress(look.now));
        if progress < 1.0 {
            ui.ctx().request_repaint();
        }
        let offset =
            |sprite: &Sprite<P>| self.dragged.filter(|(piece, _)| *piece == sprite.piece).map(|(_, offset)| offset);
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
            let height = if sprite.is_spent { sprite.from } else { sprite.to }.height();
            // The tile in hand is lifted and has a ring.
            let place = place.translate(vec2(0.0, if is_lit(sprite.piece) { -0.06 * height } else { 0.0 }));
            if is_lit(sprite.piece) {
                painter.rect_stroke(
                    place.expand(2.0),
                    0.22 * height,
                    Stroke::new(4.0, colours.accent.ink),
                    StrokeKind::Outside,
                );
            }
            paint_tile(&painter, place, height, colours.tile, sprite.piece);
        }
    }
}
