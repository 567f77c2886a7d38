//! What a link and a result share: a line that survives a chat, and shows when it has not. This is a stored format: see
//! `docs/storage.md`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u32 = 1;
/// A chat may take a sign at the end of a link for punctuation, so the line ends in letters.
const END: &str = ".end";
pub const MAX_PACKED_BYTES: usize = 32 * 1024;
pub const MAX_UNPACKED_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Cut,
    Changed,
    Newer,
    TooLarge,
}

/// One line of a text.
pub struct Envelope<'a> {
    /// Where it starts in the text.
    pub start: usize,
    /// What stands before the packed part, in plain sight: the marker, the version and any number.
    head: &'a str,
    version: &'a str,
    pub number: Option<u32>,
    rest: &'a str,
}

fn checksum(head: &str, packed: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[head.as_bytes(), packed].concat()).to_be_bytes()
}

pub fn seal(marker: &str, number: Option<u32>, content: &impl Serialize) -> String {
    seal_bytes(marker, number, &serde_json::to_vec(content).unwrap_or_default())
}

pub fn seal_bytes(marker: &str, number: Option<u32>, json: &[u8]) -> String {
    let head = format!("{marker}{VERSION}.{}", number.map(|number| format!("{number}.")).unwrap_or_default());
    let mut packed = miniz_oxide::deflate::compress_to_vec(json, 9);
    packed.extend(checksum(&head, &packed));
    format!("{head}{}{END}", URL_SAFE_NO_PAD.encode(packed))
}

/// The digits before a full stop, and what follows it.
fn field(text: &str) -> Option<(&str, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take(9).take_while(u8::is_ascii_digit).count());
    Some((digits, rest.strip_prefix('.')?)).filter(|_| !digits.is_empty())
}

impl<'a> Envelope<'a> {
    pub fn all_in(text: &'a str, marker: &'static str) -> impl Iterator<Item = Self> {
        text.match_indices(marker).filter_map(move |(start, _)| {
            let (version, rest) = field(&text[start + marker.len()..])?;
            let (number, rest) = field(rest).map_or((None, rest), |(number, rest)| (number.parse().ok(), rest));
            Some(Self { start, head: &text[start..text.len() - rest.len()], version, number, rest })
        })
    }

    pub fn open<T: DeserializeOwned>(&self) -> Result<T, Damage> {
        if self.version.parse().is_ok_and(|version: u32| version > VERSION) {
            return Err(Damage::Newer);
        }
        let is_packed = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let (letters, after) = self.rest.split_at(self.rest.bytes().take_while(is_packed).count());
        if letters.len() > MAX_PACKED_BYTES {
            return Err(Damage::TooLarge);
        }
        if !after.starts_with(END) {
            return Err(Damage::Cut);
        }
        let bytes = URL_SAFE_NO_PAD.decode(letters).map_err(|_| Damage::Changed)?;
        let (packed, check) = bytes.split_last_chunk().ok_or(Damage::Changed)?;
        if *check != checksum(self.head, packed) {
            return Err(Damage::Changed);
        }
        let json = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_UNPACKED_BYTES).map_err(|error| {
            if error.status == miniz_oxide::inflate::TINFLStatus::HasMoreOutput {
                Damage::TooLarge
            } else {
                Damage::Changed
            }
        })?;
        serde_json::from_slice(&json).map_err(|_| Damage::Changed)
    }
}
