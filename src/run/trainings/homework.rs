//! The questions of a piece of homework that are open today, with no time limit.

use rand::rngs::StdRng;

use crate::coach::{Day, Entry, Reviewed, RunId};
use crate::course::Lesson;
use crate::homework::{Homework, OwnHomework};
use crate::i18n::Words;
use crate::practice::{Options, Order};
use crate::run::{AfterLastRound, PupilHistory, RunRecord, Training};
use crate::view::{Opening, Place};

pub struct HomeworkRun {
    homework: Homework,
    /// Both are known once the history is.
    done: Vec<Reviewed>,
    open_until: usize,
}

impl HomeworkRun {
    pub fn new(homework: Homework) -> Self {
        Self { homework, done: Vec::new(), open_until: 0 }
    }
}

impl Training for HomeworkRun {
    fn order(&mut self, index: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        self.homework.order(index)
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self::new(self.homework.clone()))
    }

    fn options(&self, chosen: Options) -> Options {
        Options { level: self.homework.level(), limit_seconds: None, entry: Entry::Screen, ..chosen }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.open_until)
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn prepare(&mut self, _: &RunRecord, history: &PupilHistory, today: Day) {
        let own = OwnHomework::of(self.homework.clone(), &history.review);
        self.open_until = own.open_until(today);
        self.done = own.attempts;
    }

    fn carried_on(&self, _: &PupilHistory) -> Option<(RunId, Vec<Reviewed>)> {
        Some((self.homework.id, self.done.clone()))
    }

    fn idea(&self, run: &RunRecord) -> Option<(&'static Lesson, Opening)> {
        let lesson = self.homework.lesson()?;
        run.attempts.is_empty().then_some((lesson, Opening::First))
    }

    fn name(&self, _: usize, _: Words) -> Option<String> {
        Some(self.homework.title.clone())
    }

    fn place(&self, index: usize, _: &RunRecord, words: Words) -> Option<Place> {
        Some(Place::Text(words.play_progress(index + 1, self.homework.count())))
    }

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::Back
    }

    fn way_back(&self, words: Words) -> String {
        words.split_done()
    }
}
