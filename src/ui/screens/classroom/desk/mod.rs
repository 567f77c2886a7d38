//! The desk of an open contest: its tabs, and where its stage is shown.

mod console;
mod marking;
mod pupils;
mod questions;
mod standings;

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Ui, ViewportCommand, ViewportId, vec2};
use rand::rngs::StdRng;

use super::live::Live;
use super::stage::{self, Keys};
use super::{Outside, Request};
use crate::classroom::{Cue, EntrantId, Room};
use crate::exchange::Export;
use crate::store::StageSettings;
use crate::ui::theme::{KEY_HEIGHT, Type};
use crate::ui::widgets::{Button, Icon, Style, cell};
use crate::ui::{Look, keyboard};
use marking::Marking;
use pupils::Pupils;

/// What the top bar keeps for its switches.
const SWITCHES_WIDTH: f32 = 190.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Pupils,
    Stage,
    Marking,
    Standings,
    Questions,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Display {
    Off,
    /// Full screen, in place of the desk.
    ThisWindow,
    /// It fills the monitor, if one is given.
    OwnWindow(Option<usize>),
}

/// What a tab asks of the desk.
enum Wish {
    Open(Tab),
    Display(Display),
    ShowNotes(bool),
    /// A question that has been played, and perhaps an answer to it.
    OnStage(u16, Option<String>),
    StandingsOnStage,
    FirstUnmarked,
    MarksOfQuestion(u16),
    MarksOfEntrant(EntrantId),
    Export(Box<Export>),
}

/// Who can see what.
#[derive(Clone, Copy)]
struct Screens {
    display: Display,
    projector: Option<usize>,
    /// Answers and coming questions. They show unasked only where the room has a screen of its own.
    shows_notes: bool,
}

pub struct Desk {
    live: Arc<Mutex<Live>>,
    tab: Tab,
    screens: Screens,
    /// The stage's settings when they last agreed with the app's. Either window may change them.
    settings: Option<StageSettings>,
    /// Quick rounds that went straight to the stage end when it is taken down.
    ends_with_stage: bool,
    marking: Marking,
    pupils: Pupils,
    order: questions::Order,
}

impl Desk {
    pub fn new(room: Room, outside: Outside, rng: StdRng) -> Self {
        let contest = room.contest();
        let tab = match contest.played().next() {
            Some(_) if contest.is_quick() => Tab::Questions,
            None if !contest.is_quick() && contest.asked(0).is_none() => Tab::Pupils,
            _ if contest.is_played_out() => Tab::Standings,
            _ => Tab::Stage,
        };
        Self {
            marking: Marking::new(&room),
            live: Arc::new(Mutex::new(Live::new(room, outside, rng))),
            tab,
            screens: Screens { display: Display::Off, projector: None, shows_notes: false },
            settings: None,
            ends_with_stage: false,
            pupils: Pupils::default(),
            order: questions::Order::AsPlayed,
        }
    }

    /// Goes straight to the stage.
    pub fn project(&mut self, projector: Option<usize>) {
        let live = self.live.clone();
        self.ends_with_stage = projector.is_none();
        self.set_display(Display::best(projector), &live.lock());
    }

    pub fn show_marks_of(&mut self, entrant: EntrantId) {
        self.tab = Tab::Marking;
        self.marking.turn_to_entrant(entrant);
    }

    pub fn fills_window(&self) -> bool {
        self.screens.display == Display::ThisWindow
    }

    fn set_display(&mut self, display: Display, live: &Live) {
        let (context, was_full) = (&live.outside.context, self.fills_window());
        self.screens.display = display;
        if self.fills_window() != was_full {
            context.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Fullscreen(!was_full));
        }
        keyboard::drop_focus(context);
        live.repaint();
    }

    /// Returns whether the teacher leaves the desk.
    pub fn header(&mut self, ui: &mut Ui, look: Look) -> bool {
        let (words, live) = (look.words, self.live.clone());
        let room = &live.lock().room;
        let is_leaving = Button::icon_only(Icon::Left, words.desk_leave()).style(Style::Quiet).show(ui, look).clicked();
        let tabs = [
            (Tab::Pupils, words.desk_pupils()),
            (Tab::Stage, words.desk_stage()),
            (Tab::Marking, words.desk_marking()),
            (Tab::Standings, words.desk_standings()),
            (Tab::Questions, words.desk_questions()),
        ];
        let is_offered =
            |(tab, _): &(Tab, String)| !room.contest().is_quick() || matches!(tab, Tab::Stage | Tab::Questions);
        for (tab, name) in tabs.into_iter().filter(is_offered) {
            if Button::new(name).style(Style::Quiet).selected(tab == self.tab).show(ui, look).clicked() {
                self.open(tab, room);
                keyboard::drop_focus(ui.ctx());
            }
        }
        let (_, title) = ui.allocate_space(vec2((ui.available_width() - SWITCHES_WIDTH).max(0.0), KEY_HEIGHT));
        cell(
            ui,
            title.with_min_x(title.left() + 24.0),
            words.contest_title(&room.contest().header),
            Type::Small,
            look.colours.muted,
        );
        is_leaving
    }

    fn open(&mut self, tab: Tab, room: &Room) {
        self.tab = tab;
        if tab == Tab::Marking {
            self.marking.turn_to_unmarked(room);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        settings: &mut StageSettings,
        projector: Option<usize>,
    ) -> Option<Request> {
        let shared = self.live.clone();
        let request = {
            let live = &mut *shared.lock();
            self.keep_in_step(look, live, settings, projector);
            let request = self.show_tab(ui, look, live).and_then(|wish| self.grant(wish, look, live));
            // What this frame changed is stored before the next.
            live.update(look.now);
            *settings = live.settings;
            self.settings = Some(*settings);
            request
        };
        if let Display::OwnWindow(monitor) = self.screens.display {
            stage::own_window(ui.ctx(), look, &shared, monitor);
        }
        request
    }

    fn keep_in_step(&mut self, look: Look, live: &mut Live, settings: &StageSettings, projector: Option<usize>) {
        if self.settings != Some(*settings) {
            live.settings = *settings;
        }
        if std::mem::replace(&mut live.language, look.language) != look.language {
            live.repaint();
        }
        // A screen that goes may have become a mirror, so nothing private stays up.
        if std::mem::replace(&mut self.screens.projector, projector).is_some() != projector.is_some() {
            self.screens.shows_notes = projector.is_some();
        }
        let is_unplugged = projector.is_none() && matches!(self.screens.display, Display::OwnWindow(Some(_)));
        if std::mem::take(&mut live.wants_to_close) || is_unplugged {
            self.grant(Wish::Display(Display::Off), look, live);
        }
        live.update(look.now);
    }

    fn show_tab(&mut self, ui: &mut Ui, look: Look, live: &mut Live) -> Option<Wish> {
        if self.fills_window() {
            return stage::fill_window(ui, look, live).then_some(Wish::Display(Display::Off));
        }
        if self.tab != Tab::Stage && self.screens.display != Display::Off {
            stage::obey_keys(ui, look, live, Keys::Clicker);
        }
        let page = ui.available_rect_before_wrap();
        match self.tab {
            Tab::Pupils => self.pupils.show(ui, look, live),
            Tab::Stage => console::show(ui, look, page, live, self.screens),
            Tab::Marking => self.marking.show(ui, look, page, live, self.screens),
            Tab::Standings => standings::show(ui, look, page, &mut live.room),
            Tab::Questions => questions::show(ui, look, page, &live.room, &mut self.order),
        }
    }

    fn grant(&mut self, wish: Wish, look: Look, live: &mut Live) -> Option<Request> {
        live.repaint();
        match wish {
            Wish::Open(tab) => self.open(tab, &live.room),
            Wish::Display(Display::Off) => {
                live.room.hold(look.now);
                self.set_display(Display::Off, live);
                return self.ends_with_stage.then_some(Request::Close);
            }
            Wish::Display(display) => self.set_display(display, live),
            Wish::ShowNotes(shows) => self.screens.shows_notes = shows,
            Wish::OnStage(place, answer) => {
                live.cue(Cue::Revisit(place), look.now);
                answer.into_iter().for_each(|answer| live.exhibit(answer));
                self.bring_up_stage(live);
            }
            Wish::StandingsOnStage => {
                live.cue(Cue::Revisit(live.room.stage().place), look.now);
                live.cue(Cue::Standings, look.now);
                self.bring_up_stage(live);
            }
            Wish::FirstUnmarked => {
                self.tab = Tab::Marking;
                self.marking.turn_to_first_gap(&live.room);
            }
            Wish::MarksOfQuestion(place) => {
                self.tab = Tab::Marking;
                self.marking.turn_to_question(place);
            }
            Wish::MarksOfEntrant(entrant) => self.show_marks_of(entrant),
            Wish::Export(export) => return Some(Request::Export(export)),
        }
        None
    }

    fn bring_up_stage(&mut self, live: &Live) {
        if self.screens.display == Display::Off {
            self.set_display(Display::best(self.screens.projector), live);
        }
    }
}

impl Display {
    fn best(projector: Option<usize>) -> Self {
        if projector.is_some() { Self::OwnWindow(projector) } else { Self::ThisWindow }
    }
}
