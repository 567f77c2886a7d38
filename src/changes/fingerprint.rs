//! A number that stands for a value, the same on every computer. Stored changes name such numbers, so it must never change.

use serde::Serialize;

/// FNV-1a.
pub fn fingerprint_of_bytes(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3))
}

/// That of the value as JSON.
pub fn fingerprint(value: &impl Serialize) -> u64 {
    fingerprint_of_bytes(&serde_json::to_vec(value).unwrap_or_default())
}

pub fn short_fingerprint(value: &impl Serialize) -> u32 {
    let whole = fingerprint(value);
    (whole >> 32) as u32 ^ whole as u32
}
