//! Files that come from other programs, or go to them.

mod chat;
mod delimited;
mod export;
pub mod import;
mod messages;
mod paper;
mod sheets;
mod table;
#[cfg(test)]
mod tests;

pub use chat::read_chat;
pub use delimited::FileError;
pub use export::{Export, ExportError, Format, QuestionFile, Rendered};
pub use paper::{
    MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, Pages, PictureError, QrModules, Recipients, SheetUse, read_picture,
    without_set_code,
};
pub use table::{QuestionRow, QuestionTable, Wanted};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 50;
