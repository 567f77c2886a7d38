//! What a row of a list or a stored pupil says of a child, in a form that can be compared.

use super::year_class::{YearClass, class_key};
use crate::classroom::entrant::{is_thai_mark, without_title};
use crate::classroom::{Listed, NameTitle, Pupil, tidy_name};
use crate::expr::characters::plain_text;

/// A text that is not known is empty.
pub struct Person {
    /// Without a title, spaces or capitals.
    pub name: String,
    /// The length in bytes of the given name, with which `name` starts.
    given_length: usize,
    pub title: Option<NameTitle>,
    pub code: String,
    /// How many characters the id is written with.
    code_length: usize,
    pub school: String,
    /// Empty for a pupil who has left.
    pub class: String,
    /// The class that the name of the class holds, as "2569 ป.2/1" holds ป.2/1.
    pub year_class: Option<YearClass>,
    /// Whether the name of the class holds nothing else.
    is_year_class: bool,
    /// Whether the list itself names the class.
    pub has_own_class: bool,
    pub number: Option<u32>,
}

/// 00412 and 412 are one id, and so are ST-001 and st1. Lists have a dash, a zero or a word where they know none.
pub fn code_key(code: &str) -> String {
    if !code.contains(|sign: char| sign.is_numeric() && !matches!(sign, '0' | '๐')) {
        return String::new();
    }
    let signs: Vec<char> = plain_text(code).chars().filter(|sign| sign.is_alphanumeric()).collect();
    let runs = signs.chunk_by(|a, b| a.is_numeric() == b.is_numeric());
    runs.flat_map(|run| run.iter().skip_while(|sign| **sign == '0')).collect()
}

fn school_key(school: &str) -> String {
    let mut key = tidy_name(school).to_lowercase();
    for word in ["โรงเรียน", "ร.ร.", "รร.", "school", " "] {
        key = key.replace(word, "");
    }
    key
}

fn agree(one: &str, other: &str) -> bool {
    one == other || one.is_empty() || other.is_empty()
}

/// Whether one letter at most was added, left out or changed, or two were swapped.
fn are_a_slip_apart(one: &str, other: &str) -> bool {
    let start: usize = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let one = &one[start..];
    let other = &other[start..];
    let endings = one.chars().rev().zip(other.chars().rev());
    let end: usize = endings.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let one = &one[..one.len() - end];
    let other = &other[..other.len() - end];
    let has_at_most = |count| one.chars().nth(count).is_none() && other.chars().nth(count).is_none();
    has_at_most(1) || has_at_most(2) && one.chars().eq(other.chars().rev())
}

fn differ_only_in_marks(one: &str, other: &str) -> bool {
    let is_letter = |character: &char| !is_thai_mark(*character);
    one.chars().filter(is_letter).eq(other.chars().filter(is_letter))
}

impl Person {
    fn new(name: &str, code: &str, school: &str, class: &str, number: Option<u32>) -> Self {
        // Names that were stored long ago may not be tidy.
        let name = tidy_name(name).to_lowercase().replace('’', "'");
        let bare = without_title(&name);
        Self {
            name: bare.replace(' ', ""),
            given_length: bare.find(' ').unwrap_or(bare.len()),
            title: NameTitle::of(&name),
            code: code_key(code),
            code_length: code.chars().count(),
            school: school_key(school),
            class: class_key(class),
            year_class: YearClass::find(class),
            is_year_class: YearClass::parse(class).is_some(),
            has_own_class: true,
            number,
        }
    }

    pub fn of_pupil(pupil: &Pupil) -> Self {
        Self::new(&pupil.name, &pupil.code, &pupil.school, pupil.class.as_deref().unwrap_or_default(), pupil.number)
    }

    /// `class` serves where the row names none.
    pub fn of_row(row: &Listed, class: &str) -> Self {
        let has_own_class = !row.class.is_empty();
        let class = if has_own_class { &row.class } else { class };
        let number = row.number.map(|number| number.0);
        Self { has_own_class, ..Self::new(&row.entrant.name, &row.code, &row.entrant.school, class, number) }
    }

    fn given_name(&self) -> &str {
        &self.name[..self.given_length]
    }

    fn family_name(&self) -> &str {
        &self.name[self.given_length..]
    }

    pub fn has_full_name(&self) -> bool {
        self.family_name().chars().nth(1).is_some()
    }

    /// Lists often number each class from 1 and call that an id. It then means nothing outside the class.
    pub fn has_school_wide_code(&self) -> bool {
        !self.code.is_empty() && self.code_length > 2
    }

    pub fn has_code_of(&self, other: &Self) -> bool {
        !self.code.is_empty() && self.code == other.code
    }

    pub fn code_agrees(&self, other: &Self) -> bool {
        agree(&self.code, &other.code)
    }

    pub fn school_agrees(&self, other: &Self) -> bool {
        agree(&self.school, &other.school)
    }

    pub fn sex_agrees(&self, other: &Self) -> bool {
        match (self.title, other.title) {
            (Some(one), Some(other)) => one.is_male() == other.is_male(),
            _ => true,
        }
    }

    pub fn has_number_of(&self, other: &Self) -> bool {
        self.number.is_some() && self.number == other.number
    }

    /// Whether this row names the pupil's class, perhaps less fully.
    pub fn is_in_class_of(&self, pupil: &Self) -> bool {
        match (&self.year_class, &pupil.year_class) {
            (Some(own), Some(theirs)) if self.is_year_class => own.covers(theirs),
            _ => self.class == pupil.class,
        }
    }

    /// Whether this row is from the list of a team or a club, which is no reason to take the pupil out of their class.
    pub fn is_in_group_with(&self, pupil: &Self) -> bool {
        let is_group = !self.has_own_class || pupil.year_class.is_some() && self.year_class.is_none();
        is_group && !self.is_year_class && !pupil.class.is_empty() && self.class != pupil.class
    }

    /// Whether the names differ so little that, with the same id, class and number, they must be one child's.
    /// Twins often have given names that differ in one letter, so a given name may differ only in its marks.
    pub fn is_respelling_of(&self, other: &Self) -> bool {
        let family = self.family_name();
        let other_family = other.family_name();
        let is_family_alike = family.chars().nth(3).is_some() && are_a_slip_apart(family, other_family);
        differ_only_in_marks(&self.name, &other.name) && self.has_full_name()
            || self.given_name() == other.given_name() && is_family_alike
    }

    /// Whether two different names in one class are alike enough to ask about.
    pub fn resembles(&self, other: &Self) -> bool {
        let is_long = self.name.chars().nth(3).is_some() && self.has_full_name() == other.has_full_name();
        let may_have_new_family = self.has_number_of(other) || !self.has_full_name() || !other.has_full_name();
        self.given_name() == other.given_name() && may_have_new_family
            || differ_only_in_marks(&self.name, &other.name)
            || is_long && are_a_slip_apart(&self.name, &other.name)
            || self.has_full_name() && self.family_name() == other.family_name() && self.has_number_of(other)
    }
}
