//! One pupil's homework, as their journal has it.

use std::ops::RangeInclusive;

use super::{Homework, HomeworkResult, SentAnswer};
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
        let link = homework.link(None);
        let is_it = |other: &str| other == link || Homework::in_text(other) == Some(Ok(homework.clone()));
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

    /// How many questions may have been done by the end of today. A day's share opens on the day after the last one.
    pub fn open_until(&self, today: Day) -> usize {
        let count = self.homework.count();
        let share = count.div_ceil(self.homework.days.into());
        let done = self.attempts.len();
        let rests = done.is_multiple_of(share) && self.attempts.last().is_some_and(|last| last.day == today);
        if rests { done } else { ((done / share + 1) * share).min(count) }
    }

    /// An answer that the last hint gave away is not the pupil's.
    fn own_answer(one: &Reviewed) -> Option<&String> {
        one.attempt.answer.as_ref().filter(|text| !one.attempt.is_given_away() && SentAnswer::can_travel(text))
    }

    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|one| one.attempt.scores() && Self::own_answer(one).is_some()).count()
    }

    pub fn result(&self) -> Option<String> {
        let sent = |one: &Reviewed| {
            let seconds = u16::try_from(one.attempt.millis.div_ceil(1_000)).unwrap_or(u16::MAX);
            let hints = u8::try_from(one.attempt.hints.len()).unwrap_or(u8::MAX);
            SentAnswer(Self::own_answer(one).cloned().unwrap_or_default(), seconds, hints)
        };
        let day = self.attempts.last()?.day.date();
        let result = HomeworkResult { id: self.homework.id, day, answers: self.attempts.iter().map(sent).collect() };
        Some(result.line(self.number?))
    }
}
