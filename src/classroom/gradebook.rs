//! A class over the term. Nothing here is stored: it is worked out from the marks.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::grade::Grading;
use super::{Cautions, Contest, EntrantId, Grade, Key, Pupil, PupilId, School};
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
    pub contest: Contest,
    /// What a whole paper is worth.
    pub out_of: u64,
}

#[derive(Clone, Debug)]
pub struct GradeRow {
    pub id: PupilId,
    pub pupil: Pupil,
    /// One for each work.
    pub grades: Vec<Grade>,
    /// On the papers that count.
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
        self.right += u32::from(is_right);
        self.asked += 1;
    }

    pub fn share(self) -> f64 {
        f64::from(self.right) / f64::from(self.asked.max(1))
    }
}

/// The ends of Wilson's interval of 80 %. With few answers it is wide, so one lucky test decides nothing.
fn likely_range(share: f64, answers: f64) -> [f64; 2] {
    const Z: f64 = 1.28;
    let weight = Z * Z / answers.max(1.0);
    let spread = share * (1.0 - share) / answers.max(1.0);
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
        self.grades.iter().filter_map(|grade| grade.share()).collect()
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

/// The contests that count, the oldest first. A warm-up counts if it had a room, but calls for a team are nobody's paper.
fn counted(contests: &[Contest]) -> Vec<&Contest> {
    let counts = |contest: &&Contest| {
        contest.played().next().is_some()
            && contest.copy_of.is_none()
            && (contest.activity().has_points() || contest.door.is_some())
            && !contest.activity().has_teams()
    };
    let mut contests: Vec<&Contest> = contests.iter().filter(counts).collect();
    contests.sort_by_key(|contest| (contest.day(), contest.header.begun, &contest.header.title));
    contests
}

/// Of a pupil who was entered twice, it is the entrant with the marks.
fn entrant_of(contest: &Contest, pupil: PupilId) -> Option<EntrantId> {
    let linked = contest.entrants().iter().filter(|(_, entrant)| entrant.pupil == Some(pupil));
    linked.map(|(id, _)| *id).min_by_key(|id| !contest.has_marks(*id))
}

impl Gradebook {
    /// Without its topics.
    pub fn of(school: &School, class: &str, contests: &[Contest]) -> Self {
        let row = |(id, pupil): (PupilId, &Pupil)| GradeRow {
            id,
            pupil: pupil.clone(),
            grades: Vec::new(),
            questions: 0,
            topics: BTreeMap::new(),
        };
        let mut book = Self { works: Vec::new(), rows: school.members(Some(class)).into_iter().map(row).collect() };
        for contest in counted(contests) {
            if book.rows.iter().any(|row| entrant_of(contest, row.id).is_some()) {
                book.add_work(contest);
            }
        }
        book
    }

    fn add_work(&mut self, contest: &Contest) {
        let grading = Grading::of(contest);
        self.works.push(Work { contest: contest.clone(), out_of: grading.out_of() });
        for row in &mut self.rows {
            let Some(entrant) = entrant_of(contest, row.id) else {
                row.grades.push(Grade::Missing);
                continue;
            };
            let grade = grading.grade(entrant);
            row.grades.push(grade);
            if let Grade::Marked { .. } = grade {
                row.questions += grading.places_of(entrant).len();
            }
        }
    }

    /// From the papers that count and have more than a total. It solves every question. `None` if it was cancelled.
    pub fn add_topics(&mut self, cancel: &Cancel) -> Option<()> {
        for (index, Work { contest, .. }) in self.works.iter().enumerate() {
            let grading = Grading::of(contest);
            let topics_at = |place: &u16| {
                Some((*place, Topic::all_of(&Key::find(contest.question(*place)?, Cautions::Reject, cancel)?)))
            };
            let places = Vec::from_iter(grading.scores().questions.keys());
            let topics: BTreeMap<u16, Vec<Topic>> = places.into_par_iter().map(topics_at).collect::<Option<_>>()?;
            for row in &mut self.rows {
                let Some(entrant) = entrant_of(contest, row.id) else { continue };
                if row.grades[index].share().is_none() || contest.paper(entrant).is_some() {
                    continue;
                }
                for place in grading.places_of(entrant) {
                    for topic in topics.get(&place).into_iter().flatten() {
                        row.topics.entry(*topic).or_default().add(grading.scores().scored(place, entrant));
                    }
                }
            }
        }
        Some(())
    }

    /// Counts what a pupil has practised alone towards their topics.
    pub fn add_practice(&mut self, pupil: PupilId, practised: &[(Topic, bool)]) {
        for row in self.rows.iter_mut().filter(|row| row.id == pupil) {
            for (topic, is_right) in practised {
                row.topics.entry(*topic).or_default().add(*is_right);
            }
        }
    }

    /// Those of the whole class.
    pub fn topics(&self) -> BTreeMap<Topic, Evidence> {
        let mut all: BTreeMap<Topic, Evidence> = BTreeMap::new();
        for (topic, own) in self.rows.iter().flat_map(|row| &row.topics) {
            let sum = all.entry(*topic).or_default();
            sum.right += own.right;
            sum.asked += own.asked;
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
