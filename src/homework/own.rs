//! One pupil's homework, as their journal has it.

use std::ops::RangeInclusive;

use super::{Homework, HomeworkResult, SentAnswer};
use crate::changes::short_fingerprint;
use crate::coach::{Day, Review, Reviewed, RunId, Source};
use crate::expr::characters::plain_text;

const CLASS_NUMBERS: RangeInclusive<u32> = 1..=999_999;
/// Homework is listed for so many days after it was due.
const DAYS_LISTED: i32 = 14;

#[derive(Clone, Debug)]
pub struct OwnHomework {
    pub homework: Homework,
    /// `None` until the pupil has given it.
    pub number: Option<u32>,
    /// The first attempt at each question, as far as the pupil has come.
    pub attempts: Vec<Reviewed>,
}

/// With any words round it, as in เลขที่ ๑๒.
pub fn class_number(typed: &str) -> Option<u32> {
    let typed = plain_text(typed);
    let number = typed.trim_matches(|sign: char| !sign.is_ascii_digit()).parse().ok()?;
    CLASS_NUMBERS.contains(&number).then_some(number)
}

fn first_attempts(id: RunId, count: usize, review: &Review) -> Vec<Reviewed> {
    let mut places = vec![None; count];
    for one in &review.attempts {
        if let Source::Homework(own, place) = one.attempt.source
            && own == id
            && let Some(place) = places.get_mut(usize::from(place))
        {
            place.get_or_insert(one);
        }
    }
    places.into_iter().map_while(Option::<&Reviewed>::cloned).collect()
}

impl OwnHomework {
    pub fn of(homework: Homework, review: &Review) -> Self {
        let is_it = |link: &str| matches!(Homework::in_text(link), Some(Ok(other)) if other.id == homework.id);
        Self {
            number: review.homework.iter().rfind(|taken| is_it(&taken.link)).map(|taken| taken.number),
            attempts: first_attempts(homework.id, homework.count(), review),
            homework,
        }
    }

    /// What is still to do comes first, and then the soonest due.
    pub fn listed(review: &Review, today: Day) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for taken in review.homework.iter().rev() {
            if let Some(Ok(homework)) = Homework::in_text(&taken.link)
                && today <= Day::of_date(homework.due).max(Day::at(taken.at, 0)) + DAYS_LISTED
                && all.iter().all(|own| own.homework.id != homework.id)
            {
                let attempts = first_attempts(homework.id, homework.count(), review);
                all.push(Self { homework, number: Some(taken.number), attempts });
            }
        }
        all.sort_by_key(|own| (own.is_done(), own.homework.due));
        all
    }

    pub fn is_done(&self) -> bool {
        self.attempts.len() >= self.homework.count()
    }

    /// How many questions may have been done by the end of today. A share opens on a day after the last one, and on the
    /// due day all are open, so that nobody is made late.
    pub fn open_until(&self, today: Day) -> usize {
        let (count, days, done) = (self.homework.count(), usize::from(self.homework.days), self.attempts.len());
        let has_worked_today = self.attempts.last().is_some_and(|last| last.day == today);
        let mut ends = (1..=days).map(|day| (day * count).div_ceil(days));
        let end = ends.find(|end| *end > done || *end == done && has_worked_today);
        if today.date() >= self.homework.due { count } else { end.unwrap_or(count) }
    }

    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|one| one.attempt.scores()).count()
    }

    pub fn result(&self) -> Option<String> {
        let sent = |one: &Reviewed| {
            let seconds = u16::try_from(one.attempt.millis.div_ceil(1_000)).unwrap_or(u16::MAX);
            let hints = u8::try_from(one.attempt.hints.len()).unwrap_or(u8::MAX);
            SentAnswer(
                one.attempt.answer.clone().filter(|text| SentAnswer::can_travel(text)).unwrap_or_default(),
                seconds,
                hints,
            )
        };
        let work = short_fingerprint(&self.attempts.first()?.attempt.id);
        let day = self.attempts.last()?.day.date();
        let result =
            HomeworkResult { id: self.homework.id, work, day, answers: self.attempts.iter().map(sent).collect() };
        Some(result.line(self.number?))
    }
}
