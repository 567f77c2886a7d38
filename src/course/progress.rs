//! How far a pupil has come. Nothing here is stored: it is read off their attempts.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Lesson, LessonTurns, Unit, lessons, units};
use crate::coach::{Attempt, Day, LessonId, Reviewed, RunId, Source, Technique};
use crate::games::{Level, Operator};
use crate::solver::split::Stars;

/// So many questions of a technique, solved alone outside the course, earn its lesson one, two and three stars.
const CREDITS: [(usize, Stars); 3] = [(10, Stars::Three), (6, Stars::Two), (3, Stars::One)];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// By the number that they were won under, with the day of the first.
    stars: HashMap<LessonId, (Stars, Day)>,
    /// How many of a lesson's questions in a row have held on later days. Enough of them are never lost.
    held: HashMap<LessonId, usize>,
    /// The runs that were left half way.
    unfinished: HashMap<LessonId, RunId>,
    /// How many units the placement, or earlier attempts, let the pupil pass over.
    skipped: usize,
    /// The latest lesson that was passed, or that was played to its end in its turn, with its day.
    pub latest: Option<(&'static Lesson, Day)>,
    has_begun: bool,
}

impl Progress {
    pub const HELD_FOR_MASTERY: usize = 2;

    /// The attempts come oldest first.
    pub fn of(attempts: &[Reviewed]) -> Self {
        let mut progress = Self::default();
        let mut runs = HashMap::<_, Vec<_>>::new();
        let mut solved = HashMap::new();
        let mixed_days = mixed_days(attempts);
        for reviewed @ Reviewed { attempt, day, .. } in attempts {
            progress.has_begun |= attempt.source.is_of_the_course();
            match attempt.source {
                Source::Lesson(number, id, _) => {
                    let run = runs.entry(id).or_default();
                    run.push(&**attempt);
                    progress.note_lesson(number, id, run, *day);
                }
                Source::Revision(number) if mixed_days.contains(day) => progress.note_revision(number, reviewed),
                Source::Placement(number) if attempt.is_found_alone() => {
                    let passed = Lesson::numbered(number).map_or(0, |probe| probe.unit_index() + 1);
                    progress.skipped = progress.skipped.max(passed);
                }
                _ if reviewed.scores_unaided() && attempt.question.game().is_level() => {
                    if let Some(technique) = reviewed.technique {
                        let count = solved.entry(technique).and_modify(|count| *count += 1).or_insert(1);
                        progress.credit(technique, *count, *day);
                    }
                }
                _ => {}
            }
        }
        progress
    }

    fn note_lesson(&mut self, number: LessonId, id: RunId, run: &[&Attempt], day: Day) {
        let Some(lesson) = Lesson::numbered(number) else { return };
        let turns = LessonTurns::new(lesson, run.iter().copied());
        let stars = if run[0].source.turn().is_none() {
            turns.stars_without_turns()
        } else if turns.next().is_some() {
            self.unfinished.insert(number, id);
            return;
        } else {
            self.unfinished.remove(&number);
            if self.next() == Some(lesson) {
                self.latest = Some((lesson, day));
            }
            turns.stars()
        };
        if let Some(stars) = stars {
            self.award(number, stars, day);
            self.latest = Some((lesson, day));
        }
    }

    fn note_revision(&mut self, number: LessonId, Reviewed { attempt, day, .. }: &Reviewed) {
        let Some(lesson) = Lesson::numbered(number) else { return };
        if self.may_be_mastered(lesson, *day) {
            let held = self.held.entry(lesson.number).or_default();
            *held = if attempt.is_found_alone() { *held + 1 } else { 0 };
        }
    }

    fn award(&mut self, number: LessonId, stars: Stars, day: Day) {
        self.stars.entry(number).and_modify(|(best, _)| *best = stars.max(*best)).or_insert((stars, day));
    }

    /// Once a pupil is on the path, practice beside it moves them past no unit.
    fn credit(&mut self, technique: Technique, count: usize, day: Day) {
        let Some((_, stars)) = CREDITS.into_iter().find(|(least, _)| count == *least) else { return };
        let Some(lesson) = lessons().find(|lesson| lesson.technique == Some(technique)) else { return };
        self.award(lesson.number, stars, day);
        if !self.has_begun {
            self.skipped = self.skipped.max(lesson.unit_index());
        }
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    fn won(&self, lesson: &Lesson) -> impl Iterator<Item = (Stars, Day)> {
        lesson.replaces.iter().chain([&lesson.number]).filter_map(|number| self.stars.get(number)).copied()
    }

    pub fn stars(&self, lesson: &Lesson) -> Option<Stars> {
        self.won(lesson).map(|(stars, _)| stars).max()
    }

    /// Where two lessons have become one, the stars of both still count here.
    pub fn all_stars(&self) -> usize {
        let of_merged = |lesson: &Lesson| {
            let won = || lesson.replaces.iter().filter_map(|old| self.stars.get(old)).map(|(stars, _)| *stars as usize);
            won().sum::<usize>() - won().max().unwrap_or(0)
        };
        self.star_count(lessons()) + lessons().map(of_merged).sum::<usize>()
    }

    /// Whether its questions have held on a day after its stars, among other questions.
    pub fn is_mastered(&self, lesson: &Lesson) -> bool {
        self.held.get(&lesson.number) >= Some(&Self::HELD_FOR_MASTERY)
    }

    pub fn may_be_mastered(&self, lesson: &Lesson, today: Day) -> bool {
        lesson.is_revised() && self.won(lesson).any(|(_, first_day)| first_day < today) && !self.is_mastered(lesson)
    }

    pub fn unfinished(&self, lesson: &Lesson) -> Option<RunId> {
        self.unfinished.get(&lesson.number).copied()
    }

    pub fn star_count(&self, lessons: impl IntoIterator<Item = &'static Lesson>) -> usize {
        lessons.into_iter().filter_map(|lesson| self.stars(lesson)).map(|stars| stars as usize).sum()
    }

    fn is_skipped(&self, lesson: &Lesson) -> bool {
        lesson.unit_index() < self.skipped
    }

    /// The first lesson with no star after the unit of the pupil's rank, so only a check lets them jump ahead.
    /// After the last come those that they jumped over. `None` once no lesson is open.
    pub fn next(&self) -> Option<&'static Lesson> {
        let ahead = units()[self.ranks()..].iter().flat_map(|unit| &unit.lessons);
        ahead.chain(lessons()).find(|lesson| self.stars(lesson).is_none() && !self.is_skipped(lesson))
    }

    /// The lessons that were finished or passed over, in the order of the course.
    pub fn reached(&self) -> impl Iterator<Item = &'static Lesson> {
        lessons().filter(|lesson| self.stars(lesson).is_some() || self.is_skipped(lesson))
    }

    pub fn techniques(&self) -> BTreeSet<Technique> {
        self.reached().filter_map(|lesson| lesson.technique).collect()
    }

    /// How many units there are up to the furthest that was passed over, or whose check has two stars.
    pub fn ranks(&self) -> usize {
        let is_passed = |unit: &Unit| unit.lessons.last().and_then(|check| self.stars(check)) >= Some(Stars::Two);
        units().iter().rposition(is_passed).map_or(0, |place| place + 1).max(self.skipped)
    }

    /// The unit that gives the pupil's rank.
    pub fn rank(&self) -> Option<&'static Unit> {
        units().get(self.ranks().checked_sub(1)?)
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
        let is_revised = |lesson: &&Lesson| lesson.is_revised() && (self.is_beginner() || !self.is_skipped(lesson));
        let mut revised: Vec<_> = self.reached().filter(is_revised).collect();
        revised.reverse();
        revised
    }
}

/// The days on which a lesson was revised among questions of another kind.
fn mixed_days(attempts: &[Reviewed]) -> HashSet<Day> {
    let mut first_sources = HashMap::new();
    let mut days = HashSet::new();
    for Reviewed { attempt, day, .. } in attempts {
        if matches!(attempt.source, Source::Revision(_) | Source::Today)
            && *first_sources.entry(*day).or_insert(attempt.source) != attempt.source
        {
            days.insert(*day);
        }
    }
    days
}
