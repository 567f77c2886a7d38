//! The 24 game, which is too small for tables to pay.
//!
//! With only + − × ÷, a formula can be turned round so that no step is negative, and its value then loses at most its
//! sign. So two values have five results, and four cards have 1,875 formulas at most. They are estimated in floating
//! point, and the few that come near the target are worked out exactly and priced like any other answer.

use super::Solution;
use super::cost::{self, Cost};
use super::op::{Op, Side};
use super::value::Value;
use crate::expr::Expr;
use crate::games::SearchKind;
use crate::rules::Question;

/// The ways to join two values, each with the side that the larger takes.
pub const MOVES: [(Op, Side); 5] = [
    (Op::Add, Side::Left),
    (Op::Subtract, Side::Left),
    (Op::Multiply, Side::Left),
    (Op::Divide, Side::Left),
    (Op::Divide, Side::Right),
];
/// Which cards are joined first, and in which order the others follow. The first three are the ways to make two pairs.
#[rustfmt::skip]
pub const ORDERS: [[usize; 4]; 12] = [
    [0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [0, 1, 3, 2], [0, 2, 3, 1], [0, 3, 2, 1],
    [1, 2, 0, 3], [1, 2, 3, 0], [1, 3, 0, 2], [1, 3, 2, 0], [2, 3, 0, 1], [2, 3, 1, 0],
];
/// There is a lane for each order and first move, so that the compiler can take several in one instruction.
const LANES: usize = ORDERS.len() * MOVES.len();
/// The lanes of the first three orders, rounded up to whole vectors.
const PAIR_LANES: usize = 16;
/// Far above the rounding error of any estimate that can come near a target.
pub const TOLERANCE: f32 = 1e-4;

#[derive(Clone, Copy)]
enum Bracketing {
    /// `((a b) c) d`
    Chain,
    /// `(a b) (c d)`
    Pairs,
}

#[derive(Clone, Copy)]
struct Plan {
    cards: [u32; 4],
    bracketing: Bracketing,
    moves: [usize; 3],
}

struct Best {
    target: u32,
    distance: u64,
    cost: Cost,
    plan: Option<Plan>,
}

/// The simplest of the nearest answers that are no further off than `within`, if this search is the game's.
pub fn nearest(question: &Question, within: u64) -> Option<Solution> {
    if question.game().definition().search != SearchKind::Cards {
        return None;
    }
    let cards = question.numbers().try_into().ok()?;
    Solution::refereed(question, nearest_formula(cards, question.target(), within)?, None)
}

/// Every formula for `value` in which no step is negative, with its cost. Some differ only in their order.
pub fn formulas(mut cards: [u32; 4], value: i64) -> Vec<(Expr, Cost)> {
    cards.sort_unstable();
    let count = MOVES.len();
    let plans = ORDERS.into_iter().flat_map(|order| {
        let moves = (0..count.pow(3)).map(move |code| [code % count, code / count % count, code / count / count]);
        let cards = order.map(|place| cards[place]);
        moves.flat_map(move |moves| {
            [Bracketing::Chain, Bracketing::Pairs].map(|bracketing| Plan { cards, bracketing, moves })
        })
    });
    let found = |plan: Plan| {
        let (_, cost) = plan.priced().filter(|(made, _)| *made == Value::whole(value))?;
        Some((plan.formula()?, cost))
    };
    plans.filter_map(found).collect()
}

fn nearest_formula(mut cards: [u32; 4], target: u32, within: u64) -> Option<Expr> {
    cards.sort_unstable();
    let mut best = Best { target, distance: within, cost: cost::UNREACHABLE, plan: None };
    let orders = ORDERS.map(|order| order.map(|place| cards[place]));
    let packed = orders.map(|cards| u32::from_le_bytes(cards.map(|card| card as u8)));
    let [mut firsts, mut thirds, mut fourths] = [[f32::NAN; LANES]; 3];
    // An order that equal cards make a repeat stays NaN, which is near nothing.
    for order in (0..ORDERS.len()).filter(|order| !packed[..*order].contains(&packed[*order])) {
        let [a, b, c, d] = orders[order].map(|card| card as f32);
        let lanes = order * MOVES.len()..(order + 1) * MOVES.len();
        firsts[lanes.clone()].copy_from_slice(&results(a, b));
        thirds[lanes.clone()].fill(c);
        fourths[lanes].fill(d);
    }
    let chains = join_lanes::<LANES>(&firsts, &thirds);
    let pairs = join_lanes::<PAIR_LANES>(&thirds, &fourths);
    for second_move in 0..MOVES.len() {
        let plan = |bracketing, lane: usize, last_move| Plan {
            cards: orders[lane / MOVES.len()],
            bracketing,
            moves: [lane % MOVES.len(), second_move, last_move],
        };
        best.try_last_moves(&chains[second_move], &fourths, |lane, last| plan(Bracketing::Chain, lane, last));
        best.try_last_moves(&pairs[second_move], &firsts, |lane, last| plan(Bracketing::Pairs, lane, last));
    }
    best.plan?.formula()
}

/// In the order of [`MOVES`].
#[inline(always)]
pub fn results(x: f32, y: f32) -> [f32; MOVES.len()] {
    let larger = if x > y { x } else { y };
    let smaller = if x > y { y } else { x };
    [x + y, larger - smaller, x * y, larger / smaller, smaller / larger]
}

/// For each move, its result in each lane.
fn join_lanes<const USED: usize>(xs: &[f32; LANES], ys: &[f32; LANES]) -> [[f32; USED]; MOVES.len()] {
    let mut joined = [[0.0; USED]; _];
    for lane in 0..USED {
        joined.iter_mut().zip(results(xs[lane], ys[lane])).for_each(|(row, result)| row[lane] = result);
    }
    joined
}

impl Best {
    fn try_last_moves<const USED: usize>(
        &mut self,
        xs: &[f32; USED],
        ys: &[f32; LANES],
        plan: impl Fn(usize, usize) -> Plan,
    ) {
        let target = self.target as f32;
        let slack = self.distance as f32 + TOLERANCE * (1.0 + target);
        let mut near_moves = [0_u32; USED];
        for (near, (x, y)) in near_moves.iter_mut().zip(xs.iter().zip(ys)) {
            let lasts = results(*x, *y);
            let bit = |last_move: usize| u32::from((lasts[last_move] - target).abs() <= slack) << last_move;
            *near = bit(0) | bit(1) | bit(2) | bit(3) | bit(4);
        }
        if near_moves.iter().fold(0, |any, near| any | near) == 0 {
            return;
        }
        for (lane, near) in near_moves.iter().enumerate().filter(|(_, near)| **near != 0) {
            (0..MOVES.len())
                .filter(|last_move| near >> last_move & 1 == 1)
                .for_each(|last_move| self.consider(plan(lane, last_move)));
        }
    }

    #[inline(never)]
    fn consider(&mut self, plan: Plan) {
        let least: Cost = plan.moves.iter().map(|chosen_move| cost::of_op(MOVES[*chosen_move].0)).sum();
        if self.distance == 0 && least + cost::of_value(Value::whole(self.target.into())) >= self.cost {
            return;
        }
        if let Some((value, cost)) = plan.priced()
            && let Some(distance) = value.as_whole().map(|value| value.abs_diff(self.target.into()))
            && (distance, cost) < (self.distance, self.cost)
        {
            self.distance = distance;
            self.cost = cost;
            self.plan = Some(plan);
        }
    }
}

impl Plan {
    fn formula(self) -> Option<Expr> {
        Some(self.work_out(Expr::number, |op, (_, a), (_, b), _| op.formula(a, b))?.1)
    }

    fn priced(self) -> Option<(Value, Cost)> {
        self.work_out(
            |_| 0,
            |op, (a, a_cost), (b, b_cost), result| a_cost + b_cost + cost::of_step(op, a, b) + cost::of_value(result),
        )
    }

    /// The exact value, and whatever else `card` and `step` carry along.
    fn work_out<T>(
        self,
        card: impl Fn(u32) -> T,
        step: impl Fn(Op, (Value, T), (Value, T), Value) -> T,
    ) -> Option<(Value, T)> {
        let join = |turn: usize, x: (Value, T), y: (Value, T)| {
            let (op, side) = MOVES[self.moves[turn]];
            let is_larger = x.0.top() * y.0.bottom() > y.0.top() * x.0.bottom();
            let (a, b) = if is_larger { side.arrange(x, y) } else { side.arrange(y, x) };
            let result = op.apply(a.0, b.0)?;
            Some((result, step(op, a, b, result)))
        };
        let [a, b, c, d] = self.cards.map(|number| (Value::whole(number.into()), card(number)));
        match self.bracketing {
            Bracketing::Chain => join(2, join(1, join(0, a, b)?, c)?, d),
            Bracketing::Pairs => join(2, join(0, a, b)?, join(1, c, d)?),
        }
    }
}
