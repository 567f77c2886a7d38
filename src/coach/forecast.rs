//! The score that a pupil can expect in a contest, and the day of that contest. `docs/teaching.md` gives the method.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AttemptId, Cause, Review, Reviewed, Source};
use crate::games::{Game, Size};

const MOST_TRIES: usize = 500;
/// The weight of a try against the next.
const FADING: f64 = 0.995;
const FEWEST_OF_A_SIZE: usize = 10;
/// Four scores in five lie within so many standard deviations.
const RANGE: f64 = 1.28;

/// Beside these, a question is described by its difficulty, its size and how long ago it was played.
const NEEDS: [Cause; 5] = [Cause::Sum, Cause::Factorial, Cause::Root, Cause::Power, Cause::Closest];

/// A constant, the difficulty, the size, the age, and each of [`NEEDS`].
type Features = [f64; 9];
const AGE: usize = 3;
/// What each weight is taken to be before any try, and how far from that it may well be.
const USUAL: Features = [0.0, -2.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
const DOUBT: Features = [5.0, 1.0, 1.0, 0.6, 1.5, 1.5, 1.5, 1.5, 1.5];

struct PastTry {
    features: Features,
    size: Size,
    is_solved: bool,
    is_a_contest_draw: bool,
}

/// The pupil's word on their next contest. The latest stands. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContestDate {
    pub id: AttemptId,
    pub at: Timestamp,
    pub date: Option<Date>,
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    pub expected: u32,
    pub low: u32,
    pub high: u32,
}

impl Forecast {
    pub const POINTS_PER_QUESTION: usize = 2;

    pub fn full_marks() -> usize {
        Self::POINTS_PER_QUESTION * Size::contest_length()
    }

    /// Every first try says how the pupil does at such a question. Their contest draws say which questions a contest has.
    /// `None` until there are enough of those.
    pub fn of(review: &Review, game: Game) -> Option<Self> {
        let counts = |one: &&Reviewed| {
            one.kind.is_first()
                && one.attempt.source != Source::Own
                && one.attempt.limit_seconds == Some(Size::CONTEST_SECONDS)
        };
        let latest = review.of_game(game).rev().filter(counts).take(MOST_TRIES);
        let tries: Vec<PastTry> = latest.enumerate().filter_map(|(age, reviewed)| PastTry::of(reviewed, age)).collect();
        let weights = fit(&tries);
        let mut mean = 0.0;
        let mut variance = 0.0;
        for size in [Size::Four, Size::Five] {
            let draws = tries.iter().filter(|one| one.is_a_contest_draw && one.size == size);
            let count = draws.clone().count();
            if count < FEWEST_OF_A_SIZE {
                return None;
            }
            let today = |one: &PastTry| {
                let mut features = one.features;
                features[AGE] = 0.0;
                chance(&weights, &features)
            };
            let count = count as f64;
            let share = draws.map(today).sum::<f64>() / count;
            let asked = f64::from(size.contest_questions());
            mean += asked * share;
            // A pupil who has missed nothing so far still may.
            let unsure = (share * count + 1.0) / (count + 2.0);
            variance += unsure * (1.0 - unsure) * (asked + asked * asked / count);
        }
        let points = |solved: f64| {
            (Self::POINTS_PER_QUESTION as f64 * solved).round().clamp(0.0, Self::full_marks() as f64) as u32
        };
        let reach = RANGE * variance.sqrt();
        Some(Self { expected: points(mean), low: points(mean - reach), high: points(mean + reach) })
    }
}

impl PastTry {
    /// `age` counts the tries that came after it.
    fn of(reviewed: &Reviewed, age: usize) -> Option<Self> {
        let attempt = &reviewed.attempt;
        let size = Size::of(attempt.question.numbers().len());
        let needs = attempt.needs();
        let [a, b, c, d, e] = NEEDS.map(|cause| f64::from(needs.has(cause)));
        let difficulty = attempt.difficulty?.log_seconds() - f64::from(Size::CONTEST_SECONDS).ln();
        Some(Self {
            features: [1.0, difficulty, f64::from(size == Size::Five), age as f64 / 200.0, a, b, c, d, e],
            size,
            is_solved: reviewed.scores_unaided(),
            is_a_contest_draw: matches!(attempt.source, Source::Mock(_) | Source::ContestDraw),
        })
    }
}

fn chance(weights: &Features, features: &Features) -> f64 {
    let log_odds: f64 = weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum();
    1.0 / (1.0 + (-log_odds).exp())
}

/// A logistic regression on the tries, the latest first. Each step takes the steepest curve that there can be, so none overshoots.
fn fit(tries: &[PastTry]) -> Features {
    const PASSES: usize = 100;
    let mut weights = USUAL;
    for which in (0..weights.len()).cycle().take(PASSES * weights.len()) {
        let mut curve = DOUBT[which].powi(-2);
        let mut slope = (USUAL[which] - weights[which]) * curve;
        let mut weight = 1.0;
        for one in tries {
            let feature = one.features[which];
            if feature != 0.0 {
                slope += weight * feature * (f64::from(one.is_solved) - chance(&weights, &one.features));
                curve += weight * feature * feature / 4.0;
            }
            weight *= FADING;
        }
        weights[which] += slope / curve;
    }
    weights
}
