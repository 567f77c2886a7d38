//! A class's marks over the term, and who should represent the school.

use std::sync::Arc;

use egui::{Align, Rect, Ui};

use super::super::archive_cache::ArchiveCache;
use super::super::{Outside, Purpose, Request};
use crate::classroom::{Grade, GradeRow, Gradebook, PupilId, Topic, practised};
use crate::exchange::Export;
use crate::store::ProfileId;
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::saving::table_formats;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, figure, list_with_rows, menu, message_card, paragraph, pressable, strip,
    take_bottom, take_top, text, thinking, within,
};
use crate::work::Pending;

const WORKS_SHOWN: usize = 4;
const CANDIDATES_SHOWN: usize = 3;
/// A smaller change between the halves of a term is no trend.
const LEAST_TREND: f64 = 0.025;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Order {
    #[default]
    Number,
    Name,
    Work(usize),
    Average,
    Trend,
}

type Practice = Vec<(PupilId, Vec<(Topic, bool)>)>;

#[derive(Default)]
pub struct GradebookView {
    /// The class, and the version of the archive, that the book is for.
    made_for: Option<(String, u64)>,
    reading: Option<Pending<Practice>>,
    making: Option<Pending<Gradebook>>,
    book: Option<Arc<Gradebook>>,
    order: Order,
    /// How many of the latest works are scrolled out of view.
    back: usize,
}

impl GradebookView {
    /// Reads what linked profiles have practised, and then works the book out.
    pub fn follow(&mut self, archive: &ArchiveCache, outside: &Outside, class: &str) {
        let wanted = Some((class.to_owned(), archive.version));
        let members = archive.contents.school.members(Some(class));
        if self.made_for != wanted {
            let linked: Vec<_> =
                members.iter().filter_map(|(id, pupil)| Some((*id, ProfileId(pupil.profile?)))).collect();
            let reading = outside.storage.with_profiles(move |files| {
                let read =
                    |(id, profile)| (id, practised(&files.journal(profile).ledger(&mut Vec::new()).review().attempts));
                linked.into_iter().map(read).collect()
            });
            *self = Self { made_for: wanted, reading: Some(reading), ..Self::default() };
        }
        if let Some(practice) = Pending::take_finished(&mut self.reading) {
            let school = archive.contents.school.clone();
            let contests = archive.contents.contests.clone();
            let class = class.to_owned();
            self.making = Some(runner(&outside.context).run_here(move |cancel| {
                let mut book = Gradebook::of(&school, &class, &contests);
                book.add_topics(cancel)?;
                for (pupil, practised) in practice.iter() {
                    book.add_practice(*pupil, practised);
                }
                Some(book)
            }));
        }
        self.book = Pending::take_finished(&mut self.making).map(Arc::new).or(self.book.take());
    }

    /// While it is not ready, the page says so.
    pub fn book(&self, ui: &mut Ui, look: Look, page: Rect) -> Option<Arc<Gradebook>> {
        if self.book.is_none() {
            thinking(ui, look, page);
        }
        self.book.clone()
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, mut page: Rect, book: &Gradebook, class: &str) -> Option<Request> {
        let words = look.words;
        if book.works.is_empty() {
            return message_card(
                ui,
                look,
                page,
                [words.gradebook_empty(), words.gradebook_empty_detail()],
                0.0,
                |_| None,
            );
        }
        let [team, export] =
            columns(take_bottom(&mut page, height::QUESTION + GAP), [Shares(1.0), Fixed(width::BUTTON)]);
        candidates(ui, look, team, book);
        let export = Button::new(words.export()).icon(Icon::Down).style(Style::Soft).show_at(
            ui,
            look,
            export.with_min_y(export.bottom() - KEY_HEIGHT),
        );
        let export = menu(&export, look, table_formats(words)).map(|format| Export::Gradebook {
            class: class.to_owned(),
            book: book.clone(),
            format,
        });
        let end = book.works.len() - self.back;
        let shown = end.saturating_sub(WORKS_SHOWN)..end;
        let header = take_top(&mut page, KEY_HEIGHT - GAP);
        let rows = self.sorted(book);
        let mut across = page.x_range();
        list_with_rows(ui, look, "grades", page, (rows.len(), height::TITLE), None, |ui, index, rect| {
            across = rect.x_range();
            row(ui, look, rect, rows[index], shown.clone())
        });
        let opened = self.header(ui, look, Rect::from_x_y_ranges(across, header.y_range()), book, class, shown);
        opened.or(export.map(|export| Request::Export(export.into())))
    }

    fn sorted<'a>(&self, book: &'a Gradebook) -> Vec<&'a GradeRow> {
        let mut rows: Vec<_> = book.rows.iter().collect();
        let figure = |row: &GradeRow| match self.order {
            Order::Work(work) => row.grades.get(work)?.share(),
            Order::Average => row.average(),
            Order::Trend => row.trend(),
            _ => None,
        };
        match self.order {
            Order::Name => rows.sort_by(|a, b| crate::classroom::name_order(&a.pupil.name, &b.pupil.name)),
            _ => rows.sort_by(|a, b| figure(b).unwrap_or(f64::MIN).total_cmp(&figure(a).unwrap_or(f64::MIN))),
        }
        rows
    }

    /// A heading sorts by its column. That of a work can open the work too.
    fn header(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        book: &Gradebook,
        class: &str,
        shown: std::ops::Range<usize>,
    ) -> Option<Request> {
        let words = look.words;
        let ([number, name, average, trend], works) = places(rect, shown.len());
        let [name, earlier, later] = columns(name, [Shares(1.0), Fixed(width::ICON), Fixed(width::ICON)]);
        if shown.start > 0
            && Button::icon_only(Icon::Left, words.gradebook_earlier())
                .style(Style::Quiet)
                .show_at(ui, look, earlier)
                .clicked()
        {
            self.back += 1;
        }
        if self.back > 0
            && Button::icon_only(Icon::Right, words.gradebook_later())
                .style(Style::Quiet)
                .show_at(ui, look, later)
                .clicked()
        {
            self.back = self.back.saturating_sub(1);
        }
        let heading = |ui: &mut Ui, place: Rect, order, lines: &[String], is_in_force: bool| {
            let style = if is_in_force { Style::Selected } else { Style::Quiet };
            let (response, ink) =
                pressable(ui, look, place, ui.scope_id().with(("order", place.left() as i32)), &lines.join(" "), style);
            let step = (place.height() - GAP / 2.0) / lines.len() as f32;
            for (index, line) in lines.iter().enumerate() {
                let top = place.top() + GAP / 4.0 + step * index as f32;
                cell(
                    ui,
                    Rect::from_x_y_ranges(place.left() + GAP / 2.0..=place.right(), top..=top + step),
                    line,
                    Type::Small,
                    ink,
                );
            }
            (order, response)
        };
        let plain = [
            (Order::Number, words.column_number(), number),
            (Order::Name, words.column_name(), name),
            (Order::Average, words.column_average(), average),
            (Order::Trend, words.column_trend(), trend),
        ];
        for (order, title, place) in plain {
            let (order, response) = heading(ui, place, order, &[title], self.order == order);
            self.order = if response.clicked() { order } else { self.order };
        }
        let mut request = None;
        for (index, place) in shown.zip(works) {
            let work = &book.works[index].contest;
            // The column is too narrow to spend on the name of the class.
            let title = words.contest_title(&work.header);
            let short = title.strip_prefix(&format!("{class} · ")).unwrap_or(&title).to_owned();
            let (order, response) = heading(
                ui,
                place,
                Order::Work(index),
                &[short, words.day_and_month(work.day())],
                self.order == Order::Work(index),
            );
            match menu(&response, look, [(Some(order), words.gradebook_sort()), (None, words.gradebook_open(title))]) {
                Some(Some(order)) => self.order = order,
                Some(None) => request = Some(Request::Open(work.header.id, Purpose::Show(None))),
                None => {}
            }
        }
        request
    }
}

/// For the number, the name, the average and the trend, and then for the works.
fn places(rect: Rect, count: usize) -> ([Rect; 4], impl Iterator<Item = Rect>) {
    let [number, name, works, average, trend] = columns(
        rect,
        [Fixed(width::ROW_NUMBER), Shares(1.0), Fixed(width::WIDE_PANEL), Fixed(width::FIGURE), Fixed(width::FIGURE)],
    );
    let step = works.width() / count.max(2) as f32;
    let work = move |index: usize| {
        works.with_min_x(works.left() + step * index as f32).with_max_x(works.left() + step * (index + 1) as f32)
    };
    ([number, name, average, trend], (0..count).map(work))
}

fn row(ui: &mut Ui, look: Look, rect: Rect, row: &GradeRow, shown: std::ops::Range<usize>) {
    let colours = look.colours;
    let ([number, name, average, trend], works) = places(rect, shown.len());
    let inset = |place: Rect| place.with_min_x(place.left() + GAP / 2.0);
    figure(
        ui,
        number.with_max_x(number.right() - GAP),
        row.pupil.number.map(|number| number.to_string()).unwrap_or_default(),
        Type::Body,
        colours.muted,
    );
    cell(ui, inset(name), &row.pupil.name, Type::Body, colours.text);
    for (grade, place) in row.grades[shown].iter().zip(works) {
        let (style, ink) = match grade {
            Grade::Missing | Grade::Absent => (Type::Body, colours.muted),
            Grade::Unmarked => (Type::Small, colours.muted),
            Grade::Marked { .. } => (Type::Body, colours.text),
        };
        cell(ui, inset(place), look.words.grade(*grade), style, ink);
    }
    let mean = row.average().map(|share| look.words.percent(share));
    cell(ui, inset(average), mean.unwrap_or_default(), Type::Strong, colours.text);
    match row.trend() {
        Some(change) if change >= LEAST_TREND => {
            cell(ui, inset(trend), format!("+{:.0}", 100.0 * change), Type::Strong, colours.good.ink)
        }
        Some(change) if change <= -LEAST_TREND => {
            cell(ui, inset(trend), format!("−{:.0}", -100.0 * change), Type::Strong, colours.bad.ink)
        }
        Some(_) => cell(ui, inset(trend), "=", Type::Body, colours.muted),
        None => {}
    }
}

fn candidates(ui: &mut Ui, look: Look, rect: Rect, book: &Gradebook) {
    let candidates = book.candidates();
    if candidates.is_empty() {
        return;
    }
    let [caption, names] = columns(rect, [Fixed(width::SMALL_BUTTON), Shares(1.0)]);
    strip(ui, caption, Align::Min, |ui| {
        paragraph(ui, look.words.gradebook_candidates(), Type::Small, look.colours.muted)
    });
    within(ui, "candidates", names, |ui| {
        let mut names = names;
        for row in candidates.into_iter().take(CANDIDATES_SHOWN) {
            let [name, evidence] = columns(take_top(&mut names, height::SMALL_LINE + 2.0), [Shares(1.0); 2]);
            let average = look.words.percent(row.average().unwrap_or(0.0));
            let line = look.words.gradebook_evidence(average, row.questions, row.shares().len());
            cell(ui, name, &row.pupil.name, Type::Strong, look.colours.text);
            strip(ui, evidence, Align::Min, |ui| text(ui, line, Type::Small, look.colours.muted));
        }
    });
}
