//! A banner for today's contest, if the program ended in the middle of it. One whose room was open resumes at once,
//! since the devices are waiting for it.

use egui::Ui;

use crate::classroom::{ContestId, Header};
use crate::ui::screen::{Destination, Go, Tab};
use crate::ui::widgets::{Button, Style, Tone, notice_with};
use crate::ui::{Look, Outside};
use crate::work::Pending;

pub struct ResumeOffer {
    reading: Option<Pending<Option<Unfinished>>>,
    contest: Option<Unfinished>,
}

enum Unfinished {
    Offered(Box<Header>),
    WithRoom(ContestId),
}

impl ResumeOffer {
    pub fn new(outside: &Outside) -> Self {
        let today = outside.clock.date().date();
        let reading = outside.storage.with_folder(move |folder| {
            let contests = folder.archive.contests_of(today);
            if let Some(contest) =
                contests.iter().find(|contest| contest.open_door().is_some_and(|door| door.day == today))
            {
                return Some(Unfinished::WithRoom(contest.header.id));
            }
            let unfinished = contests.into_iter().find(|contest| {
                let is_under_way = contest.asked(0).is_some() && !contest.is_played_out();
                is_under_way && !contest.activity().is_warm_up() && contest.header.begun.date() == today
            });
            unfinished.map(|contest| Unfinished::Offered(contest.header.into()))
        });
        Self { reading: Some(reading), contest: None }
    }

    pub fn withdraw(&mut self) {
        self.reading = None;
        self.contest = None;
    }

    /// A teacher's computer goes on to their side, which lists what is unfinished.
    pub fn show(&mut self, ui: &mut Ui, look: Look, is_teachers: bool) -> Option<Go> {
        match Pending::take_finished(&mut self.reading) {
            Some(None | Some(Unfinished::Offered(_))) if is_teachers => return Some(Go::tab(Tab::Teacher)),
            Some(found) => self.contest = found,
            None => {}
        }
        let header = match self.contest.as_ref()? {
            Unfinished::Offered(header) => header,
            Unfinished::WithRoom(id) => return Some(Go::To(Destination::Contest(*id))),
        };
        let id = header.id;
        let message = look.words.contest_unfinished(look.words.contest_title(header));
        notice_with(ui, look, Tone::Time, &message, |ui| {
            if Button::new(look.words.dismiss()).pressed(ui, look) {
                self.withdraw();
            }
            let is_resumed = Button::new(look.words.contest_resume()).style(Style::Soft).pressed(ui, look);
            is_resumed.then_some(Go::To(Destination::Contest(id)))
        })
    }
}
