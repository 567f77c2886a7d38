//! The nearest answer to one question: distance by distance, and at each distance stage by stage.

use std::sync::Once;

use super::backward::{Finder, LastStep};
use super::search::Search;
use crate::expr::Expr;
use crate::games::Usage;
use crate::rules::Question;
use crate::solver::caps::Caps;
use crate::solver::cost::Cost;
use crate::solver::hands::{Hand, Hands, InputNumber};
use crate::solver::solution::{Nearest, values_at};
use crate::solver::{Cancel, Cancelled, Solution};

/// Every value this near the target is tried backwards. Further out, a sweep first says which are worth it.
const TRIED_ONE_BY_ONE: u64 = 4;
/// The same where some stages are too wide to sweep, and so have no part in what is further out.
const TRIED_IN_WIDE_STAGES: u64 = 32;

/// A question's inputs, ready for searching.
pub struct NearestSearch<'q> {
    pub question: &'q Question,
    pub hands: Hands,
    /// The hands that an answer may use, fewest inputs first.
    pub choices: Vec<Hand>,
    /// The pupil's own work, which every answer holds unchanged.
    pub start: Option<&'q Expr>,
}

/// Each way to join digits that are all alike into numbers, the fewest numbers first.
fn joinings(digits: &[u32]) -> Vec<Vec<u32>> {
    let mut all = vec![Vec::new()];
    for digit in digits {
        let grown = |numbers: &Vec<u32>| {
            let joined = numbers.split_last().map(|(last, before)| [before, &[10 * last + digit]].concat());
            joined.into_iter().chain([[&numbers[..], &[*digit]].concat()])
        };
        all = all.iter().flat_map(grown).collect();
    }
    all.retain(|numbers| numbers.is_sorted());
    all.sort_by_key(Vec::len);
    all
}

impl<'q> NearestSearch<'q> {
    pub fn new(question: &'q Question) -> Self {
        Self::with_inputs(question, question.numbers().to_vec(), None)
    }

    /// A problem over `numbers` and, if given, one more input that is the pupil's start.
    pub fn with_inputs(question: &'q Question, mut numbers: Vec<u32>, start: Option<(&'q Expr, &InputNumber)>) -> Self {
        // The order in which the numbers were drawn must not change the answer.
        numbers.sort_unstable();
        let mut hands = Hands::default();
        let rules = question.rules();
        let joinings = if rules.joins_digits() { joinings(&numbers) } else { vec![numbers] };
        let inputs = |numbers: Vec<u32>| {
            numbers.into_iter().map(InputNumber::number).chain(start.map(|(_, input)| input.clone()))
        };
        let mut choices: Vec<Hand> = joinings.into_iter().map(|numbers| hands.add(inputs(numbers))).collect();
        if rules.usage == Usage::Any
            && let Some(&all) = choices.last()
        {
            let holds_start =
                |hand: Hand| start.is_none_or(|(_, start)| hands.inputs(hand).any(|input| input == start));
            choices = hands
                .parts(all)
                .map(|(part, _)| part)
                .filter(|part| *part != Hand::EMPTY && holds_start(*part))
                .collect();
            choices.sort_by_key(|hand| hands.size(*hand));
        }
        Self { question, hands, choices, start: start.map(|(formula, _)| formula) }
    }

    pub fn stages<'s>(&'s self, cancel: &'s Cancel) -> Vec<Search<'s>> {
        let stages = Caps::stages(&self.question.rules());
        stages.into_iter().map(|caps| Search::new(&self.hands, caps, cancel)).collect()
    }

    pub fn values_at(&self, distance: u64) -> impl Iterator<Item = i64> + use<> {
        values_at(self.question.target(), distance)
    }

    /// The nearest answer and the nearest without a caution, no further off than `within`.
    pub fn nearest(&self, within: u64, cancel: &Cancel) -> Result<Nearest, Cancelled> {
        let over = cancel.inner();
        let stages = self.stages(&over);
        // The last stage's sums are a third of a miss's time and need no target, so a spare core can start on them early.
        let build_last_sums = || stages.last().zip(self.choices.last()).map(|(stage, hand)| stage.sums(*hand));
        // With no other thread, this one is the pool. It runs the job as the scope ends, when `over` has cancelled it.
        rayon::in_place_scope(|scope| {
            let started = Once::new();
            let look_ahead = || started.call_once(|| scope.spawn(|_| _ = build_last_sums()));
            let nearest = self.nearest_in(&stages, within, &look_ahead, cancel);
            over.cancel();
            nearest
        })
    }

    fn nearest_in(
        &self,
        stages: &[Search],
        within: u64,
        look_ahead: &dyn Fn(),
        cancel: &Cancel,
    ) -> Result<Nearest, Cancelled> {
        let mut finders: Vec<_> = stages.iter().map(Finder::new).collect();
        let mut nearest = Nearest::default();
        let inputs = self.choices.last().map_or(0, |hand| self.hands.size(*hand));
        let sweepable = stages.iter().take_while(|stage| stage.caps.can_sweep(inputs)).count();
        let tried = if sweepable == stages.len() { TRIED_ONE_BY_ONE } else { TRIED_IN_WIDE_STAGES };
        for distance in 0..=within.min(tried) {
            let values: Vec<_> = self.values_at(distance).collect();
            if nearest.offer(self.simplest(&mut finders, &values, nearest.cost_limit(), look_ahead), cancel)? {
                return Ok(nearest);
            }
        }
        let radius = within.min(self.sure_distance());
        if radius > tried {
            let is_made = self.made_within(&stages[..sweepable], radius);
            for distance in tried + 1..=radius {
                let values: Vec<_> = self.values_at(distance).filter(|value| is_made(*value)).collect();
                let simplest = self.simplest(&mut finders[..sweepable], &values, nearest.cost_limit(), look_ahead);
                if nearest.offer(simplest, cancel)? {
                    break;
                }
            }
        }
        Ok(nearest)
    }

    /// A distance within which there is an answer, at least where the inputs are plain numbers: their total.
    fn sure_distance(&self) -> u64 {
        let inputs = self.choices.last().into_iter().flat_map(|hand| self.hands.inputs(*hand));
        let total: f64 = inputs.map(|input| input.value.estimate()).sum();
        ((total - f64::from(self.question.target())).abs().ceil() as u64).min(crate::games::Rules::MAX_TARGET.into())
    }

    fn made_within(&self, stages: &[Search], radius: u64) -> impl Fn(i64) -> bool + use<> {
        let target = i64::from(self.question.target());
        let first = target - radius.cast_signed();
        let last = target + radius.cast_signed();
        let mut open = vec![true; (last - first + 1) as usize];
        for stage in stages {
            self.choices.iter().for_each(|hand| stage.sweep(*hand, first..=last, &mut open, &mut |_, _| true));
        }
        move |value| !open[(value - first) as usize]
    }

    /// The simplest answer that makes one of `values`. A later stage is asked only while none is good enough.
    fn simplest(
        &self,
        finders: &mut [Finder],
        values: &[i64],
        mut limit: Cost,
        look_ahead: &dyn Fn(),
    ) -> Option<Solution> {
        let mut simplest = None;
        for finder in finders {
            if simplest.is_some() && limit <= finder.search().caps.good_enough {
                break;
            }
            if finder.search().caps.has_long_summands() {
                look_ahead();
            }
            if let Some((step, cost)) = self.cheapest_step(finder, values, limit)
                && let Some(solution) =
                    finder.formula(step).and_then(|formula| Solution::refereed(self.question, formula, self.start))
            {
                simplest = Some(solution);
                limit = cost;
            }
        }
        simplest
    }

    fn cheapest_step(&self, finder: &mut Finder, values: &[i64], mut limit: Cost) -> Option<(LastStep, Cost)> {
        let mut cheapest = None;
        // Where inputs may be left over, the fewest come before the simplest.
        let uses_all = self.question.rules().usage == Usage::All;
        for same_size in self.choices.chunk_by(|a, b| uses_all || self.hands.size(*a) == self.hands.size(*b)) {
            for (hand, value) in same_size.iter().flat_map(|hand| values.iter().map(move |value| (*hand, *value))) {
                let goal = finder.goal(hand, value);
                if finder.search().caps.values.admits(goal.value)
                    && let Some(found) = finder.cheapest_step(goal, limit)
                {
                    cheapest = Some(found);
                    limit = found.1;
                }
            }
            if cheapest.is_some() {
                break;
            }
        }
        cheapest
    }
}
