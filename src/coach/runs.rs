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
    /// `deleted` attempts score nothing, but a mock contest is still whole without them.
    pub fn of(attempts: &[Reviewed], deleted: &[Source]) -> Self {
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
        for source in deleted.iter().filter(|source| matches!(source, Source::Mock(_))) {
            places.get(source).into_iter().for_each(|place| runs.mocks[*place].questions += 1);
        }
        runs.mocks.retain(|run| run.questions == Size::contest_length());
        for list in [&mut runs.sprints, &mut runs.mocks] {
            list.retain(|run| run.scored > 0);
            list.sort_by_key(|run| Reverse(run.scored));
        }
        runs
    }
}
