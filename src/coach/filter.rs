//! Which attempts a history shows.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Day, Outcome, Reviewed, Source, Technique, Try};
use crate::expr::characters::plain;
use crate::games::Game;
use crate::rules::{FoulCode, Question, with_equals_sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdicts {
    Scored,
    Exact,
    Missed,
    /// Legal, but not close enough to score.
    Close,
    MissedInMock,
    Foul,
    NoAnswer,
    Aided,
    Late,
    Repeated,
}

impl Verdicts {
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = [
        Self::Scored, Self::Exact, Self::Missed, Self::Close, Self::MissedInMock, Self::Foul, Self::NoAnswer,
        Self::Aided, Self::Late, Self::Repeated,
    ];

    fn admits(self, Reviewed { attempt, kind, .. }: &Reviewed) -> bool {
        match self {
            Self::Scored => attempt.scores(),
            Self::Exact => attempt.outcome == Outcome::Exact,
            Self::Missed => !attempt.is_good_enough(),
            Self::Close => matches!(attempt.outcome, Outcome::Close { .. }) && !attempt.is_good_enough(),
            Self::MissedInMock => matches!(attempt.source, Source::Mock(_)) && !attempt.scores(),
            Self::Foul => !attempt.fouls.is_empty(),
            Self::NoAnswer => attempt.outcome == Outcome::NoAnswer,
            Self::Aided => Try::within_its_run(attempt) == Try::Aided,
            Self::Late => *kind == Try::Late,
            Self::Repeated => matches!(kind, Try::Repeat | Try::Drill),
        }
    }
}

/// What a plot adds to a filter, so that the history shows just the attempts that it counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    FirstTries,
    /// Unaided answers that scored within these milliseconds.
    SolvedIn(Range<u64>),
    Foul(FoulCode),
}

/// Digits that the question must hold, and its target.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchTerms {
    digits: Vec<u32>,
    target: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotASearch;

impl FromStr for SearchTerms {
    type Err = NotASearch;

    /// `1 2 3`, `1234`, `50`, `= 5`, or a whole question. A last number of two or three digits is the target.
    fn from_str(text: &str) -> Result<Self, NotASearch> {
        let text: String = text.chars().map(plain).collect();
        let text = with_equals_sign(&text).replace([',', ';'], " ");
        let (digits, target) = text.split_once('=').unwrap_or_else(|| {
            let (first, last) = text.trim().rsplit_once(' ').unwrap_or(("", text.trim()));
            if (2..=3).contains(&last.len()) && !last.starts_with('0') { (first, last) } else { (&text, "") }
        });
        let digits = digits.chars().filter(|c| !c.is_whitespace()).map(|digit| digit.to_digit(10));
        let target = Some(target.trim()).filter(|target| !target.is_empty()).map(str::parse).transpose();
        Ok(Self { digits: digits.collect::<Option<_>>().ok_or(NotASearch)?, target: target.map_err(|_| NotASearch)? })
    }
}

impl SearchTerms {
    fn admits(&self, question: &Question) -> bool {
        let count = |numbers: &[u32], digit| numbers.iter().filter(|number| *number == digit).count();
        self.target.is_none_or(|target| target == question.goal())
            && self.digits.len() <= question.numbers().len()
            && self.digits.iter().all(|digit| count(&self.digits, digit) <= count(question.numbers(), digit))
    }
}

/// Which games are counted or shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// The other games have other clocks, or none, so their figures do not mix with these.
    AllLevels,
    One(Game),
}

impl Scope {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::AllLevels].into_iter().chain(Game::ALL.iter().copied().map(Self::One))
    }

    pub fn game(self) -> Option<Game> {
        if let Self::One(game) = self { Some(game) } else { None }
    }

    pub fn holds(self, game: Game) -> bool {
        self.game().map_or(game.is_level(), |own| own == game)
    }
}

/// The default admits everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub scope: Option<Scope>,
    /// How many numbers the question has.
    pub size: Option<usize>,
    pub verdicts: Option<Verdicts>,
    pub technique: Option<Technique>,
    pub days: Option<RangeInclusive<Day>>,
    pub only_starred: bool,
    pub focus: Option<Focus>,
    pub search: SearchTerms,
}

impl Filter {
    pub fn admits(&self, reviewed: &Reviewed) -> bool {
        let attempt = &reviewed.attempt;
        let question = &attempt.question;
        self.technique.is_none_or(|technique| reviewed.technique == Some(technique))
            && self.days.as_ref().is_none_or(|days| days.contains(&reviewed.day))
            && (reviewed.is_starred || !self.only_starred)
            && self.scope.is_none_or(|scope| scope.holds(question.game()))
            && self.size.is_none_or(|size| question.numbers().len() == size)
            && self.verdicts.is_none_or(|verdicts| verdicts.admits(reviewed))
            && self.search.admits(question)
            && self.focus.as_ref().is_none_or(|focus| match focus {
                Focus::FirstTries => reviewed.kind.is_first(),
                Focus::SolvedIn(millis) => reviewed.scores_unaided() && millis.contains(&attempt.millis),
                Focus::Foul(foul) => attempt.fouls.contains(foul),
            })
    }
}
