//! Terms and school years, as Thai schools have them. This is a stored format: see `docs/storage.md`.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SchoolTerm {
    /// May to October.
    First = 1,
    /// November to April.
    Second = 2,
}

/// A term, or a whole school year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Period {
    /// The year in whose May it begins.
    pub year: i16,
    pub term: Option<SchoolTerm>,
}

impl Period {
    pub fn term_of(day: Date) -> Self {
        let term = if (5..=10).contains(&day.month()) { SchoolTerm::First } else { SchoolTerm::Second };
        Self { year: day.year() - i16::from(day.month() < 5), term: Some(term) }
    }

    pub fn whole_year(self) -> Self {
        Self { term: None, ..self }
    }

    pub fn contains(self, day: Date) -> bool {
        let term = Self::term_of(day);
        self == term || self == term.whole_year()
    }
}
