//! The journal of attempts.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Problem;
use super::log::Log;
use crate::coach::Attempt;

#[derive(Clone, Serialize, Deserialize)]
enum Record {
    Attempt(Attempt),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// In the order they were made.
    pub attempts: Vec<Attempt>,
    pub problems: Vec<Problem>,
}

pub struct Journal(Log<Record>);

impl Journal {
    pub fn new(folder: &Path) -> Self {
        Self(Log::new(folder.to_owned(), "attempts.ron"))
    }

    /// When this returns `Ok`, the attempt is on the disk.
    pub fn add(&mut self, attempt: Attempt) -> Result<(), Problem> {
        self.0.add([Record::Attempt(attempt)])
    }

    pub fn history(&self) -> History {
        let (mut problems, mut seen) = (Vec::new(), HashSet::new());
        let attempts = self.0.read(&mut problems).into_iter().map(|Record::Attempt(attempt)| attempt);
        History { attempts: attempts.filter(|attempt| seen.insert(attempt.id)).collect(), problems }
    }
}
