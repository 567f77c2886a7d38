//! A sitting with a set of facts, and then the questions that the new ones open.

use rand::rngs::StdRng;

use crate::coach::{Entry, FactSet};
use crate::games::Level;
use crate::i18n::Words;
use crate::practice::{Options, Order};
use crate::run::{RunRecord, Training};
use crate::solver::routes::{Fact, KnownFacts};

const QUESTIONS_PER_FACT: usize = 2;

#[derive(Clone)]
pub struct FactDrill {
    set: FactSet,
    /// `None` before the sitting.
    new_facts: Option<Vec<Fact>>,
}

impl FactDrill {
    pub fn new(set: FactSet) -> Self {
        Self { set, new_facts: None }
    }

    fn fact(&self, index: usize) -> Option<Fact> {
        self.new_facts.as_ref()?.get(index / QUESTIONS_PER_FACT).copied()
    }
}

impl Training for FactDrill {
    fn order(&mut self, index: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::Opened(self.fact(index)?, self.set))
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

    fn facts(&self) -> Vec<Fact> {
        if self.new_facts.is_none() { self.set.facts() } else { Vec::new() }
    }

    fn note_new_facts(&mut self, facts: &[Fact]) {
        self.new_facts = Some(facts.iter().copied().filter(|fact| fact.opens_questions()).collect());
    }

    fn known_facts(&self, index: usize) -> Option<KnownFacts> {
        self.fact(index).map(KnownFacts::only)
    }

    fn name(&self, index: usize, words: Words) -> Option<String> {
        self.fact(index).map(|fact| words.fact(fact))
    }
}
