//! Where a class list starts, and what each of its columns holds. Headings say it, and the cells must bear them out.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use super::cells::{
    class_from_date, class_number, is_child, is_class, is_code, is_school, is_sex, is_text, is_title, is_titled_name,
    is_word, letters, says_has_left, split_number,
};
use super::classes::{class_of_title, is_title_of_a_list};
use super::headings::{ColumnHeading, header_strength, heading, is_about_an_adult, is_second_name};
use crate::classroom::SchoolEvent;
use crate::exchange::MAX_TITLE_ROWS;
use crate::exchange::import::{Grid, GridRow, Layout, LayoutDoubt, Role, is_number, mostly, width};

/// The largest number that a class may have, if an id is to be taken for one.
const MAX_CLASS_SIZE: u32 = 60;

/// A column's heading, from all the rows of the header.
#[derive(Default)]
struct Column {
    text: String,
    heading: Option<ColumnHeading>,
}

pub fn layout(grid: &Grid) -> Layout {
    let mut layout = match header(&grid.rows) {
        Some(header) => with_header(&grid.rows, header),
        None => without_header(&grid.rows),
    };
    let rows = &grid.rows[layout.skipped..];
    for (column, role) in layout.roles.iter_mut().enumerate() {
        let is_event = |cell: &str| {
            SchoolEvent::named(cell).is_some() && !is_school(cell) && (cell.contains(['-', '–']) || !is_class(cell))
        };
        if *role == Role::Skip && mostly(rows, column, is_event) {
            *role = Role::Event;
        }
        // A short word such as ย้าย counts only under a heading.
        let has_left = |row: &GridRow| says_has_left(row.cell(column)) && row.cell(column).chars().count() > 4;
        if *role == Role::Skip && rows.iter().any(has_left) {
            *role = Role::Status;
        }
        if *role == Role::Class && rows.iter().any(|row| class_from_date(row.cell(column)).is_some()) {
            layout.doubts.push(LayoutDoubt::Dates);
        }
    }
    layout
}

/// The rows of the header. There may be up to three.
fn header(rows: &[GridRow]) -> Option<Range<usize>> {
    let top = rows.iter().take(MAX_TITLE_ROWS).enumerate();
    let headers: Vec<_> = top.filter_map(|(index, row)| Some((header_strength(row)?, Reverse(index)))).collect();
    let (_, Reverse(main)) = *headers.iter().max()?;
    // A header that is repeated for a later class must not hide the pupils above it.
    let has_pupils_before = |index: usize| rows[..index].iter().any(is_plainly_a_pupil);
    let main = match headers.iter().rev().find(|(_, Reverse(index))| !has_pupils_before(*index)) {
        Some((_, Reverse(earlier))) if has_pupils_before(main) => *earlier,
        None => return None,
        _ => main,
    };
    let mut header = main..main + 1;
    while header.len() < 3 && rows.get(header.end).is_some_and(|next| continues_header(&rows[main], next)) {
        header.end += 1;
    }
    if let Some(above) = rows[..main].last() {
        let has_figures = above.filled().any(|cell| cell.contains(char::is_numeric));
        let is_merged_down =
            (0..rows[main].cells.len()).any(|column| rows[main].cell(column) != rows[main].own_cell(column));
        if is_merged_down || above.filled().count() > 1 && !has_figures {
            header.start -= 1;
        }
    }
    Some(header)
}

/// A teacher's name in a title has no number.
fn is_plainly_a_pupil(row: &GridRow) -> bool {
    let is_numbered =
        row.filled().next().is_some_and(|first| class_number(first).is_some() || split_number(first).is_some());
    row.filled().any(is_child) || is_numbered && row.filled().any(is_titled_name)
}

/// Whether a row has only more headings under the headings that we use.
fn continues_header(header: &GridRow, row: &GridRow) -> bool {
    let is_heading = |column: usize| {
        let above = header.own_cell(column);
        let cell = row.own_cell(column);
        let is_whole =
            |text: &str| heading(text).is_some_and(|heading| heading.is_whole) && !text.contains(char::is_numeric);
        match heading(above).map(|heading| heading.role) {
            _ if cell.is_empty() || cell.starts_with('(') => true,
            None | Some(Role::Skip | Role::Status) => !is_titled_name(cell),
            Some(Role::Name) => {
                heading(cell).is_some() && !cell.contains(char::is_numeric) && header_strength(row).is_some()
                    || is_whole(cell)
            }
            Some(_) => is_whole(cell) || is_whole(&format!("{above}{cell}")),
        }
    };
    (0..row.cells.len()).all(is_heading) && !is_title_of_a_list(row)
}

fn column_headings(header: &[GridRow], width: usize) -> Vec<Column> {
    let mut columns = Vec::new();
    let mut group = "";
    for column in 0..width {
        let cells: Vec<&str> = header.iter().map(|row| row.own_cell(column)).filter(|cell| !cell.is_empty()).collect();
        let text = cells.join(" ");
        // A heading over several columns stands in the first of them.
        if header.len() > 1 && !header[0].own_cell(column).is_empty() {
            group = header[0].own_cell(column);
        }
        let mut all: Vec<ColumnHeading> =
            [&*text].iter().chain(cells.iter().rev()).filter_map(|cell| heading(cell)).collect();
        all.sort_by_key(|heading| !heading.is_whole);
        let mut heading = all.first().copied();
        if let Some(ColumnHeading { role: role @ (Role::Title | Role::Name | Role::Family), .. }) = &mut heading
            && is_about_an_adult(group)
        {
            *role = Role::Skip;
        }
        columns.push(Column { text, heading });
    }
    columns
}

fn with_header(all: &[GridRow], header: Range<usize>) -> Layout {
    let rows = pupil_rows(&all[header.end..]);
    let columns = column_headings(&all[header.clone()], width(all));
    let mut roles: Vec<Role> = Vec::new();
    for (index, column) in columns.iter().enumerate() {
        let is = |test: fn(&str) -> bool| mostly(&rows, index, test);
        let is_sex_column = is(is_sex) && rows.len() > 1;
        let follows_a_name = matches!(roles.last(), Some(Role::Name | Role::Title));
        roles.push(match column.heading.map(|heading| heading.role) {
            None | Some(Role::Name | Role::Title) if is(is_title) => Role::Title,
            None | Some(Role::Name | Role::Title | Role::Family) if is_sex_column => Role::Skip,
            Some(Role::Name) if is(is_number) || is(is_class) || is(is_code) => Role::Skip,
            Some(Role::Title) if is(is_titled_name) => Role::Name,
            Some(role) => role,
            // A heading that is merged over a title, a given name and a family name stands in the first of them.
            None if column.text.is_empty() && follows_a_name && is(is_text) && !is(is_school) && !is(says_has_left) => {
                let is_nickname =
                    roles.last() == Some(&Role::Name) && !mostly(&rows, index - 1, is_word) && is(is_word);
                if is_nickname { Role::Skip } else { Role::Name }
            }
            None => Role::Skip,
        });
    }
    keep_the_best_columns(&rows, &columns, &mut roles);
    let has_a_heading_each = 2 * columns.iter().filter(|column| !column.text.is_empty()).count() > columns.len();
    if !roles.contains(&Role::Name) && !has_a_heading_each && !rows.is_empty() {
        // It was a title, such as "รายชื่อนักเรียน".
        return Layout { skipped: header.end, ..guessed(&rows) };
    }
    let doubts = fill_in_unknown_columns(&rows, &columns, &mut roles);
    Layout { skipped: header.end, roles, class: class_of_title(&all[..header.start]), is_plainly_a_list: true, doubts }
}

/// Without titles and headers of later classes.
fn pupil_rows(rows: &[GridRow]) -> Vec<GridRow> {
    // So many are enough to tell what a column holds.
    let sample = rows.iter().take(300);
    sample.filter(|row| header_strength(row).is_none() && !is_title_of_a_list(row)).cloned().collect()
}

/// Where several columns have one role.
fn keep_the_best_columns(rows: &[GridRow], columns: &[Column], roles: &mut [Role]) {
    let having = |roles: &[Role], role| -> Vec<usize> { (0..roles.len()).filter(|at| roles[*at] == role).collect() };
    let is_empty = |column: usize| rows.iter().all(|row| row.cell(column).is_empty());
    let is_loose = |column: usize| columns[column].heading.is_some_and(|heading| !heading.is_whole);

    // "Student No." is the number in the class if it is small and nothing else is.
    let is_small =
        |cell: &str| class_number(cell).is_some_and(|number| number.0 <= MAX_CLASS_SIZE) && !cell.starts_with('0');
    for column in having(roles, Role::Code) {
        let text = letters(&columns[column].text);
        let says_number = text.ends_with("no") || text.ends_with("number");
        if says_number && mostly(rows, column, is_small) && !roles.contains(&Role::Number) {
            roles[column] = Role::Number;
        }
    }
    for column in having(roles, Role::Number) {
        if mostly(rows, column, is_code) && !roles.contains(&Role::Code) {
            roles[column] = Role::Code;
        } else if !mostly(rows, column, is_number) {
            roles[column] = Role::Skip;
        }
    }
    for role in [Role::Number, Role::Code, Role::Class, Role::Room, Role::School, Role::Coach] {
        // A class number goes before a count of rows, and the school's id before the state's.
        let rank = |column: &usize| {
            let is_count = role == Role::Number && !columns[*column].text.contains("เลขที่");
            let is_long = role == Role::Code && !mostly(rows, *column, |cell| cell.chars().count() < 13);
            (is_empty(*column), is_count, is_long, is_loose(*column))
        };
        let best = having(roles, role).into_iter().min_by_key(rank);
        for column in having(roles, role) {
            if Some(column) != best {
                roles[column] = Role::Skip;
            }
        }
    }
    // A full name beside its two parts says nothing more.
    if roles.contains(&Role::Family)
        && having(roles, Role::Name).into_iter().any(|column| mostly(rows, column, is_word))
    {
        for column in having(roles, Role::Name) {
            if mostly(rows, column, |cell| !is_word(cell)) {
                roles[column] = Role::Skip;
            }
        }
    }
    for role in [Role::Title, Role::Name, Role::Family] {
        // A column without a heading is a part of the one before it.
        let text = |column: usize| columns[..=column].iter().map(|own| &*own.text).rfind(|text| !text.is_empty());
        let rank = |column: usize| {
            let is_doubtful = is_loose(column) && !mostly(rows, column, is_titled_name);
            let has_better =
                having(roles, role).into_iter().any(|other| !is_loose(other) && !mostly(rows, other, is_word));
            (is_empty(column), text(column).is_some_and(is_second_name), is_doubtful && has_better)
        };
        let ranks: Vec<_> = having(roles, role).into_iter().map(|column| (rank(column), column)).collect();
        let best = ranks.iter().map(|(rank, _)| *rank).min();
        for (rank, column) in ranks {
            if Some(rank) != best {
                roles[column] = Role::Skip;
            }
        }
    }
}

/// Takes from the cells what no heading gave. Returns what the teacher should check.
fn fill_in_unknown_columns(rows: &[GridRow], columns: &[Column], roles: &mut [Role]) -> Vec<LayoutDoubt> {
    let is_unknown = |column: usize| columns[column].heading.is_none() && roles[column] == Role::Skip;
    let unknown: Vec<usize> = (0..columns.len()).filter(|column| is_unknown(*column)).collect();
    let missing: Vec<Role> =
        [Role::Name, Role::Class, Role::Code, Role::Number].into_iter().filter(|role| !roles.contains(role)).collect();
    let mut guesses = guess(rows, &unknown);
    if !missing.contains(&Role::Name) {
        // Marks stand after the name, and look like numbers.
        let name = roles.iter().position(|role| *role == Role::Name).unwrap_or(0);
        guesses.retain(|(column, role)| *role != Role::Number || *column < name && columns[*column].text.is_empty());
    }
    let mut doubts = Vec::new();
    for (column, role) in guesses.into_iter().filter(|(_, role)| missing.contains(role)) {
        roles[column] = role;
        if !columns[column].text.is_empty() {
            doubts.push(LayoutDoubt::UnknownHeading(columns[column].text.clone(), role));
        }
    }
    // Given names alone would be a silent loss.
    if let Some(name) = roles.iter().rposition(|role| *role == Role::Name)
        && !roles.contains(&Role::Family)
        && roles.iter().filter(|role| **role == Role::Name).count() == 1
        && unknown.contains(&(name + 1))
        && [name, name + 1]
            .iter()
            .all(|column| mostly(rows, *column, |cell| is_text(cell) && is_word(cell) && !is_sex(cell)))
    {
        doubts.push(LayoutDoubt::UnknownHeading(columns[name + 1].text.clone(), Role::Skip));
    }
    doubts
}

fn without_header(all: &[GridRow]) -> Layout {
    let is_table = 2 * all.iter().filter(|row| row.filled().count() > 1).count() >= all.len();
    let has_number = |cell: &str| split_number(cell).is_some();
    let is_numbered = mostly(all, 0, has_number);
    let is_title = |row: &&GridRow| {
        let is_alone = row.filled().count() == 1 && !has_number(row.cell(0)) && !row.filled().any(is_titled_name);
        is_alone && (is_table || is_numbered) || is_title_of_a_list(row)
    };
    let titles = all.iter().take_while(is_title).count();
    let class = class_of_title(&all[..titles]);
    let unlike = all[titles..].iter().take(3).take_while(|row| is_unlike_the_rest(row, &all[titles..])).count();
    let mut layout = Layout { skipped: titles + unlike, class, ..guessed(&pupil_rows(&all[titles + unlike..])) };
    if unlike > 0 {
        layout.doubts = vec![LayoutDoubt::UnknownHeader];
    }
    layout
}

/// Whether a row on top has only words, where the others have numbers, classes or titles. It is then a header.
fn is_unlike_the_rest(row: &GridRow, rows: &[GridRow]) -> bool {
    let has_figures = |cell: &str| is_number(cell) || is_class(cell) || is_code(cell) || is_sex(cell) || is_title(cell);
    let is_pupil_cell = |cell: &str| has_figures(cell) || is_titled_name(cell);
    let rest: Vec<GridRow> = rows.iter().filter(|other| other.number > row.number).take(300).cloned().collect();
    let differs = |column: usize| {
        let cell = row.own_cell(column);

        let has_no_space = is_word(cell) || cell.contains(['-', '/', ':']);
        let are_full_names =
            rest.len() > 1 && rest.iter().all(|other| is_text(other.cell(column)) && !is_word(other.cell(column)));
        let is_unlike_a_name = has_no_space && mostly(&rest, column, is_titled_name) || is_word(cell) && are_full_names;
        !cell.is_empty() && (mostly(&rest, column, has_figures) || is_unlike_a_name)
    };
    !row.filled().any(is_pupil_cell) && (0..row.cells.len()).any(differs)
}

fn guessed(rows: &[GridRow]) -> Layout {
    let all: Vec<usize> = (0..width(rows)).collect();
    let mut roles = vec![Role::Skip; all.len()];
    for (column, role) in guess(rows, &all) {
        roles[column] = role;
    }
    let name = roles.iter().position(|role| *role == Role::Name);
    let is_titled = roles.contains(&Role::Title) || name.is_some_and(|name| mostly(rows, name, is_titled_name));
    let has_other_text =
        all.iter().any(|at| roles[*at] == Role::Skip && mostly(rows, *at, |cell| is_text(cell) && !is_sex(cell)));
    let is_numbered = roles.contains(&Role::Number) || mostly(rows, 0, |cell| split_number(cell).is_some());
    let is_sure = rows.is_empty() || is_titled || is_numbered && !has_other_text && name.is_some();
    let doubts = if is_sure { Vec::new() } else { vec![LayoutDoubt::NoHeader] };
    Layout {
        skipped: 0,
        is_plainly_a_list: roles.contains(&Role::Number) || is_titled,
        roles,
        class: String::new(),
        doubts,
    }
}

/// The roles of some of these columns, from their cells alone.
fn guess(rows: &[GridRow], columns: &[usize]) -> Vec<(usize, Role)> {
    let is = |column: usize, test: fn(&str) -> bool| mostly(rows, column, test);
    let variety = |column: usize| rows.iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len();
    let is_varied = |column: usize| 2 * variety(column) > rows.len();
    let first = |test: &dyn Fn(usize) -> bool| columns.iter().copied().find(|column| test(*column));
    let is_name = |at: usize| {
        let is_sex_column = is(at, is_sex) && (rows.len() > 1 || columns.len() > 1);
        columns.contains(&at) && is(at, is_text) && !is_sex_column && !is(at, is_title)
    };
    let is_personal = |at: usize| is_name(at) && !is(at, is_school);
    let title = first(&|at| is(at, is_title));
    let name = first(&|at| is_name(at) && is(at, is_titled_name))
        .or(first(&|at| is_name(at) && title.is_some_and(|title| at > title)))
        .or(first(&|at| is_personal(at) && is_varied(at) && !is(at, is_word)))
        .or(first(&|at| is_personal(at) && is_varied(at)))
        .or(first(&is_name));
    let family =
        name.and_then(|name| (is(name, is_word) && is_personal(name + 1) && is(name + 1, is_word)).then_some(name + 1));
    let class = first(&|at| is(at, is_class));
    let is_small = |at: usize| is(at, |cell| class_number(cell).is_some());
    let room = class.and_then(|class| {
        let lacks_room = !is(class, |cell| cell.contains('/'));
        (lacks_room && is_small(class + 1) && !is_varied(class + 1)).then_some(class + 1)
    });
    // Marks stand after the name and look like numbers. Pupils who write in a chat put เลขที่ before theirs.
    let is_placed = |at: usize| name.is_none_or(|name| at < name) || at > 0 && is(at - 1, |cell| cell == "เลขที่");
    let number = first(&|at| is_small(at) && !is(at, is_code) && Some(at) != room && is_placed(at));
    let found = [
        (title, Role::Title),
        (name, Role::Name),
        (family, Role::Name),
        (class, Role::Class),
        (room, Role::Room),
        (number, Role::Number),
        (first(&|at| is(at, is_code) && is_varied(at)), Role::Code),
        (first(&|at| is(at, is_school) && Some(at) != name), Role::School),
    ];
    found.into_iter().filter_map(|(column, role)| Some((column?, role))).collect()
}
