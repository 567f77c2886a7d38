//! How a thing is said, and the few words that every list and result shares.

use serde::{Deserialize, Serialize};

use crate::coach::{Attempt, Outcome, Timing};
use crate::i18n::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Good,
    Near,
    Warning,
    Bad,
    Time,
    Skipped,
}

/// An outcome in a word or two.
pub fn verdict_heading(words: Words, outcome: Outcome) -> (Tone, String) {
    match outcome {
        Outcome::Exact => (Tone::Good, words.verdict_exact()),
        Outcome::Close { distance: 1_000_000.. } => (Tone::Near, words.verdict_very_far()),
        Outcome::Close { distance } => (Tone::Near, words.verdict_close(distance)),
        Outcome::Foul(_) => (Tone::Bad, words.verdict_foul()),
        Outcome::TooLarge => (Tone::Warning, words.verdict_too_large()),
        Outcome::NoSolution => (Tone::Bad, words.verdict_called()),
        Outcome::NoAnswer => (Tone::Time, words.verdict_no_answer()),
    }
}

/// For its badge.
pub fn attempt_tone(words: Words, attempt: &Attempt) -> Tone {
    match verdict_heading(words, attempt.outcome).0 {
        _ if attempt.scores() => Tone::Good,
        _ if (attempt.outcome, attempt.timing) == (Outcome::NoAnswer, Timing::InTime) => Tone::Skipped,
        Tone::Good => Tone::Time,
        other => other,
    }
}

pub fn seconds(words: Words, millis: Option<u64>) -> String {
    millis
        .map_or_else(|| "–".to_owned(), |millis| words.seconds(format!("{}.{}", millis / 1_000, millis % 1_000 / 100)))
}
