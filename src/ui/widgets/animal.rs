//! The animals of the profiles with what they wear, and the owl who coaches.

use egui::{Align2, Painter, Pos2, Rect, Ui, Vec2, vec2};

use super::{Style, paint_figure, paint_star, pressable};
use crate::course::Outfit;
use crate::formats::Animal;
use crate::ui::Look;
use crate::ui::theme::{GAP, Type, icon_size};
use crate::view::Drawing;

pub fn paint_animal(painter: &Painter, look: Look, centre: Pos2, size: f32, animal: Animal, outfit: Option<Outfit>) {
    paint_figure(painter, look, centre, size, &Drawing::named(animal.id()));
    if let Some(outfit) = outfit {
        paint_figure(painter, look, centre, size, &Drawing::worn(outfit));
    }
}

pub fn paint_owl(painter: &Painter, look: Look, centre: Pos2, size: f32) {
    paint_figure(painter, look, centre, size, &Drawing::owl());
}

/// So many squares in the middle of a row.
fn squares(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let step = (row.height() + GAP).min(row.width() / count as f32);
    (0..count).map(move |place| {
        let centre = row.center() + vec2(step * (place as f32 - (count - 1) as f32 / 2.0), 0.0);
        Rect::from_center_size(centre, Vec2::splat(step - GAP))
    })
}

/// Returns the one that was pressed.
pub fn animal_choices(ui: &Ui, look: Look, row: Rect, chosen: Animal) -> Option<Animal> {
    let mut pressed = None;
    for (rect, animal) in squares(row, Animal::ALL.len()).zip(Animal::ALL) {
        let style = if animal == chosen { Style::Selected } else { Style::Quiet };
        if pressable(ui, look, rect, ui.scope_id().with(animal.id()), &animal.name(look.words), style).0.clicked() {
            pressed = Some(animal);
        }
        paint_animal(ui.painter(), look, rect.center(), rect.height() - 1.5 * GAP, animal, None);
    }
    pressed
}

/// Those that `stars` have not unlocked show what they take. Returns the one that was pressed.
pub fn outfit_choices(
    ui: &Ui,
    look: Look,
    row: Rect,
    animal: Animal,
    worn: Option<Outfit>,
    stars: usize,
) -> Option<Outfit> {
    let words = look.words;
    let mut pressed = None;
    for (rect, (outfit, needed)) in squares(row, Outfit::ALL.len()).zip(Outfit::ALL) {
        let is_open = stars >= needed || worn == Some(outfit);
        let (name, style) = match is_open {
            false => (words.prize_locked(words.outfit(outfit), needed), Style::Disabled),
            true => (words.outfit(outfit), if worn == Some(outfit) { Style::Selected } else { Style::Quiet }),
        };
        if pressable(ui, look, rect, ui.scope_id().with(outfit.id()), &name, style).0.on_hover_text(name).clicked() {
            pressed = Some(outfit);
        }
        if is_open {
            paint_animal(ui.painter(), look, rect.center(), rect.height() - 2.0 * GAP, animal, Some(outfit));
            continue;
        }
        let (picture, price) = rect.shrink(GAP / 2.0).split_top_bottom_at_fraction(0.66);
        paint_figure(ui.painter(), look, picture.center(), picture.height(), &Drawing::named(outfit.id()).shadow());
        paint_star(ui, look, price.center() - vec2(1.75 * GAP, 0.0), icon_size::SMALL);
        ui.painter().text(
            price.center() - vec2(GAP / 2.0, 1.0),
            Align2::LEFT_CENTER,
            needed,
            Type::Small.font(),
            look.colours.muted,
        );
    }
    pressed
}
