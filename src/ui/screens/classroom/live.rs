//! The window's side of an open contest: its host, and what the desk and the stage's own window share.

use std::sync::Arc;

use egui::{Context, ViewportId};
use rand::rngs::StdRng;

use super::Outside;
use super::stage::{Prompt, StageWindow, UndoOffer};
use crate::classroom::{ContestChange, Door, DoorState, Message, Room, School, Signal, StageAction};
use crate::formats::StageSettings;
use crate::host::{Host, HostServices};
use crate::i18n::Language;
use crate::practice::Moment;
use crate::ui::background::report_failure;
use crate::ui::network::OpenRoom;
use crate::ui::storage::ContestLock;

pub struct Live {
    host: Arc<Host>,
    pub open_room: Option<OpenRoom>,
    /// Why the room did not open.
    pub room_failure: Option<String>,
    /// The host's latest view.
    pub room: Arc<Room>,
    settings: StageSettings,
    pub language: Language,
    pub school: School,
    pub prompt: Option<Prompt>,
    pub undo_offer: UndoOffer,
    /// Set from the stage's own window.
    pub wants_to_close: bool,
    pub outside: Outside,
}

struct ThisComputer {
    lock: ContestLock,
    outside: Outside,
}

impl HostServices for ThisComputer {
    fn store(&self, changes: Vec<ContestChange>) {
        self.lock.store(changes);
    }

    fn confirm(&self, tell: Box<dyn FnOnce(bool) + Send>) {
        self.lock.confirm(tell);
    }

    fn play(&self, signal: Signal) {
        self.outside.devices.play(crate::ui::devices::Sound::Stage(signal));
    }

    fn wake_clients(&self) {
        repaint_all(&self.outside.context);
    }

    fn report_failure(&self) {
        report_failure(&self.outside.context);
    }
}

fn repaint_all(context: &Context) {
    for window in StageWindow::ids().into_iter().chain([ViewportId::ROOT]) {
        context.request_repaint_of(window);
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.close_room();
    }
}

impl Live {
    pub fn new(room: Room, lock: ContestLock, outside: Outside, rng: StdRng) -> Self {
        let host =
            Host::start(room, Box::new(ThisComputer { lock, outside: outside.clone() }), outside.clock.clone(), rng);
        let settings = StageSettings::default();
        let language = Language::English;
        Self {
            room: host.view(),
            school: School::default(),
            host: host.into(),
            open_room: None,
            room_failure: None,
            settings,
            language,
            prompt: None,
            undo_offer: UndoOffer::default(),
            wants_to_close: false,
            outside,
        }
    }

    pub fn send(&mut self, message: Message) {
        self.host.send(message);
        self.refresh();
    }

    pub fn act(&mut self, action: StageAction) {
        self.send(Message::Stage(action));
    }

    /// Those that the contest has room for.
    pub fn classes(&self) -> Vec<String> {
        let fitting = self.school.classes().into_iter().filter(|(_, size)| *size <= self.room.vacancies());
        fitting.filter_map(|(class, _)| class).collect()
    }

    /// From now on pupils pick their names, and type none.
    pub fn seat_class(&mut self, class: &str) {
        self.send(Message::Enter(self.school.class_list(class)));
        if let Some(door) = self.room.contest().door {
            self.send(Message::Door(Door { takes_guests: false, ..door }));
        }
    }

    /// Opens the room if it is not open. Returns whether it is now.
    pub fn open_room(&mut self) -> bool {
        if self.open_room.is_none() && self.room.contest().plan().suits_devices() {
            match OpenRoom::open(&self.host, &self.outside, self.language) {
                Ok(opened) => {
                    self.open_room = Some(opened);
                    self.room_failure = None;
                }
                Err(error) => {
                    self.room_failure = Some(error.to_string());
                    self.close_room();
                }
            }
            self.refresh();
        }
        self.open_room.is_some()
    }

    /// A door that a crash left open opens again, on the same day.
    pub fn reopen_room(&mut self) {
        if self.open_room.is_some() {
            return;
        }
        match self.room.contest().open_door() {
            Some(door) if door.day == self.outside.clock.date().date() => _ = self.open_room(),
            Some(_) => self.close_room(),
            None => {}
        }
    }

    pub fn renew_addresses(&mut self, now: Moment) {
        if let Some(open) = &mut self.open_room {
            open.renew_addresses(&self.outside, now);
        }
    }

    pub fn close_room(&mut self) {
        let was_open = self.open_room.take().is_some();
        if let Some(door) = self.host.view().contest().open_door() {
            self.send(Message::Door(Door { state: DoorState::Closed, ..door }));
            if was_open {
                self.outside.network.note_closed(door, self.outside.clock.read().now);
            }
        }
    }

    /// Call it at the start of a frame.
    pub fn refresh(&mut self) {
        self.room = self.host.view();
    }

    pub fn settings(&self) -> StageSettings {
        self.settings
    }

    pub fn set_settings(&mut self, settings: StageSettings) {
        self.settings = settings;
        self.send(Message::Mute(settings.is_muted));
        self.repaint();
    }

    /// Whether a question or an answer is being typed in the window that is being drawn.
    pub fn is_typing(&self) -> bool {
        self.prompt.as_ref().is_some_and(|prompt| prompt.window == self.outside.context.viewport_id())
    }

    pub fn repaint(&self) {
        repaint_all(&self.outside.context);
    }
}
