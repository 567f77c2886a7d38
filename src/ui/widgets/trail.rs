//! Stones on a path through a landscape, with all units or chapters under it.

use std::f32::consts::PI;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use super::Width::{Fixed, Shares};
use super::{
    Button, Formula, Icon, Style, cell, columns, paint_animal, paint_drawing, paint_figure, paint_landscape,
    paint_star, paint_stars, pressable, round_line, take_bottom, take_top, two_lines,
};
use crate::formats::Profile;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height, icon_size, maths, width};
use crate::ui::{Look, fonts};
use crate::view::{Drawing, StoneFace, StoneView, TrailView};

const STONE: Vec2 = vec2(88.0, 68.0);
/// The stars and two lines of a title.
const UNDER_A_STONE: f32 = 72.0;

/// Each is a place, counted from 0.
pub enum TrailChoice {
    Stone(usize),
    Stage(usize),
}

/// The profile's animal stands on the next stone.
pub fn trail(ui: &mut Ui, look: Look, mut rect: Rect, view: &TrailView, profile: &Profile) -> Option<TrailChoice> {
    let strip = take_bottom(&mut rect, KEY_HEIGHT);
    paint_landscape(ui.painter(), look, rect, &view.landscape);
    let mut inside = rect.shrink(GAP);
    let turned_to = heading(ui, look, take_top(&mut inside, KEY_HEIGHT), view);
    let places = places(inside, view.stones.len());
    paint_path(ui, look, &places, inside);
    let mut pressed = None;
    for (place, (own, centre)) in view.stones.iter().zip(places).enumerate() {
        if stone(ui, look, place, centre, own, profile) {
            pressed = Some(TrailChoice::Stone(place));
        }
    }
    let turned_to = all_stages(ui, look, strip, view).or(turned_to);
    if turned_to.is_some() {
        ui.ctx().request_repaint();
    }
    pressed.or(turned_to.map(TrailChoice::Stage))
}

fn heading(ui: &mut Ui, look: Look, rect: Rect, view: &TrailView) -> Option<usize> {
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
    two_lines(ui, look, title, &view.title, &view.place);
    paint_star(ui, look, star.center(), icon_size::LARGE);
    let stage = view.stages.get(view.shown)?;
    cell(ui, count, format!("{} / {}", stage.stars, stage.most_stars), Type::Strong, look.colours.text);
    let mut turned_to = None;
    for (rect, icon, command, step) in
        [(before, Icon::Left, Command::PreviousUnit, -1), (after, Icon::Right, Command::NextUnit, 1)]
    {
        let other = view.shown.checked_add_signed(step).filter(|other| *other < view.stages.len());
        if Button::icon_of(icon, command, look).enabled(other.is_some()).pressed_at(ui, look, rect) {
            turned_to = other;
        }
    }
    turned_to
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

fn paint_path(ui: &Ui, look: Look, places: &[Pos2], rect: Rect) {
    let (top, bottom) = places.split_at(places.len().div_ceil(2));
    let Some((from, to)) = top.last().zip(bottom.first()) else { return };
    // The bend goes round the titles.
    let middle = from.lerp(*to, 0.5);
    let reach = vec2(rect.right() - from.x - MARGIN, (to.y - from.y) / 2.0);
    let squarish = |along: f32| along.signum() * along.abs().sqrt();
    let bend = (1..32_u8).map(|step| Vec2::angled(PI * (f32::from(step) / 32.0 - 0.5)));
    let bend = bend.map(|along| middle + vec2(squarish(along.x), squarish(along.y)) * reach);
    let points: Vec<Pos2> = top.iter().copied().chain(bend).chain(bottom.iter().copied()).collect();
    round_line(ui.painter(), points.clone(), Stroke::new(MARGIN + 3.0, look.colours.line));
    round_line(ui.painter(), points, Stroke::new(MARGIN, look.colours.ground));
}

fn stone(ui: &mut Ui, look: Look, place: usize, centre: Pos2, view: &StoneView, profile: &Profile) -> bool {
    let colours = look.colours;
    let rect = Rect::from_center_size(centre, STONE);
    let style = if view.is_next { Style::Primary } else { Style::Plain };
    let (button, ink) = pressable(ui, look, rect, ui.scope_id().with(("stone", place)), &view.spoken, style);
    paint_face(
        ui,
        look,
        rect.shrink(GAP),
        &view.face,
        if view.stars.is_some() && !view.is_next { colours.good.ink } else { ink },
    );
    if view.is_next {
        let corner = rect.left_top() - vec2(0.0, GAP / 2.0);
        paint_animal(ui.painter(), look, corner, KEY_HEIGHT, profile.picture(), profile.outfit);
    }
    if view.is_mastered {
        paint_figure(ui.painter(), look, rect.right_top() - vec2(GAP, 0.0), icon_size::BADGE, &Drawing::named("crown"));
    }
    let stars = rect.center_bottom() + vec2(0.0, MARGIN);
    let mut lines = LayoutJob::simple(view.title.clone(), Type::Small.font(), colours.text, width::LABEL - GAP);
    lines.halign = Align::Center;
    let lines = ui.painter().layout_job(lines);
    let top = rect.center_bottom() + vec2(0.0, height::HEADING);
    let plate =
        Rect::from_center_size(stars, vec2(3.4, 1.0) * icon_size::LARGE).union(lines.rect.translate(top.to_vec2()));
    ui.painter().rect_filled(plate.expand2(vec2(GAP / 2.0, 2.0)), GAP, colours.ground.gamma_multiply(0.7));
    paint_stars(ui, look, stars, icon_size::LARGE, view.stars);
    ui.painter().galley(top, lines, colours.text);
    button.on_hover_text(&view.tip).clicked()
}

fn paint_face(ui: &Ui, look: Look, rect: Rect, face: &StoneFace, ink: Color32) {
    let centre = rect.center() - vec2(0.0, 2.0);
    match face {
        StoneFace::Creature(creature) => paint_drawing(ui.painter(), look, rect.expand(2.0), creature),
        StoneFace::Clock(seconds) => {
            Icon::Clock.paint(ui.painter(), centre - vec2(20.0, 0.0), width::ICON, ink);
            ui.painter().text(centre - vec2(2.0, 1.0), Align2::LEFT_CENTER, seconds, Type::Heading.font(), ink);
        }
        StoneFace::Formula(formula) => {
            let formula = Formula::of(formula, maths::HEADING);
            formula.paint(ui.painter(), look, formula.place(rect, Align::Center), ink);
        }
        StoneFace::Text(text) => {
            let size = if text.chars().count() > 3 { 0.8 * maths::HEADING } else { maths::HEADING };
            ui.painter().text(
                centre - vec2(0.0, 2.0),
                Align2::CENTER_CENTER,
                text,
                FontId::new(size, fonts::bold()),
                ink,
            );
        }
    }
}

/// Each by its creature or its number, over a bar of the stars that it has given.
fn all_stages(ui: &mut Ui, look: Look, rect: Rect, view: &TrailView) -> Option<usize> {
    let step = rect.width() / view.stages.len() as f32;
    let mut pressed = None;
    for (index, stage) in view.stages.iter().enumerate() {
        let place = Rect::from_min_size(rect.min + vec2(step * index as f32, 0.0), vec2(step, rect.height()));
        let style = if index == view.shown { Style::Selected } else { Style::Quiet };
        let (button, ink) = pressable(ui, look, place, ui.scope_id().with(("stage", index)), &stage.name, style);
        let middle = place.center() - vec2(0.0, 5.0);
        match &stage.creature {
            Some(creature) => paint_figure(ui.painter(), look, middle, icon_size::BADGE, creature),
            None => drop(ui.painter().text(middle, Align2::CENTER_CENTER, index + 1, Type::Strong.font(), ink)),
        }
        let bar = Rect::from_center_size(place.center() + vec2(0.0, 15.0), vec2(width::ICON, 5.0));
        let share = stage.stars as f32 / stage.most_stars as f32;
        ui.painter().rect_filled(bar, GAP, look.colours.line);
        ui.painter().rect_filled(bar.split_left_right_at_fraction(share).0, GAP, look.colours.good.ink);
        if button.on_hover_text(&stage.name).clicked() {
            pressed = Some(index);
        }
    }
    pressed
}
