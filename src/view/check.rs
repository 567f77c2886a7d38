//! The referee's word on an answer that was typed in to be checked.

use super::{Remark, Tone, VerdictView, WorkingView, verdict_heading};
use crate::games::Game;
use crate::i18n::Words;
use crate::rules::{Judgement, Question, Verdict};

pub struct CheckView {
    pub verdict: VerdictView,
    /// From which level it is legal.
    pub level: Option<Remark>,
    pub working: Option<WorkingView>,
}

impl CheckView {
    pub fn of(question: &Question, judgement: &Judgement, lowest_level: Option<Game>, words: Words) -> Self {
        let verdict = &judgement.verdict;
        let (tone, title) = verdict_heading(words, verdict.into());
        Self {
            verdict: VerdictView { tone, title, detail: words.verdict(verdict, question) },
            level: match lowest_level.and_then(Game::level_number) {
                Some(level) => Some(Remark::new(Tone::Good, words.check_lowest_level(level))),
                None if matches!(verdict, Verdict::Foul(_)) && question.game().is_level() => {
                    Some(Remark::new(Tone::Bad, words.check_no_level()))
                }
                None => None,
            },
            working: judgement.formula.as_ref().map(|formula| WorkingView::judged(formula, verdict, words)),
        }
    }
}
