//! The questions of the 1-to-9 sequence: the nearest answer, other ways, and every target at once.

use rayon::prelude::*;

use super::{Goals, RowSearch, STAGES};
use crate::expr::{Expr, Numeral};
use crate::rules::Question;
use crate::solver::cost::{CAUTION, Cost, UNREACHABLE};
use crate::solver::evaluate::evaluate;
use crate::solver::hands::InputNumber;
use crate::solver::solution::{Nearest, values_at};
use crate::solver::{Cancel, Cancelled, Solution};

/// No target is further than this from a value that the nine digits make.
const FURTHEST: u64 = 4;

/// The digits, with those of `start` as one input. `None` where they are no stretch of the row.
fn inputs(digits: &[u32], start: Option<&Expr>) -> Option<Vec<InputNumber>> {
    let mut inputs: Vec<InputNumber> = digits.iter().copied().map(InputNumber::number).collect();
    if let Some(start) = start {
        let used: Vec<Numeral> = start.numerals().flat_map(|(numeral, _)| numeral.digits()).collect();
        let is_used = |stretch: &[u32]| stretch.iter().map(|digit| Numeral::Whole(*digit)).eq(used.iter().cloned());
        let first = digits.windows(used.len().max(1)).position(is_used)?;
        inputs
            .splice(first..first + used.len(), [InputNumber { formula: start.clone(), value: evaluate(start, None)? }]);
    }
    Some(inputs)
}

fn stages<'a>(inputs: &'a [InputNumber], goals: Goals, cancel: &'a Cancel) -> [RowSearch<'a>; STAGES.len()] {
    STAGES.map(|caps| RowSearch::new(inputs, caps, goals, cancel))
}

/// The nearest answers no further off than `within`, which hold `start` unchanged.
pub fn nearest(question: &Question, start: Option<&Expr>, within: u64, cancel: &Cancel) -> Result<Nearest, Cancelled> {
    let mut nearest = Nearest::default();
    let Some(inputs) = inputs(question.numbers(), start) else { return Ok(nearest) };
    let stages = stages(&inputs, Goals::Few, cancel);
    for distance in 0..=within.min(FURTHEST) {
        let mut simplest = None;
        let mut limit = nearest.cost_limit();
        for stage in &stages {
            for value in values_at(question.target(), distance) {
                if let Some((formula, cost)) = stage.cheapest(value, limit)
                    && let Some(solution) = Solution::refereed(question, formula, start)
                {
                    simplest = Some(solution);
                    limit = cost;
                }
            }
            if simplest.is_some() && limit < CAUTION {
                break;
            }
        }
        if nearest.offer(simplest, cancel)? {
            break;
        }
    }
    Ok(nearest)
}

/// Up to `count` formulas for each value at `distance`, in whole numbers and with different last steps.
pub fn formulas(question: &Question, distance: u64, count: usize, cancel: &Cancel) -> Vec<(Expr, Cost)> {
    let inputs = inputs(question.numbers(), None).unwrap_or_default();
    let [whole, ..] = stages(&inputs, Goals::Few, cancel);
    values_at(question.target(), distance).flat_map(|value| whole.first(value, count, CAUTION)).collect()
}

/// An exact answer for each of `questions` that has one. They share their digits.
pub fn solve_all(questions: &[Question]) -> Vec<Solution> {
    let inputs = questions.first().and_then(|question| inputs(question.numbers(), None)).unwrap_or_default();
    let cancel = Cancel::default();
    let [whole, ..] = stages(&inputs, Goals::Thousands, &cancel);
    let [_, wide] = stages(&inputs, Goals::Few, &cancel);
    let solve = |question: &Question| {
        let found = [&whole, &wide].into_iter().flat_map(|stage| stage.first(question.target().into(), 1, UNREACHABLE));
        found.filter_map(|(formula, _)| Solution::refereed(question, formula, None)).find(|found| found.distance == 0)
    };
    questions.par_iter().filter_map(solve).collect()
}
