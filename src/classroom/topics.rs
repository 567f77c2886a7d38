//! What questions call for, and how well pupils do on each such topic.

use std::collections::BTreeMap;

use super::Key;
use crate::coach::{Reviewed, Technique};
use crate::course::{Lesson, lessons};
use crate::solver::routes::Fact;

/// What a question calls for. Each has a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Technique(Technique),
    Fact(Fact),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub right: u32,
    pub asked: u32,
}

impl Topic {
    pub fn lesson(self) -> Option<&'static Lesson> {
        lessons().find(|lesson| match self {
            Self::Technique(technique) => lesson.technique == Some(technique),
            Self::Fact(fact) => lesson.facts().contains(&fact),
        })
    }

    pub(super) fn all_of(key: &Key) -> Vec<Self> {
        let technique = Technique::of_answer(&key.answer.formula, key.answer.distance).map(Self::Technique);
        let facts = key.plan().into_iter().flat_map(|plan| plan.facts()).map(Self::Fact);
        technique.into_iter().chain(facts).filter(|topic| topic.lesson().is_some()).collect()
    }
}

impl Evidence {
    pub fn add(&mut self, is_right: bool) {
        self.right += u32::from(is_right);
        self.asked += 1;
    }

    pub fn share(self) -> f64 {
        f64::from(self.right) / f64::from(self.asked.max(1))
    }
}

/// The ends of Wilson's interval of 80 %. With few answers it is wide, so one lucky test decides nothing.
pub(super) fn likely_range(share: f64, answers: f64) -> [f64; 2] {
    const Z: f64 = 1.28;
    let weight = Z * Z / answers.max(1.0);
    let spread = share * (1.0 - share) / answers.max(1.0);
    [-1.0, 1.0]
        .map(|side| (share + weight / 2.0 + side * (Z * Z * spread + weight * weight / 4.0).sqrt()) / (1.0 + weight))
}

/// Those that have been missed, the most surely weak first.
pub fn weakest_first(topics: &BTreeMap<Topic, Evidence>) -> Vec<Topic> {
    let at_best = |topic: &Topic| likely_range(topics[topic].share(), topics[topic].asked.into())[1];
    let mut missed: Vec<Topic> =
        topics.iter().filter(|(_, own)| own.right < own.asked).map(|(topic, _)| *topic).collect();
    missed.sort_by(|a, b| at_best(a).total_cmp(&at_best(b)));
    missed
}

/// The topics of the latest first tries, each with whether it scored without a hint.
pub fn practised(attempts: &[Reviewed]) -> Vec<(Topic, bool)> {
    const LATEST: usize = 200;
    let first_tries = attempts.iter().rev().filter(|reviewed| reviewed.kind.is_first()).take(LATEST);
    let topics =
        first_tries.filter_map(|reviewed| Some((Topic::Technique(reviewed.technique?), reviewed.scores_unaided())));
    topics.filter(|(topic, _)| topic.lesson().is_some()).collect()
}
