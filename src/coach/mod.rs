//! What helps a pupil improve: hints, the record of each attempt, and statistics drawn from those records.

mod attempt;
mod hints;
mod statistics;

pub use attempt::{Attempt, AttemptId, Benchmark, Entry, Outcome, Source, Timing};
pub use hints::{Guide, Hint, HintRequest, Idea, Reach, Rung, idea};
pub use statistics::{Statistics, Tally};
