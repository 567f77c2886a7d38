//! Deals the questions that drill one step, and those that call for one cause.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Dealt;
use super::deal::deal_opened;
use super::mix::Supply;
use crate::coach::{Cause, Drill, Lead, Source};
use crate::games::{Game, Operator, Size};
use crate::rules::{Fingerprint, Question};
use crate::solver::routes::{Effort, Fact, Route, Summand};
use crate::solver::{Cancel, is_padded};

/// The small values that routes are built from most often.
const USEFUL_VALUES: [u32; 4] = [1, 6, 24, 30];
/// A route with more effort is seldom seen in time even by a pupil who has the technique, so it would test nothing.
const FAIR_EFFORT: Effort = 65;
/// After so many draws, a question that has been seen, or that fits less well, will do.
const MOST_DRAWS: usize = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DrillOrder {
    pub drill: Drill,
    pub game: Game,
    /// The operator that two digits should need.
    pub operator: Option<Operator>,
    pub seen: Vec<Fingerprint>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CauseOrder {
    pub cause: Cause,
    pub game: Game,
    pub size: Size,
    pub source: Source,
}

impl DrillOrder {
    /// `None` if it was cancelled.
    pub fn deal(&self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
        for draws in 0.. {
            let (question, sum) = self.draw(rng)?;
            if draws < MOST_DRAWS && self.seen.contains(&question.fingerprint()) {
                continue;
            }
            let dealt = Dealt::solved(question, Source::Drill(self.drill), cancel)?;
            let Some(best) = dealt.analysis.best().filter(|best| !best.cautioned) else { continue };
            let is_the_sum = |route: &Route| route.plan.steps.is_empty() && route.landmark().map(|own| own.fact) == sum;
            let lead =
                Lead::preferring(&dealt.question, best, &|route| sum.is_none() || is_the_sum(route), cancel).ok()?;
            let is_fit = match self.drill {
                Drill::GetNear => best.distance <= Drill::near_enough(dealt.question.target()),
                _ if best.distance > 0 => false,
                Drill::TwoDigits => {
                    let has_operator = |wanted| lead.formula().nodes().any(|node| Operator::of(node) == Some(wanted));
                    !is_padded(lead.formula()) && (draws >= MOST_DRAWS || self.operator.is_none_or(has_operator))
                }
                Drill::LaterStart => lead.route().is_some_and(is_the_sum),
                Drill::SpareDigits => {
                    lead.route().is_some_and(|route| route.spare.is_some() && route.plan.steps.is_empty())
                }
            };
            if is_fit {
                return Some(Dealt { lead: Some(lead), ..dealt });
            }
        }
        None
    }

    /// With the sum that it is made from.
    fn draw(&self, rng: &mut impl Rng) -> Option<(Question, Option<Fact>)> {
        let mut sum = None;
        let (mut numbers, target) = match self.drill {
            Drill::GetNear => return Some((Question::draw(self.game, &Size::as_in_a_contest(rng).into(), rng)?, None)),
            Drill::TwoDigits => (vec![rng.random_range(0..=9), rng.random_range(1..=9)], *USEFUL_VALUES.choose(rng)?),
            Drill::LaterStart => {
                let summand = *[Summand::Plain, Summand::Squared, Summand::Squared].choose(rng)?;
                let first = rng.random_range(2..=5);
                let last = rng.random_range(8..=13);
                sum = Some(Fact::Sum { summand, last });
                let part = if last > 9 { rng.random_range(last - 9..=9) } else { last };
                let numbers = [first, part, last - part].into_iter().filter(|number| *number > 0);
                (numbers.collect(), summand.total(first, last))
            }
            Drill::SpareDigits => {
                let numbers = Question::draw(self.game, &Size::Four.into(), rng)?.numbers().to_vec();
                let target = numbers.iter().take(2).product::<u32>().max(12);
                (numbers, target)
            }
        };
        numbers.shuffle(rng);
        let question = Question::new(self.game, numbers, target).ok()?;
        let newest =
            if self.drill == Drill::TwoDigits { self.operator.unwrap_or(Operator::Factorial) } else { Operator::Sum };
        Some((question.up_to(newest), sum))
    }
}

impl CauseOrder {
    /// `None` if it was cancelled.
    pub fn deal(self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
        match self.cause {
            Cause::Fact(fact) => deal_opened(fact, self.game, self.source, rng, cancel),
            _ => self.find(&mut super::mix::FreshDraws(rng, cancel)),
        }
    }

    pub fn find(self, supply: &mut impl Supply) -> Option<Dealt> {
        for draws in 0.. {
            // Some causes hardly come with five digits.
            let size = if draws < MOST_DRAWS / 2 { self.size } else { Size::Four };
            let dealt = supply.draw(self.game, size)?;
            if draws < MOST_DRAWS && dealt.is_solvable() == (self.cause == Cause::Closest) {
                continue;
            }
            let dealt = supply.explain(dealt)?;
            let is_fair = dealt.lead.as_ref().and_then(Lead::route).is_some_and(|route| route.effort <= FAIR_EFFORT);
            let is_wanted = self.cause.is_a_habit() || dealt.needs(self.cause);
            if is_wanted && (is_fair || draws >= MOST_DRAWS) || draws >= 2 * MOST_DRAWS {
                return supply.rate(Dealt { source: self.source, ..dealt });
            }
        }
        None
    }
}
