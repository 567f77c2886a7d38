//! The board of Four Fours: which set of operators each target needs, and which sets a player has opened.

use serde::{Deserialize, Serialize};

use crate::games::{Game, OperatorSet, Size};
use crate::rules::{Question, WholeQuestion};
use crate::solver::split;
use crate::solver::{Cancel, needed_set};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Target {
    #[serde(with = "WholeQuestion")]
    pub question: Question,
    pub need: Need,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Need {
    Set(OperatorSet),
    /// With the same target as a puzzle of digit splitting, if that can be won.
    NoAnswerFound(Option<Question>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ladder {
    /// Each at the place of its own value.
    pub targets: Vec<Target>,
}

impl Target {
    pub fn set(&self) -> Option<OperatorSet> {
        if let Need::Set(set) = self.need { Some(set) } else { None }
    }
}

impl Ladder {
    /// `None` if it was cancelled.
    pub fn solve(cancel: &Cancel) -> Option<Self> {
        let (hands, targets) = Game::Fours.definition().census?(Size::Four);
        let fours = hands.concat();
        let solve = |value| {
            let question = Question::new(Game::Fours, fours.clone(), value).ok()?;
            let need = match needed_set(&question, cancel).ok()? {
                Some(set) => Need::Set(set),
                None => {
                    let puzzle = Question::new(Game::Split, fours.clone(), value).ok()?;
                    Need::NoAnswerFound(split::solve(&puzzle.board(), puzzle.goal(), cancel).ok()?.map(|_| puzzle))
                }
            };
            Some(Target { question, need })
        };
        Some(Self { targets: targets.map(solve).collect::<Option<_>>()? })
    }

    /// The lowest target that has an answer and is not found yet.
    pub fn next(&self, is_found: impl Fn(&Question) -> bool) -> Option<&Target> {
        self.targets.iter().find(|target| target.set().is_some() && !is_found(&target.question))
    }

    /// The lowest target that needs this set.
    pub fn wall(&self, set: OperatorSet) -> Option<u32> {
        self.targets.iter().find(|target| target.set() == Some(set)).map(|target| target.question.target())
    }

    /// A set opens once every target below its wall is found.
    pub fn open_set(&self, is_found: impl Fn(&Question) -> bool) -> OperatorSet {
        let next = self.next(is_found).map_or(u32::MAX, |next| next.question.target());
        let is_open = |set: &OperatorSet| self.wall(*set).is_none_or(|wall| wall <= next);
        OperatorSet::ALL.into_iter().take_while(is_open).last().unwrap_or(OperatorSet::Arithmetic)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_walls_stand_at_10_and_11_and_each_opens_a_set() {
        let ladder = Ladder::solve(&Cancel::default()).unwrap();
        assert_eq!(OperatorSet::ALL.map(|set| ladder.wall(set)), [Some(0), Some(10), Some(11)]);
        let open_below = |count| ladder.open_set(|question| question.target() < count) as u8;
        assert_eq!([0, 9, 10, 11, 101].map(open_below), [1, 1, 2, 3, 3]);
        assert_eq!(ladder.open_set(|question| question.target() != 4), OperatorSet::Arithmetic);
        assert_eq!(ladder.next(|question| question.target() < 33).unwrap().question.target(), 34);
    }

    #[test]
    fn digit_splitting_makes_every_target_that_has_no_answer() {
        let ladder = Ladder::solve(&Cancel::default()).unwrap();
        let missing: Vec<_> = ladder.targets.iter().filter(|target| target.set().is_none()).collect();
        assert_eq!(missing.len(), 22);
        for Target { question, need } in missing {
            assert_eq!(*need, Need::NoAnswerFound(Question::new(Game::Split, vec![4; 4], question.target()).ok()));
        }
    }
}
