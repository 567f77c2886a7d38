//! A question: numbers and a target that fit a game.

mod label;
mod typed;

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::expr::{Spanned, with_division_signs};
use crate::games::DrawOptions;
use crate::games::MAX_TILE_DIGITS;
use crate::games::{Game, Operator, OperatorSet, Placing, Rules};
pub use label::without_label;
pub use typed::with_equals_sign;

/// Numbers and a target that a game can be played with.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Game, String)", into = "(Game, String)")]
pub struct Question {
    game: Game,
    numbers: Vec<u32>,
    target: u64,
    /// Below the last only while a player of Four Fours has yet to open the others. It is not stored.
    set: OperatorSet,
    /// The last of [`Operator::ALL`] that a pupil of the course has met. It is not stored either.
    newest: Operator,
}

/// For `#[serde(with = "WholeQuestion")]`. Unlike the stored form, it keeps which operators are open.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Question")]
pub struct WholeQuestion {
    game: Game,
    numbers: Vec<u32>,
    target: u64,
    set: OperatorSet,
    newest: Operator,
}

/// What questions share that have the same numbers, in any order that the game allows, and the same target.
/// Fastmath's levels do not differ, but other games do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(Option<Game>, u128, u64);

/// Why a text is not a question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuestionError {
    #[error("a question has at most {0} characters")]
    TooLong(usize),
    #[error("\"{0}\" does not belong in a question")]
    Character(char),
    #[error("the target is missing")]
    NoTarget,
    #[error("the target must be one whole number from 0 to {0}")]
    Target(u32),
    #[error("the goal must be one whole number of up to {0} digits")]
    Goal(u32),
    #[error("{found} numbers were given, and the game takes {least} to {most}")]
    Count { found: usize, least: usize, most: usize },
    #[error("{found} is not a number from {least} to {most}")]
    Number { found: String, least: u32, most: u32 },
    #[error("the game {0} is always played with the same digits, and these are not they")]
    FixedDigits(Game),
}

impl Question {
    /// Checks that the game can be played with these numbers and this target.
    pub fn new(game: Game, numbers: Vec<u32>, target: u32) -> Result<Self, QuestionError> {
        Self::with_goal(game, numbers, target.into())
    }

    /// `None` for a game that has no pool, and for options that lie outside its rules.
    pub(crate) fn draw(game: Game, options: &DrawOptions, rng: &mut impl Rng) -> Option<Self> {
        let (numbers, target) = game.definition().pool?(options).draw(rng);
        Self::new(game, numbers, target).ok()
    }

    fn with_goal(game: Game, numbers: Vec<u32>, target: u64) -> Result<Self, QuestionError> {
        let rules = game.rules();
        if !rules.fixed_hands.is_empty() && !rules.fixed_hands.contains(&&numbers[..]) {
            return Err(QuestionError::FixedDigits(game));
        }
        if let Some(number) = numbers.iter().find(|number| !rules.numbers.contains(number)) {
            return Err(out_of_range(&rules, number.to_string()));
        }
        if !rules.count.contains(&numbers.len()) {
            let (least, most) = rules.count.into_inner();
            return Err(QuestionError::Count { found: numbers.len(), least, most });
        }
        if target > rules.largest_target {
            return Err(bad_target(&rules));
        }
        Ok(Self { game, numbers, target, set: OperatorSet::Everything, newest: Operator::Sum })
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// The game's rules, less any operators that are not open yet.
    pub(crate) fn rules(&self) -> Rules {
        let rules = self.set.narrow(self.game.rules());
        let met = rules.operators.iter().take_while(|operator| **operator <= self.newest).count();
        Rules { operators: &rules.operators[..met], ..rules }
    }

    pub(crate) fn up_to(&self, newest: Operator) -> Self {
        Self { newest, ..self.clone() }
    }

    /// The same target and signs, for a table that has spare tiles too.
    pub(crate) fn with_numbers(&self, numbers: Vec<u32>) -> Self {
        Self { numbers, ..self.clone() }
    }

    /// A formula as it is written for this question. Until powers are taught, a division looks as its key does.
    pub(crate) fn written(&self, tokens: Vec<Spanned>) -> Vec<Spanned> {
        let is_early = self.game.is_level() && Operator::ARITHMETIC.contains(&self.newest);
        if is_early { with_division_signs(tokens) } else { tokens }
    }

    pub(crate) fn set(&self) -> OperatorSet {
        self.set
    }

    pub(crate) fn with_set(&self, set: OperatorSet) -> Self {
        Self { set, ..self.clone() }
    }

    /// The numbers, in the order they were given.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// A digit-splitting goal beyond `u32` is held at its largest value; [`Self::goal`] has it whole.
    pub fn target(&self) -> u32 {
        self.target.try_into().unwrap_or(u32::MAX)
    }

    pub fn goal(&self) -> u64 {
        self.target
    }

    /// The numbers as digit-splitting tiles.
    pub(crate) fn board(&self) -> Board {
        Board::new(self.numbers.iter().copied().map(u64::from))
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let mut numbers = [0; Rules::MOST_NUMBERS];
        numbers.iter_mut().zip(&self.numbers).for_each(|(slot, number)| *slot = number + 1);
        if self.game.rules().placing != Placing::InOrder {
            numbers[..self.numbers.len()].sort_unstable();
        }
        // Seven bits hold any number of any game.
        let packed = numbers.into_iter().fold(0, |packed, number| packed << 7 | u128::from(number));
        Fingerprint(Some(self.game).filter(|game| !game.is_level()), packed, self.target)
    }

    /// The same numbers and target under each Fastmath level, lowest first. Another game has no levels.
    pub(crate) fn at_each_level(&self) -> impl Iterator<Item = Self> {
        let levels: &[Game] = if self.game.is_level() { &Game::LEVELS } else { &[] };
        levels.iter().map(|&game| Self { game, ..self.clone() })
    }
}

fn out_of_range(rules: &Rules, found: String) -> QuestionError {
    QuestionError::Number { found, least: *rules.numbers.start(), most: *rules.numbers.end() }
}

fn bad_target(rules: &Rules) -> QuestionError {
    u32::try_from(rules.largest_target).map_or(QuestionError::Goal(MAX_TILE_DIGITS), QuestionError::Target)
}

/// The canonical text, such as `1 2 3 4 -> 50`.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.numbers.iter().try_for_each(|number| write!(f, "{number} "))?;
        write!(f, "-> {}", self.target)
    }
}

impl TryFrom<(Game, String)> for Question {
    type Error = QuestionError;

    fn try_from((game, text): (Game, String)) -> Result<Self, QuestionError> {
        // A journal holds many questions, all in canonical text, which needs none of the care for what people type.
        let canonical = text.split_once(" -> ").and_then(|(numbers, target)| {
            Self::with_goal(
                game,
                numbers.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?,
                target.parse().ok()?,
            )
            .ok()
        });
        canonical.map_or_else(|| Self::parse(game, &text), Ok)
    }
}

impl From<Question> for (Game, String) {
    fn from(question: Question) -> Self {
        (question.game, question.to_string())
    }
}
