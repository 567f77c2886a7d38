//! What the school puts on its certificates and results. This is a stored format: see `docs/storage.md`.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A text that is left empty is not printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letterhead {
    pub school: String,
    /// Such as the district office.
    pub issuer: String,
    pub signatories: [Signatory; 3],
    pub numerals: Numerals,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signatory {
    pub name: String,
    pub position: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numerals {
    #[default]
    Arabic,
    Thai,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PictureUse {
    Logo,
    /// Under a whole certificate.
    Background,
}

/// The bytes of PNG or JPEG files.
pub type Pictures = BTreeMap<PictureUse, Arc<Vec<u8>>>;

/// All that the school adds to a paper.
#[derive(Clone, Debug, Default)]
pub struct Stationery {
    pub letterhead: Letterhead,
    pub pictures: Pictures,
}

impl Numerals {
    pub fn write(self, text: &str) -> String {
        let thai = |sign: char| sign.to_digit(10).and_then(|digit| char::from_u32(u32::from('๐') + digit));
        match self {
            Self::Arabic => text.to_owned(),
            Self::Thai => text.chars().map(|sign| thai(sign).unwrap_or(sign)).collect(),
        }
    }
}
