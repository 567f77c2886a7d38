//! A formula to show, and the words that go with one.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Tone;
use crate::editor::Editor;
use crate::expr::{Expr, Span, Spanned, equation, text_of};
use crate::i18n::Words;
use crate::rules::{Question, Verdict};
use crate::solver::Solution;
use crate::typeset::Mode;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Maths {
    /// In JSON it is already typeset.
    #[serde(rename = "svg", serialize_with = "super::svg::serialize", skip_deserializing)]
    pub picture: Picture,
    pub spoken: String,
    /// Canonical text.
    pub text: String,
}

/// All that `typeset` and a painter need.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub tokens: Vec<Spanned>,
    /// Whether its empty slots show.
    pub is_under_way: bool,
    /// A part of the answer's text.
    pub foul: Option<Span>,
    pub caret: Option<usize>,
    pub selection: Option<Range<usize>>,
    /// The tokens of the sum or the root that the caret is in.
    pub enclosure: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub tone: Option<Tone>,
    pub text: String,
    pub formula: Option<Maths>,
}

/// An answer with its value or its foul.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkingView {
    pub equation: Maths,
    pub cautions: Vec<String>,
    /// For a painter that opens it into its steps. `None` where it has none.
    #[serde(skip)]
    pub formula: Option<Expr>,
}

impl Picture {
    pub fn mode(&self) -> Mode {
        if self.is_under_way { Mode::Editing } else { Mode::Finished }
    }
}

impl Maths {
    pub fn new(tokens: Vec<Spanned>, words: Words) -> Self {
        Self {
            spoken: words.without_breaks().spoken(&tokens),
            text: text_of(&tokens),
            picture: Picture { tokens, ..Picture::default() },
        }
    }

    pub fn under_way(tokens: Vec<Spanned>, words: Words) -> Self {
        let mut maths = Self::new(tokens, words);
        maths.picture.is_under_way = true;
        maths
    }

    pub fn with_caret(editor: &Editor, words: Words) -> Self {
        let mut maths = Self::under_way(editor.tokens(), words);
        maths.text = editor.text();
        maths.picture.caret = Some(editor.caret());
        maths.picture.selection = editor.selection();
        maths.picture.enclosure = editor.enclosure().map(|enclosure| enclosure.tokens);
        maths
    }

    pub fn of_solution(solution: &Solution, words: Words) -> Self {
        Self::new(equation(&solution.formula, Some(solution.value)), words)
    }

    pub fn with_foul(mut self, foul: Option<Span>) -> Self {
        self.picture.foul = foul;
        self
    }

    pub fn write_for(&mut self, question: &Question) {
        self.picture.tokens = question.written(std::mem::take(&mut self.picture.tokens));
    }

    pub fn tokens(&self) -> &[Spanned] {
        &self.picture.tokens
    }
}

impl Remark {
    pub fn new(tone: Tone, text: String) -> Self {
        Self { tone: Some(tone), text, formula: None }
    }

    pub fn plain(text: String) -> Self {
        Self { tone: None, text, formula: None }
    }

    pub fn written_for(mut self, question: &Question) -> Self {
        if let Some(formula) = &mut self.formula {
            formula.write_for(question);
        }
        self
    }

    pub fn over(self, tokens: Vec<Spanned>, words: Words) -> Self {
        Self { formula: (!tokens.is_empty()).then(|| Maths::new(tokens, words)), ..self }
    }
}

impl WorkingView {
    pub fn judged(formula: &Expr, verdict: &Verdict, words: Words) -> Self {
        let value = verdict.legal().and_then(|legal| legal.short_value());
        let equation = Maths::new(equation(formula, value), words).with_foul(verdict.span());
        Self { cautions: words.cautions(verdict), ..Self::new(formula, equation) }
    }

    pub(super) fn new(formula: &Expr, equation: Maths) -> Self {
        let has_steps = formula.children().next().is_some();
        Self { equation, cautions: Vec::new(), formula: has_steps.then(|| formula.clone()) }
    }
}
