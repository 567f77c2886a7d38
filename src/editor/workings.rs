//! An answer under way, as a formula or as steps. The work goes along when the pupil changes between them.

use serde::{Deserialize, Serialize};

use super::{Edit, Editor, Refusal, Steps};
use crate::expr::Expr;
use crate::games::{Placing, Rules};
use crate::rules::Question;

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Building {
    Formula,
    Steps,
}

impl Building {
    /// Digits that stand fixed cannot be picked up as tiles.
    pub fn is_a_choice(rules: &Rules) -> bool {
        rules.placing != Placing::InOrder
    }
}

#[derive(Clone, Debug)]
pub struct Workings {
    building: Building,
    editor: Editor,
    steps: Steps,
}

impl Workings {
    pub fn new(question: &Question, building: Building) -> Self {
        let building = if Building::is_a_choice(&question.rules()) { building } else { Building::Formula };
        Self { building, editor: Editor::new(question.clone()), steps: Steps::new(question.clone()) }
    }

    /// Its tiles are then whole numbers, and never below zero.
    pub fn suit_a_beginner(&mut self) {
        self.steps.is_for_a_beginner = true;
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        match self.building {
            Building::Formula => self.editor.apply(edit),
            Building::Steps => self.steps.apply(edit),
        }
    }

    /// What cannot be carried over stays where it is, for when the pupil changes back.
    pub fn change_to(&mut self, building: Building) {
        let made = self.formula().filter(|formula| formula.children().next().is_some());
        self.building = building;
        match made.filter(|made| self.formula().as_ref() != Some(made)) {
            Some(made) if building == Building::Steps => drop(self.steps.start_from(&made)),
            Some(made) => {
                drop(self.editor.apply(&Edit::SelectAll).and(self.editor.apply(&Edit::Paste(made.to_string()))))
            }
            None => {}
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// `None` while the answer is built as a formula.
    pub fn steps(&self) -> Option<&Steps> {
        (self.building == Building::Steps).then_some(&self.steps)
    }

    /// `None` while a slot is empty.
    pub fn formula(&self) -> Option<Expr> {
        self.steps().map_or_else(|| self.editor.formula(), |steps| steps.formula().cloned())
    }

    /// See [`Editor::draft`].
    pub fn draft(&self) -> Option<Expr> {
        self.steps().map_or_else(|| self.editor.draft(), |steps| steps.formula().cloned())
    }

    pub fn text(&self) -> String {
        self.steps()
            .map_or_else(|| self.editor.text(), |steps| steps.formula().map(Expr::to_string).unwrap_or_default())
    }

    pub fn is_empty(&self) -> bool {
        self.steps().map_or_else(|| self.editor.is_empty(), |steps| steps.formula().is_none())
    }

    pub fn can_undo(&self) -> bool {
        self.steps().map_or_else(|| self.editor.can_undo(), Steps::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.steps().map_or_else(|| self.editor.can_redo(), Steps::can_redo)
    }

    /// The work as a formula, however it was built.
    pub fn into_editor(mut self) -> Editor {
        self.change_to(Building::Formula);
        self.editor
    }
}
