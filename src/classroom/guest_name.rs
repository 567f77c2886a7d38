//! A name that a pupil types on a device, in the form in which it is compared with the names of a list.

use super::{Entrant, NameTitle};
use crate::expr::characters::plain_text;

pub(super) struct GuestName {
    /// Without its title and spaces, in small letters and with ordinary digits.
    letters: String,
    title: Option<NameTitle>,
}

impl GuestName {
    pub fn of(entrant: &Entrant) -> Self {
        let letters = plain_text(entrant.identity().0).to_lowercase().replace(' ', "");
        Self { letters, title: NameTitle::of(&entrant.name) }
    }

    pub fn is_only_a_title(text: &str) -> bool {
        NameTitle::split(text).is_some_and(|(_, rest)| rest.is_empty())
    }

    /// A title may be left off, but a boy's and a girl's are two pupils.
    pub fn may_be(&self, other: &Self) -> bool {
        self.letters == other.letters
            && self.title.zip(other.title).is_none_or(|(own, other)| own.is_male() == other.is_male())
    }

    /// From 0 to 1. A first name alone comes out high.
    pub fn likeness(&self, other: &Self) -> f64 {
        strsim::jaro_winkler(&self.letters, &other.letters)
    }
}
