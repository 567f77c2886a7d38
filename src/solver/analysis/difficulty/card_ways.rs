//! Every way in the 24 game, without tables. As in `cards`, estimates pick the few that are worked out exactly.

use super::features;
use super::steps::{Join, StepOperand};
use crate::solver::cards::{MOVES, ORDERS, TOLERANCE, results};
use crate::solver::op::{Op, Side};
use crate::solver::value::Value;

/// Three steps, none of them negative.
pub struct CardWay(pub [Join; 3]);

impl CardWay {
    pub fn describe(&self, note: features::Note) {
        let [first, second, last] = &self.0;
        first.describe(false, note);
        second.describe(false, note);
        last.describe(true, note);
    }
}

/// The total rate of the ways to make `value` from sorted cards.
pub fn rate(cards: [u32; 4], value: i64) -> f64 {
    let mut total = 0.0;
    for_each_way(cards, value, |way| total += (-features::effort(|note| way.describe(note))).exp());
    total
}

/// Visits each way once, however the operands of a step or equal cards are swapped. The cards are sorted.
pub fn for_each_way(cards: [u32; 4], value: i64, mut visit: impl FnMut(CardWay)) {
    let goal = value as f32;
    let slack = TOLERANCE * (1.0 + goal);
    let last_moves = |x, y| {
        let lasts = results(x, y);
        (0..MOVES.len()).filter(move |last| (lasts[*last] - goal).abs() <= slack)
    };
    let mut offer =
        |way: Option<CardWay>| way.filter(|CardWay([.., last])| last.result == Value::whole(value)).map(&mut visit);
    let orders = ORDERS.map(|order| order.map(|place| cards[place]));
    for (place, &order @ [a, b, c, d]) in orders.iter().enumerate() {
        let earlier = &orders[..place];
        if earlier.contains(&order) {
            continue;
        }
        // The first three orders are the pairings, but equal cards can make one the mirror of another.
        let is_new_pairing = place < 3 && !earlier.contains(&[c, d, a, b]);
        let other_pair = results(c as f32, d as f32);
        for (first, x) in results(a as f32, b as f32).into_iter().enumerate() {
            for (second, y) in results(x, c as f32).into_iter().enumerate() {
                for last in last_moves(y, d as f32) {
                    offer(chain(order, [first, second, last]));
                }
            }
            if !is_new_pairing {
                continue;
            }
            for (second, y) in other_pair.into_iter().enumerate() {
                if [a, b] != [c, d] || x >= y {
                    for last in last_moves(x, y) {
                        offer(pairs(order, [first, second, last]));
                    }
                }
            }
        }
    }
}

/// `((a b) c) d`
fn chain(cards: [u32; 4], moves: [usize; 3]) -> Option<CardWay> {
    let [a, b, c, d] = cards.map(card);
    let first = join(moves[0], a, b)?;
    let second = join(moves[1], first.part(), c)?;
    Some(CardWay([first, second, join(moves[2], second.part(), d)?]))
}

/// `(a b) (c d)`
fn pairs(cards: [u32; 4], moves: [usize; 3]) -> Option<CardWay> {
    let [a, b, c, d] = cards.map(card);
    let first = join(moves[0], a, b)?;
    let second = join(moves[1], c, d)?;
    Some(CardWay([first, second, join(moves[2], first.part(), second.part())?]))
}

fn card(number: u32) -> StepOperand {
    StepOperand { value: Value::whole(number.into()), numbers: 1 }
}

/// Nothing for a division by 0, or for the second division of equal values.
fn join(chosen_move: usize, x: StepOperand, y: StepOperand) -> Option<Join> {
    let (op, side) = MOVES[chosen_move];
    if (op, side) == (Op::Divide, Side::Right) && x.value == y.value {
        return None;
    }
    let is_larger = x.value.top() * y.value.bottom() > y.value.top() * x.value.bottom();
    let (left, right) = if is_larger { side.arrange(x, y) } else { side.arrange(y, x) };
    Some(Join { op, left, right, result: op.apply(left.value, right.value)? })
}
