//! The school's classes and groups: their gradebook, what they are weak at, and their pupils.

mod book;
mod erasing;
mod gradebook;
mod group_form;
mod new_year;
mod pupil_form;
mod pupils;
mod topics;

use std::collections::BTreeSet;

use egui::{Align, Rect, Ui, ViewportCommand};

use super::archive_cache::ArchiveCache;
use super::give::Recipient;
use super::import::Importer;
use super::request::{PageRequest, Workspace};
use crate::changes::fingerprint;
use crate::classroom::{
    BookKey, Contest, ContestChange, ContestPlan, GroupId, MAX_PUPILS, Marks, Period, Pupil, PupilId, Roster, School,
    SchoolChange, SchoolEvent, tidy_name,
};
use crate::exchange::import::Subject;
use crate::exchange::{Export, Format};
use crate::ui::saving::table_formats;
use crate::ui::theme::{GAP, KEY_HEIGHT, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, columns, dismissible_notice, is_entered, menu, message_card, name_field, strip, tabs,
    take_bottom, take_top, thinking,
};
use crate::ui::{Look, Outside};
pub use book::{Book, period_menu};
use erasing::Erasing;
use gradebook::{BookAction, GradebookView};
use group_form::GroupForm;
use new_year::{NewYearAction, NewYearPage};
use pupil_form::{FormAction, PupilForm};
use topics::TopicsView;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum View {
    #[default]
    Gradebook,
    Topics,
    Pupils,
}

#[derive(Clone, Copy)]
enum Chore {
    Contest,
    Group(GroupId),
    Import,
    Paste,
    GoUpAYear,
    GoBackAYear,
}

#[derive(Default)]
pub struct ClassesPage {
    view: View,
    period: Option<Period>,
    book: Book,
    /// The gradebook is saved so, as soon as it has its topics.
    export: Option<Format>,
    importer: Importer,
    form: Option<PupilForm>,
    group: Option<GroupForm>,
    new_year: Option<NewYearPage>,
    new_name: String,
    gradebook: GradebookView,
    topics: TopicsView,
    erasing: Option<Erasing>,
    is_too_full: bool,
}

/// Such a pupil's marks would drop out of the gradebook.
fn removes_an_entrant(changes: &[SchoolChange], contests: &[Contest]) -> bool {
    let removed = |change: &SchoolChange| if let SchoolChange::Removed(id) = change { Some(*id) } else { None };
    let removed: BTreeSet<_> = changes.iter().filter_map(removed).collect();
    contests
        .iter()
        .flat_map(|contest| contest.entrants().values())
        .any(|entrant| entrant.pupil.is_some_and(|id| removed.contains(&id)))
}

impl ClassesPage {
    pub fn open_the_gradebook(&mut self) {
        self.view = View::Gradebook;
    }

    pub fn edit(&mut self, id: PupilId, school: &School) {
        self.form = school.pupils.get(&id).map(|pupil| PupilForm::new(id, pupil.clone()));
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, mut work: Workspace) -> Option<PageRequest> {
        if self.show_form(ui, look, &mut work) {
            return None;
        }
        let mut page = ui.available_rect_before_wrap();
        let rosters = work.archive.contents.school.rosters();
        let chosen = rosters.iter().find(|roster| fingerprint(roster) == work.settings.teacher.roster);
        let Some(roster) = chosen.or(rosters.first()) else {
            self.show_empty(ui, look, page, &mut work);
            return None;
        };
        let contents = &work.archive.contents;
        self.book.gather((roster.clone(), work.archive.version), || {
            Some(Marks::of(&contents.school, roster, &contents.contests))
        });
        let (period, request) = self.top_row(ui, look, take_top(&mut page, KEY_HEIGHT), &rosters, roster, &mut work);
        if self.view == View::Pupils {
            self.bottom_row(ui, look, take_bottom(&mut page, KEY_HEIGHT), Some(roster), &mut work);
        }
        let Workspace { archive, outside, .. } = work;
        let school = &archive.contents.school;
        let full_marks = school.full_marks(roster, period);
        let book = self.book.get(outside, period, full_marks, self.view == View::Topics || self.export.is_some());
        if let Some(book) = &book
            && let Some(format) = self.export.take_if(|_| self.book.is_settled())
        {
            let plain = look.words.without_breaks();
            let class = format!("{} {}", plain.roster(roster, school), plain.term_or_year(period));
            return Some(PageRequest::Export(Export::Gradebook { class, book: (**book).clone(), format }.into()));
        }
        let by_view = match (self.view, book) {
            (View::Pupils, _) => pupils::show(ui, look, page, school, roster),
            (_, None) => {
                thinking(ui, look, page);
                None
            }
            (View::Topics, Some(book)) => self.topics.show(ui, look, page, &book, roster),
            (View::Gradebook, Some(book)) => {
                match self.gradebook.show(ui, look, page, &book, full_marks) {
                    Some(BookAction::Ask(request)) => return Some(*request),
                    Some(BookAction::Weigh(id, weight)) => {
                        archive.amend(&outside.storage, vec![id], vec![ContestChange::Weighted(weight)])
                    }
                    Some(BookAction::FullMarks(marks)) => {
                        archive.change_school(
                            &outside.storage,
                            vec![SchoolChange::FullMarks(BookKey::of(roster, period), marks)],
                        );
                    }
                    None => {}
                }
                None
            }
        };
        request.or(by_view)
    }

    /// Returns whether a form has the page.
    fn show_form(
        &mut self,
        ui: &mut Ui,
        look: Look,
        Workspace { archive, outside, settings, profiles }: &mut Workspace,
    ) -> bool {
        self.is_too_full =
            self.is_too_full && !dismissible_notice(ui, look, Tone::Warning, &look.words.classes_full(MAX_PUPILS));
        let school = &archive.contents.school;
        if let Some(erasing) = &mut self.erasing {
            if erasing.show(ui, look, ui.available_rect_before_wrap(), archive, outside) {
                self.erasing = None;
                ui.ctx().request_repaint();
            }
        } else if let Some(new_year) = &mut self.new_year {
            if let Some(action) = new_year.show(ui, look, school) {
                self.new_year = None;
                self.change(
                    archive,
                    outside,
                    if let NewYearAction::Change(changes) = action { changes } else { Vec::new() },
                );
            }
        } else if let Some(group) = &mut self.group {
            if let Some(changes) = group.show(ui, look, school) {
                if !changes.is_empty() {
                    settings.teacher.roster = fingerprint(&Roster::Group(group.id));
                }
                self.group = None;
                self.change(archive, outside, changes);
            }
        } else if let Some(form) = &mut self.form {
            if let Some(action) = form.show(ui, look, super::form_area(ui), school, profiles) {
                self.obey(action, archive, outside);
            }
        } else if self.importer.listen(ui, look, Subject::Entrants) {
            if let Some(changes) = self.importer.show_for_school(ui, look, ui.available_rect_before_wrap(), archive) {
                self.change(archive, outside, changes);
            }
        } else {
            return false;
        }
        true
    }

    fn show_empty(&mut self, ui: &mut Ui, look: Look, mut page: Rect, work: &mut Workspace) {
        self.bottom_row(ui, look, take_bottom(&mut page, KEY_HEIGHT), None, work);
        let import = Button::new(look.words.import_file()).style(Style::Primary);
        let message = [look.words.classes_empty(), look.words.classes_empty_detail()];
        if message_card(ui, look, page, message, 2.0 * KEY_HEIGHT, |ui| import.show(ui, look).clicked()) {
            self.importer.choose_file(look, work.outside);
        }
    }

    fn change(&mut self, archive: &mut ArchiveCache, outside: &Outside, changes: Vec<SchoolChange>) {
        let pupils = &archive.contents.school.pupils;
        let added = changes
            .iter()
            .filter(|change| matches!(change, SchoolChange::Kept(id, _) if !pupils.contains_key(id)))
            .count();
        self.is_too_full =
            added > 0 && pupils.values().filter(|pupil| pupil.class.is_some()).count() + added > MAX_PUPILS;
        if !self.is_too_full && !changes.is_empty() {
            let reverse = archive.change_school(&outside.storage, changes);
            archive.undo.push(reverse);
            // The change shows there, and can be undone.
            self.view = View::Pupils;
        }
        outside.context.request_repaint();
    }

    fn obey(&mut self, action: FormAction, archive: &mut ArchiveCache, outside: &Outside) {
        self.form = None;
        match action {
            FormAction::Keep(id, pupil) => self.change(archive, outside, vec![SchoolChange::Kept(id, pupil)]),
            FormAction::Erase(id) => self.erasing = Some(Erasing::of(id, outside)),
            FormAction::Join(pair) => archive.load_after(&outside.storage, move |files| files.school.join(&[pair])),
            FormAction::Part(id) => archive.load_after(&outside.storage, move |files| files.school.part(id)),
            FormAction::Cancel => outside.context.request_repaint(),
        }
    }

    /// Returns the period in force too.
    fn top_row(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        rosters: &[Roster],
        roster: &Roster,
        work: &mut Workspace,
    ) -> (Period, Option<PageRequest>) {
        let words = look.words;
        let school = &work.archive.contents.school;
        let (key, word) = (Fixed(KEY_HEIGHT), Fixed(width::WORD));
        let wide = Fixed((rect.width() / 8.0).clamp(width::LABEL, width::WIDE_BUTTON));
        let [classes, periods, views, quiz, give, export, more] =
            columns(rect, [wide, Fixed(width::LABEL + GAP), Shares(1.0), word, word, key, key]);
        let classes =
            Button::new(words.roster(roster, school)).keyed("class").icon(Icon::Down).show_at(ui, look, classes);
        if let Some(other) = menu(&classes, look, rosters.iter().map(|own| (own, words.roster(own, school)))) {
            work.settings.teacher.roster = fingerprint(other);
            (self.topics, self.gradebook, self.new_name) = Default::default();
        }
        let period = period_menu(ui, look, periods, &mut self.period, &self.book);
        let names = [
            (View::Gradebook, words.class_gradebook()),
            (View::Topics, words.class_topics()),
            (View::Pupils, words.class_pupils()),
        ];
        tabs(ui, look, views, &mut self.view, &names);
        let has_pupils = *roster != Roster::Leavers && !school.pupils_on(roster).is_empty();
        let is_pressed =
            |name, style, place| Button::new(name).style(style).enabled(has_pupils).show_at(ui, look, place).clicked();
        let quiz = is_pressed(words.quiz(), Style::Primary, quiz).then(|| PageRequest::Quiz(roster.clone()));
        let give = is_pressed(words.give(), Style::Soft, give)
            .then(|| PageRequest::Prepare(None, Some(Recipient::Roster(roster.clone()))));
        let export = Button::icon_only(Icon::Save, words.export()).show_at(ui, look, export);
        self.export = menu(&export, look, table_formats(words)).or(self.export);
        (period, quiz.or(give).or(self.chores(ui, look, more, roster, work)))
    }

    fn chores(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        roster: &Roster,
        work: &Workspace,
    ) -> Option<PageRequest> {
        let words = look.words;
        let school = &work.archive.contents.school;
        let mut chores = vec![(Chore::Contest, words.contest_new())];
        chores.extend(roster.group().map(|id| (Chore::Group(id), words.group_edit())));
        chores.extend([
            (Chore::Group(GroupId(rand::random())), words.group_new()),
            (Chore::Import, words.import_file()),
            (Chore::Paste, words.import_paste()),
        ]);
        chores.extend(
            school
                .pupils
                .values()
                .any(|pupil| pupil.class.is_some())
                .then(|| (Chore::GoUpAYear, words.classes_year_up())),
        );
        chores.extend(school.has_gone_up().then(|| (Chore::GoBackAYear, words.classes_year_back())));
        match menu(&Button::icon_only(Icon::More, words.classes_more()).show_at(ui, look, rect), look, chores)? {
            Chore::Contest => {
                let event = SchoolEvent::named(&words.roster(roster, school));
                let plan = ContestPlan::standard(event.map_or(work.settings.practice.level, SchoolEvent::level));
                return Some(PageRequest::SetUp(
                    ContestPlan { event, ..plan },
                    Recipient::Roster(roster.clone()).takers(school),
                ));
            }
            Chore::Group(id) => self.group = Some(GroupForm::new(id, school)),
            Chore::Import => self.importer.choose_file(look, work.outside),
            Chore::Paste => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Chore::GoUpAYear => self.new_year = Some(NewYearPage::Up(Vec::new())),
            Chore::GoBackAYear => self.new_year = Some(NewYearPage::Back),
        }
        None
    }

    /// What changes the list of pupils.
    fn bottom_row(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        roster: Option<&Roster>,
        Workspace { archive, outside, settings, .. }: &mut Workspace,
    ) {
        let words = look.words;
        let class = if let Some(Roster::Class(class)) = roster { Some(class) } else { None };
        let [buttons, name, rename] = columns(rect, [Shares(1.0), Fixed(width::PANEL), Fixed(width::SMALL_BUTTON)]);
        strip(ui, buttons, Align::Min, |ui| {
            let school = &archive.contents.school;
            if let Some(id) = roster.and_then(Roster::group) {
                self.group =
                    Button::new(words.group_edit()).show(ui, look).clicked().then(|| GroupForm::new(id, school));
            } else if Button::new(words.class_add_pupil()).icon(Icon::Plus).show(ui, look).clicked() {
                let last = class
                    .and_then(|class| school.members(Some(class)).iter().filter_map(|(_, pupil)| pupil.number).max());
                let pupil =
                    Pupil { class: class.cloned(), number: last.unwrap_or(0).checked_add(1), ..Pupil::default() };
                self.form = Some(PupilForm::new(PupilId(rand::random()), pupil));
            }
            if roster.is_some() && Button::new(words.import_file()).show(ui, look).clicked() {
                self.importer.choose_file(look, outside);
            }
            let can_undo =
                archive.undo.last().is_some_and(|changes| !removes_an_entrant(changes, &archive.contents.contests));
            let undo = Button::new(words.classes_undo()).icon(Icon::Undo).enabled(can_undo).show(ui, look);
            if let Some(changes) = archive.undo.pop_if(|_| undo.clicked()) {
                archive.change_school(&outside.storage, changes);
                ui.ctx().request_repaint();
            }
        });
        let Some(class) = class else { return };
        let field = name_field(ui, look, name, &mut self.new_name, &words.class_new_name());
        let name = tidy_name(&self.new_name);
        let is_clicked =
            Button::new(words.class_rename()).enabled(!name.is_empty()).show_at(ui, look, rename).clicked();
        if !name.is_empty() && (is_clicked || is_entered(&field)) {
            self.new_name.clear();
            let changes = archive.contents.school.renaming(class, &name);
            settings.teacher.roster = fingerprint(&Roster::Class(name));
            self.change(archive, outside, changes);
        }
    }
}
