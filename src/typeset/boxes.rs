//! Marks on the page, and the boxes that carry them about during layout.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub fn union(self, other: Self) -> Self {
        Self {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ink {
    /// Centred on `at`, which is on its baseline.
    Glyph {
        character: char,
        at: Point,
        size: f32,
    },
    Line {
        points: Vec<Point>,
        width: f32,
    },
    /// An empty box that fills the mark's area.
    Slot,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InkBox {
    pub ink: Ink,
    pub area: Area,
    /// The position of the token that it shows.
    pub token: Option<usize>,
    /// Needed while editing, but no part of the written formula.
    pub is_faint: bool,
}

/// Where the caret stands for one place between tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Caret {
    pub baseline: Point,
    pub size: f32,
}

/// Marks that move together. The origin is at the left end of the baseline.
#[derive(Default)]
pub struct Block {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    pub marks: Vec<InkBox>,
    /// Places with their carets, in the order of the tokens.
    pub carets: Vec<(usize, Caret)>,
}

impl Block {
    /// Takes in another block with its origin at `at`, and grows to hold it.
    pub fn put(&mut self, other: Self, at: Point) {
        self.width = self.width.max(at.x + other.width);
        self.ascent = self.ascent.max(other.ascent - at.y);
        self.descent = self.descent.max(other.descent + at.y);
        let shift = |p: &mut Point| *p = point(p.x + at.x, p.y + at.y);
        for mut mark in other.marks {
            shift(&mut mark.area.min);
            shift(&mut mark.area.max);
            match &mut mark.ink {
                Ink::Glyph { at, .. } => shift(at),
                Ink::Line { points, .. } => points.iter_mut().for_each(shift),
                Ink::Slot => {}
            }
            self.marks.push(mark);
        }
        for (place, mut caret) in other.carets {
            shift(&mut caret.baseline);
            self.carets.push((place, caret));
        }
    }

    pub fn append(&mut self, other: Self) {
        self.put(other, point(self.width, 0.0));
    }

    /// A caret at the present right edge.
    pub fn add_caret(&mut self, place: usize, size: f32) {
        self.carets.push((place, Caret { baseline: point(self.width, 0.0), size }));
    }

    pub fn add_line(&mut self, points: Vec<Point>, width: f32, token: Option<usize>, is_faint: bool) {
        let area = points.iter().map(|p| Area { min: *p, max: *p }).reduce(Area::union).unwrap_or_default();
        self.ascent = self.ascent.max(width / 2.0 - area.min.y);
        self.descent = self.descent.max(width / 2.0 + area.max.y);
        self.marks.push(InkBox { ink: Ink::Line { points, width }, area, token, is_faint });
    }
}
