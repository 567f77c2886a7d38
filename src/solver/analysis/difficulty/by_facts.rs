//! The time for a practised person who knows the repertoire, where one of its facts gives a route.

use super::features::TimeScale;
use crate::rules::Question;
use crate::solver::Solution;
use crate::solver::routes::efforts_by_fact;

/// A line through the model's times for routes that need no fact, against their efforts.
const AT_NO_EFFORT: f64 = 1.3;
const PER_EFFORT: f64 = 0.044;
/// A route that takes this much more effort is seen e times as seldom.
const SPREAD: f64 = 8.0;

/// Infinite where no fact helps.
pub fn log_seconds(question: &Question, best: &Solution) -> f64 {
    let rate: f64 = efforts_by_fact(question, best).into_iter().map(|effort| (-f64::from(effort) / SPREAD).exp()).sum();
    (AT_NO_EFFORT - PER_EFFORT * SPREAD * rate.ln()).max(TimeScale::FITTED.floor)
}
