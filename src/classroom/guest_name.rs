//! A name that a pupil types on a device, in the form in which it is compared with the names of a list.

use super::{Entrant, THAI_TITLES};
use crate::expr::characters::plain_text;

const BOYS_TITLES: [&str; 3] = ["เด็กชาย", "ดช", "นาย"];
const GIRLS_TITLES: [&str; 4] = ["เด็กหญิง", "ดญ", "นางสาว", "นส"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum TitleOf {
    Boy,
    Girl,
}

pub(super) struct GuestName {
    /// Without its title and spaces, in small letters and with ordinary digits.
    letters: String,
    title: Option<TitleOf>,
}

fn without_dots(text: &str) -> String {
    text.replace(['.', ' '], "")
}

impl GuestName {
    pub fn of(entrant: &Entrant) -> Self {
        let bare = entrant.identity().0;
        let written = without_dots(entrant.name.strip_suffix(bare).unwrap_or_default());
        let title = if BOYS_TITLES.contains(&written.as_str()) {
            Some(TitleOf::Boy)
        } else if GIRLS_TITLES.contains(&written.as_str()) {
            Some(TitleOf::Girl)
        } else {
            None
        };
        Self { letters: plain_text(bare).to_lowercase().replace(' ', ""), title }
    }

    pub fn is_only_a_title(text: &str) -> bool {
        THAI_TITLES.iter().any(|title| without_dots(title) == without_dots(text))
    }

    /// A title may be left off, but a boy's and a girl's are two pupils.
    pub fn may_be(&self, other: &Self) -> bool {
        self.letters == other.letters && self.title.zip(other.title).is_none_or(|(own, other)| own == other)
    }

    /// From 0 to 1. A first name alone comes out high.
    pub fn likeness(&self, other: &Self) -> f64 {
        strsim::jaro_winkler(&self.letters, &other.letters)
    }
}
