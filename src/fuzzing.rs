//! What must hold for any text that our own parsers are given. `fuzz` searches for one where it does not.

use crate::editor::{Edit, Editor};
use crate::expr::{ParseError, parse, parse_formula};
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::practice::SetCode;
use crate::rules::{Question, judge};
use crate::typeset::{Mode, typeset};

fn pick(choice: u8) -> Game {
    Game::ALL[usize::from(choice) % Game::ALL.len()]
}

/// It gets a verdict that can be worded and marked, and what was read of it prints, reads back and can be pasted.
pub fn answer(choice: u8, text: &str) {
    let game = pick(choice);
    // With the text's own digits, a Fastmath answer gets past the rule on numbers and is worked out.
    let digits = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let Ok(question) =
        Question::new(game, digits, 10).or_else(|_| Question::parse(game, game.definition().example.question))
    else {
        return;
    };
    let judgement = judge(&question, text);
    assert!(!Words::plain(Language::Thai).verdict(judgement.verdict(), &question).is_empty());
    assert!(judgement.verdict().span().is_none_or(|span| span.start <= span.end && span.end <= text.chars().count()));
    if let Some(formula) = &judgement.formula {
        assert!(typeset(&formula.tokens(), Mode::Finished).width.is_finite());
        // The canonical text may pass a limit that the text kept.
        let canonical = formula.to_string();
        let is_past_limit = matches!(parse(&canonical), Err(ParseError::TooLong | ParseError::TooDeep));
        assert!(is_past_limit || parse_formula(&canonical).as_ref() == Some(formula));
    }
    let mut editor = Editor::new(question);
    if editor.apply(&Edit::Paste(text.to_owned())).is_ok() {
        assert_eq!(typeset(&editor.tokens(), Mode::Editing).carets.len(), editor.tokens().len() + 1);
    }
}

/// It is refused in words, or prints as a text that is the same question.
pub fn question(choice: u8, text: &str) {
    match Question::parse(pick(choice), text) {
        Ok(question) => assert_eq!(Question::parse(question.game(), &question.to_string()), Ok(question)),
        Err(error) => assert!(!Words::plain(Language::Thai).question_error(&error).is_empty()),
    }
}

/// It is refused, or prints as the same code and has a first question.
pub fn set_code(text: &str) {
    if let Ok(code) = text.parse::<SetCode>() {
        assert_eq!(code.to_string().parse(), Ok(code));
        assert!(code.questions().next().is_some());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seeds_and_the_finds_pass_in_every_game() {
        for text in include_str!("../tests/cases/fuzz.txt").lines() {
            for choice in 0..Game::ALL.len() as u8 {
                answer(choice, text);
                question(choice, text);
            }
            set_code(text);
        }
    }
}
