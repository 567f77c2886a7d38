//! The end of a run: what was won, what was learnt, and the ways on.

use serde::{Deserialize, Serialize};

use super::ButtonView;
use crate::classroom::Medal;
use crate::i18n::Words;
use crate::solver::split::Stars;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EndView {
    /// With one, the title and the details stand on a card beside it.
    pub mascot: Option<Mascot>,
    pub title: String,
    pub detail: Option<String>,
    /// In small type.
    pub remark: Option<String>,
    /// Word of a new best.
    pub honour: Option<String>,
    pub stars: Option<StarsView>,
    #[serde(skip)]
    pub medal: Option<Medal>,
    /// Each has a name and a value.
    pub figures: Vec<(String, String)>,
    pub bests: Option<(String, Vec<BestView>)>,
    pub listing: AttemptListing,
    /// The main one first.
    pub buttons: Vec<ButtonView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mascot {
    Owl,
    NewRank,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestView {
    pub when: String,
    pub scored: usize,
    pub is_this_run: bool,
}

/// How the attempts are listed. Numbered ones keep the solver's answers back, so that the pupil can try again first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttemptListing {
    #[default]
    Plain,
    Numbered,
    /// The same, and only the misses show at first.
    MissesFirst,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StarsView {
    pub stars: Stars,
    pub spoken: String,
}

impl StarsView {
    pub fn of(stars: Stars, words: Words) -> Self {
        Self { stars, spoken: words.course_stars(stars as u8) }
    }
}
