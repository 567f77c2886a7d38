//! The name of a class that has a year, such as ป.4/1, in all the ways that schools write it.

use std::fmt;
use std::ops::Range;

use crate::classroom::entrant::is_thai_mark;
use crate::expr::characters::plain;

/// In the order of a child's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Schooling {
    Kindergarten,
    Primary,
    Secondary,
    Vocational,
    HigherVocational,
    /// Counted from 1 to 12.
    Grade,
    /// As in 4/1.
    Unnamed,
}

/// In lower case. The first is the usual spelling.
const SPELLINGS: [(Schooling, &[&str]); 6] = [
    (Schooling::Kindergarten, &["อ", "อบ", "อนุบาล", "k", "kg", "kindergarten", "anuban"]),
    (Schooling::Primary, &["ป", "ประถม", "ประถมศึกษา", "p", "primary", "prathom", "pratom", "prathomsuksa"]),
    (Schooling::Secondary, &["ม", "มัธยม", "มัธยมศึกษา", "m", "secondary", "mathayom", "matthayom", "mathayomsuksa"]),
    (Schooling::Vocational, &["ปวช"]),
    (Schooling::HigherVocational, &["ปวส"]),
    (Schooling::Grade, &["g", "gr", "grade", "year", "เกรด"]),
];
/// Words that lead up to a class, and that Thai joins to it without a space.
const LEADING_WORDS: [&str; 9] = ["ชั้นเรียน", "ห้องเรียน", "ระดับชั้น", "ชั้น", "ห้อง", "ระดับ", "นักเรียน", "รายชื่อ", "class"];
const ROOM_MARKS: [&str; 11] = ["/", "ห้องที่", "ห้อง", "ทับ", "room", "-", ".", "_", "\\", "(", ""];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct YearClass {
    schooling: Schooling,
    year: u32,
    /// Empty where the whole year is one class.
    room: String,
}

/// A class within a longer text. The places count characters.
struct Found {
    class: YearClass,
    place: Range<usize>,
    year_place: Range<usize>,
}

/// Reads the plain characters of a text from left to right.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a [char],
    at: usize,
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_thai_mark(character)
}

fn plain_characters(text: &str) -> Vec<char> {
    text.chars().map(plain).collect()
}

impl Cursor<'_> {
    fn next_is(self, test: impl Fn(char) -> bool) -> bool {
        self.text.get(self.at).is_some_and(|next| test(*next))
    }

    fn take(&mut self, word: &str) -> bool {
        let length = word.chars().count();
        let is_there = self.text[self.at..].iter().copied().take(length).eq(word.chars());
        if is_there {
            self.at += length;
        }
        is_there
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> String {
        let start = self.at;
        while self.next_is(&test) {
            self.at += 1;
        }
        self.text[start..self.at].iter().collect()
    }

    fn skip(&mut self, signs: &str) {
        while self.next_is(|next| signs.contains(next)) {
            self.at += 1;
        }
    }

    fn small_number(&mut self) -> Option<u32> {
        let digits = self.take_while(|next| next.is_ascii_digit());
        if digits.len() > 2 { None } else { digits.parse().ok() }
    }

    fn follows_leading_word(self) -> bool {
        let before: String = self.text[self.at.saturating_sub(12)..self.at].iter().collect();
        LEADING_WORDS.iter().any(|word| before.trim_end_matches([' ', ':']).ends_with(word))
    }

    /// A number after any mark, or one or two letters after a stroke, as in ม.1/EP.
    fn room(&mut self) -> Option<String> {
        for mark in ROOM_MARKS {
            let mut ahead = *self;
            ahead.skip(" ");
            if !ahead.take(mark) {
                continue;
            }
            ahead.skip(" ");
            let room = if ahead.next_is(|next| next.is_ascii_digit()) {
                ahead.small_number().map(|number| number.to_string())
            } else {
                let letters = ahead.take_while(is_letter).to_uppercase();
                (["/", "ห้อง"].contains(&mark) && (1..=2).contains(&letters.chars().count())).then_some(letters)
            };
            if mark == "(" && !ahead.take(")") {
                continue;
            }
            // A bare number is a room only at the very end: ป.4 35 คน has none.
            if room.is_some() && (!mark.is_empty() || ahead.at == self.text.len()) {
                *self = ahead;
                return room;
            }
        }
        None
    }

    fn class(mut self, schooling: Schooling, spelling: &str) -> Option<Found> {
        let start = self.at;
        if !self.take(spelling) {
            return None;
        }
        if !spelling.is_empty() {
            for filler in ["ตอนต้น", "ตอนปลาย", "ชั้น", "ปี", "ที่"] {
                self.skip(". ");
                self.take(filler);
            }
            self.skip(". ");
        }
        let year_start = self.at;
        let year = self.small_number()?;
        let year_place = year_start..self.at;
        let room = self.room().unwrap_or_default();
        let class = YearClass { schooling, year, room };
        (1..=schooling.last_year()).contains(&year).then_some(Found { class, place: start..self.at, year_place })
    }

    /// The class whose name starts here.
    fn named_class(self) -> Option<Found> {
        let mut spellings = SPELLINGS.iter().flat_map(|(schooling, all)| all.iter().map(|one| (*schooling, *one)));
        spellings.find_map(|(schooling, spelling)| self.class(schooling, spelling))
    }
}

impl Schooling {
    fn last_year(self) -> u32 {
        match self {
            Self::HigherVocational => 2,
            Self::Kindergarten | Self::Vocational => 3,
            Self::Primary | Self::Secondary => 6,
            Self::Grade | Self::Unnamed => 12,
        }
    }
}

/// The class that is the whole text.
fn whole(text: &[char]) -> Option<Found> {
    let mut cursor = Cursor { text, at: 0 };
    let leading = LEADING_WORDS.into_iter().find(|word| cursor.take(word));
    cursor.skip(" :");
    let found = cursor.named_class().or_else(|| cursor.class(Schooling::Unnamed, ""))?;
    // ห้อง 6 is the sixth room of some year.
    let is_room = leading.is_some_and(|word| word != "ชั้น") && !found.class.is_named() && !found.class.has_room();
    (matches!(text[found.place.end..], [] | ['.']) && !is_room).then_some(found)
}

/// The class that a longer text names. It names none if it names several.
fn within(text: &[char]) -> Option<Found> {
    let mut all: Vec<Found> = Vec::new();
    for at in 0..text.len() {
        let cursor = Cursor { text, at };
        // The ม of ทีม 1 is no class.
        let starts_word = at == 0 || !(is_letter(text[at - 1]) || text[at - 1].is_ascii_digit());
        let is_led = cursor.follows_leading_word();
        let is_taken = all.last().is_some_and(|last| at < last.place.end);
        if is_taken || !(starts_word || is_led) {
            continue;
        }
        let Some(found) = cursor.named_class().or_else(|| cursor.class(Schooling::Unnamed, "")) else { continue };
        let after: String = text[found.place.end..].iter().take(8).collect();
        // In an address, ม.5 is a village.
        let is_village = ["ต.", "ตำบล"].iter().any(|word| after.trim_start().starts_with(word));
        let has_dash = text[found.place.clone()].contains(&'-');
        let is_range = has_dash && matches!((found.class.year, &*found.class.room), (1, "3" | "6") | (4, "6"));
        if is_range {
            return None;
        }
        if !is_village && (found.class.is_named() || is_led && found.class.has_room()) {
            all.push(found);
        }
    }
    let fullest = all.iter().position(|found| found.class.has_room()).unwrap_or(0);
    let is_one_class = all.iter().all(|found| found.class.covers(&all[fullest].class));
    if is_one_class { all.into_iter().nth(fullest) } else { None }
}

impl YearClass {
    /// The class that is the whole of a text.
    pub fn parse(text: &str) -> Option<Self> {
        whole(&plain_characters(text)).map(|found| found.class)
    }

    /// The class that a text is or names, as a title does.
    pub fn find(text: &str) -> Option<Self> {
        let text = plain_characters(text);
        whole(&text).or_else(|| within(&text)).map(|found| found.class)
    }

    /// The class that a text is or names, in its usual spelling. One in Latin letters stays as the school wrote it.
    pub fn name_in(text: &str) -> Option<String> {
        let characters = plain_characters(text);
        let Found { class, place, year_place } = whole(&characters).or_else(|| within(&characters))?;
        if class.schooling != Schooling::Grade && !characters[place.start].is_ascii_alphabetic() {
            return Some(class.to_string());
        }
        let letters: String = text.chars().take(year_place.start).skip(place.start).collect();
        Some(format!("{letters}{}", Self { schooling: Schooling::Unnamed, ..class }))
    }

    /// Whether it says which part of school it is in, as ป.4/1 does and 4/1 does not.
    pub fn is_named(&self) -> bool {
        self.schooling != Schooling::Unnamed
    }

    pub fn has_room(&self) -> bool {
        !self.room.is_empty()
    }

    /// Whether `other` is this class, perhaps named more fully: both ป.4 and 4/1 cover ป.4/1.
    pub fn covers(&self, other: &Self) -> bool {
        self.year == other.year
            && (!self.is_named() || self.schooling == other.schooling)
            && (!self.has_room() || self.room == other.room)
    }

    /// Younger pupils come first.
    pub(super) fn age(&self) -> impl Ord + use<> {
        (self.schooling, self.year)
    }

    /// `None` after the last year of a school.
    fn next(&self) -> Option<Self> {
        let (schooling, year) = match (self.schooling, self.year) {
            (Schooling::Kindergarten, 3) => (Schooling::Primary, 1),
            (Schooling::Unnamed, 6) => return None,
            (schooling, year) if year == schooling.last_year() => return None,
            (schooling, year) => (schooling, year + 1),
        };
        Some(Self { schooling, year, room: self.room.clone() })
    }
}

impl fmt::Display for YearClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((_, spellings)) = SPELLINGS.iter().find(|(schooling, _)| *schooling == self.schooling) {
            write!(f, "{}.", spellings[0].to_uppercase())?;
        }
        write!(f, "{}", self.year)?;
        if self.has_room() { write!(f, "/{}", self.room) } else { Ok(()) }
    }
}

/// The name that a class has a year later, or `None` if its pupils leave. A name without a year stays.
pub fn a_year_on(name: &str) -> Option<String> {
    let characters = plain_characters(name);
    let Some(Found { class, place, year_place }) = whole(&characters).or_else(|| within(&characters)) else {
        return Some(name.to_owned());
    };
    let next = class.next()?;
    let written: Vec<char> = name.chars().collect();
    let text = |range: Range<usize>| String::from_iter(&written[range]);
    let is_latin = characters[place.start].is_ascii_alphabetic();
    let own = if !is_latin && class.schooling != Schooling::Grade {
        next.to_string()
    } else if next.schooling == class.schooling {
        format!("{}{}{}", text(place.start..year_place.start), next.year, text(year_place.end..place.end))
    } else {
        format!("P{}{}", next.year, text(year_place.end..place.end))
    };
    Some(next_school_year(&text(0..place.start)) + &own + &next_school_year(&text(place.end..written.len())))
}

/// 2569 becomes 2570, unless it is the year in which the pupils entered (รุ่น).
fn next_school_year(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mut next = String::new();
    for run in characters.chunk_by(|a, b| a.is_numeric() == b.is_numeric()) {
        match String::from_iter(run.iter().copied().map(plain)).parse::<u32>() {
            Ok(year @ (2000..2100 | 2550..2650)) if !text.contains("รุ่น") => next += &(year + 1).to_string(),
            _ => next.extend(run),
        }
    }
    next
}

/// What all the spellings of one class share.
pub fn class_key(name: &str) -> String {
    match YearClass::parse(name) {
        Some(class) => class.to_string(),
        None => name.chars().map(plain).filter(|character| *character != ' ').collect(),
    }
}
