//! Dates in words. Thai years count in the Buddhist era (พ.ศ.).

use jiff::civil::{Date, DateTime};

use super::{Language, Words};

const BUDDHIST_ERA_OFFSET: i16 = 543;

impl Words {
    fn year(self, date: Date) -> String {
        (date.year() + if self.1 == Language::Thai { BUDDHIST_ERA_OFFSET } else { 0 }).to_string()
    }

    /// Short, for a list.
    pub fn date_and_time(self, at: DateTime) -> String {
        let day = match self.1 {
            Language::English => at.strftime("%-d %b %Y").to_string(),
            Language::Thai => format!("{}/{}/{}", at.day(), at.month(), self.year(at.date())),
        };
        format!("{day} {}", at.strftime("%H:%M"))
    }

    pub fn long_date(self, date: Date) -> String {
        self.date_long(date.day(), self.month(date.month()), self.year(date))
    }
}
