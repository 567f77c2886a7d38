//! Files that come from other programs, or go to them.

mod delimited;
mod export;
pub mod import;
mod messages;
mod paper;
mod sheets;
mod table;
#[cfg(test)]
mod tests;

pub use export::{Export, ExportError, Format};
pub use table::{QuestionRow, QuestionTable, Wanted};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 50;
pub use paper::Recipients;
