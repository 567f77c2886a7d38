//! Every question of a game, to count those that can be made exactly.

use std::fmt::Write as _;
use std::io;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::{Game, SearchKind, Size, Usage};
use crate::rules::Question;
use crate::solver::caps::Caps;
use crate::solver::cards;
use crate::solver::cost::UNREACHABLE;
use crate::solver::countdown_census::TargetCounter;
use crate::solver::general::backward::{Finder, LastStep};
use crate::solver::general::search::Search;
use crate::solver::general::sweep::Hit;
use crate::solver::hands::{Hand, Hands, InputNumber};
use crate::solver::in_order::sequence;
use crate::solver::op::Unary;
use crate::solver::{Cancel, Cancelled, Solution, solve};

/// With fewer targets open than this, working back from each is quicker than a sweep.
const FEWEST_TO_SWEEP: usize = 24;
/// How many hands have their answers in memory at once.
const BATCH: usize = 128;

/// All the hands of a game against all its targets.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Census {
    game: Game,
    hands: Vec<Vec<u32>>,
    targets: RangeInclusive<u32>,
}

impl Census {
    /// `size` matters only for a Fastmath level. Digit splitting has no fixed set of questions, so its census is empty.
    pub fn new(game: Game, size: Size) -> Self {
        let (hands, targets) = game.definition().census.map_or((Vec::new(), size.targets()), |all| all(size));
        Self { game, hands, targets }
    }

    pub(crate) fn of_hand(game: Game, numbers: Vec<u32>, targets: RangeInclusive<u32>) -> Self {
        Self { game, hands: vec![numbers], targets }
    }

    /// The targets that each hand makes exactly, on one core.
    pub(crate) fn targets_made(&self, cancel: &Cancel) -> Result<Vec<u32>, Cancelled> {
        let (hands, all) = self.interned();
        let stages = self.stages(&hands, cancel);
        let solutions = self.hands.iter().zip(all).flat_map(|(numbers, hand)| self.solve_hand(&stages, numbers, hand));
        let made = solutions.filter_map(|solution| solution.value.try_into().ok()).collect();
        cancel.check().map(|()| made)
    }

    fn stages<'s>(&self, hands: &'s Hands, cancel: &'s Cancel) -> Vec<Search<'s>> {
        Caps::stages(&self.game.rules()).into_iter().map(|caps| Search::new(hands, caps, cancel)).collect()
    }

    pub fn hands(&self) -> usize {
        self.hands.len()
    }

    pub fn questions(&self) -> u64 {
        (self.hands.len() * self.targets.clone().count()) as u64
    }

    /// How many questions have an exact answer.
    pub fn count(&self, on_hand_done: &(dyn Fn() + Sync)) -> u64 {
        if self.game.definition().search == SearchKind::WholeSteps {
            let (hands, all) = self.interned();
            let counter = TargetCounter::new(&hands);
            return all.par_iter().map(|hand| counter.count(*hand)).inspect(|_| on_hand_done()).sum();
        }
        let mut solved = 0;
        let counted = self.run(
            on_hand_done,
            |_, solutions| solutions.len() as u64,
            |count| {
                solved += count;
                Ok::<_, std::convert::Infallible>(())
            },
        );
        let Ok(()) = counted;
        solved
    }

    /// Counts likewise, and writes `numbers<TAB>target<TAB>answer` for each, by rising hand and target.
    pub fn write(&self, out: &mut dyn io::Write, on_hand_done: &(dyn Fn() + Sync)) -> io::Result<u64> {
        let mut solved = 0;
        self.run(
            on_hand_done,
            |numbers, solutions| (solutions.len() as u64, lines(numbers, solutions)),
            |(count, lines)| {
                solved += count;
                out.write_all(lines.as_bytes())
            },
        )?;
        Ok(solved)
    }

    fn interned(&self) -> (Hands, Vec<Hand>) {
        let mut hands = Hands::default();
        let all =
            self.hands.iter().map(|numbers| hands.add(numbers.iter().copied().map(InputNumber::number))).collect();
        (hands, all)
    }

    /// Solves and digests the hands on all cores, and hands the digests over in order.
    fn run<T: Send, E>(
        &self,
        on_hand_done: &(dyn Fn() + Sync),
        digest: impl Fn(&[u32], &[Solution]) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let search = self.game.definition().search;
        let shares_tables = matches!(search, SearchKind::General | SearchKind::WholeSteps);
        let (hands, all) = if shares_tables { self.interned() } else { Default::default() };
        let cancel = Cancel::default();
        let stages = self.stages(&hands, &cancel);
        let solve = |place: usize| {
            let numbers = &self.hands[place];
            let questions = self.targets.clone().filter_map(|target| self.question(numbers, target));
            let solutions = match (all.get(place), search) {
                (Some(hand), _) => self.solve_hand(&stages, numbers, *hand),
                (None, SearchKind::Cards) => questions.filter_map(|question| cards::nearest(&question, 0)).collect(),
                (None, SearchKind::InOrder) => sequence::solve_all(&questions.collect::<Vec<_>>()),
                (None, _) => {
                    let nearest = questions.filter_map(|question| solve(&question, &cancel).ok()?.best);
                    nearest.filter(|solution| solution.distance == 0).collect()
                }
            };
            on_hand_done();
            digest(numbers, &solutions)
        };
        for first in (0..self.hands.len()).step_by(BATCH) {
            let batch = (first..self.hands.len().min(first + BATCH)).into_par_iter().with_max_len(1);
            batch.map(solve).collect::<Vec<_>>().into_iter().try_for_each(&mut take)?;
        }
        Ok(())
    }

    fn question(&self, numbers: &[u32], target: u32) -> Option<Question> {
        Question::new(self.game, numbers.to_vec(), target).ok()
    }

    /// A refereed answer for each target that has one, rising.
    fn solve_hand(&self, stages: &[Search], numbers: &[u32], hand: Hand) -> Vec<Solution> {
        let targets = i64::from(*self.targets.start())..=i64::from(*self.targets.end());
        let mut open = vec![true; targets.clone().count()];
        let mut solutions = Vec::new();
        for shared in stages {
            // The tables of the widest stages are too large to keep for every hand, and few hands need them.
            let own = (!shared.caps.can_sweep(numbers.len()))
                .then(|| Search::new(shared.hands, shared.caps.clone(), shared.cancel));
            let stage = own.as_ref().unwrap_or(shared);
            let mut finder = Finder::new(stage);
            let mut accept = |finder: &mut Finder, target: i64, hit: Hit| {
                let solution = self.refereed(finder, numbers, target, hit);
                solution.map(|solution| solutions.push(solution)).is_some()
            };
            let mut choices = vec![hand];
            if self.game.rules().usage == Usage::Any {
                choices = stage.hands.parts(hand).skip(1).map(|(part, _)| part).collect();
                choices.sort_by_key(|part| stage.hands.size(*part));
            }
            for hand in choices {
                if own.is_none() && open.iter().filter(|open| **open).count() >= FEWEST_TO_SWEEP {
                    stage.sweep(hand, targets.clone(), &mut open, &mut |target, hit| accept(&mut finder, target, hit));
                    continue;
                }
                for (target, open) in targets.clone().zip(&mut open).filter(|(_, open)| **open) {
                    let mut first: Option<LastStep> = None;
                    finder.steps(finder.goal(hand, target), UNREACHABLE, &mut |step, _| {
                        first = Some(step);
                        0
                    });
                    *open = !first.is_some_and(|step| accept(&mut finder, target, Hit { step, square_roots: 0 }));
                }
            }
        }
        solutions.sort_unstable_by_key(|solution| solution.value);
        solutions
    }

    fn refereed(&self, finder: &mut Finder, numbers: &[u32], target: i64, hit: Hit) -> Option<Solution> {
        let question = self.question(numbers, target.try_into().ok()?)?;
        let formula =
            (0..hit.square_roots).fold(finder.formula(hit.step)?, |square, _| Unary::SquareRoot.formula(square));
        Solution::refereed(&question, formula, None).filter(|solution| solution.distance == 0)
    }
}

fn lines(numbers: &[u32], solutions: &[Solution]) -> String {
    let numbers = numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    solutions.iter().fold(String::new(), |mut lines, solution| {
        // Writing to a string cannot fail.
        let _ = writeln!(lines, "{numbers}\t{}\t{}", solution.value, solution.formula);
        lines
    })
}
