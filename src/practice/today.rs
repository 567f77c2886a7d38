//! Today: the few things that the coach has chosen for this day. `docs/teaching.md` gives the rules.

use serde::{Deserialize, Serialize};

use super::{Mix, PastMock};
use crate::coach::{Cause, Day, Finding, Forecast, Review, Source, Treatments};
use crate::course::{Lesson, Progress};
use crate::games::Game;

const MOST_PARTS: usize = 5;
const DAYS_BETWEEN_MOCKS: i32 = 7;
/// In the last days before a contest nothing new is begun.
const QUIET_DAYS: i32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TodayPart {
    /// With the day of the work on it.
    Retest(Cause, Day),
    /// With how many cards are due.
    Facts(usize),
    Lesson(&'static Lesson),
    /// With the days that are left to the contest, if one is set.
    Mock(Option<i32>),
    Cure(Finding),
    /// With how many misses come back.
    Mix(usize),
    Daily,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Today {
    pub day: Day,
    /// Each with whether it is done.
    pub parts: Vec<(TodayPart, bool)>,
    pub forecast: Option<Forecast>,
    /// A contestant is measured by the expected score, and a child by stars and rank.
    pub is_contestant: bool,
    pub days_to_contest: Option<i32>,
    /// Those that are still to be worked on, the costliest first.
    pub causes: Vec<Finding>,
    /// Those that wait for their retest, each with its day.
    pub retests: Vec<(Cause, Day)>,
}

impl Today {
    pub fn plan(review: &Review, progress: &Progress, game: Game, today: Day) -> Self {
        let treatments = Treatments::of(review, game);
        let forecast = Forecast::of(review, game);
        let days_to_contest = review.contest_day.map(|day| day.0 - today.0).filter(|days| *days >= 0);
        let is_past_the_path = progress.has_skipped_the_clock() || progress.next().is_none();
        let mut plan = Self {
            day: today,
            parts: Vec::new(),
            forecast,
            is_contestant: days_to_contest.is_some()
                || is_past_the_path
                || forecast.is_some() && !progress.is_beginner(),
            days_to_contest,
            causes: if progress.is_beginner() { Vec::new() } else { treatments.open_causes(review, game) },
            retests: treatments.0.iter().filter_map(|(cause, own)| Some((*cause, own.retest_day()?))).collect(),
        };
        plan.retests.sort_unstable_by_key(|(_, day)| *day);
        let is_quiet = days_to_contest.is_some_and(|days| days <= QUIET_DAYS);
        let mock = if is_quiet || progress.is_beginner() { None } else { plan.mock(review, game, today) };
        let is_light = is_quiet || mock.is_some();
        let lesson = if is_light { None } else { lesson(review, progress, today) };
        let cure = if is_quiet { None } else { plan.cure(&treatments, today) };
        let mix = if mock.is_some() { None } else { Some(mix(review, game, today)) };
        let is_daily_done = review.begun_on(today).any(|one| one.attempt.source == Source::Daily);
        let mut parts = [
            plan.retest(&treatments, today),
            facts(review, today),
            mock,
            cure,
            lesson,
            mix,
            Some((TodayPart::Daily, is_daily_done)),
        ];
        // Mixed practice gives way first, and then the lesson.
        for place in [5, 4] {
            if parts.iter().flatten().count() > MOST_PARTS {
                parts[place] = None;
            }
        }
        plan.parts = parts.into_iter().flatten().collect();
        plan
    }

    /// The first part that is not done.
    pub fn next(&self) -> Option<&TodayPart> {
        self.parts.iter().find(|(_, is_done)| !is_done).map(|(part, _)| part)
    }

    /// The cause that mixed practice leans on.
    pub fn weakness(&self) -> Option<Cause> {
        let mut all =
            self.retests.iter().map(|(cause, _)| *cause).chain(self.causes.iter().map(|finding| finding.cause));
        all.find(|cause| !cause.is_a_habit())
    }

    fn retest(&self, treatments: &Treatments, today: Day) -> Option<(TodayPart, bool)> {
        let done = treatments.0.iter().find(|(_, own)| own.retested.is_some_and(|(day, _)| day == today));
        let due = self.retests.first().filter(|(_, day)| *day <= today);
        let cause = *done.map(|(cause, _)| cause).or(due.map(|(cause, _)| cause))?;
        Some((TodayPart::Retest(cause, treatments.0.get(&cause)?.worked_on?), done.is_some()))
    }

    /// One a day is enough.
    fn cure(&self, treatments: &Treatments, today: Day) -> Option<(TodayPart, bool)> {
        match treatments.0.iter().find(|(_, own)| own.worked_on == Some(today) && own.retest_day().is_some()) {
            Some((&cause, _)) => {
                Some((TodayPart::Cure(Finding { cause, misses: Vec::new(), solved: 0, facts: Vec::new() }), true))
            }
            None => Some((TodayPart::Cure(self.causes.first()?.clone()), false)),
        }
    }

    /// Each week before a contest, and once for a contestant who has no expected score yet.
    fn mock(&self, review: &Review, game: Game, today: Day) -> Option<(TodayPart, bool)> {
        let mocks = PastMock::latest(review, game);
        let last_day = mocks.iter().find(|mock| mock.is_finished()).and_then(|mock| Some(mock.attempts.last()?.day));
        let is_due = last_day.is_none_or(|day| day + DAYS_BETWEEN_MOCKS <= today);
        let is_wanted = self.days_to_contest.is_some() || self.is_contestant && self.forecast.is_none();
        let is_done = last_day == Some(today);
        (is_done || is_due && is_wanted).then_some((TodayPart::Mock(self.days_to_contest), is_done))
    }
}

fn facts(review: &Review, today: Day) -> Option<(TodayPart, bool)> {
    let due = review.facts.count_due(&review.facts.met(), today);
    (due > 0).then_some((TodayPart::Facts(due), false))
}

/// For a pupil who is on the path, or who has played nothing yet.
fn lesson(review: &Review, progress: &Progress, today: Day) -> Option<(TodayPart, bool)> {
    match progress.latest {
        Some((lesson, day)) if day == today => Some((TodayPart::Lesson(lesson), true)),
        _ if progress.has_begun() || review.last_game().is_none() => Some((TodayPart::Lesson(progress.next()?), false)),
        _ => None,
    }
}

fn mix(review: &Review, game: Game, today: Day) -> (TodayPart, bool) {
    let begun = review.begun_on(today).map(|one| &one.attempt).filter(|one| !one.is_late());
    let is_new = |source| matches!(source, Source::Today | Source::Revision(_));
    let played = begun
        .clone()
        .filter(|one| is_new(one.source) || matches!(one.source, Source::BroughtBack | Source::ContestDraw));
    let is_done = begun.clone().any(|one| is_new(one.source)) && played.count() >= Mix::QUESTIONS;
    let brought_back = review.learner(game).map_or(0, |learner| learner.due(today, Mix::MOST_AGAIN).len());
    (TodayPart::Mix(brought_back), is_done)
}
