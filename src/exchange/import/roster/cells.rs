//! What a cell of a class list looks like.

use crate::classroom::classes::YearClass;
use crate::classroom::{EntrantId, NameTitle};
use crate::exchange::import::is_number;
use crate::expr::characters::plain_text;

/// A longer number is a pupil's id, not a place in the class.
const MAX_CLASS_NUMBER: u32 = 999;
const SEXES: &str = "ชาย หญิง ช ญ เพศชาย เพศหญิง m f male female boy girl b g";
const MONTHS: [&str; 12] = [
    "jan ม.ค.",
    "feb ก.พ.",
    "mar มี.ค.",
    "apr เม.ย.",
    "may พ.ค.",
    "jun มิ.ย.",
    "jul ก.ค.",
    "aug ส.ค.",
    "sep ก.ย.",
    "oct ต.ค.",
    "nov พ.ย.",
    "dec ธ.ค.",
];
/// A remark that starts with one of these says that the pupil has left.
const HAS_LEFT: &str = "ย้ายออก ย้ายไป ย้ายโรงเรียน ย้ายสถานศึกษา ย้ายแล้ว ลาออก จำหน่าย ออกแล้ว ออกกลางคัน ออกจาก พ้นสภาพ \
จบการศึกษา สำเร็จการศึกษา เสียชีวิต ไม่มีตัวตน withdrawn withdrew graduated inactive dropped transferredout transferredto movedout \
movedaway leftschool leftthe hasleft ไม่ได้ศึกษา ไม่ได้เรียนแล้ว แขวนลอย";
/// These say so only when they stand alone.
const HAS_LEFT_ALONE: &str = "ย้าย ออก จบ left moved transferred";
/// How a total or a signature under a list starts.
const NOTES: &str = "รวม รวมทั้งหมด รวมทั้งสิ้น รวมนักเรียน จำนวน จำนวนนักเรียน นักเรียนทั้งหมด สรุป ลงชื่อ หมายเหตุ ครูประจำชั้น \
ครูที่ปรึกษา เฉลี่ย ค่าเฉลี่ย คะแนนเฉลี่ย total signed average";

pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || ('\u{e01}'..='\u{e4e}').contains(&character)
}

/// In lower case, without spaces, digits or signs.
pub fn letters(text: &str) -> String {
    plain_text(text).chars().filter(|character| is_letter(*character)).collect()
}

pub fn is_sex(cell: &str) -> bool {
    !cell.contains(char::is_numeric) && is_one_of(&letters(cell), SEXES)
}

pub fn is_title(cell: &str) -> bool {
    NameTitle::split(cell).is_some_and(|(_, rest)| rest.is_empty())
}

pub fn is_titled_name(cell: &str) -> bool {
    NameTitle::of(without_number(cell)).is_some()
}

pub fn is_child(cell: &str) -> bool {
    matches!(NameTitle::of(without_number(cell)), Some(NameTitle::Boy | NameTitle::Girl))
}

pub fn says_has_left(remark: &str) -> bool {
    let remark = letters(remark);
    let remark = remark.trim_start_matches("นักเรียน");
    let changed_rooms = ["ย้ายไปห้อง", "ย้ายไปป", "ย้ายไปม"].iter().any(|words| remark.starts_with(words));
    !changed_rooms && (is_one_of(remark, HAS_LEFT_ALONE) || HAS_LEFT.split(' ').any(|word| remark.starts_with(word)))
}

/// Such as `รวม 4 คน`, `ชาย 2 คน` or `ลงชื่อ……`.
pub fn is_note(cell: &str) -> bool {
    let text = plain_text(cell);
    let first_word = text.split(|character| !is_letter(character)).next().unwrap_or_default();
    let counts_a_sex = is_one_of(first_word.trim_start_matches("นักเรียน"), "ชาย หญิง") && text.ends_with("คน");
    // These are given names too.
    let is_name = is_one_of(first_word, "รวม จำนวน สรุป")
        && text.contains(' ')
        && text.chars().all(|sign| is_letter(sign) || sign == ' ');
    let is_signature = text.starts_with('(') && text.ends_with(')') && split_number(cell).is_none();
    is_one_of(first_word, NOTES) && !is_name || is_signature || counts_a_sex && text.contains(char::is_numeric)
}

/// Such as ป.4/1, ม.2, P4/1 or 4/1, but not a bare number.
pub fn is_class(cell: &str) -> bool {
    YearClass::parse(cell).is_some_and(|class| class.is_named() || cell.contains('/'))
}

pub fn is_school(cell: &str) -> bool {
    ["โรงเรียน", "ร.ร.", "รร.", "school"].iter().any(|word| cell.to_lowercase().contains(word))
}

/// Longer than a class number and shorter than a telephone number, or a number after a few letters, as ST-001 is.
pub fn is_code(cell: &str) -> bool {
    let cell = plain_digits(cell);
    let number = cell.trim_start_matches(|sign: char| sign.is_ascii_alphabetic());
    let prefix = cell.len() - number.len();
    let digits = number.chars().filter(|sign| sign.is_numeric()).count();
    let is_figures = number.chars().all(|sign| sign.is_numeric() || sign == '-');
    is_figures && prefix <= 4 && (if prefix == 0 { 4..=8 } else { 3..=10 }).contains(&digits)
}

/// Whether it could be a name, or a part of one.
pub fn is_text(cell: &str) -> bool {
    let name = without_number(cell);
    name.contains(char::is_alphabetic) && !name.contains('@') && !is_class(cell) && !is_code(cell)
}

/// A given or a family name, unlike a full name or a class such as ป.4/1.
pub fn is_word(cell: &str) -> bool {
    let name = without_number(cell);
    !NameTitle::split(name).map_or(name, |(_, rest)| rest).contains(|sign: char| sign == ' ' || sign.is_numeric())
}

/// A spreadsheet may have made 7,100 or 7100.0 of 7100.
pub fn plain_digits(text: &str) -> String {
    if is_number(text) { without_point(&plain_text(text)).replace([',', ' '], "") } else { text.to_owned() }
}

fn without_point(number: &str) -> &str {
    [".0", ".00", ",0", ",00"].iter().find_map(|zeros| number.strip_suffix(zeros)).unwrap_or(number)
}

pub fn class_number(text: &str) -> Option<EntrantId> {
    let number = without_point(&plain_text(text.trim_end_matches(['.', ')']))).parse().ok()?;
    (1..=MAX_CLASS_NUMBER).contains(&number).then_some(EntrantId(number))
}

/// The number and the name in `12. Name`.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let rest = text.trim_start_matches(char::is_numeric);
    let name = rest.trim_start_matches(['.', ')', ' ']);
    let is_parted = name.len() < rest.len() || NameTitle::of(name).is_some();
    let is_numbered = rest.len() < text.len() && is_parted && name.starts_with(char::is_alphabetic);
    is_numbered.then(|| (&text[..text.len() - rest.len()], name))
}

pub fn without_number(text: &str) -> &str {
    split_number(text).map_or(without_bullet(text), |(_, name)| name)
}

/// A list that was copied from a chat or a document may have one before each name.
pub fn without_bullet(text: &str) -> &str {
    ["- ", "– ", "* ", "•", "●", "·"].iter().find_map(|bullet| text.strip_prefix(bullet)).unwrap_or(text).trim_start()
}

/// A spreadsheet makes the 4th of January of 4/1. This gives 4/1 back for `4-Jan`, `4/1/2569` or `2026-01-04`.
pub fn class_from_date(cell: &str) -> Option<String> {
    let text = plain_text(cell);
    let month = |word: &str| MONTHS.iter().position(|names| is_one_of(word, names)).map(|index| index as u32 + 1);
    let number = |word: &str| word.parse::<u32>().ok();
    let (day, month) = match text.split(['-', '/', ' ']).collect::<Vec<_>>()[..] {
        [day, name] => (number(day)?, month(name)?),
        [year, own, day] if year.len() == 4 && number(year).is_some() => (number(day)?, number(own)?),
        [day, own, year] if number(year)? > 12 => (number(day)?, month(own).or(number(own))?),
        _ => return None,
    };
    ((1..=12).contains(&day) && (1..=12).contains(&month)).then(|| format!("{day}/{month}"))
}
