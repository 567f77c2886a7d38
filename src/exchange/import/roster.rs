//! Reads pupils or teams from a grid.

use super::{BadRow, GridRow, Item, Role, is_number, mostly, width};
use crate::classroom::Entrant;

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
const THAI_TITLES: [&str; 9] = ["เด็กชาย", "เด็กหญิง", "นาย", "นางสาว", "ด.ช.", "ด.ญ.", "น.ส.", "ดช.", "ดญ."];

/// Where there are pupils' names, a column of teams is no part of them.
pub fn refine(headings: &GridRow, roles: &mut [Role]) {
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
        roles.push(match () {
            () if !mostly(rows, column, |cell| !is_number(cell)) => Role::Skip,
            () if mostly(rows, column, |cell| THAI_TITLES.contains(&cell)) => Role::Title,
            () if names == 0 => Role::Name,
            () if mostly(rows, column, is_school) => Role::School,
            // A family name is one word with no digit in it, unlike a class such as ป.4/1.
            () if names == 1 && mostly(rows, column, |cell| !cell.contains(|c: char| c == ' ' || c.is_numeric())) => {
                Role::Name
            }
            () => Role::Skip,
        });
    }
    roles
}

pub fn read(rows: &[&GridRow], roles: &[Role]) -> Vec<Result<Item, BadRow>> {
    let is_numbered =
        2 * rows.iter().filter(|row| without_number(&row.text(roles, Role::Name)).is_some()).count() > rows.len();
    let entrant = |row: &&GridRow| {
        let [title, name, family, school] =
            [Role::Title, Role::Name, Role::Family, Role::School].map(|role| row.text(roles, role));
        let name = without_number(&name).filter(|_| is_numbered).unwrap_or(&name);
        let title = if name.is_empty() && family.is_empty() { "" } else { &title };
        Entrant::new(&close_up_title(format!("{title} {name} {family}").trim()), &school)
    };
    rows.iter().map(entrant).map(|entrant| entrant.map(Item::Entrant).map_err(BadRow::Name)).collect()
}

/// The name in `12. Name`.
fn without_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(char::is_numeric);
    let name = rest.trim_start_matches(['.', ')', ' ']);
    (rest.len() < text.len() && name.len() < rest.len() && name.starts_with(char::is_alphabetic)).then_some(name)
}

/// Thai writes no space after a title, so a pupil has one name however the columns were laid out.
fn close_up_title(name: &str) -> String {
    match name.split_once(' ') {
        Some((title, rest)) if THAI_TITLES.contains(&title) => format!("{title}{rest}"),
        _ => name.to_owned(),
    }
}
