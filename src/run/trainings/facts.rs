//! A sitting with a set of facts, and then the questions that the new ones open.

use rand::rngs::StdRng;

use crate::coach::{Entry, FactSet};
use crate::games::Level;
use crate::i18n::Words;
use crate::practice::{Options, Order, QuizKind, Racer};
use crate::run::{PupilHistory, RunRecord, Training};
use crate::solver::routes::Fact;

const QUESTIONS_PER_FACT: usize = 2;

#[derive(Clone)]
pub struct FactDrill {
    set: FactSet,
    kind: QuizKind,
    /// `None` before the sitting.
    new_facts: Option<Vec<Fact>>,
}

impl FactDrill {
    pub fn new(set: FactSet, kind: QuizKind) -> Self {
        Self { set, kind, new_facts: None }
    }

    fn fact(&self, index: usize) -> Option<Fact> {
        self.new_facts.as_ref()?.get(index / QUESTIONS_PER_FACT).copied()
    }
}

impl Training for FactDrill {
    fn order(&mut self, index: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::Opened(self.fact(index)?, self.set.questions().0))
    }

    /// More questions for the same facts.
    fn again(&self) -> Box<dyn Training> {
        Box::new(self.clone())
    }

    fn options(&self, chosen: Options) -> Options {
        let level = Level::of(self.set.questions().0).unwrap_or(chosen.level);
        Options { level, limit_seconds: None, entry: Entry::Screen, ..chosen }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(QUESTIONS_PER_FACT * self.new_facts.as_ref()?.len())
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn sitting(&self, history: &PupilHistory) -> Option<(QuizKind, Vec<Fact>)> {
        // What is due is due, whichever set it came from.
        let facts = if self.kind == QuizKind::Due { history.review.facts.met() } else { self.set.facts() };
        self.new_facts.is_none().then_some((self.kind, facts))
    }

    fn racers(&self, _: &RunRecord) -> Vec<Racer> {
        Vec::new()
    }

    fn is_reviewed(&self) -> bool {
        false
    }

    fn note_new_facts(&mut self, facts: &[Fact]) {
        let has_questions = |fact: &Fact| self.kind == QuizKind::Learn && fact.opens_questions();
        self.new_facts = Some(facts.iter().copied().filter(has_questions).collect());
    }

    fn name(&self, index: usize, words: Words) -> Option<String> {
        self.fact(index).map(|fact| words.fact(fact))
    }
}
