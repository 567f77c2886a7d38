//! The referee's word on a round's answers, kept so that none is judged twice.

use crate::expr::{EvaluationError, Evaluator, StepValues, parse_formula};
use crate::number::{Budget, Real};
use crate::rules::{Judgement, Question, judge};

/// The draft, the answer that was handed in, and what the draft was a moment before.
const KEPT: usize = 4;

/// Whether the referee may take long over it. Such an answer is judged as a task.
pub fn is_heavy(text: &str) -> bool {
    let Some(formula) = parse_formula(text) else { return false };
    let is_open = |value: Real| value.wholeness(&mut { Budget::GLANCE }).is_err();
    match Evaluator::new(Budget::GLANCE, StepValues::AnyReal).value(&formula) {
        Ok(value) => is_open(value),
        Err(error) => matches!(error, EvaluationError::TooLarge),
    }
}

/// The latest last.
#[derive(Clone, Debug, Default)]
pub struct Judgements(Vec<(String, Judgement)>);

impl Judgements {
    pub fn known(&self, text: &str) -> Option<&Judgement> {
        self.0.iter().find(|(judged, _)| judged == text).map(|(_, judgement)| judgement)
    }

    /// `None` for a heavy answer that no task has judged yet.
    pub fn at_once(&mut self, question: &Question, text: &str) -> Option<Judgement> {
        if self.known(text).is_none() && is_heavy(text) {
            return None;
        }
        Some(self.however_long(question, text))
    }

    pub fn however_long(&mut self, question: &Question, text: &str) -> Judgement {
        let judgement = self.known(text).cloned().unwrap_or_else(|| judge(question, text));
        self.add(text.to_owned(), judgement.clone());
        judgement
    }

    pub fn add(&mut self, text: String, judgement: Judgement) {
        self.0.retain(|(judged, _)| *judged != text);
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push((text, judgement));
    }
}
