//! What a game's file says about the game.

use std::ops::RangeInclusive;

use super::{DrawOptions, Pool, Rules, Size};

pub struct Definition {
    /// For the command line. Its texts are the messages `game-<id>`, `game-<id>-task` and so on.
    pub id: &'static str,
    pub rules: Rules,
    /// What its questions are drawn from. `None` where the search makes the puzzles.
    pub pool: Option<fn(&DrawOptions) -> Pool>,
    /// Every hand, and the targets that each hand is tried against.
    pub census: Option<fn(Size) -> AllQuestions>,
    pub search: SearchKind,
    /// The least difficulties of a medium and of a hard question: for up to four numbers, and for more.
    /// The test `the_stored_band_edges_are_the_measured_ones` prints them.
    pub band_edges: [[i16; 2]; 2],
    pub clock: Clocking,
    pub look: NumberLook,
    pub page: GamePage,
    /// What its lobby offers.
    pub options: &'static [GameOption],
    pub example: Example,
    /// Questions for its lobby, each with the message that says why it is famous.
    pub famous: &'static [(&'static str, &'static str)],
    /// The rows of its page of rules, in groups that games may share.
    pub rule_examples: &'static [&'static [RuleExample]],
}

pub type AllQuestions = (Vec<Vec<u32>>, RangeInclusive<u32>);

/// Which of the solver's searches answers the game's questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchKind {
    /// It reads the rules, and is quick for up to five numbers.
    General,
    /// The general search, with one set of operators after another.
    BySets,
    /// The general search. The census has a faster one, for six numbers with whole steps and targets below 1,000.
    WholeSteps,
    /// Four numbers with + − × ÷. It can list every solution.
    Cards,
    /// Digits that keep their order.
    InOrder,
    Moves,
}

/// How long a question may take in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clocking {
    Chosen,
    Seconds(u16),
    Untimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberLook {
    Tiles,
    /// Playing cards, which may also be typed as A, J, Q and K.
    Cards,
}

/// Where a player starts the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePage {
    Home,
    Lobby,
    /// A board of targets to fill.
    Ladder,
    Campaign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOption {
    Deck,
    /// Whether hands without a solution are dealt too.
    Hands,
    Band,
    Limit,
    LargeTiles,
    Direction,
    LargestTarget,
}

/// As people type them. The answer is exact.
#[derive(Clone, Copy)]
pub struct Example {
    pub question: &'static str,
    pub answer: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Published,
    /// The published rules are silent, and the project has decided.
    Ruling,
}

/// A rule, with an answer that keeps it and one that breaks it.
#[derive(Clone, Copy)]
pub struct RuleExample {
    pub origin: Origin,
    /// The message that states the rule.
    pub text: &'static str,
    /// A question, where the rule is about its digits. Otherwise the question is whatever the example uses.
    pub question: Option<&'static str>,
    pub allowed: &'static str,
    /// With the verdict that it gets.
    pub forbidden: Option<(&'static str, &'static str)>,
}

impl RuleExample {
    pub const fn published(text: &'static str, allowed: &'static str) -> Self {
        Self { origin: Origin::Published, text, question: None, allowed, forbidden: None }
    }

    pub const fn ruling(text: &'static str, allowed: &'static str) -> Self {
        Self { origin: Origin::Ruling, ..Self::published(text, allowed) }
    }

    pub const fn but_not(self, forbidden: &'static str, verdict: &'static str) -> Self {
        Self { forbidden: Some((forbidden, verdict)), ..self }
    }

    pub const fn for_question(self, question: &'static str) -> Self {
        Self { question: Some(question), ..self }
    }
}

impl Definition {
    pub fn rule_examples(&self) -> impl Iterator<Item = &'static RuleExample> + use<> {
        self.rule_examples.iter().copied().flatten()
    }
}
