//! A chat that was saved as a file.

use std::path::Path;

use super::delimited::{FileError, read_file};
use crate::homework::MAX_CHAT_MEGABYTES;

/// A result is plain Latin letters, so the rest of the text may be in any encoding.
pub fn read_chat(path: &Path) -> Result<String, FileError> {
    Ok(encoding_rs::WINDOWS_1252.decode(&read_file(path, MAX_CHAT_MEGABYTES)?).0.into_owned())
}
