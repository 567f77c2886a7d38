//! A banner for today's contest, if the program ended in the middle of it.

use egui::Ui;

use crate::classroom::Header;
use crate::ui::job::Job;
use crate::ui::screen::{Destination, Go};
use crate::ui::widgets::{Button, Style, Tone, notice_with};
use crate::ui::{Look, Outside};

pub struct ResumeOffer {
    reading: Option<Job<Option<Header>>>,
    contest: Option<Header>,
}

impl ResumeOffer {
    pub fn new(outside: &Outside) -> Self {
        let today = outside.clock.date().date();
        let reading = outside.storage.read_archive(move |holdings| {
            let unfinished = holdings.contests.into_iter().find(|contest| {
                let is_under_way = contest.asked(0).is_some() && !contest.is_played_out();
                is_under_way && !contest.is_projected() && contest.header.begun.date() == today
            });
            unfinished.map(|contest| contest.header)
        });
        Self { reading: Some(reading), contest: None }
    }

    pub fn withdraw(&mut self) {
        (self.reading, self.contest) = (None, None);
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        self.contest = Job::take_finished(&mut self.reading).flatten().or(self.contest.take());
        let header = self.contest.as_ref()?;
        let (id, message) = (header.id, look.words.contest_unfinished(look.words.contest_title(header)));
        notice_with(ui, look, Tone::Time, &message, |ui| {
            if Button::new(look.words.dismiss()).pressed(ui, look) {
                self.withdraw();
            }
            let is_resumed = Button::new(look.words.contest_resume()).style(Style::Soft).pressed(ui, look);
            is_resumed.then_some(Go::To(Destination::Contest(id)))
        })
    }
}
