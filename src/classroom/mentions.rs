//! Finds a pupil's name in what a teacher has written, and takes it out.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::entrant::without_title;
use crate::changes::{Age, Changes, FieldValue, field_of};

/// The ways in which one pupil's name may be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spellings {
    /// Without a title, the longest first.
    whole: Vec<String>,
    given: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    WholeName,
    /// It may mean another child, or be an ordinary word.
    GivenName,
}

/// Where a name stands in a text, in any letter case. Thai has no spaces, so only Latin letters tell where a word ends.
fn find(text: &str, name: &str) -> Option<usize> {
    let lower = text.to_ascii_lowercase();
    let name = name.to_ascii_lowercase();
    let is_joined = |before: Option<char>, after: Option<char>| {
        [before, after].iter().all(|sign| sign.is_some_and(|sign| sign.is_ascii_alphanumeric()))
    };
    lower.match_indices(&name).map(|(at, _)| at).find(|at| {
        !is_joined(text[..*at].chars().next_back(), name.chars().next())
            && !is_joined(name.chars().next_back(), text[at + name.len()..].chars().next())
    })
}

pub fn given_name(name: &str) -> &str {
    without_title(name).split(' ').next().unwrap_or_default()
}

impl Spellings {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        let mut whole: Vec<String> = names.into_iter().map(|name| without_title(name).to_owned()).collect();
        whole.retain(|name| !name.is_empty());
        whole.sort_by_key(|name| Reverse(name.len()));
        let given = whole.iter().map(|name| given_name(name).to_owned()).collect();
        Self { whole, given }
    }

    /// Only the names that can hardly be another word.
    pub fn with_family_name(mut self) -> Self {
        self.whole.retain(|name| name.contains(' '));
        self.given.clear();
        self
    }

    pub fn is_name(&self, name: &str) -> bool {
        self.whole.iter().any(|own| own.eq_ignore_ascii_case(without_title(name)))
    }

    pub fn mention_in(&self, text: &str) -> Option<Mention> {
        let is_in = |name: &String| find(text, name).is_some();
        if self.whole.iter().any(is_in) {
            return Some(Mention::WholeName);
        }
        self.given.iter().any(is_in).then_some(Mention::GivenName)
    }

    pub fn replaced_in(&self, text: &str, stand_in: &str) -> String {
        let mut parts = vec![text];
        for name in self.whole.iter().chain(&self.given) {
            let mut shorter = Vec::new();
            for mut part in parts {
                while let Some(at) = find(part, name) {
                    shorter.push(&part[..at]);
                    part = &part[at + name.len()..];
                }
                shorter.push(part);
            }
            parts = shorter;
        }
        parts.join(stand_in)
    }

    /// The texts that stand now and have the name in them, each with its value.
    pub fn texts_in<'a, V: FieldValue>(&self, changes: &'a Changes<V>) -> Vec<(&'a V, String, Mention)> {
        let mut found = Vec::new();
        for value in changes.latest() {
            for text in value.clone().texts() {
                found.extend(self.mention_in(text).map(|mention| (value, text.clone(), mention)));
            }
        }
        found
    }

    /// Takes the name out of the chosen texts. What such a field held before is emptied, since that may be the name
    /// half typed.
    pub fn blank<V: FieldValue>(&self, changes: &mut Changes<V>, stand_in: &str, is_chosen: impl Fn(&str) -> bool) {
        let has_name = |value: &&V| (*value).clone().texts().iter().any(|text| self.mention_in(text).is_some());
        let fields: HashSet<_> = changes.values().filter(has_name).map(field_of).collect();
        changes.blank(|value, age| {
            if !fields.contains(&field_of(value)) {
                return None;
            }
            let mut value = value.clone();
            for text in value.texts() {
                match age {
                    Age::Replaced => text.clear(),
                    Age::Latest if is_chosen(text) => *text = self.replaced_in(text, stand_in),
                    Age::Latest => {}
                }
            }
            Some(value)
        });
    }
}
