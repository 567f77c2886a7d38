//! The fewest arithmetic moves from some digits to the goal's, a layer of moves at a time.
//!
//! A power can turn four digits into eighteen, so a layer may be too large to finish. Its cheapest parts go first: few
//! digits taken from small positions. The last move is never enumerated, but sought by `last_move`. A plan is proved to
//! be the shortest only if every layer before it was finished, and every last move from there ruled out.
//! Calculation is counted and not timed, so the plan is the same on any computer.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::digits::DigitSet;
use super::last_move::{self, SearchStop};
use crate::rules::board::Calculation;
use crate::solver::{Cancel, Cancelled};

/// A position this small has its last move sought as soon as it is met, so that plans with small tiles come first.
const SMALL: usize = 6;
const MOST_POSITIONS: usize = 1_200_000;

/// How much may be done in one layer.
#[derive(Clone, Copy)]
pub struct SearchBudget {
    pub moves: u64,
    pub last_move_steps: u64,
    /// How many layers may be left unfinished before the search gives up.
    pub cut_layers: u32,
}

pub enum SearchOutcome {
    Found { calculations: Vec<Calculation>, is_shortest: bool },
    Impossible,
    GaveUp,
}

struct Node {
    digits: DigitSet,
    /// With the place of the node that it was made from.
    made_by: Option<(Calculation, u32)>,
}

struct Search<'c> {
    goal: DigitSet,
    effort: SearchBudget,
    cancel: &'c Cancel,
    nodes: Vec<Node>,
    seen: FxHashSet<DigitSet>,
    steps_left: u64,
    /// Whether nothing has been left out of the layer that is being made.
    is_layer_whole: bool,
}

/// The node that a plan passes last, and the move from it if it does not spell the goal already.
type Ending = (usize, Option<Calculation>);

pub fn search(
    start: DigitSet,
    goal: DigitSet,
    effort: SearchBudget,
    cancel: &Cancel,
) -> Result<SearchOutcome, Cancelled> {
    let nodes = vec![Node { digits: start, made_by: None }];
    let seen = FxHashSet::from_iter([start]);
    let mut search =
        Search { goal, effort, cancel, nodes, seen, steps_left: effort.last_move_steps, is_layer_whole: true };
    let mut layer = 0..1;
    let mut cut_layers = 0;
    let mut flow = search.try_quickly(layer.clone());
    loop {
        if flow.is_continue() {
            flow = search.try_large(layer.clone());
        }
        cancel.check()?;
        if let Break(ending) = flow {
            return Ok(SearchOutcome::Found {
                calculations: search.calculations(ending),
                is_shortest: cut_layers == 0,
            });
        }
        cut_layers += u32::from(!search.is_layer_whole);
        match (layer.is_empty(), cut_layers) {
            (true, 0) => return Ok(SearchOutcome::Impossible),
            (false, _) if cut_layers < effort.cut_layers => {}
            _ => return Ok(SearchOutcome::GaveUp),
        }
        search.steps_left = effort.last_move_steps;
        search.is_layer_whole = true;
        flow = search.expand(layer.clone());
        layer = layer.end..search.nodes.len();
    }
}

/// About how many ways there are to take so many digits, in order.
fn breadth(digits: DigitSet, taken: usize) -> u64 {
    let length = digits.len();
    let kinds = (0..10).filter(|digit| digits.count(*digit) > 0).count();
    (0..taken).fold(taken as u64, |ways, place| ways.saturating_mul((length - place).min(kinds) as u64))
}

impl Search<'_> {
    /// Makes the next layer in ever larger batches, and looks at each before the next.
    fn expand(&mut self, layer: Range<usize>) -> ControlFlow<Ending> {
        let mut pending: Vec<(usize, usize)> = layer.map(|place| (place, 2)).collect();
        let mut moves_left = self.effort.moves;
        let mut widest = 64_u64;
        while !pending.is_empty() {
            let first_new = self.nodes.len();
            for (place, taken) in &mut pending {
                let digits = self.nodes[*place].digits;
                while self.is_layer_whole && *taken <= digits.most_taken() && breadth(digits, *taken) <= widest {
                    self.is_layer_whole = self.add_moves(*place, *taken, &mut moves_left).is_continue();
                    *taken += 1;
                }
            }
            let is_cut = !self.is_layer_whole || self.cancel.is_cancelled();
            self.try_quickly(first_new..self.nodes.len())?;
            if is_cut {
                break;
            }
            pending.retain(|(place, taken)| *taken <= self.nodes[*place].digits.most_taken());
            widest = widest.saturating_mul(4);
        }
        Continue(())
    }

    fn add_moves(&mut self, place: usize, taken: usize, moves_left: &mut u64) -> ControlFlow<()> {
        self.nodes[place].digits.each_move(taken, &mut |calculation, digits| {
            if *moves_left == 0 || self.nodes.len() >= MOST_POSITIONS {
                return Break(());
            }
            *moves_left -= 1;
            if self.seen.insert(digits) {
                self.nodes.push(Node { digits, made_by: Some((calculation, place as u32)) });
            }
            Continue(())
        })
    }

    /// The smallest first.
    fn by_size(&self, places: Range<usize>) -> Vec<(usize, usize)> {
        let mut sized: Vec<_> = places.map(|place| (self.nodes[place].digits.len(), place)).collect();
        sized.sort_unstable();
        sized
    }

    fn try_quickly(&mut self, places: Range<usize>) -> ControlFlow<Ending> {
        if let Some(place) = places.clone().find(|place| self.nodes[*place].digits.spells(self.goal)) {
            return Break((place, None));
        }
        for (size, place) in self.by_size(places) {
            if size <= SMALL {
                // Small positions are few and quick, so they are never cut short.
                self.try_last_move(place, &mut { u64::MAX })?;
            }
            if let Some(calculation) = last_move::swallowing(self.nodes[place].digits, self.goal) {
                return Break((place, Some(calculation)));
            }
        }
        Continue(())
    }

    fn try_large(&mut self, layer: Range<usize>) -> ControlFlow<Ending> {
        for (_, place) in self.by_size(layer).into_iter().filter(|(size, _)| *size > SMALL) {
            // No one position may take all the steps.
            let allowed = self.steps_left / 2;
            if allowed == 0 || self.cancel.is_cancelled() {
                self.is_layer_whole = false;
                break;
            }
            let mut steps = allowed;
            self.try_last_move(place, &mut steps)?;
            self.steps_left -= allowed - steps;
        }
        Continue(())
    }

    fn try_last_move(&mut self, place: usize, steps: &mut u64) -> ControlFlow<Ending> {
        match last_move::search(self.nodes[place].digits, self.goal, steps) {
            Break(SearchStop::Found(calculation)) => return Break((place, Some(calculation))),
            Break(SearchStop::OutOfSteps) => self.is_layer_whole = false,
            Continue(()) => {}
        }
        Continue(())
    }

    fn calculations(&self, (place, last): Ending) -> Vec<Calculation> {
        let earlier = std::iter::successors(self.nodes[place].made_by, |(_, from)| self.nodes[*from as usize].made_by);
        let mut calculations: Vec<Calculation> =
            last.into_iter().chain(earlier.map(|(calculation, _)| calculation)).collect();
        calculations.reverse();
        calculations
    }
}
