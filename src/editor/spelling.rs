//! Typed characters. `s` is Σ and `r` is √ at once, yet `sqrt(`, `root(` and `sum(i,` can be
//! spelt out: a letter that continues one of those words takes the place of what the first wrote.
//! So does a digit that continues a tile, such as 100.

use super::insert::{allow, likeliest};
use super::{Editor, Refusal, State, Symbol, UsualSummand};
use crate::expr::characters::{lowered, plain};
use crate::expr::{BinaryOp, Bracket, Variable};
use crate::games::Operator;

/// A word that may be under way.
#[derive(Clone, Debug)]
pub struct Spelling {
    letters: String,
    before: State,
}

impl Symbol {
    /// The character that types this symbol.
    pub fn shortcut(self) -> Option<char> {
        SHORTCUTS.iter().find(|(_, symbol)| *symbol == self).map(|(character, _)| *character)
    }

    /// From a character in its plain form.
    pub(super) fn of_shortcut(character: char) -> Option<Self> {
        SHORTCUTS.iter().find(|(key, _)| *key == character).map(|(_, symbol)| *symbol)
    }
}

const SHORTCUTS: [(char, Symbol); 24] = [
    ('+', Symbol::Binary(BinaryOp::Add)),
    ('-', Symbol::Binary(BinaryOp::Subtract)),
    ('*', Symbol::Binary(BinaryOp::Multiply)),
    ('x', Symbol::Binary(BinaryOp::Multiply)),
    ('/', Symbol::Binary(BinaryOp::Divide)),
    ('^', Symbol::Binary(BinaryOp::Power)),
    ('!', Symbol::Factorial),
    ('(', Symbol::Open),
    ('[', Symbol::Open),
    ('{', Symbol::Open),
    (')', Symbol::Close),
    (']', Symbol::Close),
    ('}', Symbol::Close),
    ('r', Symbol::SquareRoot),
    ('√', Symbol::SquareRoot),
    ('n', Symbol::Root),
    ('s', Symbol::Sum),
    ('Σ', Symbol::Sum),
    ('i', Symbol::Variable),
    ('j', Symbol::Join),
    ('q', Symbol::Summand(UsualSummand::Plain)),
    ('w', Symbol::Summand(UsualSummand::Doubled)),
    ('e', Symbol::Summand(UsualSummand::Squared)),
    ('f', Symbol::Summand(UsualSummand::Factorial)),
];

impl Editor {
    pub(super) fn type_character(&mut self, typed: char) -> Result<(), Refusal> {
        let character = plain(typed);
        if "sr*123456789".contains(character) {
            self.spelling = Some(Spelling { letters: character.into(), before: self.state.clone() });
        }
        self.change(|state, question| {
            let variable = Variable::from_letter(character);
            let is_own_variable = variable.is_some_and(|variable| {
                state.row.groups_around(state.caret).any(|group| group.bracket == Bracket::Sum(variable))
            });
            let shortcut = Symbol::of_shortcut(character)
                .filter(|symbol| *symbol != Symbol::Join || question.rules().joins_digits());
            let raised_digit = lowered(character).and_then(|digit| digit.to_digit(10));
            match (character.to_digit(10), raised_digit, shortcut.or(variable.map(|_| Symbol::Variable))) {
                (Some(digit), ..) => state.write_number(digit, question),
                (_, Some(digit), _) => {
                    state.press(Symbol::Binary(BinaryOp::Power), question)?;
                    state.write_number(digit, question)
                }
                _ if is_own_variable => state.press(Symbol::Variable, question),
                (.., Some(symbol)) => state.press(symbol, question),
                _ if character == ',' => {
                    state.next_slot();
                    Ok(())
                }
                _ if character == ' ' => Ok(()),
                _ if character == '=' => Err(Refusal::Equals),
                _ => Err(Refusal::UnknownKey),
            }
        })
    }

    /// Carries a word on, or gives `None` if the character is no part of one.
    pub(super) fn spell(&mut self, mut spelling: Spelling, typed: char) -> Option<Result<(), Refusal>> {
        spelling.letters.push(plain(typed));
        let variable =
            spelling.letters.chars().nth("sum(".len()).and_then(Variable::from_letter).unwrap_or(Variable::I);
        let sum = format!("sum({},", variable.letter());
        let words = [
            ("sqrt(", Bracket::SquareRoot),
            ("sqr(", Bracket::SquareRoot),
            ("root(", Bracket::Root),
            (&sum, Bracket::Sum(variable)),
        ];
        let numbers = self.question.numbers().iter().map(|number| ((), number));
        if let Ok(number) = spelling.letters.parse() {
            likeliest(&spelling.letters, numbers)?;
            self.start_again(spelling);
            return Some(self.change(|state, question| state.write_number(number, question)));
        }
        if spelling.letters == "**" {
            self.start_again(spelling);
            return Some(self.change(|state, question| state.press(Symbol::Binary(BinaryOp::Power), question)));
        }
        let (_, bracket) = words.into_iter().find(|(word, _)| word.starts_with(&spelling.letters))?;
        let operator = if bracket == Bracket::Sum(variable) { Operator::Sum } else { Operator::Root };
        self.start_again(spelling);
        // A root that is spelt out lasts until its closing bracket, as in the canonical text.
        Some(self.change(|state, question| allow(Some(operator), question).map(|()| state.open(bracket))))
    }

    /// Takes back what the word has written so far.
    fn start_again(&mut self, spelling: Spelling) {
        if std::mem::replace(&mut self.state, spelling.before.clone()).row != spelling.before.row {
            self.history.forget_last();
        }
        self.spelling = Some(spelling);
    }
}
