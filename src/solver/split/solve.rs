//! A plan for any position and goal: by search where that finds one, and otherwise digit by digit from {3, 6}.

use std::sync::OnceLock;

use super::closure::{Closure, is_lost};
use super::digits::DigitSet;
use super::plan::{Aim, Planner, SplitPlan};
use super::search::{SearchBudget, SearchOutcome, search};
use crate::expr::BinaryOp;
use crate::games::MAX_TILE_DIGITS;
use crate::rules::board::{Board, Calculation, TileValue};
use crate::solver::{Cancel, Cancelled};

const THOROUGH: SearchBudget = SearchBudget { moves: 6_000_000, last_move_steps: 8_000_000, cut_layers: 3 };
/// For a goal of five digits or more, which leaves time for the loops if the search fails.
const BRIEF: SearchBudget = SearchBudget { moves: 300_000, last_move_steps: 600_000, cut_layers: 2 };
const SHORT_GOAL: usize = 4;
/// With more digits than this besides zeros, some are swallowed before any search.
const MOST_SEARCHED: usize = 22;

/// `None` where the goal cannot be made, which is then proved.
pub fn solve(board: &Board, goal: TileValue, cancel: &Cancel) -> Result<Option<SplitPlan>, Cancelled> {
    solve_with(if DigitSet::of(goal).len() <= SHORT_GOAL { THOROUGH } else { BRIEF }, board, goal, cancel)
}

/// As [`solve`], but a par may be longer where it is not proved.
pub fn solve_briefly(board: &Board, goal: TileValue, cancel: &Cancel) -> Result<Option<SplitPlan>, Cancelled> {
    solve_with(BRIEF, board, goal, cancel)
}

fn solve_with(
    effort: SearchBudget,
    board: &Board,
    goal: TileValue,
    cancel: &Cancel,
) -> Result<Option<SplitPlan>, Cancelled> {
    let wanted = DigitSet::of(goal);
    let mut planner = Planner::new(board.clone());
    if is_lost(board, goal) {
        return Ok(None);
    }
    let clearing = clearing(planner.digits(), wanted);
    planner.stage(Aim::Clear, &clearing);
    let plan = match search(planner.digits(), wanted, effort, cancel)? {
        SearchOutcome::Found { calculations, is_shortest } => planner
            .stage(Aim::Goal, &calculations)
            .and_then(|()| planner.finish(&[goal], is_shortest && clearing.is_empty())),
        SearchOutcome::Impossible | SearchOutcome::GaveUp => by_loops(planner, goal, cancel),
    };
    cancel.check().map(|()| plan)
}

/// The moves that leave just a 3 and a 6. `None` for an incomplete position, or if it was cancelled.
pub fn route_to_seed(board: &Board, cancel: &Cancel) -> Option<SplitPlan> {
    let mut planner = Planner::new(board.clone());
    planner.stage(Aim::Seed, &calculations(planner.digits(), DigitSet::SEED, cancel)?)?;
    planner.finish(&[3, 6], false)
}

/// The proof's loop: twice round from {3, 6}, and then the two ones are added.
pub fn proof_loop() -> Option<SplitPlan> {
    let mut planner = Planner::new(Board::new([3, 6]));
    for _ in 0..2 {
        planner.stage(Aim::Digit(1), &[Calculation(6, BinaryOp::Power, 3), Calculation(6, BinaryOp::Power, 2)])?;
        planner.gather(&[3, 6])?;
    }
    planner.stage(Aim::AddOnes, &[Calculation(1, BinaryOp::Add, 1)])?;
    planner.finish(&[2, 3, 6], false)
}

fn calculations(start: DigitSet, goal: DigitSet, cancel: &Cancel) -> Option<Vec<Calculation>> {
    if let Ok(SearchOutcome::Found { calculations, .. }) = search(start, goal, THOROUGH, cancel) {
        Some(calculations)
    } else {
        None
    }
}

/// Multiplies by 0 the digits that the goal needs least, until few enough are left.
fn clearing(mut digits: DigitSet, goal: DigitSet) -> Vec<Calculation> {
    let mut calculations = Vec::new();
    while digits.without_zeros().len() > MOST_SEARCHED {
        let spare = |left: DigitSet| {
            (1..10).max_by_key(|digit| left.count(*digit).cast_signed() - goal.count(*digit).cast_signed())
        };
        let calculation = if digits.count(0) == 0 {
            (1..10).find(|digit| digits.count(*digit) > 1).map(|twin| Calculation(twin, BinaryOp::Subtract, twin))
        } else {
            let count = (digits.without_zeros().len() - MAX_TILE_DIGITS as usize).min(MAX_TILE_DIGITS as usize);
            let kept = (0..count).try_fold(digits, |left, _| left.take(spare(left)?));
            kept.and_then(|kept| digits.minus(kept)?.as_tile()).map(|junk| Calculation(junk, BinaryOp::Multiply, 0))
        };
        let Some((calculation, after)) =
            calculation.and_then(|calculation| Some((calculation, digits.after(calculation)?)))
        else {
            break;
        };
        calculations.push(calculation);
        digits = after;
    }
    calculations
}

/// The shortest loop found from {3, 6} to {3, 6} and one digit more. For a 1 it is the loop of the proof.
fn digit_loop(digit: TileValue) -> Option<&'static [Calculation]> {
    static LOOPS: [OnceLock<Option<Vec<Calculation>>>; 10] = [const { OnceLock::new() }; 10];
    let find = || calculations(DigitSet::SEED, DigitSet::SEED + DigitSet::one(digit), &Cancel::default());
    LOOPS.get(digit as usize)?.get_or_init(find).as_deref()
}

pub fn by_loops(mut planner: Planner, goal: TileValue, cancel: &Cancel) -> Option<SplitPlan> {
    // The goal's digits that are on the board stay there, as long as the rest is complete and one is left to make.
    let mut rest = planner.digits();
    let mut wanted = DigitSet::of(goal);
    for digit in wanted.without_zeros().iter().skip(1) {
        if let Some(fewer) = rest.take(digit).filter(|fewer| Closure::of(*fewer).is_none()) {
            rest = fewer;
            wanted = wanted.take(digit)?;
        }
    }
    planner.stage(Aim::Seed, &calculations(rest, DigitSet::SEED, cancel)?)?;
    // The seed is used up for the last digit, and a 3 or a 6 is the cheapest to end on.
    let last =
        [DigitSet::SEED, DigitSet::one(3), DigitSet::one(6)].into_iter().find(|last| wanted.minus(*last).is_some());
    let last = last.or(wanted.iter().next_back().map(DigitSet::one))?;
    // Zeros come last, since the other loops may leave some.
    for digit in wanted.minus(last)?.iter().rev() {
        if digit > 0 || planner.digits().count(0) < wanted.count(0) {
            planner.stage(Aim::Digit(digit), digit_loop(digit)?)?;
        }
    }
    planner.stage(Aim::LastDigits, &calculations(DigitSet::SEED, last, cancel)?)?;
    planner.stage(Aim::Join, &[])?;
    planner.finish(&[goal], false)
}
