//! How a desk comes to be open: a contest is begun, given out, or read from the disk.

use egui::Ui;
use rand::SeedableRng;

use super::desk::Desk;
use super::live::Live;
use super::request::{Assignment, Takers, exported};
use super::{Classroom, Page};
use crate::classroom::{Activity, Contest, ContestId, ContestPlan, Entrant, EntrantId, Header, Listed, Room};
use crate::exchange::{Pages, QuestionFile, SheetUse, without_set_code};
use crate::i18n::Words;
use crate::store::{Problem, ProblemKind};
use crate::ui::Look;
use crate::ui::devices::Monitors;
use crate::ui::network::Listening;
use crate::ui::saving::AfterSaving;
use crate::ui::storage::ContestLock;
use crate::ui::widgets::{Tone, dismissible_notice};
use crate::work::Pending;

/// Why a contest is opened.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// With the entrant whose marks to show.
    Show(Option<EntrantId>),
    /// For the room that the command line asks for.
    Launch,
}

/// Why it could not be.
pub enum NotOpened {
    Removed,
    Problem(Problem),
}

impl Classroom {
    /// Starts projected rounds on the stage.
    pub(super) fn project(&mut self, plan: ContestPlan, teams: Vec<Entrant>, monitors: &Monitors) {
        let takers = Takers { pupils: teams.into_iter().map(Listed::from).collect(), group: None };
        let mut desk = self.begin(None, plan, takers, monitors);
        desk.project();
        self.desk = Some(desk);
    }

    /// The same command after a crash resumes its contest: at the same port, or before the question has been played.
    pub(super) fn start_room(&mut self, look: Look, monitors: &Monitors) {
        let Some(plan) = self.first_room.clone() else { return };
        let today = self.outside.clock.date().date();
        let listening = self.outside.network.listening;
        let was_cut_short = |contest: &&Contest| {
            let Some(door) = contest.open_door().filter(|door| door.day == today && *contest.plan() == plan) else {
                return false;
            };
            !contest.has_rung(0) || matches!(listening, Listening::At(address) if address.port() == door.port)
        };
        match self.archive.contents.contests.iter().find(was_cut_short).map(|contest| contest.header.id) {
            Some(id) => self.open(id, Purpose::Launch),
            None => {
                let desk = self.begin(None, plan, Takers::default(), monitors);
                self.project_room(desk, look)
            }
        }
    }

    fn project_room(&mut self, mut desk: Box<Desk>, look: Look) {
        desk.open_room(look.language);
        desk.project();
        self.desk = Some(desk);
        self.first_room = None;
        self.outside.context.request_repaint();
    }

    pub(super) fn give(&mut self, assignment: Assignment, look: Look, monitors: &Monitors) {
        self.close_the_form();
        if assignment.activity != Activity::Worksheet {
            return self.hand_out(assignment, look, monitors);
        }
        let export = exported(&assignment.set, QuestionFile::Worksheet(Pages::Both), SheetUse::Marks);
        let after = AfterSaving { action: assignment, otherwise: Words::worksheet_not_given };
        self.saving.start_with(&self.outside, export, look.language, Some(after));
    }

    pub(super) fn hand_out(
        &mut self,
        Assignment { set, activity, takers }: Assignment,
        look: Look,
        monitors: &Monitors,
    ) {
        // The stage and the devices show the title, so it must not have the set's code.
        let title = without_set_code(&set.name, look.words.without_breaks());
        // What the teacher has opened while a worksheet was being saved stays open.
        let is_free = self.desk.is_none() && !self.pages.last().is_some_and(Page::is_a_form);
        let mut desk = self.desk_for(Some(title), ContestPlan::handed_out(set, activity), takers, monitors);
        if activity.is_at_own_pace() {
            desk.open_room(look.language);
        }
        if is_free {
            self.desk = Some(desk);
        } else {
            drop(desk);
            self.read_archive();
        }
    }

    /// The form that led to a desk has done its work.
    fn close_the_form(&mut self) {
        self.pages.pop_if(|page| page.is_a_form());
    }

    pub(super) fn begin(
        &mut self,
        title: Option<String>,
        plan: ContestPlan,
        takers: Takers,
        monitors: &Monitors,
    ) -> Box<Desk> {
        self.close_the_form();
        self.desk_for(title, plan, takers, monitors)
    }

    fn desk_for(&mut self, title: Option<String>, plan: ContestPlan, takers: Takers, monitors: &Monitors) -> Box<Desk> {
        let is_a_quiz = plan.activity == Activity::Quiz;
        let header = Header { id: ContestId(rand::random()), title, begun: self.outside.clock.date().datetime(), plan };
        let lock = self.outside.storage.begin_contest(header.id);
        let mut room = Room::begin(header, takers.pupils);
        if let Some(group) = takers.group {
            room.give_to(group);
        }
        let mut desk = self.desk_of(room, lock, monitors);
        if is_a_quiz {
            desk.project();
        }
        desk
    }

    /// What the list shows may be out of date, so the contest is locked and then read from the disk.
    pub(super) fn open(&mut self, id: ContestId, purpose: Purpose) {
        self.opening = Some(self.outside.storage.open_contest(id));
        self.purpose = purpose;
        self.refusal = None;
    }

    pub(super) fn finish_opening(&mut self, look: Look, monitors: &Monitors) {
        let Some(opened) = Pending::take_finished(&mut self.opening) else { return };
        match (opened, self.purpose) {
            (Ok(Some((contest, lock))), Purpose::Show(entrant)) => {
                let mut desk = self.desk_of(Room::resume(contest), lock, monitors);
                if let Some(entrant) = entrant {
                    desk.show_marks_of(entrant);
                }
                self.desk = Some(desk);
                return self.outside.context.request_repaint();
            }
            (Ok(Some((contest, lock))), Purpose::Launch) => {
                let desk = self.desk_of(Room::resume(contest), lock, monitors);
                return self.project_room(desk, look);
            }
            // Another window has that contest, so this one starts its own.
            (_, Purpose::Launch) => return self.archive.contents.contests.clear(),
            (Ok(None), _) => self.refusal = Some(NotOpened::Removed),
            (Err(problem), _) => self.refusal = Some(NotOpened::Problem(problem)),
        }
        self.read_archive();
    }

    fn desk_of(&mut self, room: Room, lock: ContestLock, monitors: &Monitors) -> Box<Desk> {
        self.opening = None;
        Desk::new(Live::new(room, lock, self.outside.clone(), self.rng.fork()), monitors).into()
    }

    pub(super) fn show_refusal(&mut self, ui: &mut Ui, look: Look) {
        let words = look.words;
        self.refusal.take_if(|refusal| {
            let message = match refusal {
                NotOpened::Removed => words.contest_gone(),
                NotOpened::Problem(problem) if matches!(problem.kind, ProblemKind::OpenElsewhere(_)) => {
                    problem.message(words)
                }
                NotOpened::Problem(problem) => words.not_opened(problem.cause(words)),
            };
            dismissible_notice(ui, look, Tone::Warning, &message)
        });
    }
}

impl Page {
    fn is_a_form(&self) -> bool {
        matches!(self, Self::Rounds(_) | Self::Give(_) | Self::Setup(_))
    }
}
