//! The teacher's side: contests, classes, lessons, question sets, the school, and the desk of an open contest.

mod archive_cache;
mod classes;
mod contests;
mod desk;
mod differences;
mod import;
mod lessons;
mod live;
mod records;
mod school;
mod sets;
mod setup;
mod stage;
mod warm_up;

use egui::{Rect, Ui};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::classroom::{
    Activity, Contest, ContestChange, ContestId, ContestPlan, Entrant, EntrantId, Header, Listed, QuestionSet, Room,
};
use crate::exchange::{Export, Pages, QuestionFile, SheetUse, without_set_code};
use crate::games::Level;
use crate::i18n::Words;
use crate::store::{Problem, ProblemKind, Profile};
use crate::ui::devices::Monitors;
use crate::ui::network::Listening;
use crate::ui::saving::{AfterSaving, Saving};
use crate::ui::screen::{Chrome, Destination, Go, News, Screen, Shared, Tab};
use crate::ui::storage::{ContestLock, Opened};
use crate::ui::theme::{GAP, KEY_HEIGHT, width};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, Width, choices, columns, dismissible_notice, menu, take_top, within,
};
use crate::ui::{Look, Outside};
use crate::work::Pending;
use archive_cache::ArchiveCache;
use classes::ClassesPage;
use contests::ContestsPage;
use desk::Desk;
use differences::DifferencesPage;
pub use differences::offer as offer_differences;
use live::Live;
use records::RecordsPage;
use school::SchoolPage;
use sets::SetsPage;
use setup::Setup;
use warm_up::WarmUp;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Contests,
    Classes,
    Lessons,
    Sets,
    Records,
    School,
}

/// What a page asks of the classroom.
enum Request {
    WarmUp,
    /// With any teams.
    Project(ContestPlan, Vec<Entrant>),
    /// A worksheet, to be printed now and marked later.
    Give(QuestionSet, Vec<Listed>),
    /// A set for pupils to work through on their devices.
    HandOut(QuestionSet, Activity),
    SetUp(ContestPlan, Vec<Listed>),
    Begin {
        title: String,
        plan: ContestPlan,
        entrants: Vec<Listed>,
    },
    Open(ContestId, Purpose),
    Differences,
    Export(Box<Export>),
    Close,
}

/// Why a contest is opened.
#[derive(Clone, Copy)]
enum Purpose {
    /// With the entrant whose marks to show.
    Show(Option<EntrantId>),
    Remove,
    /// For the room that the command line asks for.
    Launch,
}

/// Why it could not be.
enum Refusal {
    Removed,
    Problem(Problem),
}

enum Page {
    Lists,
    WarmUp,
    Setup(Box<Setup>),
    Desk(Box<Desk>),
    Differences(DifferencesPage),
}

pub struct Classroom {
    outside: Outside,
    rng: StdRng,
    archive: ArchiveCache,
    section: Section,
    page: Page,
    /// The place of the unit whose lessons show.
    unit: usize,
    contests: ContestsPage,
    classes: ClassesPage,
    school: SchoolPage,
    warm_up: WarmUp,
    sets: SetsPage,
    records: RecordsPage,
    /// A worksheet is given to its pupils only once its file is saved.
    saving: Saving<(QuestionSet, Vec<Listed>)>,
    /// Rounds that were projected from a game's page lead back there.
    came_from: Tab,

    /// From the command line. It waits for the archive, which may hold its contest.
    first_room: Option<ContestPlan>,
    opening: Option<Pending<Opened>>,
    purpose: Purpose,
    refusal: Option<Refusal>,
}

impl Screen for Classroom {
    fn chrome(&self) -> Chrome {
        match &self.page {
            Page::Desk(desk) if desk.fills_window() => Chrome::Nothing,
            Page::Desk(_) => Chrome::OwnHeader,
            Page::Lists | Page::WarmUp | Page::Setup(_) | Page::Differences(_) => Chrome::Tabs,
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
                self.came_from = Tab::Teacher;
                self.refusal = None;
                self.read_archive();
                match to {
                    Destination::Contest(id) => self.open(*id, Purpose::Show(None)),
                    // A class may be in the room of an open contest.
                    Destination::Differences if !self.has_open_room() => {
                        self.page = Page::Differences(DifferencesPage::default());
                    }
                    Destination::LiveRoom(question) => {
                        self.first_room = Some(ContestPlan::starting_with(question.clone()))
                    }
                    _ => {}
                }
            }
            News::BackupRestored => {
                // An open contest does not see what a merge has added, until it is opened again.
                if let Page::Desk(desk) = &self.page
                    && let Some(id) = desk.idle_contest()
                {
                    self.page = Page::Lists;
                    self.open(id, Purpose::Show(None));
                }
                self.read_archive();
            }
            _ => {}
        }
    }

    fn waits_for_work(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, monitors, records, .. }: &mut Shared) -> Option<Go> {
        self.finish_opening(look, monitors);
        self.archive.poll();
        if !self.archive.is_loading() && self.opening.is_none() {
            self.start_room(look, monitors);
        }
        if self.chrome() != Chrome::Nothing {
            for (set, pupils) in self.saving.show(ui, look) {
                self.give(set, pupils, look, monitors);
            }
        }
        let request = match &mut self.page {
            Page::Desk(desk) => desk.show(ui, look, &mut settings.stage, monitors, &self.archive),
            Page::Differences(page) => page.show(ui, look, &mut self.archive, &self.outside),
            Page::WarmUp => self.warm_up.show(ui, look, settings),
            Page::Setup(setup) => setup.show(ui, look, &mut self.archive, &self.outside.storage),
            Page::Lists => self.show_lists(
                ui,
                look,
                settings.practice.level,
                records.snapshot().map_or(&[], |snapshot| &snapshot.profiles),
            ),
        };
        let request = request?;
        ui.ctx().request_repaint();
        match request {
            Request::WarmUp => self.page = Page::WarmUp,
            Request::Project(plan, teams) => self.project(plan, teams, monitors),
            Request::Give(set, pupils) => {
                let export = exported(&set, QuestionFile::Worksheet(Pages::Both), SheetUse::Marks);
                let after = AfterSaving { action: (set, pupils), otherwise: Words::worksheet_not_given };
                self.saving.start_with(&self.outside, export, look.language, Some(after));
            }
            Request::HandOut(set, activity) => {
                let desk = self.hand_out(set, activity, Vec::new(), look, monitors);
                self.page = Page::Desk(desk.with_room(look.language).into());
            }
            Request::SetUp(plan, entrants) => self.page = Page::Setup(Setup::new(plan, entrants).into()),
            Request::Begin { title, plan, entrants } => {
                self.section = if self.section == Section::Classes { self.section } else { Section::Contests };
                self.page = Page::Desk(self.begin(Some(title), plan, entrants, monitors).into());
            }
            Request::Open(id, purpose) => self.open(id, purpose),
            Request::Differences => self.page = Page::Differences(DifferencesPage::default()),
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
            contests: ContestsPage::default(),
            classes: ClassesPage::default(),
            school: SchoolPage::default(),
            warm_up: WarmUp::default(),
            sets: SetsPage::default(),
            records: RecordsPage::default(),
            saving: Saving::default(),
            came_from: Tab::Teacher,

            first_room: None,
            opening: None,
            purpose: Purpose::Show(None),
            refusal: None,
        }
    }

    fn has_open_room(&self) -> bool {
        matches!(&self.page, Page::Desk(desk) if desk.idle_contest().is_none())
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

    /// The same command after a crash resumes its contest: at the same port, or before the question has been played.
    fn start_room(&mut self, look: Look, monitors: &Monitors) {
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
                let desk = self.begin(None, plan, Vec::new(), monitors);
                self.project_room(desk, look)
            }
        }
    }

    fn project_room(&mut self, desk: Desk, look: Look) {
        let mut desk = desk.with_room(look.language);
        desk.project();
        self.page = Page::Desk(desk.into());
        self.first_room = None;
        self.outside.context.request_repaint();
    }

    /// The stage and the devices show the title, so it must not have the set's code.
    fn hand_out(
        &mut self,
        set: QuestionSet,
        activity: Activity,
        pupils: Vec<Listed>,
        look: Look,
        monitors: &Monitors,
    ) -> Desk {
        let title = without_set_code(&set.name, look.words.without_breaks());
        self.begin(Some(title), ContestPlan::handed_out(set, activity), pupils, monitors)
    }

    fn give(&mut self, set: QuestionSet, pupils: Vec<Listed>, look: Look, monitors: &Monitors) {
        let desk = self.hand_out(set, Activity::Worksheet, pupils, look, monitors);
        // What the teacher has opened while the file was being saved stays open.
        if matches!(self.page, Page::Lists) {
            self.page = Page::Desk(desk.into());
        } else {
            drop(desk);
            self.read_archive();
        }
    }

    fn begin(&mut self, title: Option<String>, plan: ContestPlan, entrants: Vec<Listed>, monitors: &Monitors) -> Desk {
        let header = Header { id: ContestId(rand::random()), title, begun: self.outside.clock.date().datetime(), plan };
        let lock = self.outside.storage.begin_contest(header.id);
        self.desk(Room::begin(header, entrants), lock, monitors)
    }

    /// What the list shows may be out of date, so the contest is locked and then read from the disk.
    fn open(&mut self, id: ContestId, purpose: Purpose) {
        self.opening = Some(self.outside.storage.open_contest(id));
        self.purpose = purpose;
        self.refusal = None;
    }

    fn finish_opening(&mut self, look: Look, monitors: &Monitors) {
        let Some(opened) = Pending::take_finished(&mut self.opening) else { return };
        match (opened, self.purpose) {
            (Ok(Some((contest, lock))), Purpose::Show(entrant)) => {
                let mut desk = self.desk(Room::resume(contest), lock, monitors);
                if let Some(entrant) = entrant {
                    desk.show_marks_of(entrant);
                }
                self.page = Page::Desk(desk.into());
                return self.outside.context.request_repaint();
            }
            (Ok(Some((contest, lock))), Purpose::Launch) => {
                let desk = self.desk(Room::resume(contest), lock, monitors);
                return self.project_room(desk, look);
            }
            // Another window has that contest, so this one starts its own.
            (_, Purpose::Launch) => return self.archive.contents.contests.clear(),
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

    fn show_lists(&mut self, ui: &mut Ui, look: Look, level: Level, profiles: &[Profile]) -> Option<Request> {
        let words = look.words;
        self.refusal.take_if(|refusal| {
            let message = match refusal {
                Refusal::Removed => words.contest_gone(),
                Refusal::Problem(problem) if matches!(problem.kind, ProblemKind::OpenElsewhere(_)) => {
                    problem.message(words)
                }
                Refusal::Problem(problem) => words.not_opened(problem.cause(words)),
            };
            dismissible_notice(ui, look, Tone::Warning, &message)
        });
        self.archive.show_problems(ui, look);
        let shows_marks = matches!(self.section, Section::Contests | Section::Classes | Section::Records);
        if shows_marks && offer_differences(ui, look, self.archive.contents.differences.len()) {
            return Some(Request::Differences);
        }
        let mut page = ui.available_rect_before_wrap();
        let [sections, project] =
            columns(take_top(&mut page, KEY_HEIGHT), [Width::Shares(1.0), Width::Fixed(width::BUTTON)]);
        let names = [
            (Section::Contests, words.section_contests()),
            (Section::Classes, words.section_classes()),
            (Section::Lessons, words.section_lessons()),
            (Section::Sets, words.section_sets()),
            (Section::Records, words.section_records()),
            (Section::School, words.column_school()),
        ];
        choices(ui, look, sections, &mut self.section, &names);
        if Button::new(words.warm_up()).icon(Icon::Screen).style(Style::Soft).show_at(ui, look, project).clicked() {
            return Some(Request::WarmUp);
        }
        page.min.y += GAP / 2.0;
        let archive = &mut self.archive;
        let outside = &self.outside;
        within(ui, "section", page, |ui| match self.section {
            _ if archive.is_loading() || self.opening.is_some() => None,
            Section::Contests => self.contests.show(ui, look, page, archive, level),
            Section::Classes => self.classes.show(ui, look, archive, outside, level, profiles),
            Section::Lessons => lessons::show(ui, look, page, &mut self.unit),
            Section::Sets => self.sets.show(ui, look, page, archive, outside, self.rng.random()),
            Section::Records => self.records.show(ui, look, page, archive),
            Section::School => self.school.show(ui, look, archive, outside),
        })
    }
}

/// A button that offers the two ways to hand a set out to devices.
fn hand_out_menu(ui: &Ui, look: Look, rect: Rect, is_enabled: bool) -> Option<Activity> {
    let button = Button::new(look.words.hand_out()).icon(Icon::Phone).enabled(is_enabled).show_at(ui, look, rect);
    menu(
        &button,
        look,
        [(Activity::OwnPace, look.words.hand_out_own_pace()), (Activity::Race, look.words.hand_out_race())],
    )
}

fn printed(set: &QuestionSet, file: QuestionFile) -> Export {
    exported(set, file, SheetUse::Practice)
}

fn exported(set: &QuestionSet, file: QuestionFile, used_for: SheetUse) -> Export {
    Export::Questions { title: set.name.clone(), code: set.code, questions: set.questions.clone(), file, used_for }
}
