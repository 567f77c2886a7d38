//! Formulas and questions as they are read aloud.

use super::Words;
use crate::expr::{BinaryOp, Bracket, Spanned, Token};
use crate::rules::Question;

impl Words {
    pub fn spoken_question(self, question: &Question) -> String {
        self.without_breaks()
            .speak_question(question.goal().to_string(), self.without_breaks().list(question.numbers()))
    }

    /// Finished or not. A root and a sum say where they end, since a listener cannot see it.
    pub fn spoken(self, tokens: &[Spanned]) -> String {
        let words = self.without_breaks();
        // Each open bracket, with how many of its slots are done.
        let mut open = Vec::<(Bracket, usize)>::new();
        let mut speech = String::new();
        for (place, Spanned { token, span }) in tokens.iter().enumerate() {
            let before = tokens[..place].last();
            let phrase = match token {
                Token::Number(_) | Token::Variable(_) => token.to_string(),
                Token::Operator(BinaryOp::Add) => words.speak_plus(),
                Token::Operator(BinaryOp::Subtract) | Token::OpeningMinus => words.speak_minus(),
                Token::Operator(BinaryOp::Multiply) => words.speak_times(),
                Token::Operator(BinaryOp::Divide) | Token::DivisionSign => words.speak_over(),
                Token::Operator(BinaryOp::Power) => words.speak_power(),
                Token::Bang => words.speak_factorial(),
                Token::Blank | Token::Gap => words.speak_blank(),
                Token::Equals => words.speak_equals(),
                Token::Ellipsis => words.speak_and_so_on(),
                Token::Open(bracket) => {
                    open.push((*bracket, 0));
                    words.opening(*bracket)
                }
                Token::Separator => match open.last_mut() {
                    Some((Bracket::Sum(_), done @ 0)) => {
                        *done += 1;
                        words.speak_up_to()
                    }
                    _ => words.speak_of(),
                },
                Token::Close => match open.pop() {
                    Some((Bracket::SquareRoot | Bracket::Root, _)) => words.speak_end_root(),
                    Some((Bracket::Sum(_), _)) => words.speak_end_sum(),
                    _ => words.speak_close(),
                },
            };
            let is_joined = before.is_some_and(|before| {
                matches!((&before.token, token), (Token::Number(_), Token::Number(_))) && before.span.end == span.start
            });
            speech += if is_joined || before.is_none() { "" } else { " " };
            speech += &phrase;
        }
        speech
    }

    fn opening(self, bracket: Bracket) -> String {
        match bracket {
            Bracket::Round => self.speak_open(),
            Bracket::SquareRoot => self.speak_square_root(),
            Bracket::Root => self.speak_root(),
            Bracket::Sum(variable) => self.speak_sum(variable.letter().to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::expr::{equation, parse_formula};
    use crate::i18n::Language;

    #[test]
    fn a_formula_reads_aloud_as_maths_in_both_languages() {
        let spoken =
            |language, text| Words::for_window(language).spoken(&equation(&parse_formula(text).unwrap(), Some(50)));
        assert_eq!(
            spoken(Language::English, "(3+4)^2+1"),
            "open bracket 3 plus 4 close bracket to the power 2 plus 1 equals 50"
        );
        assert_eq!(
            spoken(Language::English, "sum(n,1,sqrt(9)!,n*n)/root(3,8)"),
            "the sum for n from 1 to the square root of 9 end root factorial of n times n end sum divided by \
             the root with index 3 of 8 end root equals 50"
        );
        assert_eq!(spoken(Language::Thai, "sqrt(4)^2-1"), "รากที่สองของ 4 จบราก ยกกำลัง 2 ลบ 1 เท่ากับ 50");
    }
}
