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
    (Role::Code, "id pupilid studentid studentno studentnumber เลขประจำตัว เลขประจำตัวนักเรียน รหัส รหัสนักเรียน รหัสประจำตัว"),
    (Role::Class, "class grade form ชั้น ชั้นเรียน ระดับชั้น ชั้นห้อง ห้องเรียน"),
    (Role::Room, "room section ห้อง"),
    (Role::Coach, "coach teacher ครู ครูผู้ฝึกสอน ผู้ฝึกสอน ครูผู้สอน ครูผู้ควบคุม ครูที่ปรึกษา"),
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

    // Nor is the same name in a second language, a nickname, or the name of a parent or a teacher.
    for role in [Role::Title, Role::Name, Role::Family] {
        let is_second = |column: &usize| {
            ["eng", "อังกฤษ", "เล่น", "nick", "ผู้ปกครอง", "บิดา", "มารดา", "ครู", "parent", "guardian", "teacher", "coach"]
                .iter()
                .any(|word| headings.cell(*column).to_lowercase().contains(word))
        };
        let (second, first): (Vec<usize>, Vec<usize>) =
            (0..roles.len()).filter(|column| roles[*column] == role).partition(is_second);
        second.into_iter().filter(|_| !first.is_empty()).for_each(|column| roles[column] = Role::Skip);
    }
}

/// A class as Thai schools write it, such as ป.4/1, ม.2 or P4/1.
pub fn is_class(word: &str) -> bool {
    let place = word.trim_start_matches(['ป', 'ม', 'อ', 'P', 'M', 'G']).trim_start_matches(['.', ' ']);
    let is_marked = place.len() < word.len() || place.matches('/').count() == 1;
    is_marked
        && place.chars().count() <= 5
        && place.split(['/', '-']).all(|part| !part.is_empty() && part.chars().all(char::is_numeric))
}

/// The class that a title names, or else the name of one sheet among several.
pub fn class_of_sheet<'a>(titles: impl Iterator<Item = &'a str>, sheets: &[&str], sheet: usize) -> String {
    let name = sheets.get(sheet).copied().unwrap_or_default();
    let named = titles
        .flat_map(|title| title.split([' ', ':']))
        .map(|word| word.trim_start_matches("ชั้น"))
        .find(|word| is_class(word));
    match named {
        // "ชั้นประถมศึกษาปีที่ 4/1" leaves only 4/1, which ม.4/1 would share.
        Some(class) if class.starts_with(char::is_alphabetic) && (class.contains('/') || sheets.len() == 1) => {
            class.to_owned()
        }
        _ if is_class(name) => name.replace('-', "/"),
        _ if sheets.len() > 1 => name.to_owned(),
        _ => named.unwrap_or_default().to_owned(),
    }
}

/// Text from a PDF has only spaces between its columns. The words of a name stay together.
pub fn split_at_spaces(rows: &mut [GridRow]) {
    let is_figure = |word: &str| is_number(word) || is_class(word);
    let is_table_row = |cell: &str| {
        cell.split(' ').filter(|word| is_figure(word)).count() >= 2
            && !cell.split(' ').all(is_figure)
            && cell.split(' ').skip(1).any(|word| is_class(word) || is_number(word) && word.chars().count() > 3)
    };
    if width(rows) != 1 || !mostly(rows, 0, is_table_row) {
        return;
    }
    for row in rows.iter_mut().filter(|row| is_table_row(row.cell(0))) {
        let words: Vec<&str> = row.cell(0).split(' ').collect();
        row.cells = words.chunk_by(|a, b| !is_figure(a) && !is_figure(b)).map(|cell| cell.join(" ")).collect();
    }
    // Nothing shows where a pupil has no id.
    if mostly(rows, 1, is_code) {
        rows.iter_mut()
            .filter(|row| row.cells.len() > 1 && !is_number(row.cell(1)))
            .for_each(|row| row.cells.insert(1, String::new()));
    }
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
            () if mostly(rows, column, is_class) => Role::Class,
            () if !roles.contains(&Role::Code) && mostly(rows, column, is_code) => Role::Code,
            () if !mostly(rows, column, |cell| !is_number(cell) && !cell.contains('@')) => Role::Skip,
            () if mostly(rows, column, |cell| THAI_TITLES.contains(&cell)) => Role::Title,
            () if names == 0 => Role::Name,
            () if mostly(rows, column, is_school) => Role::School,
            () if follows_given_name && mostly(rows, column, is_word) => Role::Name,
            () => Role::Skip,
        });
    }
    roles
}

/// Longer than a class number, and shorter than a telephone number.
fn is_code(cell: &str) -> bool {
    cell.chars().all(char::is_numeric) && (4..=8).contains(&cell.chars().count())
}

/// A given or a family name, unlike a full name or a class such as ป.4/1.
fn is_word(cell: &str) -> bool {
    let name = split_number(cell).map_or(cell, |(_, name)| name);
    !close_up_title(name).contains(|c: char| c == ' ' || c.is_numeric())
}

/// `titled` has, for each row, the class that the title above it names.
pub fn read(rows: &[GridRow], roles: &[Role], titled: &[String]) -> Vec<Result<Item, BadRow>> {
    let is_common = |test: &dyn Fn(&GridRow) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let has_column = is_common(&|row| is_number(&row.text(roles, Role::Number)));
    let has_prefix = is_common(&|row| split_number(&row.text(roles, Role::Name)).is_some());
    let listed = |(row, class): (&GridRow, &String)| {
        let [number, title, name, family, school] =
            [Role::Number, Role::Title, Role::Name, Role::Family, Role::School].map(|role| row.text(roles, role));
        let (number, name) = split_number(&name).filter(|_| has_prefix).unwrap_or((&number, &name));
        let title = if name.is_empty() && family.is_empty() { "" } else { &title };
        let entrant = Entrant::new(&close_up_title(format!("{title} {name} {family}").trim()), &school);
        let [code, grade, room, coach] =
            [Role::Code, Role::Class, Role::Room, Role::Coach].map(|role| row.text(roles, role));
        let entrant = Entrant { coach: close_up_title(&coach), ..entrant.map_err(BadRow::Name)? };
        let grade = if grade.is_empty() && (room.is_empty() || is_class(class)) { class.clone() } else { grade };
        let class = match grade.split_once('/') {
            _ if room.is_empty() => grade,
            _ if grade.is_empty() || room.contains('/') => room,
            Some((year, _)) => format!("{year}/{room}"),
            None => format!("{grade}/{room}"),
        };
        match () {
            () if holds_two_pupils(row, roles) => Err(BadRow::TwoLists),
            () if (has_column || has_prefix) && !is_number(number) => Err(BadRow::Unnumbered),
            () => Ok(Item::Entrant(Listed { number: class_number(number), entrant, code: plain_digits(&code), class })),
        }
    };
    rows.iter().zip(titled).map(listed).collect()
}

/// Whether two name columns are filled that stand apart, or that both hold a full name.
fn holds_two_pupils(row: &GridRow, roles: &[Role]) -> bool {
    let names = (0..roles.len()).filter(|column| roles[*column] == Role::Name && !row.cell(*column).is_empty());
    let are_apart = |left: usize, right: usize| roles[left..right].iter().any(|role| *role != Role::Name);
    let are_full = |left, right| !is_word(row.cell(left)) && !is_word(row.cell(right));
    names.clone().zip(names.skip(1)).any(|(left, right)| are_apart(left, right) || are_full(left, right))
}

/// A spreadsheet may have made 7,100 or 7100.0 of 7100.
fn plain_digits(text: &str) -> String {
    if is_number(text) { without_point(&plain_text(text)).replace([',', ' '], "") } else { text.to_owned() }
}

fn without_point(number: &str) -> &str {
    [".0", ".00", ",0", ",00"].iter().find_map(|zeros| number.strip_suffix(zeros)).unwrap_or(number)
}

fn class_number(text: &str) -> Option<EntrantId> {
    let number = without_point(&plain_text(text.trim_end_matches(['.', ')']))).parse().ok()?;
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
