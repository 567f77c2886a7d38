//! A sitting with the facts: the card that shows, and how each fact went.

use super::{Action, ButtonView, Maths, Tone, seconds};
use crate::coach::{Asking, FactTry};
use crate::expr::{BinaryOp, Expr, Numeral, Spanned, Token, equation};
use crate::i18n::Words;
use crate::practice::{Quiz, QuizCard};
use crate::solver::routes::Fact;

pub struct FactCardView {
    pub title: String,
    /// A card that asks has none.
    pub tone: Option<Tone>,
    pub formula: Maths,
    /// A sum, term by term.
    pub terms: Option<String>,
    pub takes_digits: bool,
    pub button: ButtonView,
}

pub struct FactsEndView {
    pub title: String,
    pub detail: String,
    pub rows: Vec<FactRow>,
    pub button: ButtonView,
}

pub struct FactRow {
    pub tone: Tone,
    pub fact: String,
    pub remark: String,
    /// Of its slowest answer.
    pub time: String,
}

impl FactCardView {
    pub fn of(card: QuizCard, quiz: &Quiz, words: Words) -> Self {
        let fact = card.fact();
        let (title, tokens, tone) = face(card, quiz, words);
        let takes_digits = quiz.takes_typing();
        Self {
            title,
            tone,
            formula: Maths::new(tokens, words),
            terms: (tone.is_some() && matches!(fact, Fact::Sum { .. })).then(|| words.fact(fact)),
            takes_digits,
            button: if takes_digits {
                Action::GiveUp.button(words.quiz_pass())
            } else {
                Action::Next.button(words.quiz_got_it())
            },
        }
    }
}

fn face(card: QuizCard, quiz: &Quiz, words: Words) -> (String, Vec<Spanned>, Option<Tone>) {
    let fact = card.fact();
    let digits = quiz.typed().chars().map(|digit| Token::Number(Numeral::from_ascii(&digit.to_string())));
    let typed: Vec<Spanned> =
        digits.chain(std::iter::repeat(Token::Blank)).take(card.answer().to_string().len()).map(Into::into).collect();
    let number = |value| Expr::number(value).tokens();
    let sign = |token: Token| vec![Spanned::from(token)];
    let whole = equation(&fact.formula(), Some(fact.value().into()));
    match (card, fact) {
        (QuizCard::Meet(_), _) => (words.quiz_new(), whole, Some(Tone::Time)),
        (QuizCard::Ask { asking: Asking::Test, .. }, _) if quiz.is_correcting() => {
            (words.quiz_still_to_learn(), whole, Some(Tone::Time))
        }
        _ if quiz.is_correcting() && quiz.typed().is_empty() => (words.quiz_remember(), whole, Some(Tone::Warning)),
        _ if quiz.is_correcting() => (words.quiz_corrected(quiz.typed()), whole, Some(Tone::Warning)),
        (QuizCard::Ask { asking: Asking::Near, number: Some(number), .. }, Fact::Product(table, _)) => {
            (words.quiz_near_in_table(number, table), typed, None)
        }
        (QuizCard::Ask { asking: Asking::Near, number: Some(number), .. }, _) => (words.quiz_near(number), typed, None),
        (QuizCard::Ask { asking: Asking::Factor, .. }, Fact::Product(larger, _)) => {
            let times = sign(Token::Operator(BinaryOp::Multiply));
            let product = [number(fact.value()), sign(Token::Equals), number(larger), times, typed];
            (words.quiz_factor(), product.concat(), None)
        }
        _ => (words.quiz_value(), [fact.formula().tokens(), sign(Token::Equals), typed].concat(), None),
    }
}

impl FactsEndView {
    pub fn of(quiz: &Quiz, has_questions: bool, words: Words) -> Self {
        let mut facts: Vec<Fact> = quiz.answers.iter().map(|answer| answer.fact).collect();
        facts.sort_by_key(|fact| (fact.value(), *fact));
        facts.dedup();
        Self {
            title: words.quiz_result(facts.len()),
            detail: if has_questions { words.quiz_use_them() } else { words.quiz_come_back() },
            rows: facts.into_iter().map(|fact| row(fact, quiz, words)).collect(),
            button: Action::Next.button(if has_questions { words.quiz_questions() } else { words.split_done() }),
        }
    }
}

fn row(fact: Fact, quiz: &Quiz, words: Words) -> FactRow {
    let answers = || quiz.answers.iter().filter(|answer| answer.fact == fact);
    let slowest = answers().map(|answer| answer.millis).max();
    let is_tested = answers().all(|answer| answer.asking == Asking::Test);
    let (tone, remark) = match slowest {
        Some(..=FactTry::QUICK_MILLIS) if is_tested && answers().all(|answer| answer.is_right) => {
            (Tone::Good, words.strength_known())
        }
        _ if is_tested => (Tone::Time, words.quiz_still_to_learn()),
        _ if answers().any(|answer| !answer.is_right) => (Tone::Warning, words.quiz_was_missed()),
        Some(..=FactTry::QUICK_MILLIS) => (Tone::Good, words.quiz_was_quick()),
        _ => (Tone::Time, words.quiz_was_slow()),
    };
    FactRow { tone, fact: words.fact(fact), remark, time: seconds(words, slowest) }
}
