//! How long a question takes a practised person. `docs/teaching.md` gives the model and its check against people.
//!
//! Each step of a way takes an effort (`steps`, `features`), and the way is noticed at the rate `exp(-effort)`. The
//! rates of all ways add up (`card_ways`, `familiar_ways`), and the time falls as their total rises.

mod bands;
mod by_facts;
mod card_ways;
mod familiar_ways;
mod features;
mod formula;
mod steps;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::games::SearchKind;
use crate::rules::Question;
use crate::solver::solution::values_at;
use crate::solver::tidy;
use crate::solver::{Cancel, Cancelled, Solution};
pub use bands::Band;
use features::TimeScale;

/// Where the target is out of reach, the time doubles: one has to give up on it before settling for the nearest.
const OUT_OF_REACH: f64 = std::f64::consts::LN_2;

/// The further off the nearest value, the more values have to be given up first. This weighs the logarithm of the distance.
const FAR_OFF: f64 = 0.6;
const MOST_LOG_DISTANCE: f64 = 3.0;

/// The natural logarithm of the seconds that a practised person needs, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Difficulty(i16);

impl Difficulty {
    /// Rates finding an answer as near as `best`, which is the solver's nearest.
    pub fn of(question: &Question, best: &Solution, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut numbers = question.numbers().to_vec();
        numbers.sort_unstable();
        let values = values_at(question.target(), best.distance);
        let search = question.game().definition().search;
        let rate = match numbers[..].try_into() {
            Ok(cards) if search == SearchKind::Cards => values.map(|value| card_ways::rate(cards, value)).sum(),
            // Nobody surveys the ways through nine digits.
            _ if search == SearchKind::InOrder => (-formula::effort(&best.formula, true)).exp(),
            _ => {
                // The solver's answer may lie beyond the familiar ways. It is written in the order of the draw.
                let answer = tidy::tidy(best.formula.clone(), &numbers, None);
                familiar_ways::rate(question, values, cancel).max((-formula::effort(&answer, true)).exp())
            }
        };
        cancel.check()?;
        let effort = features::effort(|note| steps::describe_hand(&numbers, note)) - rate.ln();
        let log_seconds = TimeScale::FITTED.log_seconds(effort).min(by_facts::log_seconds(question, best));
        let extra = match best.distance {
            0 => 0.0,
            _ if search == SearchKind::Cards => OUT_OF_REACH,
            distance => OUT_OF_REACH + FAR_OFF * (distance as f64).ln().min(MOST_LOG_DISTANCE),
        };
        Ok(Self::from_log_seconds(log_seconds + extra))
    }

    pub fn from_log_seconds(log_seconds: f64) -> Self {
        Self((100.0 * log_seconds).round() as i16)
    }

    pub fn log_seconds(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}
