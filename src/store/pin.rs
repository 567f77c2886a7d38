//! The PIN of the teacher's side. It keeps pupils out of the window, and not out of the files.
//!
//! It has a file of its own, which no backup takes, so that deleting it loses nothing else.

use std::fs::{self, File};
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::{Folder, Problem, ProblemKind, is_absent, write_whole};
use crate::changes::fingerprint;
use crate::expr::characters::plain_text;

/// What the file holds: a salt, and a fingerprint of it and the digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin(String);

impl Pin {
    pub const DIGITS: RangeInclusive<usize> = 4..=8;

    /// `None` unless the text is a fitting number of digits.
    pub fn new(typed: &str) -> Option<Self> {
        Self::salted(&format!("{:016x}", rand::random::<u64>()), typed)
    }

    fn salted(salt: &str, typed: &str) -> Option<Self> {
        let digits = plain_text(typed.trim());
        let is_a_pin = Self::DIGITS.contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_a_pin.then(|| Self(format!("{salt} {:016x}", fingerprint(&(salt, digits)))))
    }

    pub fn matches(&self, typed: &str) -> bool {
        self.0.split_once(' ').and_then(|(salt, _)| Self::salted(salt, typed)).as_ref() == Some(self)
    }

    pub fn path(folder: &Path) -> PathBuf {
        folder.join("teacher.pin")
    }

    /// A file that cannot be read gives a PIN that nothing matches.
    pub fn read(folder: &Path) -> Option<Self> {
        let mut text = String::new();
        match File::open(Self::path(folder)).and_then(|file| file.take(256).read_to_string(&mut text)) {
            Err(error) if is_absent(&error) => None,
            _ => Some(Self(text.trim().to_owned())),
        }
    }
}

impl Folder {
    pub fn set_pin(&self, pin: Option<Pin>) -> Result<(), Problem> {
        self.home.prepare(self.home.path())?;
        let path = Pin::path(self.home.path());
        let written = match pin {
            Some(Pin(text)) => write_whole(&path, |file| writeln!(file, "{text}")),
            None => fs::remove_file(&path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) }),
        };
        written.map_err(|error| ProblemKind::CannotWrite(error.into()).at(self.home.path()))
    }
}
