//! The records of one journal, added up. This is a stored format: see `docs/storage.md`.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attempt, AttemptId, Recall, Review, Reviewed, Technique, Try, Unfinished};
use super::{FactMemory, FactTry};
use crate::rules::Question;

const MOST_UNFINISHED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JournalRecord {
    Attempt(Box<Attempt>),
    Star(AttemptId),
    Unstar(AttemptId),
    Delete(AttemptId),
    Restore(AttemptId),
    Recall(Recall),
    FactTry(FactTry),
    /// It stands until the next one for its puzzle, or until an attempt at that puzzle.
    Unfinished(Box<Unfinished>),
}

impl From<Attempt> for JournalRecord {
    fn from(attempt: Attempt) -> Self {
        Self::Attempt(attempt.into())
    }
}

/// Taking a record twice changes nothing.
#[derive(Default)]
pub struct Ledger {
    /// Oldest first, with those that were deleted.
    attempts: Vec<(Arc<Attempt>, Option<Technique>)>,
    ids: HashSet<AttemptId>,
    /// The last word on each attempt that has ever had a star.
    stars: HashMap<AttemptId, bool>,
    deleted: HashSet<AttemptId>,
    recalls: Vec<Recall>,
    fact_tries: Vec<FactTry>,
    /// The latest last.
    unfinished: Vec<Unfinished>,
}

impl Ledger {
    pub fn take(&mut self, records: Vec<JournalRecord>) {
        let mut attempts = Vec::new();
        for record in records {
            match record {
                JournalRecord::Attempt(attempt) => {
                    if attempt.has_moves() {
                        self.drop_unfinished(&attempt.question);
                    }
                    attempts.extend(self.ids.insert(attempt.id).then_some(attempt));
                }
                JournalRecord::Unfinished(puzzle) => {
                    self.drop_unfinished(&puzzle.question);
                    self.unfinished.extend(puzzle.is_begun().then_some(*puzzle));
                    self.unfinished.drain(..self.unfinished.len().saturating_sub(MOST_UNFINISHED));
                }
                JournalRecord::Star(id) => _ = self.stars.insert(id, true),
                JournalRecord::Unstar(id) => _ = self.stars.insert(id, false),
                JournalRecord::Delete(id) => _ = self.deleted.insert(id),
                JournalRecord::Restore(id) => _ = self.deleted.remove(&id),
                JournalRecord::FactTry(one) => self.fact_tries.extend(self.ids.insert(one.id).then_some(one)),
                JournalRecord::Recall(recall) => self.recalls.extend(self.ids.insert(recall.id).then_some(recall)),
            }
        }
        self.attempts.par_extend(attempts.into_par_iter().map(|attempt| {
            let technique = attempt.technique();
            (Arc::from(attempt), technique)
        }));
    }

    fn drop_unfinished(&mut self, question: &Question) {
        self.unfinished.retain(|puzzle| puzzle.question != *question);
    }

    /// Whether a record from another computer adds anything. What was decided about an attempt here stands.
    pub fn lacks(&self, record: &JournalRecord) -> bool {
        match record {
            JournalRecord::Attempt(attempt) => !self.ids.contains(&attempt.id),
            JournalRecord::Star(id) => !self.stars.contains_key(id),
            JournalRecord::Delete(id)
            | JournalRecord::Recall(Recall { id, .. })
            | JournalRecord::FactTry(FactTry { id, .. }) => !self.ids.contains(id),
            JournalRecord::Unstar(_) | JournalRecord::Restore(_) | JournalRecord::Unfinished(_) => false,
        }
    }

    /// The fewest records that give this ledger. Unfinished puzzles stay on the computer where they were begun.
    pub fn records(&self) -> impl Iterator<Item = JournalRecord> {
        let attempts = self.attempts.iter().flat_map(|(attempt, _)| {
            let star = self.is_starred(attempt.id).then_some(JournalRecord::Star(attempt.id));
            let deletion = self.deleted.contains(&attempt.id).then_some(JournalRecord::Delete(attempt.id));
            [Some((**attempt).clone().into()), star, deletion].into_iter().flatten()
        });
        attempts
            .chain(self.recalls.iter().cloned().map(JournalRecord::Recall))
            .chain(self.fact_tries.iter().cloned().map(JournalRecord::FactTry))
    }

    pub fn unfinished_records(&self) -> impl Iterator<Item = JournalRecord> {
        self.unfinished.iter().map(|puzzle| JournalRecord::Unfinished(puzzle.clone().into()))
    }

    fn is_starred(&self, id: AttemptId) -> bool {
        self.stars.get(&id) == Some(&true)
    }

    pub fn review(&mut self) -> Review {
        // An import brings attempts that are older than the last.
        self.attempts.sort_by_key(|(attempt, _)| attempt.at);
        let mut seen = HashSet::with_capacity(self.attempts.len());
        let (mut attempts, mut deleted) = (Vec::with_capacity(self.attempts.len()), Vec::new());
        for (attempt, technique) in &self.attempts {
            // Deleting a miss does not make the next try a first one.
            let is_first_sight = seen.insert(attempt.question.fingerprint());
            if self.deleted.contains(&attempt.id) {
                deleted.push(&**attempt);
            } else {
                attempts.push(Reviewed {
                    kind: Try::of(attempt, is_first_sight),
                    is_starred: self.is_starred(attempt.id),
                    day: attempt.day(),
                    technique: *technique,
                    attempt: attempt.clone(),
                });
            }
        }
        self.fact_tries.sort_by_key(|one| one.at);
        Review::new(attempts, &deleted, FactMemory::of(&self.fact_tries), self.unfinished.clone())
    }
}
