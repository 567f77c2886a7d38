//! The diagrams of things to count: ten-frames, equal groups, sharing out, and a square of small squares.

use super::{Figure, Paint, Sketch, across};
use crate::expr::{BinaryOp, Expr, Token};

const CELL: f32 = 17.0;
const COUNTER: f32 = 6.4;

fn changed(start: Expr, change: i32) -> Expr {
    let op = if change < 0 { BinaryOp::Subtract } else { BinaryOp::Add };
    if change == 0 { start } else { Expr::binary(op, start, Expr::number(change.unsigned_abs())) }
}

impl Sketch {
    pub(super) fn ten_frames(&mut self, start: u32, change: i32, moves: u32) {
        let loose = change.unsigned_abs();
        let all = if change > 0 { start + loose } else { start };
        let frames = all.div_ceil(10);
        let side = if frames == 1 { 24.0 } else { 18.5 };
        let cell = |place: u32| {
            [
                across(place / 10, frames, 5.5 * side) + across(place % 5, 5, side),
                -15.0 + across(place % 10 / 5, 2, side),
            ]
        };
        let outside = |place: u32| [across(place, loose, side), 28.0];
        for place in 0..10 * frames {
            self.tray(cell(place), [side; 2]);
        }
        for place in 0..all {
            let (centre, paint) = if change > 0 && place >= start + moves {
                (outside(place - start), Paint::Accent)
            } else if change < 0 && place >= start - moves {
                (outside(start - 1 - place), Paint::Line)
            } else {
                (cell(place), if place < start { Paint::Tile } else { Paint::Accent })
            };
            self.counter(place, centre, 0.38 * side, paint);
        }
        let next = if change > 0 { outside(moves) } else { cell(start.saturating_sub(moves + 1)) };
        self.handle = Some([next, [side; 2]]);
        self.say_with_value(&changed(Expr::number(start), change.signum() * moves as i32));
    }

    /// The groups stand side by side, each over the count so far. Those that are still to come wait on the right.
    pub(super) fn groups(&mut self, count: u32, parts: &[u32], change: i32, moves: u32) {
        let size: u32 = parts.iter().sum();
        let placed = count.min(1 + moves);
        let is_changed = moves == count;
        let step = (58.0 / size as f32).min(CELL);
        let radius = (0.4 * step).min(COUNTER);
        let columns = count + 2 + u32::from(change > 0);
        let x = |column: u32| across(column, columns, (190.0 / columns as f32).min(24.0));
        let y = |row: u32| -6.0 - across(row, size, step);
        let waiting = x(columns - 1);
        let tray = [step.max(13.0) + 2.0, step * size as f32 + 2.0];
        for group in 0..count {
            self.tray([x(group), -6.0], tray);
        }
        let leaving = if change < 0 && is_changed { change.unsigned_abs() } else { 0 };
        for group in 0..placed {
            self.text([x(group), 33.0], 9.0, (size * (group + 1)).min(size * count - leaving), Paint::Muted);
        }
        // One group waits at a time, so those behind it need no counters yet.
        for (group, row) in (0..count.min(placed + 1)).flat_map(|group| (0..size).map(move |row| (group, row))) {
            let number = group * size + row;
            let paint = if row < parts[0] { Paint::Tile } else { Paint::Accent };
            if number >= count * size - leaving {
                self.counter(number, [waiting, y(row)], radius, Paint::Line);
            } else {
                self.counter(number, [if group < placed { x(group) } else { waiting }, y(row)], radius, paint);
            }
        }
        if placed == count {
            for row in 0..u32::try_from(change).unwrap_or(0) {
                self.counter(
                    count * size + row,
                    [if is_changed { x(count) } else { waiting }, y(row)],
                    radius,
                    Paint::Good,
                );
            }
        }
        self.handle = Some([[if placed == count && change < 0 { x(count - 1) } else { waiting }, -6.0], tray]);
        let group =
            parts.iter().map(|part| Expr::number(*part)).reduce(|sum, part| Expr::binary(BinaryOp::Add, sum, part));
        let product = Expr::binary(BinaryOp::Multiply, Expr::number(placed), group.unwrap_or(Expr::number(0)));
        self.say_with_value(&changed(product, if is_changed { change } else { 0 }));
    }

    /// Each move gives every plate one counter.
    pub(super) fn sharing(&mut self, counters: u32, plates: u32, moves: u32) {
        let each = counters / plates;
        let step = (190.0 / counters as f32).min(CELL);
        let plate_step = (196.0 / plates as f32).min(80.0);
        let radius = (0.42 * step).min(0.36 * plate_step / each as f32).min(COUNTER);
        for plate in 0..plates {
            let centre = [across(plate, plates, plate_step), 18.0];
            for (rim, paint) in [(0.0, Paint::Muted), (0.7, Paint::AccentWash)] {
                self.figures.push((Figure::Oval { centre, radii: [0.46 * plate_step - rim, 16.0 - rim] }, paint));
            }
        }
        for number in 0..counters {
            let centre = if number < moves * plates {
                [across(number % plates, plates, plate_step) + across(number / plates, each, 2.2 * radius), 18.0]
            } else {
                [across(number, counters, step), -24.0]
            };
            self.counter(number, centre, radius, Paint::Tile);
        }
        let next = across(moves * plates, counters, step) + step * (plates - 1) as f32 / 2.0;
        self.handle = Some([[next, -24.0], [step * plates as f32, CELL]]);
        let division = Expr::binary(BinaryOp::Divide, Expr::number(counters), Expr::number(plates));
        self.say(&division);
        if moves == each { self.say_with_value(&division) } else { self.sides.push(vec![Token::Blank.into()]) }
    }

    /// Returns the width of a small square, and the corner that the square grows from.
    fn grid(&mut self, side: u32, largest: u32, paint: impl Fn(u32, u32) -> Paint) -> (f32, [f32; 2]) {
        let cell = 64.0 / largest as f32;
        let corner = [-32.0, 26.0];
        let centre =
            |column: u32, row: u32| [corner[0] + cell * (column as f32 + 0.5), corner[1] - cell * (row as f32 + 0.5)];
        for (column, row) in (0..largest).flat_map(|column| (0..largest).map(move |row| (column, row))) {
            let paint = if column < side && row < side { paint(column, row) } else { Paint::Ground };
            self.block(centre(column, row), [cell - 0.9; 2], paint);
        }
        self.handle = Some([centre(side, side), [cell; 2]]);
        (cell, corner)
    }

    pub(super) fn square(&mut self, side: u32, largest: u32) {
        let (cell, [left, bottom]) = self.grid(side, largest, |_, _| Paint::Tile);
        let half = cell * side as f32 / 2.0;
        self.text([left + half, bottom + 7.0], 10.0, side, Paint::Accent);
        self.text([left - 7.0, bottom - half], 10.0, side, Paint::Accent);
        self.say(&Expr::binary(BinaryOp::Power, Expr::number(side), Expr::number(2)));
        self.say_with_value(&Expr::binary(BinaryOp::Multiply, Expr::number(side), Expr::number(side)));
    }

    pub(super) fn root(&mut self, side: u32, largest: u32) {
        let (cell, [left, bottom]) =
            self.grid(side, largest, |_, row| if row == 0 { Paint::Accent } else { Paint::Tile });
        let length = cell * side as f32;
        self.text([left + length / 2.0, bottom + 7.0], 10.0, side, Paint::Accent);
        let middle = [left + length / 2.0, bottom - length / 2.0 - if side > 2 { 0.0 } else { cell / 2.0 }];
        self.tray(middle, [17.0, 14.0]);
        self.text(middle, 10.0, side * side, Paint::Text);
        self.say_with_value(&Expr::root(None, Expr::number(side * side)));
    }
}
