//! The records of one journal, added up. This is a stored format: see `docs/storage.md`.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attempt, AttemptId, Review, Reviewed, Technique, Try, Unfinished};
use super::{ContestDate, Day, FactMemory, FactTry, HomeworkHint, TakenHomework};
use crate::changes::{Change, Changes, FieldValue, Stamper};
use crate::rules::Question;

const MOST_UNFINISHED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JournalRecord {
    Attempt(Box<Attempt>),
    /// What the pupil asks for. This and the next three are stored as a `Change`.
    #[serde(skip)]
    Star(AttemptId),
    #[serde(skip)]
    Unstar(AttemptId),
    #[serde(skip)]
    Delete(AttemptId),
    #[serde(skip)]
    Restore(AttemptId),
    Change(Box<Change<AttemptValue>>),
    FactTry(FactTry),
    ContestDate(ContestDate),
    /// It stands until the next one for its puzzle, or until an attempt at that puzzle.
    Unfinished(Box<Unfinished>),
    Homework(TakenHomework),
    HomeworkHint(HomeworkHint),
}

/// What can change about an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttemptValue {
    Starred(AttemptId, bool),
    Deleted(AttemptId, bool),
}

impl FieldValue for AttemptValue {
    const MAY_BE_COPIED: bool = false;

    fn subject(&self) -> u64 {
        let (Self::Starred(id, _) | Self::Deleted(id, _)) = self;
        id.0
    }

    fn is_unset(&self) -> bool {
        matches!(self, Self::Starred(_, false) | Self::Deleted(_, false))
    }

    fn may_clash(&self) -> bool {
        false
    }
}

impl JournalRecord {
    pub fn attempt_value(&self) -> Option<AttemptValue> {
        match *self {
            Self::Star(id) => Some(AttemptValue::Starred(id, true)),
            Self::Unstar(id) => Some(AttemptValue::Starred(id, false)),
            Self::Delete(id) => Some(AttemptValue::Deleted(id, true)),
            Self::Restore(id) => Some(AttemptValue::Deleted(id, false)),
            _ => None,
        }
    }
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
    changes: Changes<AttemptValue>,
    fact_tries: Vec<FactTry>,
    contest_dates: Vec<ContestDate>,
    homework: Vec<TakenHomework>,
    homework_hints: Vec<HomeworkHint>,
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
                JournalRecord::Star(_)
                | JournalRecord::Unstar(_)
                | JournalRecord::Delete(_)
                | JournalRecord::Restore(_) => self.changes.set_unstamped(Vec::from_iter(record.attempt_value())),
                JournalRecord::Change(change) => self.changes.insert(*change),
                JournalRecord::Homework(one) => self.homework.extend(self.ids.insert(one.id).then_some(one)),
                JournalRecord::HomeworkHint(one) => self.homework_hints.extend(self.ids.insert(one.id).then_some(one)),
                JournalRecord::FactTry(one) => self.fact_tries.extend(self.ids.insert(one.id).then_some(one)),
                JournalRecord::ContestDate(one) => self.contest_dates.extend(self.ids.insert(one.id).then_some(one)),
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

    /// Returns the records to store.
    pub fn set(&mut self, value: AttemptValue, stamper: &Stamper) -> Vec<JournalRecord> {
        self.changes.set(vec![value], stamper).into_iter().map(|change| JournalRecord::Change(change.into())).collect()
    }

    /// Whether one of another ledger's [records](Self::records) adds anything.
    pub fn lacks(&self, record: &JournalRecord) -> bool {
        match record {
            JournalRecord::Attempt(attempt) => !self.ids.contains(&attempt.id),
            JournalRecord::FactTry(FactTry { id, .. })
            | JournalRecord::ContestDate(ContestDate { id, .. })
            | JournalRecord::HomeworkHint(HomeworkHint { id, .. })
            | JournalRecord::Homework(TakenHomework { id, .. }) => !self.ids.contains(id),
            JournalRecord::Change(change) => !self.changes.has(change),
            _ => false,
        }
    }

    /// The records that give this ledger. Unfinished puzzles stay on the computer where they were begun.
    pub fn records(&self) -> impl Iterator<Item = JournalRecord> {
        let attempts = self.attempts.iter().map(|(attempt, _)| (**attempt).clone().into());
        attempts
            .chain(self.fact_tries.iter().cloned().map(JournalRecord::FactTry))
            .chain(self.contest_dates.iter().cloned().map(JournalRecord::ContestDate))
            .chain(self.homework.iter().cloned().map(JournalRecord::Homework))
            .chain(self.homework_hints.iter().cloned().map(JournalRecord::HomeworkHint))
            .chain(self.changes.all().iter().map(|change| JournalRecord::Change(change.clone().into())))
    }

    pub fn unfinished_records(&self) -> impl Iterator<Item = JournalRecord> {
        self.unfinished.iter().map(|puzzle| JournalRecord::Unfinished(puzzle.clone().into()))
    }

    fn is_so(&self, value: AttemptValue) -> bool {
        self.changes.get(&value) == Some(&value)
    }

    pub fn review(&mut self) -> Review {
        // An import brings attempts that are older than the last.
        self.attempts.sort_by_key(|(attempt, _)| attempt.at);
        let mut seen = HashSet::with_capacity(self.attempts.len());
        let mut attempts = Vec::with_capacity(self.attempts.len());
        let mut deleted = Vec::new();
        for (attempt, technique) in &self.attempts {
            // Deleting a miss does not make the next try a first one.
            let is_first_sight = seen.insert(attempt.question.fingerprint());
            if self.is_so(AttemptValue::Deleted(attempt.id, true)) {
                deleted.push(&**attempt);
            } else {
                attempts.push(Reviewed {
                    kind: Try::of(attempt, is_first_sight),
                    is_starred: self.is_so(AttemptValue::Starred(attempt.id, true)),
                    day: attempt.day(),
                    technique: *technique,
                    attempt: attempt.clone(),
                });
            }
        }
        self.fact_tries.sort_by_key(|one| one.at);
        let contest = self.contest_dates.iter().max_by_key(|one| (one.at, one.id.0)).and_then(|one| one.date);
        self.homework.sort_by_key(|one| one.at);
        let mut review = Review::new(
            attempts,
            &deleted,
            FactMemory::of(&self.fact_tries),
            contest.map(Day::of_date),
            self.unfinished.clone(),
        );
        review.homework = self.homework.clone();
        review.homework_hints = self.homework_hints.clone();
        review
    }
}
