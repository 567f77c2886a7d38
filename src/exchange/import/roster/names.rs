//! The names in a row.

use super::cells::{is_titled_name, is_word, letters, says_has_left, split_number, without_bullet};
use crate::classroom::NameTitle;
use crate::exchange::import::document::MAX_CELL_LENGTH;
use crate::exchange::import::{GridRow, Role};

/// The names in a row. One cell may hold several, each with a number, a title or a line of its own.
pub fn names_in(row: &GridRow, roles: &[Role]) -> Vec<String> {
    let text = without_bullet(&row.text(roles, Role::Name)).to_owned();
    if text.chars().count() >= MAX_CELL_LENGTH || holds_two_lists(row, roles) {
        return vec![text];
    }
    let mut names: Vec<Vec<&str>> = Vec::new();
    let is_numbered = split_number(&text).is_some();
    let is_titled = is_titled_name(&text);
    for word in text.split([' ', ',', ';']).filter(|word| !word.is_empty()) {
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
            Some(name) if !(is_numbered && is_count(word) || is_titled && starts_name) => name.push(word),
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
pub fn holds_two_lists(row: &GridRow, roles: &[Role]) -> bool {
    let names = (0..roles.len()).filter(|column| roles[*column] == Role::Name && !row.cell(*column).is_empty());
    let are_apart = |left: usize, right: usize| roles[left..right].iter().any(|role| *role != Role::Name);
    let are_full = |left, right| !is_word(row.cell(left)) && !is_word(row.cell(right));
    names.clone().zip(names.skip(1)).any(|(left, right)| are_apart(left, right) || are_full(left, right))
}

/// A name without a remark such as `(ย้ายออก)` after it.
pub fn without_leaving(name: &str) -> &str {
    let bracketed = name.rsplit_once(['(', '*']);
    let spaced = name.rsplit_once(' ').filter(|(_, last)| ["ย้ายออก", "ลาออก", "จำหน่าย"].contains(last));
    match bracketed.or(spaced) {
        Some((name, remark)) if says_has_left(remark) => name.trim_end_matches([' ', '*', '-']),
        _ => name,
    }
}

/// Such as `2.`, `2)` or `(2)`, perhaps with the name right after it.
fn is_count(word: &str) -> bool {
    let number = word.trim_start_matches('(');
    number.starts_with(char::is_numeric) && number.trim_start_matches(char::is_numeric).starts_with(['.', ')'])
}
