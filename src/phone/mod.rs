//! The phone app: which page shows, and what each press does. It is a front end of the same runs and views as the
//! window. Events and the time go in; a view, lines to store and tasks come out. `docs/phone-design.md` has the rest.

mod blocks;
mod messages;
mod pages;
mod playing;
mod press;
mod pupils;
mod tasks;
#[cfg(test)]
pub mod tests;

use std::collections::HashMap;

use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

pub use tasks::run_task;

use crate::coach::Day;
use crate::debrief::Debrief;
use crate::homework::Homework;
use crate::i18n::{Language, Words};
use crate::practice::Moment;
use crate::run::{Cheer, Run};
use crate::view::{Remark, Tone, page_texts};
use messages::{Download, Output, PhoneEvent, PhoneInput, StorageFault};
use pages::CheckForm;
use press::{FormField, PhoneTab};
use pupils::PhonePupils;
use tasks::RemoteTasks;

/// A page that lies over the tab.
enum Page {
    Welcome,
    Options,
    Profiles,
    Removing,
    Installing,
    Check(CheckForm),
    PasteLink,
    /// With whether the pupil is changing their number.
    Homework(Homework, bool),
    Run(Box<Run>),
    Attempt(Box<Debrief>),
}

pub struct Phone {
    language: Language,
    now: Moment,
    date: ZonedDateTime,
    dice: StdRng,
    pupils: PhonePupils,
    tab: PhoneTab,
    /// The unit that the pupil has turned to.
    unit: Option<usize>,
    /// The uppermost last.
    pages: Vec<Page>,
    /// It is new for every page, so that the painter knows when to start afresh.
    pages_turned: u64,
    typed: HashMap<FormField, String>,
    /// It lasts until the next press.
    notice: Option<Remark>,
    tasks: RemoteTasks,
    /// How many batches of lines the browser has yet to answer for.
    saving: usize,
    awaits_saving: bool,
    /// Enter has come in the moment in which a result opens.
    owes_enter: bool,
    storage_fault: Option<StorageFault>,
    is_installed: bool,
    cheer: Option<Cheer>,
    download: Option<Download>,
}

impl Phone {
    /// `seed` is 32 random bytes.
    pub fn new(seed: &[u8]) -> Self {
        let mut dice = StdRng::from_seed(std::array::from_fn(|place| seed.get(place).copied().unwrap_or(0)));
        Self {
            language: Language::English,
            now: Moment::ZERO,
            date: Timestamp::UNIX_EPOCH.to_zoned_datetime(TimeZone::UTC),
            pupils: PhonePupils::new(dice.fork()),
            dice,
            tab: PhoneTab::Today,
            unit: None,
            pages: Vec::new(),
            pages_turned: 0,
            typed: HashMap::new(),
            notice: None,
            tasks: RemoteTasks::default(),
            saving: 0,
            awaits_saving: false,
            owes_enter: false,
            storage_fault: None,
            is_installed: false,
            cheer: None,
            download: None,
        }
    }

    /// Takes one event as JSON, and gives what follows from it. `None` for a text that is no event.
    pub fn answer(&mut self, input: &str) -> Option<String> {
        let PhoneInput { now_millis, epoch_millis, offset_seconds, event } = serde_json::from_str(input).ok()?;
        let zone = TimeZone::fixed(Offset::from_seconds(offset_seconds).unwrap_or(Offset::UTC));
        self.now = self.now.max(Moment::from_millis(now_millis.into()));
        self.date = Timestamp::from_millisecond(epoch_millis).unwrap_or_default().to_zoned_datetime(zone);
        self.pupils.set_time(self.date.timestamp());
        let brings_words = matches!(event, PhoneEvent::Start { .. } | PhoneEvent::Language(_));
        self.handle(event);
        self.advance();
        let save = self.pupils.take_unsaved();
        self.saving += usize::from(!save.is_empty());
        let output = Output {
            view: self.view(),
            words: brings_words.then(|| page_texts(self.words())),
            save,
            cancelled: self.tasks.take_cancelled(),
            tasks: self.tasks.take_new(),
            wake_millis: self.wake().map(|wait| wait.as_millis()),
            is_cheered: self.cheer.take().is_some(),
            download: self.download.take(),
        };
        serde_json::to_string(&output).ok()
    }

    fn handle(&mut self, event: PhoneEvent) {
        match event {
            PhoneEvent::Start { language, lines, link, is_installed, fault } => {
                (self.language, self.is_installed, self.storage_fault) = (language, is_installed, fault);
                self.pupils.open(lines);
                if !self.pupils.has_begun() {
                    self.pages.push(Page::Welcome);
                }
                self.follow_link(&link);
            }
            PhoneEvent::Read(lines) => self.pupils.read(lines),
            PhoneEvent::Saved(fault) => {
                self.saving = self.saving.saturating_sub(1);
                self.storage_fault = fault;
            }
            PhoneEvent::Retried(fault) => self.storage_fault = fault,
            PhoneEvent::Language(language) => {
                self.language = language;
                self.notice = None;
            }
            PhoneEvent::Press(press) => serde_json::from_str(&press).into_iter().for_each(|press| self.press(press)),
            PhoneEvent::Act(action) => self.act(action),
            PhoneEvent::Enter => self.enter(),
            PhoneEvent::Typed(field, text) => self.type_in(field, text),
            PhoneEvent::Back => self.go_back(),
            PhoneEvent::Link(link) => self.follow_link(&link),
            PhoneEvent::File { name, bytes, text } => self.import(&name, bytes, &text),
            PhoneEvent::Done(id, result) => {
                if !self.tasks.finish(id, result.as_deref()) {
                    self.close_to_the_tab();
                    self.tell(Tone::Bad, self.words().job_failed());
                }
            }
            PhoneEvent::Hidden => self.pause(),
            PhoneEvent::Tick => {}
        }
    }

    /// A run keeps the screen, and so does the homework that it ends in. The new one waits under them.
    fn receive_homework(&mut self, homework: Homework) {
        if self.run().is_none() {
            self.close_to_the_tab();
        }
        if !self.pages.iter().any(|page| matches!(page, Page::Homework(open, _) if open.id == homework.id)) {
            self.pages.insert(0, Page::Homework(homework, false));
        }
    }

    fn follow_link(&mut self, link: &str) {
        match Homework::in_text(link) {
            Some(Ok(homework)) => self.receive_homework(homework),
            Some(Err(damage)) => {
                if self.run().is_none() {
                    self.open(Page::PasteLink);
                }
                self.tell(Tone::Bad, self.words().link_damage(damage));
            }
            None => {}
        }
    }

    fn words(&self) -> Words {
        Words::plain(self.language)
    }

    fn today(&self) -> Day {
        Day::of(&self.date)
    }

    fn new_id(&mut self) -> u64 {
        self.dice.next_u64().max(1)
    }

    fn tell(&mut self, tone: Tone, text: String) {
        self.notice = Some(Remark::new(tone, text));
    }

    fn typed(&self, field: FormField) -> &str {
        self.typed.get(&field).map_or("", String::as_str)
    }

    fn turn_the_page(&mut self) {
        self.pages_turned += 1;
        self.typed.clear();
    }

    fn open(&mut self, page: Page) {
        self.pages.push(page);
        self.turn_the_page();
    }

    fn close(&mut self) {
        self.pages.pop();
        self.turn_the_page();
    }

    fn close_to_the_tab(&mut self) {
        self.pages.clear();
        self.turn_the_page();
    }
}
