//! A class or a group over a term. Nothing here is stored: it is worked out from the marks.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::topics::likely_range;
use super::{
    Activity, Cautions, Contest, EntrantId, Evidence, Grade, Grading, Key, Period, Pupil, PupilId, Roster, School,
    Topic, percent,
};
use crate::solver::Cancel;

/// The share of the marks that passes a Thai school's subject.
const PASS: f64 = 0.5;

/// A contest, a quiz or a worksheet that some of the pupils took part in.
#[derive(Clone, Debug)]
pub struct Work {
    pub contest: Contest,
    /// What a whole paper is worth.
    pub out_of: u64,
    /// On a pupil's own page: it was for a group or for them alone, and is not in their class's total.
    pub is_extra: bool,
}

#[derive(Clone, Debug)]
pub struct GradeRow {
    pub id: PupilId,
    pub pupil: Pupil,
    /// One for each work.
    pub grades: Vec<Grade>,
    /// The share and the weight of each paper that counts.
    pub counted: Vec<(f64, u16)>,
    /// On the papers that count.
    pub questions: usize,
    pub topics: BTreeMap<Topic, Evidence>,
}

#[derive(Clone, Debug)]
pub struct Gradebook {
    /// The oldest first.
    pub works: Vec<Work>,
    pub rows: Vec<GradeRow>,
    /// What a total is scaled to.
    pub full_marks: u16,
}

fn mean(values: impl IntoIterator<Item = (f64, u16)>) -> Option<f64> {
    let (sum, weights) = values.into_iter().fold((0.0, 0.0), |(sum, weights), (value, weight)| {
        (sum + value * f64::from(weight), weights + f64::from(weight))
    });
    (weights > 0.0).then(|| sum / weights)
}

impl GradeRow {
    pub fn average(&self) -> Option<f64> {
        mean(self.counted.iter().copied())
    }

    /// The later half of the works against the earlier half.
    pub fn trend(&self) -> Option<f64> {
        let all = self.counted.iter().copied();
        let half = self.counted.len() / 2;
        Some(mean(all.clone().rev().take(half))? - mean(all.take(half))?)
    }

    /// What the pupil can be relied on for.
    pub fn sure_share(&self) -> Option<f64> {
        Some(likely_range(self.average()?, self.questions as f64)[0])
    }

    pub fn needs_help(&self) -> bool {
        self.average().is_some_and(|average| percent(average, 2) < 100.0 * PASS)
    }
}

/// A warm-up has marks if it had a room, but calls for a team are nobody's paper.
fn has_marks(contest: &Contest) -> bool {
    contest.played().next().is_some()
        && contest.copy_of.is_none()
        && (contest.activity().has_points() || contest.door.is_some())
        && !contest.activity().has_teams()
}

/// Work for a group stands in that group's book, and work for one pupil of a class in none.
fn belongs_to(contest: &Contest, roster: &Roster, size: usize) -> bool {
    let is_for_one = contest.entrants().len() == 1 && size > 1 && contest.activity() != Activity::Contest;
    contest.group == roster.group() && (contest.group.is_some() || !is_for_one)
}

impl Contest {
    /// Of a pupil who was entered twice, it is the entrant with the marks.
    pub fn entrant_of(&self, pupil: PupilId) -> Option<EntrantId> {
        let linked = self.entrants().iter().filter(|(_, entrant)| entrant.pupil == Some(pupil));
        linked.map(|(id, _)| *id).min_by_key(|id| !self.has_marks(*id))
    }
}

/// What a gradebook is made from. It is quick to gather, and the book may be slow to work out.
#[derive(Clone)]
pub struct Marks {
    pupils: Vec<(PupilId, Pupil)>,
    /// The oldest first, each with whether it is extra.
    works: Vec<(Contest, bool)>,
}

impl Marks {
    pub fn of(school: &School, roster: &Roster, contests: &[Contest]) -> Self {
        let pupils = school.pupils_on(roster);
        let size = pupils.len();
        let mut marks = Self::gather(pupils, contests, |contest| !belongs_to(contest, roster, size));
        marks.works.retain(|(_, is_extra)| !is_extra);
        marks
    }

    /// With their extra work too.
    pub fn of_pupil(school: &School, id: PupilId, contests: &[Contest]) -> Option<Self> {
        let pupil = school.pupils.get(&id)?;
        let roster = Roster::of(pupil);
        let size = school.pupils_on(&roster).len();
        Some(Self::gather(vec![(id, pupil)], contests, |contest| !belongs_to(contest, &roster, size)))
    }

    fn gather(pupils: Vec<(PupilId, &Pupil)>, contests: &[Contest], is_extra: impl Fn(&Contest) -> bool) -> Self {
        let ids = BTreeSet::from_iter(pupils.iter().map(|(id, _)| *id));
        let is_theirs =
            |contest: &&Contest| contest.entrants().values().filter_map(|one| one.pupil).any(|id| ids.contains(&id));
        let mut works = Vec::from_iter(contests.iter().filter(|contest| has_marks(contest)).filter(is_theirs));
        works.sort_by_key(|contest| (contest.day(), contest.header.begun, &contest.header.title));
        Self {
            pupils: pupils.into_iter().map(|(id, pupil)| (id, pupil.clone())).collect(),
            works: works.into_iter().map(|contest| (contest.clone(), is_extra(contest))).collect(),
        }
    }

    /// The terms and the years that have work, the latest first.
    pub fn periods(&self) -> Vec<Period> {
        let terms = self.works.iter().map(|(contest, _)| Period::term_of(contest.day()));
        BTreeSet::from_iter(terms.flat_map(|term| [term, term.whole_year()])).into_iter().rev().collect()
    }

    /// The pupils who practise on this computer, with their profiles.
    pub fn profiles(&self) -> Vec<(PupilId, u64)> {
        self.pupils.iter().filter_map(|(id, pupil)| Some((*id, pupil.profile?))).collect()
    }

    pub fn count(&self, activity: Activity, period: Period) -> usize {
        self.works
            .iter()
            .filter(|(contest, _)| contest.activity() == activity && period.contains(contest.day()))
            .count()
    }

    /// Without its topics. With no period, it has all the work.
    pub fn book(&self, period: Option<Period>, full_marks: u16) -> Gradebook {
        let row = |(id, pupil): &(PupilId, Pupil)| GradeRow {
            id: *id,
            pupil: pupil.clone(),
            grades: Vec::new(),
            counted: Vec::new(),
            questions: 0,
            topics: BTreeMap::new(),
        };
        let mut book = Gradebook { works: Vec::new(), rows: self.pupils.iter().map(row).collect(), full_marks };
        for (contest, is_extra) in &self.works {
            if period.is_none_or(|period| period.contains(contest.day())) {
                book.add_work(contest, *is_extra);
            }
        }
        book
    }
}

impl Gradebook {
    fn add_work(&mut self, contest: &Contest, is_extra: bool) {
        let grading = Grading::of(contest);
        self.works.push(Work { contest: contest.clone(), out_of: grading.out_of(), is_extra });
        for row in &mut self.rows {
            let entrant = contest.entrant_of(row.id);
            let grade = entrant.map_or(Grade::NotGiven, |entrant| grading.grade(entrant));
            row.grades.push(grade);
            if let Some((entrant, share)) = entrant.zip(grade.share())
                && contest.weight > 0
                && !is_extra
            {
                row.counted.push((share, contest.weight));
                row.questions += grading.places_of(entrant).len();
            }
        }
    }

    /// A share of the full marks, rounded down to a tenth.
    pub fn scaled(&self, share: f64) -> f64 {
        percent(share * f64::from(self.full_marks) / 100.0, 1)
    }

    /// The mean points of the papers that were marked, rounded down to a tenth.
    pub fn mean_points(&self, work: usize) -> Option<f64> {
        let marked = self.rows.iter().map(|row| row.grades[work]).filter(|grade| matches!(grade, Grade::Marked { .. }));
        let share = mean(marked.filter_map(Grade::share).map(|share| (share, 1)))?;
        Some(percent(share * self.works[work].out_of as f64 / 100.0, 1))
    }

    pub fn mean_average(&self) -> Option<f64> {
        mean(self.rows.iter().filter_map(GradeRow::average).map(|share| (share, 1)))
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
                let Some(entrant) = contest.entrant_of(row.id) else { continue };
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

    /// The three who are surest to do well for the school, the surest first. Nobody who needs help is among them.
    pub fn candidates(&self) -> Vec<&GradeRow> {
        let passing = self.rows.iter().filter(|row| !row.needs_help());
        let mut rows = Vec::from_iter(passing.filter_map(|row| Some((row.sure_share()?, row))));
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));
        rows.into_iter().take(3).map(|(_, row)| row).collect()
    }
}
