//! What becomes of an answer that a judge may question. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use crate::rules::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cautions {
    Accept,
    Reject,
}

impl Cautions {
    pub fn rejects(self, verdict: &Verdict) -> bool {
        let is_questionable =
            verdict.legal().is_some_and(|legal| legal.cautions().iter().any(|caution| !caution.is_about_writing()));
        self == Self::Reject && is_questionable
    }
}
