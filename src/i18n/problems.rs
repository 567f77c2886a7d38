//! Bad input in words.

use super::Words;
use super::game_ids;
use crate::games::UnknownGame;
use crate::rules::QuestionError;

impl Words {
    pub fn question_error(self, error: &QuestionError) -> String {
        match *error {
            QuestionError::TooLong(characters) => self.question_too_long(characters),
            QuestionError::Character(character) => {
                self.question_character(character.to_string().replace(char::is_control, "?"))
            }
            QuestionError::NoTarget => self.question_no_target(),
            QuestionError::Target(most) => self.question_target(most),
            QuestionError::Goal(digits) => self.question_goal(digits),
            QuestionError::Count { found, least, most } if least == most => self.question_count_fixed(most, found),
            QuestionError::Count { found, least, most } => self.question_count(least, most, found),
            QuestionError::Number { ref found, least, most } => self.question_number(least, most, found),
            QuestionError::FixedDigits(game) => {
                let spaced = |hand: &&[u32]| hand.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
                let hands = game.rules().fixed_hands.iter().map(spaced).reduce(|first, last| self.list_or(first, last));
                self.question_fixed_digits(hands.unwrap_or_default())
            }
        }
    }

    pub fn game_error(self, error: &UnknownGame) -> String {
        let name: String = error.0.chars().filter(|c| !c.is_control()).take(40).collect();
        self.unknown_game(name, game_ids())
    }
}
