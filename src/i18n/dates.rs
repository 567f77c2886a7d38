//! Dates in words. Thai years count in the Buddhist era (พ.ศ.).

use jiff::civil::{Date, DateTime};

use super::{Language, Words};

const BUDDHIST_ERA_OFFSET: i16 = 543;

impl Words {
    /// What is added to a year before it is shown.
    pub fn era_offset(self) -> i16 {
        if self.1 == Language::Thai { BUDDHIST_ERA_OFFSET } else { 0 }
    }

    pub fn year(self, date: Date) -> String {
        (date.year() + self.era_offset()).to_string()
    }

    pub fn day_and_month(self, date: Date) -> String {
        format!("{} {}", date.day(), self.short_month(date.month()))
    }

    pub fn short_date(self, date: Date) -> String {
        format!("{} {}", self.day_and_month(date), self.year(date))
    }

    /// Short, for a list.
    pub fn date_and_time(self, at: DateTime) -> String {
        format!("{} {:02}:{:02}", self.short_date(at.date()), at.hour(), at.minute())
    }

    pub fn long_date(self, date: Date) -> String {
        self.date_long(date.day(), self.month(date.month()), self.year(date))
    }
}
