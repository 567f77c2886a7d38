//! Reads pupils or teams from a grid.

use super::{BadRow, GridRow, Item, Role, is_number, mostly, width};
use crate::classroom::{Entrant, EntrantId, Listed, THAI_TITLES};
use crate::expr::characters::plain_text;

/// In lower case, and without spaces or signs.
pub const HEADINGS: &[(Role, &str)] = &[
    (
        Role::Name,
        "name names fullname firstname givenname forename namesurname pupil pupils pupilname student students",
    ),
    (Role::Name, "studentname studentsname entrant contestant pupilorteam team teams teamname"),
    (Role::Name, "ชื่อ ชื่อจริง ชื่อตัว ชื่อสกุล ชื่อนามสกุล ชื่อชื่อสกุล ชื่อและนามสกุล รายชื่อ นักเรียน ชื่อนักเรียน"),
    (Role::Name, "รายชื่อนักเรียน ชื่อสกุลนักเรียน ชื่อนามสกุลนักเรียน ผู้เข้าแข่งขัน ชื่อผู้เข้าแข่งขัน ทีม ชื่อทีม"),
    (Role::Family, "surname lastname familyname นามสกุล สกุล"),
    (Role::Title, "title prefix คำนำหน้า คำนำหน้าชื่อ คำนำหน้านาม"),
    (Role::School, "school schoolname โรงเรียน ชื่อโรงเรียน สถานศึกษา รร"),
];
/// A longer number is a pupil's id, not a place in the class.
const MAX_CLASS_NUMBER: u32 = 999;

pub fn refine(headings: &GridRow, rows: &[GridRow], roles: &mut [Role]) {
    // A class number goes before a count of rows.
    let counters: Vec<usize> = (0..roles.len()).filter(|column| roles[*column] == Role::Number).collect();
    let filled = counters.iter().filter(|column| mostly(rows, **column, is_number));
    let kept = filled.min_by_key(|column| !headings.cell(**column).contains("เลขที่"));
    counters.iter().filter(|column| Some(*column) != kept).for_each(|column| roles[*column] = Role::Skip);
    // Where there are pupils' names, a column of teams is no part of them.
    let is_team = |column: usize| ["team", "ทีม"].iter().any(|word| headings.cell(column).to_lowercase().contains(word));
    let names = (0..roles.len()).filter(|column| roles[*column] == Role::Name);
    let (teams, pupils): (Vec<usize>, Vec<usize>) = names.partition(|column| is_team(*column));
    teams.into_iter().filter(|_| !pupils.is_empty()).for_each(|column| roles[column] = Role::Skip);
}

/// Without headings: the first columns of words are the name, and one that speaks of schools is the school.
pub fn guess(rows: &[GridRow]) -> Vec<Role> {
    let is_school =
        |cell: &str| ["โรงเรียน", "ร.ร.", "รร.", "school"].iter().any(|word| cell.to_lowercase().contains(word));
    let mut roles = Vec::new();
    for column in 0..width(rows) {
        let names = roles.iter().filter(|role| **role == Role::Name).count();
        let follows_given_name = names == 1 && roles.last() == Some(&Role::Name) && mostly(rows, column - 1, is_word);
        roles.push(match () {
            () if column == 0 && mostly(rows, column, |cell| class_number(cell).is_some()) => Role::Number,
            () if !mostly(rows, column, |cell| !is_number(cell)) => Role::Skip,
            () if mostly(rows, column, |cell| THAI_TITLES.contains(&cell)) => Role::Title,
            () if names == 0 => Role::Name,
            () if mostly(rows, column, is_school) => Role::School,
            () if follows_given_name && mostly(rows, column, is_word) => Role::Name,
            () => Role::Skip,
        });
    }
    roles
}

/// A given or a family name, unlike a full name or a class such as ป.4/1.
fn is_word(cell: &str) -> bool {
    let name = split_number(cell).map_or(cell, |(_, name)| name);
    !close_up_title(name).contains(|c: char| c == ' ' || c.is_numeric())
}

pub fn read(rows: &[GridRow], roles: &[Role]) -> Vec<Result<Item, BadRow>> {
    let is_common = |test: &dyn Fn(&GridRow) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let has_column = is_common(&|row| is_number(&row.text(roles, Role::Number)));
    let has_prefix = is_common(&|row| split_number(&row.text(roles, Role::Name)).is_some());
    let listed = |row: &GridRow| {
        let [number, title, name, family, school] =
            [Role::Number, Role::Title, Role::Name, Role::Family, Role::School].map(|role| row.text(roles, role));
        let (number, name) = split_number(&name).filter(|_| has_prefix).unwrap_or((&number, &name));
        let title = if name.is_empty() && family.is_empty() { "" } else { &title };
        let entrant = Entrant::new(&close_up_title(format!("{title} {name} {family}").trim()), &school);
        let entrant = entrant.map_err(BadRow::Name)?;
        match () {
            () if holds_two_pupils(row, roles) => Err(BadRow::TwoLists),
            () if (has_column || has_prefix) && !is_number(number) => Err(BadRow::Unnumbered),
            () => Ok(Item::Entrant(Listed { number: class_number(number), entrant })),
        }
    };
    rows.iter().map(listed).collect()
}

/// Whether two name columns are filled that stand apart, or that both hold a full name.
fn holds_two_pupils(row: &GridRow, roles: &[Role]) -> bool {
    let names = (0..roles.len()).filter(|column| roles[*column] == Role::Name && !row.cell(*column).is_empty());
    let are_apart = |left: usize, right: usize| roles[left..right].iter().any(|role| *role != Role::Name);
    let are_full = |left, right| !is_word(row.cell(left)) && !is_word(row.cell(right));
    names.clone().zip(names.skip(1)).any(|(left, right)| are_apart(left, right) || are_full(left, right))
}

fn class_number(text: &str) -> Option<EntrantId> {
    let number = plain_text(text.trim_end_matches(['.', ')'])).parse().ok()?;
    (1..=MAX_CLASS_NUMBER).contains(&number).then_some(EntrantId(number))
}

/// The number and the name in `12. Name`.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(char::is_numeric);
    let name = rest.trim_start_matches(['.', ')', ' ']);
    let is_numbered = rest.len() < text.len() && name.len() < rest.len() && name.starts_with(char::is_alphabetic);
    is_numbered.then(|| (&text[..text.len() - rest.len()], name))
}

/// Thai writes no space after a title, so a pupil has one name however the columns were laid out.
fn close_up_title(name: &str) -> String {
    match name.split_once(' ') {
        Some((title, rest)) if THAI_TITLES.contains(&title) => format!("{title}{rest}"),
        _ => name.to_owned(),
    }
}
