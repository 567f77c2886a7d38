//! The title before a name, such as เด็กชาย or ด.ช.

use super::is_thai_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameTitle {
    Boy,
    Girl,
    Mister,
    Miss,
    Mrs,
    /// A boy who is a novice monk.
    Novice,
}

/// A dot stands for any dots and spaces, and a space for at least one of them. The longer spelling comes first.
const SPELLINGS: [(&str, NameTitle); 20] = [
    ("เด็กชาย", NameTitle::Boy),
    ("เด็กหญิง", NameTitle::Girl),
    ("นางสาว", NameTitle::Miss),
    ("นาย", NameTitle::Mister),
    ("นาง", NameTitle::Mrs),
    ("สามเณร", NameTitle::Novice),
    ("ด ช.", NameTitle::Boy),
    ("ด ญ.", NameTitle::Girl),
    ("น ส ", NameTitle::Miss),
    ("ส ณ ", NameTitle::Novice),
    ("ดช ", NameTitle::Boy),
    ("ดญ ", NameTitle::Girl),
    ("นส ", NameTitle::Miss),
    ("สณ ", NameTitle::Novice),
    ("master ", NameTitle::Boy),
    ("mstr ", NameTitle::Boy),
    ("miss ", NameTitle::Miss),
    ("mrs ", NameTitle::Mrs),
    ("mr ", NameTitle::Mister),
    ("ms ", NameTitle::Miss),
];

fn after_spelling<'a>(text: &'a str, spelling: &str) -> Option<&'a str> {
    let mut rest = text;
    for wanted in spelling.chars() {
        let after_gap = rest.trim_start_matches(['.', ' ']);
        rest = match wanted {
            ' ' if after_gap.len() == rest.len() && !rest.is_empty() => return None,
            ' ' | '.' => after_gap,
            _ => rest.strip_prefix(|found: char| found.to_ascii_lowercase() == wanted)?,
        };
    }
    // นายิกา and นางาม have no title.
    let is_inside_a_word = rest.starts_with(|next| is_thai_mark(next) || matches!(next, 'ะ' | 'า' | 'ำ'));
    if is_inside_a_word { None } else { Some(rest.trim_start_matches(['.', ' '])) }
}

impl NameTitle {
    /// The title that a text begins with, and what follows it, which may be nothing.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        SPELLINGS.iter().find_map(|(spelling, title)| Some((*title, after_spelling(text, spelling)?)))
    }

    /// `None` also for a name that is only a title, as the nickname นาย is.
    pub fn of(name: &str) -> Option<Self> {
        match Self::split(name) {
            Some((title, rest)) if !rest.is_empty() => Some(title),
            _ => None,
        }
    }

    pub fn is_male(self) -> bool {
        matches!(self, Self::Boy | Self::Mister | Self::Novice)
    }

    /// Thai writes no space after a title, so a pupil has one name however the columns were laid out.
    pub fn close_up(name: &str) -> String {
        let rest = without_title(name);
        let title = &name[..name.len() - rest.len()];
        if title.is_ascii() {
            return name.to_owned();
        }
        let mut title = title.replace(' ', "");
        let is_short = title.chars().filter(|letter| *letter != '.').count() == 2;
        if is_short && !title.ends_with('.') {
            title.push('.');
        }
        title + rest
    }
}

pub fn without_title(name: &str) -> &str {
    match NameTitle::split(name) {
        Some((_, rest)) if !rest.is_empty() => rest,
        _ => name.trim_start(),
    }
}
