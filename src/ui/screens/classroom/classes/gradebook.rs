//! The table of a class's marks: points for each work, and a total scaled to the teacher's own full marks.

use std::ops::Range;

use egui::{Align2, Color32, Rect, Response, Ui, vec2};

use super::super::request::PageRequest;
use crate::classroom::{ContestId, Grade, GradeRow, Gradebook, name_order};
use crate::ui::Look;
use crate::ui::theme::{GAP, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, describe, figure, link, list_with_rows, menu, number_field, pressable,
    take_bottom, take_top,
};

const WORK_WIDTH: f32 = 76.0;
const WEIGHTS: [u16; 7] = [0, 1, 2, 3, 4, 5, 10];
const FULL_MARKS: std::ops::RangeInclusive<u16> = 1..=1_000;
/// A smaller change between the halves of a term is no trend.
const LEAST_TREND: f64 = 0.025;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Order {
    #[default]
    Number,
    Name,
    Work(usize),
    Total,
    Trend,
}

pub enum BookAction {
    Ask(Box<PageRequest>),
    Weigh(ContestId, u16),
    FullMarks(u16),
}

#[derive(Clone, Copy)]
enum WorkChoice {
    Open,
    Sort,
    Weigh(u16),
}

#[derive(Default)]
pub struct GradebookView {
    order: Order,
    /// How many of the latest works are scrolled out of view.
    back: usize,
}

/// The columns of one row.
struct Places {
    number: Rect,
    name: Rect,
    works: Rect,
    total: Rect,
    trend: Rect,
    note: Rect,
}

impl Places {
    /// The totals follow the last work, however wide the window is.
    fn of(row: Rect, works: usize) -> Self {
        let name = (row.width() / 4.0).clamp(width::WIDE_BUTTON, width::FIELD);
        let split = |works| {
            columns(
                row,
                [
                    Fixed(width::ICON),
                    Fixed(name),
                    works,
                    Fixed(width::WORD),
                    Fixed(width::KEY),
                    Fixed(width::SMALL_BUTTON),
                ],
            )
        };
        let most = (split(Shares(1.0))[2].width() / WORK_WIDTH).floor();
        let [number, name, works, total, trend, note] = split(Fixed(WORK_WIDTH * most.min(works as f32)));
        Self { number, name, works, total, trend, note }
    }

    fn count(&self) -> usize {
        (self.works.width() / WORK_WIDTH).round() as usize
    }

    fn works(&self) -> impl Iterator<Item = Rect> {
        let first = self.works.with_max_x(self.works.left() + WORK_WIDTH);
        (0..self.count()).map(move |index| first.translate(vec2(WORK_WIDTH * index as f32, 0.0)))
    }
}

fn ask(request: PageRequest) -> Option<BookAction> {
    Some(BookAction::Ask(request.into()))
}

/// In the middle of its place, with a name of its own for screen readers.
fn centre(ui: &Ui, place: Rect, text: String, style: Type, ink: Color32) {
    describe(ui, place, &format!("figure at {}", place.left()), &text);
    ui.painter().text(place.center(), Align2::CENTER_CENTER, text, style.font(), ink);
}

impl GradebookView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        book: &Gradebook,
        full_marks: u16,
    ) -> Option<BookAction> {
        let header = take_top(&mut page, height::TWO_LINES - GAP / 2.0);
        page.min.y -= GAP / 2.0;
        let footer = take_bottom(&mut page, height::LINE);
        page.max.y += GAP / 2.0;
        // The rows leave room for the scroll bar whether or not it shows.
        let across = |rect: Rect| {
            Places::of(
                Rect::from_x_y_ranges(page.left() + GAP..=page.right() - 3.0 * GAP, rect.y_range()),
                book.works.len(),
            )
        };
        let count = across(header).count();
        self.back = self.back.min(book.works.len() - count);
        let shown = book.works.len() - self.back - count..book.works.len() - self.back;
        let mut action = self.header(ui, look, across(header), book, shown.clone(), full_marks);
        let rows = self.sorted(book);
        let candidates = book.candidates();
        list_with_rows(ui, look, "grades", page, (rows.len(), height::TABLE_ROW), None, |ui, index, rect| {
            let is_candidate = candidates.iter().any(|one| one.id == rows[index].id);
            action = row(ui, look, across(rect), book, rows[index], shown.clone(), is_candidate).or(action.take());
        });
        if book.works.is_empty() {
            cell(ui, footer, look.words.gradebook_empty_detail(), Type::Body, look.colours.muted);
        } else {
            means(ui, look, across(footer), book, shown);
        }
        action
    }

    fn sorted<'a>(&self, book: &'a Gradebook) -> Vec<&'a GradeRow> {
        let mut rows: Vec<_> = book.rows.iter().collect();
        let figure = |row: &GradeRow| match self.order {
            Order::Work(work) => row.grades.get(work)?.share(),
            Order::Total => row.average(),
            Order::Trend => row.trend(),
            _ => None,
        };
        match self.order {
            Order::Name => rows.sort_by(|a, b| name_order(&a.pupil.name, &b.pupil.name)),
            _ => rows.sort_by(|a, b| figure(b).unwrap_or(f64::MIN).total_cmp(&figure(a).unwrap_or(f64::MIN))),
        }
        rows
    }

    fn heading(&self, ui: &mut Ui, look: Look, place: Rect, order: Order, lines: &[String]) -> Response {
        let name = lines.join(" ");
        let response =
            pressable(ui, look, place, ui.scope_id().with(("order", place.left() as i32)), &name, Style::Quiet).0;
        let ink = if self.order == order { look.colours.accent.ink } else { look.colours.muted };
        for (index, line) in lines.iter().rev().enumerate() {
            let mut job =
                egui::text::LayoutJob::simple_singleline(crate::fonts::drawable(line.clone()), Type::Small.font(), ink);
            job.wrap = egui::text::TextWrapping::truncate_at_width(place.width() - 2.0);
            let galley = ui.painter().layout_job(job);
            let left = if order == Order::Name { place.left() + GAP } else { place.center().x - galley.size().x / 2.0 };
            let middle = place.bottom() - (index as f32 + 0.5) * (height::SMALL_LINE - 1.0);
            ui.painter().galley(egui::pos2(left, middle - galley.size().y / 2.0), galley, ink);
        }
        response
    }

    /// A heading sorts by its column. That of a work has a menu.
    fn header(
        &mut self,
        ui: &mut Ui,
        look: Look,
        places: Places,
        book: &Gradebook,
        shown: Range<usize>,
        full_marks: u16,
    ) -> Option<BookAction> {
        let words = look.words;
        let [name, earlier, later] = columns(places.name, [Shares(1.0), Fixed(width::ICON), Fixed(width::ICON)]);
        let turn =
            |icon, name, place| Button::icon_only(icon, name).style(Style::Quiet).show_at(ui, look, place).clicked();
        if shown.start > 0 && turn(Icon::Left, words.gradebook_earlier(), earlier) {
            self.back += shown.len();
        }
        if self.back > 0 && turn(Icon::Right, words.gradebook_later(), later) {
            self.back = self.back.saturating_sub(shown.len());
        }
        let (total, out_of) = places.total.split_top_bottom_at_y(places.total.top() + height::SMALL_LINE);
        for (order, title, place) in [
            (Order::Number, words.column_number(), places.number.expand2(vec2(GAP, 0.0))),
            (Order::Name, words.column_name(), name),
            (Order::Total, words.gradebook_total_of(), total),
            (Order::Trend, words.column_trend(), places.trend),
        ] {
            if self.heading(ui, look, place, order, &[title]).clicked() {
                self.order = order;
            }
        }
        let mut typed = full_marks;
        number_field(
            ui,
            look,
            out_of.shrink2(vec2(1.5 * GAP, 1.0)),
            &mut typed,
            FULL_MARKS,
            &words.gradebook_full_marks(),
        );
        let mut action = (typed != full_marks).then_some(BookAction::FullMarks(typed));
        for (index, place) in shown.zip(places.works()) {
            let work = &book.works[index];
            let (id, weight) = (work.contest.header.id, work.contest.weight);
            let title = words.contest_title(&work.contest.header);
            let terms = match weight {
                0 => words.gradebook_short_no_weight(),
                1 => format!("/{}", work.out_of),
                _ => format!("/{} {}", work.out_of, words.weight(weight)),
            };
            let heading = self.heading(
                ui,
                look,
                place,
                Order::Work(index),
                &[title.clone(), words.day_and_month(work.contest.day()), terms],
            );
            let weigh = |own: u16| {
                (
                    WorkChoice::Weigh(own),
                    if own == 0 { words.weight(0) } else { words.gradebook_weigh(words.weight(own)) },
                )
            };
            let choices =
                [(WorkChoice::Open, words.gradebook_open(&title)), (WorkChoice::Sort, words.gradebook_sort())];
            let weights = WEIGHTS.into_iter().filter(|own| *own != weight).map(weigh);
            match menu(&heading.on_hover_text(title), look, choices.into_iter().chain(weights)) {
                Some(WorkChoice::Open) => action = ask(PageRequest::Open(id, None)),
                Some(WorkChoice::Sort) => self.order = Order::Work(index),
                Some(WorkChoice::Weigh(weight)) => action = Some(BookAction::Weigh(id, weight)),
                None => {}
            }
        }
        action
    }
}

fn row(
    ui: &mut Ui,
    look: Look,
    places: Places,
    book: &Gradebook,
    row: &GradeRow,
    shown: Range<usize>,
    is_candidate: bool,
) -> Option<BookAction> {
    let (words, colours) = (look.words, look.colours);
    figure(
        ui,
        places.number,
        row.pupil.number.map(|number| number.to_string()).unwrap_or_default(),
        Type::Small,
        colours.muted,
    );
    let mut action =
        if link(ui, look, places.name, &row.pupil.name, false) { ask(PageRequest::Pupil(row.id)) } else { None };
    for (index, place) in shown.zip(places.works()) {
        let (work, grade) = (&book.works[index], row.grades[index]);
        let (text, style, ink) = match grade {
            Grade::NotGiven => ("–".to_owned(), Type::Body, colours.muted),
            Grade::Absent => (words.grid_absent(), Type::Small, colours.muted),
            Grade::NotHandedIn => (words.grade_short_not_handed_in(), Type::Small, colours.bad.ink),
            Grade::Unmarked => (words.grade_short_unmarked(), Type::Small, colours.warning.ink),
            Grade::NotBack => (words.grade(grade), Type::Small, colours.warning.ink),
            Grade::Marked { out_of, .. } if out_of != work.out_of => (words.grade(grade), Type::Body, colours.text),
            Grade::Marked { points, .. } => {
                (points.to_string(), Type::Body, if work.contest.weight == 0 { colours.muted } else { colours.text })
            }
        };
        let name = format!("{}, {}: {}", row.pupil.name, words.contest_title(&work.contest.header), words.grade(grade));
        let response = pressable(ui, look, place, ui.scope_id().with(index), &name, Style::Quiet).0;
        ui.painter().text(place.center(), Align2::CENTER_CENTER, text, style.font(), ink);
        if response.on_hover_text(name).clicked() {
            action = ask(PageRequest::Open(work.contest.header.id, work.contest.entrant_of(row.id)));
        }
    }
    let Some(average) = row.average() else { return action };
    let ink = if row.needs_help() { colours.bad.ink } else { colours.text };
    centre(ui, places.total, format!("{:.1}", book.scaled(average)), Type::Strong, ink);
    match row.trend() {
        Some(change) if change >= LEAST_TREND => {
            centre(ui, places.trend, format!("+{:.0}%", 100.0 * change), Type::Small, colours.good.ink)
        }
        Some(change) if change <= -LEAST_TREND => {
            centre(ui, places.trend, format!("−{:.0}%", -100.0 * change), Type::Small, colours.bad.ink)
        }
        Some(_) => centre(ui, places.trend, "=".to_owned(), Type::Small, colours.muted),
        None => {}
    }
    if row.needs_help() {
        cell(ui, places.note, words.gradebook_needs_help(), Type::Small, colours.bad.ink);
    } else if is_candidate {
        cell(ui, places.note, words.gradebook_for_the_team(), Type::Small, colours.good.ink);
        let evidence = words.gradebook_evidence(words.percent(average), row.questions, row.counted.len());
        let note = ui.interact(places.note, ui.scope_id().with("evidence"), egui::Sense::hover());
        note.on_hover_text(format!("{}\n{evidence}", words.gradebook_candidates()));
    }
    action
}

fn means(ui: &mut Ui, look: Look, places: Places, book: &Gradebook, shown: Range<usize>) {
    let ink = look.colours.text;
    cell(ui, places.name.shrink2(vec2(GAP, 0.0)), look.words.gradebook_mean(), Type::Strong, ink);
    let total = (book.mean_average().map(|share| book.scaled(share)), places.total);
    for (mean, place) in shown.map(|work| book.mean_points(work)).zip(places.works()).chain([total]) {
        centre(ui, place, mean.map(|mean| format!("{mean:.1}")).unwrap_or_default(), Type::Strong, ink);
    }
}
