//! A short drill of one step.

use rand::rngs::StdRng;

use super::FactDrill;
use super::lesson::dots;
use crate::coach::{Drill, FactSet};
use crate::games::{Game, Operator};
use crate::i18n::Words;
use crate::practice::{DrillOrder, Order, QuizKind, Racer};
use crate::run::{RunRecord, Training};
use crate::view::Place;

const QUESTIONS: usize = 6;

pub struct StepDrill(pub Drill);

/// The drills of a level, each with its name and a line about it.
pub fn drills(game: Game, words: Words) -> Vec<([String; 2], Box<dyn Training>)> {
    let landmarks: Box<dyn Training> = Box::new(FactDrill::new(FactSet::first(game), QuizKind::Landmarks));
    let step = |drill| ([words.drill(drill), words.drill_detail(drill)], Box::new(StepDrill(drill)) as _);
    let steps = Drill::ALL.into_iter().filter(|drill| drill.suits(game)).map(step);
    [([words.drill_landmarks(), words.drill_landmarks_detail()], landmarks)].into_iter().chain(steps).collect()
}

impl Training for StepDrill {
    fn order(&mut self, index: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        // The operators that the level has take turns.
        let operator = [None, Some(Operator::Root), Some(Operator::Factorial)][index % 3];
        let operator = operator.filter(|operator| run.game.rules().allows(*operator));
        Some(Order::Drill(DrillOrder { drill: self.0, game: run.game, operator, seen: run.seen.clone() }))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self(self.0))
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(QUESTIONS)
    }

    fn racers(&self, _: &RunRecord) -> Vec<Racer> {
        Vec::new()
    }

    fn is_reviewed(&self) -> bool {
        false
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.drill(self.0))
    }

    fn place(&self, index: usize, run: &RunRecord, words: Words) -> Option<Place> {
        Some(dots(index, QUESTIONS, run, words))
    }
}
