mod causes;
mod hints;
mod json;
mod memory;
mod reviews;
mod techniques;

use std::sync::LazyLock;

use jiff::Timestamp;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use super::*;
use crate::games::{Game, Size};
use crate::practice::Dealt;
use crate::rules::{Question, judge};
use crate::solver::Cancel;

/// Monday, 5 January 2026.
pub const FIRST_DAY: Day = Day(20_458);

/// Contest draws at Level 3, of four and of five digits. They are solved, explained and rated once.
pub static LEVEL_3: LazyLock<[Vec<Dealt>; 2]> = LazyLock::new(|| {
    [Size::Four, Size::Five].map(|size| {
        let draw = |seed| {
            let cancel = Cancel::default();
            let rng = &mut StdRng::seed_from_u64(seed);
            Dealt::drawn(Game::Level3, size, Source::ContestDraw, rng, &cancel)?.rated(&cancel)?.explained(&cancel)
        };
        (0..300).into_par_iter().filter_map(draw).collect()
    })
});

/// An attempt in ten seconds at noon, `days` after the first day. Later ids are later.
pub fn attempt_at(dealt: &Dealt, answer: Option<String>, id: u64, days: i32) -> Attempt {
    let outcome = |answer: &String| Outcome::from(&judge(&dealt.question, answer).verdict);
    Attempt {
        id: AttemptId(id),
        at: Timestamp::from_second(i64::from(FIRST_DAY.0 + days) * 86_400 + 43_200 + id as i64).unwrap(),
        utc_offset_seconds: 0,
        question: dealt.question.clone(),
        source: dealt.source,
        entry: Entry::Screen,
        limit_seconds: Some(30),
        millis: 10_000,
        timing: Timing::InTime,
        pauses: 0,
        live_value: true,
        hints: Vec::new(),
        wrong_tries: 0,
        fouls: Vec::new(),
        outcome: answer.as_ref().map_or(Outcome::NoAnswer, outcome),
        answer,
        solver: Benchmark::of(&dealt.analysis, dealt.lead.as_ref()),
        difficulty: dealt.difficulty,
    }
}

/// At Level 1. An empty answer is none.
pub fn attempt(question: &str, answer: &str, id: u64, days: i32) -> Attempt {
    let question = Question::parse(Game::Level1, question).unwrap();
    let dealt = Dealt::given(question, Source::SolvableDraw, &Cancel::default()).unwrap();
    attempt_at(&dealt, Some(answer.to_owned()).filter(|answer| !answer.is_empty()), id, days)
}

pub fn review(attempts: impl IntoIterator<Item = Attempt>) -> Review {
    let mut ledger = Ledger::default();
    ledger.take(attempts.into_iter().map(JournalRecord::from).collect());
    ledger.review()
}
