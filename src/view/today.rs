//! Today's parts with the reason for each, and the one measure of how the pupil stands.

use super::{CauseView, Drawing};
use crate::coach::Forecast;
use crate::course::{Progress, lessons};
use crate::i18n::Words;
use crate::practice::{Today, TodayPart};

pub struct TodayView {
    pub title: String,
    pub parts: Vec<PartView>,
    pub start: String,
    pub measure: Measure,
    /// Those that are still to be worked on, and then those that wait for their retest.
    pub causes: Vec<CauseView>,
}

pub struct PartView {
    pub part: TodayPart,
    pub name: String,
    pub reason: String,
    pub is_done: bool,
}

pub enum Measure {
    Stars {
        stars: usize,
        rank: String,
        creature: Drawing,
    },
    /// `score` is missing before the first mock contest.
    Expected {
        score: Option<String>,
        detail: String,
    },
}

impl PartView {
    /// The work on a cause and its retest are over for today once they are done.
    pub fn is_open(&self) -> bool {
        !self.is_done || !matches!(self.part, TodayPart::Cure(_) | TodayPart::Retest(..))
    }
}

impl TodayView {
    pub fn of(today: &Today, progress: &Progress, words: Words) -> Self {
        let part = |(part, is_done): &(TodayPart, bool)| PartView {
            part: part.clone(),
            name: words.today_part(part),
            reason: match part {
                _ if *is_done => words.today_part_done(),
                TodayPart::Lesson(lesson) if progress.unfinished(lesson).is_some() => words.reason_lesson_begun(),
                TodayPart::Mix(0) if lessons().any(|lesson| progress.may_be_mastered(lesson, today.day)) => {
                    words.reason_crowns()
                }
                _ => words.part_reason(part),
            },
            is_done: *is_done,
        };
        let waiting = today.retests.iter().map(|(cause, day)| CauseView {
            name: words.cause_name(*cause),
            cost: String::new(),
            evidence: words.cure_retest_on(words.day_and_month(day.date())),
        });
        let is_done = today.next().is_none();
        Self {
            title: if is_done { words.today_done() } else { words.today_title() },
            parts: today.parts.iter().map(part).collect(),
            start: if is_done { words.today_more() } else { words.start() },
            measure: measure(today, progress, words),
            causes: today.causes.iter().map(|finding| CauseView::of(finding, words)).chain(waiting).collect(),
        }
    }
}

fn measure(today: &Today, progress: &Progress, words: Words) -> Measure {
    match today.forecast {
        _ if !today.is_contestant => Measure::Stars {
            stars: progress.all_stars(),
            rank: words.rank(progress.rank()),
            creature: Drawing::of_rank(progress.rank()),
        },
        Some(Forecast { expected, low, high }) => Measure::Expected {
            score: Some(format!("{expected} / {}", Forecast::full_marks())),
            detail: words.forecast_range(low, high),
        },
        None => Measure::Expected { score: None, detail: words.forecast_none() },
    }
}
