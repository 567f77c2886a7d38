//! Reads questions from a grid.

use super::{BadRow, GridRow, Item, Role, is_number, mostly, width};
use crate::expr::characters::plain_text;
use crate::games::Level;
use crate::rules::{Question, without_label};

/// In lower case, and without spaces, signs or digits.
pub const HEADINGS: &[(Role, &str)] = &[
    (Role::Numbers, "numbers digits digit d question questions เลขโดด ตัวเลข เลข ตัวที่ เลขตัวที่ โจทย์ เลขสุ่ม"),
    (Role::Target, "target goal result เป้าหมาย ผลลัพธ์ เลขเป้าหมาย"),
    (Role::Level, "game level เกม ระดับ"),
];

/// Whether a column counts the rows: 1, 2, 3 and so on.
fn counts(rows: &[GridRow], column: usize) -> bool {
    let is_count =
        |(row, count): (&GridRow, usize)| plain_text(row.cell(column)).trim_end_matches('.').parse() == Ok(count);
    rows.len() > 1 && rows.iter().zip(1..).all(is_count)
}

pub fn refine(rows: &[GridRow], roles: &mut [Role]) {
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
    {
        roles[last + 1] = Role::Target;
    }
}

/// Without headings: a count of rows, the numbers, and last the target.
pub fn guess(rows: &[GridRow]) -> Vec<Role> {
    let role = |column| match column {
        0 if width(rows) > 1 && counts(rows, 0) => Role::Skip,
        _ if mostly(rows, column, |cell| is_number(without_label(cell))) => Role::Numbers,
        _ if mostly(rows, column, |cell| level_named(cell).is_some()) => Role::Level,
        _ => Role::Skip,
    };
    let mut roles: Vec<Role> = (0..width(rows)).map(role).collect();
    // Where rows end in different columns, or hold `=`, each is read as one typed question.
    let is_table =
        rows.iter().all(|row| row.cells.len() == roles.len() && !row.cells.concat().contains(['=', '>', '→']));
    if let [_, .., last] = &mut roles.iter_mut().filter(|role| **role == Role::Numbers).collect::<Vec<_>>()[..]
        && is_table
    {
        **last = Role::Target;
    }
    roles
}

/// Whether a row is a whole question, as `โจทย์ 1 2 3 4 = 50` is, and so neither a title nor a header.
pub fn is_question(row: &GridRow, level: Level) -> bool {
    Question::parse(level.game(), &row.cells.join(" ")).is_ok_and(|question| question.numbers().len() > 2)
}

/// `level2`, `Level 2`, `ระดับ 2` or `2`.
fn level_named(cell: &str) -> Option<Level> {
    let text = plain_text(cell).replace(' ', "");
    let number = ["level", "ระดับ"].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(&text);
    Level::ALL.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

/// A set has one level: the first that a row names, or else `chosen`.
pub fn read(rows: &[GridRow], roles: &[Role], chosen: Level) -> Vec<Result<Item, BadRow>> {
    let level = rows.iter().find_map(|row| level_named(&row.text(roles, Role::Level))).unwrap_or(chosen);
    let question = |row: &GridRow| {
        let [named, numbers, target] = [Role::Level, Role::Numbers, Role::Target].map(|role| row.text(roles, role));
        if !named.is_empty() && level_named(&named).ok_or(BadRow::Level(named))? != level {
            return Err(BadRow::OtherLevel(level));
        }
        let question = match roles.contains(&Role::Target) {
            true => Question::from_columns(level.game(), &numbers, &target),
            false => Question::parse(level.game(), &numbers),
        };
        let question = question.map_err(BadRow::Question)?;
        let is_one_short = matches!((question.numbers().len(), question.target()), (3, 10..=99) | (4, 100..=999));
        let is_run = without_label(&numbers)
            .split(' ')
            .next()
            .is_some_and(|run| run.chars().count() > 1 && run.chars().all(|c| c.is_ascii_digit()));
        let has_a_column_each = roles.iter().filter(|role| **role == Role::Numbers).count() >= 4;
        if has_a_column_each && roles.contains(&Role::Target) && is_one_short {
            Err(BadRow::MissingDigit)
        } else if is_run && is_one_short && !question.numbers().contains(&0) {
            Err(BadRow::LostZero)
        } else {
            Ok(Item::Question(question))
        }
    };
    rows.iter().map(question).collect()
}
