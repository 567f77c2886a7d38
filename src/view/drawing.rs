//! Vector pictures as data. Those that never change are in `assets/drawings.ron`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Maths;
use crate::course::{Outfit, Unit};

/// From the middle of a drawing, to the right and down. Also a width and a height.
pub type Spot = [f32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub size: Spot,
    /// From back to front.
    pub figures: Vec<(Figure, Paint)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Oval {
        centre: Spot,
        radii: Spot,
    },
    Box {
        centre: Spot,
        size: Spot,
        rounding: f32,
    },
    /// Convex.
    Polygon(Vec<Spot>),
    Line {
        points: Vec<Spot>,
        width: f32,
    },
    /// It glides from where the counter with its number stood in the drawing before.
    Counter {
        number: usize,
        centre: Spot,
        radius: f32,
    },
    Text {
        centre: Spot,
        height: f32,
        text: String,
    },
    Formula {
        centre: Spot,
        size: Spot,
        maths: Box<Maths>,
    },
}

/// All but the first follow the painter's theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Paint {
    Rgb(u32),
    Text,
    Muted,
    Line,
    Ground,
    Tile,
    OnTile,
    Target,
    OnTarget,
    Accent,
    AccentWash,
    Good,
}

/// A figure as the file writes it: its middle, its measures, and last its colour.
#[derive(Deserialize)]
enum StoredFigure {
    Oval(f32, f32, f32, f32, u32),
    Box(f32, f32, f32, f32, f32, u32),
    Polygon(Vec<(f32, f32)>, u32),
    Line(Vec<(f32, f32)>, f32, u32),
    /// Each as it is, and mirrored.
    Both(Vec<StoredFigure>),
    /// Another drawing, at a place and a scale.
    Put(String, f32, f32, f32),
}

static STORED: LazyLock<HashMap<String, Vec<StoredFigure>>> =
    LazyLock::new(|| ron::from_str(include_str!("../../assets/drawings.ron")).unwrap_or_default());

/// Where a stored figure's origin lies, and how large it is.
#[derive(Clone, Copy)]
struct Setting {
    origin: Spot,
    scale: f32,
    /// −1 in a mirror.
    side: f32,
}

impl StoredFigure {
    fn add_to(&self, drawing: &mut Drawing, setting: Setting) {
        let Setting { origin, scale, side } = setting;
        let at = |x: f32, y: f32| [origin[0] + side * scale * x, origin[1] + scale * y];
        let all = |points: &[(f32, f32)]| points.iter().map(|(x, y)| at(*x, *y)).collect();
        let (figure, colour) = match self {
            Self::Oval(x, y, wide, high, colour) => {
                (Figure::Oval { centre: at(*x, *y), radii: [scale * wide, scale * high] }, colour)
            }
            Self::Box(x, y, wide, high, rounding, colour) => (
                Figure::Box { centre: at(*x, *y), size: [scale * wide, scale * high], rounding: scale * rounding },
                colour,
            ),
            Self::Polygon(corners, colour) => (Figure::Polygon(all(corners)), colour),
            Self::Line(points, width, colour) => (Figure::Line { points: all(points), width: scale * width }, colour),
            Self::Both(figures) => {
                for figure in figures {
                    figure.add_to(drawing, setting);
                    figure.add_to(drawing, Setting { side: -side, ..setting });
                }
                return;
            }
            Self::Put(name, x, y, own) => {
                return drawing.put(name, Setting { origin: at(*x, *y), scale: scale * own, side });
            }
        };
        drawing.figures.push((figure, Paint::Rgb(*colour)));
    }
}

impl Drawing {
    /// An animal, a creature or a thing to wear.
    pub fn named(name: &str) -> Self {
        Self::stored(name, [40.0, 40.0])
    }

    pub fn landscape(name: &str) -> Self {
        Self::stored(name, [140.0, 100.0])
    }

    /// Where it sits on an animal.
    pub fn worn(outfit: Outfit) -> Self {
        Self::named(&format!("{}-worn", outfit.id()))
    }

    pub fn owl() -> Self {
        Self::named("owl")
    }

    /// The creature of a pupil who has passed this unit, or none yet.
    pub fn of_rank(passed: Option<&Unit>) -> Self {
        Self::named(passed.map_or("spark", |unit| &unit.creature))
    }

    fn stored(name: &str, size: Spot) -> Self {
        let mut drawing = Self { size, figures: Vec::new() };
        drawing.put(name, Setting { origin: [0.0; 2], scale: 1.0, side: 1.0 });
        drawing
    }

    fn put(&mut self, name: &str, setting: Setting) {
        for figure in STORED.get(name).into_iter().flatten() {
            figure.add_to(self, setting);
        }
    }

    /// Only its outline shows, until it is won.
    pub fn shadow(mut self) -> Self {
        for (_, paint) in &mut self.figures {
            *paint = Paint::Line;
        }
        self
    }
}
