//! How far a pupil has come. Nothing here is stored: it is read off their attempts.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Help, Lesson, Unit, lessons, units};
use crate::coach::{Attempt, Day, LessonId, Reviewed, Source, Technique};
use crate::games::{Level, Operator};
use crate::solver::split::Stars;

/// So many questions of a technique, solved alone outside the course, earn its lesson one, two and three stars.
const CREDITS: [(usize, Stars); 3] = [(10, Stars::Three), (6, Stars::Two), (3, Stars::One)];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    stars: HashMap<LessonId, Stars>,
    /// How many units the placement, or earlier attempts, let the pupil pass over.
    skipped: usize,
    last_finished: Option<&'static Lesson>,
    /// The latest lesson that was played to its end, with its day.
    pub latest: Option<(&'static Lesson, Day)>,
    has_begun: bool,
}

/// `None` until every question has been tried. The guided example and late tries do not count.
pub fn stars_of_run<'a>(lesson: &Lesson, attempts: impl Iterator<Item = &'a Attempt>) -> Option<Stars> {
    let tries: Vec<&Attempt> = attempts.filter(|attempt| !attempt.is_late()).collect();
    let asked = lesson.helps().iter().filter(|help| **help != Help::Guided).count();
    let alone = tries.iter().filter(|attempt| attempt.scores() && attempt.hints.is_empty()).count();
    (tries.len() >= lesson.helps().len()).then(|| stars_for(lesson, alone, asked))
}

/// For so many questions that were solved `alone`.
pub fn stars_for(lesson: &Lesson, alone: usize, asked: usize) -> Stars {
    match alone {
        // A final has the bar of a gold medal.
        _ if alone >= asked || lesson.is_final() && 5 * alone >= 4 * asked => Stars::Three,
        _ if 2 * alone >= asked => Stars::Two,
        _ => Stars::One,
    }
}

impl Progress {
    /// The attempts come oldest first.
    pub fn of(attempts: &[Reviewed]) -> Self {
        let mut progress = Self::default();
        let mut runs = HashMap::<_, Vec<_>>::new();
        let mut solved = HashMap::new();
        for reviewed @ Reviewed { attempt, day, .. } in attempts {
            progress.has_begun |= attempt.source.is_of_the_course();
            match attempt.source {
                Source::Lesson(number, run) => {
                    let Some(lesson) = Lesson::numbered(number) else { continue };
                    let run = runs.entry(run).or_default();
                    run.push(&**attempt);
                    if let Some(stars) = stars_of_run(lesson, run.iter().copied()) {
                        progress.award(lesson, stars);
                        progress.last_finished = Some(lesson);
                        progress.latest = Some((lesson, *day));
                    }
                }
                Source::Placement(number) if attempt.scores() && attempt.hints.is_empty() => {
                    let passed = Lesson::numbered(number).map_or(0, |probe| probe.unit_index() + 1);
                    progress.skipped = progress.skipped.max(passed);
                    progress.last_finished = None;
                }
                _ if reviewed.scores_unaided() && attempt.question.game().is_level() => {
                    if let Some(technique) = reviewed.technique {
                        let count = solved.entry(technique).and_modify(|count| *count += 1).or_insert(1);
                        progress.credit(technique, *count);
                    }
                }
                _ => {}
            }
        }
        progress
    }

    fn award(&mut self, lesson: &Lesson, stars: Stars) {
        self.stars.entry(lesson.number).and_modify(|best| *best = stars.max(*best)).or_insert(stars);
    }

    /// Once a pupil is on the path, practice beside it moves them past no unit.
    fn credit(&mut self, technique: Technique, count: usize) {
        let Some((_, stars)) = CREDITS.into_iter().find(|(least, _)| count == *least) else { return };
        let Some(lesson) = lessons().find(|lesson| lesson.technique == Some(technique)) else { return };
        self.award(lesson, stars);
        if !self.has_begun {
            self.skipped = self.skipped.max(lesson.unit_index());
        }
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn stars(&self, lesson: &Lesson) -> Option<Stars> {
        self.stars.get(&lesson.number).copied()
    }

    pub fn star_count(&self, lessons: impl IntoIterator<Item = &'static Lesson>) -> usize {
        lessons.into_iter().filter_map(|lesson| self.stars(lesson)).map(|stars| stars as usize).sum()
    }

    fn is_skipped(&self, lesson: &Lesson) -> bool {
        lesson.unit_index() < self.skipped
    }

    /// The first open lesson after the one that was finished last. `None` once no lesson is open.
    pub fn next(&self) -> Option<&'static Lesson> {
        let after_last = lessons().skip_while(|lesson| self.last_finished.is_some_and(|last| last != *lesson));
        after_last.chain(lessons()).find(|lesson| self.stars(lesson).is_none() && !self.is_skipped(lesson))
    }

    /// The lessons that were finished or passed over, in the order of the course.
    pub fn reached(&self) -> impl Iterator<Item = &'static Lesson> {
        lessons().filter(|lesson| self.stars(lesson).is_some() || self.is_skipped(lesson))
    }

    pub fn techniques(&self) -> BTreeSet<Technique> {
        self.reached().filter_map(|lesson| lesson.technique).collect()
    }

    /// The furthest unit that was passed over, or whose check has two stars. It gives the pupil's rank.
    pub fn rank(&self) -> Option<&'static Unit> {
        let is_passed = |check: &&Lesson| self.is_skipped(check) || self.stars(check) >= Some(Stars::Two);
        units().iter().rfind(|unit| unit.lessons.last().filter(is_passed).is_some())
    }

    /// On the path, and not yet as far as the clock.
    pub fn is_beginner(&self) -> bool {
        self.has_begun && !self.reached().any(|lesson| lesson.seconds.is_some())
    }

    /// Whether the pupil came with all that is taught up to the clock.
    pub fn has_skipped_the_clock(&self) -> bool {
        lessons().any(|lesson| lesson.seconds.is_some() && self.is_skipped(lesson))
    }

    pub fn has_skipped(&self, technique: Technique) -> bool {
        lessons().any(|lesson| lesson.technique == Some(technique) && self.is_skipped(lesson))
    }

    /// The last operator that has been taught, where the path is still bringing in those of this level.
    pub fn newest_taught(&self, level: Level) -> Option<Operator> {
        let is_under_way = self.has_begun && self.next()?.level() == level;
        let newest = self.reached().last()?.newest_operator();
        (is_under_way && Some(&newest) < level.game().rules().operators.last()).then_some(newest)
    }

    /// The lessons whose questions can be asked again, the latest first. One that was skipped is too easy for that.
    pub fn to_revise(&self) -> Vec<&'static Lesson> {
        let is_revised = |lesson: &&Lesson| {
            lesson.is_exact()
                && !lesson.is_check()
                && lesson.seconds.is_none()
                && (self.is_beginner() || !self.is_skipped(lesson))
        };
        let mut revised: Vec<_> = self.reached().filter(is_revised).collect();
        revised.reverse();
        revised
    }
}
