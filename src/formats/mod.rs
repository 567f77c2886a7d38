//! The stored formats that the window and the phone share, as text. `docs/storage.md` gives them.

mod journal;
pub mod lines;
mod profile;
mod profile_file;
mod settings;
mod visitor;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use profile::{
    Animal, Profile, ProfileChange, ProfileId, ProfileNameError, ProfileValue, all_profiles, listed_profiles,
    was_erased,
};
pub use profile_file::{Arrival, MAX_PROFILE_BYTES, PROFILE_EXTENSION, ProfileFile, ProfileFileError};
pub use settings::{Motion, Settings, Sounds, StageSettings, Theme, Zoom};
pub use visitor::{FirstProfile, Visitor, blank_names};

/// The format that this release writes, and the newest that it reads.
pub const VERSION: u32 = 5;

pub enum Unreadable {
    Damaged,
    Newer,
    /// It is whole, and holds nothing that is of use any more.
    Unused,
}

/// Reads a RON structure that has a `version` field. A newer one is known by that field alone.
pub fn read_versioned<T: DeserializeOwned>(bytes: &[u8], version: impl Fn(&T) -> u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let bytes = without_mark(bytes);
    match ron::de::from_bytes(bytes) {
        Ok(value) if version(&value) <= VERSION => Ok(value),
        _ if ron::de::from_bytes(bytes).is_ok_and(|header: Header| header.version > VERSION) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Notepad puts a byte order mark in front of a file that it saves.
pub fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
