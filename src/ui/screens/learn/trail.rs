//! One unit as stones on a path through the hills, with the other units under it.

use std::f32::consts::PI;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::course::{Lesson, Unit, units};
use crate::expr::parse_formula;
use crate::ui::commands::Command;
use crate::ui::records::Snapshot;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, icon_size, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, cell, columns, paint_animal, paint_star, paint_stars, pressable, round_line,
    take_bottom, take_top, two_lines,
};
use crate::ui::{Look, fonts};

const STONE: Vec2 = vec2(88.0, 68.0);
/// The stars and two lines of a title.
const UNDER_A_STONE: f32 = 72.0;

/// `shown` is the place of the unit, which the pupil may change. Returns the lesson that was pressed.
pub fn show(
    ui: &mut Ui,
    look: Look,
    mut rect: Rect,
    snapshot: &Snapshot,
    shown: &mut usize,
) -> Option<&'static Lesson> {
    let unit = units().get(*shown)?;
    let strip = take_bottom(&mut rect, KEY_HEIGHT);
    paint_hills(ui, look, rect);
    let mut inside = rect.shrink(GAP);
    heading(ui, look, take_top(&mut inside, KEY_HEIGHT), snapshot, unit, shown);
    let places = places(inside, unit.lessons.len());
    paint_path(ui, look, &places, inside);
    let mut pressed = None;
    for (lesson, centre) in unit.lessons.iter().zip(places) {
        pressed = pressed.or(stone(ui, look, centre, lesson, snapshot).then_some(lesson));
    }
    all_units(ui, look, strip, snapshot, shown);
    pressed
}

fn heading(ui: &mut Ui, look: Look, rect: Rect, snapshot: &Snapshot, unit: &'static Unit, shown: &mut usize) {
    let words = look.words;
    let widths = [
        Fixed(GAP),
        Shares(1.0),
        Fixed(width::ICON),
        Fixed(width::FIGURE),
        Fixed(0.0),
        Fixed(KEY_HEIGHT),
        Fixed(KEY_HEIGHT),
    ];
    let [_, title, star, count, _, before, after] = columns(rect, widths);
    let place = format!("{} · {}", words.course_unit(*shown + 1), words.game(unit.level.game()));
    two_lines(ui, look, title, &words.unit(unit), &place);
    paint_star(ui, look, star.center(), icon_size::LARGE);
    let stars = format!("{} / {}", snapshot.progress.star_count(&unit.lessons), 3 * unit.lessons.len());
    cell(ui, count, stars, Type::Strong, look.colours.text);
    for (rect, icon, command, step) in
        [(before, Icon::Left, Command::PreviousUnit, -1), (after, Icon::Right, Command::NextUnit, 1)]
    {
        let other = shown.checked_add_signed(step).filter(|other| *other < units().len());
        if Button::icon_of(icon, command, look).enabled(other.is_some()).pressed_at(ui, look, rect) {
            *shown = other.unwrap_or(*shown);
            ui.ctx().request_repaint();
        }
    }
}

/// To the right along the top, and back along the bottom.
fn places(rect: Rect, count: usize) -> Vec<Pos2> {
    let across = count.div_ceil(2);
    let step = (rect.width() - 3.0 * MARGIN) / across as f32;
    let place = |index: usize| {
        let (row, column) = if index < across { (0.0, index) } else { (1.0, 2 * across - 1 - index) };
        let middle = rect.top() + rect.height() * (0.28 + 0.47 * row) - UNDER_A_STONE / 2.0;
        pos2(rect.left() + step * (column as f32 + 0.5), middle + if column % 2 == 0 { GAP } else { -GAP })
    };
    (0..count).map(place).collect()
}

fn paint_hills(ui: &Ui, look: Look, rect: Rect) {
    let [sky, far, near] = look.colours.scenery;
    let radius = RADIUS + 4.0;
    ui.painter().rect_filled(rect, radius, sky);
    let horizon = rect.top() + 0.42 * rect.height();
    let painter = ui.painter().with_clip_rect(rect.with_max_y(rect.bottom() - radius));
    for (x, y, colour) in [(0.2, 0.0, far), (0.8, -0.06, far), (0.05, 0.22, near), (0.62, 0.2, near)] {
        let centre = pos2(rect.left() + x * rect.width(), horizon + (y + 0.3) * rect.height());
        painter.add(Shape::ellipse_filled(centre, vec2(0.5, 0.45) * rect.size(), colour));
    }
    ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 0.3 * rect.height()), radius, near);
}

fn paint_path(ui: &Ui, look: Look, places: &[Pos2], rect: Rect) {
    let (top, bottom) = places.split_at(places.len().div_ceil(2));
    let Some((from, to)) = top.last().zip(bottom.first()) else { return };
    // The bend goes round the titles.
    let middle = from.lerp(*to, 0.5);
    let reach = vec2(rect.right() - from.x - MARGIN, (to.y - from.y) / 2.0);
    let squarish = |along: f32| along.signum() * along.abs().sqrt();
    let bend = (1..32_u8).map(|step| Vec2::angled(PI * (f32::from(step) / 32.0 - 0.5)));
    let bend = bend.map(|along| middle + vec2(squarish(along.x), squarish(along.y)) * reach);
    let points = top.iter().copied().chain(bend).chain(bottom.iter().copied()).collect();
    round_line(ui.painter(), points, Stroke::new(MARGIN, look.colours.ground));
}

fn stone(ui: &mut Ui, look: Look, centre: Pos2, lesson: &'static Lesson, snapshot: &Snapshot) -> bool {
    let words = look.words;
    let rect = Rect::from_center_size(centre, STONE);
    let stars = snapshot.progress.stars(lesson);
    let is_next = snapshot.progress.next() == Some(lesson);
    let title = words.lesson(lesson);
    let style = if is_next { Style::Primary } else { Style::Plain };
    let name = words.course_stone(&title, stars.map_or(0, |stars| stars as u8));
    let (button, ink) = pressable(ui, look, rect, ui.scope_id().with(lesson.number), &name, style);
    paint_sign(ui, look, rect.shrink(GAP), lesson, if stars.is_some() { look.colours.good.ink } else { ink });
    if is_next {
        paint_animal(ui.painter(), rect.left_top() + vec2(0.0, -GAP / 2.0), KEY_HEIGHT, snapshot.profile.picture());
    }
    paint_stars(ui, look, rect.center_bottom() + vec2(0.0, MARGIN), icon_size::LARGE, stars);
    let mut lines = LayoutJob::simple(title, Type::Small.font(), look.colours.text, width::LABEL);
    lines.halign = Align::Center;
    ui.painter().galley(
        rect.center_bottom() + vec2(0.0, height::HEADING),
        ui.painter().layout_job(lines),
        look.colours.text,
    );
    button.on_hover_text(words.lesson_idea(lesson)).clicked()
}

fn paint_sign(ui: &Ui, look: Look, rect: Rect, lesson: &Lesson, ink: Color32) {
    let centre = rect.center() - vec2(0.0, 2.0);
    match parse_formula(&lesson.sign).filter(|formula| formula.children().next().is_some()) {
        _ if lesson.is_final() => Icon::Podium.paint(ui.painter(), centre, icon_size::HUGE, ink),
        _ if lesson.is_check() => Icon::Flag.paint(ui.painter(), centre, icon_size::HUGE, ink),
        _ if lesson.seconds.is_some() => {
            Icon::Clock.paint(ui.painter(), centre - vec2(20.0, 0.0), width::ICON, ink);
            ui.painter().text(centre - vec2(2.0, 1.0), Align2::LEFT_CENTER, &lesson.sign, Type::Heading.font(), ink);
        }
        Some(formula) => {
            let tokens = formula.tokens();
            let formula = Formula::new(&tokens, maths::HEADING);
            formula.paint(ui.painter(), look, formula.place(rect, Align::Center), ink);
        }
        None => {
            let size = if lesson.sign.chars().count() > 3 { 0.8 * maths::HEADING } else { maths::HEADING };
            ui.painter().text(
                centre - vec2(0.0, 2.0),
                Align2::CENTER_CENTER,
                &lesson.sign,
                FontId::new(size, fonts::bold()),
                ink,
            );
        }
    }
}

/// Each unit by its number, over a bar of the stars that it has given.
fn all_units(ui: &mut Ui, look: Look, rect: Rect, snapshot: &Snapshot, shown: &mut usize) {
    let step = rect.width() / units().len() as f32;
    for (index, unit) in units().iter().enumerate() {
        let place = Rect::from_min_size(rect.min + vec2(step * index as f32, 0.0), vec2(step, rect.height()));
        let name = format!("{}: {}", look.words.course_unit(index + 1), look.words.unit(unit));
        let style = if index == *shown { Style::Selected } else { Style::Quiet };
        let (button, ink) = pressable(ui, look, place, ui.scope_id().with(&unit.id), &name, style);
        ui.painter().text(place.center() - vec2(0.0, 5.0), Align2::CENTER_CENTER, index + 1, Type::Strong.font(), ink);
        let bar = Rect::from_center_size(place.center() + vec2(0.0, 12.0), vec2(width::ICON, 5.0));
        let share = snapshot.progress.star_count(&unit.lessons) as f32 / (3 * unit.lessons.len()) as f32;
        ui.painter().rect_filled(bar, GAP, look.colours.line);
        ui.painter().rect_filled(bar.split_left_right_at_fraction(share).0, GAP, look.colours.good.ink);
        if button.on_hover_text(name).clicked() {
            *shown = index;
            ui.ctx().request_repaint();
        }
    }
}
