//! A list of questions that a teacher keeps. This is a stored format: see `docs/storage.md`.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::course::Lesson;
use crate::games::Level;
use crate::practice::{DigitCount, Recipe, Selection, SetCode, Targets};
use crate::rules::Question;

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
}

impl QuestionSet {
    pub const MAX_QUESTIONS: usize = 500;

    pub fn generated(id: SetId, name: String, code: SetCode) -> Self {
        Self { id, name, level: code.recipe().level, questions: code.questions().collect(), code: Some(code) }
    }

    /// Twenty questions of four digits, which can all be made.
    pub fn of_level(name: String, level: Level, rng: &mut impl Rng) -> Self {
        let recipe = Recipe {
            level,
            digits: DigitCount::Four,
            targets: Targets::Solvable,
            count: 20,
            selection: Selection::AtRandom,
        };
        Self::generated(SetId(rng.next_u64()), name, SetCode::new(recipe, rng.next_u64()))
    }

    /// Ten questions, which fill one page.
    pub fn of_lesson(name: String, lesson: &Lesson, rng: &mut impl Rng) -> Self {
        Self::generated(SetId(rng.next_u64()), name, SetCode::new(Recipe::of_lesson(lesson, 10), rng.next_u64()))
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Vec<Question>)) {
        let before = self.questions.clone();
        edit(&mut self.questions);
        if self.questions != before {
            self.code = None;
        }
    }
}
