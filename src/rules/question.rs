//! A question, and the ways that people type one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::tiles::{Board, MAX_TILE_DIGITS};
use super::{Game, OperatorSet, Placing, Rules};
use crate::expr::characters::plain;

const MAX_QUESTION_LENGTH: usize = 200;

/// Numbers and a target that a game can be played with.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Game, String)", into = "(Game, String)")]
pub struct Question {
    game: Game,
    numbers: Vec<u32>,
    target: u64,
    /// Below the last only while a player of Four Fours has yet to open the others. It is not stored.
    set: OperatorSet,
}

/// What questions share that have the same numbers, in any order that the game allows, and the same target.
/// Fastmath's levels do not differ, but other games do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Ok(Self { game, numbers, target, set: OperatorSet::Everything })
    }

    /// Reads `1 2 3 4 → 50`, `1 2 3 4 -> 50`, `1,2,3,4 = 50`, `1234=50` or `1 2 3 4 50`. Where the digits are always
    /// the same, the target alone will do.
    pub fn parse(game: Game, text: &str) -> Result<Self, QuestionError> {
        let text = with_equals_sign(&with_card_values(game, plain_text(text)?));
        let rules = game.rules();
        if let Some(hand) = rules.fixed_hands.first() {
            let digits: Vec<u32> = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
            let target = text.trim().trim_start_matches(['=', ' ']);
            if rules.fixed_hands.contains(&&digits[..]) && !text.contains('=') {
                return Err(QuestionError::NoTarget);
            }
            if !target.contains([' ', '=']) && digits.len() <= hand.len() {
                return Self::with_goal(game, hand.to_vec(), read_target(target, &rules)?);
            }
        }
        if let Some((numbers, target)) = text.split_once('=') {
            return Self::from_columns(game, numbers, target);
        }
        // In `1 2 3 4 1,000` spaces part the numbers, so the comma is the target's own.
        if let Some((numbers, target)) = text.trim().rsplit_once(' ')
            && !numbers.contains(',')
            && target.contains(',')
        {
            return Self::from_columns(game, numbers, target);
        }
        let words = words(&text)?;
        match words.split_last() {
            // The 24 game's name is its target.
            _ if game == Game::TwentyFour && rules.count.contains(&words.len()) => {
                Self::from_columns(game, &text, "24")
            }
            Some((target, numbers)) if !numbers.is_empty() => Self::from_columns(game, &numbers.join(" "), target),
            _ => Err(QuestionError::NoTarget),
        }
    }

    /// Reads a question whose numbers and target come apart, as in a table.
    pub(crate) fn from_columns(game: Game, numbers: &str, target: &str) -> Result<Self, QuestionError> {
        let rules = game.rules();
        let numbers = with_card_values(game, plain_text(numbers)?);
        let numbers = match words(&numbers)?.as_slice() {
            // Splitting is free there, so a longer tile is as good as its digits.
            words if game == Game::Split => words.concat().chars().filter_map(|digit| digit.to_digit(10)).collect(),
            // `1234` is four digits, but `1 2 34` may be a slip, so it is refused.
            [run] if *rules.numbers.end() < 10 || run.len() == *rules.count.start() => {
                run.chars().filter_map(|digit| digit.to_digit(10)).collect()
            }
            words => words
                .iter()
                .map(|word| word.parse().map_err(|_| out_of_range(&rules, (*word).to_owned())))
                .collect::<Result<_, _>>()?,
        };
        Self::with_goal(game, numbers, read_target(plain_text(target)?.trim(), &rules)?)
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// The game's rules, less any operators that are not open yet.
    pub(crate) fn rules(&self) -> Rules {
        self.set.narrow(self.game.rules())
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
        Fingerprint(Some(self.game).filter(|game| !game.is_fastmath()), packed, self.target)
    }

    /// The same numbers and target under each Fastmath level, lowest first. Another game has no levels.
    pub(crate) fn at_each_level(&self) -> impl Iterator<Item = Self> {
        Game::LEVELS.into_iter().filter(|_| self.game.is_fastmath()).map(|game| Self { game, ..self.clone() })
    }
}

/// With `=` for any arrow that stands before a target.
pub fn with_equals_sign(text: &str) -> String {
    text.replace("->", "=").replace("=>", "=").replace(['→', '⇒', '➔', '➜', '⟶'], "=")
}

/// With numbers for the ace, jack, queen and king of the 24 game.
fn with_card_values(game: Game, text: String) -> String {
    let faces = [('a', " 1 "), ('j', " 11 "), ('q', " 12 "), ('k', " 13 ")].into_iter();
    faces.filter(|_| game == Game::TwentyFour).fold(text, |text, (face, value)| text.replace(face, value))
}

fn out_of_range(rules: &Rules, found: String) -> QuestionError {
    QuestionError::Number { found, least: *rules.numbers.start(), most: *rules.numbers.end() }
}

fn plain_text(text: &str) -> Result<String, QuestionError> {
    match text.chars().nth(MAX_QUESTION_LENGTH) {
        Some(_) => Err(QuestionError::TooLong(MAX_QUESTION_LENGTH)),
        None => Ok(text.chars().map(plain).collect()),
    }
}

fn words(text: &str) -> Result<Vec<&str>, QuestionError> {
    const SEPARATORS: [char; 11] = [' ', '\n', ',', ';', '、', '[', ']', '{', '}', '(', ')'];
    match text.chars().find(|c| !c.is_ascii_digit() && !SEPARATORS.contains(c)) {
        Some(character) => Err(QuestionError::Character(character)),
        None => Ok(text.split(SEPARATORS).filter(|word| !word.is_empty()).collect()),
    }
}

/// Spreadsheets write a whole number as `1,000` or `50.0` too.
fn read_target(text: &str, rules: &Rules) -> Result<u64, QuestionError> {
    if text.is_empty() {
        return Err(QuestionError::NoTarget);
    }
    let whole = match text.split_once('.') {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    };
    let is_grouped = whole.split(',').skip(1).all(|group| group.len() == 3);
    is_grouped.then(|| whole.replace(',', "").parse().ok()).flatten().ok_or_else(|| bad_target(rules))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_typing_gives_the_same_question() {
        let expected = Question::new(Game::Level1, vec![1, 2, 3, 4], 50);
        for text in [
            "1 2 3 4 → 50",
            "1 2 3 4 -> 50",
            "1,2,3,4 = 50",
            "1234=50",
            "1 2 3 4 50",
            "1234 50",
            "๑ ๒ ๓ ๔ → ๕๐",
            "１，２，３，４＝５０",
            " {1, 2, 3, 4}\t=> 50.0\n",
        ] {
            assert_eq!(Question::parse(Game::Level1, text), expected, "{text}");
        }
    }

    #[test]
    fn a_bad_question_names_its_cause() {
        let error = |text| Question::parse(Game::Level3, text).unwrap_err();
        assert_eq!(error("1234"), QuestionError::NoTarget);
        assert_eq!(error("1 2 3 4 ->"), QuestionError::NoTarget);
        assert_eq!(error("1 2 a -> 5"), QuestionError::Character('a'));
        assert_eq!(error("1 2 -> 10000"), QuestionError::Target(9_999));
        assert_eq!(error("1 2 -> -3"), QuestionError::Target(9_999));
        assert_eq!(error("123456=7"), QuestionError::Count { found: 6, least: 1, most: 5 });
        assert_eq!(error("1 2 34 -> 5"), QuestionError::Number { found: "34".into(), least: 0, most: 9 });
        assert_eq!(error(&"1 ".repeat(200)), QuestionError::TooLong(200));
    }

    #[test]
    fn the_classic_games_take_larger_numbers() {
        let numbers = |game, text| Question::parse(game, text).map(|question| question.to_string());
        assert_eq!(numbers(Game::TwentyFour, "12 12 1 1").as_deref(), Ok("12 12 1 1 -> 24"));
        assert_eq!(numbers(Game::TwentyFour, "3388=24").as_deref(), Ok("3 3 8 8 -> 24"));
        assert_eq!(numbers(Game::Countdown, "100 75 3 1,000").as_deref(), Ok("100 75 3 -> 1000"));
        assert_eq!(numbers(Game::Countdown, "100 75 3 = 1,000").as_deref(), Ok("100 75 3 -> 1000"));
        assert_eq!(numbers(Game::TwentyFour, "A, j, Q, K").as_deref(), Ok("1 11 12 13 -> 24"));
    }

    #[test]
    fn where_the_digits_are_fixed_the_target_is_enough_and_other_digits_are_refused() {
        let read = |game, text| Question::parse(game, text).map(|question| question.to_string());
        for text in ["11,111", "= 11111", "123456789 11111", "1 2 3 4 5 6 7 8 9 11,111"] {
            assert_eq!(read(Game::Sequence, text).as_deref(), Ok("1 2 3 4 5 6 7 8 9 -> 11111"), "{text}");
        }
        assert_eq!(read(Game::Sequence, "987654321=0").as_deref(), Ok("9 8 7 6 5 4 3 2 1 -> 0"));
        assert_eq!(read(Game::Fours, "๑๐").as_deref(), Ok("4 4 4 4 -> 10"));
        assert_eq!(read(Game::Fours, "4 4 4 4 4").as_deref(), Ok("4 4 4 4 -> 4"));
        assert_eq!(read(Game::Sequence, "11112"), Err(QuestionError::Target(11_111)));
        assert_eq!(read(Game::Sequence, "213456789=5"), Err(QuestionError::FixedDigits(Game::Sequence)));
        assert_eq!(read(Game::Fours, "4 4 4 5 = 1"), Err(QuestionError::FixedDigits(Game::Fours)));
        for (game, text) in [(Game::Fours, "4444"), (Game::Fours, "4 4 4 4"), (Game::Sequence, "987654321")] {
            assert_eq!(read(game, text), Err(QuestionError::NoTarget), "{text}");
        }
    }
}
