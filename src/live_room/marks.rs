//! A run keeps attempts, and a contest keeps marks. These are the ways between them.

use crate::classroom::{Answer, Mark};
use crate::coach::{Attempt, AttemptId, Entry, Outcome, Rung, Source, Timing};
use crate::practice::{FormulaRound, Given};
use crate::rules::Question;

/// For a round at the pupil's own pace that is over. In a lesson, a wrong try costs as a hint does.
pub fn mark_of(round: &FormulaRound) -> Mark {
    let answer = match round.given().and_then(Given::judgement) {
        Some(judgement) => Answer::judged(&round.workings().text(), &judgement.verdict),
        None => Answer::Wrong,
    };
    Mark { hints: round.times_helped().saturating_add(round.wrong_tries()), ..answer.into() }
}

/// Only the room can say what scores, with its closest answers and its rulings, so an answer that does counts as exact.
pub fn attempt_of(question: &Question, mark: Option<&Mark>, has_scored: bool) -> Attempt {
    Attempt {
        id: AttemptId(0),
        at: Default::default(),
        utc_offset_seconds: 0,
        question: question.clone(),
        source: Source::Set,
        entry: Entry::Screen,
        limit_seconds: None,
        millis: 0,
        timing: Timing::InTime,
        pauses: 0,
        live_value: false,
        hints: Vec::from_iter(mark.is_some_and(|mark| mark.hints > 0).then_some(Rung::Reach)),
        wrong_tries: 0,
        fouls: Vec::new(),
        answer: mark.and_then(|mark| mark.answer.text()).map(str::to_owned),
        outcome: match mark.map(|mark| &mark.answer) {
            _ if has_scored => Outcome::Exact,
            Some(Answer::Formula { outcome: Outcome::TooLarge, .. }) => Outcome::TooLarge,
            _ => Outcome::NoAnswer,
        },
        solver: None,
        difficulty: None,
    }
}
