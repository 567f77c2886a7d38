//! What a class made of one question: its different ideas, and its commonest slip. It holds no name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Answer, EntrantId, Mark, Ruling};
use crate::coach::Outcome;
use crate::expr::{Expr, parse_formula};
use crate::rules::{FoulCode, Question, Verdict, judge_formula};
use crate::solver::by_idea;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassAnswers {
    /// Those that it was made from.
    pub(super) marks: BTreeMap<EntrantId, Mark>,
    /// Of the answers that score, the commonest first.
    pub ideas: Vec<AnswerGroup>,
    /// With the verdict on its example.
    pub slip: Option<(Verdict, AnswerGroup)>,
}

/// Answers that are alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerGroup {
    /// The one that most wrote, or else the shortest.
    pub example: Expr,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mistake {
    Foul(FoulCode),
    Miss { distance: u64 },
}

impl AnswerGroup {
    fn of(formulas: Vec<Expr>) -> Option<Self> {
        let rank = |one: &&Expr| (Reverse(formulas.iter().filter(|other| other == one).count()), one.nodes().count());
        Some(Self { example: formulas.iter().min_by_key(rank)?.clone(), count: formulas.len() })
    }
}

impl ClassAnswers {
    pub(super) fn of(
        question: &Question,
        marks: BTreeMap<EntrantId, Mark>,
        scores: impl Fn(EntrantId) -> bool,
    ) -> Self {
        let mut scoring = Vec::new();
        let mut slips = BTreeMap::<Mistake, Vec<Expr>>::new();
        for (id, mark) in marks.iter().filter(|(_, mark)| mark.ruling != Some(Ruling::Deny)) {
            let Answer::Formula { text, outcome, .. } = &mark.answer else { continue };
            let Some(formula) = parse_formula(text) else { continue };
            match *outcome {
                _ if scores(*id) => scoring.push(formula),
                Outcome::Foul(foul) => slips.entry(Mistake::Foul(foul)).or_default().push(formula),
                Outcome::Close { distance } => slips.entry(Mistake::Miss { distance }).or_default().push(formula),
                _ => {}
            }
        }
        let mut ideas: Vec<_> = by_idea(scoring).filter_map(AnswerGroup::of).collect();
        ideas.sort_by_key(|idea| (Reverse(idea.count), idea.example.nodes().count()));
        let commonest = slips.into_iter().min_by_key(|(_, formulas)| Reverse(formulas.len()));
        let slip = commonest.and_then(|(_, formulas)| AnswerGroup::of(formulas));
        let slip = slip.map(|group| (judge_formula(question, &group.example), group));
        Self { marks, ideas, slip }
    }
}
