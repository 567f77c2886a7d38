//! The referee's verdicts in words.

use super::{Words, in_prose};
use crate::expr::{BinaryOp, Caution, Fault, MAX_LENGTH, MAX_NESTING, Syntax};
use crate::games::{Game, Operator, Placing};
use crate::number::Undefined;
use crate::rules::{Limit, MAX_LINES, MAX_MOVES, NumberFoul, Question, Rule, Verdict};

impl Words {
    /// A few words for an answer whose fault is that digits are left over.
    pub fn still_to_use(self, verdict: &Verdict) -> Option<String> {
        let Verdict::Foul(foul) = verdict else { return None };
        let Rule::Numbers(NumberFoul::Unused(numbers)) = &foul.rule else { return None };
        Some(self.play_still_to_use(self.list(numbers)))
    }

    pub fn verdict(self, verdict: &Verdict, question: &Question) -> String {
        match verdict {
            Verdict::Legal(legal) if legal.is_exact() => self.legal_exact(question.goal().to_string()),
            Verdict::Legal(legal) => match legal.short_value() {
                Some(value) => {
                    self.legal_close(in_prose(value), legal.distance().to_string(), question.goal().to_string())
                }
                None => self.legal_very_far(legal.digits()),
            },
            Verdict::TooLarge(Limit::Length) => self.limit_length(MAX_LENGTH, MAX_LINES),
            Verdict::TooLarge(Limit::Nesting) => self.limit_nesting(MAX_NESTING),
            Verdict::TooLarge(Limit::Work) => self.limit_work(),
            Verdict::TooLarge(Limit::Moves) => self.limit_moves(MAX_MOVES),
            Verdict::Foul(foul) => self.rule(&foul.rule, question.game()),
        }
    }

    pub fn cautions(self, verdict: &Verdict) -> Vec<String> {
        let cautions = verdict.legal().map(|legal| legal.cautions()).unwrap_or_default();
        let word = |caution: &Caution| match caution {
            Caution::Irrational => self.caution_irrational(),
            Caution::FractionalExponent => self.caution_fractional_exponent(),
            Caution::NegativeExponent => self.caution_negative_exponent(),
            Caution::ConstantSummand => self.caution_constant_summand(),
            Caution::RunningEquals => self.caution_running_equals(),
            Caution::BareSummand => self.caution_bare_summand(),
        };
        cautions.iter().map(word).collect()
    }

    pub fn operator(self, operator: Operator) -> String {
        match operator {
            Operator::Binary(BinaryOp::Add) => self.operator_add(),
            Operator::Binary(BinaryOp::Subtract) => self.operator_subtract(),
            Operator::Binary(BinaryOp::Multiply) => self.operator_multiply(),
            Operator::Binary(BinaryOp::Divide) => self.operator_divide(),
            Operator::Binary(BinaryOp::Power) => self.operator_power(),
            Operator::Root => self.operator_root(),
            Operator::Factorial => self.operator_factorial(),
            Operator::Sum => self.operator_sum(),
        }
    }

    pub(super) fn rule(self, rule: &Rule, game: Game) -> String {
        match rule {
            Rule::Syntax(syntax) => self.syntax(syntax),
            Rule::FactorialParentheses => self.foul_factorial_parentheses(),
            Rule::Operator(operator) => {
                match game.level_number().and(operator.lowest_level()).and_then(Game::level_number) {
                    Some(level) => self.foul_operator_level(self.operator(*operator), level),
                    None => self.foul_operator(self.operator(*operator)),
                }
            }
            Rule::UnreadMove => self.foul_unread_move(),
            Rule::Move(illegal) => self.illegal(*illegal),
            Rule::TilesLeft(count) => self.foul_tiles_left(*count),
            Rule::SignMinus if game.rules().placing == Placing::InOrder => self.foul_sign_minus_in_order(),
            Rule::SignMinus => self.foul_sign_minus(),
            Rule::Numbers(NumberFoul::Unused(numbers)) => self.foul_unused(self.list(numbers)),
            Rule::Numbers(NumberFoul::Reused(number)) => self.foul_reused(*number),
            Rule::Numbers(NumberFoul::NotDrawn(numeral)) => self.foul_not_drawn(numeral.to_string()),
            Rule::Numbers(NumberFoul::Joined(numeral)) => self.foul_joined(numeral.to_string()),
            Rule::Numbers(NumberFoul::OutOfOrder { due }) => self.foul_out_of_order(*due),
            Rule::Numbers(NumberFoul::Decimal) => self.foul_decimal(),
            Rule::Numbers(NumberFoul::UnusedResult) => self.foul_unused_result(),
            Rule::RootDepth { most: 1 } => self.foul_root_in_root(),
            Rule::RootDepth { most } => self.foul_root_depth(*most),
            Rule::SumInSummand => self.foul_sum_in_summand(),
            Rule::VariableTooOften => self.foul_variable_too_often(),
            Rule::Evaluation(fault) => self.fault(*fault),
            Rule::NotWhole(Some(value)) => self.foul_not_whole_value(in_prose(value)),
            Rule::NotWhole(None) => self.foul_not_whole(),
            Rule::WrongClaim(Some(value)) => self.foul_wrong_claim_value(in_prose(value)),
            Rule::WrongClaim(None) => self.foul_wrong_claim(),
        }
    }

    fn syntax(self, syntax: &Syntax) -> String {
        match syntax {
            Syntax::Empty => self.syntax_empty(),
            Syntax::UnknownSign(sign) => self.syntax_unknown_sign(sign.replace(char::is_control, "?")),
            Syntax::MissingNumber => self.syntax_missing_number(),
            Syntax::MissingOperator => self.syntax_missing_operator(),
            Syntax::Ambiguous => self.syntax_ambiguous(),
            Syntax::Unclosed => self.syntax_unclosed(),
            Syntax::Unopened => self.syntax_unopened(),
            Syntax::EqualsInBracket => self.syntax_equals_in_bracket(),
            Syntax::RootForm => self.syntax_root_form(),
            Syntax::SumForm => self.syntax_sum_form(),
        }
    }

    fn fault(self, fault: Fault) -> String {
        match fault {
            Fault::Undefined(Undefined::DivisionByZero) => self.foul_division_by_zero(),
            Fault::Undefined(Undefined::ZeroToZero) => self.foul_zero_to_zero(),
            Fault::Undefined(Undefined::ZeroToNegative) => self.foul_zero_to_negative(),
            Fault::Undefined(Undefined::NegativeBase) => self.foul_negative_base(),
            Fault::Undefined(Undefined::Factorial) => self.foul_factorial(),
            Fault::RootIndex => self.foul_root_index(),
            Fault::LowerBound => self.foul_lower_bound(),
            Fault::UpperBound => self.foul_upper_bound(),
            Fault::SumResult => self.foul_sum_result(),
            Fault::VariableOutsideSum => self.foul_variable_outside(),
            Fault::Step => self.foul_step(),
        }
    }
}
