//! Reads pupils or teams from a grid.

mod cells;
mod classes;
mod columns;
mod headings;
mod names;

use super::{
    BadRow, DITTOS, Grid, GridRow, ImportedRow, Item, Layout, Omission, Role, follow_dittos, is_number, mostly, width,
};
use crate::classroom::classes::YearClass;
use crate::classroom::{Entrant, Listed, NameTitle, SchoolEvent};
pub use cells::letters;
use cells::{
    class_number, is_child, is_class, is_code, is_note, is_school, is_sex, is_titled_name, plain_digits, says_has_left,
    split_number, without_number,
};
pub use classes::class_of_sheet;
use classes::{
    class_after, class_in_room, fuller_class, is_title_of_a_list, is_title_text, repeat_class_downwards,
    spell_classes_alike,
};
pub use columns::layout;
pub use headings::without_remarks;
use headings::{header_strength, heading};
use names::{holds_two_lists, names_in, without_leaving};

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

/// Leaves out repeated headers, titles, totals, and rows with nothing in the columns that are used.
pub fn read(grid: &Grid, layout: &Layout) -> Vec<ImportedRow> {
    let roles = &layout.roles[..];
    let mut indices = Vec::new();
    let mut rows = Vec::new();
    let mut classes = Vec::new();
    let mut class = layout.class.clone();
    let (header, body) = grid.rows.split_at(layout.skipped);
    let titled = body.iter().filter(|row| is_titled_name(&row.text(roles, Role::Name))).count();
    let has_titles = 3 * titled >= body.len();
    for (index, row) in grid.rows.iter().enumerate().skip(layout.skipped) {
        let is_plain = !row.has_open_quote && !is_numbered(row, roles);
        let is_title = is_title_of_a_list(row)
            || !is_filled(row, roles)
            || is_plain && is_heading_of_a_part(row, &grid.rows[index + 1..], has_titles);
        if is_title && !row.has_open_quote {
            class = class_after(row, class);
            continue;
        }
        if is_plain && (is_repeated_header(row, header) || row.filled().next().is_some_and(is_note)) {
            continue;
        }
        indices.push(index);
        rows.push(row.clone());
        classes.push(class.clone());
    }
    let is_common = |test: &dyn Fn(&GridRow) -> bool| 2 * rows.iter().filter(|row| test(row)).count() >= rows.len();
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

/// Whether a lone cell names a class, a school or a sex, where a header follows or the pupils have titles.
fn is_heading_of_a_part(row: &GridRow, below: &[GridRow], has_titles: bool) -> bool {
    let [text] = row.filled().collect::<Vec<_>>()[..] else { return false };
    let is_label = YearClass::find(text).is_some() || is_school(text) || is_sex(text.trim_start_matches("นักเรียน"));
    is_label
        && !is_titled_name(text)
        && (has_titles || below.iter().take(3).any(|next| header_strength(next).is_some()))
}

fn is_repeated_header(row: &GridRow, header: &[GridRow]) -> bool {
    let has_known_heading = row.filled().filter_map(heading).any(|heading| heading.is_whole);
    has_known_heading && header_strength(row).is_some() || header.iter().rev().take(3).any(|own| own.cells == row.cells)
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
        let lacks_number = (self.has_number_column || self.has_number_in_name) && !is_number(number);
        // A child who came late may have no number yet.
        if lacks_number && !is_child(&name) && !shares_number {
            return Err(BadRow::Unnumbered);
        }
        let class = class_in_room(&fuller_class(&class, &room, titled), &room);
        Ok(Listed {
            number: if self.numbers_count_rows { None } else { class_number(number) },
            entrant: Entrant { coach: NameTitle::close_up(&coach), ..entrant },
            code: plain_digits(&code),
            class,
            event: SchoolEvent::named(&row.text(self.roles, Role::Event)),
        })
    }
}
