//! Hints, and what the editor says of a key, in words.

use super::{Words, in_prose};
use crate::coach::{Idea, Reach};
use crate::editor::{Refusal, Symbol};
use crate::rules::{Operator, Question, Rule};

impl Words {
    pub fn reach(self, reach: Reach, target: u32) -> String {
        match reach {
            Reach::Exact => self.hint_exact(target),
            Reach::ExactWithCaution => self.hint_exact_caution(target),
            Reach::Impossible { closest } => self.hint_impossible(target, in_prose(closest)),
            Reach::NotFound { closest } => self.hint_not_found(target, in_prose(closest)),
        }
    }

    pub fn idea(self, idea: &Idea) -> String {
        match idea {
            Idea::Aim { value, kept } => self.hint_aim(in_prose(value), *kept),
            Idea::TwoParts { left, right } => self.hint_two_parts(in_prose(left), in_prose(right)),
            Idea::Spare { numbers, value } => self.hint_spare(self.list(numbers), *value),
            Idea::Before { value, operator: Operator::Root } => self.hint_before_root(in_prose(value)),
            Idea::Before { value, .. } => self.hint_before_factorial(in_prose(value)),
            Idea::Sum { lower, upper } => self.hint_sum(in_prose(lower), in_prose(upper)),
            Idea::Onward { from, to } => self.hint_onward(in_prose(from), in_prose(to)),
            Idea::Rest { from, other } => self.hint_rest(in_prose(from), in_prose(other)),
            Idea::LastOperator(operator) => self.hint_last_operator(self.operator(*operator).to_lowercase()),
        }
    }

    pub fn refusal(self, refusal: &Refusal, question: &Question) -> String {
        match refusal {
            Refusal::Locked(operator) => self.rule(&Rule::Operator(*operator), question.game()),
            Refusal::NotDrawn(number) => self.foul_not_drawn(*number),
            Refusal::Spent(number) => self.foul_reused(*number),
            Refusal::Joined => self.refusal_joined(),
            Refusal::Equals => self.refusal_equals(),
            Refusal::UnknownKey => self.refusal_unknown_key(),
            Refusal::Full => self.refusal_full(),
            Refusal::Pasted(verdict) => self.refusal_pasted(self.verdict(verdict, question)),
        }
    }

    /// The name of a key. `numbers` are the question's.
    pub fn symbol(self, symbol: Symbol, numbers: &[u32]) -> String {
        match symbol {
            Symbol::Tile(tile) => numbers.get(tile).map(|digit| self.key_digit(*digit)).unwrap_or_default(),
            Symbol::Binary(op) => self.operator(Operator::Binary(op)),
            Symbol::Variable => self.key_variable(),
            Symbol::Factorial => self.operator_factorial(),
            Symbol::Open => self.key_open(),
            Symbol::Close => self.key_close(),
            Symbol::SquareRoot => self.key_square_root(),
            Symbol::Root => self.key_root(),
            Symbol::Sum => self.operator_sum(),
        }
    }
}
