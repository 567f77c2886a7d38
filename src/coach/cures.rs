//! How far each cause has come on its way: found, worked on, tested again days later, and gone. It is read off the attempts.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::diagnosis::FEWEST_MISSES;
use super::{Cause, Day, Finding, Review, Reviewed, Source, diagnose};
use crate::games::Game;

/// How many of the latest first tries say what a pupil's causes are.
const TRIES_DIAGNOSED: usize = 100;
/// With fewer whole questions, the work on a cause was only begun.
const FEWEST_IN_A_CURE: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Treatment {
    /// Since the last retest.
    worked: usize,
    /// The first day since the last retest on which enough was done. More work does not put the retest off.
    pub worked_on: Option<Day>,
    /// Whether each question of the retest under way was solved.
    pub answers: Vec<bool>,
    /// The day of the last whole retest, and how many of its questions were solved.
    pub retested: Option<(Day, usize)>,
    passed_at: Option<Timestamp>,
}

/// At one level.
#[derive(Default)]
pub struct Treatments(pub BTreeMap<Cause, Treatment>);

impl Treatment {
    pub const DAYS_TO_RETEST: i32 = 3;
    pub const RETEST_QUESTIONS: usize = 5;
    pub const PASS: usize = 4;

    /// `None` where no retest waits.
    pub fn retest_day(&self) -> Option<Day> {
        if self.worked >= FEWEST_IN_A_CURE { Some(self.worked_on? + Self::DAYS_TO_RETEST) } else { None }
    }

    /// Whether its last retest was failed, and nothing has been done since.
    fn has_failed(&self) -> bool {
        let was_failed = self.retested.is_some_and(|(_, solved)| solved < Self::PASS);
        self.retest_day().is_none() && was_failed
    }

    fn observe(&mut self, Reviewed { attempt, day, .. }: &Reviewed) {
        if let Source::Cure(_) = attempt.source {
            self.worked += 1;
            if self.worked <= FEWEST_IN_A_CURE {
                self.worked_on = Some(*day);
            }
            self.answers.clear();
            return;
        }
        self.answers.push(attempt.is_found_alone());
        if self.answers.len() == Self::RETEST_QUESTIONS {
            let solved = self.answers.drain(..).filter(|is_solved| *is_solved).count();
            self.worked = 0;
            self.retested = Some((*day, solved));
            if solved >= Self::PASS {
                self.passed_at = Some(attempt.at);
            }
        }
    }
}

impl Treatments {
    pub fn of(review: &Review, game: Game) -> Self {
        let mut all = Self::default();
        for reviewed in review.of_game(game).filter(|reviewed| !reviewed.attempt.is_late()) {
            if let Source::Cure(cause) | Source::Retest(cause) = reviewed.attempt.source {
                all.0.entry(cause).or_default().observe(reviewed);
            }
        }
        all
    }

    /// The causes that are still to be worked on, the costliest first. A miss from before a passed retest is forgiven.
    pub fn open_causes(&self, review: &Review, game: Game) -> Vec<Finding> {
        let mut latest: Vec<_> =
            review.of_game(game).filter(|one| one.kind.is_first()).rev().take(TRIES_DIAGNOSED).collect();
        latest.retain(|one| {
            let is_forgiven = |(cause, treatment): (&Cause, &Treatment)| {
                treatment.passed_at >= Some(one.attempt.at) && one.attempt.needs().has(*cause)
            };
            !self.0.iter().any(is_forgiven)
        });
        let mut findings = diagnose(latest.iter().map(|one| &*one.attempt));
        findings.retain_mut(|finding| {
            let treatment = self.0.get(&finding.cause);
            let passed_at = treatment.and_then(|treatment| treatment.passed_at);
            finding.misses.retain(|place| Some(latest[*place].attempt.at) > passed_at);
            finding.misses.len() >= FEWEST_MISSES && treatment.and_then(Treatment::retest_day).is_none()
        });
        findings.sort_by_key(|finding| std::cmp::Reverse(finding.misses.len()));
        // A failed retest keeps a cause open, however few its misses are elsewhere.
        for (&cause, treatment) in self.0.iter().filter(|(_, treatment)| treatment.has_failed()) {
            if findings.iter().all(|finding| finding.cause != cause) {
                let solved = treatment.retested.map_or(0, |(_, solved)| solved);
                let misses = (solved..Treatment::RETEST_QUESTIONS).collect();
                findings.push(Finding { cause, misses, solved, facts: Vec::new() });
            }
        }
        findings
    }
}
