//! A short code that stands for a whole set of questions. `docs/classroom.md` gives its layout.
//!
//! A code is printed on paper and typed in years later, so what it stands for never changes. A better generator
//! takes a new version number and a file of its own.

mod first_version;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{DigitCount, Targets};
use crate::expr::characters::plain;
use crate::games::Level;
use crate::rules::Question;

/// Crockford's base 32, which has no letters that pass for digits.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;
/// Every code is a multiple of this prime, so one wrong character or two swapped ones never make another code.
const CHECK: u64 = 1_021;
const CHECK_BITS: u32 = 10;
const SEED_BITS: u32 = 26;
/// With this in its first two bits a code starts with a letter, which no question does.
const FIRST_VERSION: u64 = 2;
const LEVELS: [Level; 3] = [Level::One, Level::Two, Level::Three];
const DIGITS: [DigitCount; 3] = [DigitCount::Four, DigitCount::Five, DigitCount::Mixed];
const TARGETS: [Targets; 2] = [Targets::Contest, Targets::Solvable];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub level: Level,
    /// Mixed is three fifths of four digits and then five, as in a contest.
    pub digits: DigitCount,
    pub targets: Targets,
    pub count: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SetCode {
    recipe: Recipe,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a set code has ten characters, not {0}")]
    Length(usize),
    #[error("the set code is mistyped")]
    Mistyped,
    #[error("the set code is from a newer release")]
    Newer,
}

impl Recipe {
    pub const COUNT: RangeInclusive<u16> = 1..=100;
}

impl SetCode {
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let count = recipe.count.clamp(*Recipe::COUNT.start(), *Recipe::COUNT.end());
        Self { recipe: Recipe { count, ..recipe }, seed: seed % (1 << SEED_BITS) }
    }

    /// Whether a text is meant as a code and not as a question.
    pub fn is_meant(text: &str) -> bool {
        text.trim_start().chars().next().is_some_and(|first| plain(first).is_ascii_alphabetic())
    }

    pub fn recipe(self) -> Recipe {
        self.recipe
    }

    pub fn questions(self) -> impl Iterator<Item = Question> {
        first_version::questions(self.recipe, self.number())
    }

    fn number(self) -> u64 {
        fn index<T: PartialEq>(all: &[T], one: T) -> u64 {
            all.iter().take_while(|other| **other != one).count() as u64
        }
        let Recipe { level, digits, targets, count } = self.recipe;
        let fields = [
            (index(&LEVELS, level), 2),
            (index(&DIGITS, digits), 2),
            (index(&TARGETS, targets), 1),
            (count.into(), 7),
            (self.seed, SEED_BITS),
            (0, CHECK_BITS),
        ];
        fields.into_iter().fold(FIRST_VERSION, |number, (field, bits)| number << bits | field).next_multiple_of(CHECK)
    }

    fn from_number(number: u64) -> Option<Self> {
        let mut rest = number >> CHECK_BITS;
        let [seed, count, targets, digits, level] = [SEED_BITS, 7, 1, 2, 2].map(|bits| {
            let field = rest % (1 << bits);
            rest >>= bits;
            field as usize
        });
        let (level, digits, targets) = (*LEVELS.get(level)?, *DIGITS.get(digits)?, *TARGETS.get(targets)?);
        let code = Self::new(Recipe { level, digits, targets, count: count as u16 }, seed as u64);
        (code.number() == number).then_some(code)
    }
}

impl FromStr for SetCode {
    type Err = CodeError;

    /// Takes any letter case, spacing and dashes, and O, I and L for the digits that they look like.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let characters = text.chars().map(plain).filter(|c| !" \n-".contains(*c));
        if characters.clone().count() != LENGTH {
            return Err(CodeError::Length(characters.count()));
        }
        let value = |character: char| match character {
            'o' => Some(0),
            'i' | 'l' => Some(1),
            other => ALPHABET.find(other.to_ascii_uppercase()),
        };
        match characters.map(value).try_fold(0, |number: u64, value| Some(number << 5 | value? as u64)) {
            Some(number) if number % CHECK == 0 && number >> (5 * LENGTH - 2) > FIRST_VERSION => Err(CodeError::Newer),
            number => number.and_then(Self::from_number).ok_or(CodeError::Mistyped),
        }
    }
}

impl fmt::Display for SetCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let character = |place: usize| ALPHABET.chars().nth((self.number() >> (5 * place)) as usize % 32);
        let text: String = (0..LENGTH).rev().filter_map(character).collect();
        let (first, second) = text.split_at(LENGTH / 2);
        write!(f, "{first}-{second}")
    }
}

impl TryFrom<String> for SetCode {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<SetCode> for String {
    fn from(code: SetCode) -> Self {
        code.to_string()
    }
}
