//! A review by cause: what the misses have in common that the successes do not. `docs/teaching.md` gives the method.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::fix::is_a_slip;
use super::{Attempt, Cause, Entry, Needs, Outcome, Timing};
use crate::expr::parse_formula;
use crate::solver::routes::Fact;

/// Fewer misses than this may be chance.
pub const FEWEST_MISSES: usize = 3;
/// The G statistic that chance passes one time in a hundred.
const LEAST_CONTRAST: f64 = 5.4;
/// A question that was solved some other way says little about the technique that it called for.
const WEIGHT_OF_ANOTHER_WAY: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub cause: Cause,
    /// The places of the attempts that it cost.
    pub misses: Vec<usize>,
    /// How many questions were solved with this technique.
    pub solved: usize,
    /// Those of its misses, the commonest first.
    pub facts: Vec<Fact>,
}

struct Row<'a> {
    place: usize,
    attempt: &'a Attempt,
    is_missed: bool,
    needs: Needs,
    /// What the pupil's own answer took.
    shown: Needs,
}

/// The costliest first. An attempt with help is a miss. A miss that fits no cause is left out.
pub fn diagnose<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Vec<Finding> {
    let mut rows: Vec<Row> = attempts.into_iter().enumerate().map(|(place, attempt)| Row::of(place, attempt)).collect();
    let mut findings = Vec::new();
    findings.extend(take_habit(&mut rows, Cause::Foul, 1));
    findings.extend(take_habit(&mut rows, Cause::Slip, 1));
    while let Some(cause) = clearest(&rows, Cause::TECHNIQUES) {
        findings.push(take_technique(&mut rows, cause).narrowed());
    }
    while let Some(cause) = clearest(&rows, missed_facts(rows.iter()).into_iter().map(Cause::Fact)) {
        findings.push(take_technique(&mut rows, cause).0);
    }
    findings.extend(take_habit(&mut rows, Cause::Settling, FEWEST_MISSES));
    findings.extend(take_habit(&mut rows, Cause::Clock, FEWEST_MISSES));
    findings.sort_by_key(|finding| Reverse(finding.misses.len()));
    findings
}

impl<'a> Row<'a> {
    fn of(place: usize, attempt: &'a Attempt) -> Self {
        let is_missed = !attempt.is_found_alone();
        let distance = attempt.solver.as_ref().map_or(0, |solver| solver.distance);
        let own = if is_missed { None } else { attempt.answer.as_deref().and_then(parse_formula) };
        let shown = own.map(|own| Needs::of(&own, distance)).unwrap_or_default();
        Self { place, attempt, is_missed, needs: attempt.needs(), shown }
    }

    fn has_habit(&self, cause: Cause) -> bool {
        let attempt = self.attempt;
        let is_off = matches!(attempt.outcome, Outcome::Close { .. }) && !attempt.is_good_enough();
        let limit_millis = attempt.limit_seconds.map(|seconds| 1_000 * u64::from(seconds));
        match cause {
            Cause::Foul => matches!(attempt.outcome, Outcome::Foul(_) | Outcome::TooLarge),
            Cause::Slip => {
                let answer = attempt.answer.as_deref().and_then(parse_formula);
                is_off && answer.is_some_and(|answer| is_a_slip(&attempt.question, &answer))
            }
            Cause::Settling => is_off && limit_millis.is_some_and(|limit| attempt.millis <= limit * 2 / 3),
            // On paper the bell rings in every question.
            _ => attempt.timing == Timing::AtBell && (attempt.entry == Entry::Screen || attempt.answer.is_none()),
        }
    }

    /// How far it counts as a try at this technique, from 0 to 1.
    fn weight(&self, cause: Cause) -> f64 {
        match (self.shown.has(cause), self.needs.has(cause)) {
            (true, _) => 1.0,
            (false, true) if self.is_missed => 1.0,
            (false, true) => WEIGHT_OF_ANOTHER_WAY,
            (false, false) => 0.0,
        }
    }
}

fn take_habit(rows: &mut Vec<Row>, cause: Cause, fewest: usize) -> Option<Finding> {
    let misses: Vec<usize> =
        rows.iter().filter(|row| row.is_missed && row.has_habit(cause)).map(|row| row.place).collect();
    if misses.len() < fewest {
        return None;
    }
    rows.retain(|row| misses.binary_search(&row.place).is_err());
    Some(Finding { cause, misses, solved: 0, facts: Vec::new() })
}

/// A finding, with the fact of its misses if most have the same one and no success has.
struct Taken(Finding, Option<Fact>);

impl Taken {
    /// A pupil who uses the technique well, and misses one fact of it, lacks only that fact.
    fn narrowed(self) -> Finding {
        match self {
            Self(finding, Some(fact)) if finding.solved >= FEWEST_MISSES && Cause::of_fact(fact) == finding.cause => {
                Finding { cause: Cause::Fact(fact), solved: 0, ..finding }
            }
            Self(finding, _) => finding,
        }
    }
}

fn take_technique(rows: &mut Vec<Row>, cause: Cause) -> Taken {
    let solved = rows.iter().filter(|row| row.shown.has(cause)).count();
    let missed: Vec<Row> = rows.extract_if(.., |row| row.is_missed && row.needs.has(cause)).collect();
    let mut facts = missed_facts(missed.iter());
    facts.retain(|fact| cause == Cause::of_fact(*fact) || cause == Cause::Fact(*fact));
    let only = facts.first().copied().filter(|fact| {
        4 * missed.iter().filter(|row| row.needs.has(Cause::Fact(*fact))).count() >= 3 * missed.len()
            && !rows.iter().any(|row| row.shown.has(Cause::Fact(*fact)))
    });
    Taken(Finding { cause, misses: missed.iter().map(|row| row.place).collect(), solved, facts }, only)
}

/// The commonest first.
fn missed_facts<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> Vec<Fact> {
    let mut all: Vec<Fact> =
        rows.filter(|row| row.is_missed).filter_map(|row| Some(row.needs.landmark?.fact)).collect();
    all.sort_unstable();
    let mut counted: Vec<_> = all.chunk_by(PartialEq::eq).map(|same| (Reverse(same.len()), same[0])).collect();
    counted.sort_unstable();
    counted.into_iter().map(|(_, fact)| fact).collect()
}

/// The cause whose questions are missed most clearly more often than the others.
fn clearest(rows: &[Row], causes: impl IntoIterator<Item = Cause>) -> Option<Cause> {
    let contrasts = causes.into_iter().map(|cause| (contrast(rows, cause), cause));
    let (contrast, cause) = contrasts.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (contrast >= LEAST_CONTRAST).then_some(cause)
}

fn contrast(rows: &[Row], cause: Cause) -> f64 {
    // Successes and misses, of the other questions and of this cause's.
    let mut counts = [[0.0; 2]; 2];
    for row in rows {
        let weight = row.weight(cause);
        counts[1][usize::from(row.is_missed)] += weight;
        counts[0][usize::from(row.is_missed)] += 1.0 - weight;
    }
    let [[other_solved, other_missed], [solved, missed]] = counts;
    if missed < FEWEST_MISSES as f64 || missed * other_solved <= other_missed * solved {
        return 0.0;
    }
    let fit = |counts: [f64; 2]| {
        let all = counts[0] + counts[1];
        counts.into_iter().filter(|count| *count > 0.0).map(|count| count * (count / all).ln()).sum::<f64>()
    };
    2.0 * (fit(counts[0]) + fit(counts[1]) - fit([solved + other_solved, missed + other_missed]))
}
