//! Figures drawn from the attempts. They are never stored, and nothing is solved to get them.

use std::collections::BTreeMap;

use super::{Attempt, Outcome};
use crate::rules::Game;

/// The figures for some attempts. Going on after the bell counts in `late` and nowhere else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub attempts: usize,
    pub scored: usize,
    pub exact: usize,
    pub with_hints: usize,
    /// Questions that were solved after the bell.
    pub late: usize,
    /// Of the attempts that scored.
    pub median_millis: Option<u64>,
    pub streak: usize,
    pub best_streak: usize,
}

impl Tally {
    /// `attempts` come oldest first.
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Self {
        let mut tally = Self::default();
        let mut times = Vec::new();
        for attempt in attempts {
            if attempt.is_late() {
                tally.late += usize::from(attempt.is_good_enough());
                continue;
            }
            tally.attempts += 1;
            tally.exact += usize::from(attempt.outcome == Outcome::Exact);
            tally.with_hints += usize::from(!attempt.hints.is_empty());
            tally.streak = if attempt.scores() { tally.streak + 1 } else { 0 };
            tally.best_streak = tally.best_streak.max(tally.streak);
            times.extend(attempt.scores().then_some(attempt.millis));
        }
        times.sort_unstable();
        tally.scored = times.len();
        tally.median_millis = times.get(times.len() / 2).map(|upper| upper.midpoint(times[(times.len() - 1) / 2]));
        tally
    }

    /// `count` as a whole percentage of the attempts.
    pub fn percent(&self, count: usize) -> usize {
        (100 * count + self.attempts / 2).checked_div(self.attempts).unwrap_or(0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub overall: Tally,
    /// By game and by how many numbers the question has.
    pub groups: BTreeMap<(Game, usize), Tally>,
    /// Newest first.
    pub recent: Vec<Attempt>,
}

impl Statistics {
    const RECENT: usize = 30;

    pub fn of(attempts: &[Attempt]) -> Self {
        let mut groups: BTreeMap<_, Vec<&Attempt>> = BTreeMap::new();
        for attempt in attempts {
            groups.entry((attempt.question.game(), attempt.question.numbers().len())).or_default().push(attempt);
        }
        Self {
            overall: Tally::of(attempts),
            groups: groups.into_iter().map(|(group, attempts)| (group, Tally::of(attempts))).collect(),
            recent: attempts.iter().rev().take(Self::RECENT).cloned().collect(),
        }
    }
}
