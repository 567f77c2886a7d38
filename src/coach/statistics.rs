//! Figures drawn from the attempts. They are never stored.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Day, Outcome, Reviewed, Scope, Technique, Try};
use crate::games::Game;
use crate::rules::{FoulCode, serde_as};

/// The unaided figures for some attempts, and counts of those that are left out of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub first_tries: usize,
    pub scored: usize,
    pub exact: usize,
    /// Of the attempts that scored.
    pub median_millis: Option<u64>,
    pub streak: usize,
    pub best_streak: usize,
    pub aided: usize,
    pub drills: usize,
    pub repeats: usize,
    /// Questions that were solved after the bell.
    pub late: usize,
}

impl Tally {
    /// `attempts` come oldest first.
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Reviewed>) -> Self {
        let mut tally = Self::default();
        let mut times = Vec::new();
        for reviewed in attempts {
            let attempt = &reviewed.attempt;
            let scores = reviewed.scores_unaided();
            match reviewed.kind {
                Try::Late => tally.late += usize::from(attempt.is_good_enough()),
                Try::Drill => tally.drills += 1,
                Try::Repeat => tally.repeats += 1,
                Try::Unaided | Try::Aided => {
                    tally.first_tries += 1;
                    tally.aided += usize::from(reviewed.kind == Try::Aided);
                    tally.exact += usize::from(scores && attempt.outcome == Outcome::Exact);
                    tally.streak = if scores { tally.streak + 1 } else { 0 };
                    tally.best_streak = tally.best_streak.max(tally.streak);
                    times.extend(scores.then_some(attempt.millis));
                }
            }
        }
        times.sort_unstable();
        tally.scored = times.len();
        tally.median_millis = times.get(times.len() / 2).map(|upper| upper.midpoint(times[(times.len() - 1) / 2]));
        tally
    }

    /// Whether there are enough first tries to judge by.
    pub fn is_telling(&self) -> bool {
        self.first_tries >= 3
    }

    /// `count` as a whole percentage of the first tries, rounded down.
    pub fn percent(&self, count: usize) -> usize {
        (100 * count).checked_div(self.first_tries).unwrap_or(0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub overall: Tally,
    /// By game and by how many numbers the question has.
    #[serde(with = "serde_as::pairs")]
    pub groups: BTreeMap<(Game, Option<usize>), Tally>,
    /// Of the days with first tries.
    pub by_day: BTreeMap<Day, Tally>,
    pub techniques: BTreeMap<Technique, Tally>,
    /// How many unaided answers scored in each of [`Self::time_band`].
    pub times: [usize; Self::TIME_BANDS],
    /// Attempts of every kind.
    pub days: BTreeMap<Day, usize>,
    /// How many attempts had each foul, the commonest first.
    pub fouls: Vec<(FoulCode, usize)>,
}

impl Statistics {
    pub const TIME_BANDS: usize = 13;
    pub const BAND_MILLIS: u64 = 3_000;

    /// In milliseconds. A band ends on its last instant, so an answer at the bell is within the 30 seconds.
    pub fn time_band(band: usize) -> Range<u64> {
        let edge = |band: usize| if band == 0 { 0 } else { band as u64 * Self::BAND_MILLIS + 1 };
        edge(band)..if band + 1 < Self::TIME_BANDS { edge(band + 1) } else { u64::MAX }
    }

    pub fn of(attempts: &[Reviewed], scope: Scope) -> Self {
        let chosen: Vec<&Reviewed> =
            attempts.iter().filter(|reviewed| scope.holds(reviewed.attempt.question.game())).collect();
        let mut statistics = Self {
            overall: Tally::of(chosen.iter().copied()),
            groups: tallies(&chosen, |Reviewed { attempt, .. }| {
                // Only in Fastmath does the size say how hard a question is.
                let game = attempt.question.game();
                Some((game, game.is_level().then_some(attempt.question.numbers().len())))
            }),
            by_day: tallies(&chosen, |reviewed| reviewed.kind.is_first().then_some(reviewed.day)),
            techniques: tallies(&chosen, |reviewed| if reviewed.kind.is_first() { reviewed.technique } else { None }),
            ..Self::default()
        };
        let mut fouls = BTreeMap::new();
        for reviewed in chosen {
            let attempt = &reviewed.attempt;
            *statistics.days.entry(reviewed.day).or_default() += 1;
            if reviewed.scores_unaided() {
                let band = (attempt.millis.saturating_sub(1) / Self::BAND_MILLIS).min(Self::TIME_BANDS as u64 - 1);
                statistics.times[band as usize] += 1;
            }
            let mut own = attempt.fouls.clone();
            own.sort_unstable();
            own.dedup();
            for foul in own {
                *fouls.entry(foul).or_default() += 1;
            }
        }
        statistics.fouls.extend(fouls);
        statistics.fouls.sort_by_key(|(_, count)| Reverse(*count));
        statistics
    }

    /// Those with enough tries to judge come first, and the weakest of them first of all.
    pub fn techniques_weakest_first(&self) -> Vec<(Technique, &Tally)> {
        let mut all: Vec<_> = self.techniques.iter().map(|(technique, tally)| (*technique, tally)).collect();
        all.sort_by_key(|(_, tally)| (!tally.is_telling(), tally.percent(tally.scored)));
        all
    }
}

fn tallies<K: Ord>(attempts: &[&Reviewed], key: impl Fn(&Reviewed) -> Option<K>) -> BTreeMap<K, Tally> {
    let mut groups: BTreeMap<K, Vec<&Reviewed>> = BTreeMap::new();
    for reviewed in attempts {
        if let Some(key) = key(reviewed) {
            groups.entry(key).or_default().push(reviewed);
        }
    }
    groups.into_iter().map(|(key, attempts)| (key, Tally::of(attempts))).collect()
}
