//! PDFs on A4, with the bundled fonts embedded.

mod certificates;
mod pdf;
mod results;
mod shaping;
mod sum_tables;
#[cfg(test)]
mod tests;
mod worksheet;

pub use certificates::{Recipients, certificates};
pub use pdf::PaperError;
pub use results::results;
pub use sum_tables::sum_tables;
pub use worksheet::{Worksheet, answer_sheets};
