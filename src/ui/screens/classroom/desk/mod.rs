//! The desk of an open contest: its tabs, and the keys that work on all of them.

mod correction;
mod devices;
mod homework;
mod marking;
mod pupils;
mod questions;
mod screens;
mod stage_tab;
mod standings;

use std::sync::Arc;

use egui::Ui;
use egui::mutex::Mutex;

use super::archive_cache::ArchiveCache;
use super::live::Live;
use super::{PageRequest, stage};
use crate::classroom::{Activity, Answer, Conflict, ContestId, EntrantId, Mark, Message, Overlay, Room, StageAction};
use crate::exchange::Export;
use crate::formats::StageSettings;
use crate::i18n::Language;
use crate::ui::commands::Command;
use crate::ui::devices::Monitors;
use crate::ui::theme::{GAP, Type};
use crate::ui::top_bar::room_before_switches;
use crate::ui::widgets::{Button, Icon, Style, Tone, cell, dismissible_notice, notice_with};
use crate::ui::{Look, commands, keyboard};
use correction::CorrectionForm;
use marking::Marking;
use pupils::Pupils;
use screens::{Display, Screens};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Homework,
    Pupils,
    Stage,
    Devices,
    Marking,
    Standings,
    Questions,
}

/// What a tab asks of the desk.
enum DeskAction {
    Open(Tab),
    Display(Display),
    ShowNotes(bool),
    /// A question that has been played, and perhaps an answer to it.
    OnStage(u16, Option<EntrantId>),
    /// What lies over the question, such as the standings.
    Overlay(StageAction),
    Invite,
    FirstUnmarked,
    MarksOfQuestion(u16),
    MarksOfEntrant(EntrantId),
    /// The page of the pupil that the entrant is, or else their marks.
    Name(EntrantId),
    Export(Box<Export>),
    Site(String),
    Close,
}

pub struct Desk {
    live: Arc<Mutex<Live>>,
    tab: Tab,
    screens: Screens,
    /// The stage's settings when they last agreed with the app's. Either window may change them.
    settings: Option<StageSettings>,
    /// The one whose classes the stage has.
    archive_version: Option<u64>,
    homework: homework::HomeworkTab,
    marking: Marking,
    pupils: Pupils,
    order: questions::QuestionOrder,
    standings: standings::Standings,
    correction: Option<CorrectionForm>,
}

impl Desk {
    pub fn new(mut live: Live, monitors: &Monitors) -> Self {
        let mut screens = Screens::default();
        screens.follow(monitors, &mut live);
        let contest = live.room.contest();
        let tab = match contest.played().next() {
            _ if contest.activity().is_homework() => Tab::Homework,
            _ if contest.is_handed_out() => Tab::Devices,
            _ if contest.open_door().is_some() => Tab::Stage,
            Some(_) if contest.activity().is_warm_up() => Tab::Questions,
            _ if contest.activity() == Activity::Worksheet => Tab::Marking,
            None if contest.activity().has_entrants() && contest.asked(0).is_none() => Tab::Pupils,
            _ if live.room.papers_to_mark() > 0 => Tab::Marking,
            _ if contest.is_played_out() => Tab::Standings,
            _ => Tab::Stage,
        };
        Self {
            homework: homework::HomeworkTab::default(),
            marking: Marking::new(&live.room),
            live: Arc::new(Mutex::new(live)),
            tab,
            screens,
            settings: None,
            archive_version: None,
            pupils: Pupils::default(),
            order: questions::QuestionOrder::AsPlayed,
            standings: standings::Standings::default(),
            correction: None,
        }
    }

    /// It puts the way in on the stage too.
    pub fn open_room(&mut self, language: Language) {
        let live = &mut *self.live.lock();
        live.language = language;
        live.open_room();
        live.act(StageAction::Invite);
    }

    /// Goes straight to the stage.
    pub fn project(&mut self) {
        self.tab = Tab::Stage;
        self.screens.bring_up_stage(&mut self.live.lock());
    }

    pub fn show_marks_of(&mut self, entrant: EntrantId) {
        self.tab = Tab::Marking;
        self.marking.turn_to_entrant(entrant);
    }

    /// The contest, unless a class would notice if it were closed and opened again.
    pub fn idle_contest(&self) -> Option<ContestId> {
        let live = self.live.lock();
        self.is_idle(&live).then(|| live.room.contest().header.id)
    }

    fn is_idle(&self, live: &Live) -> bool {
        live.open_room.is_none()
            && self.screens.display() == Display::Off
            && !live.room.contest().activity().is_warm_up()
    }

    pub fn fills_window(&self) -> bool {
        self.screens.display() == Display::ThisWindow
    }

    /// Returns whether the teacher leaves the desk.
    pub fn header(&mut self, ui: &mut Ui, look: Look) -> bool {
        let words = look.words;
        let live = self.live.clone();
        let room = &live.lock().room;
        let is_leaving = Button::icon_only(Icon::Left, words.desk_leave()).style(Style::Quiet).show(ui, look).clicked();
        let activity = room.contest().activity();
        let tabs = [
            (Tab::Homework, words.homework()),
            (Tab::Pupils, if activity.has_medals() { words.desk_entrants() } else { words.desk_pupils() }),
            (Tab::Stage, words.desk_stage()),
            (Tab::Devices, words.desk_devices()),
            (Tab::Marking, words.desk_marking()),
            (Tab::Standings, words.scores_tab(activity)),
            (Tab::Questions, words.desk_questions()),
        ];
        let is_offered = |(tab, _): &(Tab, String)| match tab {
            Tab::Homework => activity.is_homework(),
            Tab::Stage | Tab::Questions => true,
            Tab::Devices => room.contest().door.is_some() || room.contest().is_handed_out(),
            Tab::Pupils | Tab::Marking | Tab::Standings => {
                room.contest().activity().has_entrants() || room.contest().door.is_some()
            }
        };
        for (tab, name) in tabs.into_iter().filter(is_offered) {
            if Button::new(name)
                .style(Style::Quiet)
                .selected(tab == self.tab && self.correction.is_none())
                .show(ui, look)
                .clicked()
            {
                self.open(tab, room);
                keyboard::drop_focus(ui.ctx());
            }
        }
        let correct = Button::icon_only(Icon::Pencil, words.correct_open())
            .style(Style::Quiet)
            .selected(self.correction.is_some());
        if !room.contest().activity().is_warm_up() && correct.show(ui, look).clicked() {
            self.correction = Some(CorrectionForm::of(room.contest()));
        }
        let title = room_before_switches(ui);
        cell(
            ui,
            title.with_min_x(title.left() + GAP),
            words.event_title(room.contest()),
            Type::Small,
            look.colours.muted,
        );
        is_leaving
    }

    fn open(&mut self, tab: Tab, room: &Room) {
        self.tab = tab;
        self.correction = None;
        if tab == Tab::Marking {
            self.marking.turn_to_unmarked(room);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        settings: &mut StageSettings,
        monitors: &Monitors,
        archive: &ArchiveCache,
    ) -> Option<PageRequest> {
        let shared = self.live.clone();
        let request = {
            let live = &mut *shared.lock();
            if self.archive_version.replace(archive.version) != Some(archive.version) {
                live.school = archive.contents.school.clone();
            }
            self.keep_in_step(look, live, settings, monitors);
            let request = self.show_tab(ui, look, live, archive).and_then(|action| self.obey(action, live));
            *settings = live.settings();
            self.settings = Some(*settings);
            request
        };
        if let Display::OwnWindow(window) = self.screens.display() {
            window.show(ui.ctx(), look, &shared);
        }
        request
    }

    fn keep_in_step(&mut self, look: Look, live: &mut Live, settings: &StageSettings, monitors: &Monitors) {
        live.refresh();
        if self.settings != Some(*settings) {
            live.set_settings(*settings);
        }
        if std::mem::replace(&mut live.language, look.language) != look.language {
            live.repaint();
        }
        live.reopen_room();
        live.renew_addresses(look.now);
        self.screens.follow(monitors, live);
        if std::mem::take(&mut live.wants_to_close) {
            self.screens.set_display(Display::Off, live);
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, look: Look, live: &mut Live, archive: &ArchiveCache) -> Option<DeskAction> {
        if self.fills_window() {
            return stage::fill_window(ui, look, live).then_some(DeskAction::Display(Display::Off));
        }
        if let Some(correction) = &mut self.correction {
            return correction.show(ui, look, live).then_some(DeskAction::Open(self.tab));
        }
        let by_key = self.obey_keys(ui, live);
        show_conflict(ui, look, live);
        live.room_failure
            .take_if(|cause| dismissible_notice(ui, look, Tone::Bad, &look.words.room_cannot_listen(&*cause)));
        let page = ui.available_rect_before_wrap();
        let by_tab = match self.tab {
            Tab::Homework => self.homework.show(ui, look, live),
            Tab::Pupils => self.pupils.show(ui, look, live, &archive.contents.school),
            Tab::Stage => stage_tab::show(ui, look, page, live, &self.screens),
            Tab::Devices => devices::show(ui, look, page, live, &self.screens),
            Tab::Marking => self.marking.show(ui, look, page, live, &self.screens),
            Tab::Standings => self.standings.show(ui, look, page, live, archive),
            Tab::Questions => questions::show(ui, look, page, live, &mut self.order),
        };
        stage::offer_undo(ui, look, live);
        by_tab.or(by_key)
    }

    /// The keys that work on every tab: a clicker's, and F11.
    fn obey_keys(&mut self, ui: &Ui, live: &mut Live) -> Option<DeskAction> {
        let display = self.screens.display();
        let is_escape = commands::is_escaped(ui);
        if self.tab != Tab::Stage {
            // A name or a list of misses may have a `b` or a full stop in it, but no answer does.
            let mut clicker = vec![Command::ClickerForward, Command::ClickerBack];
            let takes_words =
                if self.tab == Tab::Marking { self.marking.takes_words() } else { ui.ctx().text_edit_focused() };
            if !takes_words {
                clicker.push(Command::Blank);
            }
            for command in commands::take(ui, &clicker) {
                if display != Display::Off {
                    stage::obey(command, live);
                }
            }
        }
        match display {
            Display::Off if commands::is_given(ui, Command::ShowStage) => {
                return Some(DeskAction::Display(self.screens.best()));
            }
            Display::OwnWindow(window) if commands::is_given(ui, Command::FullScreen) => {
                window.toggle_full_screen(ui.ctx())
            }
            _ => {}
        }
        let is_for_tab = match self.tab {
            Tab::Stage => live.is_typing(),
            Tab::Marking => self.marking.is_typing(),
            Tab::Pupils => self.pupils.is_importing(),
            Tab::Homework | Tab::Devices | Tab::Standings | Tab::Questions => false,
        };
        match display {
            _ if !is_escape || is_for_tab || !stage::escapes(live) => None,
            // One Esc too many must not send a class away.
            Display::Off => {
                (live.room.contest().activity().is_warm_up() && live.open_room.is_none()).then_some(DeskAction::Close)
            }
            _ => Some(DeskAction::Display(Display::Off)),
        }
    }

    fn obey(&mut self, action: DeskAction, live: &mut Live) -> Option<PageRequest> {
        live.repaint();
        match action {
            DeskAction::Open(tab) => self.open(tab, &live.room),
            DeskAction::Display(display) => self.screens.set_display(display, live),
            DeskAction::ShowNotes(shows) => self.screens.shows_notes = shows,
            DeskAction::OnStage(place, entrant) => {
                live.act(StageAction::Revisit(place));
                let mark = entrant.and_then(|entrant| live.room.contest().mark(place, entrant).cloned());
                if let Some(Mark { answer: Answer::Formula { text, .. }, ruling, reason, .. }) = mark {
                    live.send(Message::Judge(text, ruling.map(|ruling| (ruling, reason))));
                }
                self.screens.bring_up_stage(live);
            }
            DeskAction::Overlay(action) => {
                live.act(StageAction::Revisit(live.room.stage().place));
                live.act(action);
                self.screens.bring_up_stage(live);
            }
            DeskAction::Invite => {
                if live.room.stage().overlay != Some(Overlay::Invitation) {
                    live.act(StageAction::Invite);
                }
                self.screens.bring_up_stage(live);
            }
            DeskAction::FirstUnmarked => {
                self.tab = Tab::Marking;
                self.marking.turn_to_first_gap(&live.room);
            }
            DeskAction::MarksOfQuestion(place) => {
                self.tab = Tab::Marking;
                self.marking.turn_to_question(place);
            }
            DeskAction::MarksOfEntrant(entrant) => self.show_marks_of(entrant),
            DeskAction::Name(entrant) => match live.room.contest().entrants().get(&entrant).and_then(|own| own.pupil) {
                Some(pupil) if self.is_idle(live) && live.school.pupils.contains_key(&pupil) => {
                    return Some(PageRequest::Pupil(pupil));
                }
                _ => self.show_marks_of(entrant),
            },
            DeskAction::Export(export) => return Some(PageRequest::Export(export)),
            DeskAction::Site(site) => return Some(PageRequest::Site(site)),
            DeskAction::Close => return Some(PageRequest::Close),
        }
        None
    }
}

/// What two windows did to the contest, one thing at a time, until the teacher has settled it.
fn show_conflict(ui: &mut Ui, look: Look, live: &mut Live) {
    let words = look.words;
    let room = live.room.clone();
    let Some(conflict) = room.contest().conflicts().first() else { return };
    notice_with(ui, look, Tone::Warning, &words.conflict(room.contest(), conflict), |ui| {
        if Button::new(words.dismiss()).show(ui, look).clicked() {
            live.send(Message::Accept(conflict.clone()));
        }
        if let Conflict::Entrant { id, moved_to, .. } = *conflict
            && Button::new(words.conflict_same_pupil()).show(ui, look).clicked()
        {
            live.send(Message::Merge { from: moved_to, into: id });
        }
    });
}
