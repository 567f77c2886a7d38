//! PDFs on A4, with the bundled fonts embedded.

mod certificates;
mod pdf;
mod results;
mod shaping;
#[cfg(test)]
mod tests;
mod worksheet;

pub use certificates::{Recipients, certificates};
pub use pdf::PaperError;
pub use results::results;
pub use worksheet::{Worksheet, answer_sheets};
