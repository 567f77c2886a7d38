//! A short code that stands for a whole set of questions. `docs/storage.md` gives its layout.
//!
//! A code is printed on paper and typed in years later, so what it stands for never changes. A better generator
//! takes a new version number and a file of its own.

mod first_version;
mod second_version;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{DigitCount, Targets};
use crate::coach::LessonId;
use crate::course::Lesson;
use crate::expr::characters::plain;
use crate::games::Level;
use crate::rules::Question;
use crate::solver::Band;

/// Crockford's base 32, which has no letters that pass for digits.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;
/// Every code is a multiple of this prime, so one wrong character or two swapped ones never make another code.
const CHECK: u64 = 1_021;
const CHECK_BITS: u32 = 10;

/// With this in its first two bits a code starts with a letter, which no question does.
const FIRST_VERSION: u64 = 2;
/// The first three bits. The last pattern, 111, is left for later versions.
const SECOND_VERSION: u64 = 6;
const BANDS: [Band; 3] = [Band::Easy, Band::Medium, Band::Hard];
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
    pub selection: Selection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    AtRandom,
    ByBand(Band),
    /// The lesson decides the digits and the targets.
    ByLesson(LessonId),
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

    pub fn of_lesson(lesson: &Lesson, count: u16) -> Self {
        Self::from_shelf(lesson.level(), lesson.number, count)
    }

    fn from_shelf(level: Level, lesson: LessonId, count: u16) -> Self {
        Self {
            level,
            digits: DigitCount::Four,
            targets: Targets::Contest,
            count,
            selection: Selection::ByLesson(lesson),
        }
    }

    fn seed_bits(self) -> u32 {
        if self.selection == Selection::AtRandom { 26 } else { 16 }
    }
}

/// Cuts a number into fields of these widths, the lowest first.
fn fields<const N: usize>(mut number: u64, widths: [u32; N]) -> [usize; N] {
    widths.map(|bits| {
        let field = number % (1 << bits);
        number >>= bits;
        field as usize
    })
}

impl SetCode {
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let count = recipe.count.clamp(*Recipe::COUNT.start(), *Recipe::COUNT.end());
        Self { recipe: Recipe { count, ..recipe }, seed: seed % (1 << recipe.seed_bits()) }
    }

    /// Whether a text is meant as a code and not as a question.
    pub fn is_meant(text: &str) -> bool {
        text.trim_start().chars().next().is_some_and(|first| plain(first).is_ascii_alphabetic())
    }

    pub fn recipe(self) -> Recipe {
        self.recipe
    }

    pub fn lesson(self) -> Option<&'static Lesson> {
        if let Selection::ByLesson(number) = self.recipe.selection { Lesson::numbered(number) } else { None }
    }

    pub fn questions(self) -> Box<dyn Iterator<Item = Question>> {
        match self.recipe.selection {
            Selection::AtRandom => Box::new(first_version::questions(self.recipe, self.number())),
            _ => Box::new(self.banked().take(self.recipe.count.into())),
        }
    }

    /// One more question like those of a set from the bank.
    pub fn example(self) -> Option<Question> {
        self.banked().nth(self.recipe.count.into())
    }

    fn banked(self) -> impl Iterator<Item = Question> {
        let newest = self.lesson().map_or(crate::games::Operator::Sum, Lesson::newest_operator);
        second_version::questions(self.recipe, self.number()).map(move |question| question.up_to(newest))
    }

    fn number(self) -> u64 {
        fn index<T: PartialEq>(all: &[T], one: T) -> u64 {
            all.iter().take_while(|other| **other != one).count() as u64
        }
        let Recipe { level, digits, targets, count, selection } = self.recipe;
        let level = index(&LEVELS, level);
        let draw = index(&DIGITS, digits) << 1 | index(&TARGETS, targets);
        let head = match selection {
            Selection::AtRandom => [(FIRST_VERSION, 2), (level, 2), (draw, 3), (0, 0)],
            Selection::ByBand(band) => [(SECOND_VERSION, 3), (level, 2), (index(&BANDS, band), 9), (draw, 3)],
            Selection::ByLesson(lesson) => [(SECOND_VERSION, 3), (level, 2), (1, 1), (lesson.0.into(), 11)],
        };
        let tail = [(count.into(), 7), (self.seed, self.recipe.seed_bits()), (0, CHECK_BITS)];
        head.into_iter()
            .chain(tail)
            .fold(0, |number: u64, (field, bits)| number << bits | field)
            .next_multiple_of(CHECK)
    }

    fn from_number(number: u64) -> Option<Self> {
        let drawn = |level: usize, draw: usize, count: usize, selection| {
            let level = *LEVELS.get(level)?;
            let digits = *DIGITS.get(draw % 8 / 2)?;
            let targets = TARGETS[draw % 2];
            Some(Recipe { level, digits, targets, count: count as u16, selection })
        };
        let (recipe, seed) = match fields(number, [CHECK_BITS, 16, 7, 11, 1, 2, 3]) {
            [_, seed, count, lesson, 1, level, version] if version as u64 == SECOND_VERSION => {
                (Recipe::from_shelf(*LEVELS.get(level)?, LessonId(lesson as u16), count as u16), seed)
            }
            [_, seed, count, draw, _, level, version] if version as u64 == SECOND_VERSION => {
                (drawn(level, draw, count, Selection::ByBand(*BANDS.get(draw / 8)?))?, seed)
            }
            _ => {
                let [_, seed, count, draw, level] = fields(number, [CHECK_BITS, 26, 7, 3, 2]);
                (drawn(level, draw, count, Selection::AtRandom)?, seed)
            }
        };
        let code = Self::new(recipe, seed as u64);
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
            Some(number) if number % CHECK == 0 && number >> (5 * LENGTH - 3) > SECOND_VERSION => Err(CodeError::Newer),
            number => match number.and_then(Self::from_number).ok_or(CodeError::Mistyped)? {
                code if code.recipe.selection != Selection::AtRandom && code.example().is_none() => {
                    Err(CodeError::Newer)
                }
                code => Ok(code),
            },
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
