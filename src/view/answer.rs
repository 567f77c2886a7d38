//! The answer as it is built: a formula with a caret, or tiles and steps.

use serde::{Deserialize, Serialize};

use super::{KeyView, Maths};
use crate::editor::{StepTile, Workings};
use crate::expr::{Span, Step, parse_formula};
use crate::i18n::Words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerView {
    /// On tiles, it is what the steps have made so far.
    pub formula: Maths,
    /// `None` while the answer is built as a formula.
    pub steps: Option<StepsView>,
    /// What to do first, while nothing is made.
    pub prompt: Option<String>,
    /// What a copy takes.
    #[serde(skip)]
    pub copied: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepsView {
    pub keys: Vec<KeyView>,
    /// The same tiles, for a painter that moves them.
    #[serde(skip)]
    pub tiles: Vec<StepTile>,
    pub done: Vec<Maths>,
    /// The step that waits for its second tile.
    pub pending: Option<Maths>,
}

impl AnswerView {
    pub(super) fn of(workings: &Workings, foul: Option<Span>, words: Words) -> Self {
        let Some(steps) = workings.steps() else {
            let editor = workings.editor();
            let prompt = if editor.keeps_order() { words.sequence_prompt() } else { words.play_prompt() };
            return Self {
                formula: Maths::with_caret(editor, words).with_foul(foul),
                steps: None,
                prompt: editor.is_empty().then_some(prompt),
                copied: editor.copied_text(),
            };
        };
        let text = workings.text();
        // Read again from its text, which is what the span of a foul counts in.
        let tokens = parse_formula(&text).map(|formula| formula.tokens()).unwrap_or_default();
        let tiles = steps.tiles();
        Self {
            formula: Maths { text: text.clone(), ..Maths::new(tokens, words).with_foul(foul) },
            steps: Some(StepsView {
                keys: tiles.iter().map(|tile| KeyView::of_step_tile(*tile, steps, words)).collect(),
                tiles,
                done: steps.done().iter().map(|step| Maths::new(Step::tokens(step), words)).collect(),
                pending: steps.pending().map(|tokens| Maths::new(tokens, words)),
            }),
            prompt: steps.done().is_empty().then(|| words.steps_prompt()),
            copied: text,
        }
    }
}
