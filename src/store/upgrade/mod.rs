//! The code that knows formats 1 to 4, apart from a journal's lines. It reads their records as today's changes, and never writes one.
//!
//! Two folders that share a beginning must give it the same changes, in every release. So what is done here, and how
//! each value is written as JSON, may never change. The fixture of format 5 has changes that replace such ones.

mod contest;
mod copies;
mod erased;
mod library;
mod line;
mod pictures;
mod plan;
mod profiles;
mod school;
#[cfg(test)]
mod tests;
mod untangling;

pub use contest::{can_replay, old_changes, replay};
pub use copies::find_copies;
pub use erased::link_twins_of_erased;
pub use line::{Line, StoredValue, changes_of};
pub use pictures::OldPictures;
pub use plan::{salvaged_activity, salvaged_rounds};
