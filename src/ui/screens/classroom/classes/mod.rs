//! The school's classes: their pupils, their gradebook, and what they are weak at.

mod erasing;
mod gradebook;
mod new_year;
mod pupil_form;
mod topics;

use std::collections::BTreeSet;

use egui::{Align, Rect, Ui, ViewportCommand, vec2};

use super::archive_cache::ArchiveCache;
use super::import::Importer;
use super::{Outside, Request};
use crate::classroom::{
    Contest, ContestPlan, MAX_PUPILS, Pupil, PupilId, QuestionSet, SchoolChange, SchoolEvent, tidy_name,
};
use crate::exchange::import::Subject;
use crate::fonts::can_draw;
use crate::games::Level;
use crate::store::Profile;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, choices, columns, dismissible_notice, figure, is_entered, list, menu,
    message_card, name_field, paragraph, pressable, strip, take_bottom, take_top, two_lines,
};
use erasing::Erasing;
use gradebook::GradebookView;
use new_year::{NewYearAction, NewYearPage};
use pupil_form::{FormAction, PupilForm};
use topics::TopicsView;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum View {
    #[default]
    Pupils,
    Gradebook,
    Topics,
}

#[derive(Clone, Copy)]
enum Chore {
    Paste,
    GoUpAYear,
    GoBackAYear,
}

#[derive(Default)]
pub struct ClassesPage {
    /// Its place in the list.
    chosen: usize,
    view: View,
    importer: Importer,
    form: Option<PupilForm>,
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
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        archive: &mut ArchiveCache,
        outside: &Outside,
        level: Level,
        profiles: &[Profile],
    ) -> Option<Request> {
        let words = look.words;
        if let Some(erasing) = &mut self.erasing {
            if erasing.show(ui, look, ui.available_rect_before_wrap(), archive, outside) {
                self.erasing = None;
                ui.ctx().request_repaint();
            }
            return None;
        }
        self.is_too_full =
            self.is_too_full && !dismissible_notice(ui, look, Tone::Warning, &words.classes_full(MAX_PUPILS));
        if let Some(new_year) = &mut self.new_year {
            let action = new_year.show(ui, look, &archive.contents.school)?;
            self.new_year = None;
            match action {
                NewYearAction::Change(changes) => self.change(archive, outside, changes),
                NewYearAction::Cancel => ui.ctx().request_repaint(),
            }
            return None;
        }
        let is_importing = self.form.is_none() && self.importer.listen(ui, look, Subject::Entrants);
        let page = ui.available_rect_before_wrap();
        if is_importing {
            let changes = self.importer.show_for_school(ui, look, page, archive)?;
            self.change(archive, outside, changes);
            return None;
        }
        if let Some(form) = &mut self.form {
            let action = form.show(ui, look, page, &archive.contents.school, profiles)?;
            self.obey(action, archive, outside);
            return None;
        }
        let classes = archive.contents.school.classes();
        self.chosen = self.chosen.min(classes.len().saturating_sub(1));
        let [left, mut right] = columns(page, [Fixed(width::WIDE_BUTTON), Shares(1.0)]);
        self.side(ui, look, left, &classes, archive, outside);
        let Some((class, _)) = classes.get(self.chosen) else {
            let add = |ui: &mut Ui| Button::new(words.class_add_pupil()).icon(Icon::Plus).show(ui, look).clicked();
            if message_card(
                ui,
                look,
                right,
                [words.classes_empty(), words.classes_empty_detail()],
                2.0 * KEY_HEIGHT,
                add,
            ) {
                self.form = Some(PupilForm::new(PupilId(rand::random()), Pupil::default()));
            }
            return None;
        };
        let Some(class) = class else {
            self.pupils(ui, look, right, archive, None);
            return None;
        };
        let request = self.top_row(ui, look, take_top(&mut right, KEY_HEIGHT), archive, class, level);
        if self.view == View::Pupils {
            self.bottom_row(ui, look, take_bottom(&mut right, KEY_HEIGHT), archive, outside, class);
            self.pupils(ui, look, right, archive, Some(class));
            return request;
        }
        self.gradebook.follow(archive, outside, class);
        let by_view = match self.gradebook.book(ui, look, right) {
            Some(book) if self.view == View::Topics => self.topics.show(ui, look, right, &book),
            Some(book) => self.gradebook.show(ui, look, right, &book, class),
            None => None,
        };
        request.or(by_view)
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

    /// The classes, and what concerns all of them.
    fn side(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut rect: Rect,
        classes: &[(Option<String>, usize)],
        archive: &mut ArchiveCache,
        outside: &Outside,
    ) {
        let words = look.words;
        let [undo, more] = columns(take_bottom(&mut rect, KEY_HEIGHT), [Shares(1.0), Fixed(KEY_HEIGHT)]);
        let can_undo = self.view == View::Pupils
            && archive.undo.last().is_some_and(|changes| !removes_an_entrant(changes, &archive.contents.contests));
        let undo = Button::new(words.classes_undo()).icon(Icon::Undo).enabled(can_undo).show_at(ui, look, undo);
        if let Some(changes) = archive.undo.pop_if(|_| undo.clicked()) {
            archive.change_school(&outside.storage, changes);
            ui.ctx().request_repaint();
        }
        let more = Button::icon_only(Icon::More, words.classes_more()).show_at(ui, look, more);
        let mut chores = vec![(Chore::Paste, words.import_paste())];
        if classes.iter().any(|(class, _)| class.is_some()) {
            chores.push((Chore::GoUpAYear, words.classes_year_up()));
        }
        if archive.contents.school.has_gone_up() {
            chores.push((Chore::GoBackAYear, words.classes_year_back()));
        }
        match menu(&more, look, chores) {
            Some(Chore::Paste) => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Some(Chore::GoUpAYear) => self.new_year = Some(NewYearPage::Up(Vec::new())),
            Some(Chore::GoBackAYear) => self.new_year = Some(NewYearPage::Back),
            None => {}
        }
        let style = if classes.is_empty() { Style::Primary } else { Style::Soft };
        if Button::new(words.import_file()).style(style).show_at(ui, look, take_top(&mut rect, KEY_HEIGHT)).clicked() {
            self.importer.choose_file(look, outside);
        }
        list(ui, look, "classes", rect, classes.len(), None, |ui, index, row| {
            let name = classes[index].0.clone().unwrap_or_else(|| words.classes_left());
            let style = if index == self.chosen { Style::Selected } else { Style::Quiet };
            if pressable(ui, look, row, ui.scope_id().with("class"), &name, style).0.clicked() {
                self.chosen = index;
                self.topics = TopicsView::default();
                self.new_name = String::new();
            }
            two_lines(ui, look, row.shrink2(ROW_PADDING), &name, &words.count_pupils(classes[index].1));
        });
    }

    fn top_row(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        archive: &ArchiveCache,
        class: &str,
        level: Level,
    ) -> Option<Request> {
        let words = look.words;
        let contents = &archive.contents;
        let [views, give, contest] = columns(rect, [Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::BUTTON)]);
        let names = [
            (View::Pupils, words.class_pupils()),
            (View::Gradebook, words.class_gradebook()),
            (View::Topics, words.class_topics()),
        ];
        choices(ui, look, views, &mut self.view, &names);
        let give = Button::new(words.class_give()).icon(Icon::Down).style(Style::Soft).show_at(ui, look, give);
        let sets = contents.library.sets.iter().filter(|set| !set.questions.is_empty());
        let fresh = Level::ALL.map(|level| (Err(level), words.class_fresh_set(words.game_and_band(level.game()))));
        if let Some(chosen) = menu(&give, look, sets.map(|set| (Ok(set), set.name.clone())).chain(fresh)) {
            let name = |level: Level| format!("{class} · {}", words.without_breaks().game(level.game()));
            let set =
                chosen.cloned().unwrap_or_else(|level| QuestionSet::of_level(name(level), level, &mut rand::rng()));
            return Some(Request::Give(set, contents.school.class_list(class)));
        }
        let contest = Button::new(words.contest_new()).style(Style::Soft).show_at(ui, look, contest);
        let event = SchoolEvent::of_class(class);
        let plan = || ContestPlan { event, ..ContestPlan::standard(event.map_or(level, SchoolEvent::level)) };
        contest.clicked().then(|| Request::SetUp(plan(), contents.school.class_list(class)))
    }

    fn bottom_row(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        archive: &mut ArchiveCache,
        outside: &Outside,
        class: &str,
    ) {
        let words = look.words;
        let [add, _, name, rename] =
            columns(rect, [Fixed(width::WIDE_BUTTON), Shares(1.0), Fixed(width::PANEL), Fixed(width::LABEL)]);
        if Button::new(words.class_add_pupil()).icon(Icon::Plus).show_at(ui, look, add).clicked() {
            let last = archive.contents.school.members(Some(class)).iter().filter_map(|(_, pupil)| pupil.number).max();
            let pupil =
                Pupil { class: Some(class.to_owned()), number: last.unwrap_or(0).checked_add(1), ..Pupil::default() };
            self.form = Some(PupilForm::new(PupilId(rand::random()), pupil));
        }
        let field = name_field(ui, look, name, &mut self.new_name, &words.class_new_name());
        let name = tidy_name(&self.new_name);
        let is_clicked =
            Button::new(words.class_rename()).enabled(!name.is_empty()).show_at(ui, look, rename).clicked();
        if !name.is_empty() && (is_clicked || is_entered(&field)) {
            self.new_name.clear();
            self.change(
                archive,
                outside,
                archive.contents.school.moving(|own| Some(if own == class { name.clone() } else { own.to_owned() })),
            );
        }
    }

    fn pupils(&mut self, ui: &mut Ui, look: Look, rect: Rect, archive: &ArchiveCache, class: Option<&str>) {
        let words = look.words;
        let colours = look.colours;
        let members = archive.contents.school.members(class);
        list(ui, look, class.unwrap_or_default(), rect, members.len(), None, |ui, index, row| {
            let (id, pupil) = members[index];
            let [number, _, name, code, note, edit] = columns(
                row,
                [
                    Fixed(width::ROW_NUMBER),
                    Fixed(0.0),
                    Shares(1.3),
                    Fixed(width::SMALL_BUTTON),
                    Shares(1.0),
                    Fixed(KEY_HEIGHT),
                ],
            );
            figure(
                ui,
                number,
                pupil.number.map(|number| number.to_string()).unwrap_or_default(),
                Type::Body,
                colours.muted,
            );
            two_lines(ui, look, name, &pupil.name, &pupil.school);
            cell(ui, code, &pupil.code, Type::Body, colours.muted);
            if can_draw(&pupil.name) {
                cell(ui, note, &pupil.coach, Type::Small, colours.muted)
            } else {
                drop(strip(ui, note, Align::Min, |ui| {
                    paragraph(ui, words.name_undrawable(), Type::Small, colours.warning.ink)
                }))
            }
            if Button::icon_only(Icon::Pencil, words.pupil_edit(&pupil.name))
                .style(Style::Quiet)
                .show_at(ui, look, edit.shrink2(vec2(0.0, GAP / 2.0)))
                .clicked()
            {
                self.form = Some(PupilForm::new(id, pupil.clone()));
            }
        });
    }
}
