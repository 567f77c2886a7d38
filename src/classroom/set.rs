//! A list of questions that a teacher keeps. This is a stored format: see `docs/storage.md`.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::course::Lesson;
use crate::games::Level;
use crate::practice::{DigitCount, Recipe, Selection, SetCode, Targets};
use crate::rules::{Judgement, Legal, Question, Verdict, judge};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SetId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionSet {
    pub id: SetId,
    pub name: String,
    pub level: Level,
    pub questions: Vec<Question>,
    /// The code that gives exactly these questions, until they are edited.
    pub code: Option<SetCode>,
    /// The teacher's own, which the key gives in place of the solver's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: OwnAnswers,
}

pub type OwnAnswers = Vec<(Question, String)>;

impl QuestionSet {
    pub const MAX_QUESTIONS: usize = 500;
    pub const USUAL_COUNT: u16 = 20;

    pub fn generated(id: SetId, name: String, code: SetCode) -> Self {
        Self {
            id,
            name,
            level: code.recipe().level,
            questions: code.questions().collect(),
            code: Some(code),
            answers: Vec::new(),
        }
    }

    /// Questions of four digits, which can all be made.
    pub fn of_level(name: String, level: Level, count: u16, rng: &mut impl Rng) -> Self {
        let recipe = Recipe {
            level,
            digits: DigitCount::Four,
            targets: Targets::Solvable,
            count,
            selection: Selection::AtRandom,
        };
        Self::generated(SetId(rng.next_u64()), name, SetCode::new(recipe, rng.next_u64()))
    }

    /// Ten questions, which fill one page.
    pub fn of_lesson(name: String, lesson: &Lesson, rng: &mut impl Rng) -> Self {
        Self::generated(SetId(rng.next_u64()), name, SetCode::new(Recipe::of_lesson(lesson, 10), rng.next_u64()))
    }

    pub fn answer(&self, question: &Question) -> Option<&str> {
        self.answers.iter().find(|(own, _)| own == question).map(|(_, answer)| answer.as_str())
    }

    /// An empty text leaves the answer to the solver. Any other must be exact, or it is handed back with its verdict.
    pub fn set_answer(&mut self, question: &Question, text: &str) -> Result<(), Verdict> {
        let answer = match judge(question, text) {
            _ if text.trim().is_empty() => None,
            Judgement { verdict, formula: Some(formula) } if verdict.legal().is_some_and(Legal::is_exact) => {
                Some(formula.to_string())
            }
            Judgement { verdict, .. } => return Err(verdict),
        };
        self.answers.retain(|(own, _)| own != question);
        self.answers.extend(answer.map(|answer| (question.clone(), answer)));
        Ok(())
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Vec<Question>)) {
        let before = self.questions.clone();
        edit(&mut self.questions);
        if self.questions != before {
            self.code = None;
            self.answers.retain(|(question, _)| self.questions.contains(question));
        }
    }
}
