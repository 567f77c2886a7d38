//! Hints, and what the editor says of a key, in words.

use super::{Words, in_prose};
use crate::coach::{Idea, Reachability};
use crate::editor::{Enclosure, Refusal, Symbol};
use crate::expr::{Bracket, Token, Variable};
use crate::games::{Operator, Placing};
use crate::rules::{Question, Rule};

impl Words {
    pub fn reach(self, reach: Reachability, question: &Question) -> String {
        let target = question.target();
        match reach {
            // Others have searched too, and found none either.
            Reachability::NotFound { closest } if question.rules().placing == Placing::InOrder => {
                self.hint_none_known(target, in_prose(closest))
            }
            Reachability::Exact => self.hint_exact(target),
            Reachability::ExactWithCaution => self.hint_exact_caution(target),
            Reachability::Impossible { closest } => self.hint_impossible(target, in_prose(closest)),
            Reachability::NotFound { closest } => self.hint_not_found(target, in_prose(closest)),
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
            &Idea::FractionOfFactor { factor, whole, op, top, bottom } => {
                let gap = factor * top / bottom;
                let plain = format!("{factor} × {whole} {} {gap}", op.sign());
                let inside = format!("{factor} × ({whole} {} {top} ÷ {bottom})", op.sign());
                if factor == bottom {
                    self.hint_fraction_spare(plain, factor, gap, inside)
                } else {
                    self.hint_fraction_share(plain, gap, factor, format!("{top} ÷ {bottom}"), inside)
                }
            }
            Idea::DivideByFraction { kept, top, bottom } => {
                let turned = if *top == 1 { bottom.to_string() } else { format!("{bottom}/{top}") };
                self.hint_divide_by_fraction(format!("{top}/{bottom}"), turned, *kept)
            }
            Idea::LastOperator(operator) => self.hint_last_operator(self.operator(*operator).to_lowercase()),
        }
    }

    pub fn refusal(self, refusal: &Refusal, question: &Question) -> String {
        match refusal {
            Refusal::Locked(operator) if question.game().is_level() && question.game().rules().allows(*operator) => {
                self.refusal_later_lesson(self.operator(*operator))
            }
            Refusal::Locked(operator) if question.game().rules().allows(*operator) => {
                self.refusal_set_closed(self.operator(*operator))
            }
            Refusal::Joined if question.game().rules().joins_digits() => self.refusal_set_closed(self.tile_join()),
            Refusal::JoinedResult => self.refusal_joined_result(),
            Refusal::BelowZero => self.refusal_below_zero(),
            Refusal::Uneven => self.refusal_uneven(),
            Refusal::NoDigitLeft => self.refusal_no_digit_left(),
            Refusal::Breaks(rule) => self.rule(rule, question.game()),
            Refusal::NothingPicked => self.refusal_nothing_picked(),
            Refusal::NoSumToFill => self.refusal_no_sum_to_fill(),
            Refusal::NeedsFormula => self.refusal_needs_formula(),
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

    /// `3 away · 7 points`, in a game that has points.
    pub fn with_points(self, text: String, points: Option<u32>) -> String {
        points.map_or(text.clone(), |points| format!("{text} · {}", self.points(points)))
    }

    /// The name of the key that takes the caret on from inside a root or a sum.
    pub fn leaving(self, enclosure: &Enclosure) -> String {
        match enclosure.bracket {
            _ if !enclosure.is_in_last_slot() => self.play_next_box(),
            Bracket::Sum(_) => self.play_leave_sum(),
            _ => self.play_leave_root(),
        }
    }

    /// The name of a key. `numbers` are the question's.
    pub fn symbol(self, symbol: Symbol, numbers: &[u32]) -> String {
        match symbol {
            Symbol::Tile(tile) => numbers.get(tile).map(|digit| self.key_digit(*digit)).unwrap_or_default(),
            Symbol::Binary(op) => self.operator(Operator::Binary(op)),
            Symbol::Join => self.tile_join(),
            Symbol::Variable => self.key_variable(),
            Symbol::Factorial => self.operator_factorial(),
            Symbol::Open => self.key_open(),
            Symbol::Close => self.key_close(),
            Symbol::SquareRoot => self.key_square_root(),
            Symbol::Root => self.key_root(),
            Symbol::Sum => self.operator_sum(),
            Symbol::Summand(summand) => self.key_summand(
                String::from_iter(summand.tokens(Variable::I).iter().map(Token::to_string)).replace('*', "×"),
            ),
        }
    }
}
