//! A gradebook as a page has it: gathered when the archive changes, and worked out on another thread.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::classroom::{Gradebook, Marks, Period, PupilId, Roster, practised};
use crate::coach::Review;
use crate::formats::ProfileId;
use crate::ui::background::runner;
use crate::ui::widgets::drop_down;
use crate::ui::{Look, Outside};
use crate::work::Pending;

type Practice = Vec<(PupilId, Arc<Review>)>;

#[derive(Clone, Copy, PartialEq)]
struct Wanted {
    period: Period,
    full_marks: u16,
    has_topics: bool,
}

#[derive(Default)]
pub struct Book {
    /// Whose marks they are, and the version of the archive.
    source: Option<(Roster, u64)>,
    marks: Option<Arc<Marks>>,
    wanted: Option<Wanted>,
    reading: Option<Pending<Practice>>,
    practice: Practice,
    making: Option<Pending<Gradebook>>,
    book: Option<Arc<Gradebook>>,
}

impl Book {
    pub fn gather(&mut self, source: (Roster, u64), marks: impl FnOnce() -> Option<Marks>) {
        if self.source.as_ref() != Some(&source) {
            // The book before stands until the new one is ready, so that nothing flickers.
            let book = self.book.take().filter(|_| self.source.as_ref().is_some_and(|(roster, _)| *roster == source.0));
            *self = Self { source: Some(source), marks: marks().map(Arc::new), book, ..Self::default() };
        }
    }

    /// Its topics are slow to find, since every question is solved and the pupils' practice is read.
    pub fn get(
        &mut self,
        outside: &Outside,
        period: Period,
        full_marks: u16,
        has_topics: bool,
    ) -> Option<Arc<Gradebook>> {
        let marks = self.marks.clone()?;
        let wanted = Wanted { period, full_marks, has_topics };
        let before = self.wanted.replace(wanted);
        if before != Some(wanted) {
            self.book.take_if(|_| has_topics || before.is_some_and(|before| before.period != period));
            let linked = if has_topics { marks.profiles() } else { Vec::new() };
            self.making = None;
            self.reading = Some(outside.storage.with_profiles(move |files| {
                let read =
                    |(id, profile)| (id, files.journal(ProfileId(profile)).ledger(&mut Vec::new()).review().into());
                linked.into_iter().map(read).collect()
            }));
        }
        if let Some(practice) = Pending::take_finished(&mut self.reading) {
            self.practice = practice.clone();
            self.making = Some(runner(&outside.context).run_here(move |cancel| {
                let mut book = marks.book(Some(period), full_marks);
                if has_topics {
                    book.add_topics(cancel)?;
                }
                for (pupil, review) in &practice {
                    book.add_practice(*pupil, &practised(&review.attempts));
                }
                Some(book)
            }));
        }
        self.book = Pending::take_finished(&mut self.making).map(Arc::new).or(self.book.take());
        self.book.clone()
    }

    /// Whether the book has all that has changed.
    pub fn is_settled(&self) -> bool {
        self.reading.is_none() && self.making.is_none()
    }

    pub fn practice_of(&self, pupil: PupilId) -> Option<&Review> {
        self.practice.iter().find(|(id, _)| *id == pupil).map(|(_, review)| &**review)
    }
}

/// Returns the period in force. Until one is chosen, it is the latest term of this year that has work.
pub fn period_menu(ui: &mut Ui, look: Look, rect: Rect, chosen: &mut Option<Period>, book: &Book) -> Period {
    let now = Period::term_of(look.today.date());
    let mut all = book.marks.as_ref().map(|marks| marks.periods()).unwrap_or_default();
    let usual = all.iter().find(|period| period.year == now.year && **period <= now && period.term.is_some());
    let before = chosen.or(usual.copied()).unwrap_or(now);
    all.extend([now, now.whole_year(), before]);
    all.sort_by(|a, b| b.cmp(a));
    all.dedup();
    let mut period = before;
    drop_down(
        ui,
        look,
        rect,
        "period",
        &mut period,
        &Vec::from_iter(all.into_iter().map(|own| (own, look.words.short_term_or_year(own)))),
    );
    if period != before {
        *chosen = Some(period);
    }
    period
}
