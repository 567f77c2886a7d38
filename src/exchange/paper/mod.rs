//! PDFs on A4, with the bundled fonts embedded.

mod answer_sheets;
mod certificates;
mod homework;
mod pdf;
mod picture;
#[cfg(test)]
mod picture_tests;
#[cfg(feature = "gui")]
mod raster;
mod report;
mod results;
mod shaping;
mod signatures;
mod sum_tables;
mod table;
#[cfg(test)]
mod tests;
mod worksheet;
mod writer;

pub use answer_sheets::answer_sheets;
pub use certificates::{Certificate, Recipients, certificates};
pub use homework::{QrModules, homework_sheet};
pub use pdf::{Page, Pdf};
pub use picture::{MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, MAX_PICTURE_SIDE, PictureError, read_picture};
pub use report::pupil_report;
pub use results::{medal_table, results};
pub use sum_tables::sum_tables;
pub use worksheet::{Pages, SheetUse, Worksheet, without_set_code};
