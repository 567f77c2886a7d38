//! A lesson's diagram after so many moves: its drawing, the equation that it shows, and the part to move next.

mod counters;
mod number_line;
mod terms;

use serde::{Deserialize, Serialize};

use super::{Drawing, Figure, Maths, Paint, Spot};
use crate::course::{Diagram, Frame, Lesson};
use crate::expr::{Expr, Spanned, Token, with_division_signs};
use crate::i18n::Words;
use crate::solver::evaluate;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiagramView {
    /// Its place among the lesson's diagrams. Counters glide only within one.
    pub number: usize,
    pub drawing: Drawing,
    pub equation: Maths,
    /// The middle and the size of what is to be moved next.
    pub handle: Option<[Spot; 2]>,
}

/// A drawing under way, from −100 to 100 across and from −40 to 40 down.
struct Sketch {
    words: Words,
    figures: Vec<(Figure, Paint)>,
    /// The sides of its equation.
    sides: Vec<Vec<Spanned>>,
    handle: Option<[Spot; 2]>,
}

impl DiagramView {
    /// `None` past the lesson's last frame.
    pub fn of(lesson: &'static Lesson, frame: usize, words: Words) -> Option<Self> {
        let Frame { diagram, moves } = lesson.frames().nth(frame)?;
        let mut sketch = Sketch { words, figures: Vec::new(), sides: Vec::new(), handle: None };
        match diagram {
            Diagram::TenFrames(start, change) => sketch.ten_frames(*start, *change, moves),
            Diagram::NumberLine(formula, target) => sketch.number_line(formula, *target, moves),
            Diagram::Groups(count, parts, change) => sketch.groups(*count, parts, *change, moves),
            Diagram::Sharing(counters, plates) => sketch.sharing(*counters, *plates, moves),
            Diagram::Square(side) => sketch.square(1 + moves, *side),
            Diagram::Root(side) => sketch.root(2 + moves, *side),
            Diagram::Terms(formula) => sketch.terms(formula, 1 + moves, 1 + diagram.moves()),
            Diagram::Head(formula) => sketch.head(formula, 1 + moves),
            Diagram::Chain(cards) => sketch.chain(cards, moves),
            Diagram::Cards(cards) => sketch.cards(cards, moves),
        }
        let tokens = sketch.sides.join(&Spanned::from(Token::Equals));
        Some(Self {
            number: lesson.diagrams.iter().position(|own| std::ptr::eq(own, diagram))?,
            drawing: Drawing { size: [200.0, 80.0], figures: sketch.figures },
            equation: Maths::new(if lesson.is_early() { with_division_signs(tokens) } else { tokens }, words),
            handle: if moves < diagram.moves() { sketch.handle } else { None },
        })
    }
}

/// The diagrams of the course have only small whole values.
fn value(formula: &Expr) -> u32 {
    evaluate(formula, None).and_then(|value| value.as_whole()?.try_into().ok()).unwrap_or(0)
}

/// The middle of one of so many places in a row round 0.
fn across(place: u32, count: u32, step: f32) -> f32 {
    step * (place as f32 - (count as f32 - 1.0) / 2.0)
}

impl Sketch {
    fn block(&mut self, centre: Spot, size: Spot, paint: Paint) {
        self.figures.push((Figure::Box { centre, size, rounding: (0.14 * size[0].min(size[1])).min(4.0) }, paint));
    }

    /// With a thin edge.
    fn tray(&mut self, centre: Spot, size: Spot) {
        self.block(centre, size, Paint::Line);
        self.block(centre, size.map(|side| side - 1.2), Paint::Ground);
    }

    fn counter(&mut self, number: u32, centre: Spot, radius: f32, paint: Paint) {
        self.figures.push((Figure::Counter { number: number as usize, centre, radius }, paint));
    }

    fn line(&mut self, points: Vec<Spot>, width: f32, paint: Paint) {
        self.figures.push((Figure::Line { points, width }, paint));
    }

    fn text(&mut self, centre: Spot, height: f32, text: impl ToString, paint: Paint) {
        self.figures.push((Figure::Text { centre, height, text: text.to_string() }, paint));
    }

    fn formula(&mut self, centre: Spot, size: Spot, tokens: Vec<Spanned>, paint: Paint) {
        self.figures.push((Figure::Formula { centre, size, maths: Maths::new(tokens, self.words).into() }, paint));
    }

    fn say(&mut self, side: &Expr) {
        let tokens = side.tokens();
        if self
            .sides
            .last()
            .is_none_or(|last| !last.iter().map(|own| &own.token).eq(tokens.iter().map(|own| &own.token)))
        {
            self.sides.push(tokens);
        }
    }

    /// The formula, and then its value.
    fn say_with_value(&mut self, formula: &Expr) {
        self.say(formula);
        self.say(&Expr::number(value(formula)));
    }
}
