//! A pupil's rating at one game. `docs/teaching.md` gives the method.
//!
//! Each first try is a Glicko game against the question. Questions are dealt a fixed way below the rating, and the
//! rating rests only where the pupil scores as often as that gap predicts. So the share of successes comes out right
//! even for a pupil whom the rating's curve does not fit.

use std::collections::BTreeMap;

use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use super::{Day, Reviewed, Source};
use crate::games::{Game, Size};
use crate::solver::Difficulty;

/// The share of questions that a pupil should get.
pub const WANTED_SUCCESS: f64 = 0.75;
/// Rating points for a question that takes e times as long.
const POINTS_PER_LOG_SECOND: f64 = 350.0;
/// The rating of a question that takes a second.
const BASE: f64 = 400.0;
/// The deviation never falls below this, since pupils improve.
const LEAST_DEVIATION: f64 = 70.0;
const FIRST_DEVIATION: f64 = 250.0;
/// Until this many misses or tries, a success leaves the deviation alone, so that a strong newcomer climbs quickly.
const PLACING_MISSES: u32 = 3;
const PLACING_TRIES: u32 = 20;
const SETTLED_DEVIATION: f64 = 110.0;
const QUESTION_DEVIATION: f64 = 30.0;

#[derive(Clone, Debug)]
pub struct Skill {
    game: Game,
    rating: GlickoRating,
    rated_tries: u32,
    rated_misses: u32,
    /// The rating at the end of each day of play.
    history: BTreeMap<Day, f64>,
}

fn points(difficulty: Difficulty) -> f64 {
    BASE + POINTS_PER_LOG_SECOND * difficulty.log_seconds()
}

/// How far a rating must lie above a question's for this chance of scoring.
fn lead(chance: f64) -> f64 {
    400.0 * (chance / (1.0 - chance)).log10()
}

impl Skill {
    /// A newcomer starts among the easy questions.
    pub fn new(game: Game) -> Self {
        let [least_medium, _] = Difficulty::band_edges(game, Size::Four);
        let rating = GlickoRating { rating: points(least_medium), deviation: FIRST_DEVIATION };
        Self { game, rating, rated_tries: 0, rated_misses: 0, history: BTreeMap::new() }
    }

    /// A pupil who has passed a placement question of so many digits starts among the medium questions of that size.
    pub fn place(&mut self, digits: usize) {
        if digits >= Size::Four.digits() && self.rating().is_none() {
            let [least_medium, _] = Difficulty::band_edges(self.game, Size::of(digits));
            self.rating.rating = self.rating.rating.max(Self::rating_for(least_medium));
        }
    }

    pub fn observe(&mut self, reviewed: &Reviewed) {
        // A question that the pupil typed was seen before its clock started.
        if !reviewed.kind.is_first() || reviewed.attempt.source == Source::Own {
            return;
        }
        let scores = reviewed.scores_unaided();
        if let Some(difficulty) = reviewed.attempt.difficulty {
            let question = GlickoRating { rating: points(difficulty), deviation: QUESTION_DEVIATION };
            let outcome = if scores { Outcomes::WIN } else { Outcomes::LOSS };
            let is_placing = scores && self.rated_misses < PLACING_MISSES && self.rated_tries < PLACING_TRIES;
            let least = if is_placing { self.rating.deviation } else { LEAST_DEVIATION };
            self.rated_tries += 1;
            self.rated_misses += u32::from(!scores);
            (self.rating, _) = glicko(&self.rating, &question, &outcome, &GlickoConfig { c: 0.0 });
            self.rating.deviation = self.rating.deviation.max(least);
            if self.rating().is_some() {
                self.history.insert(reviewed.day, self.rating.rating);
            }
        }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// `None` until there have been enough tries to say.
    pub fn rating(&self) -> Option<i32> {
        (self.rating.deviation < SETTLED_DEVIATION).then(|| self.rating.rating.round() as i32)
    }

    pub fn history(&self) -> &BTreeMap<Day, f64> {
        &self.history
    }

    /// The rating of a pupil who gets three in four of the questions of this difficulty.
    pub fn rating_for(difficulty: Difficulty) -> f64 {
        points(difficulty) + lead(WANTED_SUCCESS)
    }

    /// The difficulty at which the pupil has this chance of scoring.
    pub fn difficulty_for(&self, chance: f64) -> Difficulty {
        Difficulty::from_log_seconds((self.rating.rating - lead(chance) - BASE) / POINTS_PER_LOG_SECOND)
    }
}
