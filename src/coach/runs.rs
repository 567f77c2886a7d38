//! The scores of sprints and mock contests, added up from their attempts.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Attempt, Day, Reviewed, RunId, Source};
use crate::games::{Game, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunScore {
    pub id: RunId,
    pub game: Game,
    /// Of its first question.
    pub size: Size,
    pub day: Day,
    pub scored: usize,
    pub questions: usize,
}

/// The best first, and of equal ones the earliest. Those that the computer slept in are left out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Runs {
    pub sprints: Vec<RunScore>,
    /// Only those played to the end.
    pub mocks: Vec<RunScore>,
}

impl Runs {
    /// `deleted` attempts score nothing, but a mock contest is still whole without them.
    pub fn of(attempts: &[Reviewed], deleted: &[&Attempt]) -> Self {
        let mut runs = Self::default();
        let mut places = HashMap::new();
        for Reviewed { attempt, day, .. } in attempts {
            let (list, id) = match attempt.source {
                Source::Sprint(id) => (&mut runs.sprints, id),
                Source::Mock(id) => (&mut runs.mocks, id),
                _ => continue,
            };
            let place = *places.entry(attempt.source).or_insert_with(|| {
                list.push(RunScore {
                    id,
                    game: attempt.question.game(),
                    size: Size::of(attempt.question.numbers().len()),
                    day: *day,
                    scored: 0,
                    questions: 0,
                });
                list.len() - 1
            });
            list[place].questions += 1;
            list[place].scored += usize::from(attempt.scores());
        }
        for attempt in deleted.iter().filter(|attempt| matches!(attempt.source, Source::Mock(_))) {
            if let Some(place) = places.get(&attempt.source) {
                runs.mocks[*place].questions += 1;
            }
        }
        runs.mocks.retain(|run| run.questions == Size::contest_length());
        let all = attempts.iter().map(|reviewed| &*reviewed.attempt).chain(deleted.iter().copied());
        let slept: HashSet<_> = all.filter(|attempt| attempt.has_slept()).map(|attempt| attempt.source).collect();
        for (list, source) in [(&mut runs.sprints, Source::Sprint as fn(_) -> _), (&mut runs.mocks, Source::Mock)] {
            list.retain(|run| run.scored > 0 && !slept.contains(&source(run.id)));
            list.sort_by_key(|run| Reverse(run.scored));
        }
        runs
    }
}
