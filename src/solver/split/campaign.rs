//! The campaign, which is data in `assets/campaign.ron`, and stars.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::rules::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ChapterTopic {
    Joining,
    Splitting,
    Powers,
    Loops,
    Ones,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "(String, usize)")]
pub struct Puzzle {
    pub question: Question,
    pub par: usize,
}

#[derive(Debug, Deserialize)]
pub struct Chapter {
    pub idea: ChapterTopic,
    pub landscape: String,
    pub puzzles: Vec<Puzzle>,
}

impl TryFrom<(String, usize)> for Puzzle {
    type Error = crate::rules::QuestionError;

    fn try_from((question, par): (String, usize)) -> Result<Self, Self::Error> {
        Ok(Self { question: Question::parse(Game::Split, &question)?, par })
    }
}

pub fn campaign() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> =
        LazyLock::new(|| ron::from_str(include_str!("../../../assets/campaign.ron")).unwrap_or_default());
    &CHAPTERS
}

impl Chapter {
    /// The place in the campaign of a chapter's first puzzle.
    pub fn first_place(chapter: usize) -> usize {
        campaign().iter().take(chapter).map(|earlier| earlier.puzzles.len()).sum()
    }

    /// The chapter that has the puzzle at this place.
    pub fn holding(place: usize) -> usize {
        (1..campaign().len()).take_while(|chapter| Self::first_place(*chapter) <= place).count()
    }
}

impl Puzzle {
    /// In the order of the campaign, each with the idea that it teaches.
    pub fn all() -> impl Iterator<Item = (ChapterTopic, &'static Self)> {
        campaign().iter().flat_map(|chapter| chapter.puzzles.iter().map(|puzzle| (chapter.idea, puzzle)))
    }

    pub fn at(place: usize) -> Option<(ChapterTopic, &'static Self)> {
        Self::all().nth(place)
    }

    /// Its place in the campaign, from 0.
    pub fn place_of(question: &Question) -> Option<usize> {
        Self::all().position(|(_, puzzle)| puzzle.question.fingerprint() == question.fingerprint())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stars {
    One = 1,
    Two,
    Three,
}

impl Stars {
    /// For a win in so many arithmetic moves.
    pub fn earned(calculations: usize, par: usize) -> Self {
        match calculations.saturating_sub(par) {
            0 => Self::Three,
            1 | 2 => Self::Two,
            _ => Self::One,
        }
    }
}
