//! Turns one answer of the solver into a ladder of hints, each telling more than the last.

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Evaluator, Expr, Kind, Spanned, Step, StepValues, Token, literal, steps};
use crate::games::Operator;
use crate::number::{Budget, Real};
use crate::rules::Question;
use crate::solver::{Cancel, Cancelled, Coverage, Solution, continue_from};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rung {
    Reach,
    Idea,
    Step,
    Shape,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Reach(Reachability),
    Idea(Idea),
    Step(Step),
    /// The answer with blanks for the numbers that no earlier hint has placed.
    Shape(Vec<Spanned>),
    Answer(Expr),
}

impl Hint {
    pub fn rung(&self) -> Rung {
        match self {
            Self::Reach(_) => Rung::Reach,
            Self::Idea(_) => Rung::Idea,
            Self::Step(_) => Rung::Step,
            Self::Shape(_) => Rung::Shape,
            Self::Answer(_) => Rung::Answer,
        }
    }
}

/// Whether the target can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reachability {
    Exact,
    ExactWithCaution,
    Impossible { closest: i64 },
    NotFound { closest: i64 },
}

impl Reachability {
    pub fn of(best: &Solution, coverage: Coverage) -> Self {
        match (best.distance, coverage) {
            (0, _) if best.cautioned => Self::ExactWithCaution,
            (0, _) => Self::Exact,
            (_, Coverage::Exhaustive) => Self::Impossible { closest: best.value },
            (_, Coverage::Capped) => Self::NotFound { closest: best.value },
        }
    }
}

/// The plan of an answer. Its values are short numbers or fractions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Make `value`, and use `kept` last.
    Aim {
        value: Expr,
        kept: u32,
    },
    TwoParts {
        left: Expr,
        right: Expr,
    },
    /// These numbers are not needed, and go into a harmless 0 or 1.
    Spare {
        numbers: Vec<u32>,
        value: u32,
    },
    /// Make `value`, then take its root or factorial.
    Before {
        value: Expr,
        operator: Operator,
    },
    Sum {
        lower: Expr,
        upper: Expr,
    },
    /// Turn the pupil's value `from` into `to`.
    Onward {
        from: Expr,
        to: Expr,
    },
    /// Keep the pupil's value `from`, and make `other` from the rest.
    Rest {
        from: Expr,
        other: Expr,
    },
    /// Where no value on the way is worth naming.
    LastOperator(Operator),
}

/// The finished part of what the pupil has written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub formula: Expr,
    pub leads_on: bool,
}

/// The hints towards one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub answer: Solution,
    pub start: Option<Start>,
    pub ladder: Vec<Hint>,
}

/// All that is needed to work out the next hint, away from the window.
#[derive(Clone, Debug)]
pub struct HintRequest {
    pub question: Question,
    pub best: Solution,
    pub coverage: Coverage,
    /// The answer that earlier hints led to. Later ones keep to it unless the pupil has found another way.
    pub followed: Option<Solution>,
    pub draft: Option<Expr>,
}

impl HintRequest {
    pub fn guide(self, cancel: &Cancel) -> Result<Guide, Cancelled> {
        let followed = self.followed.unwrap_or_else(|| self.best.clone());
        let start = self.draft.as_ref().and_then(largest_finished_part);
        let onward = match start {
            Some(start) if followed.formula.nodes().any(|node| node == start) => Some(followed.clone()),
            Some(start) => continue_from(&self.question, start, self.best.distance, cancel)?
                .filter(|onward| self.best.cautioned || !onward.cautioned),
            None => None,
        };
        let start = start.map(|formula| Start { formula: formula.clone(), leads_on: onward.is_some() });
        let answer = onward.unwrap_or(followed);
        let done = start.as_ref().filter(|start| start.leads_on).map(|start| &start.formula);
        // The closest value may lie on either side of the target, so it is taken from the answer followed.
        let mut ladder = vec![Hint::Reach(Reachability::of(&answer, self.coverage))];
        ladder.extend(rungs(&answer.formula, done));
        if self.question.game().has_fixed_digits() {
            ladder.retain(|hint| hint.rung() != Rung::Shape);
            let shape = without_signs(&answer.formula).filter(|_| done != Some(&answer.formula));
            ladder.splice(ladder.len() - 1..ladder.len() - 1, shape.map(Hint::Shape));
        }
        Ok(Guide { answer, start, ladder })
    }
}

/// Where the digits are always the same, blanks for them would hide nothing, so the signs on the line are kept back.
fn without_signs(answer: &Expr) -> Option<Vec<Spanned>> {
    let mut shape = answer.tokens();
    // A gap in place of × would leave its first factor outside a fraction.
    let has_fraction = shape.iter().any(|spanned| spanned.token == Token::Operator(BinaryOp::Divide));
    let first_number = shape.iter().position(|spanned| matches!(spanned.token, Token::Number(_)))?;
    for Spanned { token, .. } in &mut shape[first_number..] {
        match token {
            Token::Operator(BinaryOp::Add | BinaryOp::Subtract) => *token = Token::Gap,
            Token::Operator(BinaryOp::Multiply) if !has_fraction => *token = Token::Gap,
            _ => {}
        }
    }
    shape.iter().any(|spanned| spanned.token == Token::Gap).then_some(shape)
}

fn value(formula: &Expr) -> Option<Real> {
    Evaluator::new(Budget::PREVIEW, StepValues::AnyReal).value(formula).ok()
}

fn shown_value(formula: &Expr) -> Option<Expr> {
    literal(&value(formula)?)
}

fn largest_finished_part(draft: &Expr) -> Option<&Expr> {
    let finished = draft.nodes().filter(|node| Operator::of(node).is_some() && value(node).is_some());
    finished.min_by_key(|node| std::cmp::Reverse(node.nodes().count()))
}

/// The rungs after the first. One that would tell nothing new, or all, is left out.
fn rungs(answer: &Expr, done: Option<&Expr>) -> Vec<Hint> {
    let done = done.and_then(|done| answer.nodes().find(|node| *node == done));
    let mut rungs = Vec::new();
    if done != Some(answer) {
        rungs.extend(done.and_then(|done| onward_idea(answer, done)).or_else(|| idea(answer)).map(Hint::Idea));
        let next = next_part(answer, done).filter(|next| *next != answer);
        rungs.extend(next.and_then(|next| steps(next).pop()).map(Hint::Step));
        let is_told = |node: &Expr| [done, next].into_iter().flatten().any(|part| contains(part, node));
        let mut told = answer.nodes().filter(|node| node.whole_number().is_some()).map(is_told);
        let mut shape = answer.tokens();
        for Spanned { token, .. } in &mut shape {
            if matches!(token, Token::Number(_)) && told.next() == Some(false) {
                *token = Token::Blank;
            }
        }
        if shape.iter().any(|spanned| spanned.token == Token::Blank) {
            rungs.push(Hint::Shape(shape));
        }
    }
    rungs.push(Hint::Answer(answer.clone()));
    rungs
}

/// Whether this very node, and not just an equal one, is in `part`.
fn contains(part: &Expr, node: &Expr) -> bool {
    part.nodes().any(|inner| std::ptr::eq(inner, node))
}

/// The part that the next step finishes: as near to the pupil's own work as can be.
fn next_part<'a>(answer: &'a Expr, done: Option<&'a Expr>) -> Option<&'a Expr> {
    fn first_step<'a>(expr: &'a Expr, done: Option<&Expr>) -> Option<&'a Expr> {
        if done.is_some_and(|done| std::ptr::eq(done, expr)) {
            return None;
        }
        let own = || shown_value(expr).filter(|value| value != expr).map(|_| expr);
        expr.children().find_map(|child| first_step(child, done)).or_else(own)
    }
    let around_done = done.and_then(|done| parent(answer, done)).and_then(|parent| first_step(parent, done));
    around_done.or_else(|| first_step(answer, done))
}

fn parent<'a>(answer: &'a Expr, part: &Expr) -> Option<&'a Expr> {
    answer.nodes().find(|node| node.children().any(|child| std::ptr::eq(child, part)))
}

fn onward_idea(answer: &Expr, done: &Expr) -> Option<Idea> {
    let (from, parent) = (shown_value(done)?, parent(answer, done)?);
    let to = shown_value(parent).filter(|to| *to != from && !std::ptr::eq(parent, answer));
    if let Some(to) = to {
        return Some(Idea::Onward { from, to });
    }
    let other = parent.children().find(|child| !std::ptr::eq(*child, done));
    match (&parent.kind, other) {
        (Kind::Binary { .. }, Some(other)) if other.whole_number().is_none() => {
            Some(Idea::Rest { from, other: shown_value(other)? })
        }
        _ => Some(Idea::Onward { from, to: shown_value(parent)? }).filter(|_| value(parent) != value(done)),
    }
}

pub fn idea(answer: &Expr) -> Option<Idea> {
    let operator = Operator::of(answer)?;
    let named = match &answer.kind {
        Kind::Binary { op, left, right } => binary_idea(*op, left, right),
        Kind::Root { radicand: operand, .. } | Kind::Factorial(operand) if operand.whole_number().is_none() => {
            shown_value(operand).map(|value| Idea::Before { value, operator })
        }
        Kind::Sum(sum) => {
            shown_value(&sum.lower).zip(shown_value(&sum.upper)).map(|(lower, upper)| Idea::Sum { lower, upper })
        }
        _ => None,
    };
    Some(named.unwrap_or(Idea::LastOperator(operator)))
}

fn binary_idea(op: BinaryOp, left: &Expr, right: &Expr) -> Option<Idea> {
    let neutral = u32::from(!matches!(op, BinaryOp::Add | BinaryOp::Subtract));
    let is_neutral = |side: &Expr| value(side) == Some(neutral.into());
    let commutes = matches!(op, BinaryOp::Add | BinaryOp::Multiply);
    let spare =
        if is_neutral(right) { Some((right, left)) } else { (commutes && is_neutral(left)).then_some((left, right)) };
    if let Some((spare, main)) = spare {
        let numbers: Vec<u32> = spare.nodes().filter_map(Expr::whole_number).collect();
        return match spare.whole_number() {
            // "Times 1" is no idea, so the idea is in the rest.
            Some(_) => idea(main).filter(|idea| !matches!(idea, Idea::LastOperator(_))),
            None => Some(Idea::Spare { numbers, value: neutral }),
        };
    }
    match (left.whole_number(), right.whole_number()) {
        (Some(_), Some(_)) => None,
        (None, Some(kept)) => Some(Idea::Aim { value: shown_value(left)?, kept }),
        (Some(kept), None) => Some(Idea::Aim { value: shown_value(right)?, kept }),
        (None, None) => Some(Idea::TwoParts { left: shown_value(left)?, right: shown_value(right)? }),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::expr::{parse_formula, text_of};
    use crate::games::{Game, Size};
    use crate::rules::judge_formula;
    use crate::solver::solve;

    fn guide(question: &Question, draft: Option<Expr>) -> Guide {
        let cancel = Cancel::default();
        let analysis = solve(question, &cancel).unwrap();
        let (best, coverage) = (analysis.best.unwrap(), analysis.coverage);
        HintRequest { question: question.clone(), best, coverage, followed: None, draft }.guide(&cancel).unwrap()
    }

    fn told(question: &str, draft: &str) -> (Option<bool>, Vec<String>) {
        let guide = guide(&Question::parse(Game::Level1, question).unwrap(), parse_formula(draft));
        let rungs = guide.ladder.iter().map(|hint| match hint {
            Hint::Reach(reach) => format!("{reach:?}"),
            Hint::Idea(Idea::Aim { value, kept }) => format!("aim {value} keep {kept}"),
            Hint::Idea(Idea::Onward { from, to }) => format!("{from} to {to}"),
            Hint::Idea(other) => format!("{other:?}"),
            Hint::Step(step) => text_of(&step.tokens()),
            Hint::Shape(shape) => text_of(shape),
            Hint::Answer(answer) => answer.to_string(),
        });
        (guide.start.as_ref().map(|start| start.leads_on), rungs.collect())
    }

    #[test]
    fn the_ladder_goes_from_the_idea_to_the_answer() {
        assert_eq!(told("1234=50", "").1, ["Exact", "aim 49 keep 1", "3+4=7", "(3+4)^?+?", "(3+4)^2+1"]);
        assert_eq!(told("9876=54", "").1[1], "Spare { numbers: [8, 7], value: 1 }");
        assert_eq!(told("1111=12", "").1[0], "Impossible { closest: 4 }");
    }

    #[test]
    fn hints_build_on_the_pupils_start() {
        for draft in ["4+3", "(4+3)^k"] {
            let expected = ["Exact", "7 to 49", "7^2=49", "(4+3)^2+?", "(4+3)^2+1"];
            assert_eq!(told("1234=50", draft), (Some(true), expected.map(String::from).to_vec()));
        }
    }

    #[test]
    fn a_dead_end_is_named_and_the_ladder_starts_afresh() {
        assert_eq!(told("1234=50", "1-2-3"), (Some(false), told("1234=50", "").1));
    }

    #[test]
    fn every_rung_is_true_of_the_answer_that_it_leads_to() {
        let mut rng = rand::rngs::StdRng::seed_from_u64(7);
        for level in Game::LEVELS.into_iter().cycle().take(90) {
            let question = Question::draw(level, &Size::Four.into(), &mut rng).unwrap();
            let [first, second] = [0, 1].map(|index| Expr::number(question.numbers()[index]));
            for draft in [None, Some(Expr::binary(BinaryOp::Add, first, second))] {
                let Guide { answer, start, ladder } = guide(&question, draft);
                let values: Vec<Expr> = answer.formula.nodes().filter_map(shown_value).collect();
                assert!(judge_formula(&question, &answer.formula).legal().is_some());
                assert!(
                    start.is_none_or(|start| !start.leads_on || answer.formula.nodes().any(|n| *n == start.formula))
                );
                assert!(ladder.len() >= 3 && ladder.is_sorted_by(|a, b| a.rung() < b.rung()), "{question}");
                for hint in &ladder {
                    let named = match hint {
                        Hint::Step(step) => vec![&step.result],
                        Hint::Idea(Idea::Aim { value, .. } | Idea::Before { value, .. }) => vec![value],
                        Hint::Idea(Idea::TwoParts { left: a, right: b } | Idea::Onward { from: a, to: b }) => {
                            vec![a, b]
                        }
                        Hint::Idea(Idea::Rest { from: a, other: b } | Idea::Sum { lower: a, upper: b }) => vec![a, b],
                        _ => Vec::new(),
                    };
                    assert!(named.iter().all(|value| values.contains(value)), "{question}: {hint:?}");
                }
            }
        }
    }
}
