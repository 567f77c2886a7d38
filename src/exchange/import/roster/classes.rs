//! The class of a pupil, from a column, a title or the name of a sheet.

use std::collections::BTreeMap;

use super::cells::{class_from_date, class_number, is_class, plain_digits};
use crate::classroom::Listed;
use crate::classroom::classes::{YearClass, class_key};
use crate::exchange::import::{DITTOS, GridRow, Role, is_number};
use crate::expr::characters::plain_text;

/// Such as `ป.4/1` or `รายชื่อนักเรียนชั้น ป.4/1`, but not the team `ทีม ป.4/1`.
pub fn is_title_text(text: &str) -> bool {
    let words = ["รายชื่อ", "บัญชีรายชื่อ", "นักเรียนชั้น", "ชั้น", "ห้อง", "ระดับชั้น", "class ", "ปีการศึกษา", "ภาคเรียน"];
    let is_named_class = YearClass::parse(text).is_some_and(|class| class.is_named());
    is_named_class || words.iter().any(|word| plain_text(text).starts_with(word))
}

pub fn is_title_of_a_list(row: &GridRow) -> bool {
    matches!(row.filled().collect::<Vec<_>>()[..], [text] if is_title_text(text))
}

/// The class that these rows name, or nothing. The row nearest to the list counts, and one with a room before that.
pub fn class_of_title(rows: &[GridRow]) -> String {
    let texts: Vec<String> = rows.iter().map(|row| row.filled().collect::<Vec<_>>().join(" ")).collect();
    // A year and its room may stand on two lines.
    let all = [texts.join(" ")].into_iter().chain(texts).filter(|text| !is_number(text) || text.contains('/'));
    let found = all.filter_map(|text| YearClass::name_in(&text));
    found.max_by_key(|class| class.contains('/')).unwrap_or_default()
}

/// Classes may stand one under another, each with a title. `class` is the one above this title.
pub fn class_after(title: &GridRow, class: String) -> String {
    let titled = class_of_title(std::slice::from_ref(title));
    match title.filled().collect::<Vec<_>>()[..] {
        _ if !titled.is_empty() => titled,
        [text] if !is_number(text) && room_of(text).is_some() => class_in_room(&class, text),
        _ => class,
    }
}

/// The class of a sheet, from that of its title and from the sheet's name.
pub fn class_of_sheet(titled: &str, name: &str, has_other_sheets: bool) -> String {
    let named = if is_number(name) && !name.contains(['-', '.', '_']) { None } else { YearClass::find(name) };
    match (YearClass::parse(titled), named) {
        (Some(title), Some(named)) if title.covers(&named) => YearClass::name_in(name).unwrap_or_default(),
        (Some(title), Some(named)) if !title.has_room() && named.has_room() => {
            class_in_room(titled, &named.to_string())
        }
        // The same title is often copied to every sheet.
        (Some(title), Some(named)) if named.is_named() && !title.has_room() => {
            YearClass::name_in(name).unwrap_or_default()
        }
        (Some(title), _) if title.has_room() => titled.to_owned(),
        (Some(_), None) if room_of(name).is_some() => class_in_room(titled, name),
        (Some(_), _) => titled.to_owned(),
        (None, Some(_)) => YearClass::name_in(name).unwrap_or_default(),
        (None, None) if has_other_sheets => name.to_owned(),
        (None, None) => String::new(),
    }
}

/// The 2 of `2`, `02` or `ห้อง 2`.
fn room_of(text: &str) -> Option<u32> {
    let text = plain_text(text);
    let number = ["ห้องที่", "ห้อง", "room", "/"].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(&text);
    class_number(number.trim()).map(|number| number.0)
}

/// A class in its usual spelling, where it has one.
fn spelled(class: &str) -> String {
    let class = class_from_date(class).unwrap_or_else(|| class.to_owned());
    match YearClass::parse(&class) {
        Some(_) => YearClass::name_in(&class).unwrap_or(class),
        None => class,
    }
}

/// `room` may be a whole class, as the 4/2 or the ป.4/2 beside ป.4 is.
pub fn class_in_room(class: &str, room: &str) -> String {
    let class = spelled(class);
    let whole_room = spelled(room);
    let year = class.split('/').next().unwrap_or_default();
    match whole_room.split_once('/') {
        _ if room.is_empty() || room == "-" => class,
        Some((own_year, room)) if is_number(own_year) && year.ends_with(own_year) => format!("{year}/{room}"),
        _ if class.is_empty() || is_class(&whole_room) => whole_room,
        _ => format!("{year}/{}", room_of(room).map_or_else(|| room.to_owned(), |room| room.to_string())),
    }
}

/// The class of a row, or that of its title where that says the same more fully.
pub fn fuller_class(own: &str, room: &str, titled: &str) -> String {
    let own = spelled(&if is_number(own) && own.ends_with(".0") { plain_digits(own) } else { own.to_owned() });
    let Some(title) = YearClass::parse(titled) else {
        return if own.is_empty() && room.is_empty() { titled.to_owned() } else { own };
    };
    match YearClass::parse(&own) {
        _ if own.is_empty() || own == "-" => titled.to_owned(),
        Some(class) if class.covers(&title) => titled.to_owned(),
        Some(class) if !class.is_named() && class.has_room() => class_in_room(titled, &own),
        _ => own,
    }
}

/// Some lists name a class only beside its first pupil.
pub fn repeat_class_downwards(rows: &mut [GridRow], roles: &[Role]) {
    for column in (0..roles.len()).filter(|column| matches!(roles[*column], Role::Class | Role::Room)) {
        let named: Vec<&str> = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let is_each_once = named.windows(2).all(|pair| pair[0] != pair[1]);
        if is_each_once && 2 * named.len() <= rows.len() && rows.first().is_some_and(|row| !row.cell(column).is_empty())
        {
            for row in rows.iter_mut().filter(|row| row.cell(column).is_empty()) {
                row.set(column, DITTOS[0]);
            }
        }
    }
}

/// P4/1 and p.4/1 are one class, and so are 4/1 and ป.4/1 if the list has no ม.4/1.
pub fn spell_classes_alike<'a>(list: impl Iterator<Item = &'a mut Listed>) {
    let mut list: Vec<&mut Listed> = list.collect();
    let mut spellings = BTreeMap::new();
    for listed in &list {
        spellings.entry(class_key(&listed.class)).or_insert_with(|| listed.class.clone());
    }
    let named: Vec<_> = spellings.values().filter_map(|name| Some((YearClass::parse(name)?, name.clone()))).collect();
    for (short, name) in named.iter().filter(|(class, _)| !class.is_named() && class.has_room()) {
        let full = named.iter().filter(|(class, _)| class.is_named() && short.covers(class));
        if let [(_, full)] = full.collect::<Vec<_>>()[..] {
            spellings.insert(class_key(name), full.clone());
        }
    }
    for listed in &mut list {
        listed.class = spellings[&class_key(&listed.class)].clone();
    }
}
