//! Homework as it travels: out in a link, and back in a result. This is a stored format: see `docs/storage.md`.

pub mod envelope;
mod own;
mod result;
mod site;
#[cfg(test)]
pub mod tests;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use envelope::Damage;
pub use own::{OwnHomework, class_number};
pub use result::{
    FoundResult, HomeworkResult, MAX_CHAT_MEGABYTES, MAX_RESULTS, SentAnswer, may_hold_results, results_in,
};
pub use site::Site;

use crate::coach::{RunId, Source};
use crate::course::Lesson;
use crate::games::Level;
use crate::practice::{Order, SetCode};
use crate::rules::Question;
use envelope::Envelope;

const MARKER: &str = "LKH";

/// It holds no pupil's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    pub id: RunId,
    pub title: String,
    pub due: Date,
    /// Its questions are shared out among so many days.
    pub days: u8,
    pub numbering: Numbering,
    pub questions: HomeworkQuestions,
}

/// Which number says who a pupil is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbering {
    Class,
    /// Where class numbers are missing or the same, as in a group, the teacher's list has its own.
    List,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HomeworkQuestions {
    Code(SetCode),
    Listed(Vec<Question>),
}

impl Homework {
    pub const MAX_QUESTIONS: usize = 100;
    pub const MAX_TITLE: usize = 100;
    pub const QUESTIONS_A_DAY: u16 = 5;
    pub const MAX_DAYS: u8 = 14;
    pub const USUAL_DAYS_UNTIL_DUE: i32 = 7;

    /// Without a site, it is only for pasting into Lekreo.
    pub fn link(&self, site: Option<&Site>) -> String {
        let line = envelope::seal(MARKER, None, self);
        // LINE then hands the link to the phone's own browser, which can keep the app.
        site.map_or(line.clone(), |site| format!("{site}?openExternalBrowser=1#{line}"))
    }

    /// The first link in a text. `None` where there is none.
    pub fn in_text(text: &str) -> Option<Result<Self, Damage>> {
        let homework = Envelope::all_in(text, MARKER).next()?.open::<Self>();
        Some(homework.and_then(|homework| if homework.is_in_range() { Ok(homework) } else { Err(Damage::Changed) }))
    }

    fn is_in_range(&self) -> bool {
        let is_of_one_level = match &self.questions {
            HomeworkQuestions::Code(_) => true,
            HomeworkQuestions::Listed(all) => all.iter().all(|question| question.game() == self.level().game()),
        };
        is_of_one_level
            && (1..=Self::MAX_QUESTIONS).contains(&self.count())
            && (1..=Self::MAX_DAYS).contains(&self.days)
            && self.title.chars().count() <= Self::MAX_TITLE
    }

    pub fn count(&self) -> usize {
        match &self.questions {
            HomeworkQuestions::Code(code) => code.recipe().count.into(),
            HomeworkQuestions::Listed(all) => all.len(),
        }
    }

    pub fn level(&self) -> Level {
        match &self.questions {
            HomeworkQuestions::Code(code) => code.recipe().level,
            HomeworkQuestions::Listed(all) => {
                all.first().and_then(|first| Level::of(first.game())).unwrap_or(Level::One)
            }
        }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let HomeworkQuestions::Code(code) = self.questions { code.lesson() } else { None }
    }

    pub fn order(&self, place: usize) -> Option<Order> {
        let source = Source::Homework(self.id, place.try_into().ok()?);
        Some(match &self.questions {
            HomeworkQuestions::Code(code) => Order::OfSet(*code, place, source),
            HomeworkQuestions::Listed(all) => Order::Known(all.get(place)?.clone(), source),
        })
    }
}
