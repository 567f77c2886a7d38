//! Simulated rivals. Each looks for a question's route in the time that its difficulty gives a person, and may miss it.
//! The strengths are set by judgement, and are those of no real pupils.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::Options;
use crate::coach::{Attempt, Cause};
use crate::games::Scoring;

/// How widely one rival's time for a question varies, in log seconds.
const SPREAD: f64 = 0.6;

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RivalStrength {
    Tortoise,
    Rabbit,
    Tiger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub strength: RivalStrength,
    /// Among those of its strength in a field, from 1.
    pub number: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RivalAnswer {
    /// `None` for a blank or a foul.
    pub distance: Option<u64>,
    pub millis: u64,
}

struct Habits {
    /// Log seconds beyond a practised person's, and more for a route by a sum.
    pace: f64,
    sums: f64,
    slips: f64,
    /// How often it has something near to hand in at the bell, and by how many per cent that misses on average.
    has_something_near: f64,
    per_cent_off: f64,
}

impl RivalStrength {
    pub const ALL: [Self; 3] = [Self::Tortoise, Self::Rabbit, Self::Tiger];

    fn habits(self) -> Habits {
        match self {
            Self::Tortoise => Habits { pace: 0.3, sums: 1.0, slips: 0.12, has_something_near: 0.6, per_cent_off: 5.0 },
            Self::Rabbit => Habits { pace: -0.4, sums: 0.4, slips: 0.07, has_something_near: 0.8, per_cent_off: 2.5 },
            Self::Tiger => Habits { pace: -1.1, sums: 0.0, slips: 0.04, has_something_near: 0.95, per_cent_off: 1.0 },
        }
    }
}

impl Rival {
    /// Two of each strength.
    pub fn field() -> Vec<Self> {
        let pair = |strength| [1, 2].map(|number| Self { strength, number: Some(number) });
        RivalStrength::ALL.into_iter().rev().flat_map(pair).collect()
    }

    /// To the question of this attempt. It follows from the question alone, so a run that is opened again stands as it stood.
    pub fn answer(self, attempt: &Attempt, turn: u64) -> RivalAnswer {
        let own = 16 * turn + 4 * self.strength as u64 + u64::from(self.number.unwrap_or(0));
        let question = &attempt.question;
        let luck = question
            .numbers()
            .iter()
            .fold(u64::from(question.target()), |luck, number| luck.wrapping_mul(101).wrapping_add(u64::from(*number)));
        let mut rng = StdRng::seed_from_u64(luck ^ own.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let habits = self.strength.habits();
        // It gives a question no longer than a minute, even where the pupil has no clock.
        let limit = 1_000 * u64::from(attempt.limit_seconds.unwrap_or(u16::MAX).min(2 * Options::CONTEST_SECONDS));
        let best = attempt.solver.as_ref().and_then(|solver| solver.plain_distance);
        let (Some(difficulty), Some(best)) = (attempt.difficulty, best) else {
            return RivalAnswer { distance: None, millis: limit };
        };
        // Bell-shaped, with a standard deviation of 1.
        let noise = 2.0 * ((0..3).map(|_| rng.random::<f64>()).sum::<f64>() - 1.5);
        let handicap = if attempt.needs().has(Cause::Sum) { habits.sums } else { 0.0 };
        let thinking = (difficulty.log_seconds() + habits.pace + handicap + SPREAD * noise).exp();
        let writing = attempt.question.numbers().len() as f64;
        let millis = (1e3 * (thinking + writing)) as u64;
        let is_slip = rng.random_bool(habits.slips);
        if millis <= limit {
            return RivalAnswer { distance: (!is_slip).then_some(best), millis };
        }
        let is_near =
            attempt.question.rules().scoring != Scoring::ExactOnly && rng.random_bool(habits.has_something_near);
        let further =
            -(1.0 - rng.random::<f64>()).ln() * habits.per_cent_off * f64::from(attempt.question.target()) / 100.0;
        RivalAnswer { distance: (is_near && !is_slip).then(|| best.saturating_add(1 + further as u64)), millis: limit }
    }
}
