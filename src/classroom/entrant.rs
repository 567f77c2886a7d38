//! A pupil or a team in a contest. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::PupilId;

pub const MAX_ENTRANTS: usize = 500;
pub const MAX_NAME_LENGTH: usize = 100;
pub const THAI_TITLES: [&str; 9] = ["เด็กชาย", "เด็กหญิง", "นาย", "นางสาว", "ด.ช.", "ด.ญ.", "น.ส.", "ดช.", "ดญ."];

/// The number on an entrant's answer sheet, which tells two of one name apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntrantId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// May be empty.
    pub school: String,
    #[serde(default)]
    pub coach: String,
    /// Where the entrant is a pupil of a class.
    #[serde(default)]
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

pub(super) fn without_title(name: &str) -> &str {
    THAI_TITLES.iter().find_map(|title| name.strip_prefix(title)).unwrap_or(name).trim_start()
}

fn is_garbled(text: &str) -> bool {
    // Windows-874 shows each Thai letter of UTF-8 as เธ or เน and one character more. เนยเนย could be a name.
    let letters: Vec<char> = text.chars().collect();
    let is_misread = |run: &[char]| matches!(run, ['เ', 'ธ', _, 'เ', 'ธ' | 'น'] | ['เ', 'น', _, 'เ', 'ธ']);
    text.contains("??")
        || letters.iter().any(|c| c.is_control() || *c == char::REPLACEMENT_CHARACTER)
        || letters.windows(5).any(is_misread)
}

/// One spelling for texts that look the same: single spaces, nothing invisible, ordinary marks, and ำ as one character.
pub fn tidy_name(text: &str) -> String {
    let visible = text.replace(['\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'], "");
    let visible: String = visible.chars().map(ordinary_thai).collect();
    join_sara_am(&visible.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Old PDFs hold the shifted forms of Thai marks, and of ฐ and ญ, as private characters from U+F700 on.
fn ordinary_thai(character: char) -> char {
    const ORDINARY: &str = "\u{e10}\u{e34}\u{e35}\u{e36}\u{e37}\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}\u{e48}\u{e49}\u{e4a}\u{e4b}\
\u{e4c}\u{e0d}\u{e31}\u{e4d}\u{e47}\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}\u{e38}\u{e39}\u{e3a}";
    u32::from(character).checked_sub(0xf700).and_then(|place| ORDINARY.chars().nth(place as usize)).unwrap_or(character)
}

/// Each way to write ำ with a tone mark or none: as one character, and as its ring and its stroke.
fn sara_am_spellings() -> [[String; 2]; 5] {
    ["\u{e48}", "\u{e49}", "\u{e4a}", "\u{e4b}", ""].map(|tone| [format!("{tone}ำ"), format!("\u{e4d}{tone}\u{e32}")])
}

pub fn join_sara_am(text: &str) -> String {
    sara_am_spellings().iter().fold(text.to_owned(), |text, [joined, split]| text.replace(split, joined))
}

pub fn split_sara_am(text: &str) -> String {
    sara_am_spellings().iter().fold(text.to_owned(), |text, [joined, split]| text.replace(joined, split))
}
