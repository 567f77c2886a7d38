//! The question sets and presets that a teacher keeps. This is a stored format: see `docs/storage.md`.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Preset;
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
        self.code = self.code.filter(|_| self.questions == before);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LibraryChange {
    Set(QuestionSet),
    SetRemoved(SetId),
    /// It replaces one of the same name.
    Preset(Preset),
    PresetRemoved(String),
}

/// The newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub sets: Vec<QuestionSet>,
    pub presets: Vec<Preset>,
}

impl Library {
    pub fn apply(&mut self, change: LibraryChange) {
        match change {
            LibraryChange::Set(set) => match self.sets.iter_mut().find(|known| known.id == set.id) {
                Some(known) => *known = set,
                None => self.sets.insert(0, set),
            },
            LibraryChange::SetRemoved(id) => self.sets.retain(|set| set.id != id),
            LibraryChange::Preset(preset) => {
                self.presets.retain(|known| known.name != preset.name);
                self.presets.insert(0, preset);
            }
            LibraryChange::PresetRemoved(name) => self.presets.retain(|preset| preset.name != name),
        }
    }
}
