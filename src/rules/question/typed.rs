//! The ways that people type a question.

use super::label::{with_named_target, without_label};
use super::{Question, QuestionError, bad_target, out_of_range};
use crate::expr::characters::plain;
use crate::games::NumberLook;
use crate::games::{Game, Rules};

const MAX_QUESTION_LENGTH: usize = 200;

impl Question {
    /// Reads `1 2 3 4 → 50`, `1 2 3 4 -> 50`, `1,2,3,4 = 50`, `1234=50` or `1 2 3 4 50`, after any word or number
    /// such as `โจทย์` or `ข้อ 3.` A word may name the target, as in `เป้าหมาย 50 ตัวเลข 1 2 3 4`. Where the digits are
    /// always the same, the target alone will do.
    pub fn parse(game: Game, text: &str) -> Result<Self, QuestionError> {
        let text = with_equals_sign(&with_card_numbers(game, text)?);
        let text = without_label(&with_named_target(&text).unwrap_or(text)).to_owned();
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
        if let Some(target) = rules.usual_target
            && rules.count.contains(&words.len())
        {
            return Self::from_columns(game, &text, &target.to_string());
        }
        match words.split_last() {
            Some((target, numbers)) if !numbers.is_empty() => Self::from_columns(game, &numbers.join(" "), target),
            _ => Err(QuestionError::NoTarget),
        }
    }

    /// Whether a sign or a word in the text shows which number is the target.
    pub(crate) fn names_target(text: &str) -> bool {
        let text = with_equals_sign(&text.chars().map(plain).collect::<String>());
        text.contains('=') || with_named_target(&text).is_some()
    }

    /// Reads a question whose numbers and target come apart, as in a table.
    pub(crate) fn from_columns(game: Game, numbers: &str, target: &str) -> Result<Self, QuestionError> {
        let rules = game.rules();
        let numbers = with_card_numbers(game, numbers)?;
        let numbers = match words(without_label(&numbers))?.as_slice() {
            // Splitting is free there, so a longer tile is as good as its digits.
            words if game.has_moves() => words.concat().chars().filter_map(|digit| digit.to_digit(10)).collect(),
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
}

/// With `=` for any arrow that stands before a target.
pub fn with_equals_sign(text: &str) -> String {
    text.replace("->", "=").replace("=>", "=").replace(['→', '⇒', '➔', '➜', '⟶'], "=")
}

/// The plain text, with numbers for the ace, jack, queen and king in a game of cards.
fn with_card_numbers(game: Game, text: &str) -> Result<String, QuestionError> {
    let mut text = plain_text(text)?;
    if game.definition().look == NumberLook::Cards {
        text = text.split_inclusive(' ').map(with_card_values).collect();
    }
    Ok(text)
}

/// A word with any other letter in it stays as it is, and so does a label such as `Q3.`
fn with_card_values(word: &str) -> String {
    const FACES: [(char, &str); 4] = [('a', " 1 "), ('j', " 11 "), ('q', " 12 "), ('k', " 13 ")];
    let replaced = FACES.into_iter().fold(word.to_owned(), |word, (face, value)| word.replace(face, value));
    if replaced.contains(|character: char| character.is_alphabetic() || ".:".contains(character)) {
        word.to_owned()
    } else {
        replaced
    }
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
            "โจทย์ 1 2 3 4 = 50",
            "โจทย์: 1,2,3,4 50",
            "ข้อ 3. 1 2 3 4 → 50",
            "ข้อ ๓ ๑๒๓๔=๕๐",
            "โจทย์ข้อที่ 12 1 2 3 4 = 50",
            "Question 3: 1 2 3 4 = 50",
            "No. 3 1234 50",
            "Q7 1 2 3 4 = 50",
            "7. 1 2 3 4 = 50",
            "7) 1 2 3 4 = 50",
            "7)1 2 3 4 = 50",
            "ข้อ 1234=50",
            "ข้อ 2 ตัวเลข 1 2 3 4 เลขเป้าหมาย 50",
            "3. สุ่มได้ 1 2 3 4 ผลลัพธ์คือ ๕๐",
            "ตัวเลขที่ได้ 1 2 3 4 = 50",
            "ข้อ 4 สุ่มเลข 4 ตัว 1 2 3 4 ผลลัพธ์ 2 หลัก 50",
            "จงใช้ 1, 2, 3 และ 4 ทำให้ได้ผลลัพธ์ 50",
            "ข้อ 5 ผลลัพธ์ = 50 โจทย์: 1234",
            "เป้าหมาย 50 ตัวเลขที่ได้ 1 2 3 4",
            "Use 1, 2, 3 and 4 to make 50.",
            "Target: 50, Numbers: 1 2 3 4",
            "Make 50 from 1 2 3 4",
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
        assert_eq!(error("O 1 2 3 -> 5"), QuestionError::Character('o'));
        assert_eq!(error("1.5 2 3 -> 5"), QuestionError::Character('.'));
        assert_eq!(error("โจทย์"), QuestionError::NoTarget);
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
        for text in ["Q K 3 4", "qk 3 4", "โจทย์ Q K 3 4", "Cards: Q K 3 4", "Q1. Q K 3 4", "ข้อ 2. Q K 3 4"]
        {
            assert_eq!(numbers(Game::TwentyFour, text).as_deref(), Ok("12 13 3 4 -> 24"), "{text}");
        }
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
