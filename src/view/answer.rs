//! The answer as it is built: a formula with a caret, or tiles and steps.

use serde::{Deserialize, Serialize};

use super::{KeyView, Maths};
use crate::editor::StepTile;
use crate::expr::{Numeral, Span, Spanned, Token, parse_formula};
use crate::i18n::Words;
use crate::practice::FormulaRound;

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
    /// The step that waits for its second tile, or for the pupil to say what it makes.
    pub pending: Option<Maths>,
}

impl AnswerView {
    pub(super) fn of(round: &FormulaRound, foul: Option<Span>, words: Words) -> Self {
        let workings = round.workings();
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
        let written = |tokens| Maths::new(round.question().written(tokens), words);
        let mut tiles = steps.tiles();
        let mut done = steps.done();
        let mut pending = steps.pending();
        if let Some(stated) = round.stated()
            && let Some((last, earlier)) = done.split_last()
        {
            done = earlier;
            let given = stated.parse().ok().map(|number| Token::Number(Numeral::Whole(number)));
            let asked = [Some(Token::Equals), given, Some(Token::Blank)].into_iter().flatten().map(Spanned::from);
            pending = Some(last.operation.tokens().into_iter().chain(asked).collect());
            for tile in tiles.iter_mut().filter(|tile| steps.picked() == Some(**tile)) {
                *tile = tile.face_down();
            }
        }
        Self {
            formula: Maths { text: text.clone(), ..written(tokens).with_foul(foul) },
            steps: Some(StepsView {
                keys: tiles.iter().map(|tile| KeyView::of_step_tile(*tile, steps, words)).collect(),
                tiles,
                done: done.iter().map(|step| written(step.tokens())).collect(),
                pending: pending.map(written),
            }),
            prompt: steps.done().is_empty().then(|| words.steps_prompt()),
            copied: text,
        }
    }
}
