//! One pupil's page: their marks, what is missing, and their practice.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::classes::{Book, period_menu};
use super::give::{Material, Recipient};
use super::request::{PageRequest, Workspace};
use crate::classroom::{ContestId, Gradebook, Marks, Period, PupilId, Roster};
use crate::exchange::Export;
use crate::i18n::Language;
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, link, list_with_rows, message_card, paint_card, paragraph, scrolling,
    take_bottom, take_top, text, thinking, two_lines, within,
};
use crate::view::PupilReport;

pub struct PupilPage {
    id: PupilId,
    /// The contest to go back to.
    pub opened_from: Option<ContestId>,
    period: Option<Period>,
    book: Book,
    /// With what it was made from.
    report: Option<(Arc<Gradebook>, Language, PupilReport)>,
}

impl PupilPage {
    pub fn new(id: PupilId, opened_from: Option<ContestId>) -> Self {
        Self { id, opened_from, period: None, book: Book::default(), report: None }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        Workspace { archive, outside, .. }: Workspace,
    ) -> Option<PageRequest> {
        let words = look.words;
        let contents = &archive.contents;
        let Some(pupil) = contents.school.pupils.get(&self.id) else { return Some(PageRequest::Close) };
        let roster = Roster::of(pupil);
        self.book.gather((roster.clone(), archive.version), || {
            Marks::of_pupil(&contents.school, self.id, &contents.contests)
        });
        let mut page = ui.available_rect_before_wrap();
        let (key, button) = (Fixed(KEY_HEIGHT), Fixed(width::LABEL));
        let [back, name, periods, give, print, edit] =
            columns(take_top(&mut page, KEY_HEIGHT), [key, Shares(1.0), Fixed(width::BUTTON), button, button, key]);
        let is_closed = Button::icon_only(Icon::Left, words.go_back())
            .command(Command::Back)
            .style(Style::Quiet)
            .pressed_at(ui, look, back);
        two_lines(ui, look, name, &pupil.name, &words.class_and_number(pupil));
        let period = period_menu(ui, look, periods, &mut self.period, &self.book);
        let book = self.book.get(outside, period, contents.school.full_marks(&roster, period), true);
        let is_given = Button::new(words.give()).style(Style::Soft).show_at(ui, look, give).clicked();
        let is_printed = Button::new(words.report_title())
            .style(Style::Primary)
            .enabled(book.is_some())
            .show_at(ui, look, print)
            .clicked();
        let is_edited =
            Button::icon_only(Icon::Pencil, words.pupil_edit(&pupil.name)).show_at(ui, look, edit).clicked();
        match (is_closed, is_given, is_edited) {
            (true, ..) => return Some(PageRequest::Close),
            (_, true, _) => return Some(PageRequest::Prepare(None, Some(Recipient::Pupil(self.id)))),
            (.., true) => return Some(PageRequest::EditPupil(self.id)),
            _ => {}
        }
        let Some(book) = book else {
            thinking(ui, look, page);
            return None;
        };
        self.report.take_if(|(made_from, language, _)| !Arc::ptr_eq(made_from, &book) || *language != look.language);
        let report_in = |words| PupilReport::of(&book, period, self.book.practice_of(self.id), look.today, words);
        if is_printed {
            return Some(PageRequest::Export(
                Export::Report(report_in(words.without_breaks())?, contents.school.letterhead.clone()).into(),
            ));
        }
        if self.report.is_none() {
            self.report = Some((book.clone(), look.language, report_in(words)?));
        }
        let (.., report) = self.report.as_ref()?;
        let [left, right] = columns(page, [Shares(1.15), Shares(1.0)]);
        self.works(ui, look, left, &book, report).or(self.findings(ui, look, right, report))
    }

    fn works(
        &self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        book: &Gradebook,
        report: &PupilReport,
    ) -> Option<PageRequest> {
        let colours = look.colours;
        if report.works.is_empty() {
            return within(ui, "empty", rect, |ui| {
                message_card(ui, look, rect, [look.words.teacher_no_work(), String::new()], 0.0, |_| None)
            });
        }
        let mut request = None;
        list_with_rows(ui, look, "works", rect, (report.works.len(), height::HEADING), None, |ui, index, row| {
            let index = report.works.len() - 1 - index;
            let (line, contest) = (&report.works[index], &book.works[index].contest);
            let [day, title, grade, weight] =
                columns(row, [Fixed(width::KEY), Shares(1.0), Fixed(width::SMALL_BUTTON), Fixed(width::WORD)]);
            cell(ui, day, &line.day, Type::Small, colours.muted);
            if link(ui, look, title, &line.title, false) {
                request = Some(PageRequest::Open(contest.header.id, contest.entrant_of(self.id)));
            }
            cell(ui, grade, &line.grade, Type::Body, if line.is_missing { colours.bad.ink } else { colours.text });
            cell(ui, weight, &line.weight, Type::Small, colours.muted);
        });
        request
    }

    fn findings(&self, ui: &mut Ui, look: Look, rect: Rect, report: &PupilReport) -> Option<PageRequest> {
        paint_card(ui, look, rect);
        let mut inside = rect.shrink2(vec2(MARGIN, GAP));
        let remedy = report.weakest.and_then(|topic| {
            let button = Button::new(look.words.report_remedy(look.words.topic(topic))).style(Style::Soft);
            topic.lesson().filter(|_| button.show_at(ui, look, take_bottom(&mut inside, KEY_HEIGHT)).clicked())
        });
        within(ui, "findings", inside, |ui| {
            scrolling(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for section in &report.sections {
                    text(ui, &section.title, Type::Strong, look.colours.text);
                    for line in &section.lines {
                        paragraph(ui, line, Type::Body, look.colours.muted);
                    }
                    ui.add_space(GAP);
                }
            })
        });
        remedy.map(|lesson| PageRequest::Prepare(Some(Material::Lesson(lesson)), Some(Recipient::Pupil(self.id))))
    }
}
