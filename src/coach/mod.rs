//! What helps a pupil improve: hints, techniques, the record of each attempt, and all that is drawn from those records.

mod attempt;
mod cause;
mod cures;
mod day;
mod diagnosis;
mod feat;
mod filter;
mod fix;
mod forecast;
mod hints;
mod idea;
mod landmarks;
mod lead;
mod learner;
mod ledger;
mod memory;
mod review;
mod runs;
mod skill;
mod statistics;
mod technique;
#[cfg(test)]
pub mod tests;
mod unfinished;

pub use attempt::{Attempt, AttemptId, Benchmark, Entry, LessonId, Outcome, RunId, Source, Timing, Turn};
pub use cause::{Cause, Drill, Needs};
pub use cures::{Treatment, Treatments};
pub use day::Day;
pub use diagnosis::{Finding, diagnose};
pub use feat::Feat;
pub use filter::{Filter, Focus, Scope, Verdicts};
pub use fix::{Correction, Fix, fix};
pub use forecast::{ContestDate, Forecast};
pub use hints::{Guide, Hint, HintRequest, Prospect, Reachability, Rung};
pub use idea::{Idea, idea};
pub use landmarks::{factor_pairs, landmarks_near};
pub use lead::Lead;
pub use learner::Learner;
pub use ledger::{JournalRecord, Ledger};
pub use memory::{Asking, FactMemory, FactSet, FactTry, Strength};
pub use review::{Review, Reviewed, Try};
pub use runs::{RunScore, Runs};
pub use skill::{Skill, WANTED_SUCCESS};
pub use statistics::{Statistics, Tally};
pub use technique::Technique;
pub use unfinished::Unfinished;
