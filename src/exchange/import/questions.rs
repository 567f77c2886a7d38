//! Reads questions from a grid.

use std::cmp::Reverse;

use super::roster::{letters, without_remarks};
use super::{BadRow, Grid, GridRow, ImportedRow, Item, Layout, Role, follow_dittos, is_number, mostly, width};
use crate::exchange::MAX_TITLE_ROWS;
use crate::expr::characters::plain_text;
use crate::games::Level;
use crate::rules::{Question, QuestionError, without_label};

/// In lower case, and without spaces, signs or digits.
const HEADINGS: &[(Role, &str)] = &[
    (Role::Numbers, "numbers digits digit d question questions เลขโดด ตัวเลข เลข ตัวที่ เลขตัวที่ โจทย์ เลขสุ่ม"),
    (Role::Numbers, "เลขที่สุ่ม ตัวเลขที่สุ่ม โจทย์ที่สุ่ม ตัวเลขโจทย์"),
    (Role::Target, "target goal result เป้าหมาย ผลลัพธ์ เลขเป้าหมาย ผลลัพธ์ที่สุ่ม ผลลัพธ์ที่ต้องการ"),
    (Role::Level, "game level เกม ระดับ"),
    (Role::Skip, "no nr number ที่ เลขที่ ลำดับ ลำดับที่ ข้อ ข้อที่"),
];

/// `None` for a heading that we do not know.
fn heading(cell: &str) -> Option<Role> {
    let word = letters(without_remarks(cell));
    HEADINGS.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(role, _)| *role)
}

/// How many cells of a row are known headings, if it is a header at all.
fn header_strength(row: &GridRow, level: Level) -> Option<usize> {
    // `โจทย์ 1 2 3 4` is a question that lacks its target, while `Digit 1` is a heading.
    let is_heading = |cell: &&str| without_remarks(cell).chars().filter(|sign| sign.is_numeric()).count() < 2;
    let roles: Vec<Role> = row.filled().filter(is_heading).filter_map(heading).collect();
    (roles.contains(&Role::Numbers) && !is_question(row, level)).then_some(roles.len())
}

pub fn layout(grid: &Grid, level: Level) -> Layout {
    let top = grid.rows.iter().take(MAX_TITLE_ROWS).enumerate();
    let headers = top.filter_map(|(index, row)| Some((header_strength(row, level)?, Reverse(index))));
    let Some((_, Reverse(header))) = headers.max() else {
        let is_title = |row: &&GridRow| {
            let has_words = row.filled().any(|cell| cell.chars().filter(|sign| sign.is_alphabetic()).count() > 5);
            let has_figures = row.filled().any(|cell| cell.contains(char::is_numeric));
            (has_words || !has_figures) && !is_question(row, level)
        };
        let skipped = grid.rows.iter().take_while(is_title).count();
        return Layout { skipped, roles: guess(&grid.rows[skipped..], level), ..Layout::default() };
    };
    let headings = &grid.rows[header];
    let mut roles: Vec<Role> = Vec::new();
    for column in 0..grid.width() {
        // A heading merged over several columns stands in the first of them.
        let is_merged = headings.cell(column).is_empty() && roles.last() == Some(&Role::Numbers);
        roles.push(if is_merged { Role::Numbers } else { heading(headings.cell(column)).unwrap_or(Role::Skip) });
    }
    refine(&grid.rows[header + 1..], &mut roles);
    Layout { skipped: header + 1, roles, is_plainly_a_list: true, ..Layout::default() }
}

/// A column of single digits is likelier one more of the numbers, or a count of points.
fn holds_targets(rows: &[GridRow], column: usize) -> bool {
    mostly(rows, column, is_number) && rows.iter().any(|row| row.cell(column).chars().count() > 1)
}

/// Whether a column counts the rows: 1, 2, 3 and so on.
fn counts(rows: &[GridRow], column: usize) -> bool {
    let is_count =
        |(row, count): (&GridRow, usize)| plain_text(row.cell(column)).trim_end_matches('.').parse() == Ok(count);
    rows.len() > 1 && rows.iter().zip(1..).all(is_count)
}

fn refine(rows: &[GridRow], roles: &mut [Role]) {
    // "Question" heads a column of counts as often as one of questions.
    if let [first @ Role::Numbers, rest @ ..] = roles
        && rest.contains(&Role::Numbers)
        && counts(rows, 0)
    {
        *first = Role::Skip;
    }
    // A target under a heading that we do not know stands right after the numbers.
    if let Some(last) = roles.iter().rposition(|role| *role == Role::Numbers)
        && !roles.contains(&Role::Target)
        && roles.get(last + 1) == Some(&Role::Skip)
        && mostly(rows, last + 1, |cell| cell.chars().all(char::is_numeric))
        && holds_targets(rows, last + 1)
    {
        roles[last + 1] = Role::Target;
    }
}

/// Without headings: a count of rows, the numbers, and last the target.
fn guess(rows: &[GridRow], level: Level) -> Vec<Role> {
    let names_target = |row: &GridRow| Question::names_target(&row.cells.join(" "));
    // Such lines were cut only because they hold commas.
    let are_lines = 2 * rows.iter().filter(|row| names_target(row) && is_question(row, level)).count() > rows.len();
    let role = |column| match column {
        0 if width(rows) > 1 && counts(rows, 0) => Role::Skip,
        _ if mostly(rows, column, |cell| is_number(without_label(cell)) || Question::names_target(cell)) => {
            Role::Numbers
        }
        _ if mostly(rows, column, |cell| level_named(cell).is_some()) => Role::Level,
        _ if are_lines => Role::Numbers,
        _ => Role::Skip,
    };
    let mut roles: Vec<Role> = (0..width(rows)).map(role).collect();
    // Where rows end in different columns, or name their target, each is read as one typed question.
    let is_table = rows.iter().all(|row| row.cells.len() == roles.len() && !names_target(row));
    if let [_, .., last] = (0..roles.len()).filter(|column| roles[*column] == Role::Numbers).collect::<Vec<_>>()[..]
        && is_table
        && holds_targets(rows, last)
    {
        roles[last] = Role::Target;
    }
    roles
}

/// Whether a row is a whole question, as `โจทย์ 1 2 3 4 = 50` is, and so neither a title nor a header.
fn is_question(row: &GridRow, level: Level) -> bool {
    Question::parse(level.game(), &row.cells.join(" ")).is_ok_and(|question| question.numbers().len() > 2)
}

/// `level2`, `Level 2`, `ระดับ 2` or `2`.
fn level_named(cell: &str) -> Option<Level> {
    let text = plain_text(cell).replace(' ', "");
    let number = ["level", "ระดับ"].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(&text);
    Level::ALL.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

/// A set has one level: the first that a row names, or else `chosen`.
pub fn read(grid: &Grid, layout: &Layout, chosen: Level) -> Vec<ImportedRow> {
    let roles = &layout.roles[..];
    let is_filled = |row: &GridRow| (0..roles.len()).any(|at| roles[at] != Role::Skip && !row.own_cell(at).is_empty());
    let is_read = |row: &GridRow| row.has_open_quote || is_filled(row) && header_strength(row, chosen).is_none();
    let indices: Vec<usize> = (layout.skipped..grid.rows.len()).filter(|index| is_read(&grid.rows[*index])).collect();
    let mut rows: Vec<GridRow> = indices.iter().map(|index| grid.rows[*index].clone()).collect();
    follow_dittos(&mut rows, roles);
    let level = rows.iter().find_map(|row| level_named(&row.text(roles, Role::Level))).unwrap_or(chosen);
    let question = |row: &GridRow| {
        if row.has_open_quote {
            return Err(BadRow::OpenQuote);
        }
        let [named, numbers, target] = [Role::Level, Role::Numbers, Role::Target].map(|role| row.text(roles, role));
        if !named.is_empty() && level_named(&named).ok_or(BadRow::Level(named))? != level {
            return Err(BadRow::OtherLevel(level));
        }
        let question = if roles.contains(&Role::Target) {
            Question::from_columns(level.game(), &numbers, &target)
        } else {
            Question::parse(level.game(), &numbers)
        };
        let question = question.map_err(BadRow::Question)?;
        // In `1 2 3 4`, nothing shows that the last digit is a target.
        let is_unmarked = !roles.contains(&Role::Target) && !Question::names_target(&numbers);
        if is_unmarked && question.target() < 10 && !is_run(&numbers) {
            return Err(BadRow::Question(QuestionError::NoTarget));
        }
        let is_one_short = matches!((question.numbers().len(), question.target()), (3, 10..=99) | (4, 100..=999));
        let has_a_column_each = roles.iter().filter(|role| **role == Role::Numbers).count() >= 4;
        if has_a_column_each && roles.contains(&Role::Target) && is_one_short {
            Err(BadRow::MissingDigit)
        } else if is_run(&numbers) && is_one_short && !question.numbers().contains(&0) {
            Err(BadRow::LostZero)
        } else {
            Ok(Item::Question(question))
        }
    };
    indices.into_iter().zip(rows.iter().map(question)).collect()
}

/// Whether the digits are written together, as in `1234`.
fn is_run(numbers: &str) -> bool {
    let first = without_label(numbers).split(' ').next().unwrap_or_default();
    first.len() > 1 && first.chars().all(|sign| sign.is_ascii_digit())
}
