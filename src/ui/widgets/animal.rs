//! The animals of the profiles, and the owl who coaches. Each is a few ovals and triangles.

use egui::{Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::{Style, pressable};
use crate::store::Animal;
use crate::ui::Look;
use crate::ui::theme::{GAP, rgb};

const DARK: u32 = 0x2e2a36;
const WHITE: u32 = 0xffffff;
const PINK: u32 = 0xf58fa8;
const BEAK: u32 = 0xf2860d;

/// In a square that runs from −20 to 20. A part beside the middle is drawn on both sides.
enum Part {
    /// Its centre, its radii and its colour.
    Oval([i8; 2], [i8; 2], u32),
    Triangle([[i8; 2]; 3], u32),
}

use Part::{Oval, Triangle};

const EYES: Part = Oval([5, 0], [2, 2], DARK);

/// The colour behind it, and its parts from back to front.
#[rustfmt::skip]
fn drawing(animal: Animal) -> (u32, &'static [Part]) {
    match animal {
        Animal::Cat => (0xffe3c2, &[
            Triangle([[3, -8], [13, -15], [13, -1]], 0xf29b38), Oval([0, 2], [14, 12], 0xf29b38), Oval([3, 7], [4, 3], WHITE),
            EYES, Triangle([[-2, 3], [2, 3], [0, 6]], 0xd9486b),
        ]),
        Animal::Elephant => (0xd9ecff, &[
            Oval([11, -1], [7, 10], 0x8394b3), Oval([11, -1], [4, 6], 0xd8b5c6), Oval([0, -2], [10, 11], 0x9fb0cc),
            Oval([5, 8], [1, 3], WHITE), Oval([0, 8], [3, 10], 0x9fb0cc), Oval([5, -3], [2, 2], DARK),
        ]),
        Animal::Rabbit => (0xe3d3fb, &[
            Oval([5, -9], [4, 9], WHITE), Oval([5, -9], [2, 6], PINK), Oval([0, 6], [12, 10], WHITE),
            Oval([5, 4], [2, 2], DARK), Oval([0, 9], [2, 1], PINK),
        ]),
        Animal::Frog => (0xe0f6cf, &[
            Oval([0, 4], [15, 11], 0x56b447), Oval([0, 6], [8, 4], 0x2b6e23), Oval([0, 4], [9, 4], 0x56b447),
            Oval([7, -7], [6, 6], 0x56b447), Oval([7, -7], [4, 4], WHITE), Oval([7, -7], [2, 2], DARK),
        ]),
        Animal::Panda => (0xbfe9e0, &[
            Oval([10, -9], [5, 5], DARK), Oval([0, 2], [14, 13], WHITE), Oval([6, 1], [4, 5], DARK),
            Oval([5, 0], [1, 1], WHITE), Oval([0, 8], [3, 2], DARK),
        ]),
        Animal::Chick => (0xcdeafc, &[
            Oval([2, -12], [2, 4], 0xf7c21e), Oval([0, 2], [14, 13], 0xffd83d), Oval([9, 5], [2, 2], PINK),
            EYES, Triangle([[-4, 3], [4, 3], [0, 9]], BEAK),
        ]),
        Animal::Pig => (0xfff0b8, &[
            Triangle([[4, -9], [14, -13], [13, -2]], 0xe9799a), Oval([0, 2], [14, 13], 0xf9aec2), Oval([0, 7], [6, 4], 0xe9799a),
            Oval([2, 7], [1, 2], 0x9c3556), Oval([6, -1], [2, 2], DARK),
        ]),
        Animal::Bear => (0xffd9d4, &[
            Oval([10, -9], [5, 5], 0x96603a), Oval([10, -9], [2, 2], 0xe8c39e), Oval([0, 2], [14, 13], 0x96603a),
            Oval([0, 8], [6, 5], 0xe8c39e), Oval([0, 6], [3, 2], DARK), EYES,
        ]),
    }
}

#[rustfmt::skip]
const OWL: &[Part] = &[
    Triangle([[3, -13], [14, -20], [14, -6]], 0x2f78c4), Oval([14, 5], [4, 10], 0x235e9c), Oval([5, 18], [4, 2], BEAK),
    Oval([0, 1], [15, 17], 0x2f78c4), Oval([0, 9], [10, 8], 0xcfe7fd), Oval([6, -5], [7, 7], WHITE),
    Oval([6, -5], [3, 3], DARK), Triangle([[-3, 0], [3, 0], [0, 6]], BEAK),
];

fn paint(painter: &Painter, centre: Pos2, size: f32, parts: &[Part]) {
    for (part, side) in parts.iter().flat_map(|part| [(part, 1.0), (part, -1.0)]) {
        let scaled = |[x, y]: [i8; 2]| vec2(x.into(), y.into()) * size / 40.0;
        let at = |point: [i8; 2]| centre + scaled(point) * vec2(side, 1.0);
        painter.add(match part {
            Oval(middle, radii, colour) => Shape::ellipse_filled(at(*middle), scaled(*radii), rgb(*colour)),
            Triangle(corners, colour) => Shape::convex_polygon(corners.map(at).into(), rgb(*colour), Stroke::NONE),
        });
    }
}

pub fn paint_animal(painter: &Painter, centre: Pos2, size: f32, animal: Animal) {
    let (behind, parts) = drawing(animal);
    painter.circle_filled(centre, size / 2.0, rgb(behind));
    paint(painter, centre, 0.92 * size, parts);
}

pub fn paint_owl(painter: &Painter, centre: Pos2, size: f32) {
    paint(painter, centre, size, OWL);
}

/// All the animals in the middle of a row. Returns the one that was pressed.
pub fn animal_choices(ui: &Ui, look: Look, row: Rect, chosen: Animal) -> Option<Animal> {
    let step = row.height() + GAP;
    let mut pressed = None;
    for (place, animal) in (0_u8..).zip(Animal::ALL) {
        let centre = row.center() + vec2(step * (f32::from(place) - (Animal::ALL.len() - 1) as f32 / 2.0), 0.0);
        let rect = Rect::from_center_size(centre, vec2(row.height(), row.height()));
        let name = animal.name(look.words);
        let style = if animal == chosen { Style::Selected } else { Style::Quiet };
        if pressable(ui, look, rect, ui.scope_id().with(("animal", place)), &name, style).0.clicked() {
            pressed = Some(animal);
        }
        paint_animal(ui.painter(), centre, row.height() - 1.5 * GAP, animal);
    }
    pressed
}
