//! Each class's future before the school goes up a year, and the way back.

use egui::{Align, Rect, Ui, vec2};

use crate::classroom::classes::{ClassMove, Mixing, mixings};
use crate::classroom::{Entrant, School, SchoolChange};
use crate::i18n::Words;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, choices, columns, list_with_rows, name_field, notice, paragraph, strip,
    take_bottom, take_top, text, two_lines,
};
use crate::ui::{Look, commands};

pub enum NewYearPage {
    /// One for each class.
    Up(Vec<ClassFuture>),
    Back,
}

pub enum NewYearAction {
    Change(Vec<SchoolChange>),
    Cancel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    GoesUp,
    Stays,
    Leaves,
}

pub struct ClassFuture {
    suggested: ClassMove,
    fate: Fate,
    /// As it is typed.
    name: String,
}

impl ClassFuture {
    fn new(suggested: ClassMove) -> Self {
        let fate = match suggested.to {
            None => Fate::Leaves,
            Some(_) if suggested.stays() => Fate::Stays,
            Some(_) => Fate::GoesUp,
        };
        Self { name: suggested.to.clone().unwrap_or_default(), fate, suggested }
    }

    fn class(&self) -> &str {
        self.suggested.from.as_deref().unwrap_or_default()
    }

    /// `None` while the name that is typed will not do.
    fn chosen(&self) -> Option<ClassMove> {
        let to = match self.fate {
            Fate::GoesUp => Some(Entrant::new(&self.name, "").ok()?.name),
            Fate::Stays => self.suggested.from.clone(),
            Fate::Leaves => None,
        };
        Some(ClassMove { to, ..self.suggested.clone() })
    }
}

impl NewYearPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, school: &School) -> Option<NewYearAction> {
        let words = look.words;
        let is_escaped = commands::is_escaped(ui);
        let title = if matches!(self, Self::Back) { words.year_back_title() } else { words.year_up_title() };
        text(ui, title, Type::Heading, look.colours.text);
        if let (Self::Up(_), Some([from, to])) = (&self, earlier_move(school, words)) {
            notice(ui, look, Tone::Warning, &words.year_up_again(from, to));
        }
        let mut page = ui.available_rect_before_wrap();
        take_top(&mut page, 0.0);
        let [cancel, note, accept] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::FIELD)]);
        if Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped {
            return Some(NewYearAction::Cancel);
        }
        let changes = match self {
            Self::Up(futures) => going_up(ui, look, [page, note, accept], school, futures),
            Self::Back => going_back(ui, look, [page, note, accept], school),
        };
        changes.map(NewYearAction::Change)
    }
}

/// An example of what the last going up did.
fn earlier_move(school: &School, words: Words) -> Option<[String; 2]> {
    let moved = school.pupils.values().filter(|pupil| pupil.earlier_class.is_some());
    let pupil = moved.min_by_key(|pupil| (pupil.class.is_none(), &pupil.earlier_class))?;
    Some([pupil.earlier_class.clone()?, pupil.class.clone().unwrap_or_else(|| words.classes_left())])
}

fn going_up(
    ui: &mut Ui,
    look: Look,
    [page, note, accept]: [Rect; 3],
    school: &School,
    futures: &mut Vec<ClassFuture>,
) -> Option<Vec<SchoolChange>> {
    let words = look.words;
    // Another window may change the classes meanwhile.
    let suggested = school.next_year();
    if !futures.iter().map(|future| &future.suggested).eq(&suggested) {
        *futures = suggested.into_iter().map(ClassFuture::new).collect();
    }
    let or_leaving =
        |future: &ClassFuture| future.chosen().unwrap_or(ClassMove { to: None, ..future.suggested.clone() });
    let moves: Vec<ClassMove> = futures.iter().map(or_leaving).collect();
    let mixings = mixings(&moves);
    let future_name = |index: usize| moves[index].to.clone().unwrap_or_default();
    let problem = if let Some(future) = futures.iter().find(|future| future.chosen().is_none()) {
        Some(words.year_unnamed(future.class()))
    } else {
        let mixed = mixings.iter().position(|mixing| *mixing == Some(Mixing::Staying));
        mixed.map(|index| words.year_blocked(futures[index].class(), future_name(index)))
    };
    let can_go = problem.is_none() && moves.iter().any(|one| !one.stays());
    let ink = if problem.is_some() { look.colours.bad.ink } else { look.colours.muted };
    strip(ui, note, Align::Min, |ui| {
        paragraph(ui, problem.unwrap_or_else(|| words.year_up_detail()), Type::Small, ink)
    });
    // A second time takes a click. The button comes before the fields, so that Enter in one of them only ends it.
    let button = if school.has_gone_up() {
        Button::new(words.year_up_another()).style(Style::Primary)
    } else {
        Button::primary(words.year_up())
    };
    let is_accepted = button.enabled(can_go).pressed_at(ui, look, accept);
    let fates =
        [(Fate::GoesUp, words.year_goes_up()), (Fate::Stays, words.year_stays()), (Fate::Leaves, words.year_leaves())];
    list_with_rows(ui, look, "futures", page, (futures.len(), height::TWO_LINES), None, |ui, index, row| {
        let future = &mut futures[index];
        let [next, warning, fate] = move_row(ui, look, row, future.class(), future.suggested.size);
        match future.fate {
            Fate::GoesUp => {
                let label = words.year_new_name(future.class());
                name_field(ui, look, next, &mut future.name, &label);
            }
            Fate::Stays => cell(ui, next.shrink2(ROW_PADDING), future.class(), Type::Body, look.colours.muted),
            Fate::Leaves => cell(ui, next.shrink2(ROW_PADDING), words.classes_left(), Type::Body, look.colours.muted),
        }
        match mixings[index] {
            Some(Mixing::Staying) => remark(ui, look, warning, Tone::Bad, words.year_mixes_staying(future_name(index))),
            Some(Mixing::Moving) => {
                remark(ui, look, warning, Tone::Warning, words.year_mixes_moving(future_name(index)))
            }
            None => {}
        }
        choices(ui, look, fate, &mut future.fate, &fates);
    });
    is_accepted.then(|| school.going_up(&moves))
}

fn going_back(ui: &mut Ui, look: Look, [page, note, accept]: [Rect; 3], school: &School) -> Option<Vec<SchoolChange>> {
    let words = look.words;
    let moves = school.last_year();
    let mixings = mixings(&moves);
    strip(ui, note, Align::Min, |ui| paragraph(ui, words.year_back_detail(), Type::Small, look.colours.muted));
    let is_accepted = Button::primary(words.year_back()).enabled(school.has_gone_up()).pressed_at(ui, look, accept);
    list_with_rows(ui, look, "pasts", page, (moves.len(), height::TWO_LINES), None, |ui, index, row| {
        let ClassMove { from, to, size } = &moves[index];
        let [earlier, warning, rest] =
            move_row(ui, look, row, &from.clone().unwrap_or_else(|| words.classes_left()), *size);
        let to = to.as_deref().unwrap_or_default();
        if moves[index].stays() {
            cell(ui, earlier, words.year_back_stay(), Type::Body, look.colours.muted);
        } else {
            cell(ui, earlier, to, Type::Strong, look.colours.text);
        }
        if mixings[index] == Some(Mixing::Staying) {
            remark(ui, look, warning.union(rest), Tone::Warning, words.year_back_mixes(to));
        }
    });
    is_accepted.then(|| school.going_back())
}

/// Draws a class and an arrow. Returns the places for where it goes, for a remark and for a choice.
fn move_row(ui: &mut Ui, look: Look, row: Rect, class: &str, size: usize) -> [Rect; 3] {
    let [name, arrow, next, warning, choice] = columns(
        row.shrink2(ROW_PADDING),
        [Fixed(width::BUTTON), Fixed(width::ICON), Fixed(width::WIDE_BUTTON), Shares(1.0), Fixed(width::FIELD)],
    );
    two_lines(ui, look, name, class, &look.words.count_pupils(size));
    Icon::Right.paint(ui.painter(), arrow.center(), icon_size::BODY, look.colours.muted);
    [next, warning, choice].map(|place| place.shrink2(vec2(0.0, GAP / 2.0)))
}

fn remark(ui: &mut Ui, look: Look, rect: Rect, tone: Tone, message: String) {
    strip(ui, rect, Align::Min, |ui| paragraph(ui, message, Type::Small, tone.tint(look).ink));
}
