//! Files that come from other programs.

mod table;

pub use table::{MAX_MEGABYTES, MAX_TITLE_ROWS, Row, RowError, Table, TableError, Wanted};
