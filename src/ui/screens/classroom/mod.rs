//! The teacher's side: a rail of four places, the pages that lie over them, and the desk of an open contest.

mod archive_cache;
mod classes;
mod desk;
mod differences;
mod documents;
mod give;
mod import;
mod library;
mod live;
mod meet;
mod opening;
mod pin;
mod pupil;
mod request;
mod round_form;
mod setup;
mod stage;
mod today;
mod work_list;

use egui::{Rect, Ui};
use rand::RngExt;
use rand::rngs::StdRng;

use crate::classroom::{ContestId, ContestPlan, PupilId, SchoolChange};
use crate::ui::lock::TeacherLock;
use crate::ui::saving::Saving;
use crate::ui::screen::{Chrome, Destination, Go, News, Screen, Shared, Tab};
use crate::ui::storage::Opened;
use crate::ui::theme::{GAP, height, width};
use crate::ui::widgets::{Icon, Width, columns, rail_place, take_bottom, take_top, within};
use crate::ui::{Look, Outside};
use crate::work::Pending;
use archive_cache::ArchiveCache;
use classes::ClassesPage;
use desk::Desk;
use differences::DifferencesPage;
pub use differences::offer as offer_differences;
use documents::DocumentsPage;
use give::GivePage;
use library::LibraryPage;
use meet::MeetPage;
use opening::{NotOpened, Purpose};
use pin::PinPage;
use pupil::PupilPage;
use request::{Assignment, PageRequest, Workspace};
use round_form::RoundForm;
use setup::Setup;
use work_list::WorkList;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Today,
    Classes,
    Library,
    Contests,
}

enum Page {
    Rounds(RoundForm),
    Give(GivePage),
    Pupil(Box<PupilPage>),
    Setup(Box<Setup>),
    Meet(Box<MeetPage>),
    Documents(Box<DocumentsPage>),
    Pin(PinPage),
    Differences(DifferencesPage),
}

pub struct Classroom {
    outside: Outside,
    rng: StdRng,
    archive: ArchiveCache,
    place: Place,
    /// They lie over the place, the uppermost last.
    pages: Vec<Page>,
    /// It lies over them all.
    desk: Option<Box<Desk>>,
    recent: WorkList,
    classes: ClassesPage,
    library: LibraryPage,
    contests: WorkList,
    /// A worksheet is given to its pupils only once its file is saved.
    saving: Saving<Assignment>,
    /// Rounds that were projected from a game's page lead back there.
    came_from: Tab,
    /// From the command line. It waits for the archive, which may hold its contest.
    first_room: Option<ContestPlan>,
    opening: Option<Pending<Opened>>,
    purpose: Purpose,
    refusal: Option<NotOpened>,
}

impl Screen for Classroom {
    fn chrome(&self) -> Chrome {
        match &self.desk {
            Some(desk) if desk.fills_window() => Chrome::Nothing,
            Some(_) => Chrome::OwnHeader,
            None => Chrome::Tabs,
        }
    }

    fn is_a_workspace(&self) -> bool {
        self.chrome() != Chrome::Nothing
    }

    fn header(&mut self, ui: &mut Ui, look: Look, _: &mut Shared) -> Option<Go> {
        self.desk.as_mut()?.header(ui, look).then(|| self.close())?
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
                    Destination::Differences if self.desk.as_ref().is_none_or(|desk| desk.idle_contest().is_some()) => {
                        self.desk = None;
                        self.pages.push(Page::Differences(DifferencesPage::default()));
                    }
                    Destination::LiveRoom(question) => {
                        self.first_room = Some(ContestPlan::starting_with(question.clone()))
                    }
                    _ => {}
                }
            }
            News::BackupRestored => {
                // An open contest does not see what a merge has added, until it is opened again.
                if let Some(id) = self.put_desk_away() {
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

    fn show(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        self.finish_opening(look, &shared.monitors);
        self.archive.poll();
        if !self.archive.is_loading() && self.opening.is_none() {
            self.start_room(look, &shared.monitors);
        }
        if self.chrome() != Chrome::Nothing {
            for assignment in self.saving.show(ui, look) {
                self.hand_out(assignment, look, &shared.monitors);
            }
        }
        let request = if let Some(desk) = &mut self.desk {
            desk.show(ui, look, &mut shared.settings.stage, &shared.monitors, &self.archive)
        } else if shared.lock.is_shut() {
            // Only a room from the command line opens without the PIN, and nothing under it does.
            return (self.first_room.is_none()).then_some(Go::tab(Tab::Teacher));
        } else {
            let [rail, page] =
                columns(ui.available_rect_before_wrap(), [Width::Fixed(width::WORD), Width::Shares(1.0)]);
            if within(ui, "rail", rail, |ui| self.rail(ui, look, rail, &shared.lock)) {
                return Some(Go::tab(Tab::Learn));
            }
            within(ui, "page", page.with_min_x(page.left() + GAP / 2.0), |ui| self.show_page(ui, look, shared))
        }?;
        ui.ctx().request_repaint();
        self.obey(request, look, shared)
    }
}

impl Classroom {
    pub fn new(outside: Outside, rng: StdRng) -> Self {
        Self {
            outside,
            rng,
            archive: ArchiveCache::default(),
            place: Place::Today,
            pages: Vec::new(),
            desk: None,
            recent: WorkList::default(),
            classes: ClassesPage::default(),
            library: LibraryPage::default(),
            contests: WorkList::default(),
            saving: Saving::default(),
            came_from: Tab::Teacher,
            first_room: None,
            opening: None,
            purpose: Purpose::Show(None),
            refusal: None,
        }
    }

    /// Afresh, so that what another window did counts too.
    fn read_archive(&mut self) {
        self.archive.load(&self.outside.storage);
    }

    /// Closes the open contest and returns it, unless a class would notice.
    fn put_desk_away(&mut self) -> Option<ContestId> {
        self.desk.as_ref()?.idle_contest().inspect(|_| self.desk = None)
    }

    fn go_to(&mut self, place: Place) {
        self.place = place;
        self.pages.clear();
        self.outside.context.request_repaint();
    }

    fn close(&mut self) -> Option<Go> {
        if self.desk.take().is_some() {
            return Some(Go::tab(self.came_from));
        }
        match self.pages.pop()? {
            Page::Pupil(page) => self.open(page.opened_from?, Purpose::Show(None)),
            Page::Differences(_) => self.read_archive(),
            _ => {}
        }
        None
    }

    /// Returns whether the teacher locks their side.
    fn rail(&mut self, ui: &mut Ui, look: Look, mut rect: Rect, lock: &TeacherLock) -> bool {
        let words = look.words;
        // Notices above may leave less than the six places ask for.
        let most = (rect.height() - 5.0 * GAP) / 6.0;
        let [upper, lower] = [height::QUESTION, height::LARGE_KEY].map(|height| height.min(most));
        for (place, icon, name) in [
            (Place::Today, Icon::Sun, words.place_today()),
            (Place::Classes, Icon::People, words.section_classes()),
            (Place::Library, Icon::Book, words.place_library()),
            (Place::Contests, Icon::Podium, words.section_contests()),
        ] {
            if rail_place(ui, look, take_top(&mut rect, upper), icon, &name, place == self.place) {
                self.classes.open_the_gradebook();
                self.go_to(place);
            }
        }
        let is_open = matches!(self.pages.last(), Some(Page::Pin(_)));
        if rail_place(ui, look, take_bottom(&mut rect, lower), Icon::Gear, &words.pin(), is_open) && !is_open {
            self.pages.push(Page::Pin(PinPage::default()));
        }
        lock.has_pin() && rail_place(ui, look, take_bottom(&mut rect, lower), Icon::Lock, &words.pin_lock(), false)
    }

    fn show_page(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<PageRequest> {
        self.show_refusal(ui, look);
        self.archive.show_problems(ui, look);
        let Shared { settings, records, lock, .. } = shared;
        let shows_marks = match self.pages.last() {
            None => self.place != Place::Library,
            Some(page) => matches!(page, Page::Meet(_)),
        };
        if shows_marks && offer_differences(ui, look, self.archive.contents.differences.len()) {
            return Some(PageRequest::Differences);
        }
        let has_classes = !self.archive.contents.school.pupils.is_empty();
        if self.pages.is_empty()
            && self.place == Place::Classes
            && has_classes
            && !lock.has_pin()
            && pin::offer(ui, look, settings)
        {
            return Some(PageRequest::Pin);
        }
        let profiles = records.snapshot().map_or(&[][..], |snapshot| &snapshot.profiles);
        let work = Workspace { archive: &mut self.archive, outside: &self.outside, settings, profiles };
        match self.pages.last_mut() {
            Some(Page::Differences(page)) => page.show(ui, look, work.archive, work.outside),
            Some(Page::Documents(page)) => page.show(ui, look, work),
            Some(Page::Pin(page)) => page.show(ui, look, work.outside, lock),
            Some(Page::Setup(setup)) => setup.show(ui, look, work.archive, work.outside),
            Some(Page::Rounds(form)) => form.show(ui, look, work),
            _ if work.archive.is_loading() || self.opening.is_some() => None,
            Some(Page::Give(page)) => page.show(ui, look, &work.archive.contents),
            Some(Page::Pupil(page)) => page.show(ui, look, work),
            Some(Page::Meet(page)) => page.show(ui, look, work),
            None => match self.place {
                Place::Today => today::show(ui, look, &mut self.recent, work),
                Place::Classes => self.classes.show(ui, look, work),
                Place::Library => self.library.show(ui, look, work, self.rng.random()),
                Place::Contests => self.contests.show_contests(ui, look, work),
            },
        }
    }

    fn obey(&mut self, request: PageRequest, look: Look, Shared { settings, monitors, .. }: &mut Shared) -> Option<Go> {
        let contents = &self.archive.contents;
        match request {
            PageRequest::WarmUp => self.pages.push(Page::Rounds(RoundForm::WarmUp)),
            PageRequest::Quiz(roster) => self.pages.push(Page::Rounds(RoundForm::for_a_quiz(roster, settings))),
            PageRequest::Library => self.go_to(Place::Library),
            PageRequest::Project(plan, teams) => self.project(plan, teams, monitors),
            PageRequest::Prepare(material, to) => {
                self.pages.push(Page::Give(GivePage::new(material, to, contents, settings)))
            }
            PageRequest::Give(assignment) => self.give(*assignment, look, monitors),
            PageRequest::SetUp(plan, takers) => self.pages.push(Page::Setup(Setup::new(plan, takers).into())),
            PageRequest::Begin { title, plan, takers } => {
                self.desk = Some(self.begin(Some(title), plan, takers, monitors))
            }
            PageRequest::Open(id, entrant) => self.open(id, Purpose::Show(entrant)),
            PageRequest::Meet(id) => {
                self.go_to(Place::Contests);
                self.pages.push(Page::Meet(MeetPage::new(id).into()));
            }
            PageRequest::Documents(meet) => self.pages.push(Page::Documents(DocumentsPage::new(meet).into())),
            PageRequest::Pupil(id) => self.show_pupil(id),
            PageRequest::EditPupil(id) => {
                self.classes.edit(id, &contents.school);
                self.go_to(Place::Classes);
            }
            PageRequest::Differences => self.pages.push(Page::Differences(DifferencesPage::default())),
            PageRequest::Pin => self.pages.push(Page::Pin(PinPage::default())),
            PageRequest::Restore => return Some(Go::Restore),
            PageRequest::Export(export) => self.saving.start(&self.outside, *export, look.language),
            PageRequest::Site(site) => {
                _ = self.archive.change_school(&self.outside.storage, vec![SchoolChange::Site(site)])
            }
            PageRequest::Close => return self.close(),
        }
        None
    }

    fn show_pupil(&mut self, id: PupilId) {
        let opened_from = self.put_desk_away();
        if opened_from.is_some() {
            self.read_archive();
        }
        self.pages.push(Page::Pupil(PupilPage::new(id, opened_from).into()));
    }
}

/// The room of a form, which gains nothing from a large window.
fn form_area(ui: &Ui) -> Rect {
    let page = ui.available_rect_before_wrap();
    Rect::from_min_size(page.min, page.size().min(egui::vec2(1_100.0, 600.0)))
}
