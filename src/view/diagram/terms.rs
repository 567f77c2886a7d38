//! The diagrams in which a formula unfolds: as bars, term by term, or as cards.

use super::{Paint, Sketch, across, value};
use crate::expr::{BinaryOp, Bracket, Expr, Kind, Spanned, Sum, Token};

const FLOOR: f32 = 26.0;
const TALLEST: f32 = 52.0;
/// A bar that is no higher than this is made of blocks that can be counted.
const MOST_BLOCKS: u32 = 10;

struct Bar {
    value: u32,
    caption: Vec<Spanned>,
}

/// The summand with a number in the place of its letter.
fn term(summand: &Expr, number: u32) -> Expr {
    if matches!(summand.kind, Kind::Variable(_)) {
        return Expr::number(number);
    }
    let mut written = summand.clone();
    for part in written.children_mut() {
        *part = term(part, number);
    }
    written
}

fn bars_of(sum: &Sum) -> Vec<Bar> {
    let bar = |number| Bar {
        value: value(&term(&sum.summand, number)),
        caption: [Expr::variable(sum.variable).tokens(), Expr::number(number).tokens()]
            .join(&Spanned::from(Token::Equals)),
    };
    (1..=value(&sum.upper)).map(bar).collect()
}

impl Sketch {
    /// `paint` gives none for a bar that is still to come. The handle is on the bar at `next`.
    fn bars(&mut self, bars: Vec<Bar>, next: u32, paint: impl Fn(u32) -> Option<Paint>) {
        let count = bars.len() as u32;
        let largest = bars.iter().map(|bar| bar.value).max().unwrap_or(1);
        let unit = (TALLEST / largest as f32).min(13.0);
        let width = if largest <= MOST_BLOCKS { unit.max(9.0) } else { 18.0 };
        self.line(vec![[-15.0 * count as f32, FLOOR + 0.6], [15.0 * count as f32, FLOOR + 0.6]], 0.8, Paint::Muted);
        for (place, bar) in (0..).zip(bars) {
            let x = across(place, count, 30.0);
            let height = (unit * bar.value as f32).max(0.8);
            if place == next {
                self.handle = Some([[x, FLOOR + 7.5], [27.0, 12.0]]);
            }
            self.formula(
                [x, FLOOR + 7.5],
                [25.0, 10.0],
                bar.caption,
                if paint(place).is_some() { Paint::Text } else { Paint::Muted },
            );
            let Some(paint) = paint(place) else { continue };
            if largest <= MOST_BLOCKS {
                for block in 0..bar.value {
                    self.block([x, FLOOR - unit * (block as f32 + 0.5)], [width, unit - 0.7], paint);
                }
            } else {
                self.block([x, FLOOR - height / 2.0], [width, height], paint);
            }
            self.text(
                [x, FLOOR - height - 6.0],
                9.0,
                bar.value,
                if paint == Paint::Line { Paint::Muted } else { Paint::Text },
            );
        }
    }

    /// The first `shown` of its `count` terms. A product's bars are its values so far.
    pub(super) fn terms(&mut self, formula: &Expr, shown: u32, count: u32) {
        let up_to = |last: u32| match &formula.kind {
            Kind::Sum(sum) => Expr::sum(sum.variable, Expr::number(1), Expr::number(last), sum.summand.clone()),
            Kind::Binary { left, .. } => Expr::binary(BinaryOp::Power, (**left).clone(), Expr::number(last)),
            _ => Expr::factorial(Expr::number(last)),
        };
        let written = |number: u32| match &formula.kind {
            Kind::Sum(sum) => match term(&sum.summand, number) {
                whole @ Expr { kind: Kind::Binary { .. }, .. } => {
                    [vec![Token::Open(Bracket::Round).into()], whole.tokens(), vec![Token::Close.into()]].concat()
                }
                whole => whole.tokens(),
            },
            Kind::Binary { left, .. } => left.tokens(),
            _ => Expr::number(shown + 1 - number).tokens(),
        };
        let (bars, between) = match &formula.kind {
            Kind::Sum(sum) => (bars_of(sum), BinaryOp::Add),
            _ => {
                let bar = |last| Bar { value: value(&up_to(last)), caption: up_to(last).tokens() };
                ((1..=count).map(bar).collect(), BinaryOp::Multiply)
            }
        };
        self.bars(bars, shown, |place| {
            (place < shown).then_some(if place + 1 == shown { Paint::Accent } else { Paint::Tile })
        });
        self.say(&up_to(shown));
        self.sides.push(Vec::from_iter((1..=shown).map(written)).join(&Spanned::from(Token::Operator(between))));
        self.say(&Expr::number(value(&up_to(shown))));
    }

    /// The sum from `start`, as the sum from 1 less its head.
    pub(super) fn head(&mut self, formula: &Expr, start: u32) {
        let Kind::Sum(sum) = &formula.kind else { return };
        let from = |start| Expr::sum(sum.variable, Expr::number(start), sum.upper.clone(), sum.summand.clone());
        let bars = bars_of(sum);
        let less = |rest: Expr, bar: &Bar| Expr::binary(BinaryOp::Subtract, rest, Expr::number(bar.value));
        let rest = bars.iter().take(start as usize - 1).fold(Expr::number(value(&from(1))), less);
        self.bars(bars, start - 1, |place| Some(if place + 1 < start { Paint::Line } else { Paint::Tile }));
        self.say(&from(start));
        self.say_with_value(&rest);
    }

    /// Each card has a formula, and under it a tile with its value.
    pub(super) fn cards(&mut self, cards: &[Expr], moves: u32) {
        let count = cards.len() as u32;
        let size = [0.85 * card_step(count), 44.0];
        for (place, card) in (0..).zip(cards) {
            let x = across(place, count, card_step(count));
            if place > moves {
                self.block([x, -13.0], size, Paint::AccentWash);
                self.text([x, -13.0], 18.0, '?', Paint::Accent);
                self.handle = self.handle.or(Some([[x, -13.0], size]));
                continue;
            }
            self.tray([x, -13.0], size);
            self.formula([x, -13.0], [size[0] - 6.0, 28.0], card.tokens(), Paint::Text);
            self.block([x, 25.0], [28.0, 22.0], Paint::Tile);
            self.text([x, 25.0], 14.0, value(card), Paint::OnTile);
        }
        if let Some(card) = cards.get(moves as usize) {
            self.say_with_value(card);
        }
    }

    pub(super) fn chain(&mut self, cards: &[Expr], moves: u32) {
        self.cards(cards, moves);
        let count = cards.len() as u32;
        for place in 1..count {
            let x = across(place, count, card_step(count)) - card_step(count) / 2.0;
            self.line(vec![[x - 1.5, -16.5], [x + 1.5, -13.0], [x - 1.5, -9.5]], 1.3, Paint::Muted);
        }
    }
}

fn card_step(count: u32) -> f32 {
    (204.0 / count as f32).min(84.0)
}
