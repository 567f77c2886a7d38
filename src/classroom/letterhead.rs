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
    /// By [`CertificateLine`]. The usual words stand in for one that is empty.
    pub wording: [String; 3],
}

/// The lines of a certificate that a school may word itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CertificateLine {
    /// Over the name.
    Opening,
    /// Under the award. The event's school years follow it.
    Occasion,
    Closing,
}

impl CertificateLine {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Occasion, Self::Closing];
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
    /// That of the first signatory.
    Signature,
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
    /// The text with all its digits of this kind.
    pub fn write(self, text: &str) -> String {
        let (from, to) = if self == Self::Thai { ('0', '๐') } else { ('๐', '0') };
        let changed = |sign: char| {
            let digit = u32::from(sign).checked_sub(from.into()).filter(|digit| *digit < 10)?;
            char::from_u32(u32::from(to) + digit)
        };
        text.chars().map(|sign| changed(sign).unwrap_or(sign)).collect()
    }
}
