//! The teacher's side: contests, lessons, question sets, pupils' records, and the desk of an open contest.

mod archive_cache;
mod contests;
mod desk;
mod import;
mod lessons;
mod live;
mod records;
mod sets;
mod setup;
mod stage;

use egui::Ui;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::classroom::{Answering, ContestChange, ContestId, ContestPlan, Entrant, EntrantId, Header, Listed, Room};
use crate::exchange::Export;
use crate::games::{Game, Level};
use crate::practice::Options;
use crate::solver::Band;
use crate::store::{Problem, Settings};
use crate::ui::devices::Monitors;
use crate::ui::job::Job;
use crate::ui::saving::Saving;
use crate::ui::screen::{Chrome, Destination, Go, News, Screen, Shared, Tab};
use crate::ui::storage::{ContestLock, Opened};
use crate::ui::theme::{GAP, KEY_HEIGHT, width};
use crate::ui::widgets::{Button, Icon, Style, Tone, Width, choices, columns, dismissible_notice, menu, take_top};
use crate::ui::{Look, Outside};
use archive_cache::ArchiveCache;
use desk::Desk;
use live::Live;
use records::RecordsPage;
use sets::SetsPage;
use setup::Setup;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Contests,
    Lessons,
    Sets,
    Records,
}

/// What a page asks of the classroom.
enum Request {
    Project(ContestPlan),
    SetUp(ContestPlan, Vec<Listed>),
    Begin { title: String, plan: ContestPlan, entrants: Vec<Listed> },
    Open(ContestId, Purpose),
    Export(Box<Export>),
    Close,
}

/// Why a contest is opened.
#[derive(Clone, Copy)]
enum Purpose {
    /// With the entrant whose marks to show.
    Show(Option<EntrantId>),
    Remove,
}

/// Why it could not be.
enum Refusal {
    Removed,
    Problem(Problem),
}

enum Page {
    Lists,
    Setup(Box<Setup>),
    Desk(Box<Desk>),
}

pub struct Classroom {
    outside: Outside,
    rng: StdRng,
    archive: ArchiveCache,
    section: Section,
    page: Page,
    /// The place of the unit whose lessons show.
    unit: usize,
    sets: SetsPage,
    records: RecordsPage,
    saving: Saving,
    /// Rounds that were projected from a game's page lead back there.
    came_from: Tab,

    opening: Option<Job<Opened>>,
    purpose: Purpose,
    refusal: Option<Refusal>,
}

impl Screen for Classroom {
    fn chrome(&self) -> Chrome {
        match &self.page {
            Page::Desk(desk) if desk.fills_window() => Chrome::Nothing,
            Page::Desk(_) => Chrome::OwnHeader,
            Page::Lists | Page::Setup(_) => Chrome::Tabs,
        }
    }

    fn header(&mut self, ui: &mut Ui, look: Look, _: &mut Shared) -> Option<Go> {
        let Page::Desk(desk) = &mut self.page else { return None };
        desk.header(ui, look).then(|| self.close())?
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Opened { to: Destination::Stage(plan, teams), from } => {
                self.came_from = *from;
                self.project((**plan).clone(), teams.clone(), &shared.monitors);
            }
            News::Opened { to, .. } if to.tab() == Tab::Teacher => {
                (self.came_from, self.refusal) = (Tab::Teacher, None);
                self.read_archive();
                if let Destination::Contest(id) = to {
                    self.open(*id, Purpose::Show(None));
                }
            }
            News::BackupRestored => self.read_archive(),
            _ => {}
        }
    }

    fn waits_for_work(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, monitors, .. }: &mut Shared) -> Option<Go> {
        self.finish_opening(monitors);
        self.archive.poll();
        if self.chrome() != Chrome::Nothing {
            self.saving.show(ui, look);
        }
        let request = match &mut self.page {
            Page::Desk(desk) => desk.show(ui, look, &mut settings.stage, monitors),
            Page::Setup(setup) => setup.show(ui, look, &mut self.archive, &self.outside.storage),
            Page::Lists => self.show_lists(ui, look, settings),
        };
        let request = request?;
        ui.ctx().request_repaint();
        match request {
            Request::Project(plan) => self.project(plan, Vec::new(), monitors),
            Request::SetUp(plan, entrants) => self.page = Page::Setup(Setup::new(plan, entrants).into()),
            Request::Begin { title, plan, entrants } => {
                self.section = Section::Contests;
                self.page = Page::Desk(self.begin(Some(title), plan, entrants, monitors).into());
            }
            Request::Open(id, purpose) => self.open(id, purpose),
            Request::Export(export) => self.saving.start(&self.outside, *export, look.language),
            Request::Close => return self.close(),
        }
        None
    }
}

impl Classroom {
    pub fn new(outside: Outside, rng: StdRng) -> Self {
        Self {
            outside,
            rng,
            archive: ArchiveCache::default(),
            section: Section::Contests,
            page: Page::Lists,
            unit: 0,
            sets: SetsPage::default(),
            records: RecordsPage::default(),
            saving: Saving::default(),
            came_from: Tab::Teacher,

            opening: None,
            purpose: Purpose::Show(None),
            refusal: None,
        }
    }

    /// Afresh, so that what another window did counts too.
    fn read_archive(&mut self) {
        self.archive.load(&self.outside.storage);
    }

    /// Starts projected rounds on the stage.
    fn project(&mut self, plan: ContestPlan, teams: Vec<Entrant>, monitors: &Monitors) {
        let mut desk = self.begin(None, plan, teams.into_iter().map(Listed::from).collect(), monitors);
        desk.project();
        self.page = Page::Desk(desk.into());
    }

    fn begin(&mut self, title: Option<String>, plan: ContestPlan, entrants: Vec<Listed>, monitors: &Monitors) -> Desk {
        let header = Header { id: ContestId(rand::random()), title, begun: self.outside.clock.date().datetime(), plan };
        let lock = self.outside.storage.begin_contest(header.id);
        self.desk(Room::begin(header, entrants), lock, monitors)
    }

    /// What the list shows may be out of date, so the contest is locked and then read from the disk.
    fn open(&mut self, id: ContestId, purpose: Purpose) {
        (self.opening, self.purpose, self.refusal) = (Some(self.outside.storage.open_contest(id)), purpose, None);
    }

    fn finish_opening(&mut self, monitors: &Monitors) {
        let Some(opened) = Job::take_finished(&mut self.opening) else { return };
        match (opened, self.purpose) {
            (Ok(Some((contest, lock))), Purpose::Show(entrant)) => {
                let mut desk = self.desk(Room::resume(contest), lock, monitors);
                entrant.into_iter().for_each(|entrant| desk.show_marks_of(entrant));
                self.page = Page::Desk(desk.into());
                return self.outside.context.request_repaint();
            }
            (Ok(Some((_, lock))), Purpose::Remove) => lock.store(vec![ContestChange::Removed]),
            (Ok(None), _) => self.refusal = Some(Refusal::Removed),
            (Err(problem), _) => self.refusal = Some(Refusal::Problem(problem)),
        }
        self.read_archive();
    }

    fn desk(&mut self, room: Room, lock: ContestLock, monitors: &Monitors) -> Desk {
        self.opening = None;
        Desk::new(Live::new(room, lock, self.outside.clone(), self.rng.fork()), monitors)
    }

    fn close(&mut self) -> Option<Go> {
        self.page = Page::Lists;
        Some(Go::tab(self.came_from))
    }

    fn show_lists(&mut self, ui: &mut Ui, look: Look, settings: &Settings) -> Option<Request> {
        let (words, options) = (look.words, &settings.practice);
        self.refusal.take_if(|refusal| {
            let message = match refusal {
                Refusal::Removed => words.contest_gone(),
                Refusal::Problem(problem) => problem.message(words),
            };
            dismissible_notice(ui, look, Tone::Warning, &message)
        });
        self.archive.show_problems(ui, look);
        let mut page = ui.available_rect_before_wrap();
        let widths = [
            Width::Fixed(width::FOUR_CHOICES),
            Width::Shares(1.0),
            Width::Fixed(width::BUTTON),
            Width::Fixed(width::WIDE_BUTTON),
        ];
        let [sections, _, project, new] = columns(take_top(&mut page, KEY_HEIGHT), widths);
        let names = [
            (Section::Contests, words.section_contests()),
            (Section::Lessons, words.section_lessons()),
            (Section::Sets, words.section_sets()),
            (Section::Records, words.section_records()),
        ];
        choices(ui, look, sections, &mut self.section, &names);
        let project = Button::new(words.fours_project())
            .keyed("project")
            .icon(Icon::Down)
            .style(Style::Soft)
            .show_at(ui, look, project);
        if let Some(game) = menu(&project, look, Game::ALL.iter().map(|game| (*game, words.game(*game)))) {
            return Some(Request::Project(projected(game, settings)));
        }
        if Button::new(words.contest_new()).icon(Icon::Plus).style(Style::Primary).show_at(ui, look, new).clicked() {
            return Some(Request::SetUp(ContestPlan::standard(options.level), Vec::new()));
        }
        page.min.y += GAP / 2.0;
        match self.section {
            _ if self.archive.is_loading() || self.opening.is_some() => None,
            Section::Contests => contests::show(ui, look, page, &self.archive),
            Section::Lessons => lessons::show(ui, look, page, &mut self.unit),
            Section::Sets => self.sets.show(ui, look, page, &mut self.archive, &self.outside, self.rng.random()),
            Section::Records => self.records.show(ui, look, page, &self.archive),
        }
    }
}

/// Rounds of a game, with the options that it is practised with.
fn projected(game: Game, Settings { practice, classics, .. }: &Settings) -> ContestPlan {
    match Level::of(game) {
        Some(level) => ContestPlan::projected(&Options { level, ..*practice }),
        None if game.has_moves() => ContestPlan::projected_puzzles(game, Band::Easy),
        None => ContestPlan::projected_game(game, &classics.draw(), &classics.options(game), Answering::OnPaper),
    }
}
