//! A class over the term. Nothing here is stored: it is worked out from the marks.

use std::collections::BTreeMap;

use jiff::civil::Date;
use rayon::prelude::*;

use super::{Cautions, Contest, Header, Key, Paper, Pupil, PupilId, Scores};
use crate::coach::{Reviewed, Technique};
use crate::course::{Lesson, lessons};
use crate::solver::Cancel;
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

/// A contest or a worksheet that some of the class took part in.
#[derive(Clone, Debug)]
pub struct Work {
    pub header: Header,
    pub day: Date,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    /// Not entered, or not marked yet.
    Missing,
    Absent,
    Share(f64),
}

#[derive(Clone, Debug)]
pub struct GradeRow {
    pub id: PupilId,
    pub pupil: Pupil,
    /// One for each work.
    pub grades: Vec<Grade>,
    pub questions: usize,
    pub topics: BTreeMap<Topic, Evidence>,
}

#[derive(Clone, Debug, Default)]
pub struct Gradebook {
    /// The oldest first.
    pub works: Vec<Work>,
    pub rows: Vec<GradeRow>,
}

impl Topic {
    pub fn lesson(self) -> Option<&'static Lesson> {
        lessons().find(|lesson| match self {
            Self::Technique(technique) => lesson.technique == Some(technique),
            Self::Fact(fact) => lesson.facts().contains(&fact),
        })
    }

    fn all_of(key: &Key) -> Vec<Self> {
        let technique = Technique::of_answer(&key.answer.formula, key.answer.distance).map(Self::Technique);
        let facts = key.plan().into_iter().flat_map(|plan| plan.facts()).map(Self::Fact);
        technique.into_iter().chain(facts).filter(|topic| topic.lesson().is_some()).collect()
    }
}

impl Evidence {
    pub fn add(&mut self, is_right: bool) {
        (self.right, self.asked) = (self.right + u32::from(is_right), self.asked + 1);
    }

    pub fn share(self) -> f64 {
        f64::from(self.right) / f64::from(self.asked.max(1))
    }
}

/// The ends of Wilson's interval of 80 %. With few answers it is wide, so one lucky test decides nothing.
fn likely_range(share: f64, answers: f64) -> [f64; 2] {
    const Z: f64 = 1.28;
    let (weight, spread) = (Z * Z / answers.max(1.0), share * (1.0 - share) / answers.max(1.0));
    [-1.0, 1.0]
        .map(|side| (share + weight / 2.0 + side * (Z * Z * spread + weight * weight / 4.0).sqrt()) / (1.0 + weight))
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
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

impl GradeRow {
    pub fn shares(&self) -> Vec<f64> {
        self.grades
            .iter()
            .filter_map(|grade| if let Grade::Share(share) = grade { Some(*share) } else { None })
            .collect()
    }

    pub fn average(&self) -> Option<f64> {
        mean(&self.shares())
    }

    /// The later half of the works against the earlier half.
    pub fn trend(&self) -> Option<f64> {
        let shares = self.shares();
        let half = shares.len() / 2;
        Some(mean(&shares[shares.len() - half..])? - mean(&shares[..half])?)
    }

    /// What the pupil can be relied on for.
    pub fn sure_share(&self) -> Option<f64> {
        Some(likely_range(self.average()?, self.questions as f64)[0])
    }
}

impl Gradebook {
    /// It solves every question. `None` if it was cancelled.
    pub fn of(pupils: Vec<(PupilId, Pupil)>, contests: &[Contest], cancel: &Cancel) -> Option<Self> {
        let row = |(id, pupil)| GradeRow { id, pupil, grades: Vec::new(), questions: 0, topics: BTreeMap::new() };
        let mut book = Self { works: Vec::new(), rows: pupils.into_iter().map(row).collect() };
        let mut contests: Vec<&Contest> = contests.iter().filter(|contest| contest.has_rung(0)).collect();
        contests.sort_by_key(|contest| (contest.day(), contest.header.begun, &contest.header.title));
        for contest in contests {
            book.take(contest, cancel)?;
        }
        Some(book)
    }

    fn take(&mut self, contest: &Contest, cancel: &Cancel) -> Option<()> {
        let numbers: BTreeMap<PupilId, _> =
            contest.entrants().iter().filter_map(|(id, entrant)| Some((entrant.pupil?, *id))).collect();
        if !self.rows.iter().any(|row| numbers.contains_key(&row.id)) {
            return Some(());
        }
        let scores = Scores::of(contest);
        let topics = |place: &u16| {
            Some((*place, Topic::all_of(&Key::find(contest.question(*place)?, Cautions::Reject, cancel)?)))
        };
        let topics: Vec<_> =
            Vec::from_iter(scores.questions.keys()).into_par_iter().map(topics).collect::<Option<_>>()?;
        self.works.push(Work { header: contest.header.clone(), day: contest.day() });
        for row in &mut self.rows {
            let Some(&id) = numbers.get(&row.id).filter(|id| contest.has_marks(**id)) else {
                row.grades.push(Grade::Missing);
                continue;
            };
            let standing = scores.standings.iter().find(|standing| standing.entrant == id);
            row.grades.push(
                standing.map_or(Grade::Absent, |own| Grade::Share(own.points as f64 / scores.possible.max(1) as f64)),
            );
            // A teacher may tick only the answers that score, so a gap in a marked question is a miss.
            let marked =
                topics.iter().filter(|(place, _)| contest.paper(id).is_none() && scores.questions[place].marked > 0);
            row.questions += if matches!(contest.paper(id), Some(Paper::Total { .. })) {
                topics.len()
            } else {
                marked.clone().count()
            };
            for (place, topic) in marked.flat_map(|(place, all)| all.iter().map(move |topic| (*place, *topic))) {
                row.topics.entry(topic).or_default().add(scores.scored(place, id));
            }
        }
        Some(())
    }

    /// Counts what a pupil has practised alone towards their topics.
    pub fn add_practice(&mut self, pupil: PupilId, practised: &[(Topic, bool)]) {
        for row in self.rows.iter_mut().filter(|row| row.id == pupil) {
            practised.iter().for_each(|(topic, is_right)| row.topics.entry(*topic).or_default().add(*is_right));
        }
    }

    /// Those of the whole class.
    pub fn topics(&self) -> BTreeMap<Topic, Evidence> {
        let mut all: BTreeMap<Topic, Evidence> = BTreeMap::new();
        for (topic, own) in self.rows.iter().flat_map(|row| &row.topics) {
            let sum = all.entry(*topic).or_default();
            (sum.right, sum.asked) = (sum.right + own.right, sum.asked + own.asked);
        }
        all
    }

    /// Who should represent the school, the surest first. Nobody with less than half of the points should.
    pub fn candidates(&self) -> Vec<&GradeRow> {
        let mut rows: Vec<_> = self
            .rows
            .iter()
            .filter(|row| row.average() >= Some(0.5))
            .filter_map(|row| Some((row.sure_share()?, row)))
            .collect();
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));
        rows.into_iter().map(|(_, row)| row).collect()
    }
}
