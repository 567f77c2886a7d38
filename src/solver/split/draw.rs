//! Random puzzles that a person can do in their head.

use rand::{Rng, RngExt};

use super::SplitPlan;
use super::solve::solve_briefly;
use crate::games::Game;
use crate::rules::Question;
use crate::rules::board::Move;
use crate::solver::{Band, Cancel};

pub fn par_of(band: Band) -> usize {
    band as usize + 1
}

/// Its par is proved, and a plan at par needs no large tile. `None` if it was cancelled.
pub fn draw(band: Band, rng: &mut impl Rng, cancel: &Cancel) -> Option<(Question, SplitPlan)> {
    let (most_digits, most_goal, largest_tile) = match band {
        Band::Easy => (3, 99, 99),
        Band::Medium => (3, 199, 999),
        Band::Hard => (2, 999, 9_999),
    };
    loop {
        let digits = (0..rng.random_range(2..=most_digits)).map(|_| rng.random_range(1..=9)).collect();
        let question = Question::new(Game::Split, digits, rng.random_range(10..=most_goal)).ok()?;
        let is_in_reach = |step: Move| step.results().is_ok_and(|tiles| tiles.iter().all(|tile| *tile <= largest_tile));
        let plan = solve_briefly(&question.board(), question.goal(), cancel).ok()?;
        if let Some(plan) =
            plan.filter(|plan| plan.is_shortest && plan.par() == par_of(band) && plan.moves().all(is_in_reach))
        {
            return Some((question, plan));
        }
    }
}
