//! A day on the pupil's own calendar.

use std::ops::Add;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

const SECONDS: i64 = 24 * 60 * 60;

/// Counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn at(moment: Timestamp, utc_offset_seconds: i32) -> Self {
        Self((moment.as_second() + i64::from(utc_offset_seconds)).div_euclid(SECONDS) as i32)
    }

    pub fn of(now: &ZonedDateTime) -> Self {
        Self::at(now.timestamp(), now.offset().seconds())
    }

    pub fn of_date(date: Date) -> Self {
        Self(date.duration_since(Self(0).date()).as_secs().div_euclid(SECONDS) as i32)
    }

    /// The first such date from this day on. `None` where this year and the next have none.
    pub fn next_with(self, month: i8, day: u16) -> Option<Date> {
        let today = self.date();
        let in_year = |year| Date::new(year, month, day.try_into().ok()?).ok();
        [today.year(), today.year() + 1].into_iter().filter_map(in_year).find(|date| *date >= today)
    }

    /// The Monday of its week. Day 0 was a Thursday.
    pub fn monday(self) -> Self {
        Self(self.0 - (self.0 + 3).rem_euclid(7))
    }

    pub fn date(self) -> Date {
        Offset::UTC.to_datetime(Timestamp::from_second(i64::from(self.0) * SECONDS).unwrap_or_default()).date()
    }
}

impl Add<i32> for Day {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0 + days)
    }
}
