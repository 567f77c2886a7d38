//! The one referee. Every answer goes through it, the solver's too.

use dashu_base::UnsignedAbs;
use dashu_int::IBig;
use serde::{Deserialize, Serialize};

use super::reading::{Claims, Reading, readings};
use super::verdict::{Legal, Limit, Rule, Verdict};
use super::{Question, form};
use crate::expr::{Caution, EvaluationError, Evaluator, Expr, ParseError, StepValues, literal, parse};
use crate::games::Game;
use crate::number::{Budget, Wholeness};

/// More lines of working than this are refused as too long.
pub const MAX_LINES: usize = 40;

/// A verdict, with the formula that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub(crate) verdict: Verdict,
    /// Claims are left off and steps put together. Its spans point into the answer's text.
    pub(crate) formula: Option<Expr>,
}

impl Judgement {
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The formula that was judged, as canonical text, where the answer could be read as one.
    pub fn canonical(&self) -> Option<String> {
        self.formula.as_ref().map(Expr::to_string)
    }
}

/// Judges an answer in any notation that people type or paste.
///
/// ```
/// use lekreo::{Game, Question, judge};
///
/// let question = Question::parse(Game::Level1, "1 2 3 4 -> 50")?;
/// assert_eq!(judge(&question, "(3+4)² + 1").verdict().code(), "exact");
/// assert_eq!(judge(&question, "12+34").verdict().code(), "numbers");
/// # Ok::<(), lekreo::QuestionError>(())
/// ```
pub fn judge(question: &Question, answer: &str) -> Judgement {
    let unread = |verdict| Judgement { verdict, formula: None };
    if question.game().has_moves() {
        return unread(super::moves::judge_moves(question, answer));
    }
    let working = match parse(answer) {
        Ok(working) if working.lines.len() > MAX_LINES => return unread(Verdict::TooLarge(Limit::Length)),
        Ok(working) => working,
        Err(ParseError::TooLong) => return unread(Verdict::TooLarge(Limit::Length)),
        Err(ParseError::TooDeep) => return unread(Verdict::TooLarge(Limit::Nesting)),
        Err(ParseError::Syntax(error)) => return unread(Verdict::Foul(Rule::Syntax(error.syntax).at(error.span))),
    };
    if let Some(span) = working.double_factorial {
        return unread(Verdict::Foul(Rule::FactorialParentheses.at(span)));
    }
    let mut evaluator = Evaluator::new(Budget::VERDICT, StepValues::AnyReal);
    let readings = readings(&working.lines, &mut evaluator);
    evaluator.step_values = question.rules().step_values;
    // Claims that used up the budget must not hide a foul in a simple formula.
    evaluator.budget.top_up(&Budget::PREVIEW);
    let mut likeliest = None;
    for reading in readings {
        let mut verdict = judge_reading(question, &reading, &mut evaluator);
        if let Verdict::Legal(legal) = &mut verdict
            && working.has_bare_summand
        {
            legal.cautions.push(Caution::BareSummand);
        }
        let judgement = Judgement { verdict, formula: reading.unused_steps.is_empty().then_some(reading.formula) };
        if judgement.verdict.legal().is_some() {
            return judgement;
        }
        likeliest.get_or_insert(judgement);
    }
    likeliest.unwrap_or(unread(Verdict::TooLarge(Limit::Work)))
}

pub fn judge_formula(question: &Question, formula: &Expr) -> Verdict {
    let mut evaluator = Evaluator::new(Budget::VERDICT, question.rules().step_values);
    match form::check(question, formula, &[]) {
        Ok(()) => work_out(question, formula, &mut evaluator),
        Err(foul) => Verdict::Foul(foul),
    }
}

/// The first Fastmath level at which the formula is a legal answer.
pub fn lowest_level(question: &Question, formula: &Expr) -> Option<Game> {
    // Levels differ only in what can be seen, so one evaluation serves them all.
    let at_level = question.at_each_level().find(|at_level| form::check(at_level, formula, &[]).is_ok())?;
    judge_formula(&at_level, formula).legal().map(|_| at_level.game())
}

fn judge_reading(question: &Question, reading: &Reading, evaluator: &mut Evaluator) -> Verdict {
    if let Err(foul) = form::check(question, &reading.formula, &reading.unused_steps) {
        return Verdict::Foul(foul);
    }
    match (work_out(question, &reading.formula, evaluator), &reading.claims) {
        (Verdict::Legal(_), Claims::False(foul)) => Verdict::Foul(foul.clone()),
        (Verdict::Legal(_), Claims::Unsettled) => Verdict::TooLarge(Limit::Work),
        (Verdict::Legal(mut legal), Claims::Running) => {
            legal.cautions.push(Caution::RunningEquals);
            Verdict::Legal(legal)
        }
        (verdict, _) => verdict,
    }
}

fn work_out(question: &Question, formula: &Expr, evaluator: &mut Evaluator) -> Verdict {
    let value = match evaluator.value(formula) {
        Ok(value) => value,
        Err(EvaluationError::Fault(fault, span)) => return Verdict::Foul(Rule::Evaluation(fault).at(span)),
        Err(EvaluationError::TooLarge) => return Verdict::TooLarge(Limit::Work),
    };
    match value.wholeness(&mut evaluator.budget) {
        Ok(Wholeness::Whole(value)) => {
            let distance = (&value - IBig::from(question.target())).unsigned_abs();
            Verdict::Legal(Legal { value, distance, cautions: evaluator.cautions().to_vec() })
        }
        Ok(Wholeness::NotWhole) => Verdict::Foul(Rule::NotWhole(literal(&value)).at(formula.span)),
        Ok(Wholeness::Huge) | Err(_) => Verdict::TooLarge(Limit::Work),
    }
}
