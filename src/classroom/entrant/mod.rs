//! A pupil or a team in a contest.

mod spelling;
mod title;

use std::cmp::Ordering;
use std::sync::LazyLock;

use icu_collator::options::{AlternateHandling, CollatorOptions};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use serde::{Deserialize, Serialize};

use super::{PupilId, SchoolEvent};
pub(super) use spelling::is_thai_mark;
pub use spelling::{join_sara_am, split_sara_am, tidy_name};
pub use title::NameTitle;
pub(super) use title::without_title;

pub const MAX_ENTRANTS: usize = 500;
pub const MAX_NAME_LENGTH: usize = 100;

/// The number on an entrant's answer sheet, which tells two of one name apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntrantId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entrant {
    pub name: String,
    /// May be empty.
    pub school: String,
    pub coach: String,
    /// Where the entrant is a pupil of a class.
    pub pupil: Option<PupilId>,
}

/// An entrant with what else a class list says of them. A text that it lacks is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub number: Option<EntrantId>,
    pub entrant: Entrant,
    /// The school's own id for the pupil (เลขประจำตัว).
    pub code: String,
    pub class: String,
    pub event: Option<SchoolEvent>,
}

impl From<Entrant> for Listed {
    fn from(entrant: Entrant) -> Self {
        Self { entrant, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Missing,
    TooLong,
    /// It holds what a wrong encoding leaves behind.
    Garbled,
}

impl Entrant {
    pub fn new(name: &str, school: &str) -> Result<Self, NameError> {
        let [name, school] = [name, school].map(tidy_name);
        for text in [&name, &school] {
            if text.chars().nth(MAX_NAME_LENGTH).is_some() {
                return Err(NameError::TooLong);
            }
            if is_garbled(text) {
                return Err(NameError::Garbled);
            }
        }
        if name.is_empty() { Err(NameError::Missing) } else { Ok(Self { name, school, ..Self::default() }) }
    }

    /// The name and school. A title is left off, since lists spell it in several ways and it changes with age.
    pub fn identity(&self) -> (&str, &str) {
        (without_title(&self.name), &self.school)
    }
}

/// The order of a Thai dictionary, in which แก้ว comes under ก. Titles do not count, and 2 comes before 10.
pub fn name_order(first: &str, second: &str) -> Ordering {
    static COLLATOR: LazyLock<CollatorBorrowed> = LazyLock::new(|| {
        let mut preferences = CollatorPreferences::from(icu_locale_core::locale!("th"));
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        let mut options = CollatorOptions::default();
        // A space must count, so that the given name decides before the family name does.
        options.alternate_handling = Some(AlternateHandling::NonIgnorable);
        CollatorBorrowed::try_new(preferences, options).expect("the data for Thai is compiled in")
    });
    COLLATOR.compare(without_title(first), without_title(second))
}

fn is_garbled(text: &str) -> bool {
    // Windows-874 shows each Thai letter of UTF-8 as เธ or เน and one character more. เนยเนย could be a name.
    let letters: Vec<char> = text.chars().collect();
    let is_misread = |run: &[char]| matches!(run, ['เ', 'ธ', _, 'เ', 'ธ' | 'น'] | ['เ', 'น', _, 'เ', 'ธ']);
    text.contains("??")
        || letters.iter().any(|c| c.is_control() || *c == char::REPLACEMENT_CHARACTER)
        || letters.windows(5).any(is_misread)
}
