//! The scores of sprints and mock contests, added up from their attempts.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Day, Reviewed, RunId, Source};
use crate::rules::{Game, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunScore {
    pub id: RunId,
    pub game: Game,
    pub day: Day,
    pub scored: usize,
    pub questions: usize,
}

/// The best first, and of equal ones the earliest.
#[derive(Clone, Debug, Default)]
pub struct Runs {
    pub sprints: Vec<RunScore>,
    /// Only those played to the end.
    pub mocks: Vec<RunScore>,
}

impl Runs {
    pub fn of(attempts: &[Reviewed]) -> Self {
        let (mut runs, mut places) = (Self::default(), HashMap::new());
        for Reviewed { attempt, day, .. } in attempts {
            let (list, id) = match attempt.source {
                Source::Sprint(id) => (&mut runs.sprints, id),
                Source::Mock(id) => (&mut runs.mocks, id),
                _ => continue,
            };
            let place = *places.entry(attempt.source).or_insert_with(|| {
                list.push(RunScore { id, game: attempt.question.game(), day: *day, scored: 0, questions: 0 });
                list.len() - 1
            });
            list[place].questions += 1;
            list[place].scored += usize::from(attempt.scores());
        }
        runs.mocks.retain(|run| run.questions == Size::contest_length());
        for list in [&mut runs.sprints, &mut runs.mocks] {
            list.sort_by_key(|run| Reverse(run.scored));
        }
        runs
    }
}
