//! Reads pupils or teams from a grid.

mod cells;
mod columns;
mod headings;

use super::document::{DITTOS, MAX_CELL_LENGTH};
use super::{
    BadRow, Grid, GridRow, ImportedRow, Item, Layout, Omission, Role, follow_dittos, is_number, mostly, width,
};
use crate::classroom::classes::{YearClass, class_key};
use crate::classroom::{Entrant, Listed, NameTitle};
use crate::expr::characters::plain_text;
pub use cells::letters;
use cells::{
    class_from_date, class_number, is_class, is_code, is_note, is_titled_name, is_word, plain_digits, says_has_left,
    split_number, without_number,
};
pub use columns::layout;
use headings::header_strength;
pub use headings::without_remarks;

/// Text from a PDF has only spaces between its columns. The words of a name stay together.
pub fn split_at_spaces(rows: &mut [GridRow]) {
    let is_figure = |word: &str| is_number(word) || is_class(word) || is_code(word);
    let is_table_row = |cell: &str| {
        let has_words = !cell.split(' ').all(is_figure) && !is_title_text(cell);
        let has_class = is_titled_name(cell) && cell.split(' ').any(is_class);
        let figures = cell.split(' ').filter(|word| is_figure(word)).count();
        let has_more_than_a_number = cell.split(' ').any(|word| is_class(word) || is_code(word));
        has_words && has_more_than_a_number && (figures >= 2 || has_class || cell.split(' ').take(1).any(is_code))
    };
    if width(rows) != 1 || !mostly(rows, 0, is_table_row) {
        return;
    }
    for row in rows.iter_mut().filter(|row| is_table_row(row.cell(0)) || split_number(row.cell(0)).is_some()) {
        let words: Vec<&str> = row.cell(0).split(' ').collect();
        let stands_alone = |word: &str| is_figure(word) || ["ชาย", "หญิง", "ช", "ญ"].contains(&word);
        let is_given_name = |title: &str, word: &str| cells::is_title(title) && !is_figure(word);
        let stay_together = |a: &&str, b: &&str| !stands_alone(a) && !stands_alone(b) || is_given_name(a, b);
        row.cells = words.chunk_by(stay_together).map(|cell| cell.join(" ")).collect();
    }
    // Nothing shows where a pupil has no id.
    if mostly(rows, 1, is_code) {
        for row in rows.iter_mut().filter(|row| row.cells.len() > 1 && !is_figure(row.cell(1))) {
            row.cells.insert(1, String::new());
        }
    }
}

/// Such as `ป.4/1` or `รายชื่อนักเรียนชั้น ป.4/1`, but not the team `ทีม ป.4/1`.
fn is_title_text(text: &str) -> bool {
    let words = ["รายชื่อ", "บัญชีรายชื่อ", "นักเรียนชั้น", "ชั้น", "ห้อง", "ระดับชั้น", "class ", "ปีการศึกษา", "ภาคเรียน"];
    let is_named_class = YearClass::parse(text).is_some_and(|class| class.is_named());
    is_named_class || words.iter().any(|word| plain_text(text).starts_with(word))
}

fn is_title_of_a_list(row: &GridRow) -> bool {
    matches!(row.filled().collect::<Vec<_>>()[..], [text] if is_title_text(text))
}

/// The class that these rows name, or nothing. The row nearest to the list counts, and one with a room before that.
fn class_of_title(rows: &[GridRow]) -> String {
    let texts: Vec<String> = rows.iter().map(|row| row.filled().collect::<Vec<_>>().join(" ")).collect();
    // A year and its room may stand on two lines.
    let all = [texts.join(" ")].into_iter().chain(texts).filter(|text| !is_number(text) || text.contains('/'));
    let found = all.filter_map(|text| YearClass::name_in(&text));
    found.max_by_key(|class| class.contains('/')).unwrap_or_default()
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
        (Some(title), Some(named))
            if named.is_named() && has_other_sheets && !named.covers(&title) && !title.has_room() =>
        {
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
fn class_in_room(class: &str, room: &str) -> String {
    let (class, whole_room) = (spelled(class), spelled(room));
    let year = class.split('/').next().unwrap_or_default();
    match whole_room.split_once('/') {
        _ if room.is_empty() || room == "-" => class,
        Some((own_year, room)) if is_number(own_year) && year.ends_with(own_year) => format!("{year}/{room}"),
        _ if class.is_empty() || is_class(&whole_room) => whole_room,
        _ => format!("{year}/{}", room_of(room).map_or_else(|| room.to_owned(), |room| room.to_string())),
    }
}

/// Why a row starts without a tick.
pub fn omission(row: &GridRow, roles: &[Role]) -> Option<Omission> {
    let columns = |wanted: Role| (0..roles.len()).filter(move |column| roles[*column] == wanted);
    let mut names = columns(Role::Name).chain(columns(Role::Family));
    if row.is_hidden {
        Some(Omission::Hidden)
    } else if columns(Role::Name).any(|column| row.struck.contains(&column)) {
        Some(Omission::Struck)
    } else if columns(Role::Status).any(|column| says_has_left(row.cell(column)))
        || names.any(|column| without_leaving(row.cell(column)) != row.cell(column))
    {
        Some(Omission::HasLeft)
    } else {
        None
    }
}

/// A name without a remark such as `(ย้ายออก)` after it.
fn without_leaving(name: &str) -> &str {
    let bracketed = name.rsplit_once(['(', '*']);
    let spaced = name.rsplit_once(' ').filter(|(_, last)| ["ย้ายออก", "ลาออก", "จำหน่าย"].contains(last));
    match bracketed.or(spaced) {
        Some((name, remark)) if says_has_left(remark) => name.trim_end_matches([' ', '*', '-']),
        _ => name,
    }
}

/// Leaves out repeated headers, titles, totals, and rows with nothing in the columns that are used.
pub fn read(grid: &Grid, layout: &Layout) -> Vec<ImportedRow> {
    let roles = &layout.roles[..];
    let (mut indices, mut rows, mut classes) = (Vec::new(), Vec::new(), Vec::new());
    let mut class = layout.class.clone();
    let header = &grid.rows[..layout.skipped];
    for (index, row) in grid.rows.iter().enumerate().skip(layout.skipped) {
        let heads_a_list = || {
            let header = grid.rows[index + 1..].iter().take(3).find(|next| next.filled().count() > 1);
            row.filled().count() == 1 && !is_titled_name(row.cell(0)) && header.and_then(header_strength).is_some()
        };
        let is_repeated = || header.iter().rev().take(3).any(|own| own.cells == row.cells);
        if row.has_open_quote {
            // It is a bad row whatever it holds.
        } else if is_title_of_a_list(row) || !is_filled(row, roles) || heads_a_list() && !is_numbered(row, roles) {
            // Classes may stand one under another, each with a title.
            let titled = class_of_title(std::slice::from_ref(row));
            if !titled.is_empty() {
                class = titled;
            } else if let [text] = row.filled().collect::<Vec<_>>()[..]
                && !is_number(text)
                && room_of(text).is_some()
            {
                class = class_in_room(&class, text);
            }
            continue;
        } else if !is_numbered(row, roles)
            && (header_strength(row).is_some() || is_repeated() || row.filled().next().is_some_and(is_note))
        {
            continue;
        }
        indices.push(index);
        rows.push(row.clone());
        classes.push(class.clone());
    }
    let is_common = |test: &dyn Fn(&GridRow) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let reader = Reader {
        roles,
        has_number_column: is_common(&|row| is_number(&row.text(roles, Role::Number))),
        has_number_in_name: is_common(&|row| split_number(&row.text(roles, Role::Name)).is_some()),
        numbers_count_rows: rows.iter().any(|row| names_in(row, roles).len() > 1 || shares_number(row, roles)),
    };
    let shared: Vec<bool> = rows.iter().map(|row| shares_number(row, roles)).collect();
    repeat_class_downwards(&mut rows, roles);
    follow_dittos(&mut rows, roles);
    let mut readings = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        for name in names_in(row, roles) {
            readings.push((indices[at], reader.listed(row, &name, &classes[at], shared[at])));
        }
    }
    spell_classes_alike(readings.iter_mut().filter_map(|(_, listed)| listed.as_mut().ok()));
    readings.into_iter().map(|(index, listed)| (index, listed.map(Item::Entrant))).collect()
}

fn is_filled(row: &GridRow, roles: &[Role]) -> bool {
    roles.iter().enumerate().any(|(column, role)| match role {
        Role::Title | Role::Name | Role::Family | Role::School => {
            row.own_cell(column).contains(|sign| !"-–.… ".contains(sign))
        }
        // Lists are often numbered further than they are filled in.
        Role::Number => split_number(row.cell(column)).is_some(),
        _ => false,
    })
}

fn is_numbered(row: &GridRow, roles: &[Role]) -> bool {
    is_number(&row.text(roles, Role::Number)) || split_number(&row.text(roles, Role::Name)).is_some()
}

/// As the pupils of one school do under a merged cell.
fn shares_number(row: &GridRow, roles: &[Role]) -> bool {
    DITTOS.contains(&&*row.text(roles, Role::Number))
}

/// Some lists name a class only beside its first pupil.
fn repeat_class_downwards(rows: &mut [GridRow], roles: &[Role]) {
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
fn spell_classes_alike<'a>(list: impl Iterator<Item = &'a mut Listed>) {
    let mut list: Vec<&mut Listed> = list.collect();
    let mut spellings = std::collections::BTreeMap::new();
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

/// The names in a row. One cell may hold several, each with a number, a title or a line of its own.
fn names_in(row: &GridRow, roles: &[Role]) -> Vec<String> {
    let text = row.text(roles, Role::Name);
    if text.chars().count() >= MAX_CELL_LENGTH || holds_two_lists(row, roles) {
        return vec![text];
    }
    let mut names: Vec<Vec<&str>> = Vec::new();
    let is_numbered = split_number(&text).is_some();
    let is_titled = is_titled_name(&text);
    for word in text.split([' ', ',', ';']).filter(|word| !word.is_empty()) {
        let is_count =
            word.starts_with(char::is_numeric) && word.trim_start_matches(char::is_numeric).starts_with(['.', ')']);
        let words_before = names.last().map_or(0, |name| name.iter().filter(|word| !letters(word).is_empty()).count());
        // A family name may start with นาย or นาง, but it would be the second word.
        let starts_name = match NameTitle::split(word) {
            Some((NameTitle::Mister | NameTitle::Mrs, _)) => {
                names.last().is_some_and(|name| !is_word(&name.join(" ")) && words_before > 1)
            }
            Some(_) => words_before > 0,
            None => false,
        };
        match names.last_mut() {
            Some(name) if !(is_numbered && is_count || is_titled && starts_name) => name.push(word),
            _ => names.push(vec![word]),
        }
    }
    if names.len() > 1 {
        let joined = |name: &Vec<&str>| name.join(" ").trim_end_matches(" และ").trim_end_matches(" /").to_owned();
        return names.iter().map(joined).collect();
    }
    let lines = (0..roles.len()).find(|column| roles[*column] == Role::Name).and_then(|column| row.lines.get(&column));
    match lines {
        // The second line may be the same name in English.
        Some(lines)
            if lines.join(" ") == text
                && lines.iter().all(|line| !is_word(line) && line.is_ascii() == text.is_ascii()) =>
        {
            lines.clone()
        }
        _ => vec![text],
    }
}

/// Whether two name columns are filled that stand apart, or that both hold a full name.
fn holds_two_lists(row: &GridRow, roles: &[Role]) -> bool {
    let names = (0..roles.len()).filter(|column| roles[*column] == Role::Name && !row.cell(*column).is_empty());
    let are_apart = |left: usize, right: usize| roles[left..right].iter().any(|role| *role != Role::Name);
    let are_full = |left, right| !is_word(row.cell(left)) && !is_word(row.cell(right));
    names.clone().zip(names.skip(1)).any(|(left, right)| are_apart(left, right) || are_full(left, right))
}

/// What is true of a whole list.
struct Reader<'a> {
    roles: &'a [Role],
    has_number_column: bool,
    has_number_in_name: bool,
    /// Whether the numbers count schools or teams, and not pupils.
    numbers_count_rows: bool,
}

impl Reader<'_> {
    /// `titled` is the class that the title above the row names.
    fn listed(&self, row: &GridRow, name: &str, titled: &str, shares_number: bool) -> Result<Listed, BadRow> {
        if row.has_open_quote {
            return Err(BadRow::OpenQuote);
        }
        let [number, title, family, school, code, class, room, coach] =
            [Role::Number, Role::Title, Role::Family, Role::School, Role::Code, Role::Class, Role::Room, Role::Coach]
                .map(|role| row.text(self.roles, role));
        let (number, name) = match split_number(name) {
            Some(numbered) if self.has_number_in_name && !self.has_number_column => numbered,
            _ if self.has_number_in_name || self.numbers_count_rows => (&*number, without_number(name)),
            _ => (&*number, name),
        };
        let needs_title = (!name.is_empty() || !family.is_empty()) && !is_titled_name(name) && title != "-";
        let title = if needs_title { &*title } else { "" };
        let family = if family == "-" { "" } else { &*family };
        let name = NameTitle::close_up(without_leaving(format!("{title} {name} {family}").trim()));
        let entrant = Entrant::new(&name, &school).map_err(BadRow::Name)?;
        if holds_two_lists(row, self.roles) {
            return Err(BadRow::TwoLists);
        }
        // A child who came late may have no number yet.
        let is_child = matches!(NameTitle::of(&name), Some(NameTitle::Boy | NameTitle::Girl));
        let lacks_number = (self.has_number_column || self.has_number_in_name) && !is_number(number);
        if lacks_number && !is_child && !shares_number && !self.numbers_count_rows {
            return Err(BadRow::Unnumbered);
        }
        let class = class_in_room(&fuller_class(&class, &room, titled), &room);
        Ok(Listed {
            number: if self.numbers_count_rows { None } else { class_number(number) },
            entrant: Entrant { coach: NameTitle::close_up(&coach), ..entrant },
            code: plain_digits(&code),
            class,
        })
    }
}

/// The class of a row, or that of its title where that says the same more fully.
fn fuller_class(own: &str, room: &str, titled: &str) -> String {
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
