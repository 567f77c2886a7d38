//! Dates in words. Thai years count in the Buddhist era (พ.ศ.).

use jiff::civil::{Date, DateTime};

use super::{Language, Words};

const BUDDHIST_ERA_OFFSET: i16 = 543;

impl Words {
    fn year(self, date: Date) -> String {
        (date.year() + if self.1 == Language::Thai { BUDDHIST_ERA_OFFSET } else { 0 }).to_string()
    }

    pub fn day_and_month(self, date: Date) -> String {
        format!("{} {}", date.day(), self.short_month(date.month()))
    }

    pub fn short_date(self, date: Date) -> String {
        format!("{} {}", self.day_and_month(date), self.year(date))
    }

    /// Short, for a list.
    pub fn date_and_time(self, at: DateTime) -> String {
        format!("{} {}", self.short_date(at.date()), at.strftime("%H:%M"))
    }

    pub fn long_date(self, date: Date) -> String {
        self.date_long(date.day(), self.month(date.month()), self.year(date))
    }
}
